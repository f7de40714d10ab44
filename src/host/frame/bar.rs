//! The slim bar under the board: the status, the game's buttons and the host's.

use crate::host::command::Command;
use crate::host::session::{Cover, Session};
use crate::toolkit::{Button, Caption, Obvious, Rect, Size, Text, View, theme};

const NEW_GAME: &str = "M86 54 C84 74 69 88 50 88 C29 88 13 72 13 51 C13 30 29 14 50 14 C63 14 74 20 81 31 M84 10 83 34 59 33";
const PAUSE: &str = "M33 16 33 84 M67 16 67 84";
const SOUND_ON: &str =
    "M8 38 26 38 48 16 48 84 26 62 8 62 Z M66 38 C71 45 71 55 66 62 M81 22 C96 39 96 61 81 78";
const SOUND_OFF: &str = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M68 36 94 64 M94 36 68 64";
const NO_SOUND: &str = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M80 20 80 58 M80 78 80 80";
const GAMES: &str = "M14 14 39 14 39 39 14 39 Z M61 14 86 14 86 39 61 39 Z M14 61 39 61 39 86 14 86 Z M61 61 86 61 86 86 61 86 Z";
const HELP: &str = "M28 32 C28 4 72 4 72 31 C72 49 50 47 50 66 M50 87 50 90";

/// At most 12% of any window of the usual minimum size or more.
pub(super) fn height(window: Size) -> f32 {
    let Rect { width, height, .. } = window.rect();
    let wished = if is_one_row(window) {
        (0.075 * height).max(36.0)
    } else {
        (0.12 * height)
            .min(24.0 + 0.08 * height)
            .min(0.12 * width)
            .max(38.0)
    };
    wished.min(height / 2.0).floor()
}

fn is_one_row(window: Size) -> bool {
    window.width * 4 >= window.height * 7
}

pub(super) fn draw(view: &mut View<Command>, bar: Rect, window: Size, session: &Session) {
    view.canvas.block(bar, theme::BAR);
    view.canvas.block(
        Rect {
            height: (bar.height / 60.0).ceil(),
            ..bar
        },
        theme::EDGE.darker(0.25),
    );
    let mut inside = bar.padded(bar.height * 0.16, 0.0);
    let buttons = if is_one_row(window) {
        inside.rows(0.17, 0.87).columns(0.42, 1.0)
    } else {
        inside.rows(if bar.height < 56.0 { 0.43 } else { 0.48 }, 0.93)
    };
    let buttons_left = draw_buttons(view, buttons.snapped(), !is_one_row(window), session);
    if is_one_row(window) {
        draw_status(
            view,
            inside.cut_left(buttons_left - inside.x - bar.height * 0.4),
            bar.height * 0.38,
        );
    } else {
        draw_status(
            view,
            Rect {
                height: buttons.y - bar.y,
                ..inside
            }
            .rows(0.06, 1.0),
            (bar.height * 0.27).max(12.0),
        );
    }
}

fn draw_status(view: &mut View<Command>, mut place: Rect, size: f32) {
    let mut letters = view.status.chars();
    let sentence: String = letters
        .next()
        .iter()
        .flat_map(|first| first.to_uppercase())
        .chain(letters)
        .collect();
    let status = Text::new(&sentence, view.font, size).left();
    let aside = Text::new(&view.aside, view.font, size * 0.9)
        .colour(theme::MUTED)
        .right();
    if status.width() + aside.width() + size <= place.width {
        view.canvas.text(aside, place.cut_right(aside.width()));
    }
    view.canvas.text(status, place);
}

/// The host's buttons go to the right, with as full a caption as fits. Returns where the leftmost begins.
fn draw_buttons(view: &mut View<Command>, mut row: Rect, spread: bool, session: &Session) -> f32 {
    let (own, shared) = (
        std::mem::take(&mut view.bar_buttons),
        shared_buttons(session),
    );
    let (font, height, gap) = (view.font, row.height, (row.height * 0.14).round());
    let width = |button: &Button<Command>, caption: Caption| {
        caption.width(&button.name, height, font).ceil()
    };
    let own_width: f32 = own
        .iter()
        .map(|button| width(button, Caption::Label) + gap)
        .sum();
    let shared_width = |caption: fn(&'static str) -> Caption| -> f32 {
        shared
            .iter()
            .map(|(button, icon)| width(button, caption(icon)) + gap)
            .sum()
    };
    let captions: [fn(&'static str) -> Caption; 2] = [Caption::Both, |_| Caption::Label];
    let fitting = captions
        .into_iter()
        .find(|&caption| own_width + shared_width(caption) <= row.width);
    let caption = fitting.unwrap_or(Caption::Icon);

    let squeeze = (row.width / (own_width + shared_width(caption)).max(1.0)).min(1.0);
    let mut right = row.cut_right((shared_width(caption) - gap) * squeeze);
    let mut left = if spread {
        row
    } else {
        row.cut_right(own_width * squeeze)
    };
    let leftmost = left.x;
    for button in own {
        let place = left.cut_left(width(&button, Caption::Label) * squeeze);
        left.cut_left(gap * squeeze);
        view.add_push_button(button, place, Caption::Label);
    }
    for (button, icon) in shared {
        let place = right.cut_left(width(&button, caption(icon)) * squeeze);
        right.cut_left(gap * squeeze);
        // A game's end panel may have a New Game of its own, and one name means one button.
        if view.button(&button.name).is_none() {
            view.add_push_button(button, place, caption(icon));
        }
    }
    leftmost
}

fn shared_buttons(session: &Session) -> Vec<(Button<Command>, &'static str)> {
    const BACK: &str = "M88 50 14 50 M44 18 12 50 44 82";
    let help = (Button::new("Help", Command::Show(Cover::Help)), HELP);
    let back = Button::new("Back", Command::Back);
    let muted = session.context.is_muted();
    let mute = (
        Button::new("Mute", Command::Mute).selected(muted),
        if !session.context.has_sound {
            NO_SOUND
        } else if muted {
            SOUND_OFF
        } else {
            SOUND_ON
        },
    );
    match session.cover() {
        None => vec![
            (Button::new("New Game", Command::NewGame), NEW_GAME),
            (Button::new("Pause", Command::Show(Cover::Pause)), PAUSE),
            mute,
            (Button::new("Games", Command::Show(Cover::Menu)), GAMES),
            help,
        ],
        Some(Cover::Menu) if session.running.is_some() => vec![(back, BACK), mute, help],
        Some(Cover::Menu) => vec![mute, help],
        Some(Cover::Help | Cover::Error(_)) => vec![(back.obvious(Obvious::Press), BACK)],
        // The click that resumes must do nothing else.
        Some(Cover::Pause | Cover::Goodbye { .. }) => Vec::new(),
    }
}
