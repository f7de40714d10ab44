//! What there is to say, for a screen reader and for our own voice.

use crate::host::frame::{BOARD, WindowView};
use crate::host::session::Notice;
use crate::host::{Command, Quote, Speech, SpokenBy};
use crate::sound::speech::Phrase;
use crate::toolkit::{Component, Environment, Message, Pronounced, Role};

#[derive(Default)]
pub(crate) struct Announcer {
    pub outputs: SpeechOutputs,
    /// For the screen reader.
    waiting: Vec<String>,
    /// For our own voice.
    pub phrases: Vec<Phrase>,
    /// The ids of the buttons that it last spoke of.
    attention: Vec<String>,
    /// What was showing when it last looked, so that only changes are said.
    page: Option<(&'static str, Option<Message>)>,
    notices: Vec<Notice>,
    gist: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct SpeechOutputs {
    pub has_reader: bool,
    /// Nothing keeps our own voice quiet, though it may be off.
    pub may_speak: bool,
    pub is_voice_on: bool,
}

impl Announcer {
    pub(crate) fn is_heard(&self) -> bool {
        self.outputs.has_reader || self.outputs.is_voice_on
    }

    /// As one announcement, since a reader may drop the first of two.
    pub(crate) fn take(&mut self) -> Option<String> {
        let mut parts = std::mem::take(&mut self.waiting);
        // Two events running may each quote the status.
        parts.dedup_by(|later, earlier| earlier.ends_with(later.as_str()));
        let sentences = parts.iter().map(|part| part.trim_end_matches('.'));
        (!parts.is_empty()).then(|| Vec::from_iter(sentences).join(". "))
    }

    pub(crate) fn say(&mut self, speech: Speech, screen: &WindowView, env: &Environment) {
        let label_of = |id: &str| Some(screen.tree.find(id)?.component.label.as_str());
        let quoted = |quote: &Quote| match quote {
            Quote::Status => Some(screen.status.as_str()),
            Quote::Label(id) => label_of(id),
            Quote::LabelStart(id) => label_of(id)?.split(',').next(),
        };
        let words = match speech.quote.as_ref().map(quoted) {
            None => speech.words,
            Some(Some(text)) => speech.words.with("text", text),
            Some(None) => return,
        };
        self.add(env.text(words), speech.by, speech.language, env);
        // A new game needs no more introduction than that.
        if speech.quote == Some(Quote::Status) && screen.tree.page == BOARD {
            self.page = Some((BOARD, None));
        }
    }

    /// The buttons that the ring or the mouse has come to. A screen reader says those by itself.
    pub(crate) fn say_buttons(
        &mut self,
        ids: &[String],
        is_news: bool,
        screen: &WindowView,
        env: &Environment,
    ) {
        if self.attention == ids && !is_news {
            return;
        }
        self.attention = ids.to_vec();
        let buttons = Vec::from_iter(
            ids.iter()
                .filter_map(|id| screen.tree.find(id))
                .map(|placed| placed.component),
        );
        let (text, pronounced) = match buttons[..] {
            [] => return,
            [button] => (
                button.label.clone(),
                button
                    .control
                    .as_ref()
                    .and_then(|control| control.pronounced.clone()),
            ),
            [first, .., last] => (name_of_stop(first, last, screen, env), None),
        };
        match pronounced {
            Some(Pronounced { text, language }) => self.add(text, SpokenBy::Voice, language, env),
            None => self.add(text, SpokenBy::Voice, None, env),
        }
    }

    fn add(
        &mut self,
        text: String,
        by: SpokenBy,
        language: Option<&'static str>,
        env: &Environment,
    ) {
        let SpeechOutputs {
            has_reader,
            may_speak,
            is_voice_on,
        } = self.outputs;
        let (for_reader, for_voice) = match by {
            SpokenBy::Either => (has_reader, is_voice_on),
            SpokenBy::Reader => (has_reader, false),
            SpokenBy::Voice => (false, is_voice_on),
            SpokenBy::VoiceAnyway => (false, may_speak),
        };
        // Two events running may each quote the status.
        let is_repeat = self
            .phrases
            .last()
            .is_some_and(|last| last.text.ends_with(&text));
        if for_voice && !is_repeat && !text.is_empty() {
            let language = language.unwrap_or(env.strings.tag());
            self.phrases.push(Phrase {
                text: text.clone(),
                language,
            });
        }
        self.waiting.extend(for_reader.then_some(text));
    }

    pub(crate) fn say_status(&mut self, screen: &WindowView, env: &Environment) {
        let text = match &screen.details {
            Some(details) => format!("{}. {}", screen.status, env.text(details.clone())),
            None => screen.status.clone(),
        };
        self.add(text, SpokenBy::Either, None, env);
    }

    /// A new page, a new complaint on one, a status that nothing else told of, or a new warning.
    pub(crate) fn say_changes(
        &mut self,
        screen: &WindowView,
        notices: &[Notice],
        env: &Environment,
    ) {
        let name = screen.tree.page;
        // A board's details change with every move, and are read only when asked for.
        let is_a_board = [BOARD, "replay"].contains(&name);
        let page = Some((name, screen.details.clone().filter(|_| !is_a_board)));
        if page != self.page {
            self.page = page;
            self.say_status(screen, env);
        }
        // A count in brackets changes with each press, and a board's details with each moment.
        let gist = screen.status.split('(').next().unwrap_or_default();
        if gist != self.gist
            && self.waiting.is_empty()
            && self.phrases.is_empty()
            && screen.details.is_none()
        {
            self.say_status(screen, env);
        }
        self.gist = gist.to_owned();
        if notices != self.notices {
            let old = std::mem::replace(&mut self.notices, notices.to_vec());
            for notice in notices.iter().filter(|notice| !old.contains(notice)) {
                self.add(
                    env.text(notice.message.clone()),
                    SpokenBy::Either,
                    None,
                    env,
                );
            }
        }
    }
}

/// Several buttons go by the control that they make up, or else by the first and the last of them.
fn name_of_stop(
    first: &Component<Command>,
    last: &Component<Command>,
    screen: &WindowView,
    env: &Environment,
) -> String {
    let is_their_control = |component: &&Component<Command>| {
        matches!(component.role, Role::Choice | Role::Stepper | Role::ToolBar)
            && component.holds(&first.id)
            && component.holds(&last.id)
    };
    let mut components = screen
        .tree
        .walk()
        .into_iter()
        .map(|placed| placed.component);
    if let Some(control) = components.find(is_their_control) {
        return control.label.clone();
    }
    let start = |button: &Component<Command>| {
        button
            .label
            .split(',')
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    env.text(
        Message::new("say-from-to")
            .with("first", start(first))
            .with("last", start(last)),
    )
}
