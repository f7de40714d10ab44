//! The rules of spelling, and of rounds.

use Verdict::*;

use super::rounds::{ROUND_SIZE, Rounds};
use super::spelling::{Verdict, difference, judge, special_letters};
use crate::decks::import::list::tidy;
use crate::decks::without_ruby;
use crate::toolkit::Random;

#[test]
fn an_answer_is_judged_by_what_counts() {
    for (answer, typed, verdict) in [
        ("la neige", "  LA  Neige ", Right),
        ("l’été", "L'e\u{301}te\u{301}", Right),
        ("שָׁלוֹם", "שלום", Right),
        ("كِتَاب", "كتاب", Right),
        ("οδός", "ΟΔΌΣ", Right),
        ("big, large", "large", Right),
        ("big / large", "big", Right),
        ("big/large", "large, big", Right),
        ("big, large", "big, small", Wrong),
        ("(to) go", "go", Right),
        ("(to) go", "to go", Right),
        ("(to) go", "to", Wrong),
        ("ami(e)", "amie", Right),
        ("犬 (いぬ)", "犬", Right),
        ("bank (money, not river)", "not river", Wrong),
        ("der Hund, -e", "der Hund", Right),
        ("der Hund, -e", "-e", Wrong),
        ("km/h", "km", Wrong),
        ("1,5", "5", Wrong),
        ("Hello, how are you?", "hello", Wrong),
        ("-ment", "-ment", Right),
        ("l'été", "l'ete", Nearly),
        ("très", "trés", Nearly),
        ("año", "ano", Nearly),
        ("l'été", "l'hiver", Wrong),
        ("big, large", ",", Wrong),
        ("big", "-", Wrong),
    ] {
        assert_eq!(
            judge(typed, &[answer.to_owned()]),
            verdict,
            "{typed:?} for {answer:?}"
        );
    }
}

#[test]
fn the_difference_is_from_the_nearest_answer() {
    let show = |parts: Vec<(String, bool)>| {
        String::from_iter(
            parts
                .into_iter()
                .map(|(text, differs)| if differs { format!("[{text}]") } else { text }),
        )
    };
    assert_eq!(
        difference("Larje", "big, large").map(show),
        ["Lar[j]e", "lar[g]e"]
    );
    assert_eq!(
        difference("l'ete", "l'été").map(show),
        ["l'[e]t[e]", "l'[é]t[é]"]
    );
    assert_eq!(
        special_letters(["Été, ça".to_owned()].into_iter()),
        ['ç', 'é']
    );
}

#[test]
fn any_side_is_its_own_answer_and_no_text_panics() {
    let pieces = [
        "a", "É", " ", "(", ")", "[", "/", ", ", "-", "ש", "\u{5B8}", "犬", "、", ".",
    ];
    let mut random = Random::new(1);
    let mut text = || {
        tidy(&format!(
            "{}x",
            String::from_iter((0..random.below(12)).map(|_| pieces[random.below(pieces.len())]))
        ))
    };
    for _ in 0..3000 {
        let (answer, typed) = (text(), text());
        assert_eq!(
            judge(&answer, std::slice::from_ref(&answer)),
            Verdict::Right,
            "{answer:?}"
        );
        let [parts, _] = difference(&typed, &answer);
        assert_eq!(
            String::from_iter(parts.into_iter().map(|(text, _)| text)),
            typed
        );
    }
}

#[test]
fn rounds_end_with_every_pair_right_and_count_only_first_tries() {
    let mut random = Random::new(2);
    for count in 2..60 {
        let clash = |one: usize, other: usize| one % 7 == other % 7;
        let (mut rounds, mut first_tries) = (Rounds::new(count), vec![None; count]);
        while rounds.has_more() {
            rounds.begin(ROUND_SIZE, clash);
            rounds.fill_to(3, clash);
            assert!((1..=ROUND_SIZE).contains(&rounds.current.len()));
            for index in rounds.current.clone() {
                assert_eq!(
                    rounds
                        .current
                        .iter()
                        .filter(|&&other| clash(index, other))
                        .count(),
                    1
                );
                let is_missed = random.below(4) == 0;
                first_tries[index].get_or_insert(u32::from(is_missed));
                if is_missed {
                    rounds.miss(index);
                }
                rounds.hit(index);
            }
        }
        assert_eq!(rounds.count_done(), count);
        assert_eq!(
            rounds.misses,
            Vec::from_iter(first_tries.into_iter().flatten())
        );
    }
}

#[test]
fn ruby_is_read_once() {
    assert_eq!(without_ruby("日 (に)本 (ほん)へ"), "日本へ");
    assert_eq!(without_ruby("(to) go (fast)"), "(to) go (fast)");
}
