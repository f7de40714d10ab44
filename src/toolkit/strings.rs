//! The words in the window. Code names a message; a Fluent file says it.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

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

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language. Each is parsed when it is first said, since a window says few.
pub(crate) struct Strings {
    tag: &'static str,
    sources: Vec<&'static str>,
    parsed: Mutex<Bundle>,
}

impl Strings {
    pub(crate) fn new(tag: &'static str, sources: &[&'static str]) -> Self {
        let language = tag.parse().expect("the language's tag is valid");
        let mut bundle = Bundle::new_concurrent(vec![language]);
        // Fluent would wrap each argument in direction marks, which our fonts lack.
        bundle.set_use_isolating(false);
        Self {
            tag,
            sources: sources.to_vec(),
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
        let mut bundle = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        self.parse(&message.id, &mut bundle);
        let found = bundle.get_message(&message.id);
        let Some(pattern) = found.and_then(|found| found.value()) else {
            debug_assert!(
                false,
                "there is no good message {:?} in {}",
                message.id, self.tag
            );
            return message.id.to_string();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text.into_owned()
    }

    /// Adds a message to the bundle, with those that it quotes as `{ id }`.
    fn parse(&self, id: &str, bundle: &mut Bundle) {
        if bundle.has_message(id) {
            return;
        }
        let Some(entry) = self.sources.iter().find_map(|source| entry(source, id)) else {
            return;
        };
        let Ok(resource) = FluentResource::try_new(entry.to_owned()) else {
            return;
        };
        bundle.add_resource_overriding(resource);
        for rest in entry.split('{').skip(1) {
            let inside = rest.split('}').next().unwrap_or_default().trim();
            if inside.starts_with(char::is_alphabetic) {
                self.parse(inside, bundle);
            }
        }
    }
}

/// The line `id = ...`, and the indented lines below it.
fn entry<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    let start = source.find(&format!("\n{id} ="))? + 1;
    let mut lines = source[start..].split_inclusive('\n');
    let first = lines.next()?;
    let below = lines.take_while(|line| line.starts_with(char::is_whitespace));
    let length = first.len() + below.map(str::len).sum::<usize>();
    Some(&source[start..start + length])
}
