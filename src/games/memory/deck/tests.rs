//! Word lists as people save them, and lists made at random.

use std::collections::HashSet;

use super::sheet::Sheet;
use super::{Deck, Position, columns, dealing, loading};
use crate::host::Random;

fn deck(bytes: &[u8]) -> Option<Deck> {
    let sheet = loading::parse(bytes).ok()?;
    // As a journal keeps it.
    let kept = Sheet::from_text(&sheet.to_text());
    assert_eq!(kept.to_text(), Sheet::from_text(&kept.to_text()).to_text());
    columns::deck(&kept, "auto", "auto").ok()
}

fn listing(text: &str) -> String {
    let listing = deck(text.as_bytes()).unwrap().listing();
    listing.replace('\t', "|").replace('\n', " / ")
}

#[test]
fn each_way_of_writing_a_list_gives_its_pairs() {
    for text in [
        "a,b\nc,d",
        "a = b\r\nc = d\r\n",
        "a\tb\rc\td",
        "a – b\nc – d",
        "sep=|\na|b\nc|d",
        "Animals, week 3\n\n  a ; b \nc;d;;",
        "1.,a,b,note\n2.,c,d,",
        ",a,,b\n,c,,d",
        "English,Français\na,b\nc,d",
        "Answer,Question\nb,a\nd,c",
        "Word,Lesson,Meaning\na,x,b\nc,y,d",
        "a, \"b\"\nc, \"d\"",
        "#separator:Pipe\n#columns:Deck|Back|Front\n#deck column:1\nx|b|a\nx|d|c",
        "a,b\nlonely\na,b\nc,d",
    ] {
        assert_eq!(listing(text), "a|b / c|d / ", "{text:?}");
    }
    for (text, pairs) in [
        ("1,one\n2,two", "1|one / 2|two / "),
        ("a;b, c\nd;e, f", "a|b, c / d|e, f / "),
        ("a,\"b; c\"\nd,\"e; f\"", "a|b; c / d|e; f / "),
        ("a;b - c\nd;e", "a|b - c / d|e / "),
        ("7 - 2 = 5\n9 - 1 = 8", "7 - 2|5 / 9 - 1|8 / "),
        ("\"a\tb\nc\td\ne\tf", "\"a|b / c|d / e|f / "),
        ("a,\"two\nlines\"\nc,d", "a|two lines / c|d / "),
    ] {
        assert_eq!(listing(text), pairs, "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_pairs() {
    let text = "été;summer\r\ncœur;heart\r\n";
    let utf_16: Vec<u8> = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mac = text.replace('\n', "");
    for bytes in [
        &utf_16[..],
        &utf_16[2..],
        &encoding_rs::WINDOWS_1252.encode(text).0,
        &encoding_rs::MACINTOSH.encode(&mac).0,
        "e\u{301}te\u{301};summer\ncœur;heart".as_bytes(),
    ] {
        assert_eq!(deck(bytes).unwrap().listing(), "été\tsummer\ncœur\theart\n");
    }
}

#[test]
fn no_jumble_panics_or_gives_a_side_that_is_empty_or_unsafe() {
    const PIECES: [&str; 22] = [
        "a",
        "é",
        "図",
        "1",
        ",",
        ";",
        "\t",
        " - ",
        " = ",
        "\"",
        "\n",
        "\n",
        "\r",
        " ",
        "\u{1B}",
        "<b>",
        "&amp;",
        "[sound:",
        "#html:true\n",
        "#separator:",
        "sep=",
        "word,meaning",
    ];
    let mut random = Random::new(16);
    let mut decks = 0;
    for _ in 0..5000 {
        let text: String = (0..random.below(30))
            .map(|_| PIECES[random.below(PIECES.len())])
            .collect();
        for pair in deck(text.as_bytes())
            .into_iter()
            .flat_map(|deck| deck.pairs)
        {
            decks += 1;
            for side in [pair.front.text(), pair.back.text()] {
                assert!(
                    !side.is_empty() && !side.contains(char::is_control),
                    "{text:?}"
                );
            }
        }
    }
    assert!(decks > 500, "{decks}");
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let mut random = Random::new(16);
    let mut refused = 0;
    for original in [
        &include_bytes!("../../../../tests/decks/excel.xlsx")[..],
        include_bytes!("../../../../tests/decks/calc.ods"),
    ] {
        for _ in 0..100 {
            let mut bytes = original.to_vec();
            bytes[random.below(original.len())] ^= 0x55;
            refused += usize::from(deck(&bytes).is_none());
        }
    }
    assert!(refused > 0);
}

#[test]
fn no_hand_has_two_pairs_that_share_a_side() {
    let mut random = Random::new(16);
    for seed in 0..300 {
        let text: String = (0..20)
            .map(|_| format!("w{},W{}\n", random.below(14), random.below(14)))
            .collect();
        let deck = deck(text.as_bytes()).unwrap();
        let count = dealing::first_that_fit(&deck.pairs, 30).len();
        let hand = deck.hand(
            count,
            Position {
                seed,
                dealt: random.below(40),
            },
        );
        assert_eq!(hand.pairs.len(), count);
        let mut seen = HashSet::new();
        for pair in hand.pairs {
            let sides = HashSet::from([
                pair.front.text().to_lowercase(),
                pair.back.text().to_lowercase(),
            ]);
            assert!(sides.into_iter().all(|side| seen.insert(side)), "{text}");
        }
    }
}
