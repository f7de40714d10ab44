//! The formats of decks, links and handed-in lines.

use std::io::Write;

use base64::Engine;

use super::hand_in::Homework;
use super::link;
use crate::decks::import::list::tidy;
use crate::decks::{DeckId, DeckSide, DeckStore, HandIn, Origin, PairId, SavedDeck, Way};
use crate::locales::english;
use crate::toolkit::Random;

const SAVED_LINK: &str = include_str!("../../../tests/saved/link-version-1.txt");

fn random_text(random: &mut Random) -> String {
    const PIECES: [&str; 14] = [
        "a", "é", " ", "/", "+", "%41", "&", "=", "שלג", "<b>", "simon1/", "name ", "#", "9",
    ];
    let text = String::from_iter((0..=random.below(5)).map(|_| PIECES[random.below(PIECES.len())]));
    tidy(&format!("{text}x"))
}

fn random_deck(random: &mut Random) -> SavedDeck {
    let mut deck = SavedDeck::new(DeckId::new(0x0a1b_2c3d), random_text(random));
    deck.origin = Origin::Received;
    deck.revision.count_change(random.below(1000) as u32);
    for _ in 0..random.below(12) {
        deck.add([(); 2].map(|()| DeckSide::of_words(&random_text(random))));
        if random.below(4) == 0 {
            deck.rows.remove(random.below(deck.rows.len()));
        }
    }
    // It is not written: each window that opens a deck numbers new pairs its own way.
    deck.last_id = deck.rows.last().map_or(PairId(0), |row| row.id);
    deck
}

fn link_value(deck: &SavedDeck) -> String {
    let decks = DeckStore::new(jiff::ZonedDateTime::now, 1);
    let link = link::link(deck, "https://school.example/simon/", &decks).unwrap();
    link::value_in(&link).unwrap().to_owned()
}

fn changed(text: &str, random: &mut Random) -> String {
    let mut letters = Vec::from_iter(text.chars());
    let at = random.below(letters.len());
    letters[at] = ['0', '9', 'x', '/', '.', '\t', '\n', ' ', 'é'][random.below(9)];
    String::from_iter(letters)
}

#[test]
fn any_deck_comes_back_from_its_text_and_its_link_and_a_changed_link_gives_no_other() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let deck = random_deck(&mut random);
        assert_eq!(SavedDeck::parse(&deck.text()).unwrap(), deck);
        assert_eq!(
            SavedDeck::parse(&deck.text().replace('\n', "\r\n\r\n")).unwrap(),
            deck
        );
        if let Ok(other) = SavedDeck::parse(&changed(&deck.text(), &mut random)) {
            assert_eq!(
                SavedDeck::parse(&other.text())
                    .map(|again| again.pairs())
                    .ok(),
                Some(other.pairs()).filter(|_| other.id != DeckId::default())
            );
        }

        let value = link_value(&deck);
        assert_eq!(link::unpack(&format!("{value}).")).unwrap().deck, deck);
        if let Ok(received) = link::unpack(&changed(&value, &mut random)) {
            assert_eq!(received.deck, deck);
        }
    }
}

#[test]
fn a_hundred_pairs_of_ordinary_words_fit_in_2000_characters() {
    let mut deck = SavedDeck::new(DeckId::new(0x0a1b_2c3d), "Week 12".to_owned());
    for line in include_str!("../../../tests/decks/hundred.txt").lines() {
        let (front, back) = line.split_once('\t').unwrap();
        deck.add([front, back].map(DeckSide::of_words));
    }
    assert_eq!(deck.rows.len(), 100);
    assert!(
        link_value(&deck).len() < 1900,
        "{}",
        link_value(&deck).len()
    );
}

#[test]
fn a_link_past_the_limits_or_from_a_newer_version_is_refused() {
    let refusal = |text: String| {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(text.as_bytes()).unwrap();
        let data = base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap());
        english(
            link::unpack(&format!("1.{}.{data}", data.len()))
                .err()
                .unwrap(),
        )
    };
    assert!(refusal("a".repeat(22 << 20)).contains("20 MB"));
    assert!(
        refusal(format!("simon-deck 1\n{}", "a\tb\n".repeat(100_001))).contains("100,000 rows")
    );
    assert!(refusal("simon-deck 1\nid ../../scores\n".to_owned()).contains("damaged"));
    assert!(refusal("simon-deck 3\n".to_owned()).contains("newer"));
    assert!(english(link::unpack("2.1.a").err().unwrap()).contains("newer"));
}

#[test]
fn a_link_of_version_1_still_opens() {
    let deck = link::unpack(link::value_in(SAVED_LINK).unwrap())
        .unwrap()
        .deck;
    assert_eq!(
        (deck.name.as_str(), deck.languages),
        ("Week 12", [Some("fr"), Some("en")])
    );
    assert_eq!(deck.pairs().0, [1, 2, 4].map(PairId));
}

#[test]
fn any_line_is_found_in_a_mail_and_a_changed_one_gives_no_other_result() {
    let mut random = Random::new(2);
    for _ in 0..1000 {
        let result = HandIn {
            pupil: random_text(&mut random),
            deck_name: ["Simon1", "My Simon1"]
                .get(random.below(9))
                .map_or(random_text(&mut random), |name| name.to_string()),
            deck_id: DeckId::new(0x0a1b_2c3d),
            date: "2027-03-01".parse().unwrap(),
            seconds: random.below(999) as u64,
            pairs: 8,
            missed: (1..=random.below(4) as u32).map(PairId).collect(),
            homework: (random.below(4) > 0).then(|| Homework {
                way: Way::Spelt,
                revision: 31,
                try_number: 2,
                time: "17:05:09".parse().unwrap(),
                mark: random.below(1 << 30) as u32,
            }),
        };
        let line = result.line();
        let mut letters = Vec::from_iter(line.chars().map(String::from));
        let wrap = ["\r\n", "\n> > ", "=\r\n", " "][random.below(4)];
        letters.insert(
            "simon2/".len() + random.below(letters.len() - "simon2/".len()),
            wrap.to_owned(),
        );
        let mail = format!(
            "Hi!\r\n> S{}.{line}, bye\n-{}\n-- \nAnn",
            &line[1..],
            letters.concat()
        );
        let found = HandIn::all_in(&mail);
        assert_eq!(
            (found.lines, found.left_out),
            (vec![result.clone(); 3], 0),
            "{mail}"
        );
        for found in HandIn::all_in(&changed(&line, &mut random)).lines {
            assert_eq!(found, result);
        }
    }
}

#[test]
fn of_many_damaged_lines_a_few_are_named_and_the_rest_counted() {
    let found = HandIn::all_in(&"simon2/Ann/Week/2027-03-01/5s\n".repeat(10_000));
    assert_eq!((found.faults.len(), found.left_out), (5, 10_000));
}

#[test]
fn a_link_that_outlook_has_wrapped_is_still_a_link() {
    let deck = random_deck(&mut Random::new(5));
    let link = format!("https://school.example/simon/#cards={}", link_value(&deck));
    let wrap = |link: &str| {
        format!(
            "https://safelinks.example/?url={}&data=05",
            String::from_iter(form_urlencoded::byte_serialize(link.as_bytes()))
        )
    };
    for wrapped in [wrap(&link), wrap(&wrap(&link))] {
        assert_eq!(
            link::unpack(link::value_in(&wrapped).unwrap())
                .unwrap()
                .deck,
            deck
        );
    }
}
