//! A game, with a valid value for each of its options.

use std::cell::LazyCell;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::rc::Rc;

use super::{
    AUTOMATIC, Document, FileKind, Flag, GameEntry, Kind, OptionSpec, Problem, Speed, closest,
    printable_text,
};
use crate::toolkit::Message;

pub(super) const UNTIMED: &str = "time-limits=off";

#[derive(Clone)]
pub(crate) struct Options {
    pub game: &'static GameEntry,
    /// Every game has this one.
    pub speed: Speed,
    /// It is played without its time limits. That comes from the settings, and not from a flag.
    pub is_untimed: bool,
    /// In the order of the game's declarations.
    values: Vec<String>,
    /// What the game's file option names, once that has been read.
    document: Option<Rc<Document>>,
    /// Where that is, unless it is built in: one path, or several parts.
    paths: Vec<PathBuf>,
}

impl Options {
    pub(crate) fn defaults(game: &'static GameEntry, speed: Speed) -> Self {
        let values = game.options.iter().map(|spec| spec.default.to_owned());
        let document =
            file_option(game).and_then(|(spec, file)| file.built_in_document(spec.default));
        Self {
            game,
            speed,
            is_untimed: false,
            values: values.collect(),
            document: document.map(Rc::new),
            paths: Vec::new(),
        }
    }

    /// Empty if the game has no such option.
    pub(crate) fn get(&self, key: &str) -> &str {
        let mut pairs = self.pairs();
        pairs
            .find(|(spec, _)| spec.key == key)
            .map_or("", |(_, value)| value)
    }

    /// What the option comes to in this game, which may not be what was asked for.
    pub(crate) fn settled(&self, key: &str) -> String {
        (self.game.settle)(self, key).unwrap_or_else(|| self.get(key).to_owned())
    }

    pub(crate) fn number(&self, key: &str) -> u32 {
        self.settled(key).parse().unwrap_or(0)
    }

    pub(crate) fn is_on(&self, key: &str) -> bool {
        self.get(key) == "on"
    }

    /// Whether the options make sense together.
    pub(crate) fn check(&self) -> Result<(), Message> {
        (self.game.check)(self)
    }

    pub(crate) fn document(&self) -> Option<&Document> {
        self.document.as_deref()
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        let values = self.values.iter().map(String::as_str);
        self.game.options.iter().zip(values)
    }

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
        self.values[index] = match &spec.kind {
            _ if text == AUTOMATIC && spec.default == AUTOMATIC => text,
            Kind::Text { accepts, .. } | Kind::Carried { accepts } if accepts(&text) => text,
            Kind::Text { .. } | Kind::Carried { .. } => {
                return Err(refusal("option-not-valid", spec, &text));
            }
            Kind::Number { least, most } => match text.parse::<u32>() {
                Ok(number) if (*least..=*most).contains(&number) => number.to_string(),
                _ => return Err(refusal("option-not-valid", spec, &text)),
            },
            Kind::Choice(_) | Kind::Switch if spec.named_values().contains(&text.as_str()) => text,
            Kind::Choice(_) | Kind::Switch => return Err(refusal("option-not-valid", spec, &text)),
            Kind::File(file) => {
                self.name_file(vec![value.into()]);
                match file.built_in_document(&text) {
                    Some(document) => {
                        self.paths.clear();
                        self.document = Some(Rc::new(document));
                    }
                    None => self.document = Some(load(spec, file, &[value.into()], warnings)?),
                }
                text
            }
        };
        Ok(())
    }

    /// Makes these the game's file, and reads nothing.
    pub(crate) fn name_file(&mut self, paths: Vec<PathBuf>) {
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
        self.document = None;
        self.set_paths(paths);
    }

    /// They are made good from any folder.
    pub(crate) fn set_paths(&mut self, paths: Vec<PathBuf>) {
        let lasting = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        self.paths = paths.into_iter().map(lasting).collect();
    }

    pub(crate) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The same, with its file as that is now.
    pub(crate) fn read_afresh(&self, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fresh = self.clone();
        if let Some((_, file)) = file_option(self.game).filter(|_| !self.paths.is_empty()) {
            // Reading a pipe or a device could hang the window.
            let is_special = |path: &PathBuf| path.exists() && !path.is_file() && !path.is_dir();
            if self.paths.iter().any(is_special) {
                return Err(Problem::error(Message::new("file-not-ordinary")));
            }
            fresh.document = Some(Rc::new((file.load)(&self.paths, warnings)?));
            fresh.check().map_err(Problem::error)?;
        }
        Ok(fresh)
    }

    /// Whether its file has only been named.
    pub(crate) fn is_unread(&self) -> bool {
        self.document.is_none() && !self.paths.is_empty()
    }

    /// The same, with one option changed to a value that is known to be good.
    pub(crate) fn with(&self, key: &str, value: &str) -> Self {
        let mut changed = self.clone();
        let outcome = changed.set(key, value.as_ref(), &mut Vec::new());
        debug_assert!(outcome.is_ok(), "{key}={value}");
        changed
    }

    /// The game's name, its file's identity, and each option that sets its best apart.
    pub(crate) fn score_name(&self) -> String {
        let mut name = self.game.name.to_owned();
        let defaults = LazyCell::new(|| Self::defaults(self.game, self.speed));
        for spec in self.game.options.iter().filter(|spec| spec.names_score) {
            let value = self.settled(spec.key);
            let is_usual = value == defaults.settled(spec.key);
            match (&spec.kind, spec.flag, &self.document) {
                (Kind::File(_), Flag::Positional(_), Some(document)) => {
                    name += &format!(" {}", document.identity)
                }
                _ if is_usual => {}
                _ => name += &format!(" {}={value}", spec.key),
            }
        }
        if self.is_untimed {
            name += &format!(" {UNTIMED}");
        }
        name
    }

    /// Takes a value from a journal, where a file's contents stand in for the file.
    pub(crate) fn restore(
        &mut self,
        key: &str,
        value: &str,
        document: Option<&Document>,
    ) -> Result<(), Problem> {
        let is_the_file = |spec: &OptionSpec| spec.key == key && matches!(spec.kind, Kind::File(_));
        let Some(index) = self.game.options.iter().position(is_the_file) else {
            return self.set(key, value.as_ref(), &mut Vec::new());
        };
        self.values[index] = printable_text(value);
        self.document = document.cloned().map(Rc::new);
        Ok(())
    }

    pub(crate) fn is_default(&self) -> bool {
        self.pairs().all(|(spec, value)| value == spec.default)
    }

    /// Each key and value, with a file's path made good from any folder.
    pub(crate) fn lasting_pairs(&self) -> Vec<(String, String)> {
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
    pub(crate) fn path_texts(&self) -> Vec<String> {
        let text = |path: &PathBuf| printable_text(&path.to_string_lossy());
        self.paths.iter().map(text).collect()
    }

    /// `key=value` for each of the game's own options, except those that say nothing.
    pub(crate) fn own_summary(&self) -> String {
        let mut words = Vec::new();
        let is_idle = |spec: &OptionSpec, value: &str| match (&spec.kind, spec.flag) {
            (Kind::Switch, _) | (Kind::File(_), Flag::Long(_)) => value == spec.default,
            (Kind::Carried { .. }, _) => true,
            _ => value == AUTOMATIC,
        };
        for (spec, value) in self.pairs().filter(|(spec, value)| !is_idle(spec, value)) {
            words.push(match value.contains([' ', '"']) {
                true => format!("{}={value:?}", spec.key),
                false => format!("{}={value}", spec.key),
            });
        }
        if self.is_untimed {
            words.push(UNTIMED.to_owned());
        }
        words.join(" ")
    }

    /// The same with the speed and what was carried over, as the log gives them.
    pub(crate) fn summary(&self) -> String {
        let mut summary = self.own_summary();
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

/// A file that does not exist may be a misspelling of one that is built in.
fn load(
    spec: &OptionSpec,
    file: &FileKind,
    paths: &[PathBuf],
    warnings: &mut Vec<Problem>,
) -> Result<Rc<Document>, Problem> {
    let path = &paths[0];
    let problem = match (file.load)(paths, warnings) {
        Err(problem) if !path.exists() => problem,
        outcome => return outcome.map(Rc::new),
    };
    let names = spec.named_values();
    let advice = match closest(&path.to_string_lossy(), &names) {
        Some(name) => Message::new("file-misspelt").with("name", name),
        None => Message::new("file-not-built-in").with("names", names.join(", ")),
    };
    Err(Problem::error(advice.with("problem", problem.summary)))
}
