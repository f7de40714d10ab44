//! What is kept for a player who does homework, and what their menu leads with.

use super::deck_reads;
use crate::decks::{DeckId, Origin};
use crate::host::options::file_source::FileSource;
use crate::host::options::homework_slot;
use crate::host::session::Session;
use crate::host::{Options, Page};
use crate::storage::Remembered;
use crate::toolkit::sort_by_key;

/// Sections of the player's remembered options, and their keys.
const PUPIL: &str = "pupil";
const MARK: &str = "mark";
const HOMEWORK: &str = "homework";
const DECK: &str = "deck";
/// More would push the games out of sight.
const MOST_TASKS: usize = 3;

pub(crate) struct Task {
    pub deck_id: DeckId,
    pub deck_name: String,
    /// `None` while its homework is open.
    pub words_due: Option<usize>,
}

/// It goes in the player's lines. It is made when it is first needed.
pub(crate) fn mark(session: &mut Session) -> u32 {
    let kept = session.profile.remembered.values(PUPIL, MARK);
    if let Some(mark) = kept
        .first()
        .and_then(|digits| u32::from_str_radix(digits, 16).ok())
    {
        return mark;
    }
    let mark = session.library.decks.random_number();
    let pairs = vec![(MARK.to_owned(), format!("{mark:x}"))];
    session.profile.keep(PUPIL, pairs, &mut session.services);
    mark
}

/// The deck is this player's homework from now on, and not that of others on the device.
pub(crate) fn note_begun(session: &mut Session, options: &Options) {
    let FileSource::SavedDeck(id) = &options.source else {
        return;
    };
    mark(session);
    let latest = (DECK.to_owned(), id.to_string());
    let mut pairs = session.profile.remembered.section(HOMEWORK).to_vec();
    pairs.retain(|pair| *pair != latest);
    pairs.insert(0, latest);
    session.profile.keep(HOMEWORK, pairs, &mut session.services);
}

/// Another window may have given this player a mark, or begun other homework.
pub(crate) fn catch_up(session: &mut Session, stored: &Remembered) {
    for section in [PUPIL, HOMEWORK] {
        let pairs = stored.section(section).to_vec();
        if !pairs.is_empty() {
            session.profile.remembered.replace(section, pairs);
        }
    }
    if matches!(session.page(), Some(Page::Menu)) {
        look_for_tasks(session);
    }
}

/// Only a pupil's menu needs the decks.
pub(crate) fn look_for_tasks(session: &mut Session) {
    list_tasks(session);
    if !session.profile.remembered.section(HOMEWORK).is_empty() {
        deck_reads::read_decks(session);
    }
}

/// Open homework comes first, and the latest of that.
pub(crate) fn list_tasks(session: &mut Session) {
    let ids = session.profile.remembered.values(HOMEWORK, DECK);
    let mut tasks = Vec::from_iter(
        ids.into_iter()
            .filter_map(|id| task_for(&DeckId::parse(id)?, session)),
    );
    sort_by_key(&mut tasks, |task| task.words_due.is_some());
    tasks.truncate(MOST_TASKS);
    session.pages.tasks = tasks;
}

fn task_for(id: &DeckId, session: &Session) -> Option<Task> {
    let decks = &session.library.decks;
    let deck = decks
        .load_any(id)
        .ok()
        .filter(|deck| deck.removed_on.is_none())?;
    let record = decks.record_of(session.profile.name());
    let own = record.of_deck(&deck.label());
    let finished = own.filter(|own| {
        !own.homework.is_empty() && !session.board.has_unfinished(&homework_slot(id))
    });
    let words_due = finished.map(|own| own.boxes.count_due(&deck, decks.now().date()));
    let can_be_played = words_due.is_some() || deck.origin != Origin::Changed;
    (can_be_played && words_due != Some(0)).then(|| Task {
        deck_id: id.clone(),
        deck_name: deck.name,
        words_due,
    })
}
