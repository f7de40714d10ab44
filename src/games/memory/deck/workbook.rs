//! Spreadsheets saved as .xlsx or .ods. The first sheet that has cells is the list.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, OdsError, Reader, Xlsx, XlsxError};

use super::sheet::{MOST_COLUMNS, MOST_ROWS, Row, Sheet};

/// The rows that have cells, by their index.
#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<String>>);

/// An error is the cause, in the reader's own words.
pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet, String> {
    let cells = match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) if !book.sheet_names().is_empty() => {
            excel_cells(book).map_err(|error| error.to_string())?
        }
        _ => open_document_cells(bytes).map_err(|error| error.to_string())?,
    };
    let row = |(index, cells): (&usize, &Vec<String>)| {
        Row::new(index + 1, cells.iter().map(String::as_str))
    };
    Ok(Sheet::new("workbook", cells.0.iter().map(row).collect()))
}

/// Cell by cell, since one stray cell in a far corner would make a whole range enormous.
fn excel_cells(mut book: Xlsx<Cursor<&[u8]>>) -> Result<Cells, XlsxError> {
    let mut cells = Cells::default();
    for name in book.sheet_names() {
        let mut reader = book.worksheet_cells_reader(&name)?;
        while cells.0.len() <= MOST_ROWS
            && let Some(cell) = reader.next_cell()?
        {
            let (row, column) = cell.get_position();
            cells.put(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            );
        }
        if !cells.0.is_empty() {
            break;
        }
    }
    Ok(cells)
}

fn open_document_cells(bytes: &[u8]) -> Result<Cells, OdsError> {
    let mut book = Ods::new(Cursor::new(bytes))?;
    let mut cells = Cells::default();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put(top as usize + row, left as usize + column, value);
        }
        if !cells.0.is_empty() {
            break;
        }
    }
    Ok(cells)
}

impl Cells {
    fn put(&mut self, row: usize, column: usize, value: &Data) {
        let text = value.to_string();
        if text.trim().is_empty() || column >= MOST_COLUMNS {
            return;
        }
        let cells = self.0.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
}
