//! Text that is not UTF-8. A web page has this file in its second program, so it uses nothing of the crate.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Gives the name of the encoding, and the text. A byte order mark wins over the `code_page`.
pub(crate) fn decode(bytes: &[u8], code_page: Option<&str>) -> (String, String) {
    let named = code_page.and_then(|label| Encoding::for_label(label.as_bytes()));
    let encoding = named.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    let (text, used, _) = encoding.decode(bytes);
    (used.name().to_owned(), text.into_owned())
}
