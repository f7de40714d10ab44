//! Who is told what: a screen reader, or our own voice.

use super::Host;
use crate::host::audio::announcer::{Announcer, SpeechOutputs};
use crate::host::frame::WindowView;
use crate::host::{Page, Session};
use crate::toolkit::Environment;

impl Host {
    /// Never both. On a desktop the reader comes first. In a browser, which hides it, the setting does.
    pub(super) fn choose_speech_outputs(&mut self) {
        let (session, settings) = (&self.session, self.session.settings());
        let is_reader_certain = self.is_reader_on && !session.device().is_browser;
        let may_speak =
            !is_reader_certain && !session.profile.preferences.is_muted && settings.gain > 0.0;
        let is_voice_on = may_speak && settings.has_voice;
        let has_reader = self.is_reader_on && (!is_voice_on || session.missing_voices.is_silent);
        let was_on = self.announcer.outputs.is_voice_on;
        self.announcer.outputs = SpeechOutputs {
            has_reader,
            may_speak,
            is_voice_on,
        };
        if was_on && !is_voice_on && self.narrator.until.is_some() {
            self.narrator
                .say(Vec::new(), settings, session.services.now);
        }
    }

    /// Lends the voice the window as it is now.
    pub(super) fn speak(
        &mut self,
        say: impl FnOnce(&mut Announcer, &WindowView, &Session, &Environment),
    ) {
        let mut announcer = std::mem::take(&mut self.announcer);
        say(
            &mut announcer,
            self.screen(),
            &self.session,
            &self.environment(),
        );
        self.announcer = announcer;
    }

    pub(super) fn tell_of_changes(&mut self) {
        if self.announcer.is_heard() {
            self.speak(|announcer, screen, session, env| {
                announcer.say_changes(screen, &session.services.all_notices(), env)
            });
        }
    }

    /// Adds where the ring is, or in the menu the mouse, and has all of it said.
    pub(super) fn narrate(&mut self, has_scan_moved: bool) {
        if self.announcer.outputs.is_voice_on {
            let is_pointing =
                matches!(self.session.page(), Some(Page::Menu)) && !self.input.is_scanning();
            let mut ids = self.input.ringed(self.tree());
            if is_pointing && self.has_mouse_moved_last {
                ids = Vec::from_iter(self.input.under_mouse(self.tree()));
            }
            self.speak(|announcer, screen, _, env| {
                announcer.say_buttons(&ids, has_scan_moved, screen, env)
            });
        }
        let phrases = std::mem::take(&mut self.announcer.phrases);
        if !phrases.is_empty() {
            self.narrator
                .say(phrases, self.session.settings(), self.session.services.now);
            self.take_worker_replies();
        }
        self.wait_for_the_voice();
    }

    /// A playback and a scanning ring do.
    pub(super) fn wait_for_the_voice(&mut self) {
        // A server that hangs would hold up every flash.
        let is_speaking = self.narrator.until.is_some() && !self.session.missing_voices.is_silent;
        self.input.hold_scan(is_speaking);
        self.session.is_held = is_speaking && self.tree().is_busy;
    }
}
