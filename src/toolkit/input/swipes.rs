//! Dragging, tapping and flicking on a board. Each gesture presses a button, so a game needs
//! nothing more for them, and all that they do can be done without them.

use std::time::Duration;

use super::speedometer::Speedometer;
use super::{Intent, Pointer};
use crate::toolkit::{Point, Tree};

/// A finger that stays longer is resting.
const LONGEST_TAP: Duration = Duration::from_millis(400);
/// In cells.
const LONGEST_TAP_SLIP: f32 = 0.6;
const SHORTEST_FLICK: f32 = 1.5;
/// In cells a second.
const SLOWEST_FLICK: f32 = 22.0;

/// Where a board takes gestures, and the intents of the buttons that they press.
#[derive(Clone, Copy)]
pub(crate) struct Swipes {
    /// The id of the area.
    pub area: &'static str,
    /// A drag presses once for each cell that it crosses.
    pub columns: usize,
    pub left: Intent,
    pub right: Intent,
    pub down: Intent,
    pub tap: Intent,
    pub flick_down: Intent,
    /// The id of a message that tells a new player of them.
    pub advice: &'static str,
}

/// A gesture that is under way.
pub(super) struct Swipe {
    pub pointer: Pointer,
    swipes: Swipes,
    /// The side of one, in pixels.
    cell: f32,
    start: Point,
    began: Duration,
    /// The next step counts from here.
    anchor: Point,
    has_moved: bool,
    speedometer: Speedometer,
}

impl Swipe {
    /// `None` outside the area.
    pub(super) fn begin<Action>(
        pointer: Pointer,
        at: Point,
        tree: &Tree<Action>,
        now: Duration,
    ) -> Option<Self> {
        let swipes = tree.swipes?;
        let area = tree.find(swipes.area)?.component.bounds;
        let mut speedometer = Speedometer::default();
        speedometer.note(at.y, now);
        area.contains(at).then_some(Self {
            pointer,
            swipes,
            cell: area.width / swipes.columns as f32,
            start: at,
            began: now,
            anchor: at,
            has_moved: false,
            speedometer,
        })
    }

    /// The steps that the finger has made on its way here.
    pub(super) fn move_to(&mut self, at: Point, now: Duration) -> Vec<Intent> {
        self.speedometer.note(at.y, now);
        self.has_moved |= self.start.distance(at) > LONGEST_TAP_SLIP * self.cell;
        let across = at.x - self.anchor.x;
        let down = at.y - self.anchor.y;
        let cells = (across.abs().max(down) / self.cell).floor();
        if cells < 1.0 {
            return Vec::new();
        }
        // A step one way forgets the drift the other way, since no thumb goes straight.
        let step = if down > across.abs() {
            self.anchor = Point::new(at.x, self.anchor.y + cells * self.cell);
            self.swipes.down
        } else {
            self.anchor = Point::new(self.anchor.x + (cells * self.cell).copysign(across), at.y);
            if across < 0.0 {
                self.swipes.left
            } else {
                self.swipes.right
            }
        };
        vec![step; cells as usize]
    }

    pub(super) fn end(self, at: Point, now: Duration) -> Option<Intent> {
        if !self.has_moved {
            return (now - self.began <= LONGEST_TAP).then_some(self.swipes.tap);
        }
        let is_far = at.y - self.start.y >= SHORTEST_FLICK * self.cell;
        let is_fast = self.speedometer.speed(now) >= SLOWEST_FLICK * self.cell;
        (is_far && is_fast).then_some(self.swipes.flick_down)
    }
}
