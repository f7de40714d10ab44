//! The web page in Chromium, beside a floor page of four coloured boxes.

use crate::web::MOST_FETCHED;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::samples::Samples;
use crate::web::{Brand, Hand, Page, Server, pointer};

const VISITS: usize = 21;
const PRESSES: usize = 20;
const CLASSIC: &str = "#game=classic&length=21&speed=4&mute=on";
const FLOOR: &str = "floor.html";
/// On the green pad of both.
const PROBE: [i64; 2] = [60, 150];

/// It runs before anything else in either page.
const WATCH: &str = "
    const firstPicture = () => document.title.includes(' - ') && document.querySelector('div')
        ? window.shownAt = performance.now()
        : requestAnimationFrame(firstPicture);
    requestAnimationFrame(firstPicture);

    window.busy = [];
    window.timers = 0;
    const timed = (work) => (...given) => {
        const start = performance.now();
        work(...given);
        document.body.getBoundingClientRect();
        busy.push(performance.now() - start);
    };
    const [wait, listen] = [setTimeout, EventTarget.prototype.addEventListener];
    window.setTimeout = (work, time) => (timers++, wait(timed(work), time));
    EventTarget.prototype.addEventListener = function (name, work, options) {
        listen.call(this, name, name === 'keydown' ? timed(work) : work, options);
    };";

pub fn against_the_floor() {
    let page = &Page::start(Brand::Chromium);
    page.driver.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": format!("{{{WATCH}}}") }),
    );
    let simon = page.server.url() + CLASSIC;

    page.open_url(&simon);
    println!(
        "Fetched before the classic game plays, gzipped: {} kB (goal 600, limit {})",
        page.fetched() / 1000,
        MOST_FETCHED / 1000
    );
    page.run("await navigator.serviceWorker.ready");
    // The floor is on a server of its own, so that our service worker is not in its way.
    let other = Server::start(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline").as_ref());
    let floor = other.url() + FLOOR;

    let mut times = [Samples::default(), Samples::default()];
    for _ in 0..VISITS {
        for (url, times) in [&simon, &floor].into_iter().zip(&mut times) {
            // Asking whether it has loaded would slow the loading.
            page.start_loading(url);
            sleep(Duration::from_secs(1));
            times.0.push(page.run("return shownAt").as_f64().unwrap());
        }
    }
    let [ours, floors] = times.map(|times| times.median());
    println!(
        "First picture from a warm cache: {ours:.0} ms, against {floors:.0} ms, or {:.2} times (goal 2, limit 5)",
        ours / floors
    );

    let [ours, floors] = [&simon, &floor].map(|url| frames_to_answer(page, url));
    println!("Frames from a press to its pixel, at most: {ours}, against {floors}");
    println!("Timers in 2 s at rest: {}", timers_at_rest(page));
    time_tetrominoes(page);
}

fn frames_to_answer(page: &Page, url: &str) -> u64 {
    page.open_url(url);
    page.wait_for_title("your turn");
    let [x, y] = PROBE;
    page.run(&format!(
        "const canvas = document.querySelector('canvas')?.getContext('2d');
         const isWhite = () => canvas
             ? canvas.getImageData({x}, {y}, 1, 1).data[0] == 255
             : getComputedStyle(document.querySelector('div')).backgroundColor == 'rgb(255, 255, 255)';
         window.counts = [];
         const count = (frames) => requestAnimationFrame(() => isWhite() ? counts.push(frames) : count(frames + 1));
         addEventListener('pointerdown', () => count(1), true);"
    ));
    for _ in 0..PRESSES {
        page.perform(json!([pointer(Hand::Mouse, "first", PROBE, 120)]));
        sleep(Duration::from_millis(120));
    }
    assert_eq!(page.run("return counts.length"), PRESSES);
    page.run("return Math.max(...counts)").as_u64().unwrap()
}

/// The page asks for no frames at all, so only timers could wake it.
fn timers_at_rest(page: &Page) -> u64 {
    page.open("game=memory");
    sleep(Duration::from_secs(1));
    page.run("timers = 0; busy = []");
    sleep(Duration::from_secs(2));
    page.run("return timers + busy.length").as_u64().unwrap()
}

fn time_tetrominoes(page: &Page) {
    const LEFT_RIGHT_AND_UP: [&str; 3] = ["\u{E012}", "\u{E014}", "\u{E013}"];
    page.driver.be_a_phone(390, 844, 3);
    let mut frames = Samples::default();
    for seed in 1..=3 {
        page.driver
            .devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
        page.open(&format!(
            "game=tetris&pieces=tetrominoes&level=8&seed={seed}"
        ));
        page.start_if_asked(Hand::Touch);
        page.driver
            .devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
        page.run("busy = []");
        for piece in 0..8 {
            for key in [piece % 2, piece % 2, 2, piece % 2] {
                page.type_keys(LEFT_RIGHT_AND_UP[key]);
                sleep(Duration::from_millis(100));
            }
            page.type_keys(" ");
        }
        frames
            .0
            .extend(serde_json::from_value::<Vec<f64>>(page.run("return busy")).unwrap());
    }
    println!(
        "A frame of tetrominoes at 1170×2532, slowed four times: median {:.1} ms, 95th percentile {:.1} ms (goal 16.7, limit 25), slowest {:.1} ms, of {}",
        frames.median(),
        frames.percentile(95),
        frames.percentile(100),
        frames.0.len()
    );
}
