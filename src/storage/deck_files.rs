//! All that a window needs for decks, read in one go.

use super::remembered;
use std::sync::Arc;

use super::shared::SharedFiles;
use super::{Folder, HistoryRow, history, players, settings, shared};

/// How the details of a game of Memory with words begin, in the history.
pub(crate) const LESSON_MARK: &str = "lesson ";

/// In the unnamed player's remembered options, since a copy is of everyone.
const COPY_SECTION: &str = "copy";
const DATE_KEY: &str = "date";

#[derive(Clone, Default)]
pub(crate) struct StoredDecks {
    pub files: SharedFiles,
    /// The unnamed player's are first.
    pub lessons: Vec<PlayersLessons>,
    /// The setting `web-address` of the first player who has one.
    pub web_address: Option<String>,
    /// The date on which a copy was last saved.
    pub last_copy: Option<String>,
}

/// One player's games with words.
#[derive(Clone)]
pub(crate) struct PlayersLessons {
    /// `None` is the unnamed player.
    pub player: Option<String>,
    /// The oldest first.
    pub rows: Arc<[HistoryRow]>,
    history_length: Option<u64>,
}

/// A history that is as long as it was when it became `known` is not read again.
pub(super) fn read(root: &Folder, known: &StoredDecks) -> StoredDecks {
    let mut decks = StoredDecks {
        files: shared::read(root, &known.files),
        ..StoredDecks::default()
    };
    let remembered = remembered::read(root).unwrap_or_default();
    decks.last_copy = remembered
        .values(COPY_SECTION, DATE_KEY)
        .first()
        .map(|&date| date.to_owned());
    for (player, folder) in players::everyone(root) {
        let player = player.map(|player| player.name);
        let history_length = folder.length(history::FILE);
        let is_current =
            |old: &&PlayersLessons| old.player == player && old.history_length == history_length;
        let rows = match known.lessons.iter().find(is_current) {
            Some(old) => old.rows.clone(),
            // A history that cannot be read is reported when a game is added to it.
            None => history::rows_with(&folder, LESSON_MARK)
                .unwrap_or_default()
                .into(),
        };
        decks.lessons.push(PlayersLessons {
            player,
            rows,
            history_length,
        });
        let lines = settings::read(&folder).unwrap_or_default();
        let mut settings = lines.into_iter().filter_map(|line| line.setting);
        let address = settings.find(|(key, _)| key == "web-address");
        decks.web_address = decks.web_address.or(address.map(|(_, value)| value));
    }
    decks
}

pub(super) fn note_copy(root: &Folder, date: jiff::civil::Date) {
    remembered::save(
        root,
        COPY_SECTION,
        vec![(DATE_KEY.to_owned(), date.to_string())],
    );
}
