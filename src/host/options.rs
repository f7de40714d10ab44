//! A game, with a valid value for each of its options, as text. The game makes its struct of them.

use super::{Library, Titled};
use crate::storage::{shared_name, shared_path};
use std::cell::OnceCell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::entry::OwnOptions;
use super::{
    AUTOMATIC, Contents, FileKind, Flag, GameEntry, Kind, OptionSpec, Problem, Speed, TimeLimits,
    closest, printable_text,
};
use crate::toolkit::{FileType, Message};

#[derive(Clone)]
pub(crate) struct Options {
    pub game: &'static GameEntry,
    /// Every game has this one.
    pub speed: Speed,
    pub library: Library,
    /// In the order of the game's declarations.
    values: Vec<String>,
    /// What the game's file option names, once that has been read.
    contents: Option<Contents>,
    /// Where that is, unless it is built in: one path, or several parts.
    paths: Vec<PathBuf>,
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
            paths: Vec::new(),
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

    pub(super) fn get(&self, key: &str) -> &str {
        let found = self.pairs().find(|(spec, _)| spec.key == key);
        found.map_or("", |(_, value)| value)
    }

    /// What the option comes to in this game, which may not be what was asked for.
    pub(super) fn settled(&self, spec: &OptionSpec) -> String {
        let settled = self.own().ok().and_then(|own| own.settled(spec.key));
        settled.unwrap_or_else(|| self.text(spec).to_owned())
    }

    pub(super) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The name of its file, if the game keeps that itself.
    pub(super) fn shared_file(&self) -> Option<&str> {
        shared_name(self.paths.first()?)
    }

    /// Whether its file has only been named.
    pub(super) fn is_unread(&self) -> bool {
        self.contents.is_none() && !self.paths.is_empty()
    }

    /// Whether the two are the same game, played in the same way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let traits = |options: &Self| {
            let summary = options.own_summary(TimeLimits::On);
            (options.score_name(), summary, options.speed)
        };
        traits(self) == traits(other)
    }

    pub(super) fn is_default(&self) -> bool {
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
        if let Some(path) = self.shared_path_for(spec, value.as_ref()) {
            self.name_file(vec![path]);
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
                self.name_file(vec![value.into()]);
                self.contents = file.built_in_contents(&text);
                match self.contents {
                    Some(_) => self.paths.clear(),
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

    /// Makes these the game's file, and reads nothing.
    pub(super) fn name_file(&mut self, paths: Vec<PathBuf>) {
        let Some((spec, file)) = file_option(self.game) else {
            return;
        };
        // Several parts go by their folder.
        let name = match &paths[..] {
            [path] => Some(path.as_path()),
            _ => paths.first().and_then(|path| path.parent()),
        };
        for (other, value) in self.game.options.iter().zip(&mut self.values) {
            if other.key == spec.key {
                *value = printable_text(&name.unwrap_or("".as_ref()).to_string_lossy());
            } else if file.resets.contains(&other.key) {
                *value = other.default.to_owned();
            }
        }
        self.set_contents(None);
        self.set_paths(&paths);
    }

    pub(super) fn set_paths(&mut self, paths: &[PathBuf]) {
        let lasting = |path: &PathBuf| match shared_name(path) {
            Some(_) => path.clone(),
            None => self.library.files.absolute(path),
        };
        self.paths = paths.iter().map(lasting).collect();
    }

    /// The same, with its file as that is now.
    pub(super) fn read_afresh(&self, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fresh = self.clone();
        let Some((spec, file)) = file_option(self.game).filter(|_| !self.paths.is_empty()) else {
            return Ok(fresh);
        };
        let files = self.library.files;
        if let Some((name, shared)) = self.shared_file().zip(file.shared.as_ref()) {
            let Titled { title, contents } = (shared.load)(&self.library.archive, name)?;
            fresh.put_file(spec, &title, contents);
        } else if self
            .paths
            .iter()
            .any(|path| files.file_type(path) == FileType::Special)
        {
            return Err(Problem::error(Message::new("file-not-ordinary")));
        } else {
            fresh.set_contents(Some((file.load)(files, &self.paths, warnings)?));
        }
        fresh.own().map_err(Problem::error)?;
        Ok(fresh)
    }

    pub(super) fn reset(&self) -> Self {
        Self::defaults(self.game, self.speed, &self.library)
    }

    /// The same, with one option changed to a value that is known to be good.
    pub(super) fn with(&self, key: &str, value: &str) -> Self {
        let mut changed = self.clone();
        let outcome = changed.set(key, value.as_ref(), &mut Vec::new());
        debug_assert!(outcome.is_ok(), "{key}={value}");
        changed
    }

    /// Takes a value from a journal, where a file's text stands in for the file.
    pub(super) fn restore(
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

    /// A title counts only where nothing built in and no file has that name.
    fn shared_path_for(&self, spec: &OptionSpec, given: &Path) -> Option<PathBuf> {
        let Kind::File(FileKind {
            shared: Some(shared),
            ..
        }) = &spec.kind
        else {
            return None;
        };
        let title = given.to_str()?;
        if spec.named_values().contains(&title)
            || self.library.files.file_type(given) != FileType::Missing
        {
            return None;
        }
        let name = shared_name(given).map(str::to_owned);
        Some(shared_path(
            &name.or_else(|| (shared.find)(&self.library.archive, title))?,
        ))
    }

    fn set_contents(&mut self, contents: Option<Contents>) {
        self.contents = contents;
        self.own = Rc::default();
    }

    /// A file that does not exist may be a misspelling of one that is built in.
    fn load(
        &self,
        spec: &OptionSpec,
        file: &FileKind,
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
    pub(super) fn score_name(&self) -> String {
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
    pub(super) fn lasting_pairs(&self) -> Vec<(String, String)> {
        let mut pairs = Vec::new();
        for (spec, value) in self.pairs() {
            let values = match spec.kind {
                Kind::Carried { .. } => continue,
                Kind::File(_) if !self.paths.is_empty() => self.path_texts(),
                _ => vec![value.to_owned()],
            };
            pairs.extend(values.into_iter().map(|value| (spec.key.to_owned(), value)));
        }
        pairs
    }

    /// Each can stand in one line.
    pub(super) fn path_texts(&self) -> Vec<String> {
        let text = |path: &PathBuf| printable_text(&path.to_string_lossy());
        self.paths.iter().map(text).collect()
    }

    /// `key=value` for each of the game's own options, except those that say nothing.
    pub(super) fn own_summary(&self, limits: TimeLimits) -> String {
        let mut words = Vec::new();
        let is_idle = |spec: &OptionSpec, value: &str| match (&spec.kind, spec.flag) {
            (Kind::Switch, _) | (Kind::File(_), Flag::Long(_)) => value == spec.default,
            (Kind::Carried { .. }, _) => true,
            _ => value == AUTOMATIC || spec.goes_unsaid(value),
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
    pub(super) fn summary(&self, limits: TimeLimits) -> String {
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

/// The option through which a game takes a file.
pub(crate) fn file_option(
    game: &'static GameEntry,
) -> Option<(&'static OptionSpec, &'static FileKind)> {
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
