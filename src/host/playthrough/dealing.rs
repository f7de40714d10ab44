//! A game of cards is handed its pairs. It reads no store itself.

use super::recording::Recording;
use crate::decks::study::boxes::Boxes;
use crate::decks::{Deal, Hand};
use crate::toolkit::{Message, Problem};

/// Whose record of words a new game is dealt by.
pub(crate) struct Learner<'a> {
    /// `None` for the unnamed player.
    pub name: Option<&'a str>,
}

/// The recording keeps what was dealt, so a later record changes no saved game.
pub(super) fn deal(
    wanted: &Deal,
    recording: &mut Recording,
    learner: Option<Learner>,
) -> Result<Hand, Problem> {
    let (seed, library) = (recording.seed, &recording.options.library);
    if let Some(setup) = &recording.setup {
        return wanted
            .again(seed, setup)
            .ok_or(Problem::error(Message::new("journal-bad-setup")));
    }
    // A chosen seed alone must say what is played.
    let learner =
        learner.filter(|_| wanted.order.follows_the_record() && !recording.has_known_seed);
    let whole = learner.map(|learner| library.decks.record_of(learner.name));
    let none = Boxes::default();
    let record = whole.as_ref().map(|whole| {
        let own = whole.of_deck(&wanted.deck.label);
        (
            own.map_or(&none, |own| &own.boxes),
            library.decks.now().date(),
        )
    });
    let hand = wanted.afresh(seed, record, library.files);
    recording.setup = Some(hand.setup.clone());
    Ok(hand)
}
