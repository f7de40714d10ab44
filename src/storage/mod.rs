//! What is kept between runs, as plain files. It knows no game and no machine.
//! docs/files.md gives the formats.
//!
//! A window sends the [`Store`] a [`StoreRequest`], and gets a [`StoreReply`]. The store carries
//! it out on the [`DataFolder`], whose [`Files`] come from the platform.

mod answering;
mod best_journals;
pub(crate) mod conditions;
pub(crate) mod copy;
mod corrections;
mod data_folder;
mod deck_files;
mod edit;
mod files;
mod folder;
mod format;
pub(crate) mod history;
pub(crate) mod journals;
pub(crate) mod memory_files;
mod merging;
mod open_journals;
mod pending_files;
pub(crate) mod players;
mod remembered;
mod requests;
pub(crate) mod scores;
pub(crate) mod series;
pub(crate) mod settings;
pub(crate) mod shared;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
pub(crate) mod times;
#[allow(dead_code, reason = "only a web page needs it")]
pub(crate) mod unsaved;
mod workbook;

pub(crate) use answering::answer;
pub(crate) use corrections::WrongResult;
pub(crate) use data_folder::DataFolder;
pub(crate) use deck_files::{LESSON_MARK, StoredDecks};
pub(crate) use files::{Claim, Files, Rewrite};
pub(crate) use folder::Folder;
pub(crate) use format::{Format, Header};
pub(crate) use journals::{JournalText, MOST_JOURNAL_BYTES};
pub(crate) use memory_files::MemoryFiles;
pub(crate) use merging::ImportCounts;
pub(crate) use open_journals::JournalId;
pub(crate) use remembered::Remembered;
pub(crate) use requests::{
    Change, EveryonesBests, History, PlayerFiles, Query, StoreReply, StoreRequest,
};
pub(crate) use settings::{SettingChange, StoredSettings};
pub(crate) use shared::{DeckImport, SharedChange};

pub(crate) type Store = Box<dyn crate::toolkit::Worker<StoreRequest, StoreReply>>;

/// FNV-1a. It names files and scores, so it must never change.
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    const OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    let mut hash = OFFSET;
    for byte in bytes {
        hash ^= u64::from(byte);
        hash = hash.wrapping_mul(PRIME);
    }
    hash
}

pub(crate) use history::HistoryRow;
pub(crate) use players::Player;
pub(crate) use scores::{Better, Rules, Scores};
pub(crate) use tables::Table;
