//! Anki's text export, which begins with lines such as `#separator:tab`.

use super::sheet::{MOST_ROWS, Sheet, SheetRow, tidy};
use super::{cloze, html};

const SETTINGS: [&str; 7] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "if matches",
];

pub(super) struct Header<'a> {
    settings: Vec<(String, &'a str)>,
    /// How many lines it has, and what follows them.
    pub lines: usize,
    pub body: &'a str,
}

impl<'a> Header<'a> {
    /// `None` if the text has none. Comments and empty lines may come among its settings.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let may_belong = |line: &&str| line.starts_with('#') || line.trim().is_empty();
        let mut settings = Vec::new();
        let mut lines = 0;
        for (number, line) in (1..).zip(text.lines().take_while(may_belong)) {
            if let Some(setting) = setting(line) {
                settings.push(setting);
                lines = number;
            }
        }
        let body = text.splitn(lines + 1, '\n').nth(lines).unwrap_or_default();
        (lines > 0).then_some(Self {
            settings,
            lines,
            body,
        })
    }

    pub(super) fn separator(&self) -> Option<char> {
        let value = self.value("separator")?;
        match value.trim().to_lowercase().as_str() {
            "tab" => Some('\t'),
            "comma" => Some(','),
            "semicolon" => Some(';'),
            "space" => Some(' '),
            "pipe" => Some('|'),
            "colon" => Some(':'),
            _ => value.chars().next(),
        }
    }

    fn value(&self, wanted: &str) -> Option<&str> {
        let setting = self.settings.iter().find(|(name, _)| name == wanted);
        setting.map(|(_, value)| *value)
    }

    /// Whether a column, counted from 0, is one of Anki's own, such as the tags.
    fn owns(&self, column: usize) -> bool {
        let mut settings = self.settings.iter();
        settings.any(|(name, number)| {
            name.ends_with(" column") && number.trim().parse() == Ok(column + 1)
        })
    }
}

fn setting(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    let name = name.trim().to_lowercase();
    (SETTINGS.contains(&name.as_str()) || name.ends_with(" column")).then_some((name, value))
}

/// Leaves of each row what Anki's cards would show.
pub(super) fn read_notes(sheet: &mut Sheet, header: Option<&Header>) {
    let is_html = header.and_then(|header| header.value("html"));
    let is_html = is_html.map(|value| value.trim().eq_ignore_ascii_case("true"));
    let is_a_field = |column: usize| !header.is_some_and(|header| header.owns(column));

    let mut notes = std::mem::take(&mut sheet.rows);
    if let Some(header) = header {
        let names = header.value("columns");
        if let Some(names) = names {
            let cells = names.split(sheet.separator.chars().next().unwrap_or('\t'));
            notes.insert(0, SheetRow::new(header.lines, cells));
        }
        sheet.has_heading = Some(names.is_some());
        sheet.format = "anki".to_owned();
    }
    for mut note in notes {
        for (column, cell) in note.cells.iter_mut().enumerate() {
            *cell = match is_a_field(column) {
                true => plain_text(cell, is_html),
                false => String::new(),
            };
        }
        if note.filled_cells() > 0 && sheet.rows.len() <= MOST_ROWS {
            sheet.rows.extend(cards_of(note, is_a_field));
        }
    }
}

/// Where the file does not say whether it has HTML, each field must show it.
fn plain_text(field: &str, is_html: Option<bool>) -> String {
    let text = html::replace_between(field, "[sound:", "]", |_| " ".to_owned());
    match is_html.unwrap_or_else(|| html::is_likely(&text)) {
        true => tidy(&html::plain_text(&text)),
        false => tidy(&text),
    }
}

/// A cloze note has a card for each gap. Its sides go where a plain note's are.
fn cards_of(note: SheetRow, is_a_field: impl Fn(usize) -> bool) -> Vec<SheetRow> {
    let mut fields = (0..).filter(|&column| is_a_field(column));
    let front_column = fields.next().unwrap_or(0);
    let back_column = fields.next().unwrap_or(1);
    let mut cards = Vec::new();
    for (front, back) in cloze::cards(note.cell(front_column)) {
        let mut cells = vec![String::new(); back_column + 1];
        cells[front_column] = front;
        cells[back_column] = back;
        cards.push(SheetRow::new(note.line, cells));
    }
    if cards.is_empty() { vec![note] } else { cards }
}
