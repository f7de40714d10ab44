//! Wires the program to the [`Robot`] in place of a window.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt;
use std::rc::Rc;

use super::request::Task;
use super::{arguments, opening};
use crate::games::GAMES;
use crate::host::{GameEntry, score_rules};
use crate::platform::headless::{Robot, data_folder_in_memory};
use crate::platform::system_fonts;
use crate::storage::DataFolder;

/// The arguments were wrong, or ask for no window. It displays as the program's own message.
#[derive(Clone, Debug)]
pub struct LaunchError(String);

impl fmt::Display for LaunchError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for LaunchError {}

impl Robot {
    /// The name of every game, as the command line takes it.
    pub fn games() -> Vec<&'static str> {
        GAMES.iter().map(|game| game.name).collect()
    }

    /// Opens what `simon` would open with these arguments, at its usual size and with the focus.
    /// It speaks English, whatever the system does, until the setting `language` is changed.
    pub fn launch(
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self, LaunchError> {
        let words = arguments.into_iter().map(Into::into).collect();
        let data = data_folder_in_memory(score_rules(GAMES));
        Self::launch_with(GAMES, words, Rc::new(RefCell::new(data)))
    }

    pub(crate) fn launch_with(
        games: &'static [GameEntry],
        words: Vec<OsString>,
        data: Rc<RefCell<DataFolder>>,
    ) -> Result<Self, LaunchError> {
        system_fonts::offer();
        let library = opening::library(games, &data.borrow());
        let request = arguments::parse(&library, &data.borrow(), words).map_err(LaunchError)?;
        let Task::Open(opening) = request.task else {
            return Err(LaunchError("these arguments open no window".to_owned()));
        };
        let name = request.name.as_deref();
        let launch = opening::prepare(&library, opening, name, &mut data.borrow_mut());
        Ok(Self::open(launch.map_err(LaunchError)?, data))
    }
}
