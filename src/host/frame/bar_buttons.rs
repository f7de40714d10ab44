//! The buttons that the host puts in the bar.

use crate::host::{Command, Page, Session};
use crate::toolkit::{Button, Environment, Icon, Intent, Obvious, icons};

const SETTINGS: Icon = "M78 50 A28 28 0 1 1 22 50 A28 28 0 1 1 78 50 Z M50 6 50 20 M50 80 50 94 M6 50 20 50 \
                        M80 50 94 50 M19 19 29 29 M71 71 81 81 M81 19 71 29 M29 71 19 81 M50 50 51 50";

const QUIT: Icon = "M50 8 50 48 M27 24 C-4 52 16 92 50 92 C84 92 104 52 73 24";

/// They come after the view's own.
pub(super) fn shared_buttons(session: &Session, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, message: &'static str, icon: Icon, command: Command| {
        Button::new(id, env.text(message), command).icon(icon)
    };
    let opener = |id, message, icon, page| button(id, message, icon, Command::Show(page));
    let back = || button("Back", "back", icons::BACK, Command::Back);
    let continue_button = |slot| {
        button("Continue", "continue", icons::PLAY, Command::Continue(slot))
            .intent(Intent::Named("continue"))
    };

    let mut buttons = Vec::new();
    match session.page() {
        None | Some(Page::Count { .. }) => {
            buttons.extend(session.board.replaced_game().map(continue_button));
            buttons.push(opener("Pause", "pause", icons::PAUSE, Page::Pause));
        }
        Some(Page::Menu) => {
            let is_a_game = |slot: &String| session.library.game_called(slot).is_some();
            buttons.extend(
                session
                    .board
                    .unfinished_games()
                    .find(is_a_game)
                    .map(continue_button),
            );
            buttons.extend(session.playing().is_some().then(back));
            buttons.extend(
                (!env.is_for_a_child)
                    .then(|| opener("History", "history", icons::CHART, Page::History(None))),
            );
            buttons.push(opener("Settings", "settings", SETTINGS, Page::Settings));
            buttons.push(opener("Help", "help", icons::HELP, Page::Help));
            buttons.extend(
                (!session.device().is_browser)
                    .then(|| button("Quit", "intent-quit", QUIT, Command::Quit)),
            );
        }
        Some(Page::Help | Page::Error(_)) => {
            let read_aloud = button("Read Aloud", "read-aloud", icons::SOUND, Command::SayStatus);
            buttons.extend(session.settings().has_voice.then_some(read_aloud));
            buttons.push(back().obvious(Obvious::Press));
        }
        Some(Page::Start) => buttons.push(opener("Games", "games", icons::GAMES, Page::Menu)),
        Some(Page::Pause | Page::Question(_) | Page::Goodbye { .. }) => {}
        Some(_) => buttons.push(back()),
    }
    buttons
}
