//! "Everything on": a message bus, a sound server, and a player with settings and a long past.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::desktop::services::{Bus, start_sound_server};
use crate::desktop::{Desktop, Process};
use crate::saved_games;

pub const GAMES_IN_HISTORY: u32 = 100_000;
const PLAYER: &str = "Ann";

/// The servers come first, so that they end before the desktop's folder goes.
pub struct FullDesktop {
    bus: Bus,
    _sound_server: Process,
    sound_address: String,
    pub desktop: Desktop,
}

impl FullDesktop {
    pub fn start(width: u32, height: u32) -> Self {
        let desktop = Desktop::start(width, height);
        let (sound_server, sound_address) = start_sound_server(&desktop);
        let full = Self {
            bus: Bus::start(&desktop),
            _sound_server: sound_server,
            sound_address,
            desktop,
        };
        for setting in ["volume 90", "repeat-delay 120", "key.pad-1 J"] {
            assert!(
                full.simon(&format!("settings {setting}"))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        saved_games::fill(&full.players_folder(), GAMES_IN_HISTORY);
        full
    }

    pub fn players_folder(&self) -> PathBuf {
        let mut players = self
            .desktop
            .home()
            .join("simon/players")
            .read_dir()
            .unwrap();
        players.next().unwrap().unwrap().path()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.desktop.command(program);
        self.bus.join(&mut command);
        command
            .env("PULSE_SERVER", &self.sound_address)
            .stdout(Stdio::piped());
        command
    }

    /// A build of the program, playing as the player.
    pub fn build(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = self.command(program);
        command
            .args(arguments.split_whitespace())
            .args(["--name", PLAYER]);
        command
    }

    pub fn simon(&self, arguments: &str) -> Command {
        self.build(env!("CARGO_BIN_EXE_simon"), arguments)
    }

    /// The build that `SIMON_OTHER` names. It may be too old to know of players.
    pub fn other(&self, arguments: &str) -> Option<Command> {
        let mut command = self.command(std::env::var_os("SIMON_OTHER")?);
        command.args(arguments.split_whitespace());
        Some(command)
    }
}
