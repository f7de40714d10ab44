//! A web page's command line: the words after the `#` of its address.

use std::collections::BTreeMap;

use crate::decks::DeckStore;
use crate::decks::share::link;
use crate::games::GAMES;
use crate::host::{
    FileKind, First, GameEntry, Kind, Launch, Library, Options, Speed, allowed_values,
};
use crate::platform::fresh_seed;
use crate::storage::DataFolder;
use crate::storage::players::{LONGEST_NAME, is_valid_name};
use crate::toolkit::{Message, Problem, UserFiles, printable_text};

const SHARED_KEYS: [&str; 4] = ["name", "seed", "speed", "mute"];
const MENU: &str = "menu";

/// Each key and its value. They are taken out as they are understood.
struct Words(BTreeMap<String, String>);

struct Opening {
    /// `None` for the menu.
    game: Option<Options>,
    seed: Option<u64>,
    speed: Speed,
    is_muted: bool,
}

/// It cannot fail: what is wrong with an address is shown over the menu.
/// `tabs_player` is who was playing before a reload. It is empty for the unnamed player.
pub(crate) fn launch(
    address: &str,
    tabs_player: Option<&str>,
    files: &'static dyn UserFiles,
    data: &mut DataFolder,
) -> Launch {
    let library = &Library {
        games: GAMES,
        files,
        decks: DeckStore::new(data.now, fresh_seed()),
    };
    let (mut name, mut warnings) = (None, Vec::new());
    let is_known = |name: &&str| data.players().iter().any(|player| player.is_called(name));
    let link = link_in(address, tabs_player.filter(is_known));
    library.read_decks_if(link.is_some(), data);
    let words = if link.is_some() { "" } else { address };
    let opening = read(words, library, data, &mut name, &mut warnings);

    let player = first_player(name.as_deref(), tabs_player, data);
    let player_files = data.choose_player(player.as_deref());
    if player.is_some() {
        data.save_last_player();
    }
    data.begin_window();
    let mut launch = Launch {
        library: library.clone(),
        first: First::Menu,
        player_files,
        warnings,
        seed: None,
        speed: Speed::NORMAL,
        is_muted: false,
        name_in_address: name,
        has_unsaved: data.has_unsaved(),
        address: address.to_owned(),
    };
    match opening {
        Ok(opening) => {
            launch.first = link
                .or(opening.game.map(First::Address))
                .unwrap_or(First::Menu);
            launch.seed = opening.seed;
            launch.speed = opening.speed;
            launch.is_muted = opening.is_muted;
        }
        Err(problem) => launch.first = First::Refusal(problem),
    }
    launch
}

/// An address chooses the player only where nobody has played yet. Otherwise the window asks.
fn first_player(
    in_address: Option<&str>,
    tabs_player: Option<&str>,
    data: &DataFolder,
) -> Option<String> {
    let is_known = |name: &str| data.players().iter().any(|player| player.is_called(name));
    match tabs_player {
        _ if data.root.names().is_empty() => in_address.map(str::to_owned),
        Some("") => None,
        Some(name) if is_known(name) => Some(name.to_owned()),
        _ => data.last_player(),
    }
}

/// An address that begins with the key of a deck's link is all for that deck.
/// Only a reload, in which the tab still knows its player, does not ask who is playing.
fn link_in(address: &str, tabs_player: Option<&str>) -> Option<First> {
    let (key, value) = address.split_once('=').unwrap_or((address, ""));
    let is_a_reload = value.ends_with(link::BEGUN) && tabs_player.is_some();
    let first = if is_a_reload {
        First::BegunLink
    } else {
        First::Link
    };
    (key == link::KEY).then(|| first(value.to_owned()))
}

/// The name is kept even if the rest is refused.
fn read(
    address: &str,
    library: &Library,
    data: &DataFolder,
    name: &mut Option<String>,
    warnings: &mut Vec<Problem>,
) -> Result<Opening, Problem> {
    let mut games = Vec::from_iter(library.games.iter().map(|game| game.name));
    games.push(MENU);
    let (mut words, game) = Words::of(address, &games)?;
    let any_name = Message::new("allowed-name").with("most", LONGEST_NAME);
    *name = words.take("name", any_name, |name| {
        is_valid_name(name).then(|| name.to_owned())
    })?;
    let any_seed = range("wanted-whole", "0", &u64::MAX.to_string());
    let seed = words.take("seed", any_seed, |seed| seed.parse().ok())?;
    let any_speed = range("wanted-number", "0.25", "4");
    let speed = words.take("speed", any_speed, |speed| speed.parse().ok())?;
    let speed = speed.unwrap_or(Speed::NORMAL);
    let mute = words.take_choice("mute", &["off", "on"])?;

    if game.is_none() {
        // If there is such a key, it names no game, and is refused.
        words.take_choice("game", &games)?;
    }
    // As on the command line, options with no game are the first game's.
    let game = game.or((!words.0.is_empty()).then_some(games[0]));
    let game = library.games.iter().find(|entry| Some(entry.name) == game);
    words.refuse_unknown(game)?;
    library.read_decks_if(
        game.is_some_and(|game| game.takes(FileKind::Deck)) && !words.0.is_empty(),
        data,
    );
    let defaults = game.map(|game| Options::defaults(game, speed, library));
    let options = defaults.map(|defaults| words.into_options(defaults, warnings));
    Ok(Opening {
        game: options.transpose()?,
        seed,
        speed,
        is_muted: mute == Some("on"),
    })
}

impl Words {
    /// The name of the game is given apart, since a game may have an option called `game` too.
    fn of(address: &str, games: &[&'static str]) -> Result<(Self, Option<&'static str>), Problem> {
        let (mut words, mut game) = (BTreeMap::new(), None);
        for (key, value) in form_urlencoded::parse(address.as_bytes()) {
            let key = key.trim().to_lowercase();
            // The log puts quotes around a value with a space in it.
            let value = value.trim();
            let unquoted = value
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'));
            let value = unquoted.unwrap_or(value).to_owned();
            let is_twice = match spelling_of(&value, games).filter(|_| key == "game") {
                Some(name) => game.replace(name).is_some(),
                None => words.insert(key.clone(), value).is_some(),
            };
            if is_twice {
                let twice = Message::new("address-twice").with("key", printable_text(&key));
                return Err(Problem::error(twice));
            }
        }
        Ok((Self(words), game))
    }

    fn take<T>(
        &mut self,
        key: &str,
        allowed: Message,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        match self.0.remove(key) {
            None => Ok(None),
            Some(value) => parse(&value)
                .map(Some)
                .ok_or_else(|| bad_value(key, &value, allowed)),
        }
    }

    fn take_choice(
        &mut self,
        key: &str,
        choices: &[&'static str],
    ) -> Result<Option<&'static str>, Problem> {
        let allowed = Message::new("allowed-choice").with("names", choices.join(", "));
        self.take(key, allowed, |value| spelling_of(value, choices))
    }

    fn refuse_unknown(&self, game: Option<&GameEntry>) -> Result<(), Problem> {
        let mut known = SHARED_KEYS.to_vec();
        known.extend(
            game.iter()
                .flat_map(|game| game.options)
                .map(|spec| spec.key),
        );
        match self.0.keys().find(|key| !known.contains(&key.as_str())) {
            None => Ok(()),
            Some(key) => Err(Problem::error(
                Message::new("address-unknown-key")
                    .with("key", printable_text(key))
                    .with("names", known.join(", ")),
            )),
        }
    }

    fn into_options(
        self,
        mut options: Options,
        warnings: &mut Vec<Problem>,
    ) -> Result<Options, Problem> {
        for spec in options.game.options {
            let Some(given) = self.0.get(spec.key) else {
                continue;
            };
            let value = spelling_of(given, &spec.named_values()).unwrap_or(given);
            match options.set(spec.key, value.as_ref(), warnings) {
                Ok(()) => {}
                Err(problem) if matches!(spec.kind, Kind::File(_)) => return Err(problem),
                Err(_) => return Err(bad_value(spec.key, given, allowed_values(spec))),
            }
        }
        options.own().map_err(Problem::error)?;
        Ok(options)
    }
}

/// A phone's keyboard puts in capitals by itself.
fn spelling_of(value: &str, choices: &[&'static str]) -> Option<&'static str> {
    let mut choices = choices.iter().copied();
    choices.find(|choice| choice.eq_ignore_ascii_case(value))
}

fn range(id: &'static str, least: &str, most: &str) -> Message {
    Message::new(id).with("least", least).with("most", most)
}

fn bad_value(key: &str, value: &str, allowed: Message) -> Problem {
    Problem::error(
        Message::new("address-bad-value")
            .with("key", key)
            .with("value", printable_text(value))
            .with("allowed", allowed),
    )
}
