//! The words in the window. Code names a message; a Fluent file says it.

use std::borrow::Cow;
use std::sync::Arc;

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

/// The messages of one language.
pub(crate) struct Strings {
    tag: &'static str,
    resources: Vec<Arc<FluentResource>>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Strings {
    pub(crate) fn new(tag: &'static str, sources: &[&str]) -> Self {
        Self::of(tag, sources.iter().map(|source| parse(source)).collect())
    }

    /// These and some more. Where both have one message, the new one counts.
    pub(crate) fn and(&self, source: &str) -> Self {
        let mut resources = self.resources.clone();
        resources.push(parse(source));
        Self::of(self.tag, resources)
    }

    fn of(tag: &'static str, resources: Vec<Arc<FluentResource>>) -> Self {
        let language = tag.parse().expect("the language's tag is valid");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Fluent would wrap each argument in direction marks, which our fonts lack.
        bundle.set_use_isolating(false);
        for resource in &resources {
            bundle.add_resource_overriding(Arc::clone(resource));
        }
        Self {
            tag,
            resources,
            bundle,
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
        let found = self.bundle.get_message(&message.id);
        let Some(pattern) = found.and_then(|found| found.value()) else {
            debug_assert!(
                false,
                "there is no good message {:?} in {}",
                message.id, self.tag
            );
            return message.id.to_string();
        };
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text.into_owned()
    }
}

fn parse(source: &str) -> Arc<FluentResource> {
    let resource = FluentResource::try_new(source.to_owned());
    Arc::new(resource.expect("the tests parse every file"))
}
