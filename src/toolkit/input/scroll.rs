//! How far the page is scrolled.

use std::time::Duration;

use super::speedometer::Speedometer;
use crate::toolkit::{Point, Pointer, Spacing, Tree};

/// How often a gliding page moves.
const FRAME: Duration = Duration::from_millis(16);
/// In this time a glide slows to about a third of its speed.
const SLOWING: Duration = Duration::from_millis(325);
/// In ems a second. A slower finger was placing the page, and a slower glide is over.
const SLOWEST_FLICK: f32 = 10.0;
const SLOWEST_GLIDE: f32 = 1.5;

#[derive(Default)]
pub(super) struct Scroll {
    /// Every other page is at its top.
    page: &'static str,
    offset: f32,
    drag: Option<Drag>,
    glide: Option<Glide>,
}

/// The page goes on by itself after a flick.
#[derive(Clone, Copy)]
struct Glide {
    /// In pixels a second.
    speed: f32,
    last_moved: Duration,
}

struct Drag {
    pointer: Pointer,
    from: Point,
    first_offset: f32,
    /// The content follows a finger. It moves against the scroll bar's thumb, and faster.
    gearing: f32,
    has_begun: bool,
    speedometer: Speedometer,
}

impl Scroll {
    pub(super) fn offset(&self, page: &str) -> f32 {
        if page == self.page { self.offset } else { 0.0 }
    }

    pub(super) fn by<Action>(&mut self, pixels: f32, tree: &Tree<Action>) {
        self.glide = None;
        if let Some(pane) = tree.scroll_pane() {
            self.page = tree.page;
            self.offset = (pane.offset() + pixels).clamp(0.0, pane.most_offset());
        }
    }

    pub(super) fn by_pages<Action>(&mut self, share: f32, tree: &Tree<Action>) {
        if let Some(pane) = tree.scroll_pane() {
            self.by(pane.window.height * share, tree);
        }
    }

    pub(super) fn reveal<Action>(&mut self, id: &str, tree: &Tree<Action>) {
        let (Some(pane), Some(placed)) = (tree.scroll_pane(), tree.find(id)) else {
            return;
        };
        let reach = placed.component.reach();
        let is_in_pane = placed.clip == pane.window && reach.centre().x < pane.track.x;
        if !is_in_pane {
            return;
        }
        let spare = (pane.window.height - reach.height).max(0.0);
        let margin = tree.ruler.space(Spacing::Large).min(spare / 2.0);
        if reach.y < pane.window.y {
            self.by(reach.y - margin - pane.window.y, tree);
        } else if reach.bottom() > pane.window.bottom() {
            self.by(reach.bottom() + margin - pane.window.bottom(), tree);
        }
    }

    /// A finger drags the content from anywhere on it. The mouse drags only the scroll bar.
    pub(super) fn begin_drag<Action>(
        &mut self,
        pointer: Pointer,
        from: Point,
        tree: &Tree<Action>,
        now: Duration,
    ) {
        let Some(pane) = tree.scroll_pane() else {
            return;
        };
        let gearing = match pointer {
            Pointer::Mouse if pane.track.contains(from) => pane.gearing(),
            Pointer::Finger(_) if pane.window.contains(from) => -1.0,
            _ => return,
        };
        let mut speedometer = Speedometer::default();
        speedometer.note(from.y, now);
        self.drag = Some(Drag {
            pointer,
            from,
            first_offset: pane.offset(),
            gearing,
            has_begun: false,
            speedometer,
        });
    }

    /// Says whether the pointer has gone far enough to be dragging.
    pub(super) fn drag<Action>(
        &mut self,
        pointer: Pointer,
        to: Point,
        tree: &Tree<Action>,
        now: Duration,
    ) -> bool {
        let drag = self.drag.as_mut().filter(|drag| drag.pointer == pointer);
        let (Some(drag), Some(pane)) = (drag, tree.scroll_pane()) else {
            return false;
        };
        drag.speedometer.note(to.y, now);
        let distance = to.y - drag.from.y;
        drag.has_begun |= distance.abs() > tree.ruler.space(Spacing::Medium);
        if !drag.has_begun {
            return false;
        }
        let wanted = drag.first_offset + distance * drag.gearing;
        self.by(wanted - pane.offset(), tree);
        true
    }

    /// After a flick, the page glides.
    pub(super) fn let_go(&mut self, em: f32, now: Duration) {
        let Some(drag) = self.drag.take() else {
            return;
        };
        let speed = -drag.speedometer.speed(now);
        let is_a_flick =
            drag.has_begun && drag.pointer != Pointer::Mouse && speed.abs() >= SLOWEST_FLICK * em;
        self.glide = is_a_flick.then_some(Glide {
            speed,
            last_moved: now,
        });
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        Some(self.glide?.last_moved + FRAME)
    }

    /// Says whether it was gliding.
    pub(super) fn stop_gliding(&mut self) -> bool {
        self.glide.take().is_some()
    }

    /// Moves the page as far as it has glided by now.
    pub(super) fn glide<Action>(&mut self, tree: &Tree<Action>, now: Duration) {
        let (Some(glide), Some(pane)) = (self.glide.take(), tree.scroll_pane()) else {
            return;
        };
        if self.page != tree.page {
            return;
        }
        let speed = glide.speed * (-(now - glide.last_moved).div_duration_f32(SLOWING)).exp();
        let wanted = self.offset + (glide.speed - speed) * SLOWING.as_secs_f32();
        self.offset = wanted.clamp(0.0, pane.most_offset());
        let goes_on = self.offset == wanted && speed.abs() >= SLOWEST_GLIDE * tree.ruler.em;
        self.glide = goes_on.then_some(Glide {
            speed,
            last_moved: now,
        });
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }
}
