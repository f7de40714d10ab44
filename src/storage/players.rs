//! Named players, each with a folder of their own.

use std::io;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Cabinet, NEWER, has_other_version, stable_hash};

pub(crate) const LONGEST_NAME: usize = 40;
/// How many pictures there are to choose from, and how many colours.
pub(crate) const LOOKS: usize = 8;

const HEADER: &str = "simon-player 1";
const FILE: &str = "player.txt";
const MOST_BYTES: usize = 4096;
const LAST_FILE: &str = "last-player.txt";
const LAST_HEADER: &str = "simon-last-player 1";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub name: String,
    pub picture: usize,
    pub colour: usize,
}

impl Player {
    /// With the picture and the colour that fewest of the `others` have.
    pub(crate) fn new(name: &str, others: &[Self]) -> Self {
        let least_used = |look_of: fn(&Self) -> usize| {
            let users = |look: &usize| {
                others
                    .iter()
                    .filter(|other| look_of(other) == *look)
                    .count()
            };
            (0..LOOKS).min_by_key(users).unwrap_or(0)
        };
        Self {
            name: name.trim().nfc().collect(),
            picture: least_used(|player| player.picture),
            colour: least_used(|player| player.colour),
        }
    }

    /// `Ann` is `ann`, and `Zoë` is one name however its accent was typed.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        folded(&self.name) == folded(name)
    }

    fn text(&self) -> String {
        let picture = self.picture + 1;
        let colour = self.colour + 1;
        format!(
            "{HEADER}\nname {}\npicture {picture}\ncolour {colour}\n",
            self.name
        )
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let value = |key: &str| {
            text.lines()
                .find_map(|line| line.strip_prefix(key))
                .map(str::trim)
        };
        let look = |key: &str| match value(key).and_then(|number| number.parse().ok()) {
            Some(number @ 1..=LOOKS) => number - 1,
            _ => 0,
        };
        Some(Self {
            name: value("name ")
                .filter(|name| can_be_stored(name))?
                .to_owned(),
            picture: look("picture "),
            colour: look("colour "),
        })
    }
}

pub(crate) fn is_valid_name(name: &str) -> bool {
    can_be_stored(name) && !is_blank(name)
}

pub(crate) fn is_blank(name: &str) -> bool {
    name.chars().all(is_invisible)
}

/// Spaces, accents with nothing under them, and what Unicode calls default ignorable.
fn is_invisible(letter: char) -> bool {
    match letter {
        '\u{AD}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{2800}' => true,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' => true,
        '\u{3164}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}' => true,
        '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' => true,
        '\u{E0000}'..='\u{E0FFF}' => true,
        _ => letter.is_whitespace() || is_combining_mark(letter),
    }
}

/// A blank name that is stored already must still open, so that it can be changed.
fn can_be_stored(name: &str) -> bool {
    let length = name.trim().nfc().count();
    (1..=LONGEST_NAME).contains(&length) && !name.contains(char::is_control)
}

fn folded(name: &str) -> String {
    // Going through capitals makes one of ß and ss, and of the two Greek sigmas.
    name.trim().to_uppercase().to_lowercase().nfc().collect()
}

/// Only letters, digits and a hash, so that no name can mean anything to a file system.
fn folder_name(name: &str) -> String {
    const MOST_LETTERS: usize = 16;
    let name = folded(name);
    let letters: String = name
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(MOST_LETTERS)
        .collect();
    format!("{letters}_{:08x}", stable_hash(name.bytes()) as u32)
}

impl Cabinet {
    /// In the order of their names.
    pub(crate) fn players(&self) -> Vec<Player> {
        self.player_folders()
            .into_iter()
            .map(|(player, _)| player)
            .collect()
    }

    /// The name of the player who was chosen last. `None` for the unnamed one.
    pub(crate) fn last_player(&self) -> Option<String> {
        let bytes = self
            .files
            .read(&self.root.join(LAST_FILE), MOST_BYTES)
            .ok()??;
        let text = String::from_utf8_lossy(&bytes);
        let folder_name = text.strip_prefix(LAST_HEADER)?.trim();
        let mut players = self.player_folders().into_iter();
        let (player, _) =
            players.find(|(_, folder)| folder.file_name() == Some(folder_name.as_ref()))?;
        Some(player.name)
    }

    /// It goes by the folder, which a new name does not change. A failure costs only a choice.
    pub(crate) fn note_last_player(&mut self) {
        let folder_name = self.folder.file_name().filter(|_| self.folder != self.root);
        let text = format!(
            "{LAST_HEADER}\n{}\n",
            folder_name.unwrap_or_default().display()
        );
        let path = self.root.join(LAST_FILE);
        let old = self
            .files
            .read(&path, MOST_BYTES)
            .ok()
            .flatten()
            .unwrap_or_default();
        if old != text.as_bytes() && !has_other_version(&old, LAST_HEADER) {
            self.files.replace(&path, text.as_bytes()).ok();
        }
    }

    /// Saves `player` as a new one, or in place of the one called `old_name`.
    pub(super) fn save_player(
        &mut self,
        old_name: Option<&str>,
        player: &Player,
    ) -> io::Result<()> {
        let existing = self.find_player(old_name.unwrap_or(&player.name));
        let folder = existing.map_or_else(|| self.free_folder(&player.name), |(_, folder)| folder);
        let path = folder.join(FILE);
        let old_bytes = self.files.read(&path, MOST_BYTES)?.unwrap_or_default();
        if has_other_version(&old_bytes, HEADER) {
            return Err(io::Error::other(format!("{}: {NEWER}", path.display())));
        }
        self.files.replace(&path, player.text().as_bytes())
    }

    pub(super) fn remove_player(&mut self, name: &str) -> io::Result<()> {
        match self.find_player(name) {
            Some((_, folder)) => self.files.remove(&folder),
            None => Ok(()),
        }
    }

    pub(super) fn is_player_removed(&self) -> bool {
        self.has_player_file && matches!(self.files.open(&self.folder.join(FILE)), Ok(None))
    }

    pub(super) fn find_player(&self, name: &str) -> Option<(Player, PathBuf)> {
        self.player_folders()
            .into_iter()
            .find(|(player, _)| player.is_called(name))
    }

    pub(super) fn player_folders(&self) -> Vec<(Player, PathBuf)> {
        let all = self.root.join("players");
        let mut found = Vec::new();
        for name in self.files.list(&all) {
            let folder = all.join(name);
            let bytes = self
                .files
                .read(&folder.join(FILE), MOST_BYTES)
                .ok()
                .flatten();
            if let Some(player) = bytes.and_then(|bytes| Player::parse(&bytes)) {
                found.push((player, folder));
            }
        }
        found.sort_by_key(|(player, _)| folded(&player.name));
        found
    }

    /// A player who has been renamed keeps their folder, so the usual one may be taken.
    pub(super) fn free_folder(&self, name: &str) -> PathBuf {
        let taken = self.player_folders();
        let mut folder_name = folder_name(name);
        loop {
            let folder = self.root.join("players").join(&folder_name);
            if taken.iter().all(|(_, other)| *other != folder) {
                return folder;
            }
            folder_name.push('_');
        }
    }
}
