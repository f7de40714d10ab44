//! How long Memory takes to show its table, with decks of each kind and size.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Process, wait_until};
use crate::full_desktop::FullDesktop;
use crate::samples::Samples;
use crate::screen_watcher::ScreenWatcher;

const LAUNCHES: usize = 21;
/// Wherever the grid's gaps fall, one of these is on a card.
const PROBES: [(i16, i16); 3] = [(270, 330), (290, 350), (310, 370)];
const DECKS: [&str; 5] = [
    "shapes",
    "10000-rows.csv",
    "100000-rows.csv",
    "2000-photos",
    "20000-photos",
];

pub fn opening() {
    let full = FullDesktop::start(800, 800);
    let desktop = &full.desktop;
    let watcher = ScreenWatcher::new(desktop);
    write_list(&desktop.home().join(DECKS[1]), 10_000);
    write_list(&desktop.home().join(DECKS[2]), 100_000);
    write_photos(&desktop.home().join(DECKS[3]), 2000);
    write_photos(&desktop.home().join(DECKS[4]), 20_000);

    let is_card = |pixel: u32| pixel.to_be_bytes().iter().any(|&channel| channel > 100);
    let mut times = DECKS.map(|_| Samples::default());
    for _ in 0..LAUNCHES {
        for (deck, times) in DECKS.into_iter().zip(&mut times) {
            wait_until("an empty desktop", || {
                !PROBES.iter().any(|&at| is_card(desktop.pixel(at)))
            });
            sleep(Duration::from_millis(100));
            watcher.forget_changes();
            let start = Instant::now();
            let _process = Process::logged(&mut full.simon(&format!("memory --deck {deck}")));
            times.add(watcher.wait(&PROBES, is_card) - start);
        }
    }
    println!("| Deck | Launch to first picture (ms) | ÷ shapes |\n|---|---|---|");
    for (deck, own) in DECKS.into_iter().zip(&times) {
        let ratio = own.median() / times[0].median();
        println!("| {deck} | {:.1} | {ratio:.2} |", own.median());
    }
}

fn write_list(path: &Path, rows: usize) {
    let row = |number: usize| format!("la fenêtre {number},the window {number}\n");
    std::fs::write(path, (0..rows).map(row).collect::<String>()).unwrap();
}

/// Links to one JPEG of 12 megapixels.
fn write_photos(folder: &Path, count: usize) {
    const SIZE: (u16, u16) = (4000, 3000);
    std::fs::create_dir(folder).unwrap();
    let first = folder.join("0.jpg");
    let byte_count = usize::from(SIZE.0) * usize::from(SIZE.1) * 3;
    let pixels: Vec<u8> = (0..byte_count)
        .map(|at| (at / 50 + at * at % 17) as u8)
        .collect();
    let encoder = jpeg_encoder::Encoder::new_file(&first, 85).unwrap();
    encoder
        .encode(&pixels, SIZE.0, SIZE.1, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    for number in 1..count {
        std::fs::hard_link(&first, folder.join(format!("{number}.jpg"))).unwrap();
    }
}
