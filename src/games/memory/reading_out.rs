//! What the voice says of a card, and when that takes the place of seeing it.

use super::built_in::BUILT_IN;
use super::model::Mode;
use crate::decks::{Side, Study, without_ruby};
use crate::host::{PlayerStats, Speech, SpokenBy};
use crate::toolkit::{Environment, Label, Message};

impl Study {
    pub(super) fn language(&self, is_front: bool) -> Option<&'static str> {
        self.languages[usize::from(!is_front)]
    }

    /// `None` for a sound, and for a photo with no words.
    pub(super) fn speech(
        &self,
        side: &Side,
        is_front: bool,
        is_only_heard: bool,
    ) -> Option<Speech> {
        let (words, language) = match side.words() {
            Some(words) => (
                Message::new("as-written").with("text", without_ruby(words)),
                self.language(is_front),
            ),
            None if matches!(side, Side::Shape { .. } | Side::Dots(_)) => (side.spoken(), None),
            None => return None,
        };
        let by = if is_only_heard {
            SpokenBy::VoiceAnyway
        } else {
            SpokenBy::Voice
        };
        Some(Speech {
            language,
            ..Speech::new(words, None, by)
        })
    }

    /// Words that cannot be heard are shown after all.
    pub(super) fn hides(
        &self,
        is_front: bool,
        mode: Mode,
        stats: &PlayerStats,
        env: &Environment,
    ) -> bool {
        let lack = &stats.missing_voices;
        let language = self.language(is_front).unwrap_or(env.strings.tag());
        mode.listens && !lack.is_silent && !lack.languages.contains(&language)
    }

    pub(super) fn listening_note(
        &self,
        is_front: bool,
        mode: Mode,
        stats: &PlayerStats,
        env: &Environment,
    ) -> Option<Label> {
        let is_own_deck = !BUILT_IN.iter().any(|(name, _)| *name == self.deck.name);
        let id = match self.hides(is_front, mode, stats, env) {
            false if mode.listens => "memory-cannot-listen",
            true if is_own_deck && self.language(is_front).is_none() => "memory-language-unknown",
            _ => return None,
        };
        Some(Label::new(env.text(id)).small().colour(env.theme.gold))
    }
}
