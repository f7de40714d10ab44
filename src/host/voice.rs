//! What there is for a screen reader to announce.

use super::Quote;
use super::frame::{BOARD, Screen};
use super::session::Notice;
use crate::toolkit::{Environment, Message};

#[derive(Default)]
pub(super) struct Voice {
    is_heard: bool,
    waiting: Vec<String>,
    /// What was showing when it last looked, so that only changes are said.
    page: Option<(&'static str, Option<Message>)>,
    notices: Vec<Notice>,
    gist: String,
}

impl Voice {
    pub(super) fn new(is_heard: bool) -> Self {
        Self {
            is_heard,
            ..Self::default()
        }
    }

    pub(super) fn is_heard(&self) -> bool {
        self.is_heard
    }

    /// As one announcement, since a reader may drop the first of two.
    pub(super) fn take(&mut self) -> Option<String> {
        let mut parts = std::mem::take(&mut self.waiting);
        // Two events running may each quote the status.
        parts.dedup_by(|later, earlier| earlier.ends_with(later.as_str()));
        let sentences = parts.iter().map(|part| part.trim_end_matches('.'));
        (!parts.is_empty()).then(|| Vec::from_iter(sentences).join(". "))
    }

    pub(super) fn say(
        &mut self,
        words: Message,
        quote: Option<Quote>,
        screen: &Screen,
        env: &Environment,
    ) {
        let label_of = |id: &str| Some(screen.tree.find(id)?.component.label.as_str());
        let quoted = match &quote {
            None => Some(""),
            Some(Quote::Status) => Some(screen.status.as_str()),
            Some(Quote::Label(id)) => label_of(id),
            Some(Quote::LabelStart(id)) => label_of(id).and_then(|label| label.split(',').next()),
        };
        self.waiting
            .extend(quoted.map(|text| env.text(words.with("text", text))));
        // A new game needs no more introduction than that.
        if quote == Some(Quote::Status) && screen.tree.page == BOARD {
            self.page = Some((BOARD, None));
        }
    }

    pub(super) fn say_status(&mut self, screen: &Screen, env: &Environment) {
        self.waiting.push(match &screen.details {
            Some(details) => format!("{}. {}", screen.status, env.text(details.clone())),
            None => screen.status.clone(),
        });
    }

    /// A new page, a new complaint on one, a status that nothing else told of, or a new warning.
    pub(super) fn say_changes(&mut self, screen: &Screen, notices: &[Notice], env: &Environment) {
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
        if gist != self.gist && self.waiting.is_empty() && screen.details.is_none() {
            self.say_status(screen, env);
        }
        self.gist = gist.to_owned();
        if notices != self.notices {
            self.notices = notices.to_vec();
            self.waiting.extend(
                notices
                    .iter()
                    .map(|notice| env.text(notice.message.clone())),
            );
        }
    }
}
