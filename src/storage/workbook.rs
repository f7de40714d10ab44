//! A table as an Excel workbook. Unlike CSV, it has its columns in every language, and every cell is text.

use super::Table;
use super::tables::element;
use crate::toolkit::codecs::ZipFiles;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

impl Table {
    /// The files that make one, once they are zipped.
    pub(crate) fn workbook(&self) -> ZipFiles {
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
        let file = |(name, xml): (&str, String)| {
            (name.to_owned(), format!("{DECLARATION}{xml}").into_bytes())
        };
        parts.map(file).into()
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
