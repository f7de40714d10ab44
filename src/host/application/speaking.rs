//! Who is told what: a screen reader, or our own voice.

use super::Host;
use crate::host::frame::Screen;
use crate::host::page::Page;
use crate::host::session::Session;
use crate::host::voice::{Hearers, Voice};
use crate::toolkit::Environment;

impl Host {
    /// Never both. On a desktop the reader comes first. In a browser, which hides it, the setting does.
    pub(super) fn find_hearers(&mut self) {
        let (session, settings) = (&self.session, self.session.settings());
        let is_reader_certain = self.is_reader_on && !session.device().is_browser;
        let may_speak =
            !is_reader_certain && !session.profile.preferences.is_muted && settings.gain > 0.0;
        let is_voice_on = may_speak && settings.has_voice;
        let has_reader = self.is_reader_on && (!is_voice_on || session.voiceless.is_silent);
        let was_on = self.voice.hearers.is_voice_on;
        self.voice.hearers = Hearers {
            has_reader,
            may_speak,
            is_voice_on,
        };
        if was_on && !is_voice_on && self.narrator.until.is_some() {
            self.narrator.say(Vec::new(), settings, session.world.now);
        }
    }

    /// Lends the voice the window as it is now.
    pub(super) fn speak(&mut self, say: impl FnOnce(&mut Voice, &Screen, &Session, &Environment)) {
        let mut voice = std::mem::take(&mut self.voice);
        say(
            &mut voice,
            self.screen(),
            &self.session,
            &self.environment(),
        );
        self.voice = voice;
    }

    pub(super) fn tell_of_changes(&mut self) {
        if self.voice.is_heard() {
            self.speak(|voice, screen, session, env| {
                voice.say_changes(screen, session.world.notices(), env)
            });
        }
    }

    /// Adds where the ring is, or in the menu the mouse, and has all of it said.
    pub(super) fn narrate(&mut self, has_scan_moved: bool) {
        if self.voice.hearers.is_voice_on {
            let is_pointing =
                matches!(self.session.page(), Some(Page::Menu)) && !self.input.is_scanning();
            let mut ids = self.input.ringed(self.tree());
            if is_pointing && self.has_mouse_moved_last {
                ids = Vec::from_iter(self.input.under_mouse(self.tree()));
            }
            self.speak(|voice, screen, _, env| {
                voice.say_buttons(&ids, has_scan_moved, screen, env)
            });
        }
        let phrases = std::mem::take(&mut self.voice.phrases);
        if !phrases.is_empty() {
            self.narrator
                .say(phrases, self.session.settings(), self.session.world.now);
            self.hear_workers();
        }
        self.wait_for_the_voice();
    }

    /// A playback and a scanning ring do.
    pub(super) fn wait_for_the_voice(&mut self) {
        // A server that hangs would hold up every flash.
        let is_speaking = self.narrator.until.is_some() && !self.session.voiceless.is_silent;
        self.input.hold_scan(is_speaking);
        self.session.is_held = is_speaking && self.tree().is_busy;
    }
}
