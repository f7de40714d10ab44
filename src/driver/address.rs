//! A web page's command line: the words after the `#` of its address.

use std::collections::BTreeMap;

use crate::games::GAMES;
use crate::host::{
    self, FIRST_TICKET, First, GameEntry, Kind, Launch, Library, Options, Playthrough, Problem,
    Random, Speed, allowed_values, printable_text,
};
use crate::storage::Cabinet;
use crate::storage::players::{LONGEST_NAME, is_valid_name};
use crate::toolkit::{Message, UserFiles};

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
pub(crate) fn launch(
    address: &str,
    files: &'static dyn UserFiles,
    cabinet: &mut Cabinet,
) -> Launch {
    let library = &Library {
        games: GAMES,
        files,
        archive: cabinet.archive(),
    };
    let (mut name, mut warnings) = (None, Vec::new());
    let link = link_in(address, library);
    let opening = read(
        if link.is_some() { "" } else { address },
        library,
        &mut name,
        &mut warnings,
    );
    let name = name.or_else(|| cabinet.last_player());
    let mut launch = Launch {
        library: library.clone(),
        first: First::Menu,
        player_files: cabinet.choose_player(name.as_deref()),
        warnings,
        seed: None,
        speed: Speed::NORMAL,
        is_muted: false,
    };
    if name.is_some() {
        cabinet.note_last_player();
    }
    match opening {
        Ok(opening) => {
            launch.first = link
                .or(opening.game.map(First::Game))
                .unwrap_or(First::Menu);
            launch.seed = opening.seed;
            launch.speed = opening.speed;
            launch.is_muted = opening.is_muted;
        }
        Err(problem) => launch.first = First::Refusal(problem),
    }
    // So a reload, or the same link once more, loses nothing.
    if let First::Game(options) = &launch.first
        && let Some(unfinished) = take_unfinished(options, launch.seed, library, cabinet)
    {
        launch.seed = launch.seed.map(Random::seed_after);
        launch.first = First::Continued(Box::new(unfinished));
    }
    launch
}

/// An address that begins with a workshop's key is all for that workshop.
fn link_in(address: &str, library: &Library) -> Option<First> {
    let (key, value) = address.split_once('=').unwrap_or((address, ""));
    library.games.iter().find_map(|game| {
        let workshop = game.workshop.filter(|workshop| workshop.key == key)?;
        Some(First::Workshop(game, (workshop.follow_link)(value)))
    })
}

/// The name is kept even if the rest is refused.
fn read(
    address: &str,
    library: &Library,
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
    let defaults = game.map(|game| Options::defaults(game, speed, library));
    let options = defaults.map(|defaults| words.into_options(defaults, warnings));
    Ok(Opening {
        game: options.transpose()?,
        seed,
        speed,
        is_muted: mute == Some("on"),
    })
}

/// The player's unfinished game of this kind, if it is the one that the address describes.
fn take_unfinished(
    options: &Options,
    seed: Option<u64>,
    library: &Library,
    cabinet: &mut Cabinet,
) -> Option<Playthrough> {
    let text = cabinet.take_unfinished(Some(options.game.name), FIRST_TICKET);
    let is_it = |game: &Playthrough| {
        let chosen_seed = game.recording.has_known_seed.then_some(game.recording.seed);
        game.options().is_like(options) && chosen_seed == seed
    };
    let game = host::restore(&text.ok()??, library).ok().filter(is_it);
    if game.is_none() {
        cabinet.put_back(FIRST_TICKET);
    }
    game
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
