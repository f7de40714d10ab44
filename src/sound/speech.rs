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
    NoVoice,
    NoVoiceFor(&'static str),
}

/// Of some voices' language tags, the place of the one for that country, or else for another.
#[allow(dead_code, reason = "not every build has a voice")]
pub(crate) fn voice_for(language: &str, tags: &[String]) -> Option<usize> {
    let parts = |tag: &str| Vec::from_iter(tag.split(['-', '_']).map(str::to_lowercase));
    let wanted = parts(language);
    let exact = tags.iter().position(|tag| parts(tag) == wanted);
    exact.or_else(|| tags.iter().position(|tag| parts(tag)[0] == wanted[0]))
}
