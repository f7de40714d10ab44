//! What the voice says of a card, and when that takes the place of seeing it.

use super::deck::Side;
use super::lesson::Study;
use super::model::Mode;
use crate::host::{Sayer, Speech, Standing};
use crate::toolkit::{Environment, Label, Message};

impl Study {
    pub(super) fn language(&self, is_front: bool) -> Option<&'static str> {
        self.languages[usize::from(!is_front)]
    }

    /// `None` for a sound, and for a photo with no words.
    pub(super) fn speech(&self, side: &Side, is_front: bool, mode: Mode) -> Option<Speech> {
        let (words, language) = match side.words() {
            Some(words) => (
                Message::new("as-written").with("text", words),
                self.language(is_front),
            ),
            None if matches!(side, Side::Shape(_) | Side::Dots(_)) => (side.spoken(), None),
            None => return None,
        };
        let by = if mode.listens && is_front {
            Sayer::VoiceAnyway
        } else {
            Sayer::Voice
        };
        Some(Speech {
            language,
            ..Speech::new(words, None, by)
        })
    }

    /// Fronts that cannot be heard are shown after all.
    pub(super) fn hides_fronts(&self, mode: Mode, standing: &Standing, env: &Environment) -> bool {
        let lack = &standing.voiceless;
        let language = self.language(true).unwrap_or(env.strings.tag());
        mode.listens && !lack.is_silent && !lack.languages.contains(&language)
    }

    pub(super) fn listening_note(
        &self,
        mode: Mode,
        standing: &Standing,
        env: &Environment,
    ) -> Option<Label> {
        let is_needed = mode.listens && !self.hides_fronts(mode, standing, env);
        is_needed.then(|| {
            Label::new(env.text("memory-cannot-listen"))
                .small()
                .colour(env.theme.gold)
        })
    }
}
