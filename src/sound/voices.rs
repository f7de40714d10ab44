//! Which of a device's voices reads a language.

#![allow(dead_code, reason = "not every build has a voice")]

/// Each language's tag, the region of its usual voice, and the other codes that systems give it.
#[rustfmt::skip]
const LANGUAGES: [(&str, &str, &str); 36] = [
    ("ar", "sa", "ara"), ("ca", "es", "cat"), ("cs", "cz", "ces cze"), ("cy", "gb", "cym wel"),
    ("da", "dk", "dan"), ("de", "de", "deu ger"), ("el", "gr", "ell gre"), ("en", "us", "eng"),
    ("eo", "", "epo"), ("es", "es", "spa"), ("fa", "ir", "fas per"), ("fi", "fi", "fin"),
    ("fr", "fr", "fra fre"), ("ga", "ie", "gle"), ("he", "il", "heb iw"), ("hi", "in", "hin"),
    ("hr", "hr", "hrv"), ("hu", "hu", "hun"), ("id", "id", "ind in"), ("it", "it", "ita"),
    ("ja", "jp", "jpn"), ("ko", "kr", "kor"), ("la", "", "lat"), ("nb", "no", "nob nor no"),
    ("nl", "nl", "nld dut"), ("pl", "pl", "pol"), ("pt", "br", "por"), ("ro", "ro", "ron rum"),
    ("ru", "ru", "rus"), ("sv", "se", "swe"), ("sw", "ke", "swa"), ("th", "th", "tha"),
    ("tr", "tr", "tur"), ("uk", "ua", "ukr"), ("vi", "vn", "vie"), ("zh", "cn", "cmn zho chi"),
];

/// Apple's voices that sing, whisper or sound like a robot.
#[rustfmt::skip]
const NOVELTIES: [&str; 27] = [
    "Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Eddy", "Flo", "Fred",
    "Good News", "Grandma", "Grandpa", "Jester", "Junior", "Kathy", "Organ", "Ralph", "Reed", "Rocko",
    "Sandy", "Shelley", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox",
];
/// Safari translates their names, and gives these as the start of their addresses.
const NOVELTY_ADDRESSES: [&str; 2] = ["com.apple.eloquence.", "com.apple.speech.synthesis.voice."];

#[derive(Clone, Default)]
pub(crate) struct VoiceInfo {
    /// Such as `fr-CA`, `en_GB` or `eng-US-f000`.
    pub tag: String,
    pub name: String,
    /// A browser's `voiceURI`.
    pub address: String,
    pub is_default: bool,
}

/// The better comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Accent {
    PlayersOwn,
    Usual,
    Other,
}

#[derive(PartialEq)]
struct Tag {
    language: String,
    region: Option<String>,
}

impl VoiceInfo {
    pub(crate) fn of_tag(tag: impl Into<String>) -> Self {
        Self {
            tag: tag.into(),
            ..Self::default()
        }
    }

    fn is_a_novelty(&self) -> bool {
        // A name may have its language after it, in brackets.
        let name = self.name.split(" (").next().unwrap_or_default();
        NOVELTIES.contains(&name)
            || NOVELTY_ADDRESSES
                .iter()
                .any(|start| self.address.starts_with(start))
    }
}

impl Tag {
    fn parse(text: &str) -> Self {
        let text = text.to_lowercase();
        let mut parts = text.split(['-', '_']);
        let code = parts.next().unwrap_or_default();
        let known = LANGUAGES
            .iter()
            .find(|(_, _, others)| others.split(' ').any(|other| other == code));
        Self {
            language: known.map_or(code, |(language, ..)| language).to_owned(),
            // A script, such as `Hans`, has four letters.
            region: parts.find(|part| part.len() < 4).map(str::to_owned),
        }
    }

    fn accent(&self, players_own: Option<&Tag>) -> Accent {
        let is_usual = |region: &str| {
            LANGUAGES
                .iter()
                .any(|&(language, usual, _)| language == self.language && usual == region)
        };
        match &self.region {
            Some(_) if players_own == Some(self) => Accent::PlayersOwn,
            Some(region) if !is_usual(region) => Accent::Other,
            _ => Accent::Usual,
        }
    }
}

/// The place of the best voice: one of the player's own region, or else of the language's usual one,
/// or else the default. `players_tags` are the languages that the player has set in the system.
pub(crate) fn voice_for(
    language: &str,
    players_tags: &[String],
    voices: &[VoiceInfo],
) -> Option<usize> {
    let wanted = Tag::parse(language).language;
    // A browser adds `en-US` after the player's own English, so only the first of each language counts.
    let own = players_tags
        .iter()
        .map(|tag| Tag::parse(tag))
        .find(|tag| tag.language == wanted && tag.region.is_some());
    let tags = Vec::from_iter(voices.iter().map(|voice| Tag::parse(&voice.tag)));
    let places = (0..voices.len()).filter(|&place| tags[place].language == wanted);
    places.min_by_key(|&place| {
        (
            voices[place].is_a_novelty(),
            tags[place].accent(own.as_ref()),
            !voices[place].is_default,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A voice is its tag, and perhaps after a colon its name. `*` marks the default.
    fn choose<'a>(language: &str, players_tags: &str, listed: &[&'a str]) -> Option<&'a str> {
        let voice = |text: &&str| {
            let (tag, name) = text.split_once(':').unwrap_or((text, ""));
            VoiceInfo {
                name: name.to_owned(),
                address: name.to_owned(),
                is_default: name == "*",
                ..VoiceInfo::of_tag(tag)
            }
        };
        let players_tags = Vec::from_iter(players_tags.split(' ').map(str::to_owned));
        voice_for(
            language,
            &players_tags,
            &Vec::from_iter(listed.iter().map(voice)),
        )
        .map(|place| listed[place])
    }

    #[test]
    fn the_players_region_comes_before_the_usual_one_and_that_before_the_default() {
        let french = ["fr-BE", "fr-CA:*", "fr-FR", "en-US"];
        assert_eq!(choose("fr", "en-GB fr-BE", &french), Some("fr-BE"));
        assert_eq!(choose("fr", "en-CA", &french), Some("fr-FR"));
        assert_eq!(choose("fr", "en", &french[..2]), Some("fr-CA:*"));
        assert_eq!(choose("en", "de", &["en-029", "en_US"]), Some("en_US"));
        assert_eq!(
            choose("en", "en-GB en-US", &["en-US:*", "en-GB"]),
            Some("en-GB")
        );
        assert_eq!(choose("pt-BR", "en", &["pt-PT", "pt-BR"]), Some("pt-BR"));
        assert_eq!(choose("de", "de", &french), None);
    }

    #[test]
    fn a_novelty_speaks_only_if_nothing_else_can() {
        let english = [
            "en-US:Bubbles",
            "en-US:Eddy (English (US))",
            "en-US:com.apple.eloquence.en-US.Flo",
            "en-AU:Karen",
        ];
        assert_eq!(choose("en", "en-US", &english), Some("en-AU:Karen"));
        assert_eq!(choose("en", "en-US", &english[..1]), Some("en-US:Bubbles"));
    }

    #[test]
    fn androids_codes_are_known() {
        assert_eq!(
            choose("en", "fr", &["fra-FR-f000", "eng-IN-f000", "eng-US-f000"]),
            Some("eng-US-f000")
        );
        assert_eq!(
            choose("zh", "en", &["yue-HK", "zh-HK", "cmn-Hans-CN"]),
            Some("cmn-Hans-CN")
        );
        assert_eq!(choose("he", "en", &["iw_IL"]), Some("iw_IL"));
    }

    #[test]
    fn every_language_of_a_deck_is_listed() {
        for (tag, ..) in crate::decks::languages::LANGUAGES {
            assert!(LANGUAGES.iter().any(|(known, ..)| *known == tag), "{tag}");
        }
    }
}
