//! What the readers need of XML.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesRef, BytesStart};

/// It gives `<a/>` as a start and an end, so that there is one case less.
pub(super) fn reader<Part: Read>(part: Part) -> Reader<BufReader<Part>> {
    let mut reader = Reader::from_reader(BufReader::new(part));
    reader.config_mut().expand_empty_elements = true;
    reader
}

/// `name` is without its prefix, since each file may choose its own.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    // The check for repeated names is slow on a tag that has very many.
    attributes.with_checks(false);
    let mut readable = attributes.map_while(Result::ok);
    let found = readable.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

pub(super) fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}

/// What a reference such as `&amp;` stands for.
pub(super) fn entity_text(name: &BytesRef) -> String {
    let entity = format!("&{};", name.as_ref());
    html_escape::decode_html_entities(&entity).into_owned()
}
