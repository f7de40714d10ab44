//! What is sent: a link with its QR code, and a pupil's line.

use std::rc::Rc;

use qrcodegen::QrCode;

use super::{as_written, button, buttons, note, tools, warning};
use crate::decks::{HandIn, SavedDeck, Way};
use crate::host::pages::cards::CardsPage;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::sending::Sharing;
use crate::host::pages::titled;
use crate::toolkit::{
    Canvas, Colour, Component, Environment, Label, Message, Obvious, Panel, Picture, Rect, Spacing,
    TextField,
};

/// Some mail programs cut a longer link short.
const SAFE_LENGTH: usize = 2000;
/// The code of a longer link has dots too small for the back of a room.
const LONGEST_FOR_A_ROOM: usize = 1000;
/// A reader needs this many white dots around a code.
const QUIET_ZONE: i32 = 4;

pub(super) fn page(sharing: &Sharing, deck: &SavedDeck, env: &Environment) -> Panel<Action> {
    let mut page = titled(as_written(&deck.name), env)
        .gap(Spacing::Small)
        .add(note("cards-share-advice", env));
    let mut tools = Vec::new();
    match &sharing.link {
        Ok(link) => {
            page = page.add_all(
                sharing
                    .code
                    .is_some()
                    .then(|| to_copy("Link", "cards-link", link, env)),
            );
            page = page
                .add_all(about_the_code(link, sharing, deck).map(|message| warning(message, env)));
            page = page
                .add_all((link.len() > SAFE_LENGTH).then(|| warning("cards-link-is-long", env)));
            tools.push(
                button(tools::COPY_LINK, Action::CopyText(link.clone()), env)
                    .obvious(Obvious::Press),
            );
        }
        Err(fault) => page = page.add(warning(fault.clone(), env)),
    }
    tools.extend(sharing.code.is_some().then(|| {
        button(
            tools::LARGE_CODE,
            Action::Open(CardsPage::Code(sharing.clone())),
            env,
        )
    }));
    tools.push(button(tools::SAVE_AS_PAGE, Action::SavePage, env));
    tools.extend(
        sharing
            .is_address_chosen
            .then(|| button(tools::WEB_ADDRESS, Action::ChangeAddress, env)),
    );
    let ways = if sharing.code.is_some() {
        "cards-share-ways"
    } else {
        "cards-share-page-only"
    };
    let code = sharing.code.clone().map(|code| {
        code_panel(code, env)
            .at_least(0.0, 14.0 / env.text_size)
            .grow()
    });
    page.add(buttons(tools)).add(note(ways, env)).add_all(code)
}

fn about_the_code(link: &str, sharing: &Sharing, deck: &SavedDeck) -> Option<&'static str> {
    match sharing.code {
        Some(_) if link.len() <= LONGEST_FOR_A_ROOM => None,
        Some(_) => Some("cards-code-is-dense"),
        None if deck.pictures().next().is_some() => Some("cards-no-code-for-pictures"),
        None => Some("cards-no-code"),
    }
}

pub(super) fn code_page(sharing: &Sharing, env: &Environment) -> Panel<Action> {
    Panel::empty().add_all(sharing.code.clone().map(|code| code_panel(code, env)))
}

pub(super) fn hand_in_page(
    result: &HandIn,
    has_share_sheet: bool,
    env: &Environment,
) -> Panel<Action> {
    let line = result.line();
    let copy = button(tools::COPY_LINE, Action::CopyText(line.clone()), env);
    let ways = match has_share_sheet {
        true => vec![
            button(tools::SEND, Action::ShareText(line.clone()), env).obvious(Obvious::Press),
            copy,
        ],
        false => vec![copy.obvious(Obvious::Press)],
    };
    let whose = Message::new("history-option")
        .with("name", result.pupil.as_str())
        .with("value", result.deck_name.as_str());
    titled("cards-hand-in", env)
        .add(Label::new(env.text(whose)).left())
        .add(note(outcome(result), env))
        .add(Label::new(env.text("cards-hand-in-advice")).left())
        .add(to_copy("Line", "cards-line", &line, env))
        .add(buttons(ways))
}

pub(super) fn outcome(result: &HandIn) -> Message {
    let time = format!("{}:{:02}", result.seconds / 60, result.seconds % 60);
    let id = match result.homework.map(|homework| homework.way) {
        Some(Way::Spelt) => "cards-outcome-spelt",
        Some(_) => "cards-outcome-matched",
        None => "cards-outcome",
    };
    Message::new(id)
        .with("date", result.date.to_string())
        .with("time", time)
        .with("count", result.known())
        .with("pairs", result.pairs)
}

/// Where the clipboard cannot be reached by a button, its text can still be selected.
fn to_copy(id: &str, label: &'static str, text: &str, env: &Environment) -> Component<Action> {
    let field = TextField::new(text, text.len(), |_| Action::Nothing).fixed();
    field.shown(id, env.text(label), env)
}

fn code_panel(code: Rc<QrCode>, env: &Environment) -> Panel<Action> {
    Panel::of(Picture::new(move |canvas, place| {
        draw_code(canvas, place, &code)
    }))
    .named("QR code", env.text("cards-code"))
}

/// Dots of one size are the easiest to read. Where they would be tiny, size matters more.
fn draw_code(canvas: &mut Canvas, place: Rect, code: &QrCode) {
    const LARGE_DOT: f32 = 6.0;

    let dots = (code.size() + 2 * QUIET_ZONE) as f32;
    let exact = place.short_side() / dots;
    let dot = if exact >= LARGE_DOT {
        exact.floor()
    } else {
        exact
    };
    let square = Rect::around(place.centre(), dot * dots, dot * dots).snapped();
    canvas.block(square, Colour::WHITE);
    let edge = |index: i32| ((index + QUIET_ZONE) as f32 * dot).round();
    let columns = Vec::from_iter(0..code.size());
    for y in 0..code.size() {
        let runs = columns.chunk_by(|&a, &b| code.get_module(a, y) == code.get_module(b, y));
        for run in runs.filter(|run| code.get_module(run[0], y)) {
            let (left, right) = (edge(run[0]), edge(run[run.len() - 1] + 1));
            canvas.block(
                Rect::new(
                    square.x + left,
                    square.y + edge(y),
                    right - left,
                    edge(y + 1) - edge(y),
                ),
                Colour::BLACK,
            );
        }
    }
}
