//! `simon decks`, and `simon history memory --words`.

use std::path::{Path, PathBuf};

use super::failure;
use super::failure::Failure;
use super::output::print;
use super::request::DecksTask;
use crate::decks::import::list::Choice;
use crate::decks::import::{Found, list};
use crate::decks::share::class::Roster;
use crate::decks::share::{inbox, link, results};
use crate::decks::study::words;
use crate::decks::{DeckId, DeckStore, PICTURE_SIDE, SavedDeck, import, remove_unused_pictures};
use crate::host::{Library, SettingValues, WEB_ADDRESS, chosen_web_address};
use crate::locales::english;
use crate::platform::desktop::terminal::complain;
use crate::storage;
use crate::storage::{Change, DataFolder, StoreRequest};
use crate::toolkit::photo::Order;
use crate::toolkit::{Message, Photo, PhotoSource, printable_text};

pub(super) fn carry_out(
    task: DecksTask,
    library: &Library,
    mut data: DataFolder,
) -> Result<(), Failure> {
    library.read_decks_if(true, &data);
    let decks = &library.decks;
    match task {
        DecksTask::List => list(decks),
        DecksTask::Words => print(&words::table(decks).csv()),
        DecksTask::Add { file, name } => {
            let deck = add(&file, name.as_deref(), library).map_err(Failure::of)?;
            save(library, &mut data)?;
            print(&listing_line(&deck.name, &deck))
        }
        DecksTask::Remove(name) => {
            let id = id_of(&name, decks)?;
            match decks.load(&id) {
                Ok(mut deck) => decks.remove(&mut deck),
                // A damaged one could not be brought back.
                Err(_) => decks.delete(&id),
            }
            save(library, &mut data)
        }
        DecksTask::Link(name) => {
            let mut deck = decks.load(&id_of(&name, decks)?).map_err(Failure::of)?;
            let stored = storage::settings::stored(&data.player);
            let (settings, _) = SettingValues::defaults(library.games).taking(&stored);
            let address = chosen_web_address(settings.get(&WEB_ADDRESS), decks)
                .ok_or(Message::new("cards-no-address"));
            let link = address.and_then(|address| link::link(&deck, &address, decks));
            print(&format!("{}\n", link.map_err(Failure::of)?))?;
            link::note_sent(&mut deck, decks);
            save(library, &mut data)
        }
        DecksTask::Results { name, file } => {
            let deck = decks.load(&id_of(&name, decks)?).map_err(Failure::of)?;
            print_results(&deck, &roster_with(file.as_deref(), library)?)
        }
        DecksTask::AllResults(file) => {
            let roster = roster_with(file.as_deref(), library)?;
            let every_deck = Vec::from_iter(&roster.decks);
            print(&results::class_table(&every_deck, &roster.pupils_of(None), english).csv())
        }
    }
}

fn id_of(name: &str, decks: &DeckStore) -> Result<DeckId, Failure> {
    let fault = Message::new("cards-no-such-deck").with("name", printable_text(name));
    decks.find(name).ok_or(Failure::of(fault))
}

fn list(decks: &DeckStore) -> Result<(), Failure> {
    let mut names = decks.names();
    names.sort_by_key(|(_, name)| name.to_lowercase());
    if names.is_empty() {
        complain("No decks yet.");
    }
    let mut text = String::new();
    for (id, name) in names {
        match decks.load_any(&id) {
            Ok(deck) => text += &listing_line(&name, &deck),
            Err(fault) => warn(fault),
        }
    }
    print(&text)
}

fn listing_line(name: &str, deck: &SavedDeck) -> String {
    let (_, pairs) = deck.pairs();
    format!(
        "{}\t{}\n",
        name,
        english(Message::new("cards-pairs").with("count", pairs.len()))
    )
}

fn add(file: &Path, name: Option<&str>, library: &Library) -> Result<SavedDeck, Message> {
    let decks = &library.decks;
    let found = import::look_into(&[file.to_owned()], library.files)?;
    if let Some(name) = name.filter(|name| decks.is_taken(name, &DeckId::default())) {
        return Err(Message::new("cards-name-taken").with("name", name));
    }
    let mut deck = decks.new_deck(name.unwrap_or(&import::caption_of(file)));
    match found {
        Found::Link(value) => {
            let id = link::unpack(&value)?.keep(decks).id;
            deck = decks.load(&id)?;
            deck.name = name.map_or(deck.name, str::to_owned);
            decks.save(&deck);
            return Ok(deck);
        }
        Found::Lines(_) => return Err(Message::new("cards-lines-are-no-deck")),
        Found::List(sheet) => {
            let reading = list::reading(&sheet, Choice::default())?;
            import::add_pairs(&mut deck, &reading);
            reading
                .doubts
                .into_iter()
                .chain(reading.skipped)
                .for_each(warn);
        }
        Found::Photos(photos, skipped) => {
            skipped.into_iter().for_each(warn);
            photos
                .into_iter()
                .for_each(|path| add_photo(&mut deck, path, library));
        }
    }
    if deck.rows.is_empty() {
        let fault = Message::new("deck-too-small").with("cause", Message::new("deck-wants-rows"));
        return Err(fault.with("file", printable_text(&file.to_string_lossy())));
    }
    decks.save_edited(&mut deck)?;
    Ok(deck)
}

fn add_photo(deck: &mut SavedDeck, path: PathBuf, library: &Library) {
    let order = Order {
        source: PhotoSource::File(path.clone()),
        side: PICTURE_SIDE,
        bytes: None,
    };
    let picture = match order.fill(library.files) {
        (_, Photo::Ready(bitmap)) => library
            .decks
            .save_photo(&bitmap, &import::caption_of(&path)),
        _ => None,
    };
    match picture {
        Some(picture) => deck.add(picture.row()),
        None => warn(import::photos::broken(&path)),
    }
}

/// The changes to the decks are never saved, so the lines in `file` count only here.
fn roster_with(file: Option<&Path>, library: &Library) -> Result<Roster, Failure> {
    if let Some(file) = file {
        let text = inbox::read_file(file, library.files).map_err(Failure::of)?;
        inbox::file_lines(&text, "", &library.decks)
            .notes
            .into_iter()
            .for_each(warn);
    }
    Ok(Roster::read(&library.decks))
}

fn print_results(deck: &SavedDeck, roster: &Roster) -> Result<(), Failure> {
    let pupils = roster.pupils_of(None);
    let missed = results::most_missed(std::slice::from_ref(deck), &pupils);
    let words = missed
        .iter()
        .map(|pair| format!("{} ({})", pair.row.texts()[0], pair.missed_by));
    if !missed.is_empty() {
        complain(&format!(
            "Missed most: {}",
            Vec::from_iter(words).join(", ")
        ));
    }
    print(&results::deck_table(deck, &pupils).csv())
}

fn save(library: &Library, data: &mut DataFolder) -> Result<(), Failure> {
    library.decks.delete_long_removed();
    for change in [
        Change::Shared(library.decks.take_changes()),
        Change::Tidy(remove_unused_pictures),
    ] {
        storage::answer(data, StoreRequest::Change(0, change));
    }
    failure::save(data)
}

fn warn(warning: Message) {
    complain(&format!("warning: {}", english(warning)));
}
