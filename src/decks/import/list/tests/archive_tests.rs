//! Word documents, and spreadsheets that hide cells. Each test builds its own archive.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::super::sheet;
use super::deck;
use crate::decks::import::source::Source;
use crate::platform::LocalFiles;
use crate::toolkit::{Message, Random};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn document(body: &str) -> Vec<u8> {
    let xml = format!("<w:document><w:body>{body}</w:body></w:document>");
    zipped(&[("word/document.xml", &xml)])
}

fn run(text: &str) -> String {
    format!("<w:r><w:t>{text}</w:t></w:r>")
}

fn lines(texts: &[&str]) -> String {
    let paragraph = |text: &&str| format!("<w:p>{}</w:p>", run(text));
    texts.iter().map(paragraph).collect()
}

fn table(rows: &[&[&str]]) -> String {
    let mut xml = String::new();
    for row in rows {
        let cell = |text: &&str| format!("<w:tc>{}</w:tc>", lines(&[text]));
        let cells: String = row.iter().map(cell).collect();
        xml += &format!("<w:tr>{cells}</w:tr>");
    }
    format!("<w:tbl>{xml}</w:tbl>")
}

/// Also gives how many doubts there are.
fn pairs(bytes: &[u8]) -> (String, usize) {
    let deck = deck(bytes).unwrap();
    let text = deck.text.trim().replace('\t', "|").replace('\n', " / ");
    (text, deck.doubts.len())
}

/// Lines with everything that Word may put into one.
const MARKED_UP: &str = r#"
    <w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Week</w:t><w:tab/><w:t>3</w:t></w:r></w:p>
    <w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>
      <w:r><w:t>sa</w:t></w:r><w:r><w:t>lt &amp; oil</w:t><w:tab/></w:r>
      <w:del><w:r><w:tab/><w:delText>sucre</w:delText></w:r></w:del>
      <w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>
      <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>
      <w:r><w:instrText>PAGE</w:instrText></w:r>
      <w:ins><w:r><w:t>sel</w:t><w:br/><w:t>x</w:t></w:r></w:ins>
      <w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>
      <w:r><w:tab/><w:t>square</w:t></w:r></w:p>
    <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:ruby>
      <w:rt><w:r><w:t>いぬ</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>犬</w:t></w:r></w:rubyBase>
      </w:ruby></w:r></w:p>
    <w:p><w:r><w:tab/><w:t>dog</w:t></w:r></w:p>"#;

#[test]
fn a_document_gives_what_its_lines_show() {
    let wanted = "salt & oil|sel / x²|square / 犬 (いぬ)|dog";
    assert_eq!(pairs(&document(MARKED_UP)), (wanted.to_owned(), 0));
}

#[test]
fn a_document_may_have_tables_or_lines() {
    let headed = table(&[&["Word", "Meaning"], &["a", "b"]]);
    let other = table(&[&["Word", "Meaning"], &["c", "d"]]);
    for body in [
        lines(&["Week 3", "1. a – b", "2. c – d"]),
        lines(&["1.\ta – b", "2.\tc – d"]),
        table(&[&["a - b"], &["c - d"]]),
        table(&[&["", "a", "b"], &["", "c", "d"]]),
        lines(&["Week 3 - Food", "Learn these, please."]) + &headed + &other,
    ] {
        assert_eq!(
            pairs(&document(&body)),
            ("a|b / c|d".to_owned(), 0),
            "{body}"
        );
    }
}

#[test]
fn what_a_document_leaves_unclear_is_a_doubt() {
    let both = table(&[&["a", "b"]]) + &lines(&["c - d", "e - f"]);
    assert_eq!(pairs(&document(&both)), ("a|b / c|d / e|f".to_owned(), 1));

    let formula = format!(
        "<w:p><m:oMath><m:t>12</m:t></m:oMath>{}</w:p>",
        run(" = half")
    );
    let body = lines(&["a = b"]) + &formula;
    assert_eq!(
        pairs(&document(&body)),
        ("a|b / \u{FFFD}|half".to_owned(), 1)
    );
}

#[test]
fn a_broken_document_is_called_one() {
    let whole = document(MARKED_UP);
    let unfinished = zipped(&[("word/document.xml", "<w:document><w:body><w:p>")]);
    let too_deep = document(&"<w:tr>".repeat(1000));
    for bytes in [&whole[..whole.len() / 2], &unfinished, &too_deep] {
        assert_eq!(sheet(bytes, false), Err(Message::new("deck-bad-document")));
    }

    let folder = tempfile::tempdir().unwrap();
    let paths = [folder.path().join("week.docx")];
    for bytes in [&whole[..10], b"a,b\nc,d"] {
        std::fs::write(&paths[0], bytes).unwrap();
        let problem = Source::load(&LocalFiles, &paths).err().unwrap();
        assert!(crate::locales::english(problem.summary).contains("Word document"));
    }
}

#[test]
fn a_damaged_document_is_read_or_refused() {
    let wide_cell = r#"<w:tr><w:gridBefore w:val="4000000000"/><w:tc><w:gridSpan w:val="4000000000"/></w:tc></w:tr>"#;
    let body = table(&[&["a", "b"], &["c", "d"]]) + MARKED_UP + wide_cell;
    let whole = document(&body);
    let mut random = Random::new(16);
    let mut read = 0;
    for _ in 0..300 {
        let mut bytes = whole.clone();
        bytes[random.below(whole.len())] ^= 0x55;
        deck(&bytes);

        // A checksum catches most of that, so the XML is also damaged before it is packed.
        let mut tags: Vec<&str> = body.split_inclusive('>').collect();
        let from = random.below(tags.len() - 8);
        let moved: Vec<&str> = tags.drain(from..from + 1 + random.below(4)).collect();
        let to = random.below(tags.len());
        tags.splice(to..to, moved);
        read += usize::from(deck(&document(&tags.concat())).is_some());
    }
    assert!((1..300).contains(&read), "{read}");
}

/// Their second row and their second column are hidden.
const CELLS: [[&str; 3]; 3] = [["a", "x", "b"], ["old", "y", "alt"], ["c", "z", "d"]];

#[test]
fn what_an_xlsx_file_hides_is_not_read() {
    let mut rows = String::new();
    for (number, texts) in (1..).zip(CELLS) {
        let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
        let cells = texts.map(cell).concat();
        rows += &format!(
            r#"<row r="{number}" hidden="{}">{cells}</row>"#,
            number == 2
        );
    }
    let columns = r#"<cols><col min="2" max="2" hidden="1"/></cols>"#;
    let worksheet = format!("<worksheet>{columns}<sheetData>{rows}</sheetData></worksheet>");
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        let link = format!(r#"<Relationship Id="r1" Type="{kinds}/{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>")
    };
    let workbook = r#"<workbook><sheets><sheet name="A &amp; B" r:id="r1"/></sheets></workbook>"#;
    let bytes = zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", workbook),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/words.xml"),
        ),
        ("xl/worksheets/words.xml", &worksheet),
    ]);
    assert_eq!(pairs(&bytes), ("a|b / c|d".to_owned(), 0));
}

#[test]
fn what_an_ods_file_hides_is_not_read() {
    let mut xml = String::from("<table:table-column/>");
    xml += r#"<table:table-column table:visibility="collapse"/>"#;
    for (visibility, texts) in ["visible", "filter", "visible"].into_iter().zip(CELLS) {
        let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let cells = texts.map(cell).concat();
        xml += &format!(
            r#"<table:table-row table:visibility="{visibility}">{cells}</table:table-row>"#
        );
    }
    let bytes = zipped(&[("content.xml", &format!("<table:table>{xml}</table:table>"))]);
    assert_eq!(pairs(&bytes), ("a|b / c|d".to_owned(), 0));
}
