//! The buttons that the host puts in the bar.

use crate::host::pages::SOMEONE;
use crate::host::{Command, Page, Question, Session};
use crate::toolkit::{Button, Environment, Icon, Intent, Obvious, icons};

const SOUND_ON: Icon =
    "M8 38 26 38 48 16 48 84 26 62 8 62 Z M66 38 C71 45 71 55 66 62 M81 22 C96 39 96 61 81 78";
const SOUND_OFF: Icon = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M68 36 94 64 M94 36 68 64";
const NO_SOUND: Icon = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M80 20 80 58 M80 78 80 80";
const OPTIONS: Icon =
    "M10 24 90 24 M10 50 90 50 M10 76 90 76 M32 13 32 35 M70 39 70 61 M42 65 42 87";
const GAMES: Icon = "M14 14 39 14 39 39 14 39 Z M61 14 86 14 86 39 61 39 Z \
                     M14 61 39 61 39 86 14 86 Z M61 61 86 61 86 86 61 86 Z";
const SETTINGS: Icon = "M78 50 A28 28 0 1 1 22 50 A28 28 0 1 1 78 50 Z M50 6 50 20 M50 80 50 94 M6 50 20 50 \
                        M80 50 94 50 M19 19 29 29 M71 71 81 81 M81 19 71 29 M29 71 19 81 M50 50 51 50";
const OPEN_LOCK: Icon = "M16 48 84 48 84 92 16 92 Z M32 46 32 28 C32 4 66 2 69 24 M50 66 50 74";
const QUIT: Icon = "M50 8 50 48 M27 24 C-4 52 16 92 50 92 C84 92 104 52 73 24";
const HELP: Icon = "M28 32 C28 4 72 4 72 31 C72 49 50 47 50 66 M50 87 50 90";

pub(super) fn shared_buttons(session: &Session, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, message: &'static str, icon: Icon, command: Command| {
        Button::new(id, env.text(message), command).icon(icon)
    };
    let opener = |id, message, icon, page| button(id, message, icon, Command::Show(page));
    let back = || button("Back", "back", icons::BACK, Command::Back);
    let help = || opener("Help", "help", HELP, Page::Help);
    let continue_button = |game| {
        button("Continue", "continue", icons::UNDO, Command::Continue(game))
            .intent(Intent::Named("continue"))
    };
    let mut buttons = Vec::new();
    let new_game = || button("New Game", "new-game", icons::AGAIN, Command::AskForNewGame);
    let pause = || opener("Pause", "pause", icons::PAUSE, Page::Pause);
    match (session.page(), session.playing()) {
        (None | Some(Page::Count { .. }), _) if env.is_locked => buttons.extend([
            new_game(),
            pause(),
            button("Unlock", "unlock", icons::LOCK, Command::AskToUnlock),
        ]),
        (None | Some(Page::Count { .. }), Some(playing)) => {
            let options = Page::Options(playing.options().clone());
            buttons.extend(session.board.replaced_game().map(continue_button));
            buttons.extend([
                new_game(),
                pause(),
                mute_button(session, env),
                opener("Options", "options", OPTIONS, options),
                opener("Games", "games", GAMES, Page::Menu),
                button("Lock", "lock", OPEN_LOCK, Question::Lock.ask()),
                help(),
            ]);
        }
        (Some(Page::Menu) | None, playing) => {
            let is_a_game = |slot: &String| session.library.game_called(slot).is_some();
            let latest = session.board.unfinished_games().find(is_a_game);
            buttons.extend(latest.map(continue_button));
            buttons.extend(playing.is_some().then(back));
            buttons.extend([
                opener("Players", "players", SOMEONE, Page::Players),
                opener("History", "history", icons::CHART, Page::History(None)),
                opener("Settings", "settings", SETTINGS, Page::Settings),
                mute_button(session, env),
                help(),
            ]);
            if !session.device().is_browser {
                buttons.push(button("Quit", "intent-quit", QUIT, Command::Quit));
            }
        }
        (Some(Page::Replay), _) => buttons.extend([mute_button(session, env), back()]),
        (Some(Page::Help | Page::Error(_)), _) => {
            let read_aloud = button("Read Aloud", "read-aloud", SOUND_ON, Command::SayStatus);
            buttons.extend(session.settings().has_voice.then_some(read_aloud));
            buttons.push(back().obvious(Obvious::Press));
        }
        // The click that resumes must do nothing else.
        (Some(Page::Pause | Page::Start | Page::Question(_) | Page::Goodbye { .. }), _) => {}
        (Some(_), _) => buttons.push(back()),
    }
    buttons
}

/// It also shows when the machine gives no sound.
fn mute_button(session: &Session, env: &Environment) -> Button<Command> {
    let (message, icon) = if session.profile.preferences.is_muted {
        ("mute", SOUND_OFF)
    } else if session.has_sound {
        ("mute", SOUND_ON)
    } else {
        ("no-sound", NO_SOUND)
    };
    Button::new("Mute", env.text(message), Command::Mute)
        .icon(icon)
        .selected(session.profile.preferences.is_muted)
}
