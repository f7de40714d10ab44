//! How a game declares an option. Its flag, help, score name and Options page all come from this.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

use crate::host::{GameEntry, Options};
use crate::toolkit::{Message, Problem, UserFiles};

/// The default of an option that the game works out for itself.
pub(crate) const AUTOMATIC: &str = "auto";

/// The game `NAME` needs the messages `NAME-KEY` and `NAME-KEY-help`, and `NAME-KEY-VALUE` for
/// each value that has a name.
pub(crate) struct OptionSpec {
    pub key: &'static str,
    /// The id of its control on the Options page.
    pub id: &'static str,
    pub flag: Flag,
    pub kind: Kind,
    pub default: &'static str,
    /// Each of its values keeps a best of its own.
    pub names_score: bool,
    /// Whether it means anything with the others, and so is on the Options page.
    pub applies: fn(&Options) -> bool,
    /// The log and the history leave it out while it has its default.
    pub is_logged_only_if_set: bool,
}

/// How it is given on the command line, and what `--help` calls its value.
#[derive(Clone, Copy)]
pub(crate) enum Flag {
    Positional(&'static str),
    /// `--KEY VALUE`.
    Long(&'static str),
}

pub(crate) enum Kind {
    Number {
        least: u32,
        most: u32,
    },
    Choice(&'static [&'static str]),
    /// `on` or `off`. Its flag takes no value, and its values need no messages of their own.
    Switch,
    /// A file, or the name of one that is built in. Such a game takes files dropped on the window.
    File(FileOption),
    /// Any text that `accepts` takes. The Options page offers the `examples`, and the message
    /// `allowed` says what is wanted.
    Text {
        examples: &'static [&'static str],
        accepts: fn(&str) -> bool,
        allowed: &'static str,
    },
    /// Text that one game hands to the next in a window. It is logged, so that any game can be
    /// played again, but is neither shown nor remembered.
    Carried {
        accepts: fn(&str) -> bool,
    },
}

/// What a file holds, in a type of its game's own.
pub(crate) type Contents = Rc<dyn Any>;
/// It is given one path, or several parts. It adds to the list whatever is worth a warning.
type Load = fn(&dyn UserFiles, &[PathBuf], &mut Vec<Problem>) -> Result<Contents, Problem>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Layout,
    /// A word list, a folder of photos, or a saved deck.
    Deck,
}

pub(crate) struct FileOption {
    /// Each one's name and text.
    pub built_in: &'static [(&'static str, &'static str)],
    /// For one that is built in, or that a journal holds.
    pub parse: fn(&str) -> Result<Contents, Problem>,
    pub load: Load,
    pub kind: FileKind,
    /// The options that are about one file, and so go back to their defaults with another.
    pub resets: &'static [&'static str],
    /// The name under which the recent files are stored.
    pub recent_list: &'static str,
}

/// A file as a journal keeps it.
pub(crate) struct Document {
    /// What its best score goes by. It depends on the contents alone.
    pub identity: String,
    pub text: String,
}

impl OptionSpec {
    /// Each of its values keeps a best of its own.
    pub(crate) const fn new(
        key: &'static str,
        id: &'static str,
        flag: Flag,
        kind: Kind,
        default: &'static str,
    ) -> Self {
        Self {
            key,
            id,
            flag,
            kind,
            default,
            names_score: true,
            applies: |_| true,
            is_logged_only_if_set: false,
        }
    }

    /// One that is off unless its flag is given.
    pub(crate) const fn switch(key: &'static str, id: &'static str) -> Self {
        Self::new(key, id, Flag::Long(""), Kind::Switch, "off")
    }

    pub(crate) const fn sharing_one_best(self) -> Self {
        Self {
            names_score: false,
            ..self
        }
    }

    pub(crate) const fn only_if(self, applies: fn(&Options) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub(crate) const fn logged_only_if_set(self) -> Self {
        Self {
            is_logged_only_if_set: true,
            ..self
        }
    }

    /// The name of one of its values.
    pub(crate) fn value_label(&self, value: &str, game: &GameEntry) -> Message {
        match self.kind {
            Kind::Switch => Message::new(format!("switched-{value}")),
            _ if value == AUTOMATIC => Message::new("automatic"),
            Kind::Text { .. } => Message::new("as-written").with("text", value),
            _ => game.message(&format!("{}-{value}", self.key)),
        }
    }

    /// As an error names it: `LENGTH` or `--players`.
    pub(crate) fn flag_name(&self) -> String {
        match self.flag {
            Flag::Positional(name) => name.to_owned(),
            Flag::Long(_) => format!("--{}", self.key),
        }
    }

    /// The values that have names.
    pub(crate) fn named_values(&self) -> Vec<&'static str> {
        match &self.kind {
            Kind::Number { .. } | Kind::Carried { .. } => Vec::new(),
            Kind::Text { examples, .. } => examples.to_vec(),
            Kind::Switch => vec!["off", "on"],
            Kind::Choice(values) => values.to_vec(),
            Kind::File(file) => file.built_in.iter().map(|(name, _)| *name).collect(),
        }
    }
}

impl FileOption {
    pub(crate) fn built_in_contents(&self, name: &str) -> Option<Contents> {
        let (_, text) = self.built_in.iter().find(|(known, _)| *known == name)?;
        (self.parse)(text).ok()
    }
}

/// A game of cards with this on is played by its deck's rules, and can be handed in. The Options page is for free play.
pub(crate) const HOMEWORK: OptionSpec = OptionSpec::switch("homework", "Homework")
    .sharing_one_best()
    .only_if(|_| false);
