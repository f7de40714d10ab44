//! The pages to print: cards to cut out, and a class's results.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::model::drawer;
use super::results::Results;
use crate::games::memory::deck::Pair;
use crate::games::memory::deck::kept::{KeptDeck, Writing};
use crate::host::Desk;
use crate::host::tables::{Table, element, html_page};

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

pub(super) fn cards(deck: &KeptDeck, desk: &Desk) -> String {
    let rows = Vec::from_iter(deck.rows.iter().filter(|row| row.is_whole()));
    let mut body = String::new();
    for rows in rows.chunks(PAIRS_ACROSS) {
        let cards = rows
            .iter()
            .flat_map(|row| &row.sides)
            .map(|side| card(side, desk));
        body += &format!("<section>{}</section>\n", String::from_iter(cards));
    }
    html_page(&deck.name, desk.strings.tag(), CARD_STYLE, &body)
}

fn card(side: &Writing, desk: &Desk) -> String {
    let mut inside = String::new();
    if let Some(picture) = &side.picture {
        let data = BASE64_STANDARD.encode(drawer(desk).jpeg(&picture.file).unwrap_or_default());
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

pub(super) fn results(deck: &KeptDeck, desk: &Desk) -> String {
    let results = Results::of(deck, &desk.library.archive);
    let headings = |ids: &[&'static str]| Vec::from_iter(ids.iter().map(|&id| desk.text(id)));
    let mut pupils = results.table();
    pupils.columns = headings(&[
        "players-name",
        "column-games",
        "column-date",
        "column-seconds",
        "memory-pairs-name",
        "column-missed",
        "column-words",
    ]);
    let row = |(pair, count): &(Pair, usize)| {
        vec![pair.front.text(), pair.back.text(), count.to_string()]
    };
    let hardest = Table {
        columns: headings(&["cards-front", "cards-back", "column-pupils"]),
        rows: results.hardest.iter().map(row).collect(),
    };
    let body = [
        element("p", &desk.library.archive.now().date().to_string()),
        element("p", &desk.text("cards-results-note")),
        pupils.html(),
        element("h2", &desk.text("cards-hardest")),
        hardest.html(),
    ];
    let title = format!("{} - {}", deck.name, desk.text("cards-results"));
    html_page(&title, desk.strings.tag(), "", &body.concat())
}
