//! `simon decks`, and `simon history memory --words`.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::Failure;
use super::printing::{complain, print};
use crate::games::memory::cards::importing::{self, Found};
use crate::games::memory::cards::results::{self, Results};
use crate::games::memory::cards::{link, words};
use crate::games::memory::deck::drawer::{Drawer, PICTURE_SIDE};
use crate::games::memory::deck::kept::{KeptDeck, LONGEST_NAME, tidy_name};
use crate::games::memory::deck::list::{self, Choice};
use crate::host::{Library, SettingValues, WEB_ADDRESS, chosen_web_address, printable_text};
use crate::locales::english;
use crate::storage::Cabinet;
use crate::toolkit::Message;
use crate::toolkit::photo::{Order, Photo};

pub(crate) enum DecksTask {
    List,
    Add { file: PathBuf, name: Option<String> },
    Remove(String),
    Link(String),
    Results { name: String, file: Option<PathBuf> },
    Words,
}

pub(super) fn command() -> Command {
    let name = || Arg::new("NAME").required(true).help("The deck");
    let file = |help| {
        Arg::new("FILE")
            .value_parser(value_parser!(PathBuf))
            .help(help)
    };
    let new_name = Arg::new("as")
        .long("as")
        .value_name("NAME")
        .value_parser(parse_name)
        .help("Its name [default: the file's]");
    let add = Command::new("add")
        .about("Keep a deck")
        .arg(file("A word list, a folder of pictures, or a saved page").required(true));
    let results = Command::new("results")
        .about("Print CSV with a row for each pupil")
        .arg(name());
    Command::new("decks")
        .about("List the decks that this computer keeps, or change them")
        .subcommand(add.arg(new_name))
        .subcommand(
            Command::new("remove")
                .about("Remove a deck, with its results")
                .arg(name()),
        )
        .subcommand(
            Command::new("link")
                .about("Print a link that holds the whole deck")
                .arg(name()),
        )
        .subcommand(results.arg(file(
            "Any text with handed-in lines. They count, but are not kept",
        )))
}

pub(super) fn task(matches: &ArgMatches) -> DecksTask {
    let Some((command, own)) = matches.subcommand() else {
        return DecksTask::List;
    };
    let name = || {
        own.get_one::<String>("NAME")
            .cloned()
            .expect("clap requires it")
    };
    let file = || own.get_one::<PathBuf>("FILE").cloned();
    match command {
        "add" => DecksTask::Add {
            file: file().expect("clap requires it"),
            name: own.get_one("as").cloned(),
        },
        "remove" => DecksTask::Remove(name()),
        "link" => DecksTask::Link(name()),
        _ => DecksTask::Results {
            name: name(),
            file: file(),
        },
    }
}

pub(super) fn carry_out(
    task: DecksTask,
    library: &Library,
    mut cabinet: Cabinet,
) -> Result<(), Failure> {
    let drawer = Drawer(&library.archive);
    match task {
        DecksTask::List => list(drawer),
        DecksTask::Words => print(&words::table(drawer.0).csv()),
        DecksTask::Add { file, name } => {
            let deck = add(&file, name.as_deref(), library).map_err(Failure::of)?;
            save(library, &mut cabinet)?;
            print(&listing_line(&deck))
        }
        DecksTask::Remove(name) => {
            results::remove_with_deck(&id_of(&name, drawer)?, drawer.0);
            save(library, &mut cabinet)
        }
        DecksTask::Link(name) => {
            let deck = drawer.load(&id_of(&name, drawer)?).map_err(Failure::of)?;
            let stored = cabinet.settings().map_err(|error| error.to_string());
            let (settings, _) = SettingValues::defaults(library.games).taking(&stored);
            let address = chosen_web_address(settings.get(&WEB_ADDRESS), library)
                .ok_or(Message::new("cards-no-address"));
            let link = address.and_then(|address| link::link(&deck, &address, drawer));
            print(&format!("{}\n", link.map_err(Failure::of)?))
        }
        DecksTask::Results { name, file } => {
            let deck = drawer.load(&id_of(&name, drawer)?).map_err(Failure::of)?;
            print_results(&deck, file.as_deref(), library)
        }
    }
}

fn parse_name(text: &str) -> Result<String, String> {
    match (1..=LONGEST_NAME).contains(&list::tidy(text).chars().count()) {
        true => Ok(tidy_name(text)),
        false => Err(format!("a deck's name has 1 to {LONGEST_NAME} characters")),
    }
}

fn id_of(name: &str, drawer: Drawer) -> Result<String, Failure> {
    let fault = Message::new("cards-no-such-deck").with("name", printable_text(name));
    drawer.find(name).ok_or(Failure::of(fault))
}

fn list(drawer: Drawer) -> Result<(), Failure> {
    let mut names = drawer.names();
    names.sort_by_key(|(_, name)| name.to_lowercase());
    if names.is_empty() {
        complain("No decks yet.");
    }
    let mut text = String::new();
    for (id, name) in names {
        match drawer.load_as(&id, &name) {
            Ok(deck) => text += &listing_line(&deck),
            Err(fault) => warn(fault),
        }
    }
    print(&text)
}

fn listing_line(deck: &KeptDeck) -> String {
    let (_, pairs) = deck.pairs();
    format!(
        "{}\t{}\n",
        deck.name,
        english(Message::new("cards-pairs").with("count", pairs.len()))
    )
}

fn add(file: &Path, name: Option<&str>, library: &Library) -> Result<KeptDeck, Message> {
    let drawer = Drawer(&library.archive);
    let found = importing::look_into(&[file.to_owned()], library.files)?;
    if let Some(name) = name.filter(|name| drawer.is_taken(name, "")) {
        return Err(Message::new("cards-name-taken").with("name", name));
    }
    let mut deck = drawer.new_deck(name.unwrap_or(&importing::caption_of(file)));
    match found {
        Found::Link(value) => {
            deck = link::unpack(&value)?.keep(drawer);
            deck.name = name.map_or(deck.name, str::to_owned);
        }
        Found::List(sheet) => {
            let reading = list::reading(&sheet, Choice::default())?;
            importing::add_pairs(&mut deck, &reading);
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
    drawer.save(&deck);
    Ok(deck)
}

fn add_photo(deck: &mut KeptDeck, path: PathBuf, library: &Library) {
    let (path, photo) = Order {
        path,
        side: PICTURE_SIDE,
        bytes: None,
    }
    .fill(library.files);
    let picture = match photo {
        Photo::Ready(bitmap) => {
            Drawer(&library.archive).keep_photo(&bitmap, &importing::caption_of(&path))
        }
        Photo::Coming | Photo::Unreadable => None,
    };
    let name = printable_text(&path.to_string_lossy());
    match picture {
        Some(picture) => deck.add(picture.row()),
        None => warn(
            Message::new("deck-picture-skipped")
                .with("name", name)
                .with("fault", "broken"),
        ),
    }
}

/// The archive's changes are never saved, so the lines count only here.
fn print_results(deck: &KeptDeck, file: Option<&Path>, library: &Library) -> Result<(), Failure> {
    if let Some(file) = file {
        let text = results::read_file(file, library.files).map_err(Failure::of)?;
        let (_, refusals) = results::keep_lines(&text, deck, &library.archive);
        refusals.into_iter().for_each(warn);
    }
    let results = Results::of(deck, &library.archive);
    let hardest = results
        .hardest
        .iter()
        .map(|(pair, count)| format!("{} ({count})", pair.front.text()));
    if !results.hardest.is_empty() {
        complain(&format!(
            "Missed most: {}",
            Vec::from_iter(hardest).join(", ")
        ));
    }
    print(&results.table().csv())
}

fn save(library: &Library, cabinet: &mut Cabinet) -> Result<(), Failure> {
    let saved = cabinet
        .change_shared(&library.archive.take_changes())
        .and_then(|()| cabinet.sweep_shared());
    saved.map_err(|error| Failure::Machine(format!("cannot save {error}")))
}

fn warn(warning: Message) {
    complain(&format!("warning: {}", english(warning)));
}
