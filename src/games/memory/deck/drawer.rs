//! The kept decks, among the computer's shared files.

use super::built_in::BUILT_IN;
use super::kept::{KeptDeck, KeptPicture, LONGEST_NAME, tidy_name};
use super::list::MOST_BYTES;
use crate::storage::{Archive, stable_hash};
use crate::toolkit::{Bitmap, Message, Unicode};

/// A deck's name is among its first lines.
const START_BYTES: usize = 1024;
/// In pixels: sharp on a card, and small enough to mail.
pub(crate) const PICTURE_SIDE: u32 = 640;

#[derive(Clone, Copy)]
pub(crate) struct Drawer<'a>(pub &'a Archive);

pub(crate) fn file_of(id: &str) -> String {
    format!("deck-{id}.txt")
}

pub(crate) fn id_of(file: &str) -> Option<&str> {
    file.strip_prefix("deck-")?.strip_suffix(".txt")
}

impl Drawer<'_> {
    /// Each deck's id and name. A copy that was brought in may bring a name twice, so they are told apart here.
    pub(crate) fn names(self) -> Vec<(String, String)> {
        let files = self.0.names();
        let mut ids = Vec::from_iter(files.iter().filter_map(|file| id_of(file)));
        ids.sort();
        let mut names: Vec<(String, String)> = Vec::new();
        for id in ids {
            let start = self.0.read(&file_of(id), START_BYTES).ok().flatten();
            let start = Unicode::text_of(&start.unwrap_or_default());
            let name = start
                .lines()
                .find_map(|line| line.strip_prefix("name "))
                .unwrap_or(id);
            names.push((id.to_owned(), free_name(name, &names)));
        }
        names
    }

    /// The id of the deck with this name, in any case.
    pub(crate) fn find(self, name: &str) -> Option<String> {
        let mut names = self.names().into_iter();
        names
            .find(|(_, known)| is_same_name(known, name))
            .map(|(id, _)| id)
    }

    pub(crate) fn load(self, id: &str) -> Result<KeptDeck, Message> {
        let name = self.names().into_iter().find(|(known, _)| known == id);
        let (_, name) = name.ok_or(Message::new("cards-gone"))?;
        self.load_as(id, &name)
    }

    pub(crate) fn load_as(self, id: &str, name: &str) -> Result<KeptDeck, Message> {
        let parsed = self.text_of(id).and_then(|text| KeptDeck::parse(&text));
        let mut deck = parsed.map_err(|fault| fault.with("file", file_of(id)))?;
        deck.id = id.to_owned();
        deck.name = name.to_owned();
        Ok(deck)
    }

    pub(crate) fn text_of(self, id: &str) -> Result<String, Message> {
        // A list within its limit may grow a little as a deck.
        const MOST: usize = 2 * MOST_BYTES;
        match self.0.read(&file_of(id), MOST + 1) {
            Ok(Some(bytes)) if bytes.len() > MOST => Err(Message::new("deck-too-large")),
            Ok(Some(bytes)) => Ok(Unicode::text_of(&bytes)),
            Ok(None) => Err(Message::new("cards-gone")),
            Err(error) => Err(Message::new("file-unreadable").with("cause", error.to_string())),
        }
    }

    pub(crate) fn save(self, deck: &KeptDeck) {
        self.0
            .write(&file_of(&deck.id), Some(deck.text().as_bytes()));
    }

    pub(crate) fn remove(self, id: &str) {
        self.0.write(&file_of(id), None);
    }

    /// It is not saved yet. If its name is taken, that gets a number.
    pub(crate) fn new_deck(self, name: &str) -> KeptDeck {
        let names = self.names();
        let name = free_name(name, &names);
        let now = self.0.now().timestamp().as_nanosecond();
        let mut ids = (now..).map(|time| {
            format!(
                "{:08x}",
                stable_hash(format!("{time} {name}").bytes()) as u32
            )
        });
        let id = ids.find(|id| names.iter().all(|(taken, _)| taken != id));
        KeptDeck::new(id.expect("some id is free"), name)
    }

    /// Whether a deck other than `id` has this name, or one that is built in.
    pub(crate) fn is_taken(self, name: &str, id: &str) -> bool {
        self.name_for(name, id) != tidy_name(name)
    }

    /// The nearest to `wanted` that the deck `id` can have.
    pub(crate) fn name_for(self, wanted: &str, id: &str) -> String {
        let mut others = self.names();
        others.retain(|(other, _)| other != id);
        free_name(wanted, &others)
    }

    pub(crate) fn keep_photo(self, photo: &Bitmap, name: &str) -> Option<KeptPicture> {
        let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
        Some(KeptPicture {
            file: self.keep_jpeg(&photo.to_jpeg()?),
            name: name.unwrap_or("?".to_owned()),
        })
    }

    /// Returns the name of its file.
    pub(crate) fn keep_jpeg(self, jpeg: &[u8]) -> String {
        let file = format!("{:016x}.jpg", stable_hash(jpeg.iter().copied()));
        self.0.write(&file, Some(jpeg));
        file
    }

    pub(crate) fn jpeg(self, file: &str) -> Option<Vec<u8>> {
        self.0.read(file, MOST_BYTES).ok()?
    }
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    tidy_name(one).to_lowercase() == tidy_name(other).to_lowercase()
}

fn free_name(wanted: &str, others: &[(String, String)]) -> String {
    const ROOM_FOR_A_NUMBER: usize = 8;

    let is_free = |name: &String| {
        let built_in = BUILT_IN.iter().map(|(name, _)| *name);
        let mut taken = others.iter().map(|(_, name)| name.as_str()).chain(built_in);
        !name.is_empty() && !taken.any(|taken| is_same_name(taken, name))
    };
    let stem = String::from_iter(
        tidy_name(wanted)
            .chars()
            .take(LONGEST_NAME - ROOM_FOR_A_NUMBER),
    );
    let numbered = (2..).map(|number| tidy_name(&format!("{stem} ({number})")));
    let mut names = [tidy_name(wanted)].into_iter().chain(numbered);
    names.find(is_free).expect("there is no last number")
}
