//! The pages to print: cards to cut out, and a class's results.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::class::Pupil;
use super::results::{MissedPair, deck_table, most_missed};
use crate::decks::{DeckSide, DeckStore, SavedDeck};
use crate::storage::Table;
use crate::storage::tables::{element, html_page};
use crate::toolkit::Strings;

/// Four cards across. As on the screen, a front has a dot and a back a square.
const CARD_STYLE: &str = "section { display: flex; break-inside: avoid; margin-top: -1px } \
section div { position: relative; box-sizing: border-box; width: 45mm; min-height: 45mm; margin-right: -1px; padding: 4mm 2mm; \
border: 1px dashed #777; display: flex; flex-direction: column; align-items: center; justify-content: center; \
text-align: center; font-size: 16pt } div.long { font-size: 10pt } div p { unicode-bidi: plaintext } \
img { max-width: 100%; max-height: 36mm } img:not(:last-child) { max-height: 27mm } \
div::after { content: ''; position: absolute; border: 1mm solid #777; top: 2mm; left: 2mm; border-radius: 50% } \
div:nth-child(even)::after { inset: auto 2mm 2mm auto; border-radius: 0 }";
const PAIRS_ACROSS: usize = 2;
/// In letters. More gets smaller print.
const SHORT: usize = 40;

pub(crate) fn cards(deck: &SavedDeck, decks: &DeckStore, strings: &Strings) -> String {
    let rows = Vec::from_iter(deck.rows.iter().filter(|row| row.is_whole()));
    let mut body = String::new();
    for rows in rows.chunks(PAIRS_ACROSS) {
        let cards = rows
            .iter()
            .flat_map(|row| &row.sides)
            .map(|side| card(side, decks));
        body += &format!("<section>{}</section>\n", String::from_iter(cards));
    }
    html_page(&deck.name, strings.tag(), CARD_STYLE, &body)
}

fn card(side: &DeckSide, decks: &DeckStore) -> String {
    let mut inside = String::new();
    if let Some(picture) = &side.picture {
        let data = BASE64_STANDARD.encode(decks.jpeg(&picture.file).unwrap_or_default());
        let name = html_escape::encode_double_quoted_attribute(&picture.name);
        inside += &format!("<img alt=\"{name}\" src=\"data:image/jpeg;base64,{data}\">");
    }
    if !side.words.trim().is_empty() {
        inside += &element("p", &side.words);
    }
    let class = if side.words.chars().count() > SHORT {
        "long"
    } else {
        "short"
    };
    format!("<div class=\"{class}\">{inside}</div>")
}

/// What a saved page shows where it cannot run, as in the preview of a mail on an iPhone.
pub(crate) fn preview(deck: &SavedDeck, strings: &Strings) -> String {
    let words_of = |side: &DeckSide| match side.words.trim() {
        "" => format!("({})", strings.get(&"cards-picture".into())),
        words => words.to_owned(),
    };
    let whole_rows = deck.rows.iter().filter(|row| row.is_whole());
    let words = Table {
        columns: ["cards-front", "cards-back"]
            .map(|id| strings.get(&id.into()))
            .into(),
        rows: whole_rows
            .map(|row| row.sides.iter().map(words_of).collect())
            .collect(),
    };
    let advice = element("p", &strings.get(&"cards-cannot-run".into()));
    format!(
        "<div lang=\"{}\">{}{advice}{}</div>",
        strings.tag(),
        element("h1", &deck.name),
        words.html()
    )
}

/// A table that is too wide for the paper is cut into several, each with the pupils' names.
pub(crate) fn class(title: &str, table: &Table, decks: &DeckStore, strings: &Strings) -> String {
    const DECKS_ACROSS: usize = 6;
    let mut body = introduction(decks, strings);
    for first in (1..table.columns.len().max(2)).step_by(DECKS_ACROSS) {
        let part = |cells: &Vec<String>| {
            let these = cells.iter().skip(first).take(DECKS_ACROSS);
            cells.iter().take(1).chain(these).cloned().collect()
        };
        let part = Table {
            columns: part(&table.columns),
            rows: table.rows.iter().map(part).collect(),
        };
        body += &part.html();
    }
    html_page(title, strings.tag(), "table { margin-top: 6mm }", &body)
}

/// Each deck's pupils, and then the words that were missed most.
pub(crate) fn results(
    title: &str,
    chosen: &[SavedDeck],
    pupils: &[&Pupil],
    decks: &DeckStore,
    strings: &Strings,
) -> String {
    let headings =
        |ids: &[&'static str]| Vec::from_iter(ids.iter().map(|&id| strings.get(&id.into())));
    let mut body = introduction(decks, strings);
    for deck in chosen {
        let mut table = deck_table(deck, pupils);
        table.columns = headings(&[
            "players-name",
            "column-games",
            "column-date",
            "column-seconds",
            "memory-pairs-name",
            "column-missed",
            "column-words",
        ]);
        body += &(element("h2", &deck.name) + &table.html());
    }
    let row = |pair: MissedPair| {
        let [front, back] = pair.row.texts();
        vec![front, back, pair.missed_by.to_string()]
    };
    let hardest = Table {
        columns: headings(&["cards-front", "cards-back", "column-pupils"]),
        rows: most_missed(chosen, pupils).into_iter().map(row).collect(),
    };
    body += &(element("h2", &strings.get(&"cards-hardest".into())) + &hardest.html());
    html_page(title, strings.tag(), "", &body)
}

fn introduction(decks: &DeckStore, strings: &Strings) -> String {
    let note = strings.get(&"cards-results-note".into());
    element("p", &decks.now().date().to_string()) + &element("p", &note)
}
