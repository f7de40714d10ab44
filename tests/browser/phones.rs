//! What phones do otherwise. No test can run one, so each has a stand-in that follows the browsers' documents.

use serde_json::json;

use crate::common::decks::sample;
use crate::web::{Brand, Hand, Page, element, keys};
use crate::{SAVED_LINK, downloaded, in_every_engine};

/// It speaks only once it has been asked to within a finished tap, drops a phrase that follows
/// `cancel()` at once, gives no error for either, and lists odd voices first.
const SPEECH_OF_IOS: &str = "
    const voice = (lang, name) => ({ lang, name, voiceURI: name, localService: true, default: false });
    const voices = [voice('en-US', 'Bubbles'), voice('en-029', 'Caribbean'), voice('en-US', 'Samantha')];
    let [isInTap, isUnlocked, cancelledAt, current] = [false, false, -1000, null];
    addEventListener('pointerup', () => { isInTap = true; setTimeout(() => isInTap = false); }, true);
    window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
    const fire = (words, name) => { const event = new Event(name); words.dispatchEvent(event); words['on' + name]?.(event); };
    window.heard = [];
    Object.defineProperty(window, 'speechSynthesis', { value: {
        getVoices: () => voices,
        get speaking() { return !!current; },
        pending: false,
        cancel() { cancelledAt = performance.now(); const old = current; current = null; if (old) fire(old, 'error'); },
        speak(words) {
            isUnlocked ||= isInTap;
            if (!isUnlocked || window.isMute || !words.text || performance.now() < cancelledAt + 50) return;
            current = words;
            heard.push(`${words.voice.name} ${words.text}`);
            fire(words, 'start');
        },
    } });";

#[test]
#[ignore = "needs Chromium"]
fn an_iphone_speaks_from_the_first_tap_and_words_that_it_does_not_speak_are_shown() {
    let page = &Page::start(Brand::Chromium);
    page.driver.be_a_phone(360, 640, 2);
    // As on an iPhone, sound needs a tap too.
    page.add_script(&format!(
        "{{{SPEECH_OF_IOS}}}; AudioContext.prototype.resume = () => new Promise(() => {{}});"
    ));
    page.open("game=memory&deck=letters&face-up=on&listen=on&pairs=4");
    page.tap("Start");
    // Each breaks off the one before, which never ends by itself.
    for count in 1..=3 {
        page.tap(&format!("Card A{count}"));
        page.wait_until("speech", || page.logged("said").len() == count);
    }
    let expected = Vec::from_iter(
        page.logged("said")
            .iter()
            .map(|words| format!("Samantha {words}")),
    );
    assert_eq!(page.run("return heard"), json!(expected));

    page.run("window.isMute = true");
    page.tap("Card A4");
    page.wait_for_text("the fronts are shown");
    assert_eq!(page.logged("said").len(), 3);
}

#[test]
#[ignore = "needs Chromium"]
fn only_a_game_that_is_played_by_ear_ignores_the_ring_switch() {
    let page = &Page::start(Brand::Chromium);
    page.add_script(
        "Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } })",
    );
    for (address, kind) in [
        ("game=classic", "auto"),
        ("game=arcade&sound-only=on", "playback"),
        ("game=memory&deck=sounds", "playback"),
        ("game=memory&deck=letters&listen=on", "playback"),
    ] {
        page.open(address);
        assert_eq!(
            page.run("return navigator.audioSession.type"),
            kind,
            "{address}"
        );
    }
    page.type_keys(keys::F10);
    page.wait_until("the switch", || {
        page.run("return navigator.audioSession.type") == "auto"
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_homeworks_address_opens_it_whole_in_another_store() {
    in_every_engine(|page| {
        page.open(SAVED_LINK);
        page.type_keys(&format!("Ann{}", keys::ENTER));
        page.click("Card A1");
        page.reload();
        page.wait_for_title("paused");
        let address = page.run("return location.href");

        let cleared = &Page::start(page.driver.brand);
        cleared.open_url(address.as_str().unwrap());
        cleared.type_keys(&format!("Ann{}", keys::ENTER));
        cleared.wait_for_text("la neige");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_teacher_is_reminded_of_her_copy_unless_the_browser_promises_to_keep_her_decks() {
    let page = &Page::start(Brand::Chromium);
    page.add_script("navigator.storage.persist = navigator.storage.persisted = async () => !!sessionStorage.lasts");
    page.open("");
    page.activate("Cards");
    page.wait_for_title("cards");
    assert!(!page.has("Save a Copy"));
    page.choose_file(sample("photos/orange.webp").to_str().unwrap());
    page.wait_for_text("1 pair");
    page.open("");
    page.activate("Cards");
    page.wait_for_text("You have not saved a copy yet");
    page.run("const link = URL.createObjectURL; URL.createObjectURL = (file) => (window.type = file.type, link(file))");
    page.activate("Save a Copy");
    page.wait_for_text("You last saved a copy on 20");
    let zip = std::fs::read(downloaded(page, "zip")).unwrap();
    assert!(zip.windows(4).any(|name| name == b".jpg"));
    assert_eq!(page.run("return window.type"), "application/zip");

    page.run("sessionStorage.lasts = 1");
    page.reload();
    page.activate("Cards");
    page.wait_for_title("cards");
    assert!(!page.has("Save a Copy"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_itself_prints_only_the_document_and_a_class_is_saved_as_a_workbook() {
    let page = &Page::start(Brand::Chromium);
    page.add_script("window.print = () => window.hasPrinted = true");
    page.open(SAVED_LINK);
    ["Back", "Print"].iter().for_each(|id| page.activate(id));
    page.wait_until("printing", || page.run("return window.hasPrinted") == true);
    assert!(!page.text().contains("la neige"));
    page.driver
        .devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let printed = page.text();
    assert!(
        printed.contains("la neige") && !printed.contains("Back"),
        "{printed}"
    );
    page.driver
        .devtools("Emulation.setEmulatedMedia", json!({ "media": "" }));
    page.press(Hand::Mouse, "Back");
    assert_eq!(page.run("return printing.innerHTML"), "");

    ["Class", "Add Pupil"]
        .iter()
        .for_each(|id| page.activate(id));
    page.wait_until("the field", || {
        page.run("return document.activeElement.dataset.id") == "Name"
    });
    page.type_keys(&format!("Ann{}", keys::ENTER));
    page.activate("Save Table");
    let workbook = downloaded(page, "xlsx");
    let mut workbook = zip::ZipArchive::new(std::fs::File::open(workbook).unwrap()).unwrap();
    assert!(
        std::io::read_to_string(workbook.by_name("xl/worksheets/sheet1.xml").unwrap())
            .unwrap()
            .contains("Ann")
    );
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn the_browsers_codecs_read_a_list_as_ours_do_and_its_fields_have_their_languages() {
    in_every_engine(|page| {
        let list = page.driver.downloads().join("list.txt");
        std::fs::write(&list, "French\tEnglish\n<b>&eacute;te\u{301}</b>\t<i>R&copy &notit; &#65;&semi;</i>\nla neige\tsnow\n").unwrap();
        page.open("");
        page.activate("Cards");
        page.wait_for_title("cards");
        page.choose_file(list.to_str().unwrap());
        ["Keep", "Edit"].iter().for_each(|id| page.activate(id));
        page.wait_for_title("editing");
        let fields = page.run(&format!(
            "return [{}, {}].map(field => [field.value, field.lang])",
            element("Front 1"),
            element("Back 1")
        ));
        assert_eq!(fields, json!([["été", "fr"], ["R&copy &notit; A;", "en"]]));
    });
}
