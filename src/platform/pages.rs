//! What every platform does to a page of HTML before it is saved or printed.

/// As in `packaging/web/index.html`.
const ADDRESS_TAG: &str = r#"<script id="address" type="text/plain">"#;

/// The one-file page, made to open with `address`. `None` if it is some other page.
pub(super) fn with_address(page: &str, address: &str) -> Option<String> {
    let (before, rest) = page.split_once(ADDRESS_TAG)?;
    let (_, after) = rest.split_once("</script>")?;
    // No address can end the element.
    let address = address.replace('<', "%3C");
    Some(format!("{before}{ADDRESS_TAG}{address}</script>{after}"))
}

/// It brings up the browser's print dialog once its pictures are there.
pub(super) fn self_printing(html: &str) -> String {
    html.replacen("<body>", r#"<body onload="print()">"#, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_is_saved_again_holds_only_the_later_address() {
        let page = include_str!("../../packaging/web/index.html");
        let first = with_address(page, "cards=first").unwrap();
        let second = with_address(&first, "x=</script>").unwrap();
        assert_eq!(
            second,
            page.replace(ADDRESS_TAG, &format!("{ADDRESS_TAG}x=%3C/script>"))
        );
        assert_eq!(with_address("<html>", "cards=first"), None);
    }
}
