//! The words that head a column. Those in other languages than English are model-translated.

use super::sheet::Row;

const FRONTS: &str = "front,term,terms,word,words,question,questions,prompt,phrase,expression,vocabulary,vocab,\
    wort,begriff,frage,vorderseite,vokabel,mot,terme,recto,palabra,término,pregunta,anverso";
const BACKS: &str = "back,meaning,meanings,answer,answers,definition,definitions,translation,translations,\
    bedeutung,antwort,rückseite,übersetzung,sens,définition,réponse,traduction,verso,significado,definición,\
    respuesta,traducción,reverso";
/// Each in English, and in itself.
const LANGUAGES: &str = "english,french,français,francais,german,deutsch,spanish,español,espanol,italian,italiano,\
    portuguese,português,dutch,nederlands,swedish,svenska,danish,dansk,norwegian,norsk,finnish,suomi,polish,polski,\
    czech,čeština,slovak,slovenčina,hungarian,magyar,romanian,română,croatian,hrvatski,turkish,türkçe,welsh,cymraeg,\
    irish,gaeilge,catalan,català,latin,latina,greek,ελληνικά,russian,русский,ukrainian,українська,bulgarian,български,\
    serbian,српски,arabic,العربية,hebrew,עברית,persian,فارسی,urdu,اردو,hindi,हिन्दी,हिंदी,bengali,বাংলা,tamil,தமிழ்,\
    chinese,mandarin,中文,japanese,日本語,korean,한국어,thai,ไทย,vietnamese,tiếng việt,indonesian,bahasa indonesia,\
    swahili,kiswahili,esperanto,englisch,französisch,spanisch,italienisch,latein,anglais,allemand,espagnol,\
    inglés,francés,alemán,inglese,inglês,engels";

pub(super) fn is_heading(row: &Row) -> bool {
    let is_known = |cell: &&String| {
        [FRONTS, BACKS, LANGUAGES]
            .iter()
            .any(|list| is_among(cell, list))
    };
    row.cells.iter().filter(is_known).count() >= 2
}

pub(super) fn names_the_front(cell: &str) -> bool {
    is_among(cell, FRONTS)
}

pub(super) fn names_the_back(cell: &str) -> bool {
    is_among(cell, BACKS)
}

/// `English word:` counts, but `the word` does not.
fn is_among(cell: &str, list: &str) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    let has = |list: &str, word: &str| list.split(',').any(|known| known == word);
    let is_qualified = |(first, second)| has(LANGUAGES, first) && has(list, second);
    has(list, &cell) || cell.split_once(' ').is_some_and(is_qualified)
}
