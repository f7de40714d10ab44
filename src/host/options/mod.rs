//! A game, with a valid value for each of its options, as text. The game makes its struct of them.
pub(crate) mod file_source;
pub(crate) mod spec;

use crate::host::game::entry::Drawing;
use std::cell::OnceCell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use self::file_source::FileSource;
use self::spec::{Contents, FileKind};
use super::game::entry::OwnOptions;
use super::{
    AUTOMATIC, FileOption, Flag, GameEntry, Kind, Library, OptionSpec, Services, Speed, TimeLimits,
};
use crate::decks::import::source::Source;
use crate::decks::{DeckId, SavedDeck};
use crate::storage::stable_hash;
use crate::toolkit::{FileType, Message, Problem, closest, printable_text};

#[derive(Clone)]
pub(crate) struct Options {
    pub game: &'static GameEntry,
    /// Every game has this one.
    pub speed: Speed,
    pub(super) library: Library,
    /// In the order of the game's declarations.
    values: Vec<String>,
    /// What the game's file option names, once that has been read.
    contents: Option<Contents>,
    pub(super) source: FileSource,
    /// Made when it is first needed, and forgotten when a value changes.
    own: Rc<OnceCell<OwnOptions>>,
}

/// Reading.
impl Options {
    pub(crate) fn defaults(game: &'static GameEntry, speed: Speed, library: &Library) -> Self {
        let values = game.options.iter().map(|spec| spec.default.to_owned());
        Self {
            game,
            speed,
            library: library.clone(),
            values: values.collect(),
            contents: file_option(game)
                .and_then(|(spec, file)| file.built_in_contents(spec.default)),
            source: FileSource::BuiltIn,
            own: Rc::default(),
        }
    }

    /// The game's own struct, or why the values make no sense together.
    pub(crate) fn own(&self) -> OwnOptions {
        self.own
            .get_or_init(|| (self.game.own_options)(self))
            .clone()
    }

    pub(crate) fn text(&self, spec: &OptionSpec) -> &str {
        self.get(spec.key)
    }

    /// `None` if it is a word, such as `auto`.
    pub(crate) fn number(&self, spec: &OptionSpec) -> Option<usize> {
        self.text(spec).parse().ok()
    }

    /// For an option that is always a number.
    pub(crate) fn count(&self, spec: &OptionSpec) -> usize {
        self.number(spec).unwrap_or(0)
    }

    pub(crate) fn is_on(&self, spec: &OptionSpec) -> bool {
        self.text(spec) == "on"
    }

    /// What the game's file holds. It fails if the file has only been named.
    pub(crate) fn contents<T: 'static>(&self) -> Result<&T, Message> {
        let contents = self
            .contents
            .as_ref()
            .and_then(|contents| contents.downcast_ref());
        contents.ok_or(Message::new("file-not-ordinary"))
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        let values = self.values.iter().map(String::as_str);
        self.game.options.iter().zip(values)
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        let found = self.pairs().find(|(spec, _)| spec.key == key);
        found.map_or("", |(_, value)| value)
    }

    /// What the option comes to in this game, which may not be what was asked for.
    pub(crate) fn settled(&self, spec: &OptionSpec) -> String {
        let settled = self.own().ok().and_then(|own| own.settled(spec.key));
        settled.unwrap_or_else(|| self.text(spec).to_owned())
    }

    /// Whether starting it takes a saved deck, or the player's record of words.
    pub(crate) fn needs_decks(&self) -> bool {
        self.source.is_saved_deck() || (self.game.follows_the_record)(self)
    }

    /// Whether its file has only been named.
    pub(crate) fn is_unread(&self) -> bool {
        self.contents.is_none() && self.source != FileSource::BuiltIn
    }

    /// Whether the two are the same game, played in the same way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        // Homework has no other options than its deck's revision.
        if self.is_homework() {
            return self.settled(&spec::HOMEWORK) == other.settled(&spec::HOMEWORK);
        }
        let traits = |options: &Self| {
            let summary = options.own_summary(TimeLimits::On);
            (options.score_name(), summary, options.speed)
        };
        traits(self) == traits(other)
    }

    /// What a value that is carried over for `key` holds good for.
    pub(crate) fn scope_of(&self, key: &str) -> String {
        let Some(spec) = self.game.options.iter().find(|spec| spec.key == key) else {
            return String::new();
        };
        let scope = match (&spec.kind, file_option(self.game)) {
            (Kind::Carried { .. }, Some((file, _))) => self.settled(file),
            _ => self.with(key, spec.default).own_summary(TimeLimits::On),
        };
        format!("{:016x}", stable_hash(scope.bytes()))
    }

    pub(crate) fn is_homework(&self) -> bool {
        self.is_on(&spec::HOMEWORK)
    }

    /// As it is being played, if this is homework with a deck that has been saved or sent.
    pub(crate) fn homework_deck(&self) -> Option<&SavedDeck> {
        match self.contents() {
            Ok(Source::Saved(deck)) if self.is_homework() => Some(deck),
            _ => None,
        }
    }

    /// A player keeps one unfinished game in each slot: one of each kind, and each deck's homework.
    pub(crate) fn slot(&self) -> String {
        match &self.source {
            FileSource::SavedDeck(id) if self.is_homework() => homework_slot(id),
            _ => self.game.name.to_owned(),
        }
    }

    /// Of its kind, or else of its game.
    pub(crate) fn picture(&self) -> Drawing {
        let variant = self
            .game
            .variants
            .iter()
            .find(|variant| self.get(variant.key) == variant.value);
        variant.map_or(self.game.picture, |variant| variant.picture)
    }

    pub(crate) fn is_default(&self) -> bool {
        self.pairs().all(|(spec, value)| value == spec.default)
    }
}

/// Changing.
impl Options {
    /// Checks a value, reads its file if it names one, and takes it.
    pub(crate) fn set(
        &mut self,
        key: &str,
        value: &OsStr,
        warnings: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let Some(index) = self.game.options.iter().position(|spec| spec.key == key) else {
            return Err(Problem::error(
                Message::new("option-unknown").with("key", key),
            ));
        };
        let spec = &self.game.options[index];
        let text = printable_text(&value.to_string_lossy());
        if let Some(id) = self.saved_deck_called(spec, &text) {
            self.name_file(FileSource::SavedDeck(id));
            *self = self.read_afresh(warnings)?;
            return Ok(());
        }
        let refusal = || refusal("option-not-valid", spec, &text);
        self.values[index] = match &spec.kind {
            _ if text == AUTOMATIC && spec.default == AUTOMATIC => text,
            Kind::Text { accepts, .. } | Kind::Carried { accepts } if accepts(&text) => text,
            Kind::Number { least, most } => match text.parse::<u32>() {
                Ok(number) if (*least..=*most).contains(&number) => number.to_string(),
                _ => return Err(refusal()),
            },
            Kind::Choice(_) | Kind::Switch if spec.named_values().contains(&text.as_str()) => text,
            Kind::File(file) => {
                self.name_file(FileSource::Paths(vec![value.into()]));
                self.contents = file.built_in_contents(&text);
                match self.contents {
                    Some(_) => self.source = FileSource::BuiltIn,
                    None => {
                        self.contents = Some(self.load(spec, file, value.as_ref(), warnings)?)
                    }
                }
                text
            }
            _ => return Err(refusal()),
        };
        self.own = Rc::default();
        Ok(())
    }

    /// Makes this the game's file, and reads nothing.
    pub(crate) fn name_file(&mut self, mut source: FileSource) {
        let Some((spec, file)) = file_option(self.game) else {
            return;
        };
        let mut name = String::new();
        if let FileSource::Paths(paths) = &mut source {
            // Several photos go by their folder.
            let named = if paths.len() > 1 {
                paths[0].parent()
            } else {
                None
            };
            name = printable_text(&named.unwrap_or(&paths[0]).to_string_lossy());
            paths
                .iter_mut()
                .for_each(|path| *path = self.library.files.absolute(path));
        }
        for (other, value) in self.game.options.iter().zip(&mut self.values) {
            if other.key == spec.key {
                *value = name.clone();
            } else if file.resets.contains(&other.key) {
                *value = other.default.to_owned();
            }
        }
        self.set_contents(None);
        self.source = source;
    }

    /// The same, with its file as that is now.
    pub(crate) fn read_afresh(&self, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let (mut fresh, files) = (self.clone(), self.library.files);
        match (file_option(self.game), &self.source) {
            (None, _) | (_, FileSource::BuiltIn) => return Ok(fresh),
            (Some((spec, _)), FileSource::SavedDeck(id)) => {
                let deck = self.library.decks.load(id).map_err(Problem::error)?;
                fresh.put_file(spec, &deck.name.clone(), Rc::new(Source::Saved(deck)));
            }
            (_, FileSource::Paths(paths))
                if paths
                    .iter()
                    .any(|path| files.file_type(path) == FileType::Special) =>
            {
                return Err(Problem::error(Message::new("file-not-ordinary")));
            }
            (Some((_, file)), FileSource::Paths(paths)) => {
                fresh.set_contents(Some((file.load)(files, paths, warnings)?))
            }
        }
        fresh.own().map_err(Problem::error)?;
        Ok(fresh)
    }

    /// The file may have been edited. If it can no longer be played, the game says why and goes on.
    pub(crate) fn with_fresh_file(self, services: &mut Services) -> Self {
        let problem = match self.read_afresh(&mut Vec::new()) {
            Ok(fresh) => return fresh,
            Err(problem) => problem.summary,
        };
        if self.is_unread() {
            services.warn(problem);
            let (spec, _) = file_option(self.game).expect("it names a file");
            return self.with(spec.key, spec.default);
        }
        // A pipe can be read only once, and a file that has gone has nothing new.
        let is_ordinary = |path: &PathBuf| {
            matches!(
                self.library.files.file_type(path),
                FileType::File | FileType::Folder
            )
        };
        if let FileSource::Paths(paths) = &self.source
            && paths.iter().all(is_ordinary)
        {
            services.warn(Message::new("file-as-before").with("problem", problem));
        }
        self
    }

    pub(crate) fn for_free_play(&self) -> Self {
        match self.is_homework() {
            true => self.with(spec::HOMEWORK.key, "off"),
            false => self.clone(),
        }
    }

    /// The same with this deck, which need not be as it is saved.
    pub(crate) fn with_deck(mut self, deck: SavedDeck) -> Self {
        self.name_file(FileSource::SavedDeck(deck.id.clone()));
        if let Some((spec, _)) = file_option(self.game) {
            self.put_file(spec, &deck.name.clone(), Rc::new(Source::Saved(deck)));
        }
        self
    }

    pub(crate) fn reset(&self) -> Self {
        Self::defaults(self.game, self.speed, &self.library)
    }

    /// The same, with one option changed to a value that is known to be good.
    pub(crate) fn with(&self, key: &str, value: &str) -> Self {
        let mut changed = self.clone();
        let outcome = changed.set(key, value.as_ref(), &mut Vec::new());
        debug_assert!(outcome.is_ok(), "{key}={value}");
        changed
    }

    /// The same, but the other options give way if they cannot go with it.
    pub(crate) fn with_above_all(&self, key: &str, value: &str) -> Self {
        let changed = self.with(key, value);
        match changed.own() {
            Ok(_) => changed,
            Err(_) => changed.reset().with(key, value),
        }
    }

    /// Takes a value from a journal, where a file's text stands in for the file.
    pub(crate) fn restore(
        &mut self,
        key: &str,
        value: &str,
        file_text: &str,
    ) -> Result<(), Problem> {
        match file_option(self.game) {
            Some((spec, file)) if spec.key == key => {
                self.put_file(spec, value, (file.parse)(file_text)?);
                Ok(())
            }
            _ => self.set(key, value.as_ref(), &mut Vec::new()),
        }
    }

    fn put_file(&mut self, spec: &OptionSpec, name: &str, contents: Contents) {
        for (other, value) in self.game.options.iter().zip(&mut self.values) {
            if other.key == spec.key {
                *value = printable_text(name);
            }
        }
        self.set_contents(Some(contents));
    }

    /// A deck's name counts only where nothing built in and no file has that name.
    fn saved_deck_called(&self, spec: &OptionSpec, name: &str) -> Option<DeckId> {
        let takes_decks = matches!(
            spec.kind,
            Kind::File(FileOption {
                kind: FileKind::Deck,
                ..
            })
        );
        let is_free = || {
            !spec.named_values().contains(&name)
                && self.library.files.file_type(name.as_ref()) == FileType::Missing
        };
        (takes_decks && is_free()).then(|| self.library.decks.find(name))?
    }

    fn set_contents(&mut self, contents: Option<Contents>) {
        self.contents = contents;
        self.own = Rc::default();
    }

    /// A file that does not exist may be a misspelling of one that is built in.
    fn load(
        &self,
        spec: &OptionSpec,
        file: &FileOption,
        path: &Path,
        warnings: &mut Vec<Problem>,
    ) -> Result<Contents, Problem> {
        let problem = match (file.load)(self.library.files, &[path.to_owned()], warnings) {
            Err(problem) if self.library.files.file_type(path) == FileType::Missing => problem,
            outcome => return outcome,
        };
        let names = spec.named_values();
        let advice = match closest(&path.to_string_lossy(), &names) {
            Some(name) => Message::new("file-misspelt").with("name", name),
            None => Message::new("file-not-built-in").with("names", names.join(", ")),
        };
        Err(Problem::error(advice.with("problem", problem.summary)))
    }
}

/// Writing.
impl Options {
    /// The game's name, its file's identity, and each option that sets its best apart.
    pub(crate) fn score_name(&self) -> String {
        let mut name = self.game.name.to_owned();
        let defaults = self.reset();
        for spec in self.game.options.iter().filter(|spec| spec.names_score) {
            let value = self.settled(spec);
            match (&spec.kind, spec.flag) {
                (Kind::File(_), Flag::Positional(_)) => name += &format!(" {value}"),
                _ if value == defaults.settled(spec) => {}
                _ => name += &format!(" {}={value}", spec.key),
            }
        }
        name
    }

    /// Each key and value, with a file's path made good from any folder.
    pub(crate) fn lasting_pairs(&self) -> Vec<(String, String)> {
        let mut pairs = Vec::new();
        for (spec, value) in self.pairs() {
            let values = match spec.kind {
                Kind::Carried { .. } => continue,
                Kind::File(_) if self.source != FileSource::BuiltIn => self.source.texts(),
                _ => vec![value.to_owned()],
            };
            pairs.extend(values.into_iter().map(|value| (spec.key.to_owned(), value)));
        }
        pairs
    }

    /// `key=value` for each of the game's own options, except those that say nothing.
    pub(crate) fn own_summary(&self, limits: TimeLimits) -> String {
        let mut words = Vec::new();
        let is_idle = |spec: &OptionSpec, value: &str| match (&spec.kind, spec.flag) {
            (Kind::Switch, _) | (Kind::File(_), Flag::Long(_)) => value == spec.default,
            (Kind::Carried { .. }, _) => true,
            _ => value == AUTOMATIC || (spec.is_logged_only_if_set && value == spec.default),
        };
        for (spec, value) in self.pairs().filter(|(spec, value)| !is_idle(spec, value)) {
            words.push(match value.contains([' ', '"']) {
                true => format!("{}={value:?}", spec.key),
                false => format!("{}={value}", spec.key),
            });
        }
        words.extend(limits.mark());
        words.join(" ")
    }

    /// The same with the speed and what was carried over, as the log gives them.
    pub(crate) fn summary(&self, limits: TimeLimits) -> String {
        let mut summary = self.own_summary(limits);
        for (spec, value) in self.pairs() {
            if matches!(spec.kind, Kind::Carried { .. }) && value != spec.default {
                summary += &format!(" {}={value}", spec.key);
            }
        }
        if self.speed != Speed::NORMAL {
            summary += &format!(" speed={}", self.speed);
        }
        summary.trim_start().to_owned()
    }
}

/// It is part of a file's name.
pub(crate) fn homework_slot(id: &DeckId) -> String {
    format!(
        "homework-{:08x}",
        stable_hash(id.to_string().bytes()) as u32
    )
}

/// The option through which a game takes a file.
pub(crate) fn file_option(
    game: &'static GameEntry,
) -> Option<(&'static OptionSpec, &'static FileOption)> {
    game.options.iter().find_map(|spec| match &spec.kind {
        Kind::File(file) => Some((spec, file)),
        _ => None,
    })
}

/// The message `id`, about a value that was given and the ones that are allowed.
pub(crate) fn refusal(id: &'static str, spec: &OptionSpec, value: &str) -> Problem {
    let message = Message::new(id)
        .with("value", value)
        .with("flag", spec.flag_name())
        .with("allowed", allowed_values(spec));
    Problem::error(message)
}

pub(crate) fn allowed_values(spec: &OptionSpec) -> Message {
    let names = spec.named_values().join(", ");
    match spec.kind {
        Kind::Number { least, most } => Message::new("allowed-number")
            .with("least", least)
            .with("most", most),
        Kind::Choice(_) | Kind::Switch => Message::new("allowed-choice").with("names", names),
        Kind::File(_) => Message::new("allowed-file").with("names", names),
        Kind::Text { allowed, .. } => Message::new(allowed),
        Kind::Carried { .. } => Message::new("allowed-as-logged"),
    }
}
