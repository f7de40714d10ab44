//! Memory with other decks, sizes and numbers of players.

mod common;

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use common::decks::{cards, sample, turn_every_card};
use common::{Player, ms};
use simon::{Key, Robot};

fn with_deck(deck: &Path, flags: &str) -> Player {
    let arguments = ["memory", "--seed", "5", "--deck", deck.to_str().unwrap()];
    Player::launch_with(arguments.into_iter().chain(flags.split_whitespace()))
}

fn list(folder: &tempfile::TempDir, text: &str) -> PathBuf {
    let path = folder.path().join("words.txt");
    std::fs::write(&path, text).unwrap();
    path
}

fn numbered_words(count: usize) -> String {
    (0..count)
        .map(|number| format!("front {number},back {number}\n"))
        .collect()
}

/// The cards of each pair of a deck whose pairs end in the same word.
fn pairs_by_last_word(player: &mut Player) -> Vec<[String; 2]> {
    let mut turned = turn_every_card(player);
    turned.sort_by_key(|(_, text)| text.rsplit(' ').next().unwrap().to_lowercase());
    turned
        .chunks(2)
        .map(|pair| [pair[0].0.clone(), pair[1].0.clone()])
        .collect()
}

fn turn(player: &mut Player, pair: [&String; 2]) {
    pair.into_iter().for_each(|card| player.click(card));
    player.advance(ms(1300));
}

#[test]
fn a_skipped_row_is_warned_of_in_the_first_game_and_not_in_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let deck = list(&folder, &(numbered_words(4) + "alone\n"));
    let mut player = with_deck(&deck, "");
    player.expect_text("Skipped line 5");
    player.advance(ms(20_000));
    player.click_each(&["Pause", "New Game"]);
    assert_eq!(player.logged("seed").len(), 2);
    assert!(!player.text().contains("Skipped"));
}

#[test]
fn every_size_of_table_can_be_cleared_and_keeps_its_own_best() {
    for count in [2, 3, 7, 16, 30] {
        let arguments = format!("memory --seed 5 --pairs {count}");
        let pairs = pairs_by_last_word(&mut Player::launch(&arguments));
        assert_eq!(pairs.len(), count);
        let mut player = Player::launch(&arguments);
        pairs
            .iter()
            .for_each(|pair| turn(&mut player, pair.each_ref()));
        player.expect_title(&format!("finished in {} flips", 2 * count));
        assert_eq!(
            player.logged("best"),
            [format!("memory pairs={count} {}", 2 * count)]
        );
    }
}

#[test]
fn fifteen_shapes_are_the_plain_game_however_they_are_asked_for() {
    let [plain, spelt_out] = ["", "--pairs 15 --deck shapes"]
        .map(|flags| turn_every_card(&mut Player::launch(&format!("memory --seed 5 {flags}"))));
    assert_eq!(plain, spelt_out);
}

#[test]
fn the_grid_fits_the_window_until_a_card_has_been_seen() {
    let mut player = Player::launch("memory --pairs 6");
    player.resize(1800, 400);
    assert!(
        cards(&player).contains(&"Card F2".to_owned())
            || cards(&player).contains(&"Card L1".to_owned())
    );
    player.resize(400, 1200);
    let names = cards(&player);
    assert_eq!(names.last().unwrap(), "Card B6");
    player.click("Card B6");
    assert!(player.logged("flip")[0].starts_with("B6 "));
    player.resize(1800, 400);
    assert_eq!(cards(&player), names);
}

#[test]
fn four_teams_take_turns_and_a_tie_is_a_tie() {
    let pairs = pairs_by_last_word(&mut Player::launch("memory --seed 5 --pairs 4"));
    let mut player = Player::launch("memory --seed 5 --pairs 4 --players 4");
    turn(&mut player, pairs[0].each_ref());
    turn(&mut player, pairs[1].each_ref());
    for next in [2, 3, 4] {
        turn(&mut player, [&pairs[2][0], &pairs[3][0]]);
        player.expect_title(&format!("Player {next}'s turn"));
    }
    turn(&mut player, pairs[2].each_ref());
    turn(&mut player, pairs[3].each_ref());
    player.expect_title("A tie");
}

#[test]
fn the_built_in_decks_pair_what_they_say() {
    let texts = |deck: &str| -> Vec<String> {
        let turned = turn_every_card(&mut Player::launch(&format!(
            "memory --seed 5 --deck {deck}"
        )));
        turned.into_iter().map(|(_, text)| text).collect()
    };
    let letters = texts("letters");
    assert_eq!(letters.iter().collect::<HashSet<_>>().len(), 30);
    assert!(
        letters
            .iter()
            .all(|letter| letters.contains(&letter.to_uppercase()))
    );
    let numbers = texts("numbers");
    assert_eq!(numbers.len(), 18);
    assert!(numbers.contains(&"7".to_owned()) && numbers.contains(&"7 dots".to_owned()));
    let sums = texts("sums");
    let totals = sums
        .iter()
        .filter_map(|sum| sum.split_once(" + "))
        .map(|(a, b)| a.parse::<u32>().unwrap() + b.parse::<u32>().unwrap());
    assert_eq!(
        totals
            .filter(|total| sums.contains(&total.to_string()))
            .count(),
        15
    );
}

#[test]
fn a_sound_card_is_heard_and_looks_like_every_other() {
    let mut player = Player::launch("memory --seed 5 --deck sounds --pairs 16");
    let mut tunes = HashSet::new();
    for card in cards(&player) {
        player.take_tones();
        player.click(&card);
        player.advance(ms(1300));
        tunes.insert(format!(
            "{:?}",
            player
                .take_tones()
                .iter()
                .map(|tone| tone.hertz as u32)
                .collect::<Vec<_>>()
        ));
        assert!(!player.text().contains("sound 1"));
    }
    assert!(tunes.len() >= 4, "{tunes:?}");
    Player::launch("memory --deck sounds --mute").expect_text("there is no sound");
}

#[test]
fn new_games_deal_unseen_pairs_first_and_the_log_gives_any_of_them_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = list(&folder, &numbered_words(24));
    let mut player = with_deck(&path, "");
    let mut seen = HashSet::new();
    let mut last = Vec::new();
    for game in 0..3 {
        if game > 0 {
            player.type_key(Key::F(2));
        }
        last = turn_every_card(&mut player);
        seen.extend(last.iter().map(|(_, text)| text.clone()));
    }
    assert_eq!(seen.len(), 48);
    let seed = player.logged("seed").pop().unwrap();
    let options = player.logged("options").pop().unwrap();
    let (_, dealt) = options.split_once("dealt=").unwrap();
    let mut again = Player::launch_with([
        "memory",
        "--deck",
        path.to_str().unwrap(),
        "--seed",
        &seed,
        "--dealt",
        dealt,
    ]);
    assert_eq!(turn_every_card(&mut again), last);
}

#[test]
fn the_last_page_lists_the_most_missed_pairs_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = list(&folder, &numbered_words(3));
    let pairs = pairs_by_last_word(&mut with_deck(&path, ""));
    let mut player = with_deck(&path, "");
    // These cards are new, so nothing has been forgotten.
    turn(&mut player, [&pairs[2][0], &pairs[1][0]]);
    for _ in 0..3 {
        turn(&mut player, [&pairs[2][1], &pairs[0][0]]);
    }
    turn(&mut player, [&pairs[1][1], &pairs[0][1]]);
    pairs
        .iter()
        .for_each(|pair| turn(&mut player, pair.each_ref()));
    player.click("Statistics");
    let text = player.text();
    let places = [
        "front 2",
        "missed 3 times",
        "front 1",
        "missed once",
        "front 0",
        "never missed",
    ]
    .map(|words| text.find(words).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_dropped_list_keeps_the_teams_is_recent_and_outlives_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = list(&folder, &numbered_words(9));
    let mut player = Player::launch("memory --players 4");
    player.drop_file(&path);
    player.expect_title("Player 1's turn");
    player.expect_text("Player 4");
    assert_eq!(cards(&player).len(), 16);
    player.click("Card A1");

    player.type_key(Key::F(3));
    player.click("letters");
    player.click("Recent 1");
    assert!(player.component("Own file").is_some());
    player.click("Open");
    player.expect_text("drop the file on this window");

    std::fs::remove_file(&path).unwrap();
    player.type_key(Key::F(10));
    player.click("Classic");
    player.type_key(Key::F(10));
    player.click("Continue");
    player.type_key(Key::Escape);
    let flip = player.logged("flip").remove(0);
    player.expect_text(flip.trim_start_matches("A1 "));
}

#[test]
fn words_too_long_for_a_card_show_in_full_when_it_is_turned() {
    let folder = tempfile::tempdir().unwrap();
    let long =
        |number: usize, side: &str| format!("{} {side}{number}", "many words ".repeat(20).trim());
    let rows: String = (0..8)
        .map(|number| format!("{}\t{}\n", long(number, "f"), long(number, "b")))
        .collect();
    let mut player = with_deck(&list(&folder, &rows), "");
    assert!(!player.text().contains("many words"));
    player.click("Card A1");
    player.advance(ms(300));
    let flip = player.logged("flip").remove(0);
    player.expect_text(flip.trim_start_matches("A1 "));
    player.expect_text("…");
}

#[test]
fn a_character_that_no_font_has_is_told_of_before_the_game() {
    let folder = tempfile::tempdir().unwrap();
    // Unicode will never give this one a meaning.
    with_deck(&list(&folder, "a,\u{10FFFE}\nc,d"), "")
        .expect_text("No font on this computer has U+10FFFE");
}

#[test]
fn photos_of_each_format_show_upright() {
    let turned = turn_every_card(&mut with_deck(&sample("photos"), ""));
    for (name, top, bottom) in [
        ("turned.jpg", 0xFF0000, 0x0000FF),
        ("green_frog.png", 0x00C800, 0x00C800),
        ("orange.webp", 0xFFA000, 0xFFA000),
        ("plum.gif", 0x800080, 0x800080),
    ] {
        let (card, _) = turned.iter().find(|(_, text)| text == name).unwrap();
        let mut player = with_deck(&sample("photos"), "");
        player.click(card);
        player.advance(ms(300));
        player.move_mouse(-1, -1);
        let place = player.component(card).unwrap();
        for (tenths, wanted) in [(4, top), (6, bottom)] {
            let pixel = player.pixel(
                place.x + place.width / 2,
                place.y + place.height * tenths / 10,
            );
            let channels = pixel
                .to_be_bytes()
                .into_iter()
                .zip(u32::to_be_bytes(wanted));
            assert!(
                channels
                    .clone()
                    .all(|(found, wanted)| found.abs_diff(wanted) < 12),
                "{name}: {pixel:06X}"
            );
        }
    }
    let captions = turn_every_card(&mut with_deck(&sample("photos"), "--captions"));
    assert!(captions.iter().any(|(_, text)| text == "green frog"));
}

#[test]
fn a_bad_picture_is_skipped_by_name_and_another_takes_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let good = std::fs::read(sample("photos/turned.jpg")).unwrap();
    let mut huge = good.clone();
    let frame_header = huge.windows(2).position(|two| two == [0xFF, 0xC0]).unwrap();
    huge[frame_header + 5..frame_header + 9].fill(0x30);
    let bad = [
        ("z cut.jpg", &good[..good.len() - 20]),
        ("z phone.heic", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("z huge.jpg", &huge),
        ("a empty.png", b""),
    ];
    for (name, bytes) in bad {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    for number in 0..31 {
        std::fs::write(folder.path().join(format!("good {number}.jpg")), &good).unwrap();
    }
    let mut player = with_deck(folder.path(), "--pairs 30");
    let turned = turn_every_card(&mut player);
    assert_eq!(
        turned
            .iter()
            .filter(|(_, text)| text.starts_with("good"))
            .count(),
        60
    );
    player.type_key(Key::F(2));
    let log = player.log().join("\n");
    for words in [
        "z cut.jpg: it is broken",
        "z phone.heic: HEIC",
        "z huge.jpg: it is over 100",
        "a empty.png",
    ] {
        assert!(log.contains(words), "{words}");
    }
}

#[test]
fn a_deck_that_cannot_be_played_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, flags, cause) in [
        ("one.txt", "a,b".to_owned(), "", "fewer than two pairs"),
        ("same.txt", "a,b\nc,b".to_owned(), "", "share a side"),
        ("cards.apkg", "PK".to_owned(), "", "Notes in Plain Text"),
        ("long.txt", "a,b\n".repeat(100_001), "", "100,000 rows"),
        ("large.txt", "a".repeat(21 << 20), "", "20 MB"),
        (
            "two.txt",
            "a,b\nc,d".to_owned(),
            "--columns 1,3",
            "no column 3",
        ),
        (
            "two.txt",
            "a,b\nc,d".to_owned(),
            "--captions",
            "needs a folder",
        ),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        let arguments = ["memory", "--deck", path.to_str().unwrap()]
            .into_iter()
            .chain(flags.split_whitespace());
        let error = Robot::launch(arguments).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_perfect_memory_misses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = with_deck(&list(&folder, &numbered_words(8)), "");
    let mut unseen = cards(&player);
    let mut seen: HashMap<String, String> = HashMap::new();
    let flip = |player: &mut Player, card: &str| {
        player.click(card);
        player
            .last_logged("flip")
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    while let Some(first) = unseen.pop() {
        let number = flip(&mut player, &first);
        let second = seen.remove(&number).or_else(|| unseen.pop()).unwrap();
        let other_number = flip(&mut player, &second);
        player.advance(ms(1300));
        if other_number != number {
            seen.insert(number, first);
            if let Some(partner) = seen.insert(other_number, second.clone()) {
                turn(&mut player, [&partner, &second]);
            }
        }
    }
    player.expect_title("finished");
    assert!(player.logged("flip").len() > 16);
    player.click("Statistics");
    assert_eq!(player.text().matches("never missed").count(), 8);
}

#[test]
fn a_doubtful_guess_is_told_as_the_game_begins_beside_a_skipped_row() {
    let folder = tempfile::tempdir().unwrap();
    let player = with_deck(
        &list(&folder, "spoon;der;Löffel\nfork;die;Gabel\nknife;das;\n"),
        "",
    );
    player.expect_text("columns 1 and 3, as in “spoon” and “Löffel”");
    player.expect_text("Skipped line 3");
}

fn texts(player: &mut Player) -> HashSet<String> {
    turn_every_card(player)
        .into_iter()
        .map(|(_, text)| text)
        .collect()
}

#[test]
fn an_edited_list_is_read_again_by_every_way_to_a_new_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = list(&folder, "a,b\nc,d");
    let mut player = Player::launch("menu");
    player.drop_file(&path);
    for (word, buttons) in [
        ("one", &["Pause", "New Game"][..]),
        ("two", &["Pause", "Options", "Play"]),
        ("three", &["Games", "Classic", "Games", "Memory"]),
    ] {
        // With no game to continue, its tile starts a new one.
        if word == "three" {
            finish_by_trying(&mut player);
        }
        list(&folder, &format!("a,b\nc,{word}"));
        buttons.iter().for_each(|button| player.click(button));
        if player.component("Keep Playing").is_some() {
            player.click("New Game");
        }
        assert!(texts(&mut player).contains(word), "{word}");
    }
    list(&folder, "half saved");
    player.type_key(Key::F(2));
    player.expect_text("as it was before");
    assert!(texts(&mut player).contains("three"));
}

#[test]
fn the_menu_shows_a_decks_best_without_reading_it_and_the_history_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 12.txt");
    std::fs::write(&path, numbered_words(2)).unwrap();
    let mut player = Player::launch("menu --name Ann");
    player.drop_file(&path);
    finish_by_trying(&mut player);
    let best = player.last_logged("best").unwrap();
    std::fs::remove_file(&path).unwrap();
    player.type_key(Key::F(10));
    player.expect_text(&format!("Best {}", best.rsplit(' ').next().unwrap()));
    player.click("History");
    player.expect_text("Deck: week 12.txt");
    for button in ["Back", "Memory"] {
        player.click(button);
    }
    player.expect_text("does not exist");
    assert_eq!(cards(&player).len(), 30);
    for button in [
        "Pause",
        "Games",
        "Players",
        "Add Player",
        "Save",
        "Players",
        "Compare",
    ] {
        player.click(button);
    }
    player.expect_text("Memory, Deck: week 12.txt, Pairs: 2 Ann");
}

#[test]
fn photos_that_are_dropped_together_are_a_deck() {
    let mut player = Player::launch("menu");
    for name in ["plum.gif", "orange.webp", "turned.jpg"] {
        player.drop_file(sample("photos").join(name));
    }
    player.wait_for("0 flips");
    assert_eq!(player.logged("game"), ["memory"]);
    for button in ["Pause", "Games", "Classic", "Games", "Memory"] {
        player.click(button);
    }
    assert_eq!(texts(&mut player).len(), 3);
    player.drop_file(sample("photos/plum.gif"));
    player.wait_for("cannot open");
    player.expect_text("is one picture");
}

#[test]
fn a_saved_game_of_photos_is_the_same_game_when_they_have_gone() {
    let folder = tempfile::tempdir().unwrap();
    let good = std::fs::read(sample("photos/plum.gif")).unwrap();
    for number in 0..60 {
        // Those past the thirtieth are looked into only as they are dealt.
        let bytes = if number < 30 || number % 3 == 0 {
            &good[..]
        } else {
            b"broken"
        };
        std::fs::write(folder.path().join(format!("{number:02}.gif")), bytes).unwrap();
    }
    let mut player = with_deck(folder.path(), "--pairs 9");
    let before = turn_every_card(&mut player);
    assert!(
        player
            .log()
            .iter()
            .any(|line| line.contains("it is broken"))
    );
    drop(folder);
    for button in ["Pause", "Games", "Classic", "Games", "Continue", "Resume"] {
        player.click(button);
    }
    let (card, name) = before
        .iter()
        .find(|(card, _)| player.is_enabled(card))
        .unwrap();
    // Larger cards need their photos decoded again.
    player.resize(1500, 1500);
    player.click(card);
    player.advance(ms(300));
    player.expect_text(name);
    player.advance(ms(1000));
    let after = turn_every_card(&mut player);
    assert!(
        after.len() > 10 && after.iter().all(|card| before.contains(card)),
        "{after:?}"
    );
}

#[test]
fn all_of_a_wide_or_a_high_picture_shows() {
    const ENDS: [u32; 2] = [0xFF0000, 0x00FF00];
    let folder = tempfile::tempdir().unwrap();
    for (name, width, height) in [("wide.png", 900, 300), ("high.png", 200, 1000)] {
        let colour = |index: u32| match (index % width * 20 / width, index / width * 20 / height) {
            (0, 0) => [255, 0, 0],
            (19, 19) => [0, 255, 0],
            _ => [90, 90, 90],
        };
        let pixels: Vec<u8> = (0..width * height).flat_map(colour).collect();
        let mut encoder = png::Encoder::new(
            std::fs::File::create(folder.path().join(name)).unwrap(),
            width,
            height,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&pixels)
            .unwrap();
    }
    for card in cards(&with_deck(folder.path(), "")) {
        let mut player = with_deck(folder.path(), "");
        player.click(&card);
        player.advance(ms(300));
        assert!(
            ENDS.iter().all(|end| player.pixels().contains(end)),
            "{card}"
        );
    }
}

/// An .ods file with these rows.
fn open_document(rows: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive
        .start_file("content.xml", zip::write::SimpleFileOptions::default())
        .unwrap();
    write!(
        archive,
        "<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>"
    )
    .unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_stray_cell_in_a_far_corner_is_passed_over_and_an_endless_sheet_is_refused() {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let gap = |count: u32| format!("<table:table-cell table:number-columns-repeated=\"{count}\"/>");
    let row = |count: u32, cells: String| {
        format!("<table:table-row table:number-rows-repeated=\"{count}\">{cells}</table:table-row>")
    };
    let words = row(1, cell("a") + &cell("b")) + &row(1, cell("c") + &cell("d"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.ods");
    for (rows_between, columns_before) in [(1_048_573, 25), (4997, 16_383)] {
        let far = row(rows_between, gap(16_384)) + &row(1, gap(columns_before) + &cell("stray"));
        std::fs::write(&path, open_document(&(words.clone() + &far))).unwrap();
        assert_eq!(cards(&with_deck(&path, "")).len(), 4);
    }
    for (text, cause) in [
        ("x".to_owned(), "100,000 rows"),
        ("x".repeat(5000), "too much"),
    ] {
        std::fs::write(&path, open_document(&row(4_000_000_000, cell(&text)))).unwrap();
        let error = Robot::launch(["memory", "--deck", path.to_str().unwrap()])
            .err()
            .unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

fn finish_by_trying(player: &mut Player) {
    player.advance(ms(2000));
    while !player.title().contains("finished") {
        let left = cards(player);
        for other in &left[1..] {
            if player.is_enabled(&left[0]) {
                turn(player, [&left[0], other]);
            }
        }
    }
}
