//! Named players, each with a folder of their own.

use crate::toolkit::sort_by_key;
use crate::toolkit::text::composed;
use crate::toolkit::text::is_combining_mark;

use super::{Folder, Format, stable_hash};

pub(crate) const LONGEST_NAME: usize = 40;
/// How many pictures there are to choose from, and how many colours.
pub(crate) const LOOKS: usize = 8;

const FILE: &str = "player.txt";
const MOST_BYTES: usize = 4096;
const LAST_FILE: &str = "last-player.txt";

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
            name: composed(name.trim()),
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
        let (header, name) = (Format::PLAYER.header(), &self.name);
        format!("{header}name {name}\npicture {picture}\ncolour {colour}\n")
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
    let length = composed(name.trim()).chars().count();
    (1..=LONGEST_NAME).contains(&length) && !name.contains(char::is_control)
}

fn folded(name: &str) -> String {
    // Going through capitals makes one of ß and ss, and of the two Greek sigmas.
    composed(&name.trim().to_uppercase().to_lowercase())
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

/// The named players and their folders, in the order of their names.
pub(super) fn all(root: &Folder) -> Vec<(Player, Folder)> {
    let parent = root.join("players");
    let mut found = Vec::new();
    for name in parent.names() {
        let folder = parent.join(&name);
        let bytes = folder.read(FILE, MOST_BYTES).ok().flatten();
        if let Some(player) = bytes.and_then(|bytes| Player::parse(&bytes)) {
            found.push((player, folder));
        }
    }
    sort_by_key(&mut found, |(player, _)| folded(&player.name));
    found
}

/// The same, after the unnamed player, whose folder is the root.
pub(crate) fn everyone(root: &Folder) -> Vec<(Option<Player>, Folder)> {
    let mut everyone = vec![(None, root.clone())];
    for (player, folder) in all(root) {
        everyone.push((Some(player), folder));
    }
    everyone
}

pub(super) fn find(root: &Folder, name: &str) -> Option<(Player, Folder)> {
    all(root)
        .into_iter()
        .find(|(player, _)| player.is_called(name))
}

/// The folder that the player of this name has, or would get.
pub(super) fn folder_for(root: &Folder, name: Option<&str>) -> Folder {
    let Some(name) = name else {
        return root.clone();
    };
    let taken = all(root);
    if let Some((_, folder)) = taken.iter().find(|(player, _)| player.is_called(name)) {
        return folder.clone();
    }
    // A player who has been renamed keeps their folder, so the usual one may be taken.
    let mut folder_name = folder_name(name);
    loop {
        let folder = root.join("players").join(&folder_name);
        if taken.iter().all(|(_, other)| other.path != folder.path) {
            return folder;
        }
        folder_name.push('_');
    }
}

pub(super) fn save(folder: &Folder, player: &Player) {
    let text = player.text();
    folder.rewrite(FILE, move |old| {
        Format::PLAYER.refuse_newer(old)?;
        Ok(text.clone().into())
    });
}

/// With the whole data folder gone, it is more likely that its drive is away.
pub(super) fn is_removed(root: &Folder, folder: &Folder) -> bool {
    matches!(folder.read(FILE, 0), Ok(None)) && !root.names().is_empty()
}

/// The name of the player who was chosen last. `None` for the unnamed one.
pub(super) fn last(root: &Folder) -> Option<String> {
    let bytes = root.read(LAST_FILE, MOST_BYTES).ok()??;
    Format::LAST_PLAYER.refuse_newer(&bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let folder_name = text.lines().nth(1)?.trim();
    let is_theirs = |folder: &Folder| folder.path.file_name() == Some(folder_name.as_ref());
    let (player, _) = all(root)
        .into_iter()
        .find(|(_, folder)| is_theirs(folder))?;
    Some(player.name)
}

/// It goes by the folder, which a new name does not change.
pub(super) fn save_last(root: &Folder, chosen: &Folder) {
    let folder_name = chosen.path.file_name().filter(|_| chosen.path != root.path);
    let header = Format::LAST_PLAYER.header();
    let text = format!("{header}{}\n", folder_name.unwrap_or_default().display());
    let old = root
        .read(LAST_FILE, MOST_BYTES)
        .ok()
        .flatten()
        .unwrap_or_default();
    if old != text.as_bytes() && Format::LAST_PLAYER.refuse_newer(&old).is_ok() {
        root.replace(LAST_FILE, text.as_bytes());
    }
}
