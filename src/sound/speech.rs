//! What the host and a platform's voice say to each other.

/// It takes the place of whatever is being said. With no phrases it only stops that.
#[derive(Clone, Debug)]
pub(crate) struct Utterance {
    pub number: u32,
    pub phrases: Vec<Phrase>,
    /// 1 is the usual.
    pub rate: f32,
    /// From 0 to 1.
    pub volume: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    /// One line of plain text.
    pub text: String,
    /// A tag, such as `fr` or `pt-BR`.
    pub language: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends its own part")]
pub(crate) enum SpeechNews {
    /// A phrase has begun.
    Said(String),
    /// The utterance of this number is over, whether it could be said or not.
    Ended(u32),
    /// A phrase was asked for and never began, as in a browser before the first tap.
    NotBegun,
    NoVoice,
    NoVoiceFor(&'static str),
}
