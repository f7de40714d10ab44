//! The built page in a real browser, worked through WebDriver as a person would work it.

#![allow(
    dead_code,
    reason = "the tests and the benchmark each use their own part"
)]

mod driver;
mod server;

use std::cell::Cell;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

pub use driver::{Brand, Driver};
use serde_json::{Value, json};
pub use server::Server;

/// Generous, since no test is timed: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(40);
/// The program takes a second press this soon, in the same place, for half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(750);

/// Takes the steps of the page's store, and so waits in line behind it: first behind the save that is
/// under way, and then behind the one for all that has happened since.
const FOLLOW_THE_STORE: &str = "
    const isRunning = document.querySelector('#components [data-id]');
    if (!isRunning) return;
    const event = (target, name) => new Promise(go => target.addEventListener(name, go));
    const request = indexedDB.open('simon');
    await event(request, 'success');
    const database = request.result;
    for (let save = 1; save <= 2; save++) {
        await navigator.locks.query();
        const transaction = database.transaction(database.objectStoreNames, 'readwrite');
        transaction.objectStore('files').count();
        await event(transaction, 'complete');
    }
    database.close();";

/// The page is built for this site, as `.ci/check-packages` and the Windows tests build it. Nothing connects to it.
pub const WEB_ADDRESS: &str = "https://school.example/simon/";
/// In bytes. docs/performance.md gives the goal.
pub const MOST_FETCHED: usize = 1_000_000;

/// WebDriver's names for keys.
pub mod keys {
    pub const TAB: &str = "\u{E004}";
    pub const SHIFT: &str = "\u{E008}";
    pub const ENTER: &str = "\u{E007}";
    pub const ESCAPE: &str = "\u{E00C}";
    pub const DOWN: &str = "\u{E015}";
    pub const F10: &str = "\u{E03A}";
    pub const F1: &str = "\u{E031}";
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Keys,
    Touch,
}

/// The folder that `packaging/build` fills.
pub fn built() -> &'static Path {
    static OUT: OnceLock<PathBuf> = OnceLock::new();
    OUT.get_or_init(|| {
        let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pages");
        let mut build = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/build"));
        build.env("SIMON_WEB_ADDRESS", WEB_ADDRESS);
        assert!(build.arg(&out).arg("web").status().unwrap().success());
        out
    })
}

pub struct Page {
    pub driver: Driver,
    pub server: Server,
    last_press: Cell<Option<(Instant, [i64; 2])>>,
}

impl Page {
    /// A browser that has never been used, and a server of its own.
    pub fn start(brand: Brand) -> Self {
        Self {
            server: Server::start(&built().join("web")),
            driver: Driver::start(brand),
            last_press: Cell::new(None),
        }
    }

    /// Loads the page afresh, with `address` after the `#`.
    pub fn open(&self, address: &str) {
        self.open_url(&format!("{}#{address}", self.server.url()));
        if self.has("Change Player") {
            self.activate("Change Player");
            self.wait_for_the_store();
        }
    }

    pub fn open_url(&self, url: &str) {
        self.start_loading(url);
        self.wait_for_title(" - ");
    }

    pub fn start_loading(&self, url: &str) {
        self.wait_for_the_store();
        self.driver.post("url", json!({ "url": "about:blank" }));
        self.driver.post("url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.wait_for_the_store();
        self.driver.post("refresh", json!({}));
        self.wait_for_title(" - ");
    }

    pub fn close_tab(&self) {
        self.wait_for_the_store();
        self.driver.delete("window");
    }

    /// A test is quicker than any hand. Without this it could leave a page before a move is saved,
    /// or aim at a button that the store's answer then moves.
    pub fn wait_for_the_store(&self) {
        self.run(FOLLOW_THE_STORE);
    }

    /// `script` is the body of an async function.
    pub fn run(&self, script: &str) -> Value {
        let script = format!("return (async () => {{ {script} }})()");
        self.driver
            .post("execute/sync", json!({ "script": script, "args": [] }))
    }

    pub fn title(&self) -> String {
        self.driver.get("title").as_str().unwrap().to_owned()
    }

    pub fn text(&self) -> String {
        self.run("return document.body.innerText")
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// The bytes of all that the page has fetched so far, as a host would gzip them.
    pub fn fetched(&self) -> usize {
        let names = self.run("return performance.getEntriesByType('resource').map(entry => entry.name.split('/').pop())");
        let mut names: Vec<String> = serde_json::from_value(names).unwrap();
        names.push("index.html".to_owned());
        let gzipped = |name: &String| {
            let file = File::open(built().join("web").join(name)).unwrap();
            Command::new("gzip")
                .stdin(file)
                .output()
                .unwrap()
                .stdout
                .len()
        };
        names.iter().map(gzipped).sum()
    }

    /// It runs before the page's own scripts, from the next visit on.
    pub fn add_script(&self, script: &str) {
        self.server.edit("index.html", |text| {
            text.replace("<body>", &format!("<body><script>{script}</script>"))
        });
    }

    /// The console's lines, without their times.
    pub fn log(&self) -> Vec<String> {
        let lines: Vec<String> = serde_json::from_value(self.run("return window.logged")).unwrap();
        let words = |line: &String| Some(line.split_once("] ")?.1.to_owned());
        lines.iter().filter_map(words).collect()
    }

    /// The rest of each line that begins with `event`.
    pub fn logged(&self, event: &str) -> Vec<String> {
        let rest = |line: &String| Some(line.strip_prefix(event)?.strip_prefix(' ')?.to_owned());
        self.log().iter().filter_map(rest).collect()
    }

    /// Of the buttons that can be pressed.
    pub fn ids(&self) -> Vec<String> {
        let buttons = "document.querySelectorAll('#components button:not([aria-disabled])')";
        let ids = self.run(&format!(
            "return [...{buttons}].map(button => button.dataset.id)"
        ));
        serde_json::from_value(ids).unwrap()
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids().iter().any(|known| known == id)
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, is_so: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_so() {
            let brand = self.driver.brand;
            assert!(
                start.elapsed() < PATIENCE,
                "no {what} in {brand:?}: {:?}, {:?}. The console ends with {:#}",
                self.title(),
                self.text(),
                self.run("return window.logged?.slice(-8)")
            );
            sleep(Duration::from_millis(30));
        }
    }

    #[track_caller]
    pub fn wait_for_title(&self, words: &str) {
        self.wait_until(words, || self.title().contains(words));
    }

    #[track_caller]
    pub fn wait_for_text(&self, words: &str) {
        self.wait_until(words, || self.text().contains(words));
    }

    /// In the page's pixels.
    pub fn middle_of(&self, id: &str) -> [i64; 2] {
        let middle = self.run(&format!(
            "const box = {}.getBoundingClientRect();
             return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)",
            element(id)
        ));
        serde_json::from_value(middle).unwrap()
    }

    /// At once, for a game that does not wait.
    #[track_caller]
    pub fn press(&self, hand: Hand, id: &str) {
        self.wait_until(id, || self.has(id));
        if hand == Hand::Keys {
            self.tab_to(id);
            return self.type_keys(keys::ENTER);
        }
        let [x, y] = self.middle_of(id);
        if let Some((time, [last_x, last_y])) = self.last_press.get()
            && (x - last_x).abs() + (y - last_y).abs() < 50
        {
            sleep(DOUBLE_CLICK.saturating_sub(time.elapsed()));
        }
        self.perform(json!([pointer(hand, "first", [x, y], 0)]));
        self.last_press.set(Some((Instant::now(), [x, y])));
    }

    #[track_caller]
    pub fn click(&self, id: &str) {
        self.wait_for_the_store();
        self.press(Hand::Mouse, id);
    }

    #[track_caller]
    pub fn tap(&self, id: &str) {
        self.wait_for_the_store();
        self.press(Hand::Touch, id);
    }

    /// As a screen reader or voice control does it, which also reaches what is scrolled away.
    #[track_caller]
    pub fn activate(&self, id: &str) {
        self.wait_until(id, || self.has(id));
        self.run(&format!("{}.click()", element(id)));
    }

    pub fn type_keys(&self, keys: &str) {
        let mut actions = Vec::new();
        for key in keys.chars() {
            actions.push(json!({ "type": "keyDown", "value": key }));
            actions.push(json!({ "type": "keyUp", "value": key }));
        }
        self.perform(json!([{ "type": "key", "id": "keyboard", "actions": actions }]));
    }

    pub fn perform(&self, actions: Value) {
        self.driver.post("actions", json!({ "actions": actions }));
    }

    /// WebDriver's id for the first element that matches. It needs no script in the page.
    pub fn element(&self, selector: &str) -> String {
        let query = json!({ "using": "css selector", "value": selector });
        let found = self.driver.post("element", query);
        let id = found.as_object().unwrap().values().next().unwrap();
        id.as_str().unwrap().to_owned()
    }

    /// Answers the dialog of Open or Bring In. Several paths have a line each.
    pub fn choose_file(&self, paths: &str) {
        let input = self.element("#file");
        self.driver
            .post(&format!("element/{input}/value"), json!({ "text": paths }));
    }

    /// Where the browser wants no tap first, the game has started by itself.
    pub fn start_if_asked(&self, hand: Hand) {
        sleep(Duration::from_millis(400));
        if self.title().contains("press Start") {
            self.press(hand, "Start");
        }
    }

    /// Sits through a Simon game's playback, and returns its pads.
    #[track_caller]
    pub fn watch(&self) -> Vec<usize> {
        self.wait_for_title("your turn");
        let sequence = self.logged("sequence").pop().unwrap();
        sequence
            .split(' ')
            .map(|pad| pad.parse().unwrap())
            .collect()
    }

    #[track_caller]
    fn tab_to(&self, id: &str) {
        let ids = self.ids();
        let place_of = |id: &str| ids.iter().position(|known| known == id);
        let wanted = place_of(id).unwrap();
        // Tab leaves the page after its last button, so going back needs Shift.
        for _ in 0..=2 * ids.len() {
            let focused = self.run("return document.activeElement.dataset.id ?? ''");
            match place_of(focused.as_str().unwrap()) {
                Some(place) if place == wanted => return,
                Some(place) if place > wanted => self.shift_tab(),
                Some(_) => self.type_keys(keys::TAB),
                None => _ = self.run(&format!("{}.focus()", element(&ids[0]))),
            }
        }
        panic!("Tab does not reach {id}");
    }

    fn shift_tab(&self) {
        let steps = [
            ("keyDown", keys::SHIFT),
            ("keyDown", keys::TAB),
            ("keyUp", keys::TAB),
            ("keyUp", keys::SHIFT),
        ];
        let actions = steps.map(|(step, key)| json!({ "type": step, "value": key }));
        self.perform(json!([{ "type": "key", "id": "keyboard", "actions": actions }]));
    }
}

/// JavaScript for a component's element.
pub fn element(id: &str) -> String {
    format!("document.querySelector(':is(button, input, [role=img])[data-id=\"{id}\"]')")
}

/// One press of the mouse or of a finger, held for some milliseconds.
pub fn pointer(hand: Hand, name: &str, [x, y]: [i64; 2], held: u32) -> Value {
    let kind = if hand == Hand::Touch {
        "touch"
    } else {
        "mouse"
    };
    json!({
        "type": "pointer",
        "id": format!("{name} {kind}"),
        "parameters": { "pointerType": kind },
        "actions": [
            { "type": "pointerMove", "x": x, "y": y, "duration": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pause", "duration": held },
            { "type": "pointerUp", "button": 0 },
        ],
    })
}
