//! A whole deck as one word, for a link or a saved page. docs/files.md gives the format.

use crate::toolkit::distinct;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};

use crate::decks::import::list::MOST_BYTES;
use crate::decks::{DeckId, DeckStore, Origin, SavedDeck, merging};
use crate::toolkit::Message;

pub(crate) const KEY: &str = "cards";
const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 9;
/// Between the deck's text and each of its pictures. No text holds it.
const SEPARATOR: char = '\0';
/// Firefox opens no longer address.
pub(crate) const LONGEST_LINK: usize = 1_000_000;
/// A page adds this to the link in its address once the homework has been begun.
pub(crate) const BEGUN: &str = "&homework=on";

/// A deck that has come, and is not kept yet.
pub(crate) struct ReceivedDeck {
    pub deck: SavedDeck,
    jpegs: Vec<Vec<u8>>,
}

pub(crate) fn link(
    deck: &SavedDeck,
    web_address: &str,
    decks: &DeckStore,
) -> Result<String, Message> {
    let link = format!("{web_address}#{}", address(deck, decks)?);
    match link.len() <= LONGEST_LINK {
        true => Ok(link),
        false => Err(Message::new("cards-too-large-for-link")),
    }
}

/// `cards=VERSION.LENGTH.DATA`. The length shows when a mail program has cut it short.
pub(crate) fn address(deck: &SavedDeck, decks: &DeckStore) -> Result<String, Message> {
    let mut sent = deck.clone();
    (sent.origin, sent.sent, sent.own_options) = (Origin::Received, None, None);
    let mut text = sent.text();
    for file in distinct(deck.pictures().map(|picture| &picture.file)) {
        text.extend(
            decks
                .jpeg(file)
                .map(|jpeg| format!("{SEPARATOR}{}", BASE64_STANDARD.encode(jpeg))),
        );
    }
    if text.len() > MOST_BYTES {
        return Err(Message::new("cards-too-large-to-send"));
    }
    let packed = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    let mut data = BASE64_URL_SAFE_NO_PAD.encode(packed);
    let length = data.len();
    // A mail program leaves a last sign out of a link.
    if data.ends_with(['-', '_']) {
        data.push('0');
    }
    Ok(format!("{KEY}={VERSION}.{length}.{data}"))
}

/// All that follows the key, in a text that holds a link or in a saved page.
pub(crate) fn value_in(text: &str) -> Option<&str> {
    // Outlook puts a link inside one of its own, and again when the mail is sent on.
    let signs = [
        ("\"text/plain\">", "="),
        ("#", "="),
        ("%23", "%3D"),
        ("%23", "%3d"),
        ("%2523", "%253D"),
        ("%2523", "%253d"),
        ("#", "%3D"),
    ];
    let value_after = |(before, after): (&str, &str)| {
        let (_, value) = text.split_once(&format!("{before}{KEY}{after}"))?;
        value
            .starts_with(|first: char| first.is_ascii_digit())
            .then_some(value)
    };
    signs.into_iter().find_map(value_after)
}

/// Whatever follows the data is ignored, and so are line breaks within it.
pub(crate) fn unpack(value: &str) -> Result<ReceivedDeck, Message> {
    let (cut_short, damaged) = (
        Message::new("cards-link-cut"),
        Message::new("cards-link-damaged"),
    );
    let (version, rest) = value.split_once('.').ok_or(cut_short.clone())?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(_) => {
            return Err(Message::new("cards-newer").with("file", Message::new("cards-the-link")));
        }
        Err(_) => return Err(damaged),
    }
    let (length, rest) = rest.split_once('.').ok_or(cut_short.clone())?;
    let length: usize = length.parse().map_err(|_| damaged.clone())?;
    let is_data = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let unbroken = rest.bytes().filter(|byte| !b"\r\n".contains(byte));
    let data = Vec::from_iter(unbroken.take_while(is_data).take(length));
    if data.len() < length {
        return Err(cut_short);
    }

    let packed = BASE64_URL_SAFE_NO_PAD
        .decode(data)
        .map_err(|_| damaged.clone())?;
    let about_it = |fault: Message| fault.with("file", Message::new("cards-the-link"));
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => about_it(Message::new("deck-too-large")),
                _ => damaged.clone(),
            }
        })?;

    let text = String::from_utf8_lossy(&bytes);
    let mut parts = text.split(SEPARATOR);
    let deck = SavedDeck::parse(parts.next().unwrap_or_default()).map_err(about_it)?;
    let jpegs: Result<Vec<_>, _> = parts
        .take(deck.pictures().count())
        .map(|part| BASE64_STANDARD.decode(part))
        .collect();
    match jpegs {
        Ok(jpegs) if deck.id != DeckId::default() => Ok(ReceivedDeck { deck, jpegs }),
        _ => Err(damaged),
    }
}

impl ReceivedDeck {
    /// Keeps whatever is new in it, and returns the deck to play as homework.
    pub(crate) fn keep(self, decks: &DeckStore) -> SavedDeck {
        for jpeg in &self.jpegs {
            decks.save_jpeg(jpeg);
        }
        let mut theirs = self.deck;
        theirs.origin = Origin::Received;
        theirs.sent = Some(theirs.revision.number());
        theirs.name = decks.name_for(&theirs.name, &theirs.id);
        let Ok(mut ours) = decks.load_any(&theirs.id) else {
            decks.save(&theirs);
            return theirs;
        };
        if ours.removed_on.is_some() {
            decks.bring_back(&mut ours);
        }

        // A link from before there were revisions is older than any revision.
        let is_early = theirs.revision.number() == 0;
        match ours.origin {
            Origin::Own if is_early => ours,
            Origin::Own => beside_own(theirs, ours, decks),
            Origin::Received if ours.revision.includes(&theirs.revision) => ours,
            Origin::Received if is_early && ours.revision.number() > 0 => ours,
            Origin::Received => in_place_of(theirs, &ours, decks),
            Origin::Changed
                if ours.revision.includes(&theirs.revision) || theirs.sent < ours.sent =>
            {
                theirs
            }
            Origin::Changed => {
                let kept = in_place_of(theirs, &ours, decks);
                ours.id = ours.id.twin(&ours.rows_text());
                (ours.origin, ours.sent) = (Origin::Own, None);
                ours.name = decks.name_for(&ours.name, &ours.id);
                decks.save(&ours);
                kept
            }
        }
    }
}

/// The pupil's own choices stay.
fn in_place_of(mut theirs: SavedDeck, ours: &SavedDeck, decks: &DeckStore) -> SavedDeck {
    theirs.own_options = ours.own_options;
    theirs.languages = [0, 1].map(|side| theirs.languages[side].or(ours.languages[side]));
    // Early links have no order, but one that has been here before is not the newer.
    if ours.revision.number() == 0 {
        theirs.revision.join(&ours.revision);
    }
    decks.save(&theirs);
    theirs
}

/// The link comes from the teacher's other computer, or from this one.
fn beside_own(mut theirs: SavedDeck, ours: SavedDeck, decks: &DeckStore) -> SavedDeck {
    theirs.origin = Origin::Own;
    let ids = decks
        .ids()
        .into_iter()
        .filter(|id| id.family() == ours.id.family());
    let family = Vec::from_iter(ids.filter_map(|id| decks.load_any(&id).ok()));
    let Some(mut new) = merging::to_keep(theirs, &family) else {
        return ours;
    };
    new.name = decks.name_for(&new.name, &new.id);
    decks.save(&new);
    new
}

/// From now on a change means that the link must be sent again.
pub(crate) fn note_sent(deck: &mut SavedDeck, decks: &DeckStore) {
    if deck.origin == Origin::Own {
        deck.sent = Some(deck.revision.number());
        decks.save(deck);
    }
}
