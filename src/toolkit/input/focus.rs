//! The keyboard's focus ring.

use crate::toolkit::{Button, Canvas, Colour, Point, View, theme};

/// It is kept by name, so it waits out a page that covers its button.
#[derive(Default)]
pub(super) struct Focus {
    ring: Option<Ring>,
}

struct Ring {
    name: String,
    grid: Option<&'static str>,
    centre: Point,
}

impl Focus {
    pub(super) fn place<A>(&mut self, button: &Button<A>) {
        self.ring = Some(Ring {
            name: button.name.clone(),
            grid: button.traits.grid,
            centre: button.bounds().centre(),
        });
    }

    pub(super) fn clear(&mut self) {
        self.ring = None;
    }

    /// The button with the ring. If that has left its grid, the nearest one inherits the ring.
    pub(super) fn button<'a, A>(&self, view: &'a View<A>) -> Option<&'a Button<A>> {
        let ring = self.ring.as_ref()?;
        view.button(&ring.name).or_else(|| {
            let neighbours = view
                .buttons
                .iter()
                .filter(|button| ring.grid.is_some() && button.traits.grid == ring.grid);
            cheapest(neighbours, |centre| Some(centre.distance(ring.centre)))
        })
    }

    /// Moves to the next enabled button, as Tab does.
    pub(super) fn step<A>(&mut self, view: &View<A>, backwards: bool) {
        let mut order: Vec<&Button<A>> = view.buttons.iter().collect();
        if backwards {
            order.reverse();
        }
        let current = self
            .button(view)
            .and_then(|current| order.iter().position(|&other| std::ptr::eq(other, current)));
        order.rotate_left(current.map_or(0, |index| index + 1));
        if let Some(next) = order.into_iter().find(|button| button.is_enabled()) {
            self.place(next);
        }
    }

    /// Moves through the grid, as an arrow does: straight on if it can, or else to the nearest on that side.
    pub(super) fn steer<A>(&mut self, view: &View<A>, right: f32, down: f32) {
        const SWERVE_COST: f32 = 100.0;
        let mut grid = view
            .buttons
            .iter()
            .filter(|button| button.traits.grid.is_some() && button.is_enabled());
        let next = match self.button(view) {
            Some(current) if current.traits.grid.is_some() => {
                let from = current.bounds();
                cheapest(grid, |centre| {
                    let (x, y) = (centre.x - from.centre().x, centre.y - from.centre().y);
                    let (ahead, aside) = (x * right + y * down, (x * down - y * right).abs());
                    let (length, breadth) = if down == 0.0 {
                        (from.width, from.height)
                    } else {
                        (from.height, from.width)
                    };
                    (ahead > length / 2.0)
                        .then_some(ahead + (aside - breadth / 2.0).max(0.0) * SWERVE_COST)
                })
            }
            _ => grid.next(),
        };
        if let Some(next) = next {
            self.place(next);
        }
    }

    /// A bright line on a black one shows on any colour.
    pub(super) fn draw<A>(&self, view: &View<A>, canvas: &mut Canvas, width: f32) {
        if let Some(button) = self.button(view) {
            let width = width.min(button.bounds().short_side() / 8.0);
            canvas.stroke(&button.outline, width * 1.8, Colour::BLACK);
            canvas.stroke(&button.outline, width, theme::GOLD);
        }
    }
}

fn cheapest<'a, A>(
    buttons: impl Iterator<Item = &'a Button<A>>,
    cost_at: impl Fn(Point) -> Option<f32>,
) -> Option<&'a Button<A>> {
    let costs = buttons.filter_map(|button| Some((button, cost_at(button.bounds().centre())?)));
    costs
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(button, _)| button)
}
