//! An .xlsx file. It stores a number and a format for each cell, which give what the cell shows.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::cells::{Archive, Cells, Fault};
use super::hidden::{self, Hidden};

const MOST_DIGITS: usize = 9;
const GENERAL: &str = "General";
/// Excel shows these as each computer is set to, so they get a form that reads the same everywhere.
const LOCAL_FORMATS: [(u32, &str); 2] = [(14, DATE), (22, "yyyy-mm-dd h:mm")];
const DATE: &str = "yyyy-mm-dd";

/// Of the first sheet that shows and has any. `archive` is made of the same `bytes`.
pub(super) fn cells(bytes: &[u8], archive: &mut Archive) -> Result<Cells, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut options = FormatOptions::default();
    if book.has_1904_epoch() {
        options.date_system = DateSystem::Date1904;
    }
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible);
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);

    let paths = hidden::sheet_paths(archive)?;
    let mut cells = Cells::default();
    for sheet in sheets {
        let hidden = match paths.get(&sheet.name) {
            Some(path) => Hidden::in_sheet(archive, path)?,
            None => Hidden::default(),
        };
        let mut reader = book.worksheet_cells_reader(&sheet.name)?;
        while !cells.has_too_many_rows()
            && let Some((cell, style_id)) = reader.next_cell_with_style_id()?
        {
            let format = format_of(reader.styles().get(style_id));
            let text = shown(cell.get_value(), format, &options);
            let (row, column) = cell.get_position();
            if !hidden.has(row as usize, column as usize) {
                cells.put(row as usize, column as usize, &text)?;
            }
        }
        if !cells.is_empty() {
            break;
        }
    }
    Ok(cells)
}

fn format_of(style: Option<&Style>) -> &str {
    let Some(format) = style.and_then(|style| style.number_format.as_ref()) else {
        return GENERAL;
    };
    let mut locals = LOCAL_FORMATS.into_iter();
    match locals.find(|&(id, _)| format.format_id == Some(id)) {
        Some((_, code)) => code,
        None => &format.format_code,
    }
}

/// An error, such as `#N/A`, is no word, so it is left out.
fn shown(value: &DataRef, format: &str, options: &FormatOptions) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => text.to_string(),
        DataRef::Bool(flag) => flag.to_string().to_uppercase(),
        DataRef::Int(number) => formatted(*number as f64, format, options),
        DataRef::Float(number) => formatted(*number, format, options),
        DataRef::DateTime(date) if format == GENERAL => formatted(date.as_f64(), DATE, options),
        DataRef::DateTime(date) => formatted(date.as_f64(), format, options),
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

fn formatted(number: f64, format: &str, options: &FormatOptions) -> String {
    // A narrow column shortens a long whole number, but its author typed all of it.
    let is_typed_whole = format == GENERAL && number.fract() == 0.0;
    // ssfmt overflows on a fraction, or a part of a second, with more digits than this.
    let digits_in = |section: &str| section.matches(['0', '#', '?']).count();
    let has_fraction = format
        .to_lowercase()
        .contains(['/', 'y', 'm', 'd', 'h', 's']);
    let is_too_fine = has_fraction && format.split(';').any(|part| digits_in(part) > MOST_DIGITS);
    if is_typed_whole || is_too_fine {
        return number.to_string();
    }
    ssfmt::format(number, format, options).unwrap_or_else(|_| number.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::Random;

    #[test]
    fn no_format_panics_on_any_number() {
        let pieces = [
            "0",
            "#",
            "?",
            "/",
            ".",
            ",",
            "%",
            "E+",
            "yyyy",
            "mmm",
            "d",
            "[h]",
            "ss",
            ".000",
            "AM/PM",
            ";",
            "\"é\"",
            "_)",
            "[>5]",
            "@",
            "0000000000",
            "?????????",
        ];
        let numbers = [0.0, 1.0, -5.25, 46388.7, 3e6, 1e19, -1e300, 1e-300];
        let mut random = Random::new(2);
        for _ in 0..5000 {
            let format: String = (0..=random.below(6))
                .map(|_| pieces[random.below(pieces.len())])
                .collect();
            let number = numbers[random.below(numbers.len())];
            assert!(
                formatted(number, &format, &FormatOptions::default()).len() < 2000,
                "{format}"
            );
        }
    }
}
