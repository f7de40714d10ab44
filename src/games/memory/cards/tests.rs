//! The formats of decks, links and handed-in lines.

use std::io::Write;

use base64::Engine;

use super::hand_in::HandIn;
use super::link;
use crate::games::GAMES;
use crate::games::memory::deck::drawer::Drawer;
use crate::games::memory::deck::kept::{KeptDeck, Origin, Writing};
use crate::games::memory::deck::list::tidy;
use crate::host::{Random, score_rules};
use crate::locales::english;
use crate::platform::headless::cabinet_in_memory;

const SAVED_LINK: &str = include_str!("../../../../tests/saved/link-version-1.txt");

fn random_text(random: &mut Random) -> String {
    const PIECES: [&str; 14] = [
        "a", "é", " ", "/", "+", "%41", "&", "=", "שלג", "<b>", "simon1/", "name ", "#", "9",
    ];
    let text = String::from_iter((0..=random.below(5)).map(|_| PIECES[random.below(PIECES.len())]));
    tidy(&format!("{text}x"))
}

fn random_deck(random: &mut Random) -> KeptDeck {
    let mut deck = KeptDeck::new("0a1b2c3d".to_owned(), random_text(random));
    deck.origin = Origin::Received;
    for _ in 0..random.below(12) {
        deck.add([(); 2].map(|()| Writing::of_words(&random_text(random))));
        if random.below(4) == 0 {
            deck.rows.remove(random.below(deck.rows.len()));
        }
    }
    deck
}

fn link_value(deck: &KeptDeck) -> String {
    let archive = cabinet_in_memory(score_rules(GAMES)).archive();
    let link = link::link(deck, "https://school.example/simon/", Drawer(&archive)).unwrap();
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
        assert_eq!(KeptDeck::parse(&deck.text()).unwrap(), deck);
        assert_eq!(
            KeptDeck::parse(&deck.text().replace('\n', "\r\n\r\n")).unwrap(),
            deck
        );
        if let Ok(other) = KeptDeck::parse(&changed(&deck.text(), &mut random)) {
            assert_eq!(
                KeptDeck::parse(&other.text())
                    .map(|again| again.pairs())
                    .ok(),
                Some(other.pairs()).filter(|_| !other.id.is_empty())
            );
        }

        let value = link_value(&deck);
        assert_eq!(link::unpack(&format!("{value}).")).unwrap().deck, deck);
        if let Ok(parcel) = link::unpack(&changed(&value, &mut random)) {
            assert_eq!(parcel.deck, deck);
        }
    }
}

#[test]
fn a_hundred_pairs_of_ordinary_words_fit_in_2000_characters() {
    let mut deck = KeptDeck::new("0a1b2c3d".to_owned(), "Week 12".to_owned());
    for line in include_str!("../../../../tests/decks/hundred.txt").lines() {
        let (front, back) = line.split_once('\t').unwrap();
        deck.add([front, back].map(Writing::of_words));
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
    assert!(refusal("simon-deck 2\n".to_owned()).contains("newer"));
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
    assert_eq!(deck.pairs().0, [1, 2, 4]);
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
            deck_id: "0a1b2c3d".to_owned(),
            date: "2027-03-01".parse().unwrap(),
            seconds: random.below(999) as u64,
            pairs: 8,
            missed: Vec::from_iter(1..=random.below(4) as u32),
        };
        let line = result.line();
        let mail = format!("Hi!\r\n> S{}.{line}, bye", &line[1..]);
        assert_eq!(
            HandIn::all_in(&mail),
            [Ok(result.clone()), Ok(result.clone())],
            "{line}"
        );
        for found in HandIn::all_in(&changed(&line, &mut random))
            .into_iter()
            .flatten()
        {
            assert_eq!(found, result);
        }
    }
}
