//! All that a button or a key can ask for, and what each does to the session.

use std::path::PathBuf;

use super::{closing, deck_reads, files, lock, players, settings, starting};
use crate::host::application::launch::NewRun;
use crate::host::game::wiring::AnyAction;
use crate::host::pages::cards::CardsListener;
use crate::host::playthrough::recording::Gesture;
use crate::host::playthrough::replay::ReplayControl;
use crate::host::report::Form;
use crate::host::session::combination::LockKey;
use crate::host::session::event::Event;
use crate::host::settings::Preset;
use crate::host::{CardsAction, Options, Page, Session};
use crate::storage::{Change, HistoryRow, Player, Query, WrongResult};
use crate::toolkit::{ActionListener, Chosen, Message, Request, Shortcut, Wanted};

#[derive(Clone)]
pub(crate) enum Command {
    // These six come from a `GameCommand`.
    Play(AnyAction),
    Demonstrate(AnyAction),
    NewGame,
    PlayAgain(AnyAction),
    ChangeOption(&'static str, &'static str),
    TrySound,
    Cards(CardsAction),
    /// The same as `NewGame`, but it asks first if there is progress to lose.
    AskForNewGame,
    /// A new game with these options, once the player has been asked.
    Switch(Options),
    /// The same, from the Options page.
    Start(Options),
    /// From the menu. It reads the game's file afresh, and then is an `Open`.
    Choose(Options),
    /// The same, from the page of its kinds.
    ChooseKind(Options),
    /// Continues the unfinished game of its kind if that is the same, and otherwise asks first.
    Open(NewRun),
    /// The same, once the player has been asked.
    Replace(NewRun),
    /// Opens the system's dialog, for the page that is on top.
    AskFor(Wanted),
    ChooseFile(PathBuf),
    /// Back to the unfinished game in this slot.
    Continue(String),
    Watch(Box<HistoryRow>),
    /// To the player of this name, or to the unnamed one.
    MoveResult(Box<WrongResult>, Option<String>),
    RemoveResult(Box<WrongResult>),
    Replay(ReplayControl),
    ChoosePlayer(Option<String>),
    /// The same, and then a command as that player.
    RunAs(String, Box<Command>),
    SavePlayer {
        old_name: Option<String>,
        player: Player,
        preset: Preset,
    },
    RemovePlayer(String),
    SaveCopy,
    Set(&'static str, String),
    ChooseKey(&'static str, Shortcut),
    RefuseKey(&'static str, Message),
    ResetSettings,
    /// The pad on the Settings page.
    TryPress,
    Lock,
    AskToUnlock,
    Unlock(LockKey),
    /// For the chosen player, or for everyone.
    TakeHistory {
        form: Form,
        is_for_all: bool,
    },
    /// The report on the game that is on the board.
    PrintReport,
    Show(Page),
    Back,
    Mute,
    FullScreen,
    ListComponents,
    SayStatus,
    Quit,
    /// Even though not everything is saved.
    QuitAnyway,
}

impl Command {
    /// The game, New Game and Pause, and the way to unlock. All else is kept out, whatever is added later.
    pub(crate) fn passes_the_lock(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Demonstrate(_)
                | Self::TrySound
                | Self::NewGame
                | Self::AskForNewGame
                | Self::QuitAnyway
                | Self::PlayAgain(_)
                | Self::Show(Page::Pause)
                | Self::Back
                | Self::AskToUnlock
                | Self::Unlock(_)
                | Self::ListComponents
                | Self::SayStatus
        )
    }
}

impl Command {
    /// Only [`Session::run`] calls this, once the session has all that the command needs.
    pub(crate) fn perform(self, session: &mut Session) {
        match self {
            Command::Play(action) => session.act(Gesture::Press, &action),
            Command::Demonstrate(action) => session.act(Gesture::Show, &action),
            Command::TrySound => session.services.emit(Event::SoundTried),
            Command::NewGame => starting::new_game(session),
            Command::AskForNewGame => starting::ask_for_new_game(session),
            Command::Cards(action) => CardsListener.action_performed(action, session, &mut ()),
            Command::PlayAgain(action) => {
                starting::new_game(session);
                session.act(Gesture::Press, &action);
            }
            Command::ChangeOption(key, value) => starting::change_option(session, key, value),
            Command::Switch(options) => starting::switch_to(session, options),
            Command::Start(options) => starting::start_and_remember(session, options),
            Command::Continue(slot) => starting::continue_game(session, &slot),
            Command::Watch(row) => {
                session
                    .services
                    .store
                    .ask(Query::Journal(row.journal.clone()));
                session.pages.row_to_watch = Some(*row);
            }
            Command::MoveResult(result, name) => {
                players::correct_history(session, Change::MoveResult(result, name))
            }
            Command::RemoveResult(result) => {
                players::correct_history(session, Change::RemoveResult(result))
            }
            Command::RunAs(name, then) => players::run_as(session, name, *then),
            Command::Replay(control) => {
                session.pages.control_replay(control, &mut session.services)
            }
            Command::ChoosePlayer(name) => players::choose_player(session, name),
            Command::SavePlayer {
                old_name,
                player,
                preset,
            } => players::save_player(session, old_name, player, preset),
            Command::RemovePlayer(name) => players::remove_player(session, name),
            Command::SaveCopy => session.services.store.ask(Query::Copy),
            Command::Choose(options) => starting::choose_game(session, options),
            Command::ChooseKind(options) => starting::choose_kind(session, options),
            Command::Open(run) => starting::open(session, run),
            Command::Replace(run) => starting::begin_run(session, run),
            Command::Set(key, value) => settings::change_setting(session, key, &value),
            Command::ChooseKey(intent, shortcut) => settings::choose_key(session, intent, shortcut),
            Command::RefuseKey(intent, reason) => {
                settings::refuse_key(session, intent, None, reason)
            }
            Command::TryPress => {
                session.pages.tries += 1;
                session.services.emit(Event::SoundTried);
            }
            Command::Lock => lock::lock(session),
            Command::AskToUnlock => lock::ask_to_unlock(session),
            Command::Unlock(lock_key) => lock::press_lock_key(session, lock_key),
            Command::TakeHistory { form, is_for_all } => {
                files::ask_for_history(session, form, is_for_all, None)
            }
            Command::PrintReport => {
                let game = session.playing().map(|playing| playing.options().game.name);
                files::ask_for_history(session, Form::Page, false, game);
            }
            Command::ResetSettings => settings::reset_settings(session),
            Command::Show(page) => session.show(page),
            Command::AskFor(wanted) => session.services.requests.push(Request::ChooseFile(wanted)),
            Command::ChooseFile(path) => files::choose_file(session, Chosen::Path(path)),
            Command::Back => session.leave_page(),
            Command::Mute => settings::toggle_mute(session),
            Command::FullScreen => session.services.requests.push(Request::ToggleFullScreen),
            // These read the window, not the session, so the host answers them.
            Command::ListComponents | Command::SayStatus => {}
            Command::Quit => closing::close(session),
            Command::QuitAnyway => closing::close_anyway(session),
        }
    }
}

pub(crate) struct CommandListener;

impl ActionListener<Session, ()> for CommandListener {
    type Action = Command;

    fn action_performed(&self, command: Command, session: &mut Session, _: &mut ()) {
        if session.settings().is_locked && !command.passes_the_lock() {
            return;
        }
        deck_reads::run(session, command);
    }

    fn action_released(&self, command: Command, session: &mut Session, _: &mut ()) {
        if let Command::Play(action) = command {
            session.act(Gesture::Release, &action);
        }
    }
}
