//! What the platforms do with pages of HTML, and with their addresses.

/// As in `packaging/web/index.html`.
const ADDRESS_TAGS: [&str; 2] = [r#"<script id="address" type="text/plain">"#, "</script>"];
const PREVIEW_TAGS: [&str; 2] = [r#"<article id="preview">"#, "</article>"];

/// The one-file page, made to open with `address`, and to show `preview` where it cannot run.
/// `None` if it is some other page.
pub(super) fn with_deck(page: &str, address: &str, preview: &str) -> Option<String> {
    // No address can end its element.
    let page = with_inside(page, ADDRESS_TAGS, &address.replace('<', "%3C"))?;
    with_inside(&page, PREVIEW_TAGS, preview)
}

fn with_inside(page: &str, [start, end]: [&str; 2], inside: &str) -> Option<String> {
    let (before, rest) = page.split_once(start)?;
    let (_, after) = rest.split_once(end)?;
    Some(format!("{before}{start}{inside}{end}{after}"))
}

/// It brings up the browser's print dialog once its pictures are there.
#[allow(dead_code, reason = "only the desktop needs it")]
pub(super) fn self_printing(html: &str) -> String {
    html.replacen("<body>", r#"<body onload="print()">"#, 1)
}

/// Where the page is, and the words that are meant for it: those after `#`, or else those after `?`.
#[allow(dead_code, reason = "only a web page needs it")]
pub(super) fn split_url(url: &str) -> (&str, String) {
    let (place, after_hash) = url.split_once('#').unwrap_or((url, ""));
    let (path, query) = place.split_once('?').unwrap_or((place, ""));
    let mut words = Vec::from_iter(query.split('&'));
    // Any other query is the site's own.
    if !words
        .iter()
        .any(|word| begins_with_any(word, &["game=", "cards="]))
    {
        return (place, after_hash.to_owned());
    }
    // Mail and social sites add these to every link.
    words.retain(|word| !begins_with_any(word, &["utm_", "fbclid=", "gclid="]));
    match after_hash {
        "" => (path, words.join("&")),
        _ => (path, after_hash.to_owned()),
    }
}

fn begins_with_any(word: &str, starts: &[&str]) -> bool {
    starts
        .iter()
        .any(|start| word.to_lowercase().starts_with(start))
}

/// A phone knows what to do with a download only by this.
#[allow(dead_code, reason = "only a web page needs it")]
pub(super) fn media_type(file_name: &str) -> &'static str {
    match file_name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("csv") => "text/csv",
        Some("zip") => "application/zip",
        Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_is_saved_again_holds_only_the_later_deck() {
        let page = include_str!("../../packaging/web/index.html");
        let first = with_deck(page, "cards=first", "<p>first</p>").unwrap();
        let second = with_deck(&first, "x=</script>", "<p>second</p>").unwrap();
        let expected = page
            .replace(
                ADDRESS_TAGS[0],
                &format!("{}x=%3C/script>", ADDRESS_TAGS[0]),
            )
            .replace(
                PREVIEW_TAGS[0],
                &format!("{}<p>second</p>", PREVIEW_TAGS[0]),
            );
        assert_eq!(second, expected);
        assert_eq!(with_deck("<html>", "cards=first", ""), None);
    }

    #[test]
    fn a_query_counts_as_an_address_unless_it_is_the_sites_own() {
        for (url, place, words) in [
            ("/s/#game=span", "/s/", "game=span"),
            ("/s/?Game=span&seed=1", "/s/", "Game=span&seed=1"),
            (
                "/s/?utm_source=mail&cards=1.2.ab&fbclid=x",
                "/s/",
                "cards=1.2.ab",
            ),
            ("/s/?game=span#game=memory", "/s/", "game=memory"),
            ("/page?id=7#game=span", "/page?id=7", "game=span"),
            ("/s/?fbclid=x", "/s/?fbclid=x", ""),
        ] {
            assert_eq!(split_url(url), (place, words.to_owned()));
        }
    }
}
