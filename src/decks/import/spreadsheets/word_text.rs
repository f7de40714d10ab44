//! The text that one paragraph of a .docx file shows. Word stores it in runs, which may end anywhere.

use quick_xml::events::BytesStart;

use super::xml;

/// It stands for a formula or a symbol that cannot be read as text.
pub(crate) const UNREADABLE: char = '\u{FFFD}';

/// Text that was deleted or moved away, formatting as it was before a change, tab stops,
/// the second copy of a text box, and formulas.
const LEFT_OUT: [&str; 9] = [
    "del",
    "moveFrom",
    "pPrChange",
    "rPrChange",
    "trPrChange",
    "tcPrChange",
    "tabs",
    "Fallback",
    "oMath",
];
/// How the names of the styles of headings begin. Word translates them, and drops their accents.
const HEADING_STYLES: [&str; 8] = [
    "Heading",
    "Title",
    "Subtitle",
    "Titel",
    "berschrift",
    "Titre",
    "Titolo",
    "Ttulo",
];
/// Word makes these of a typed `-->` or `==>`.
const ARROWS: [&str; 3] = ["F0E0", "F0E8", "F0AE"];
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED_DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

#[derive(Default)]
pub(super) struct Paragraph {
    pub text: String,
    pub is_heading: bool,
    /// Its end was deleted.
    pub runs_on: bool,
    is_in_settings: bool,
    run: Run,
    /// The small letters above a word. The file has them before it, and a card after it.
    ruby: String,
    is_in_ruby: bool,
}

#[derive(Default)]
struct Run {
    is_in_text: bool,
    is_hidden: bool,
    /// `None` if its digits stand on the line.
    digits: Option<[char; 10]>,
}

/// Whether nothing within the tag is read.
pub(super) fn is_left_out(tag: &BytesStart) -> bool {
    LEFT_OUT.contains(&tag.local_name().as_ref())
}

impl Paragraph {
    pub(super) fn after(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub(super) fn enter(&mut self, tag: &BytesStart) {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        match tag.local_name().as_ref() {
            "pPr" => self.is_in_settings = true,
            "pStyle" => self.is_heading = is_heading_style(&value()),
            "del" | "moveFrom" if self.is_in_settings => self.runs_on = true,
            "r" => self.run = Run::default(),
            "vanish" => self.run.is_hidden = !matches!(value().as_str(), "0" | "false" | "off"),
            "vertAlign" => self.run.digits = digits_of(&value()),
            "t" => self.run.is_in_text = true,
            "rt" => self.is_in_ruby = true,
            "tab" | "ptab" => self.add('\t'),
            "br" | "cr" => self.add('\n'),
            "noBreakHyphen" => self.add('-'),
            "sym" => self.add(symbol(tag)),
            "oMath" => self.text.push(UNREADABLE),
            _ => {}
        }
    }

    pub(super) fn leave(&mut self, name: &str) {
        match name {
            "pPr" => self.is_in_settings = false,
            "t" => self.run.is_in_text = false,
            "rt" => self.is_in_ruby = false,
            "ruby" if !self.ruby.is_empty() => {
                let ruby = std::mem::take(&mut self.ruby);
                self.text += &format!(" ({ruby})");
            }
            _ => {}
        }
    }

    pub(super) fn add_text(&mut self, text: &str) {
        if !self.run.is_in_text {
            return;
        }
        for letter in text.chars() {
            let shown = match (self.run.digits, letter.to_digit(10)) {
                (Some(digits), Some(digit)) => digits[digit as usize],
                // Only a break begins a new line.
                _ if letter == '\n' || letter == '\r' => ' ',
                _ => letter,
            };
            self.add(shown);
        }
    }

    fn add(&mut self, letter: char) {
        if self.run.is_hidden {
            return;
        }
        match self.is_in_ruby {
            true => self.ruby.push(letter),
            false => self.text.push(letter),
        }
    }
}

fn is_heading_style(style: &str) -> bool {
    HEADING_STYLES.iter().any(|start| style.starts_with(start))
}

fn digits_of(alignment: &str) -> Option<[char; 10]> {
    match alignment {
        "superscript" => Some(RAISED_DIGITS),
        "subscript" => Some(LOWERED_DIGITS),
        _ => None,
    }
}

fn symbol(tag: &BytesStart) -> char {
    let code = xml::attribute(tag, "char").unwrap_or_default();
    match ARROWS.contains(&code.to_uppercase().as_str()) {
        true => '→',
        false => UNREADABLE,
    }
}
