//! The web page in Chromium, Firefox and WebKit: `cargo test --test browser -- --ignored --test-threads=1`.

#![cfg(target_os = "linux")]

mod common;
mod desktop;
#[path = "browser/loading.rs"]
mod loading;
#[path = "browser/phones.rs"]
mod phones;
mod web;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering;

use common::Player;
use common::decks::{sample, turn_every_card};
use serde_json::{Value, json};
use web::{Brand, Hand, Page, element, keys, pointer};

fn in_every_engine(test: impl Fn(&Page)) {
    in_each_browser(&test);
    test(&Page::start(Brand::WebKit));
}

/// For what WebKit's driver cannot do, such as touch and tabs, and for what no engine does otherwise.
fn in_each_browser(test: impl Fn(&Page)) {
    for brand in [Brand::Chromium, Brand::Firefox] {
        test(&Page::start(brand));
    }
}

fn win_a_round(page: &Page, hand: Hand) {
    for pad in page.watch() {
        page.press(hand, &format!("Pad {pad}"));
    }
}

fn slip(page: &Page, hand: Hand) {
    let wrong = page.watch()[0] % 4 + 1;
    page.press(hand, &format!("Pad {wrong}"));
}

/// The cards of a small table, with each pair's two together.
fn memory_solution(arguments: &str) -> Vec<String> {
    let mut cards = turn_every_card(&mut Player::launch(arguments));
    cards.sort_by_key(|(_, text)| text.clone());
    cards.into_iter().map(|(card, _)| card).collect()
}

/// Each player is new, so no unfinished game of an earlier hand is continued.
fn play_every_game(page: &Page, hand: Hand) {
    let open = |address: &str| {
        page.open(&format!("{address}&speed=4&seed=3&name={hand:?}"));
        page.start_if_asked(hand);
    };
    open("game=classic&length=2");
    win_a_round(page, hand);
    page.wait_for_title("You won");

    for game in ["arcade", "layout"] {
        open(&format!("game={game}"));
        // On a touch screen the layout says "press Start", and so has begun already.
        if page.title().contains("press") {
            page.press(hand, if game == "arcade" { "START" } else { "Start" });
        }
        page.watch();
        if game == "layout" {
            win_a_round(page, hand);
            page.wait_for_title("Stage 2");
        }
        slip(page, hand);
        page.wait_for_title("game over");
    }

    for pieces in ["bars", "tetrominoes"] {
        open(&format!("game=tetris&pieces={pieces}"));
        let middle = page.middle_of("Drop");
        page.wait_until("end", || {
            match hand {
                Hand::Keys => page.type_keys(" "),
                _ => page.perform(json!([pointer(hand, "first", middle, 0)])),
            }
            page.log().contains(&"game over".to_owned())
        });
        assert!(page.logged("piece").len() > 3, "{:?}", page.log());
    }

    let solution = memory_solution("memory --seed 3");
    open("game=memory");
    solution.iter().for_each(|card| page.press(hand, card));
    page.wait_for_title("finished in 30 flips");

    open("game=span");
    page.press(hand, "START");
    for trial in 1..=2 {
        page.wait_for_title(&format!("trial {trial}"));
        for pad in page.watch().iter().rev() {
            page.press(hand, &format!("Pad {pad}"));
        }
    }
    page.wait_for_title("finished, span 0");
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn every_game_is_played_to_its_end_by_mouse() {
    in_every_engine(|page| play_every_game(page, Hand::Mouse));
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn every_game_is_played_to_its_end_by_keys() {
    in_each_browser(|page| play_every_game(page, Hand::Keys));
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn every_game_is_played_to_its_end_by_touch() {
    in_each_browser(|page| {
        if page.driver.brand == Brand::Chromium {
            page.driver.be_a_phone(360, 640, 2);
        }
        play_every_game(page, Hand::Touch);
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_seed_gives_the_desktops_log_and_the_pads_are_heard_and_announced() {
    let mut desktop = Player::launch("classic 5 --seed 1234 --speed 2 --name Ann");
    desktop.win_rounds(1);
    let expected = desktop.log();
    in_each_browser(|page| {
        page.open("game=classic&length=5&seed=1234&speed=2&name=Ann");
        page.run(
            "window.loudest = 0;
             const start = AudioBufferSourceNode.prototype.start;
             AudioBufferSourceNode.prototype.start = function (when) {
                 loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                 start.call(this, when);
             };",
        );
        page.start_if_asked(Hand::Mouse);
        page.wait_for_text("Your turn");
        let pads = String::from_iter(page.watch().iter().map(usize::to_string));
        page.type_keys(&pads);
        page.wait_for_title("Simon - Round 1: Correct! You won");
        assert_eq!(page.log(), expected);
        // Firefox starts no sound on a machine that has no device for it.
        if page.driver.brand == Brand::Chromium {
            assert!(page.run("return loudest").as_f64().unwrap() > 0.1);
        }
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_reload_a_new_address_and_back_lose_nothing() {
    in_every_engine(|page| {
        page.open("");
        page.click("Memory");
        page.click("Card A1");
        page.type_keys(keys::F1);
        page.wait_for_title("help");
        page.driver.post("back", json!({}));
        page.wait_for_title("Memory - 1 flip");
        page.reload();
        page.click("Resume");
        page.wait_for_title("Memory - 1 flip");

        page.run("location.hash = 'game=arcade&level=nine'");
        page.wait_for_text("level=nine, but level must be one of");
        assert_eq!(page.run("return location.hash"), "#game=arcade&level=nine");
        page.click("Back");
        page.click("Continue");
        page.click("Resume");
        page.wait_for_title("Memory - 1 flip");
        page.driver.post("back", json!({}));
        page.wait_for_title("choose a game");
        page.reload();
        page.wait_for_text("Continue");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_reload_in_the_same_moment_loses_no_move_and_no_letter() {
    in_each_browser(|page| {
        let reload_after = |script: &str| {
            page.run(&format!("window.isOld = true; {script}; location.reload()"));
            page.wait_until("the new page", || {
                page.run("return !window.isOld && !!document.querySelector('[data-id]')")
                    == json!(true)
            });
        };
        page.open("game=memory");
        for (card, flips) in [("Card A1", "1 flip"), ("Card B1", "2 flips")] {
            reload_after(&format!("{}.click()", web::element(card)));
            page.activate("Resume");
            page.wait_for_title(flips);
        }
        page.activate("Pause");
        page.activate("Cards");
        page.activate("New Deck");
        page.wait_for_title("editing");
        reload_after(&format!(
            "const field = {}; field.value = 'Quick'; field.dispatchEvent(new Event('input', {{ bubbles: true }}))",
            web::element("Name")
        ));
        page.activate("Cards");
        page.wait_for_text("Quick");
        page.wait_until("no leftovers", || {
            page.run("return localStorage.length") == json!(0)
        });
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_database_that_the_browser_has_closed_is_opened_again() {
    in_every_engine(|page| {
        page.open("game=memory");
        page.run("const begin = IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...all) { window.lastUsed = this; return begin.apply(this, all) }");
        page.press(Hand::Mouse, "Card A1");
        page.wait_until("a save", || {
            page.run("return !!window.lastUsed") == json!(true)
        });
        page.run("lastUsed.close()");
        page.press(Hand::Mouse, "Card B1");
        page.wait_for_the_store();
        // What it puts aside as it leaves must not hide a failure.
        page.run("Storage.prototype.setItem = () => {}");
        assert!(page.logged("Not saved yet.").is_empty());
        page.reload();
        page.click("Resume");
        page.wait_for_title("2 flips");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_tap_acts_once_however_slow_the_paint() {
    in_each_browser(|page| {
        page.open("game=memory");
        page.click("Pause");
        page.run(
            "const paint = CanvasRenderingContext2D.prototype.putImageData;
            CanvasRenderingContext2D.prototype.putImageData = function (...all) {
                for (const start = performance.now(); performance.now() < start + 500;);
                return paint.apply(this, all);
            }",
        );
        page.tap("Mute");
        page.wait_for_the_store();
        assert_eq!(page.logged("sound"), ["off"]);
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn two_tabs_keep_each_others_records_and_never_share_a_journal() {
    in_each_browser(|page| {
        let turn_to = |tab: &Value| page.driver.post("window", json!({ "handle": tab }));
        let first = page.driver.get("window");
        page.open("game=memory");
        page.click("Card A1");
        page.wait_for_the_store();
        let second = page.driver.post("window/new", json!({ "type": "tab" }))["handle"].take();
        turn_to(&second);
        page.open("game=memory");
        assert_eq!(page.title(), "Memory - 0 flips");

        page.open("game=classic&length=2");
        page.start_if_asked(Hand::Mouse);
        win_a_round(page, Hand::Mouse);
        turn_to(&first);
        page.type_keys(keys::F10);
        for name in ["Layout", "traditional", "Start"] {
            page.activate(name);
        }
        win_a_round(page, Hand::Keys);
        page.wait_for_title("Stage 2");
        slip(page, Hand::Keys);
        page.wait_for_title("game over");
        page.close_tab();

        turn_to(&second);
        page.type_keys(keys::F10);
        page.activate("History");
        page.wait_for_title("history of 2 games");
        page.open("");
        page.wait_for_text("Best 2");
        page.wait_for_text("Best 1");
        page.open("game=memory");
        page.click("Resume");
        page.wait_for_title("1 flip");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_hidden_tab_pauses() {
    in_each_browser(|page| {
        let first = page.driver.get("window");
        page.open("game=tetris");
        page.start_if_asked(Hand::Mouse);
        page.wait_for_title("score 0");
        let second = page.driver.post("window/new", json!({ "type": "tab" }))["handle"].take();
        for tab in [second, first] {
            page.driver.post("window", json!({ "handle": tab }));
        }
        page.wait_for_title("paused");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn it_fetches_only_its_own_files_works_offline_and_takes_a_new_version() {
    in_each_browser(|page| {
        page.open("");
        page.run("await navigator.serviceWorker.ready");
        let files = page.server.state.files.lock().unwrap().clone();
        for name in page.server.take_requests() {
            assert!(name.is_empty() || files.contains_key(&name), "{name}");
        }
        let others = "performance.getEntriesByType('resource').filter(entry => !entry.name.startsWith(location.origin))";
        assert_eq!(page.run(&format!("return {others}.length")), 0);

        page.server.state.is_down.store(true, Ordering::Relaxed);
        page.open("game=memory");
        page.click("Pause");
        page.click("Options");
        page.choose_file(sample("excel.xlsx").to_str().unwrap());
        page.wait_for_text("excel.xlsx");

        page.server.state.is_down.store(false, Ordering::Relaxed);
        page.server.edit("index.html", |text| {
            text.replace("<body>", "<body data-version=2>")
        });
        page.open("");
        assert_eq!(
            page.run("return document.body.dataset.version"),
            "2",
            "{:?}",
            page.driver.brand
        );
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn the_one_file_plays_from_the_disk_and_keeps_its_game() {
    in_every_engine(|page| {
        let folder = tempfile::tempdir().unwrap();
        let alone = folder.path().join("simon.html");
        std::fs::copy(web::built().join("simon.html"), &alone).unwrap();
        page.open_url(&format!("file://{}#game=memory", alone.display()));
        page.click("Pause");
        page.click("Options");
        page.choose_file(sample("calc.ods").to_str().unwrap());
        page.wait_for_text("calc.ods");
        page.activate("Play");
        page.click("Card A1");
        page.wait_for_title("1 flip");
        page.reload();
        page.click("Resume");
        page.wait_for_title("1 flip");
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn lists_and_photos_are_dealt_as_on_the_desktop() {
    in_every_engine(|page| {
        for list in [
            "word.docx",
            "excel.xlsx",
            "excel-german.csv",
            "scripts.csv",
            "anki.txt",
        ] {
            let path = sample(list);
            page.open(&format!("seed=5&name={list}"));
            page.choose_file_for_memory(path.to_str().unwrap(), list);
            page.click("Card A1");
            let seed = page.logged("seed").pop().unwrap();
            let arguments = ["memory", "--seed", &seed, "--deck", path.to_str().unwrap()];
            let (_, expected) = turn_every_card(&mut Player::launch_with(arguments)).remove(0);
            assert_eq!(page.logged("flip"), [format!("A1 {expected}")], "{list}");
        }

        let photos = ["green_frog.png", "orange.webp", "plum.gif", "turned.jpg"];
        let paths = photos.map(|name| sample("photos").join(name).display().to_string());
        page.open("");
        page.choose_file_for_memory(&paths.join("\n"), "pictures-1");
        page.click("Card A1");
        // WebKit's driver browses in private, where the database takes no files.
        if page.driver.brand != Brand::WebKit {
            page.reload();
            page.click("Resume");
        }
        const PAPER: [u8; 3] = [0xFB, 0xF8, 0xF0];
        page.wait_until("photo", || {
            let pixel = pixel_at(page, "Card A1");
            pixel
                .iter()
                .zip(PAPER)
                .any(|(own, paper)| own.abs_diff(paper) > 60)
        });
    });
}

impl Page {
    fn choose_file_for_memory(&self, paths: &str, name: &str) {
        self.activate("Memory");
        self.wait_for_title("Memory");
        if self.has("Pause") {
            self.activate("Pause");
        }
        self.activate("Options");
        self.choose_file(paths);
        self.wait_for_text(name);
        self.activate("Play");
    }
}

fn pixel_at(page: &Page, id: &str) -> [u8; 3] {
    let [x, y] = page.middle_of(id);
    let pixel = page.run(&format!(
        "const canvas = document.querySelector('canvas').getContext('2d');
         return [...canvas.getImageData({x} * devicePixelRatio, {y} * devicePixelRatio, 1, 1).data.slice(0, 3)]"
    ));
    serde_json::from_value(pixel).unwrap()
}

fn desktop(data: &Path, arguments: &[&str]) -> String {
    let mut simon = Command::new(env!("CARGO_BIN_EXE_simon"));
    let output = simon
        .args(arguments)
        .env("XDG_DATA_HOME", data)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn downloaded(page: &Page, extension: &str) -> PathBuf {
    // WebKit's browser would ask where to save it, so the page's own link to it is followed.
    if page.driver.brand == Brand::WebKit {
        let link = "document.querySelector('#download')";
        page.wait_until("download", || {
            page.run(&format!("return {link}.download")) != ""
        });
        let bytes = page.run(&format!(
            "return [...await (await fetch({link}.href)).bytes()]"
        ));
        let path = page
            .driver
            .downloads()
            .join(format!("download.{extension}"));
        std::fs::write(path, serde_json::from_value::<Vec<u8>>(bytes).unwrap()).unwrap();
    }
    let find = || {
        let mut paths = page
            .driver
            .downloads()
            .read_dir()
            .unwrap()
            .flatten()
            .map(|entry| entry.path());
        paths.find(|path| {
            path.extension().is_some_and(|own| own == extension)
                && path.metadata().is_ok_and(|file| file.len() > 0)
        })
    };
    page.wait_until("download", || find().is_some());
    find().unwrap()
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_copy_is_carried_each_way() {
    in_every_engine(|page| {
        let data = tempfile::tempdir().unwrap();
        page.open("game=memory&name=Ann");
        page.click("Card B2");
        let flip = page.logged("flip").remove(0);
        for name in ["Pause", "Games", "Players", "Save a Copy"] {
            page.click(name);
        }
        let zip = downloaded(page, "zip");
        assert!(
            desktop(data.path(), &["import", zip.to_str().unwrap()])
                .contains("Unfinished games: 1")
        );
        assert!(desktop(data.path(), &["replay", "--print", "--name", "Ann"]).contains(&flip));

        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/version-1.zip");
        let back = data.path().join("back.zip");
        desktop(data.path(), &["import", sample]);
        desktop(data.path(), &["export", back.to_str().unwrap()]);
        page.choose_file(back.to_str().unwrap());
        page.wait_for_text("Brought in. Players: 1.");
        page.reload();
        page.wait_until("Continue", || page.has("Continue"));
        page.click("Players");
        page.wait_for_text("Zoë");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn what_goes_wrong_is_said_in_words() {
    in_each_browser(|page| {
        page.open("game=memory");
        page.click("Card A1");
        // The program takes a canvas that gives no context for a fault of its own, and panics.
        page.run(
            "HTMLCanvasElement.prototype.getContext = () => null; location.hash = 'game=span'",
        );
        page.wait_for_text("Simon has stopped");
        page.open("game=memory");
        page.click("Resume");
        page.wait_for_title("1 flip");

        for refusal in ["IDBObjectStore.prototype.put", "IDBFactory.prototype.open"] {
            page.add_script(&format!(
                "{refusal} = () => {{ throw new DOMException('No room', 'QuotaExceededError') }}"
            ));
            page.open("game=memory&pairs=3");
            if page.has("Keep Playing") {
                page.run("document.querySelector('[data-id=\"New Game\"]').click()");
            }
            // There is no store to wait for.
            page.press(Hand::Mouse, "Card A1");
            page.wait_for_text("Not saved yet. There is no room left");
            page.press(Hand::Mouse, "Card B2");
            page.wait_for_title("2 flips");
            assert_eq!(page.logged("Not saved yet.").len(), 1);
        }

        page.add_script("delete window.WebAssembly");
        page.driver.post("refresh", json!({}));
        page.wait_for_text("needs WebAssembly");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_gets_sharp_pixels_two_fingers_a_real_field_and_its_own_settings() {
    let page = &Page::start(Brand::Chromium);
    for ratio in 1..=3 {
        page.driver.be_a_phone(360, 640, ratio);
        page.open("game=classic&length=3&speed=4");
        assert_eq!(
            page.run("return document.querySelector('canvas').width"),
            360 * ratio
        );
    }
    page.wait_for_title("press Start");
    page.press(Hand::Touch, "Start");
    page.watch();
    let [left, right] = ["Pad 1", "Pad 2"].map(|id| page.middle_of(id));
    page.perform(json!([
        pointer(Hand::Touch, "first", left, 900),
        pointer(Hand::Touch, "second", right, 900)
    ]));
    assert_eq!(page.logged("pressed").len(), 2);
    assert_eq!(
        page.run("return [visualViewport.scale, getSelection().toString()]"),
        json!([1, ""])
    );

    for name in ["Pause", "Games", "Players", "Add Player"] {
        page.tap(name);
    }
    page.driver
        .devtools("Input.insertText", json!({ "text": "Зоя" }));
    page.type_keys(keys::ENTER);
    page.wait_until("player", || page.logged("player") == ["Зоя"]);

    let motion = json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] });
    page.driver.devtools("Emulation.setEmulatedMedia", motion);
    page.driver.devtools(
        "Emulation.setUserAgentOverride",
        json!({ "userAgent": "", "acceptLanguage": "fr-CA" }),
    );
    page.open("");
    page.activate("Settings");
    assert_eq!(page.run("return document.documentElement.lang"), "fr");
    assert_eq!(
        page.run(&format!("return {}.ariaPressed", element("gentle"))),
        "true"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_browser_keeps_its_keys_and_the_page_sleeps_at_rest() {
    let page = &Page::start(Brand::Chromium);
    page.open("game=memory");
    let is_taken = |key: Value| {
        page.run(&format!(
            "return !dispatchEvent(new KeyboardEvent('keydown', {{ ...{key}, cancelable: true }}))"
        )) == true
    };
    for key in ["F5", "F6", "F11", "F12", "Tab"] {
        assert!(!is_taken(json!({ "key": key, "code": key })), "{key}");
    }
    assert!(!is_taken(
        json!({ "key": "m", "code": "KeyM", "ctrlKey": true })
    ));
    assert!(is_taken(json!({ "key": "ArrowDown", "code": "ArrowDown" })));
    assert!(is_taken(json!({ "key": " ", "code": "Space" })));
    page.wait_for_title("1 flip");
    let calls = page.run(
        "const wait = setTimeout, pause = (time) => new Promise(go => wait(go, time));
         await pause(1000);
         let calls = 0;
         for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) window[name] = () => calls++;
         await pause(1500);
         return calls",
    );
    assert_eq!(calls, 0);
}

const SAVED_LINK: &str = include_str!("saved/link-version-1.txt")
    .split_at("https://school.example/simon/#".len())
    .1
    .trim_ascii();

/// Each way leads from an address, through some buttons, to a screen.
const SCREENS: &[(&str, &[&str])] = &[
    ("", &[]),
    ("", &["Help"]),
    ("", &["Settings"]),
    ("", &["Settings", "Keys"]),
    ("", &["Settings", "Keys", "Key drop"]),
    ("name=Ann", &["Players"]),
    ("name=Ann", &["Players", "Rename Ann"]),
    ("name=Ann", &["Players", "Remove Ann"]),
    ("name=Zed", &["History"]),
    ("name=Zed", &["History", "Watch"]),
    ("name=Zed", &["History", "Change"]),
    ("name=Zed", &["Players", "Compare"]),
    ("length=0", &[]),
    ("game=classic", &[]),
    ("game=classic&mute=on", &[]),
    ("game=classic&mute=on", &["Pause"]),
    ("game=arcade", &[]),
    ("game=arcade", &["Pause", "Options"]),
    ("", &["Layout"]),
    ("game=layout", &[]),
    ("game=tetris&mute=on", &[]),
    ("game=tetris&pieces=tetrominoes&mute=on", &[]),
    ("game=memory&pairs=4", &["Pause", "Options"]),
    ("game=memory", &["Card A1"]),
    ("game=span", &[]),
    ("", &["Players", "Add Player"]),
    ("", &["Settings", "Key switch"]),
    ("game=memory&face-up=on", &["New Game", "Card A1"]),
    ("", &["Cards"]),
    ("", &["Cards", "New Deck"]),
    (SAVED_LINK, &[]),
    ("", &["Cards", "Deck Week 12"]),
    ("", &["Cards", "Deck Week 12", "Edit", "Row 1"]),
    ("", &["Cards", "Deck Week 12", "Share"]),
    ("", &["Cards", "Deck Week 12", "Results"]),
    ("game=memory&name=Kim", &["Pause", "Lock", "Lock", "Unlock"]),
];

#[test]
#[ignore = "needs Chromium and axe-core"]
fn axe_finds_nothing_serious_on_any_screen() {
    let axe = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/target/tools/axe/package/axe.min.js"
    );
    let axe = std::fs::read_to_string(axe).expect(".ci/run fetches axe-core");
    let page = &Page::start(Brand::Chromium);
    page.driver.be_a_phone(360, 640, 2);
    let check = || {
        page.driver
            .post("execute/sync", json!({ "script": axe, "args": [] }));
        let faults = page.run(
            "const { violations } = await axe.run();
             return violations.filter(fault => ['serious', 'critical'].includes(fault.impact))
                 .map(fault => `${fault.id}: ${fault.nodes[0].html}`)",
        );
        assert_eq!(faults, json!([]), "{}", page.title());
    };
    page.open("length=1&speed=4&mute=on&name=Zed");
    slip(page, Hand::Touch);
    check();
    for (address, buttons) in SCREENS {
        page.open(address);
        // A phone offers the page of keys only once it has seen a keyboard.
        page.type_keys(keys::SHIFT);
        buttons.iter().for_each(|id| page.activate(id));
        check();
    }
}

fn field_value(page: &Page, id: &str) -> String {
    page.wait_until(id, || {
        page.run(&format!("return !!{}", element(id))) == true
    });
    page.run(&format!("return {}.value", element(id)))
        .as_str()
        .unwrap()
        .to_owned()
}

/// Does homework of one round, after one wrong join of the first.
fn join_with_one_miss(page: &Page, pairs: &[[&str; 2]]) {
    // WebKit's driver has no fingers.
    let hand = if page.driver.brand == Brand::WebKit {
        Hand::Mouse
    } else {
        Hand::Touch
    };
    page.wait_for_title("joined");
    let card = |text: &str| {
        let found = format!(
            "[...document.querySelectorAll('button')].find(card => card.textContent.split(', ')[1] === '{text}')"
        );
        page.run(&format!("return {found}.dataset.id"))
            .as_str()
            .unwrap()
            .to_owned()
    };
    for text in [pairs[1][1], pairs[0][0]]
        .iter()
        .chain(pairs.iter().flatten())
    {
        page.press(hand, &card(text));
    }
    page.activate("Next Round");
    page.wait_for_text("missed before");
    for text in pairs.iter().flatten() {
        page.press(hand, &card(text));
    }
    page.wait_for_title("finished");
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn a_deck_is_typed_sent_as_a_link_and_as_a_page_and_handed_in() {
    in_every_engine(|teacher| {
        let pairs = [
            ["la neige", "snow"],
            ["le vent", "</script>"],
            ["la pluie", "rain"],
        ];
        teacher.open("");
        teacher.activate("Cards");
        teacher.click("New Deck");
        teacher.type_keys(&format!(
            "la neige{0}snow{0}le vent{1}</script>{1}",
            keys::TAB,
            keys::ENTER
        ));
        teacher.run(
            "const paste = new Event('paste', { bubbles: true, cancelable: true });
             paste.clipboardData = { getData: () => 'la pluie\\train\\n' };
             document.activeElement.dispatchEvent(paste)",
        );
        teacher.wait_for_text("3 pairs");
        teacher.open("");
        ["Cards", "Deck New deck"]
            .iter()
            .for_each(|id| teacher.activate(id));
        teacher.run(
            "window.print = () => window.printed = document.querySelector('#printing').innerHTML",
        );
        teacher.activate("Print");
        teacher.wait_until("printing", || {
            teacher.run("return window.printed?.includes('&lt;/script&gt;')") == true
        });
        teacher.activate("Share");
        teacher.type_keys(&format!("Week 1{}", keys::ENTER));
        teacher.wait_for_title("share");
        let link = field_value(teacher, "Link");
        assert!(link.starts_with(&teacher.server.url()));
        teacher.click("Save as Page");
        let saved_page = format!("file://{}", downloaded(teacher, "html").display());
        ["Back", "Results"]
            .iter()
            .for_each(|id| teacher.activate(id));

        for (name, url) in [("Ann", link), ("Bo", saved_page)] {
            let pupil = &Page::start(teacher.driver.brand);
            pupil.open_url(&url);
            pupil.wait_for_text("You have been sent");
            pupil.type_keys(&format!("{name}{}", keys::ENTER));
            join_with_one_miss(pupil, &pairs);
            pupil.activate("Hand In");
            let line = field_value(pupil, "Line");
            teacher.run(&format!("{}.focus()", element("Lines")));
            teacher.type_keys(&line);
            teacher.wait_for_text(name);
        }
        teacher.activate("Deck Week 1");
        teacher.wait_for_text("missed by 2 of 2");
    });
}

#[test]
#[ignore = "needs Chromium, Firefox and WebKit"]
fn words_are_spelt_in_a_field_that_corrects_nothing() {
    in_every_engine(|page| {
        page.open("game=memory&deck=letters&spell=on&pairs=2");
        let field = web::element("Answer");
        let settings = format!(
            "return ['autocorrect', 'autocapitalize'].map(name => {field}.getAttribute(name))"
        );
        assert_eq!(page.run(&settings), json!(["off", "none"]));
        for title in ["1 of 2 spelt", "finished in 2 tries"] {
            let letter = page.logged("asked").pop().unwrap();
            page.type_keys(&format!("{letter}{}", keys::ENTER));
            page.wait_for_title(title);
        }
    });
}

/// A browser under test has no voices, so the page is given some: one on the device, and one that is not.
const VOICES: &str = "
    const voice = (lang, localService) => ({ lang, localService, default: false, name: '', voiceURI: '' });
    speechSynthesis.getVoices = () => [voice('en-US', false), voice('en-GB', true)];
    window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
    window.spoken = [];
    speechSynthesis.speak = (words) => { if (!words.text) return; spoken.push(`${words.voice.lang} ${words.text}`); words.onstart(new Event('start')); setTimeout(words.onend, 50); };";

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_voice_is_one_on_the_device_and_tab_can_be_a_switch() {
    in_each_browser(|page| {
        page.open("");
        page.run(VOICES);
        ["Settings", "Voice on", "Key switch"]
            .iter()
            .for_each(|id| page.activate(id));
        page.type_keys(keys::TAB);
        ["step", "Back", "Span"]
            .iter()
            .for_each(|id| page.activate(id));
        page.type_keys(keys::TAB);
        page.wait_for_title("your turn");
        // In one script, since the voice may still be talking.
        let both = page.run("return [spoken, logged.filter(line => line.includes('] said '))]");
        let [spoken, said]: [Vec<String>; 2] = serde_json::from_value(both).unwrap();
        assert!(
            spoken.len() > 4 && spoken.iter().all(|line| line.starts_with("en-GB ")),
            "{spoken:?}"
        );
        assert_eq!(said.len(), spoken.len());

        page.reload();
        page.run("speechSynthesis.getVoices = () => [{ lang: 'en', localService: false }]");
        page.activate("Resume");
        page.wait_until("the warning", || {
            page.logged("There is no voice.").len() == 1
        });
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn two_switches_type_in_a_real_field() {
    in_each_browser(|page| {
        page.open("");
        for id in ["Settings", "step", "Back", "Players", "Add Player"] {
            page.activate(id);
        }
        // Space moves the ring and Enter presses, though the browser's focus is often in the field.
        for (steps, stop) in [
            (0, "Name"),
            (0, "Row 1"),
            (1, "Letter b"),
            (2, "Row 3"),
            (0, "Letter o"),
        ] {
            page.type_keys(&" ".repeat(steps));
            assert_eq!(page.logged("focus").pop().unwrap(), stop);
            page.type_keys(keys::ENTER);
        }
        let typed = page.run(&format!("return {}.value", element("Name")));
        assert_eq!(typed, "bo");
    });
}
