//! The languages that a side of a deck can be in.

/// The tags of the front's and the back's. With none, it is the window's.
pub(crate) type Languages = [Option<&'static str>; 2];

/// Each one's tag; its own name, or its English one where our font lacks the letters; and other
/// words that head its column, without their accents. Those are model-translated.
#[rustfmt::skip]
pub(crate) const LANGUAGES: [(&str, &str, &str); 36] = [
    ("ar", "Arabic", "arabe arabisch العربية"),
    ("ca", "Català", "catalan"),
    ("zh", "Chinese", "mandarin chinois chinesisch chino chines 中文"),
    ("hr", "Hrvatski", "croatian"),
    ("cs", "Czech", "cestina"),
    ("cy", "Cymraeg", "welsh"),
    ("da", "Dansk", "danish"),
    ("de", "Deutsch", "german allemand aleman alemao"),
    ("en", "English", "englisch anglais ingles inglese engels angielski"),
    ("es", "Español", "spanish spanisch espagnol espanhol"),
    ("eo", "Esperanto", ""),
    ("fr", "Français", "french franzosisch frances"),
    ("ga", "Gaeilge", "irish"),
    ("el", "Greek", "ελληνικα"),
    ("he", "Hebrew", "עברית"),
    ("hi", "Hindi", "हिन्दी हिंदी"),
    ("id", "Indonesia", "indonesian"),
    ("it", "Italiano", "italian italienisch italien"),
    ("ja", "Japanese", "japonais japanisch japones 日本語"),
    ("ko", "Korean", "한국어"),
    ("la", "Latina", "latin latein latim"),
    ("hu", "Magyar", "hungarian"),
    ("nl", "Nederlands", "dutch"),
    ("nb", "Norsk", "norwegian"),
    ("fa", "Persian", "فارسی"),
    ("pl", "Polski", "polish"),
    ("pt", "Português", "portuguese portugiesisch portugais"),
    ("ro", "Romanian", "romana"),
    ("ru", "Russian", "russisch russe ruso russo русский"),
    ("fi", "Suomi", "finnish"),
    ("sv", "Svenska", "swedish"),
    ("sw", "Swahili", "kiswahili"),
    ("th", "Thai", "ไทย"),
    ("tr", "Türkçe", "turkish"),
    ("uk", "Ukrainian", "українська"),
    ("vi", "Vietnamese", "viet"),
];

const NONE: &str = "-";

pub(crate) fn language_name(tag: &str) -> &str {
    let language = LANGUAGES.iter().find(|(known, ..)| *known == tag);
    language.map_or(tag, |(_, name, _)| name)
}

/// `languages fr en`.
pub(super) fn line(languages: Languages) -> String {
    let [front, back] = languages.map(|tag| tag.unwrap_or(NONE));
    format!("languages {front} {back}\n")
}

/// `None` if it is some other line.
pub(super) fn from_line(line: &str) -> Option<Languages> {
    let tags = line
        .strip_prefix("languages ")
        .filter(|tags| !tags.contains('\t'))?;
    let (front, back) = tags.trim().split_once(' ')?;
    let known = |given: &str| {
        LANGUAGES
            .iter()
            .map(|(tag, ..)| *tag)
            .find(|tag| *tag == given)
    };
    Some([front, back].map(known))
}
