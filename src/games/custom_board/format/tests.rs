use std::time::Duration;

use super::{parse, print};
use crate::games::custom_board::values::{Layout, Panel, PerCentColour};
use crate::toolkit::{Random, Size, text};

const CLEAN: &str = include_str!("../../../../tests/layouts/three.bas");

fn read(bytes: impl AsRef<[u8]>) -> Result<Layout, String> {
    let mut warnings = Vec::new();
    let decoded = text::decode(bytes.as_ref(), Some(super::CODE_PAGE));
    let layout = parse(&decoded.text, "file", &mut warnings).map_err(|problem| problem.report())?;
    warnings
        .pop()
        .map_or(Ok(layout), |warning| Err(warning.report()))
}

/// The clean file's items.
fn items() -> Vec<&'static str> {
    CLEAN
        .lines()
        .skip(1)
        .flat_map(|line| line[5..].split(','))
        .collect()
}

/// With one item a line, so that an item's number is its line's.
fn with_item(number: usize, text: &str) -> String {
    items()
        .iter()
        .zip(1..)
        .map(|(item, at)| format!("data {}\n", if at == number { text } else { item }))
        .collect()
}

#[test]
fn every_item_lands_in_its_place() {
    let colour = |red: u8, green: u8, blue: u8| PerCentColour([red, green, blue].map(f64::from));
    let panel = |edges: [u16; 4], resting, lit, note, key| Panel {
        edges: edges.map(f64::from),
        resting,
        lit,
        note,
        key,
    };
    let expected = Layout {
        size: Size::new(400, 300),
        background: colour(20, 0, 40),
        computer_lit: Duration::from_millis(300),
        between_flashes: Duration::from_millis(70),
        between_turns: Duration::from_millis(900),
        player_lit: Duration::from_millis(250),
        voice: 20,
        highlight_thickness: 6.0,
        wrong_highlight: colour(100, 0, 100),
        right_highlight: colour(0, 100, 100),
        panels: vec![
            panel(
                [20, 20, 120, 280],
                colour(60, 0, 0),
                colour(100, 80, 80),
                69,
                'a',
            ),
            panel(
                [160, 20, 300, 280],
                colour(0, 60, 0),
                colour(80, 100, 80),
                57,
                '7',
            ),
            panel(
                [220, 100, 380, 200],
                colour(0, 0, 60),
                colour(80, 80, 100),
                81,
                ';',
            ),
        ],
    };
    assert_eq!(read(CLEAN), Ok(expected));
}

#[test]
fn text_as_people_write_it_reads_the_same() {
    let numbered: String = CLEAN
        .lines()
        .zip(1..)
        .map(|(line, number)| format!("{number}0 {line}\n"))
        .collect();
    let program = "10 print \"data 1: data 2 ' rem\" : x = 1\n20 database = 3 : data1 = 4 : remainder = 5\nREM: data 6\nread a, b\n";
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n  \t"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', " ' it's \"5\", 6\n"),
        CLEAN.replace('\n', " : rem 5, 6 : data 7\n"),
        CLEAN.replace('\n', ", REM 5\n"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace("data", "DaTa"),
        CLEAN.replace("data ", "data"),
        CLEAN.replace(',', "\t,\t").replace("data ", "data\t"),
        CLEAN.replace(',', ",\u{A0}"),
        CLEAN
            .replace("0.", ".")
            .replace("400", "0x190")
            .replace("120", "&H78")
            .replace("380", "+3.8e2"),
        CLEAN.replace("\"a\"", "“A”").replace("\"7\"", "„7“"),
        CLEAN.replace("\"a\"", "'a'").replace("\";\"", "‘;’"),
        CLEAN.replace('"', ""),
        CLEAN.replace("data ", ""),
        CLEAN.replace("\"7\"", "7.0").replace("69", "69.0"),
        CLEAN.replace("400,", "４００，"),
        CLEAN.replace("\ndata 1", " : data 1"),
        CLEAN.replace("\ndata 280", ",\n280"),
        CLEAN.replace("' Three", "’ Three"),
        format!("\u{FEFF}{CLEAN}\u{1A}"),
        format!("Ann's \"best\" board, 2024\n{CLEAN}"),
        format!("Data for my board\n{CLEAN}"),
        format!("# 9 panels, by me: data 1, 2\n{CLEAN}#9, 2\n"),
        CLEAN.replace("data ", "#\n#1, 2\n"),
        format!("3 panels\n\n{}", CLEAN.replace("data ", "")),
        format!("{program}{CLEAN}end\n"),
        numbered.replace("0 data", "0data"),
        numbered,
        items().join("\n"),
        items().join("\t").replace('.', ","),
        items().join(";").replace('.', ","),
        items()
            .iter()
            .map(|item| format!("\"{}\",", item.replace('"', "\"\"")))
            .collect(),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant}");
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let text = CLEAN.replace("\"a\"", "“é”");
    let expected = read(&text);
    assert_eq!(expected.as_ref().unwrap().panels[0].key, 'é');
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = format!("\u{FEFF}{text}");
        let bytes = Vec::from_iter(marked.encode_utf16().flat_map(order));
        assert_eq!(read(bytes), expected);
    }
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(&text).0), expected);
}

#[test]
fn a_quoted_key_is_never_a_separator_or_a_comment() {
    for key in [',', ':', '\'', ' ', '=', '“'] {
        assert_eq!(
            read(with_item(30, &format!("\"{key}\" ' note")))
                .unwrap()
                .panels[0]
                .key,
            key
        );
    }
}

#[test]
fn a_hash_alone_is_still_a_key_where_a_bare_list_needs_one() {
    let list = items().join("\n").replace("\"a\"", "#");
    assert_eq!(read(list).unwrap().panels[0].key, '#');
}

#[test]
fn each_fault_names_its_line_meaning_and_cause() {
    for (number, text, phrases) in [
        (1, "wide", ["the window width", "`wide`"]),
        (1, "\"400\"", ["the window width", "whole number"]),
        (
            1,
            "width / 2",
            ["the window width", "Only literals are supported"],
        ),
        (1, "400.5", ["the window width", "whole number"]),
        (2, "16385", ["the window height", "1 to 16384"]),
        (
            2,
            "600/2",
            ["the window height", "Only literals are supported"],
        ),
        (
            2,
            "h - 10",
            ["the window height", "Only literals are supported"],
        ),
        (2, "300 20", ["the window height", "comma missing"]),
        (3, "101", ["the red of the background colour", "0 to 100"]),
        (6, "-0.1", ["the computer lights a panel", "0 to 60"]),
        (7, "NaN", ["between flashes", "`NaN`"]),
        (8, "1e999", ["between turns", "0 to 60"]),
        (9, "60.1", ["the player lights a panel", "0 to 60"]),
        (18, "257", ["the number of panels", "1 to 256"]),
        (21, "20", ["panel 1 is empty", "right edge"]),
        (29, "128", ["panel 1's MIDI note", "0 to 127"]),
        (30, "\"ab\"", ["panel 1's key", "one character"]),
        (30, "\"a", ["panel 1's key", "closing quote"]),
        (
            30,
            "chr$(65)",
            ["panel 1's key", "Only literals are supported"],
        ),
        (42, "\"A\"", ["used twice", "panel 1"]),
    ] {
        let report = read(with_item(number, text)).unwrap_err();
        let points = report.starts_with(&format!("error: file:{number}:6: "))
            && report.contains(&format!("^ item {number}: "));
        assert!(
            points && phrases.iter().all(|phrase| report.contains(phrase)),
            "{report}"
        );
    }
}

#[test]
fn other_faults_are_named() {
    for (text, phrase) in [
        (CLEAN.replace(",\";\"", ""), "panel 3's key is missing"),
        (CLEAN.replace("400,300", "400,,300"), "is empty"),
        (
            CLEAN.replace("400,300", "200,300"),
            "panel 3 is wholly outside the 200×300 window",
        ),
        (
            CLEAN.replace("data 400", "4OO").replace("data ", ""),
            "`4OO`",
        ),
        (
            CLEAN.replace("data", "'data"),
            "every `data` line commented out. Remove the '",
        ),
        (
            CLEAN.replace("data", "10 REM data"),
            "every `data` line commented out",
        ),
        (
            "10 print \"hello\"\n20 goto 10".to_owned(),
            "no `data` lines",
        ),
        (" \r\n".to_owned(), "is empty"),
        ("{\\rtf1 data 400".to_owned(), "rich text"),
    ] {
        assert!(
            read(&text).is_err_and(|report| report.contains(phrase)),
            "{:?}",
            read(&text)
        );
    }
}

#[test]
fn a_mebibyte_of_anything_gives_a_short_report() {
    for unit in [
        "1,", "data 1:", "\"", "“", "'", ", 'a' ", " ", "\t", ";", "9", "data ", "\n", "rem ", "é",
    ] {
        let text = format!("data x, {}", unit.repeat((1 << 20) / unit.len() - 8));
        assert!(
            read(text).is_err_and(|report| report.len() < 1000),
            "{unit:?}"
        );
    }
}

fn random_layout(random: &mut Random) -> Layout {
    let mut number = |most: usize| random.below(most * 1000 + 1) as f64 / 1000.0;
    let keys = "a1;,:'\" =é“ж’#r\\".chars().take(1 + number(15) as usize);
    let panels = keys.map(|key| Panel {
        edges: [
            -number(100),
            number(1) * 0.9,
            1.0 + number(16_000),
            1.0 + number(300),
        ],
        resting: PerCentColour([100; 3].map(&mut number)),
        lit: PerCentColour([100; 3].map(&mut number)),
        note: number(127) as u8,
        key,
    });
    let panels = panels.collect();
    let [computer_lit, between_flashes, between_turns, player_lit] =
        [60; 4].map(|most| Duration::from_secs_f64(number(most) / 7.0));
    let [background, wrong_highlight, right_highlight] =
        [100; 3].map(|most| PerCentColour([most; 3].map(&mut number)));
    let size = Size::new(1 + number(16_383) as u32, 1 + number(16_383) as u32);
    let (voice, highlight_thickness) = (number(128) as u8, number(20));
    Layout {
        size,
        background,
        computer_lit,
        between_flashes,
        between_turns,
        player_lit,
        voice,
        highlight_thickness,
        wrong_highlight,
        right_highlight,
        panels,
    }
}

#[test]
fn what_is_printed_reads_back_as_the_same_layout() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let layout = random_layout(&mut random);
        assert_eq!(read(print(&layout)), Ok(layout));
    }
}

#[test]
fn mutated_files_never_panic_and_never_send_control_characters() {
    let pieces = [
        "\"",
        "'",
        ",",
        ":",
        "\n",
        "\r",
        "\t",
        ";",
        "data ",
        "rem",
        "-",
        "0x",
        "é",
        "“",
        "’",
        "\u{1B}[2J",
        "\u{9B}",
        "\u{7}",
        "\u{202E}",
        "漢",
        "\u{301}",
    ];
    let (mut random, mut accepted) = (Random::new(2), 0);
    for _ in 0..20_000 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..=random.below(4) {
            let at = random.below(bytes.len() + 1);
            let end = bytes.len().min(at + random.below(4).pow(2));
            let piece = if random.below(6) == 0 {
                vec![random.below(256) as u8]
            } else {
                pieces[random.below(pieces.len())].into()
            };
            bytes.splice(at..end, piece);
        }
        let output = read(&bytes)
            .inspect(|_| accepted += 1)
            .map_or_else(|report| report, |layout| print(&layout));
        assert!(
            !output.contains(
                |letter: char| letter != '\n' && letter.is_control() || letter == '\u{202E}'
            ),
            "{output:?}"
        );
    }
    assert!(
        (500..15_000).contains(&accepted),
        "{accepted} were accepted"
    );
}
