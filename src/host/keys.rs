//! The keys that every game shares.
//!
//! Layout files choose their own letters and digits, so these use none without Ctrl.

use crate::toolkit::{Binding, Key, Shortcut};

pub(super) const SHARED: &[Binding] = &[
    ("help", &[Shortcut::Key(Key::F(1))]),
    ("new-game", &[Shortcut::Key(Key::F(2))]),
    ("options", &[Shortcut::Key(Key::F(3))]),
    ("menu", &[Shortcut::Key(Key::F(10))]),
    ("full-screen", &[Shortcut::Key(Key::F(11))]),
    ("components", &[Shortcut::Key(Key::F(12))]),
    (
        "pause",
        &[Shortcut::Key(Key::Escape), Shortcut::Key(Key::Pause)],
    ),
    ("mute", &[Shortcut::Control('m')]),
    ("quit", &[Shortcut::Control('q')]),
];
