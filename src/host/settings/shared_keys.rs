//! The keys that every game shares.
//!
//! Layout files choose their own letters and digits, so these use none without Ctrl.

use crate::toolkit::{Binding, Key, Shortcut};

pub(crate) const SHARED: &[Binding] = &[
    ("help", &[Shortcut::Key(Key::F(1))]),
    ("new-game", &[Shortcut::Key(Key::F(2))]),
    ("options", &[Shortcut::Key(Key::F(3))]),
    ("settings", &[Shortcut::Key(Key::F(4))]),
    ("history", &[Shortcut::Key(Key::F(5))]),
    ("players", &[Shortcut::Key(Key::F(6))]),
    ("status", &[Shortcut::Key(Key::F(7))]),
    ("menu", &[Shortcut::Key(Key::F(10))]),
    ("full-screen", &[Shortcut::Key(Key::F(11))]),
    ("components", &[Shortcut::Key(Key::F(12))]),
    (
        "pause",
        &[Shortcut::Key(Key::Escape), Shortcut::Key(Key::Pause)],
    ),
    ("continue", &[Shortcut::Control('z')]),
    ("mute", &[Shortcut::Control('m')]),
    ("larger", &[Shortcut::Control('='), Shortcut::Control('+')]),
    ("smaller", &[Shortcut::Control('-')]),
    ("quit", &[Shortcut::Control('q')]),
];

pub(crate) const REPLAY: &[Binding] = &[
    ("replay-pause", &[Shortcut::Key(Key::Space)]),
    ("step-back", &[Shortcut::Key(Key::Left)]),
    ("step-forward", &[Shortcut::Key(Key::Right)]),
    ("slower", &[Shortcut::Key(Key::Down)]),
    ("faster", &[Shortcut::Key(Key::Up)]),
];
