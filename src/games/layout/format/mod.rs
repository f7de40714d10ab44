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

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

pub(super) use printer::{print, summary};

use self::fault::Severity;
use super::values::Layout;
use crate::host::Problem;

const MOST_BYTES: u64 = 1 << 20;

pub(super) fn load(path: &Path, warnings: &mut Vec<Problem>) -> Result<Layout, Problem> {
    let name: String = path
        .to_string_lossy()
        .chars()
        .map(decode::printable)
        .collect();
    let mut bytes = Vec::new();
    // Reading stops at the limit, so an endless stream is refused as quickly as a large file.
    let fault =
        match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 <= MOST_BYTES => return parse(&bytes, &name, warnings),
            Ok(_) => "is larger than 1 MiB, the most that a layout file may be.".to_owned(),
            Err(_) if path.is_dir() => "is a folder. Name a layout file inside it.".to_owned(),
            Err(error) if error.kind() == ErrorKind::NotFound => "does not exist.".to_owned(),
            Err(error) => format!("cannot be read: {error}."),
        };
    Err(Problem::new(format!("{name} {fault}")))
}

/// `name` is what messages call the file.
pub(super) fn parse(
    bytes: &[u8],
    name: &str,
    warnings: &mut Vec<Problem>,
) -> Result<Layout, Problem> {
    let whole_file = |fault: &str| Problem::new(format!("{name} {fault}"));
    let text = decode::text(bytes).map_err(whole_file)?;
    let items = scanner::items(&text).map_err(whole_file)?;
    let (layout, left_over) =
        parser::layout(&items).map_err(|fault| fault.explain(Severity::Error, name, &text))?;
    warnings.extend(left_over.map(|fault| fault.explain(Severity::Warning, name, &text)));
    Ok(layout)
}
