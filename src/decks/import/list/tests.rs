//! Word lists as people save them, and lists made at random.

mod archive_tests;
mod layout_tests;

use std::collections::HashSet;

use super::{Choice, Sheet};
use crate::decks::Deck;
use crate::decks::study::dealing;
use crate::decks::study::dealing::Position;
use crate::platform::LocalFiles;
use crate::toolkit::Random;

fn deck(bytes: &[u8]) -> Option<Deck> {
    read(bytes, false)
}

fn read(bytes: &[u8], is_csv: bool) -> Option<Deck> {
    let sheet = super::sheet(bytes, is_csv).ok()?;
    let reading = super::reading(&sheet, Choice::default()).ok()?;
    Some(Deck {
        text: crate::decks::listing(&reading.pairs),
        pairs: reading.pairs,
        doubts: reading.doubts,
        ..Deck::default()
    })
}

fn listing(text: &str) -> String {
    let listing = deck(text.as_bytes()).unwrap().text;
    listing.replace('\t', "|").replace('\n', " / ")
}

/// Every wrong one is named, and not only the first.
#[track_caller]
fn expect_pairs(cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, pairs) in cases {
        if listing(text) != format!("{pairs} / ") {
            wrong.push(format!("{text:?} gave {}", listing(text)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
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
fn any_run_of_signs_can_stand_between_the_sides_or_between_the_rows() {
    let pairs = [
        ["ice-cream", "la glace"],
        ["Why?", "Pourquoi ?"],
        ["an egg", "un œuf"],
        ["42", "quarante-deux"],
    ];
    let wanted = pairs.map(|pair| pair.join("|")).join(" / ");
    for signs in [
        "|", "||", "::", ":", "=", "=>", "->", "--", "→", "—", "***", "~", "<>", "|>", "#", "@@",
        "，", "\\", "//",
    ] {
        for between_sides in [signs.to_owned(), format!(" {signs} "), format!("{signs} ")] {
            let lines = pairs.map(|pair| pair.join(&between_sides));
            expect_pairs(&[
                (&lines.join("\n"), &wanted),
                (&format!("Week 4, food\n\n{}", lines.join("\r\n")), &wanted),
            ]);
        }
    }
    for (between_sides, between_rows) in [
        (",", ";"),
        ("\t", ";"),
        (";", ","),
        (" - ", "; "),
        ("::", "||"),
        ("=", "\t"),
        (",", "//"),
    ] {
        let line = pairs
            .map(|pair| pair.join(between_sides))
            .join(between_rows);
        expect_pairs(&[
            (&line, &wanted),
            (&(line.clone() + between_rows + "\n"), &wanted),
        ]);
    }
}

#[test]
fn a_sign_within_a_side_is_left_there() {
    expect_pairs(&[
        ("8 - 3,5\n6 - 4,2\n9 - 8,1", "8 - 3|5 / 6 - 4|2 / 9 - 8|1"),
        ("8 + 3,11\n6 + 4,10", "8 + 3|11 / 6 + 4|10"),
        ("a half - 0,5\na fifth - 0,2", "a half|0,5 / a fifth|0,2"),
        (
            "2:15,quarter past\n4:30,half past",
            "2:15|quarter past / 4:30|half past",
        ),
        (
            "1/2,half\n1/4,quarter\n1/8,eighth\n1/5",
            "1/2|half / 1/4|quarter / 1/8|eighth",
        ),
        ("plural,-s\npast,-ed", "plural|-s / past|-ed"),
        (
            "1914 - 1918 - the war\n1837 - 1901 - Victoria",
            "1914 - 1918|the war / 1837 - 1901|Victoria",
        ),
        (
            "sun - Sonne\nmoon – Mond\nstar — Stern\nsky -Himmel\nX-ray–Röntgen",
            "sun|Sonne / moon|Mond / star|Stern / sky|Himmel / X-ray|Röntgen",
        ),
        (
            "big: groß, riesig\nsmall: klein, winzig",
            "big|groß, riesig / small|klein, winzig",
        ),
        (
            "vite,fast\nlent,slow, late\nOui, merci,Yes, please",
            "vite|fast / lent|slow, late / Oui, merci|Yes, please",
        ),
        (
            "vite,fast\nlent,slow,late\nbon,good\n1,000,mille\nsi,if",
            "vite|fast / lent|slow,late / bon|good / 1,000|mille / si|if",
        ),
        (
            "\"Stop,\" he said\t« Halte »\nyes\t\"oui\" or \"si\"",
            "\"Stop,\" he said|« Halte » / yes|\"oui\" or \"si\"",
        ),
        (
            "\"a, b\",c\n\"so\" what,\"d \"\"e\"\"\"",
            "a, b|c / \"so\" what|d \"e\"",
        ),
        (
            "| Word | Meaning |\n|---|---|\n| a | b |\n| c | d |",
            "a|b / c|d",
        ),
        ("x||one|\ny||two, too|", "x|one / y|two, too"),
    ]);
    let airports = b"Paris - CDG,France\nRome - FCO,Italy";
    assert_eq!(
        read(airports, true).unwrap().text,
        "Paris - CDG\tFrance\nRome - FCO\tItaly\n"
    );
    assert_eq!(read(airports, false).unwrap().doubts.len(), 1);
}

#[test]
fn row_numbers_are_no_side_however_they_are_written() {
    let wanted = "sun|Sonne / moon|Mond / star|Stern / sky|Himmel";
    let rest = ["sun\tSonne", "moon\tMond", "star\tStern", "sky\tHimmel"];
    for numbers in [
        "1 2 3 4",
        "(1) (2) (3) (4)",
        "#7 #8 #9 #10",
        "1 2 1 2",
        "01. 02. 03. 01.",
        "1.1 1.2 2.1 2.2",
        "Q1 Q2 Q3 Q4",
        "1.0 2.0 3.0 4.0",
        "i ii iii iv",
        "a) b) c) d)",
        "١ ٢ ٣ ٤",
        "3 1 4 2",
        "10 20 30 45",
    ] {
        let rows: Vec<String> = numbers
            .split(' ')
            .zip(rest)
            .map(|(number, rest)| format!("{number}\t{rest}"))
            .collect();
        expect_pairs(&[(&rows.join("\n"), wanted)]);
    }
    expect_pairs(&[
        (
            "1. sun - Sonne\n2. moon - Mond\n1. star - Stern",
            "sun|Sonne / moon|Mond / star|Stern",
        ),
        ("1 - sun - Sonne\n2 - moon - Mond", "sun|Sonne / moon|Mond"),
        ("- sun - Sonne\n- moon - Mond", "sun|Sonne / moon|Mond"),
        (
            "1. Mai - May Day\n3. Oktober - Unity Day",
            "1. Mai|May Day / 3. Oktober|Unity Day",
        ),
        ("1 - one\n2 - two", "1|one / 2|two"),
        ("1,one,A\n2,two,A\n3,three,A", "1|one / 2|two / 3|three"),
    ]);
}

#[test]
fn headings_are_found_and_a_column_of_a_few_values_is_no_side() {
    for heading in [
        "English\tHausa",
        "Term / Phrase\tDefinition / Notes",
        "Palavra\tTradução",
        "Pergunta\tResposta",
        "Word (English)\tMeaning in French",
        "question\treponse",
        "Tier\tTranslation:",
    ] {
        expect_pairs(&[(
            &format!("{heading}\ncat\tchat\ndog\tchien"),
            "cat|chat / dog|chien",
        )]);
    }
    expect_pairs(&[
        (
            "back,dos\narm,bras\nleg,jambe",
            "back|dos / arm|bras / leg|jambe",
        ),
        (
            "French,Französisch?\nGreek,Griechisch\nWelsh,Walisisch",
            "French|Französisch? / Greek|Griechisch / Welsh|Walisisch",
        ),
        (
            "Nr;Tier;Animal\n1;Kuh;cow\n2;Ente;duck",
            "Kuh|cow / Ente|duck",
        ),
        (
            "spoon;der;Löffel\nfork;die;Gabel\nknife;das;Messer",
            "spoon|Löffel / fork|Gabel / knife|Messer",
        ),
        (
            "noun,sun,sol\nverb,go,ir\nnoun,sea,mar\nverb,be,ser",
            "sun|sol / go|ir / sea|mar / be|ser",
        ),
        (
            "Example,English,Spanish\nI go,go,ir\nI am,be,ser",
            "go|ir / be|ser",
        ),
    ]);
    for (text, doubts) in [
        ("a,b\nc,d", 0),
        ("1,a,b\n2,c,d", 0),
        ("Word,Meaning,Note\na,b,x\nc,d,y", 0),
        ("a,b,x\nc,d,y", 1),
        ("back,dos\narm,bras", 1),
    ] {
        assert_eq!(
            deck(text.as_bytes()).unwrap().doubts.len(),
            doubts,
            "{text:?}"
        );
    }
}

#[test]
fn anki_notes_give_what_their_cards_show() {
    expect_pairs(&[
        (
            "# mine\n\n#separator:tab\n#html:true\nm<sup>3</sup>\tCO<sub>2</sub>\ne<sup>ix</sup>\t4<sup>th</sup>",
            "m³|CO₂ / e^(ix)|4th",
        ),
        (
            "#separator:tab\n<ruby>犬<rp>(</rp><rt>いぬ</rt><rp>)</rp></ruby>\t<b>dog</b>\n1 < 2\tR&amp;D",
            "犬 (いぬ)|dog / 1 < 2|R&D",
        ),
        (
            "#separator:tab\n#notetype column:1\nCloze\t{{c1::Rome}} is in {{c2::Italy::a land}}.\textra\nBasic\ta\tb",
            "… is in Italy.|Rome / Rome is in ….|Italy / a|b",
        ),
        (
            "#html:true\n{{c1::A}} and {{c1::B {{c2::C}}}}\t\nx\ty",
            "… and …|A, B C / A and B …|C / x|y",
        ),
        (
            "one<br>two\tuno&nbsp;dos [sound:a.mp3]\n<b>\tbold",
            "one two|uno dos / <b>|bold",
        ),
        (
            "#html:false\n<i>x</i>\titalic\n&amp;\tand",
            "<i>x</i>|italic / &amp;|and",
        ),
    ]);
}

#[test]
fn each_code_page_is_read_and_named() {
    use encoding_rs::{
        SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    };
    for (encoding, words) in [
        (WINDOWS_1250, "źródło książka mężczyzna gałąź miłość część"),
        (WINDOWS_1251, "яблоко школа улица хлеб молоко окно"),
        (WINDOWS_1252, "Straße Mädchen schön über Größe Tür"),
        (WINDOWS_1253, "νερό ψωμί σπίτι θάλασσα ήλιος βιβλίο"),
        (WINDOWS_1254, "öğretmen kış ağaç çiçek güneş ışık"),
        (SHIFT_JIS, "学校 りんご 先生 みず 電車 ねこ"),
    ] {
        let lines = words
            .split(' ')
            .zip(["one", "two", "three", "four", "five", "six"])
            .map(|(word, english)| format!("{english};{word}\r\n"));
        let text: String = lines.collect();
        let bytes = encoding.encode(&text).0;
        assert_eq!(
            deck(&bytes).unwrap().text,
            deck(text.as_bytes()).unwrap().text
        );
        assert_eq!(
            super::sheet(&bytes, true).unwrap().encoding,
            encoding.name()
        );
    }
}

#[test]
fn a_list_in_a_journal_of_version_1_is_read_as_it_was_played() {
    let rows = "words\tworkbook\tauto\n1\tEnglish\tArtikel\tNomen\n2\tspoon\tder\tLöffel\n3\tfork\tdie\tGabel\n";
    let backs = |is_of_version_1: bool| -> Vec<String> {
        let sheet = Sheet {
            is_of_version_1,
            ..Sheet::of_version_1(rows)
        };
        let reading = super::reading(&sheet, Choice::default());
        reading
            .unwrap()
            .pairs
            .iter()
            .map(|pair| pair.back.text())
            .collect()
    };
    assert_eq!(backs(true), ["Artikel", "der", "die"]);
    assert_eq!(backs(false), ["Löffel", "Gabel"]);
}

#[test]
fn every_encoding_gives_the_same_pairs() {
    let text = "été;summer\r\ncœur;heart\r\n";
    let utf_16: Vec<u8> = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    for bytes in [
        &utf_16[..],
        &encoding_rs::WINDOWS_1252.encode(text).0,
        "e\u{301}te\u{301};summer\ncœur;heart".as_bytes(),
    ] {
        assert_eq!(deck(bytes).unwrap().text, "été\tsummer\ncœur\theart\n");
    }
}

#[test]
fn no_jumble_panics_or_gives_a_side_that_is_empty_or_unsafe() {
    const PIECES: [&str; 30] = [
        "{{c1::",
        "}}",
        "<sup>",
        "</sup>",
        "::",
        "|",
        "–",
        "1. ",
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
        let dealt = random.below(40);
        let hand = dealing::deal(&deck.pairs, count, Position { seed, dealt }, &LocalFiles);
        assert_eq!(hand.indexes.len(), count);
        let mut seen = HashSet::new();
        for pair in hand.indexes.into_iter().map(|index| &deck.pairs[index]) {
            let sides = HashSet::from([
                pair.front.text().to_lowercase(),
                pair.back.text().to_lowercase(),
            ]);
            assert!(sides.into_iter().all(|side| seen.insert(side)), "{text}");
        }
    }
}
