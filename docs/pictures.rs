//! Remakes the docs' pictures from the real renderer: `cargo run --example pictures`.
//!
//! Given a folder, it saves every screen at every tested size there instead, to look them over.
//! A word after the folder chooses the screens that have it in their names.

#[path = "../tests/common/mod.rs"]
mod common;

use std::error::Error;
use std::fs::File;
use std::path::Path;

use common::{Player, scenes};

const SCREENS: [&str; 6] = [
    "menu",
    "classic-turn",
    "arcade-turn",
    "tetrominoes-playing",
    "memory-two",
    "classic-won",
];
const TILE: (usize, usize) = (380, 560);
const DECK_PICTURES: [(&str, &str); 4] = [
    ("cards-editor", "make"),
    ("face-up-joining", "learn"),
    ("cards-share", "share"),
    ("cards-results", "results"),
];
const DECK_PICTURE: (u32, u32) = (600, 520);
const GAP: usize = 8;
const GAP_COLOUR: u32 = 0x2C3240;

fn main() -> Result<(), Box<dyn Error>> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    match std::env::args_os().nth(1) {
        Some(folder) => every_screen(Path::new(&folder)),
        None => {
            for (scene, step) in DECK_PICTURES {
                let mut player = scenes::named(scene);
                player.resize(DECK_PICTURE.0, DECK_PICTURE.1);
                player.move_mouse(-1, -1);
                save(
                    &docs.join(format!("decks-{step}.png")),
                    player.pixels(),
                    DECK_PICTURE.0,
                )?;
            }
            sheet(&docs.join("games.png"))
        }
    }
}

fn sheet(path: &Path) -> Result<(), Box<dyn Error>> {
    let (width, height) = (SCREENS.len() * (TILE.0 + GAP) + GAP, TILE.1 + 2 * GAP);
    let mut pixels = vec![GAP_COLOUR; width * height];
    for (index, name) in SCREENS.into_iter().enumerate() {
        let (left, top) = (GAP + index * (TILE.0 + GAP), GAP);
        let mut player = scenes::named(name);
        player.resize(TILE.0 as u32, TILE.1 as u32);
        // Or the mouse might rest on a button, and show its tooltip.
        player.move_mouse(-1, -1);
        for (y, row) in player.pixels().chunks(TILE.0).enumerate() {
            pixels[(top + y) * width + left..][..TILE.0].copy_from_slice(row);
        }
    }
    save(path, &pixels, width as u32)
}

fn every_screen(folder: &Path) -> Result<(), Box<dyn Error>> {
    std::fs::create_dir_all(folder)?;
    let shoot = |player: &mut Player, name: String| {
        let width = player.size().0;
        save(&folder.join(name), player.pixels(), width)
    };
    let word = std::env::args().nth(2).unwrap_or_default();
    for (name, mut player) in scenes::all()
        .into_iter()
        .filter(|(name, _)| name.contains(&word))
    {
        shoot(&mut player, format!("default-{name}.png"))?;
        for (width, height) in scenes::SIZES {
            player.resize(width, height);
            shoot(&mut player, format!("{width}x{height}-{name}.png"))?;
        }
    }
    Ok(())
}

fn save(path: &Path, pixels: &[u32], width: u32) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = pixels
        .iter()
        .flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1))
        .collect();
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
