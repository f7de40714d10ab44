//! What must hold for every game, and needs the insides to check.

#[path = "../../../tests/common/mod.rs"]
pub(super) mod common;

use self::common::monkey::Monkey;
use self::common::{Player, contrast, every_game, scenes};
use super::Robot;
use crate::toolkit::{Application, Font, Ink, Painter, Scene};

const SMALLEST_TEXT: f32 = 9.0;

fn paint_afresh(picture: Scene) -> Vec<u32> {
    let mut pixels = vec![0xFF00FF; picture.size.pixel_count()];
    Painter::default().paint(picture, &mut pixels, 0);
    pixels
}

/// What is wrong with the text in the window.
pub(super) fn text_faults(robot: &Robot, scene: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let canvas = robot.host.drawing();
    let size = robot.size;
    let least_contrast = if canvas.theme.is_high_contrast {
        7.0
    } else {
        4.5
    };
    let mut picture = canvas.clone().into_scene();
    // Only a page that scrolls may cut off text, and the player can then bring it into view.
    let scrolls = robot.host.tree().scroll_pane().is_some();
    // So may a field, whose text slides along.
    let fields = robot.host.tree().fields();
    let slides = |text: &str| fields.iter().any(|(_, field)| field.text == text);
    if let Some(line) = canvas
        .lines
        .iter()
        .find(|line| line.is_cut && !scrolls && !slides(&line.string))
    {
        faults.push(format!("{scene} at {size:?}: {:?} is clipped", line.string));
    }
    let lines = canvas
        .lines
        .iter()
        .filter(|line| !line.is_cut)
        .filter_map(|line| {
            let glyphs = &picture.shapes[line.glyphs.clone()];
            Some((
                line,
                glyphs
                    .iter()
                    .map(|glyph| glyph.bounds)
                    .reduce(|a, b| a.union(b))?,
                glyphs[0].ink,
            ))
        });
    let lines: Vec<_> = lines.collect();
    let mut fault =
        |line: &str, what: String| faults.push(format!("{scene} at {size:?}: {line:?} {what}"));

    // A glyph that a later shape covers changes nothing when it is taken away.
    let with_text = paint_afresh(picture.clone());
    lines
        .iter()
        .rev()
        .for_each(|(line, ..)| drop(picture.shapes.drain(line.glyphs.clone())));
    let without = paint_afresh(picture);

    for (index, &(line, bounds, ink)) in lines.iter().enumerate() {
        if line.size < SMALLEST_TEXT {
            fault(&line.string, format!("is only {} px", line.size));
        }
        if let Some((other, ..)) = lines[..index]
            .iter()
            .find(|(_, other, _)| other.overlaps(bounds))
        {
            fault(&line.string, format!("overlaps {:?}", other.string));
        }
        let places = (bounds.top..bounds.bottom).flat_map(|y| {
            (bounds.left..bounds.right).map(move |x| (y * size.width as i32 + x) as usize)
        });
        let mut grounds: Vec<u32> = places
            .filter(|&at| with_text[at] != without[at])
            .map(|at| without[at])
            .collect();
        grounds.dedup();
        let Ink::Solid(colour) = ink else {
            panic!("text is one colour")
        };
        match grounds
            .into_iter()
            .map(|ground| contrast(ground, colour.pixel()))
            .reduce(f64::min)
        {
            Some(least) if least >= least_contrast => {}
            Some(least) => fault(&line.string, format!("has a contrast of {least:.1}")),
            None => fault(&line.string, "is hidden".to_owned()),
        }
    }
    faults
}

#[test]
fn no_text_is_clipped_crowded_tiny_or_faint() {
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all() {
        for (width, height) in [player.size()].into_iter().chain(scenes::SIZES) {
            player.resize(width, height);
            faults.extend(text_faults(&player, &scene));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_pages_fit_the_lowest_window_of_a_wide_layout() {
    let mut faults = Vec::new();
    for (scene, mut player) in scenes::all().into_iter().filter(|(scene, _)| {
        ["layout-h", "layout-p", "menu", "error"]
            .iter()
            .any(|start| scene.starts_with(start))
    }) {
        player.resize(560, 220);
        faults.extend(text_faults(&player, &scene));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_console_is_lettered_in_orbitron_and_help_and_counters_are_not() {
    let font_of = |player: &Player, words: &str| {
        let mut lines = player.host.drawing().lines.iter();
        lines.find(|line| line.string.contains(words)).unwrap().font
    };
    let mut arcade = Player::launch("arcade");
    assert_eq!(font_of(&arcade, "SIMON"), Font::Heading);
    assert_eq!(font_of(&arcade, "00"), Font::Counter);
    arcade.click_each(&["Pause", "Help"]);
    assert_eq!(font_of(&arcade, "How to play"), Font::Heading);
    assert_eq!(font_of(&arcade, "Press START"), Font::Plain);
    for game in ["tetris", "memory"] {
        assert_eq!(font_of(&Player::launch(game), "0"), Font::Plain);
    }
}

#[test]
fn every_button_has_a_label_and_every_bar_button_an_icon() {
    use crate::toolkit::{Component, ControlEffect, Role};
    fn has_picture<Action>(component: &Component<Action>) -> bool {
        component.role == Role::Picture || component.children.iter().any(has_picture)
    }
    for (scene, player) in scenes::all() {
        let tree = player.host.tree();
        let footer = tree.root.children.last().unwrap();
        for (button, control) in tree.buttons() {
            let is_a_letter_key = matches!(control.effect, ControlEffect::Spell(_));
            assert!(!button.label.is_empty(), "{scene}: {}", button.id);
            assert!(
                !footer.holds(&button.id) || is_a_letter_key || has_picture(button),
                "{scene}: {}",
                button.id
            );
        }
    }
}

/// A display's buffers, used in turn. As on Wayland, a resize spoils them without changing their age.
struct Display {
    age: u8,
    painter: Painter,
    buffers: [Vec<u32>; 2],
    /// It is given only the rectangles that were reported as repainted.
    shown: Vec<u32>,
}

impl Display {
    fn show(&mut self, picture: &Scene) {
        const RUBBISH: u32 = 0xFF00FF;
        let (count, width) = (picture.size.pixel_count(), picture.size.width as usize);
        match self.age {
            0 => self.buffers[0].clear(),
            2 => self.buffers.swap(0, 1),
            _ => {}
        }
        for pixels in [&mut self.buffers[0], &mut self.shown]
            .into_iter()
            .filter(|pixels| pixels.len() != count)
        {
            *pixels = vec![RUBBISH; count];
        }
        for rect in self
            .painter
            .paint(picture.clone(), &mut self.buffers[0], self.age)
            .rects()
        {
            for start in (rect.top..rect.bottom).map(|y| y as usize * width + rect.left as usize) {
                self.shown[start..][..rect.width()]
                    .copy_from_slice(&self.buffers[0][start..][..rect.width()]);
            }
        }
    }
}

#[test]
fn a_partial_repaint_gives_exactly_the_pixels_of_a_full_one() {
    for (game, seed) in every_game().into_iter().zip(0..) {
        let (mut player, mut monkey) = (
            Player::launch(&format!("{game} --seed 9")),
            Monkey::new(seed, (560, 480)),
        );
        let mut displays = [0, 1, 2].map(|age| Display {
            age,
            painter: Painter::default(),
            buffers: Default::default(),
            shown: Vec::new(),
        });
        for step in 0..500 {
            (0..3).for_each(|_| monkey.act(&mut player));
            let picture = player.host.scene();
            let expected = paint_afresh(picture.clone());
            for display in &mut displays {
                display.show(&picture);
                let is_right = display.buffers[0] == expected && display.shown == expected;
                assert!(
                    is_right,
                    "{game}, age {}, step {step}: {}",
                    display.age,
                    player.title()
                );
            }
        }
    }
}

#[test]
fn confetti_never_crosses_any_words() {
    let mut player = Player::launch("2");
    player.win_rounds(1);
    let mut pieces_seen = 0;
    while let Some(wait) = player.next_wake() {
        player.advance(wait);
        player.move_mouse(-1, -1);
        let plain = player.host.drawing().clone();
        let lines = plain.lines.clone();
        let plain = plain.into_scene().shapes;
        for piece in &player.host.scene().shapes[plain.len()..] {
            pieces_seen += 1;
            let mut glyphs = lines.iter().flat_map(|line| &plain[line.glyphs.clone()]);
            assert!(glyphs.all(|glyph| !glyph.bounds.overlaps(piece.bounds)));
        }
    }
    assert!(pieces_seen > 1000, "{pieces_seen}");
}
