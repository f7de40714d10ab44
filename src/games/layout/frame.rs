//! The layout's window: its board, scaled without distortion.

use super::button_listener::Action;
use super::model::{Phase, SimonSays};
use super::values::Layout;
use crate::games::pads::{self, CROSS, TICK};
use crate::host::Context;
use crate::toolkit::{
    Button, Canvas, Colour, Font, Frame, Key, Obvious, Path, Point, Rect, Shortcut, Size, Text,
    View,
};

pub(super) struct LayoutFrame {
    /// For each panel, a part that no later panel covers, to write its key on.
    uncovered: Vec<Rect>,
    is_built_in: bool,
}

impl LayoutFrame {
    pub(super) fn new(layout: &Layout, is_built_in: bool) -> Self {
        let uncovered = (0..layout.panels.len()).map(|index| layout.uncovered_part(index));
        Self {
            uncovered: uncovered.collect(),
            is_built_in,
        }
    }
}

impl Frame<SimonSays, Context> for LayoutFrame {
    type Action = Action;

    fn view(&self, game: &SimonSays, context: &Context, size: Size) -> View<Action> {
        let status = match game.phase {
            Phase::Waiting => "press any key".to_owned(),
            Phase::Playing => format!("Stage {}: {}", game.stage(), game.simon.status()),
            Phase::Over { .. } => format!("game over, passed stage {}", game.stage() - 1),
        };
        let mut view = View::new("Simon Says", status);
        view.aside = context
            .best(&game.score_name)
            .map_or(String::new(), |best| format!("Best {best}"));

        let (layout, board) = (&game.layout, Board::new(size.rect(), &game.layout));
        view.canvas.block(size.rect(), layout.background.colour());
        for (pad, panel) in layout.panels.iter().enumerate() {
            let place = board.place(panel.rect_within(layout.size));
            let colour = if game.simon.is_lit(pad) {
                panel.lit
            } else {
                panel.resting
            }
            .colour();
            let mark = match game.phase {
                Phase::Over { pressed, .. } if pad == pressed => Some(CROSS),
                Phase::Over { right, .. } if pad == right => Some(TICK),
                _ => None,
            };
            let outline = panel
                .resting
                .colour()
                .mix(layout.background.colour().legible_ink(), 0.45);
            view.canvas
                .rounded(place.inset(-1.0), corner_radius(place) + 1.0, outline);
            draw_panel(&mut view.canvas, place, colour);
            draw_key(
                &mut view.canvas,
                board.place(self.uncovered[pad]),
                if self.is_built_in {
                    context.key_caps.cap(panel.key)
                } else {
                    panel.key
                },
                mark,
                colour.legible_ink(),
            );
            let button = pads::button(pad, Action::Panel(pad)).shaped(Path::rounded(place, 0.0));
            view.add(
                button
                    .keys(shortcuts(panel.key))
                    .keys(self.is_built_in.then_some(Shortcut::OwnPlace(panel.key)))
                    .enabled(game.simon.is_listening()),
            );
        }
        if let Phase::Over { pressed, right } = game.phase {
            for (pad, colour) in [
                (pressed, layout.wrong_highlight),
                (right, layout.right_highlight),
            ] {
                let place = board.place(layout.panels[pad].rect_within(layout.size));
                draw_highlight(
                    &mut view.canvas,
                    place,
                    layout.highlight_thickness as f32 * board.scale,
                    colour.colour(),
                    size,
                );
            }
        }

        let begin = (game.phase == Phase::Waiting).then_some(Action::Begin);
        (view.any_key, view.any_click) = (begin, begin);
        let button = Button::new(
            if begin.is_some() {
                "Start"
            } else {
                "Play Again"
            },
            Action::Begin,
        );
        view.bar_buttons.push(
            button
                .obvious(Obvious::Press)
                .enabled(game.phase != Phase::Playing),
        );
        if matches!(game.phase, Phase::Over { .. }) {
            view.bar_buttons
                .push(Button::new("Show Me", Action::ShowMe).enabled(game.simon.is_done()));
        }
        view
    }
}

pub(super) fn draw_miniature(canvas: &mut Canvas, square: Rect, layout: &Layout) {
    let board = Board::new(square.scaled(1.06), layout);
    for panel in &layout.panels {
        draw_panel(
            canvas,
            board.place(panel.rect_within(layout.size)),
            panel.resting.colour(),
        );
    }
}

/// From a layout's own units to the window's pixels.
struct Board {
    origin: Point,
    scale: f32,
}

impl Board {
    fn new(area: Rect, layout: &Layout) -> Self {
        let own = layout.size.rect();
        let fitted = area.fit(own.width / own.height);
        Self {
            origin: Point::new(fitted.x.round(), fitted.y.round()),
            scale: fitted.width / own.width,
        }
    }

    fn place(&self, rect: Rect) -> Rect {
        let [x, y, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|length| length * self.scale);
        Rect::new(self.origin.x + x, self.origin.y + y, width, height).snapped()
    }
}

/// Digits go by place too, which brings in the numeric pad and the French top row.
fn shortcuts(key: char) -> impl Iterator<Item = Shortcut> {
    [Shortcut::Key(Key::typing(key))]
        .into_iter()
        .chain(key.is_ascii_digit().then_some(Shortcut::Place(key)))
}

fn corner_radius(panel: Rect) -> f32 {
    panel.short_side() * 0.07
}

fn draw_panel(canvas: &mut Canvas, place: Rect, colour: Colour) {
    canvas.raised(
        place,
        corner_radius(place),
        place.short_side() * 0.035,
        colour,
        colour.darker(0.4),
    );
}

/// The mark says which panel was wrong and which right, to those who cannot tell by colour.
fn draw_key(canvas: &mut Canvas, place: Rect, key: char, mark: Option<&'static str>, ink: Colour) {
    let capital: Vec<char> = key.to_uppercase().collect();
    let label = match (key, &capital[..]) {
        (' ', _) => "Space".to_owned(),
        (_, &[capital]) if Font::Plain.has(capital) => capital.to_string(),
        _ if Font::Plain.has(key) => key.to_string(),
        _ => format!("U+{:04X}", u32::from(key)),
    };
    let mut room = place.scaled(0.9);
    if let Some(mark) = mark {
        room = room.fit(1.0);
        canvas.icon(mark, room.cut_top(room.height * 0.5).scaled(0.8), ink);
    }
    canvas.text(
        Text::plain(&label, (place.short_side() * 0.36).max(14.0)).colour(ink),
        room,
    );
}

/// A ring outside the panel's edges.
fn draw_highlight(canvas: &mut Canvas, panel: Rect, thickness: f32, colour: Colour, window: Size) {
    if thickness > 0.0 {
        let (radius, thickness) = (corner_radius(panel), thickness.round().max(1.0));
        let outer = panel
            .inset(-thickness)
            .intersection(window.rect().inset(-2.0 * radius));
        // Mirrored, the inner loop runs the other way round, which makes it a hole.
        let hole =
            Path::rounded(panel, radius).map(|at| Point::new(2.0 * panel.centre().x - at.x, at.y));
        canvas.fill(
            &Path::rounded(outer, radius + thickness.min(radius)).and(hole),
            colour,
        );
    }
}
