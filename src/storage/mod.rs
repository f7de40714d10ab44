//! What is kept between runs, as plain files. It knows no game and no machine.
//! docs/files.md gives the formats.
//!
//! The [`Cabinet`] knows where everything lies. A window reaches it through the [`Store`], which
//! runs [`Errand`]s and answers with [`News`]. The platform gives it its [`Files`].

mod archive;
mod cabinet;
pub(crate) mod conditions;
pub(crate) mod copy;
mod errand;
mod files;
pub(crate) mod history;
mod journals;
pub(crate) mod memory_files;
mod merging;
pub(crate) mod players;
mod remembered;
pub(crate) mod scores;
pub(crate) mod series;
mod settings;
mod shared;
#[cfg(test)]
mod tests;

pub(crate) use archive::{Archive, shared_name, shared_path};
pub(crate) use cabinet::{Cabinet, PlayerFiles};
pub(crate) use errand::{Errand, History, News};
pub(crate) use files::{Claim, Files, about};
pub(crate) use journals::{JournalText, MOST_JOURNAL_BYTES, Ticket};
pub(crate) use memory_files::MemoryFiles;
pub(crate) use merging::Tally;
pub(crate) use remembered::Remembered;
pub(crate) use settings::{SettingChange, StoredSettings};

pub(crate) type Store = Box<dyn crate::toolkit::Worker<Errand, News>>;

/// What a file that we cannot read, and must not touch, is said to be.
pub(crate) const NEWER: &str = "it is from a newer version of simon";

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

/// Whether a file that should begin with `header`, such as `simon-history 1`, has another version.
fn has_other_version(bytes: &[u8], header: &str) -> bool {
    let (magic, _) = header.split_once(' ').unwrap_or_default();
    let first_line = bytes
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let first_line = String::from_utf8_lossy(first_line);
    let first_line = first_line.trim_start_matches('\u{FEFF}').trim();
    let version = first_line.strip_prefix(magic).map(str::trim);
    version.is_some_and(|version| version.parse::<f64>().is_ok()) && first_line != header
}
