//! The rows and columns that an .xlsx file hides. calamine does not tell, so this reads the XML.

use std::collections::{HashMap, HashSet};

use quick_xml::events::{BytesStart, Event};

use super::cells::{Archive, Fault, MOST_COLUMNS, find_part};
use super::xml;

/// No sheet of Excel's has more.
const LAST_ROW: usize = 1 << 20;
/// Far more sheets, and links to them, than any workbook has.
const MOST_PARTS: usize = 10_000;

/// Rows and columns are counted from 1 here, as in the file.
#[derive(Default)]
pub(super) struct Hidden {
    rows: HashSet<usize>,
    columns: HashSet<usize>,
}

impl Hidden {
    /// `path` is one of those that [`sheet_paths`] gives.
    pub(super) fn in_sheet(archive: &mut Archive, path: &str) -> Result<Self, Fault> {
        let mut hidden = Self::default();
        let mut row: usize = 0;
        visit_tags(archive, path, |tag| match tag.local_name().as_ref() {
            "row" => {
                // A row with no number follows the one before it.
                row = xml::number(tag, "r").unwrap_or(row.saturating_add(1));
                if is_hidden(tag) && row <= LAST_ROW {
                    hidden.rows.insert(row);
                }
            }
            "col" if is_hidden(tag) => {
                let first = xml::number(tag, "min").unwrap_or(1);
                let last = xml::number(tag, "max").unwrap_or(first);
                hidden.columns.extend(first..=last.min(MOST_COLUMNS));
            }
            _ => {}
        })?;
        Ok(hidden)
    }

    /// `row` and `column` are counted from 0, as calamine gives them.
    pub(super) fn has(&self, row: usize, column: usize) -> bool {
        let is_row_hidden = self.rows.contains(&row.saturating_add(1));
        is_row_hidden || self.columns.contains(&column.saturating_add(1))
    }
}

/// Where in the archive each sheet is, by its name.
pub(super) fn sheet_paths(archive: &mut Archive) -> Result<HashMap<String, String>, Fault> {
    let mut workbook = "xl/workbook.xml".to_owned();
    visit_tags(archive, "_rels/.rels", |tag| {
        let kind = xml::attribute(tag, "Type").unwrap_or_default();
        if kind.ends_with("/officeDocument")
            && let Some(target) = xml::attribute(tag, "Target")
        {
            workbook = path_from("", &target);
        }
    })?;
    let (folder, file) = workbook.rsplit_once('/').unwrap_or(("", &workbook));

    let links = path_from(folder, &format!("_rels/{file}.rels"));
    let mut targets = attribute_pairs(archive, &links, ["Id", "Target"])?;
    let mut paths = HashMap::new();
    for (name, id) in attribute_pairs(archive, &workbook, ["name", "id"])? {
        if let Some(target) = targets.remove(&id) {
            paths.insert(name, path_from(folder, &target));
        }
    }
    Ok(paths)
}

/// Of each tag that has both attributes: the value of the second, by that of the first.
fn attribute_pairs(
    archive: &mut Archive,
    path: &str,
    [first, second]: [&str; 2],
) -> Result<HashMap<String, String>, Fault> {
    let mut pairs = HashMap::new();
    visit_tags(archive, path, |tag| {
        if pairs.len() < MOST_PARTS {
            pairs.extend(xml::attribute(tag, first).zip(xml::attribute(tag, second)));
        }
    })?;
    Ok(pairs)
}

fn path_from(folder: &str, target: &str) -> String {
    match target.strip_prefix('/') {
        Some(from_the_top) => from_the_top.to_owned(),
        None if folder.is_empty() => target.to_owned(),
        None => format!("{folder}/{target}"),
    }
}

fn is_hidden(tag: &BytesStart) -> bool {
    matches!(xml::attribute(tag, "hidden").as_deref(), Some("1" | "true"))
}

/// A part that is missing has no tags.
fn visit_tags(
    archive: &mut Archive,
    path: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Result<(), Fault> {
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(path);
    let Some(index) = find_part(archive, is_wanted) else {
        return Ok(());
    };
    let mut reader = xml::reader(archive.by_index(index)?);
    // calamine is as lenient, and it has the last word on what is broken.
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event_into(&mut Vec::new())? {
            Event::Start(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
