//! Pressing a button by resting the mouse on it, as a head pointer or an eye tracker must.

use std::f32::consts::TAU;
use std::time::Duration;

use super::InputDevice;
use super::dispatcher::{ActionEvent, Input};
use crate::toolkit::{Canvas, Colour, Component, Path, Point, Rect, Tree};

/// The ring fills in steps of this time.
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Dwell {
    /// How long a rest takes. `None` while resting presses nothing.
    time: Option<Duration>,
    /// The button under the mouse, and since when.
    resting: Option<(String, Duration)>,
    /// The button that was pressed last, and its place. Nothing is pressed until the mouse has left that.
    spent: Option<(String, Rect)>,
}

impl Dwell {
    pub(super) fn note_press<Action>(&mut self, button: &Component<Action>) {
        self.resting = None;
        self.spent = Some((button.id.clone(), button.reach()));
    }
}

impl<Action: Clone> Input<Action> {
    /// Brings it up to date with the mouse, the tree and the time. Gives what a finished rest does.
    pub(crate) fn dwell(
        &mut self,
        time: Option<Duration>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let Some((time, mouse)) = time.zip(self.mouse) else {
            self.dwell = Dwell::default();
            return None;
        };
        self.dwell.time = Some(time);
        let under = tree.button_at(mouse).map(|placed| placed.component);
        // A button's place may be more than its shape. And where it has gone, another may have come.
        self.dwell.spent.take_if(|(id, place)| {
            let is_off_its_shape = under.is_none_or(|button| button.id != *id);
            let is_still_there = tree
                .find(id)
                .is_some_and(|placed| placed.component.reach() == *place);
            !place.contains(mouse) || (is_still_there && is_off_its_shape)
        });
        let button = under.filter(|button| button.is_enabled() && self.dwell.spent.is_none());
        self.dwell
            .resting
            .take_if(|(id, _)| button.is_none_or(|button| button.id != *id));

        let button = button?;
        let (_, since) = self
            .dwell
            .resting
            .get_or_insert((button.id.clone(), self.now));
        if self.now < *since + time {
            return None;
        }
        self.input_device = InputDevice::Dwell;
        self.dwell.note_press(button);
        self.tap(button, tree)
    }

    pub(crate) fn is_dwelling(&self) -> bool {
        self.dwell.time.is_some()
    }

    pub(super) fn dwell_deadline(&self) -> Option<Duration> {
        let (_, since) = self.dwell.resting.as_ref()?;
        let next_tick = TICK * (ticks_in(self.now - *since) + 1);
        Some(*since + next_tick.min(self.dwell.time?))
    }

    /// A ring on the button, which fills clockwise from the top.
    pub(super) fn draw_dwell(&self, tree: &Tree<Action>, canvas: &mut Canvas) -> Option<()> {
        const PIECES: u32 = 40;

        let (_, since) = self.dwell.resting.as_ref()?;
        let share = (TICK * ticks_in(self.now - *since)).div_duration_f32(self.dwell.time?);
        let (centre, radius) = (self.mouse?, tree.ruler.em * 1.3);
        let point = |piece: u32| {
            let angle = TAU * share * piece as f32 / PIECES as f32;
            Point::new(
                centre.x + radius * angle.sin(),
                centre.y - radius * angle.cos(),
            )
        };
        canvas.set_clip(canvas.area());
        canvas.stroke(&Path::circle(centre, radius), radius * 0.5, Colour::BLACK);
        canvas.stroke(
            &Path::through((0..=PIECES).map(point)),
            radius * 0.3,
            canvas.theme.gold,
        );
        Some(())
    }
}

fn ticks_in(time: Duration) -> u32 {
    (time.as_millis() / TICK.as_millis()) as u32
}
