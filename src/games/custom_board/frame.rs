//! The layout's window: its board, scaled without distortion.

use super::artwork;
use super::button_listener::{Action, Command};
use super::model::{Phase, SimonSays};
use super::values::{Layout, PerCentColour};
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::Figure;
use crate::host::Outcome;
use crate::host::PlayerStats;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use crate::toolkit::{
    ArtLayout, Button, Colour, Environment, Frame, Icon, Intent, Label, Message, Obvious, Panel,
    Path, Picture, Rect, Style, TextSize, View, icons,
};

pub(super) struct LayoutFrame {
    /// For each panel, a part that no later panel covers, to write its key on.
    uncovered: Vec<Rect>,
}

impl Frame<SimonSays, PlayerStats> for LayoutFrame {
    type Action = Command;

    fn view(&self, game: &SimonSays, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let layout = &game.layout;
        let mut board = Panel::new(ArtLayout::new(layout.size.rect()))
            .style(Style::Band(layout.background.colour()))
            .at_least(0.0, 4.0);
        for (pad, panel) in layout.panels.iter().enumerate() {
            let button = self.panel_button(pad, game, env);
            board = board.add_at(panel.rect_within(layout.size), button);
        }
        if let Phase::Over { pressed, right } = game.phase {
            board = add_highlight(board, layout, pressed, layout.wrong_highlight);
            board = add_highlight(board, layout, right, layout.right_highlight);
            board = result(board, game, env).shown(stats, env);
        }

        let mut view = View::new("layout-title", status(game, env), board);
        view.prompt = turn::prompt(&game.simon);

        if game.phase == Phase::Waiting {
            let start = Button::new(
                "Start",
                env.text("layout-start"),
                Command::Play(Action::Begin),
            );
            view.bar_buttons
                .push(start.icon(icons::PLAY).obvious(Obvious::Press));
            view.any_key = Some("Start");
            view.any_click = Some("Start");
        }
        view
    }
}

impl LayoutFrame {
    pub(super) fn new(layout: &Layout) -> Self {
        let uncovered = (0..layout.panels.len()).map(|index| layout.uncovered_part(index));
        Self {
            uncovered: uncovered.collect(),
        }
    }

    fn panel_button(&self, pad: Pad, game: &SimonSays, env: &Environment) -> Button<Command> {
        let panel = &game.layout.panels[pad];
        let resting = panel.resting.colour();
        let background = game.layout.background.colour();
        let is_marked = game.simon.is_lit(pad) && env.is_gentle;
        let colour = if game.simon.is_lit(pad) && !env.is_gentle {
            panel.lit.colour()
        } else {
            resting
        };
        let picture = Picture::new(move |canvas, place| {
            artwork::draw_outline(canvas, place, resting, background);
            artwork::draw_panel(canvas, place.snapped(), colour);
        });

        let whole = panel.rect_within(game.layout.size);
        let mut face = Panel::new(ArtLayout::new(whole)).add_at(whole, picture);
        let room = self.uncovered[pad].scaled(0.9);
        let ink = colour.legible_ink();
        if let Some(mark) = mark(pad, game) {
            face = face.add_at(
                room.fit(1.0).scaled(0.55),
                Picture::icon(mark).coloured(ink),
            );
        }
        let caps = env.keymap.caps(Intent::Numbered(pad), env.strings);
        let cap = caps.into_iter().next().unwrap_or_default();
        let height = room.height.min(self.uncovered[pad].short_side() * 0.6);
        let label = Label::new(&cap).size(TextSize::Share(0.62));
        let place = |width: f32| Rect::around(room.centre(), width, height);
        let is_over = matches!(game.phase, Phase::Over { .. });
        // A digit is also the panel's name, with or without a keyboard.
        let shows_key = !is_over && (env.shows_key_caps() || panel.key.is_ascii_digit());
        face = match env.theme.is_high_contrast {
            _ if !shows_key => face,
            // No ink reaches 7:1 on every colour, so the key gets a plate.
            true => {
                let width = room.width.min(height * cap.chars().count() as f32);
                let plate = Panel::of(label).style(Style::Chip(Colour::BLACK));
                face.add_at(place(width), plate)
            }
            false => face.add_at(place(room.width), label.colour(ink)),
        };
        if is_marked {
            let light = move |canvas: &mut _, place| artwork::light_gently(canvas, place, ink);
            face = face.add_at(self.uncovered[pad], Picture::new(light));
        }

        let label = env.text(Message::new("layout-panel").with("key", cap));
        turn::pad_button(pad, Action::Panel(pad), label, &game.simon)
            .intent(Intent::Numbered(pad))
            .face(face)
            .shape(|place| Path::rounded(place.snapped(), 0.0))
    }
}

fn status(game: &SimonSays, env: &Environment) -> Message {
    match game.phase {
        Phase::Waiting if !env.has_keyboard => Message::new("status-start"),
        Phase::Waiting => Message::new("layout-waiting"),
        Phase::Playing => Message::new("layout-status")
            .with("stage", game.stage())
            .with("state", turn::status(&game.simon)),
        Phase::Over { .. } => Message::new("layout-over").with("stage", game.stage() - 1),
    }
}

/// It says which panel was wrong and which right, to those who cannot tell by colour.
fn mark(pad: Pad, game: &SimonSays) -> Option<Icon> {
    match game.phase {
        Phase::Over { pressed, .. } if pad == pressed => Some(icons::CROSS),
        Phase::Over { right, .. } if pad == right => Some(icons::TICK),
        _ => None,
    }
}

fn add_highlight(
    board: Panel<Command>,
    layout: &Layout,
    pad: Pad,
    colour: PerCentColour,
) -> Panel<Command> {
    let panel = layout.panels[pad].rect_within(layout.size);
    let share_of_width = layout.highlight_thickness as f32 / panel.width;
    let ring = Picture::new(move |canvas, place| {
        artwork::draw_highlight(canvas, place, place.width * share_of_width, colour.colour());
    });
    board.add_at(panel, ring)
}

fn result(board: Panel<Command>, game: &SimonSays, env: &Environment) -> ResultCard<Action> {
    let again = Button::new(
        "Play Again",
        env.text("layout-play-again"),
        Command::PlayAgain(Action::Begin),
    );
    let show_me = Button::new(
        "Show Me",
        env.text("layout-show-me"),
        Command::Play(Action::ShowMe),
    );
    let size = game.layout.size.rect();
    ResultCard {
        outcome: Outcome::Lost,
        heading: "result-game-over".into(),
        picture: ResultPicture::Board(board, size.width / size.height),
        figure: Figure::score(game.stage() - 1, "result-in-a-row"),
        details: Vec::new(),
        main_button: again.icon(icons::AGAIN),
        lesser_buttons: vec![show_me.icon(icons::EYE).enabled(game.simon.is_done())],
        has_statistics: false,
    }
}
