//! The words that head a column. Those in other languages than English are model-translated.

use crate::games::memory::deck::languages;
use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::sheet::Row;

const FRONTS: &str = "front term word question prompt phrase expression vocabulary vocab keyword \
    wort wörter begriff begriffe frage vorderseite vokabel vokabeln ausdruck mot terme recto vocabulaire \
    palabra término pregunta anverso vocabulario expresión palavra termo pergunta frente expressão \
    parola domanda woord vraag słowo słówko слово";
const BACKS: &str = "back meaning answer definition translation solution \
    bedeutung antwort rückseite übersetzung erklärung lösung sens signification définition réponse traduction \
    verso significado definición respuesta traducción reverso definição resposta tradução \
    significato risposta traduzione betekenis antwoord vertaling tłumaczenie znaczenie перевод значение";
/// Each in English, in itself, and the commonest in the window's languages.
const LANGUAGES: &str = "english french français german deutsch spanish español italian italiano \
    portuguese português dutch nederlands swedish svenska danish dansk norwegian norsk finnish suomi \
    polish polski czech čeština slovak slovenčina hungarian magyar romanian română croatian hrvatski \
    turkish türkçe welsh cymraeg irish gaeilge catalan català latin latina greek ελληνικά russian русский \
    ukrainian українська bulgarian български serbian српски arabic العربية hebrew עברית persian فارسی \
    urdu اردو hindi हिन्दी हिंदी bengali বাংলা tamil தமிழ் chinese mandarin 中文 japanese 日本語 korean 한국어 \
    thai ไทย vietnamese tiếng việt indonesian bahasa indonesia swahili kiswahili esperanto \
    englisch französisch spanisch italienisch portugiesisch latein russisch \
    anglais allemand espagnol italien portugais inglés francés alemán inglese engels angielski английский \
    alemão espanhol latim japonês chinês russo";
/// What is often noted beside a pair.
const ASIDES: &str = "no nr n num number nummer numéro id lesson unit chapter week page level topic category \
    tag note comment example type gender article pronunciation lektion kapitel seite thema notiz beispiel \
    wortart genus artikel leçon exemple genre lección unidad ejemplo género artículo lição unidade exemplo artigo";
/// They may stand among the others, as in `Meaning in English`.
const FILLERS: &str = "in or and s auf oder und en ou et o y em e";
/// A list may well teach these. In small letters, one alone is no proof of a heading.
const EVERYDAY: &str = "back front answer question word solution phrase mot sens réponse wort frage antwort \
    palabra pregunta respuesta palavra pergunta resposta frente polish";

static TOPICS: LazyLock<HashMap<String, Topic>> = LazyLock::new(|| {
    let mut topics = HashMap::new();
    for (topic, list) in [
        (Topic::Aside, ASIDES),
        (Topic::Language, LANGUAGES),
        (Topic::Back, BACKS),
        (Topic::Front, FRONTS),
    ] {
        topics.extend(list.split(' ').map(|word| (folded(word), topic)));
    }
    topics
});

/// Where a cell has two, the earlier counts: `English meaning` is the back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Front,
    Back,
    Language,
    Aside,
}

/// Two of its cells are known words, which leaves no doubt.
pub(super) fn is_heading(row: &Row) -> bool {
    row.cells.iter().filter(|cell| names_a_side(cell)).count() >= 2
}

/// For a row with just one known word: whether that is a heading, or one of the words to learn.
/// `None` if it has none.
pub(super) fn is_likely_heading(row: &Row, below: &[Row]) -> Option<bool> {
    let column = row.cells.iter().position(|cell| names_a_side(cell))?;
    let cell = row.cell(column);
    let is_everyday = cell.starts_with(char::is_lowercase)
        && words(cell).iter().any(|word| is_among(word, EVERYDAY));
    // As in a list of languages.
    let is_alike = |other: &&Row| topic(other.cell(column)) == topic(cell);
    let next_rows = &below[..below.len().min(10)];
    let is_one_of_many = next_rows.iter().filter(is_alike).count() * 2 > next_rows.len();
    Some(!is_everyday && !is_one_of_many)
}

pub(super) fn names_a_side(cell: &str) -> bool {
    topic(cell).is_some_and(|topic| topic != Topic::Aside)
}

/// The tag of the language that a heading names.
pub(super) fn language(heading: &str) -> Option<&'static str> {
    let words = words(heading);
    let is_named = |name: &str, others: &str| {
        words
            .iter()
            .any(|word| is_among(word, name) || is_among(word, others))
    };
    let mut known = languages::LANGUAGES.iter();
    known
        .find(|(_, name, others)| is_named(name, others))
        .map(|(tag, ..)| *tag)
}

/// `Term / Phrase` and `English word:` have one, but `the word` does not.
pub(super) fn topic(cell: &str) -> Option<Topic> {
    const LONGEST_HEADING: usize = 60;
    if cell.len() > LONGEST_HEADING {
        return None;
    }
    if cell == "#" {
        return Some(Topic::Aside);
    }
    let parts = cell.split(['/', '(', '|', '&']);
    parts.filter_map(topic_of_part).min()
}

fn topic_of_part(part: &str) -> Option<Topic> {
    let mut topics = Vec::new();
    for word in words(part).iter().filter(|word| !is_among(word, FILLERS)) {
        let singular = word.strip_suffix('s').unwrap_or(word);
        topics.push(*TOPICS.get(word).or(TOPICS.get(singular))?);
    }
    topics.into_iter().min()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split([' ', '_', '-', ':', '.', '(', ')', '°', 'º']);
    words.filter(|word| !word.is_empty()).map(folded).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| folded(known) == word)
}

/// People leave out accents.
fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}
