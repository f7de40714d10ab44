//! WebAssembly has no desktop. With this in the window's place, all the rest builds for it.

use crate::toolkit::{Application, Scene};

pub(crate) struct Identity {
    pub id: &'static str,
    pub icon: fn() -> Scene,
}

/// It has no values, since it never connects.
pub(crate) enum Desktop {}

impl Desktop {
    pub(crate) fn connect() -> Result<Self, String> {
        Err("this build has no window".to_owned())
    }

    pub(crate) fn waker(&self) -> fn() {
        match *self {}
    }

    pub(crate) fn run(self, _: &mut impl Application, _: Identity) -> Result<(), String> {
        match self {}
    }
}

pub(crate) fn has_console() -> bool {
    true
}

pub(crate) fn show_error(_title: &str, _text: &str) {}
