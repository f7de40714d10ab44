//! The keyboard's focus ring.

use crate::toolkit::{Canvas, Colour, Component, Path, Point, Rect, Ruler, Spacing, Tree};

/// It is kept by id, so it waits out a page that covers its button.
#[derive(Default)]
pub(super) struct Focus {
    ring: Option<Ring>,
}

struct Ring {
    id: String,
    grid: Option<&'static str>,
    centre: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Focus {
    pub(super) fn place<Action>(&mut self, button: &Component<Action>) {
        self.ring = Some(Ring {
            id: button.id.clone(),
            grid: grid_of(button),
            centre: button.reach().centre(),
        });
    }

    pub(super) fn clear(&mut self) {
        self.ring = None;
    }

    /// The button with the ring. If that has left its grid, the nearest one inherits the ring.
    pub(super) fn button<'a, Action>(
        &self,
        tree: &'a Tree<Action>,
    ) -> Option<&'a Component<Action>> {
        let ring = self.ring.as_ref()?;
        let mut buttons = buttons(tree);
        if let Some(own) = buttons.iter().find(|button| button.id == ring.id) {
            return Some(own);
        }
        let grid = ring.grid?;
        buttons.retain(|button| grid_of(button) == Some(grid));
        cheapest(buttons, |centre| Some(centre.distance(ring.centre)))
    }

    /// Moves to the next enabled button, as Tab does.
    pub(super) fn step<Action>(&mut self, tree: &Tree<Action>, backwards: bool) {
        let mut order = buttons(tree);
        if backwards {
            order.reverse();
        }
        if let Some(current) = self.button(tree)
            && let Some(index) = order.iter().position(|other| other.id == current.id)
        {
            order.rotate_left(index + 1);
        }
        if let Some(next) = order.into_iter().find(|button| button.is_enabled()) {
            self.place(next);
        }
    }

    /// Moves through the grid, as an arrow does. Says whether there was anywhere to go.
    pub(super) fn steer<Action>(&mut self, tree: &Tree<Action>, direction: Direction) -> bool {
        let mut grid = buttons(tree);
        grid.retain(|button| grid_of(button).is_some() && button.is_enabled());
        let next = match self.button(tree) {
            Some(current) if grid_of(current).is_some() => cheapest(grid, |centre| {
                cost_of_move(current.reach(), centre, direction)
            }),
            _ => grid.first().copied(),
        };
        if let Some(next) = next {
            self.place(next);
        }
        next.is_some()
    }

    pub(super) fn draw<Action>(&self, tree: &Tree<Action>, canvas: &mut Canvas) {
        if let Some(placed) = self.button(tree).and_then(|button| tree.find(&button.id)) {
            canvas.set_clip(placed.clip);
            draw_ring(&placed.component.outline(tree.ruler), tree.ruler, canvas);
        }
    }
}

/// One ring around several buttons, for a stop of a scan.
pub(super) fn draw_around<Action>(ids: &[String], tree: &Tree<Action>, canvas: &mut Canvas) {
    let all: Vec<_> = ids.iter().filter_map(|id| tree.find(id)).collect();
    let [first, _, ..] = &all[..] else {
        return;
    };
    let around = all.iter().fold(first.component.reach(), |around, placed| {
        around.union(placed.component.reach())
    });
    canvas.set_clip(first.clip);
    draw_ring(
        &Path::rounded(around, tree.ruler.space(Spacing::Small)),
        tree.ruler,
        canvas,
    );
}

/// A bright line on a black one shows on any colour.
fn draw_ring(outline: &Path, ruler: Ruler, canvas: &mut Canvas) {
    let usual_width = (ruler.em * 0.3).max(3.0);
    let width = usual_width.min(outline.bounds().short_side() / 8.0);
    canvas.stroke(outline, width * 1.8, Colour::BLACK);
    canvas.stroke(outline, width, canvas.theme.gold);
}

fn buttons<Action>(tree: &Tree<Action>) -> Vec<&Component<Action>> {
    tree.buttons()
        .into_iter()
        .map(|(button, _)| button)
        .collect()
}

fn grid_of<Action>(button: &Component<Action>) -> Option<&'static str> {
    button.control.as_ref()?.grid
}

/// Straight on is cheapest, and then the nearest on that side. `None` if `to` is not on that side.
fn cost_of_move(from: Rect, to: Point, direction: Direction) -> Option<f32> {
    const SWERVE_COST: f32 = 10.0;
    let right = to.x - from.centre().x;
    let down = to.y - from.centre().y;
    let (ahead, aside) = match direction {
        Direction::Left => (-right, down),
        Direction::Right => (right, down),
        Direction::Up => (-down, right),
        Direction::Down => (down, right),
    };
    let (length, breadth) = match direction {
        Direction::Left | Direction::Right => (from.width, from.height),
        Direction::Up | Direction::Down => (from.height, from.width),
    };
    let swerve = (aside.abs() - breadth / 2.0).max(0.0);
    let cost = ahead + swerve * SWERVE_COST;
    (ahead > length / 2.0).then_some(cost)
}

fn cheapest<Action>(
    buttons: Vec<&Component<Action>>,
    cost_at: impl Fn(Point) -> Option<f32>,
) -> Option<&Component<Action>> {
    let mut best: Option<(&Component<Action>, f32)> = None;
    for button in buttons {
        if let Some(cost) = cost_at(button.reach().centre())
            && best.is_none_or(|(_, least)| cost < least)
        {
            best = Some((button, cost));
        }
    }
    best.map(|(button, _)| button)
}
