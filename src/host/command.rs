//! All that a button or a key can ask for, and what each does to the session.

use super::WorkshopAction;
use super::lock::Dial;
use super::report::Form;
use super::settings::{LOCK, Preset};
use crate::toolkit::Message;
use std::path::PathBuf;

use super::session::Session;
use super::{AnyAction, Event, GameEntry, Gesture, Options, Page, ReplayControl};
use crate::storage::Errand;
use crate::storage::players::Player;
use crate::toolkit::window::{Chosen, Request, Wanted};
use crate::toolkit::{ActionListener, Shortcut};

#[derive(Clone)]
pub(crate) enum Command {
    // These seven come from a `GameCommand`.
    Play(AnyAction),
    Demonstrate(AnyAction),
    NewGame,
    PlayAgain(AnyAction),
    ChangeOption(&'static str, &'static str),
    TrySound,
    Visit(Option<WorkshopAction>),
    /// In the workshop that is open.
    Work(WorkshopAction),
    /// A new game with these options, once the player has been asked.
    Switch(Options),
    /// The same, from the Options page.
    Start(Options),
    /// The same, from the menu.
    Open(Options),
    /// Opens the system's dialog, for the page that is on top.
    AskFor(Wanted),
    ChooseFile(PathBuf),
    /// Back to the unfinished game of this kind.
    Continue(&'static GameEntry),
    /// Replays the journal of this name.
    Watch(String),
    Replay(ReplayControl),
    ChoosePlayer(Option<String>),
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
    Unlock(Dial),
    /// For the chosen player, or for everyone.
    TakeHistory {
        form: Form,
        is_for_all: bool,
    },
    Show(Page),
    Back,
    Mute,
    FullScreen,
    ListComponents,
    SayStatus,
    Quit,
}

impl Command {
    /// The game, New Game and Pause, and the way to unlock. All else is kept out, whatever is added later.
    pub(super) fn passes_the_lock(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Demonstrate(_)
                | Self::TrySound
                | Self::NewGame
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

pub(super) struct CommandListener;

impl ActionListener<Session, ()> for CommandListener {
    type Action = Command;

    fn action_performed(&self, command: Command, session: &mut Session, _: &mut ()) {
        if session.settings().is_locked && !command.passes_the_lock() {
            return;
        }
        match command {
            Command::Play(action) => session.act(Gesture::Press, &action),
            Command::Demonstrate(action) => session.act(Gesture::Show, &action),
            Command::TrySound => session.world.emit(Event::SoundTried),
            Command::NewGame => session.new_game(),
            Command::Visit(action) => {
                if let Some(playing) = session.playing() {
                    session.visit(playing.options().game, action);
                }
            }
            Command::Work(action) => {
                _ = session.at_workshop(|workshop, desk| workshop.perform(action.as_ref(), desk))
            }
            Command::PlayAgain(action) => {
                session.new_game();
                session.act(Gesture::Press, &action);
            }
            Command::ChangeOption(key, value) => session.change_option(key, value),
            Command::Switch(options) => session.switch_to(options),
            Command::Start(options) => session.start_and_remember(options),
            Command::Continue(game) => session.continue_game(game),
            Command::Watch(journal) => session.world.store.send(Errand::ReadJournal(journal)),
            Command::Replay(control) => session.pages.control_replay(control, &mut session.world),
            Command::ChoosePlayer(name) => session.choose_player(name),
            Command::SavePlayer {
                old_name,
                player,
                preset,
            } => session.save_player(old_name, player, preset),
            Command::RemovePlayer(name) => session.remove_player(name),
            Command::SaveCopy => session.world.store.send(Errand::MakeCopy),
            Command::Open(options) => session.open(options),
            Command::Set(key, value) => session.change_setting(key, &value),
            Command::ChooseKey(intent, shortcut) => session.choose_key(intent, shortcut),
            Command::RefuseKey(intent, reason) => session.refuse_key(intent, None, reason),
            Command::TryPress => {
                session.pages.tries += 1;
                session.world.emit(Event::SoundTried);
            }
            Command::Lock => session.change_setting(LOCK.key, "on"),
            Command::AskToUnlock => session.ask_to_unlock(),
            Command::Unlock(dial) => session.dial(dial),
            Command::TakeHistory { form, is_for_all } => session.ask_for_history(form, is_for_all),
            Command::ResetSettings => session.reset_settings(),
            Command::Show(page) => session.show(page),
            Command::AskFor(wanted) => session.world.requests.push(Request::ChooseFile(wanted)),
            Command::ChooseFile(path) => session.choose_file(Chosen::Path(path)),
            Command::Back => session.go_back(),
            Command::Mute => session.toggle_mute(),
            Command::FullScreen => session.world.requests.push(Request::ToggleFullScreen),
            // These read the window, not the session, so the host answers them.
            Command::ListComponents | Command::SayStatus => {}
            Command::Quit => session.close(),
        }
    }

    fn action_released(&self, command: Command, session: &mut Session, _: &mut ()) {
        if let Command::Play(action) = command {
            session.act(Gesture::Release, &action);
        }
    }
}
