//! A whole deck as one word, for a link or a saved page. docs/files.md gives the format.

use std::collections::BTreeSet;
use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::games::memory::deck::drawer::Drawer;
use crate::games::memory::deck::kept::{KeptDeck, Origin};
use crate::games::memory::deck::list::MOST_BYTES;
use crate::toolkit::Message;

pub(super) const KEY: &str = "cards";
const VERSION: u32 = 1;
/// Between the deck's text and each of its pictures. No text holds it.
const SEPARATOR: char = '\0';
/// Firefox opens no longer address.
const LONGEST_LINK: usize = 1_000_000;

/// A deck that has come, and is not kept yet.
pub(crate) struct Parcel {
    pub deck: KeptDeck,
    jpegs: Vec<Vec<u8>>,
}

pub(crate) fn link(deck: &KeptDeck, web_address: &str, drawer: Drawer) -> Result<String, Message> {
    let link = format!("{web_address}#{}", address(deck, drawer)?);
    match link.len() <= LONGEST_LINK {
        true => Ok(link),
        false => Err(Message::new("cards-too-large-for-link")),
    }
}

/// `cards=VERSION.LENGTH.DATA`. The length shows when a mail program has cut it short.
pub(super) fn address(deck: &KeptDeck, drawer: Drawer) -> Result<String, Message> {
    let mut sent = deck.clone();
    sent.origin = Origin::Received;
    let mut text = sent.text();
    for file in BTreeSet::from_iter(deck.pictures().map(|picture| &picture.file)) {
        text.extend(
            drawer
                .jpeg(file)
                .map(|jpeg| format!("{SEPARATOR}{}", BASE64_STANDARD.encode(jpeg))),
        );
    }
    if text.len() > MOST_BYTES {
        return Err(Message::new("cards-too-large-to-send"));
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer
        .write_all(text.as_bytes())
        .and_then(|()| packer.finish());
    let mut data = BASE64_URL_SAFE_NO_PAD.encode(packed.expect("writing to memory cannot fail"));
    let length = data.len();
    // A mail program leaves a last sign out of a link.
    if data.ends_with(['-', '_']) {
        data.push('0');
    }
    Ok(format!("{KEY}={VERSION}.{length}.{data}"))
}

/// All that follows the key, in a text that holds a link or in a saved page.
pub(super) fn value_in(text: &str) -> Option<&str> {
    let after = |sign: &str| Some(text.split_once(&format!("{sign}{KEY}="))?.1);
    after("\"text/plain\">")
        .or_else(|| after("#"))
        .filter(|value| value.starts_with(|first: char| first.is_ascii_digit()))
}

/// Whatever follows the data is ignored, and so are line breaks within it.
pub(crate) fn unpack(value: &str) -> Result<Parcel, Message> {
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
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1);
    unpacker
        .read_to_end(&mut bytes)
        .map_err(|_| damaged.clone())?;
    let about_it = |fault: Message| fault.with("file", Message::new("cards-the-link"));
    if bytes.len() > MOST_BYTES {
        return Err(about_it(Message::new("deck-too-large")));
    }

    let text = String::from_utf8_lossy(&bytes);
    let mut parts = text.split(SEPARATOR);
    let deck = KeptDeck::parse(parts.next().unwrap_or_default()).map_err(about_it)?;
    let jpegs: Result<Vec<_>, _> = parts
        .take(deck.pictures().count())
        .map(|part| BASE64_STANDARD.decode(part))
        .collect();
    match jpegs {
        Ok(jpegs) if !deck.id.is_empty() => Ok(Parcel { deck, jpegs }),
        _ => Err(damaged),
    }
}

impl Parcel {
    /// A newer link to the same deck takes its place, but nobody's own work is written over.
    pub(crate) fn keep(self, drawer: Drawer) -> KeptDeck {
        let mut deck = self.deck;
        match drawer.load(&deck.id) {
            Ok(own) if matches!(own.origin, Origin::Own | Origin::Sent) => {
                deck = own;
                deck.origin = Origin::Sent;
                drawer.save(&deck);
                return deck;
            }
            Ok(mut changed) if changed.origin == Origin::Changed => {
                let KeptDeck { id, name, .. } = drawer.new_deck(&changed.name);
                (changed.id, changed.name, changed.origin) = (id, name, Origin::Own);
                drawer.save(&changed);
            }
            _ => {}
        }
        for jpeg in &self.jpegs {
            drawer.keep_jpeg(jpeg);
        }
        deck.origin = Origin::Received;
        deck.name = drawer.name_for(&deck.name, &deck.id);
        drawer.save(&deck);
        deck
    }
}
