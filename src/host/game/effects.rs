//! Each game has events of its own, and tells them here in terms that the host understands.

use crate::sound::Cue;
use crate::toolkit::Message;

/// Something that has happened.
pub(crate) trait GameEvent {
    /// Says what it logs, sounds like and announces, and what it means for the score.
    fn add_effects(self, effects: &mut Effects);
}

/// Gathers what is told, in its order.
#[derive(Default)]
pub(crate) struct Effects(pub(crate) Vec<Effect>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Log(String),
    Cue(Cue),
    Say(Speech),
    /// It may be a best. A game that can be left at any time says so as it goes.
    Score(u32),
    End(Ending),
    /// The game can be continued after this end.
    HasNextRound,
    /// Play goes on after an end.
    NewRound,
    /// From here on the game is practice.
    BecamePractice,
    /// For the game's memo, under a name that no other game uses.
    Note(&'static str, String),
    /// The same, but only a longer text from a game that is not practice replaces it.
    LongestNote(&'static str, String),
    /// What the button with this id would do has just happened by itself. A late press is a slip.
    Surprise(&'static str),
    /// The next game is to have this value for an option.
    NextOption(&'static str, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Speech {
    pub words: Message,
    /// It is the `$text` of the words.
    pub quote: Option<Quote>,
    pub by: SpokenBy,
    /// With none, it is the window's.
    pub language: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SpokenBy {
    /// A screen reader, or else our own voice if that is on.
    Either,
    Reader,
    Voice,
    /// Our own voice, even if that is off, since the game cannot be played without it.
    VoiceAnyway,
}

impl Speech {
    pub(crate) fn new(words: Message, quote: Option<Quote>, by: SpokenBy) -> Self {
        Self {
            words,
            quote,
            by,
            language: None,
        }
    }
}

/// Words from the window, as it is once the event has happened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Quote {
    Status,
    /// Of the component with this id.
    Label(String),
    /// The same, up to its first comma.
    LabelStart(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub score: u32,
    /// More for the history, in one line of the game's own form.
    pub details: String,
    /// The history is read, and the player's earlier scores are put in the game's `PlayerStats`.
    pub wants_earlier_scores: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    /// A test, which is neither.
    Completed,
}

impl Outcome {
    /// As journals and the history write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Completed => "completed",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Won, Self::Lost, Self::Completed]
            .into_iter()
            .find(|outcome| outcome.name() == name)
    }
}

impl Effects {
    pub(crate) fn add(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    /// Scripts read the log, so a line never changes.
    pub(crate) fn log(&mut self, line: impl Into<String>) {
        self.add(Effect::Log(line.into()));
    }

    pub(crate) fn play(&mut self, cues: impl IntoIterator<Item = Cue>) {
        self.0.extend(cues.into_iter().map(Effect::Cue));
    }

    pub(crate) fn say(&mut self, words: Message) {
        self.add(Effect::Say(Speech::new(words, None, SpokenBy::Either)));
    }

    pub(crate) fn quote(&mut self, quote: Quote) {
        self.say_with(Message::new("as-written"), quote);
    }

    pub(crate) fn say_with(&mut self, words: Message, quote: Quote) {
        self.add(Effect::Say(Speech::new(
            words,
            Some(quote),
            SpokenBy::Either,
        )));
    }

    pub(crate) fn score(&mut self, score: u32) {
        self.add(Effect::Score(score));
    }

    pub(crate) fn end(&mut self, outcome: Outcome, score: u32) {
        self.end_with(Ending {
            outcome,
            score,
            details: String::new(),
            wants_earlier_scores: false,
        });
    }

    pub(crate) fn end_with(&mut self, ending: Ending) {
        self.add(Effect::End(ending));
        self.quote(Quote::Status);
    }

    pub(crate) fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
