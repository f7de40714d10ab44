//! Tables and pages that leave the program. In each, a user's text stays text.

/// Without this mark Excel takes a file for Windows-1252.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// It suits both A4 and Letter.
const STYLE: &str = "@page { margin: 14mm } \
body { font: 11pt/1.35 system-ui, sans-serif; max-width: 180mm; margin: auto; color: #000; background: #fff; overflow-wrap: anywhere } \
h1 { font-size: 18pt; margin: 0 0 2mm } h2 { font-size: 13pt; margin: 6mm 0 2mm; break-after: avoid } p { margin: 1mm 0 } \
table { border-collapse: collapse; width: 100% } tr, figure { break-inside: avoid } \
th, td { text-align: start; vertical-align: top; padding: 1mm 2mm; border-bottom: 1px solid #bbb; unicode-bidi: plaintext } \
th, td:not(:last-child) { overflow-wrap: break-word }";

pub(crate) struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(columns: &[&str]) -> Self {
        let columns = columns.iter().map(|name| name.to_string()).collect();
        Self {
            columns,
            rows: Vec::new(),
        }
    }

    pub(crate) fn csv(&self) -> String {
        self.csv_with(b',')
    }

    pub(crate) fn csv_with(&self, separator: u8) -> String {
        let lines = self.lines().map(|cells| line_with(separator, cells));
        format!("{BYTE_ORDER_MARK}{}", String::from_iter(lines))
    }

    /// The heading, and then the rows.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.columns].into_iter().chain(&self.rows)
    }

    pub(crate) fn html(&self) -> String {
        let row = |tag: &str, cells: &[String]| {
            let cells = String::from_iter(cells.iter().map(|cell| element(tag, cell)));
            format!("<tr>{cells}</tr>\n")
        };
        let rows = String::from_iter(self.rows.iter().map(|cells| row("td", cells)));
        format!(
            "<table><thead>{}</thead>\n{rows}</table>\n",
            row("th", &self.columns)
        )
    }
}

/// A whole page that needs no other file. `style` and `body` are written as they are.
pub(crate) fn html_page(title: &str, language: &str, style: &str, body: &str) -> String {
    let (title, heading) = (element("title", title), element("h1", title));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head><meta charset=\"utf-8\">{title}\n\
         <style>{STYLE} {style}</style></head>\n<body>\n{heading}\n{body}</body>\n</html>\n"
    )
}

pub(crate) fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", html_escape::encode_text(text))
}

/// A name that any file system takes, from a title that may hold anything.
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = ["simon"]
        .into_iter()
        .chain(words.filter(|word| !word.is_empty()));
    format!("{}.{extension}", Vec::from_iter(words).join("-"))
}

pub(crate) fn csv_line(cells: &[String]) -> String {
    line_with(b',', cells)
}

fn line_with(separator: u8, cells: &[String]) -> String {
    let mut line = Vec::new();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut line);
    let written = writer.write_record(cells.iter().map(|cell| as_text(cell)));
    written.expect("writing to memory cannot fail");
    drop(writer);
    String::from_utf8_lossy(&line).into_owned()
}

/// A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe is first.
/// One that expects semicolons would begin a new cell at each, so the same goes after those.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| match is_a_formula(part) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The cell as it was before [`as_text`].
pub(crate) fn unguarded(cell: &str) -> String {
    let plain = |part| match str::strip_prefix(part, '\'') {
        Some(rest) if is_a_formula(rest) => rest,
        _ => part,
    };
    Vec::from_iter(cell.split(';').map(plain)).join(";")
}

fn is_a_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}
