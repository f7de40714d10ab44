//! A table as an Excel workbook. Unlike CSV, it has its columns in every language, and every cell is text.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Table;
use super::tables::element;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

impl Table {
    pub(crate) fn workbook(&self) -> Vec<u8> {
        let parts = [
            ("[Content_Types].xml", content_types()),
            ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
            ("xl/workbook.xml", list_of_sheets()),
            (
                "xl/_rels/workbook.xml.rels",
                relation("worksheet", "worksheets/sheet1.xml"),
            ),
            ("xl/worksheets/sheet1.xml", self.sheet()),
        ];
        zipped(parts).expect("writing to memory cannot fail")
    }

    fn sheet(&self) -> String {
        let mut rows = String::new();
        for cells in self.lines() {
            rows += &format!(
                "<row>{}</row>",
                String::from_iter(cells.iter().map(|text| cell(text)))
            );
        }
        let count = self.columns.len();
        format!(
            "<worksheet xmlns=\"{SCHEMAS}/spreadsheetml/2006/main\">\
             <cols><col min=\"1\" max=\"{count}\" width=\"20\" customWidth=\"1\"/></cols>\
             <sheetData>{rows}</sheetData></worksheet>"
        )
    }
}

fn cell(text: &str) -> String {
    match text {
        "" => "<c/>".to_owned(),
        _ => format!("<c t=\"inlineStr\"><is>{}</is></c>", element("t", text)),
    }
}

fn content_types() -> String {
    format!(
        "<Types xmlns=\"{SCHEMAS}/package/2006/content-types\">\
         <Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
         <Override PartName=\"/xl/workbook.xml\" ContentType=\"{TYPES}.sheet.main+xml\"/>\
         <Override PartName=\"/xl/worksheets/sheet1.xml\" ContentType=\"{TYPES}.worksheet+xml\"/></Types>"
    )
}

fn relation(kind: &str, target: &str) -> String {
    format!(
        "<Relationships xmlns=\"{SCHEMAS}/package/2006/relationships\">\
         <Relationship Id=\"rId1\" Type=\"{SCHEMAS}/officeDocument/2006/relationships/{kind}\" Target=\"{target}\"/>\
         </Relationships>"
    )
}

fn list_of_sheets() -> String {
    format!(
        "<workbook xmlns=\"{SCHEMAS}/spreadsheetml/2006/main\" xmlns:r=\"{SCHEMAS}/officeDocument/2006/relationships\">\
         <sheets><sheet name=\"Simon\" sheetId=\"1\" r:id=\"rId1\"/></sheets></workbook>"
    )
}

fn zipped(parts: [(&str, String); 5]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default())?;
        write!(zip, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{xml}")?;
    }
    Ok(zip.finish()?.into_inner())
}
