//! Layout files: from bytes to text, to items, to a [`Layout`], and back to text.

mod decode;
mod fault;
mod literal;
mod parser;
mod printer;
mod scanner;
mod span;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::Path;

use super::values::Layout;
use crate::toolkit::{FileType, Level, Message, Problem, UserFiles, explain, printable_text, text};

pub(super) use printer::{print, summary};

const MOST_BYTES: usize = 1 << 20;
/// For a file that is not Unicode. A layout has too few letters to tell its code page by.
const CODE_PAGE: &str = "windows-1252";

pub(super) fn load(
    files: &dyn UserFiles,
    path: &Path,
    warnings: &mut Vec<Problem>,
) -> Result<Layout, Problem> {
    let name = printable_text(&path.to_string_lossy());
    let fault = match files.read_at_most(path, MOST_BYTES + 1) {
        Ok(bytes) if bytes.len() <= MOST_BYTES => {
            let decoded = text::decode(&bytes, Some(CODE_PAGE));
            return parse(&decoded.text, &name, warnings);
        }
        Ok(_) => Message::new("file-too-large"),
        Err(_) if files.file_type(path) == FileType::Folder => Message::new("file-is-folder"),
        Err(error) if error.kind() == ErrorKind::NotFound => Message::new("file-missing"),
        Err(error) => Message::new("file-unreadable").with("cause", explain(&error)),
    };
    Err(Problem::error(fault.with("file", name)))
}

/// `name` is what messages call the file.
pub(super) fn parse(
    decoded: &str,
    name: &str,
    warnings: &mut Vec<Problem>,
) -> Result<Layout, Problem> {
    let about_file = |id: &'static str| Problem::error(Message::new(id).with("file", name));
    let text = decode::clean(decoded).map_err(about_file)?;
    let items = scanner::items(&text).map_err(about_file)?;
    let (layout, left_over) =
        parser::layout(&items).map_err(|fault| fault.explain(Level::Error, name, &text))?;
    if let Some(fault) = left_over {
        warnings.push(fault.explain(Level::Warning, name, &text));
    }
    Ok(layout)
}
