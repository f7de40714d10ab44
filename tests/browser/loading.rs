//! Getting the page to run: its size, its address, a host's ways, and what it says when it cannot.

use std::sync::atomic::Ordering;

use serde_json::json;

use crate::web::{self, Brand, MOST_FETCHED, Page, keys};
use crate::{SAVED_LINK, downloaded, field_value, in_each_browser, in_every_engine};

#[test]
#[ignore = "needs Chromium"]
fn a_game_and_a_homework_play_within_the_size_limit() {
    let page = &Page::start(Brand::Chromium);
    // The longest translation.
    let language = json!({ "userAgent": "", "acceptLanguage": "fr" });
    page.driver
        .devtools("Emulation.setUserAgentOverride", language);
    page.open(SAVED_LINK);
    page.type_keys(&format!("Ann{}", keys::ENTER));
    page.click("Card A1");
    let fetched = page.fetched();
    assert!(
        (100_000..=MOST_FETCHED).contains(&fetched),
        "{fetched} bytes"
    );
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_query_is_taken_for_an_address() {
    in_every_engine(|page| {
        page.open_url(&format!(
            "{}?game=memory&pairs=3&utm_source=mail",
            page.server.url()
        ));
        page.wait_for_title("0 flips");
        assert_eq!(
            page.run("return [location.search, location.hash]"),
            json!(["", "#game=memory&pairs=3"])
        );
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_host_that_redirects_the_index_works_at_the_next_visit_and_offline() {
    in_each_browser(|page| {
        page.server
            .state
            .redirects_index
            .store(true, Ordering::Relaxed);
        page.open(SAVED_LINK);
        page.run("await navigator.serviceWorker.ready");
        page.open("");
        page.server.state.is_down.store(true, Ordering::Relaxed);
        page.open("");
        ["Cards", "Deck Week 12", "Share", "Save as Page"]
            .iter()
            .for_each(|id| page.activate(id));
        page.wait_for_text("cannot be reached");
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_page_that_cannot_load_names_the_cause() {
    in_every_engine(|page| {
        let says = |words: &str| {
            page.driver.post("url", json!({ "url": "about:blank" }));
            page.driver.post("url", json!({ "url": page.server.url() }));
            page.wait_for_text(words);
        };
        let with_policy = |policy: &str| {
            *page.server.state.headers.lock().unwrap() =
                format!("Content-Security-Policy: {policy}\r\n");
        };
        with_policy("script-src 'self'");
        says("content policy forbids scripts");
        for policy in ["script-src 'unsafe-inline'", "connect-src 'none'"] {
            with_policy(policy);
            says("content policy does not let");
        }
        page.server.state.headers.lock().unwrap().clear();

        let change_program = |change: fn(&mut Vec<u8>)| {
            let mut files = page.server.state.files.lock().unwrap();
            change(
                files
                    .iter_mut()
                    .find(|(name, _)| name.starts_with("simon-"))
                    .unwrap()
                    .1,
            );
        };
        // A version of WebAssembly that no browser knows.
        change_program(|bytes| bytes[4] = 9);
        says("too old");
        change_program(|bytes| {
            bytes[4] = 1;
            bytes.truncate(500_000);
        });
        says("Only a part");
        // As a browser that does not know the loader's JavaScript sees it.
        page.server
            .edit("index.html", |text| text.replace("// @ts-check", "@ @"));
        says("trop ancien");

        let cut = page.driver.downloads().join("cut.html");
        std::fs::write(
            &cut,
            &std::fs::read(web::built().join("simon.html")).unwrap()[..500_000],
        )
        .unwrap();
        page.driver
            .post("url", json!({ "url": format!("file://{}", cut.display()) }));
        page.wait_for_text("Only a part");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_one_file_links_to_its_site_and_what_it_saves_shows_its_words_with_no_scripts() {
    let page = &Page::start(Brand::Chromium);
    page.open_url(&format!(
        "file://{}#{SAVED_LINK}",
        web::built().join("simon.html").display()
    ));
    ["Back", "Share"].iter().for_each(|id| page.activate(id));
    assert!(field_value(page, "Link").starts_with(web::WEB_ADDRESS));
    page.activate("Save as Page");
    let saved = downloaded(page, "html");

    page.driver.devtools(
        "Emulation.setScriptExecutionDisabled",
        json!({ "value": true }),
    );
    page.driver.post(
        "url",
        json!({ "url": format!("file://{}", saved.display()) }),
    );
    let body = page.element("body");
    let text = page.driver.get(&format!("element/{body}/text")).to_string();
    assert!(
        ["Week 12", "ask your teacher for the link", "la neige"]
            .iter()
            .all(|words| text.contains(words)),
        "{text}"
    );
    assert!(
        !text.contains("Loading") && !text.contains("too old"),
        "{text}"
    );
}
