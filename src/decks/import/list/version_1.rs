//! How a list in a journal of version 1 is read.
//!
//! Such a journal holds rows and not pairs. Only the guess that it was played with gives the same
//! game again, so nothing here may ever be improved.

use super::sheet::SheetRow;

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

pub(super) fn is_heading(row: &SheetRow) -> bool {
    let is_known = |cell: &&String| {
        [FRONTS, BACKS, LANGUAGES]
            .iter()
            .any(|list| is_among(cell, list))
    };
    row.cells.iter().filter(is_known).count() >= 2
}

pub(super) fn sides(heading: Option<&SheetRow>, rows: &[SheetRow]) -> [usize; 2] {
    let filled = |column: usize| {
        rows.iter()
            .filter(|row| !row.cell(column).is_empty())
            .count()
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let fullest = (0..width).map(filled).max().unwrap_or(0);
    let mut columns: Vec<usize> = (0..width).filter(|&column| filled(column) > 0).collect();
    let is_sparse = |column: usize| filled(column) * 2 < fullest;
    let is_numbering = |column: usize| holds_row_numbers(column, rows);
    for is_poor in [&is_numbering as &dyn Fn(usize) -> bool, &is_sparse] {
        while columns.len() > 2
            && let Some(index) = columns.iter().position(|&column| is_poor(column))
        {
            columns.remove(index);
        }
    }

    let headed = |list: &str| {
        let is_it = |column: &usize| heading.is_some_and(|row| is_among(row.cell(*column), list));
        columns.iter().copied().find(is_it)
    };
    let first_but = |other: Option<usize>| {
        columns
            .iter()
            .copied()
            .find(|&column| Some(column) != other)
    };
    let back = headed(BACKS);
    let front = match back {
        Some(_) => headed(FRONTS).or(first_but(back)),
        None => first_but(None),
    };
    let front = front.unwrap_or(0);
    [front, back.or(first_but(Some(front))).unwrap_or(front + 1)]
}

/// Whole numbers that rise, as `3` or `3.` or `3)`.
fn holds_row_numbers(column: usize, rows: &[SheetRow]) -> bool {
    let cells = rows
        .iter()
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty());
    let numbers: Vec<Option<u32>> = cells
        .map(|cell| cell.trim_end_matches(['.', ')']).parse().ok())
        .collect();
    // The first may be a heading that was not known for one.
    let below_first = numbers.get(1..).unwrap_or_default();
    below_first.iter().all(Option::is_some)
        && below_first.is_sorted_by(|above, below| above < below)
}

/// `English word:` counts, but `the word` does not.
fn is_among(cell: &str, list: &str) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    let has = |list: &str, word: &str| list.split(',').any(|known| known == word);
    let is_qualified = |(first, second)| has(LANGUAGES, first) && has(list, second);
    has(list, &cell) || cell.split_once(' ').is_some_and(is_qualified)
}
