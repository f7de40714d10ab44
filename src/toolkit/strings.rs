//! The words in the window. Code names a message; a Fluent file says it.

use std::borrow::Cow;
use std::sync::Mutex;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    /// It can choose a plural form.
    Number(f64),
    /// It is shown as it is.
    Text(String),
    Message(Message),
}

impl Message {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }

    /// Such as `17 of 20`.
    pub(crate) fn count_of(count: usize, total: usize) -> Self {
        Self::new("count-of-total")
            .with("count", count)
            .with("total", total)
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// The messages of one language.
///
/// A game shows a few dozen of them, and all would take a megabyte once parsed.
/// So each is parsed when it is first needed.
pub(crate) struct Strings {
    tag: &'static str,
    files: Vec<Cow<'static, str>>,
    parsed: Mutex<Bundle>,
}

type Bundle = FluentBundle<FluentResource>;

impl Strings {
    /// Where two Fluent files have one message, the first counts.
    pub(crate) fn new(tag: &'static str, files: Vec<Cow<'static, str>>) -> Self {
        let language = tag.parse().expect("the language's tag is valid");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Fluent would wrap each argument in direction marks, which our fonts lack.
        bundle.set_use_isolating(false);
        Self {
            tag,
            files,
            parsed: Mutex::new(bundle),
        }
    }

    /// Such as `pt-BR`.
    pub(crate) fn tag(&self) -> &'static str {
        self.tag
    }

    /// A message that is missing or has a mistake shows as its id, and fails the tests.
    pub(crate) fn get(&self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Message(inner) => arguments.set(*name, self.get(inner)),
            }
        }
        let text = self.format(&message.id, &arguments);
        debug_assert!(text.is_some(), "no good {message:?} in {}", self.tag);
        text.unwrap_or_else(|| message.id.to_string())
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut bundle = self.parsed.lock().expect("formatting never panics");
        self.parse_into(&mut bundle, id);
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// Adds a message to the bundle, with those that it quotes as `{ other-id }`.
    fn parse_into(&self, bundle: &mut Bundle, id: &str) {
        if bundle.has_message(id) {
            return;
        }
        let Some(entry) = self.files.iter().find_map(|file| entry_in(file, id)) else {
            return;
        };
        let Ok(resource) = FluentResource::try_new(entry.clone()) else {
            return;
        };
        bundle.add_resource_overriding(resource);
        for after_brace in entry.split('{').skip(1) {
            let inside = after_brace.split('}').next().unwrap_or_default().trim();
            if inside.starts_with(char::is_alphabetic) {
                self.parse_into(bundle, inside);
            }
        }
    }
}

/// The lines of a Fluent file that make one message. Only the first starts with a letter.
fn entry_in(file: &str, id: &str) -> Option<String> {
    let start = format!("{id} =");
    let mut lines = file.lines();
    let first = lines.find(|line| line.starts_with(&start))?;
    let rest = lines.take_while(|line| !line.starts_with(char::is_alphabetic));
    let all: Vec<&str> = [first].into_iter().chain(rest).collect();
    Some(all.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "\
cat-count = { $count ->
    [one] one { cat }
   *[other] { $count } cats
}

# A comment between two messages.
cat = { colour } cat
colour = black
story =
    First line.

    Then a { cat }.
";

    fn strings(files: &[&'static str]) -> Strings {
        Strings::new("en", files.iter().map(|&file| file.into()).collect())
    }

    #[test]
    fn a_message_brings_those_that_it_quotes() {
        let one_cat = Message::from("cat-count").with("count", 1_u32);
        assert_eq!(strings(&[FILE]).get(&one_cat), "one black cat");
    }

    #[test]
    fn a_message_keeps_its_empty_lines() {
        let story = strings(&[FILE]).get(&"story".into());
        assert_eq!(story, "First line.\n\nThen a black cat.");
    }

    #[test]
    fn the_first_file_that_has_a_message_counts() {
        let cat = strings(&["colour = white", FILE]).get(&"cat".into());
        assert_eq!(cat, "white cat");
    }
}
