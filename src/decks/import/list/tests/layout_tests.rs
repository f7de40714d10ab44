//! Lists whose columns are hard to tell: side by side, lined up with tabs, or headed in other ways.

use super::super::{Choice, MOST_ROWS, reading, sheet};
use super::{deck, expect_pairs};
use crate::toolkit::Message;

fn doubts(text: &str) -> Vec<Message> {
    deck(text.as_bytes()).unwrap().doubts
}

#[test]
fn lists_side_by_side_are_all_read_and_counted() {
    for text in [
        "French,English,French,English\na,b,e,f\nc,d,,",
        "French,English,English,French\na,b,f,e\nc,d,,",
        "Unit 1,,,Unit 2,\nWord,Meaning,,Word,Meaning\na,b,,e,f\nc,d,,,",
        "No,Word,Meaning,No,Word,Meaning\n1,a,b,1,e,f\n2,c,d,,,",
        "French,English,,German,Dutch\na,b,,e,f\nc,d,,,",
        "Tier,Dabba,Tier,Dabba\na,b,e,f\nc,d,,",
        "Word,Meaning,,,\na,b,,Word,Meaning\nc,d,,e,f",
        "a\tb\t\te\tf\nc\td",
    ] {
        expect_pairs(&[(text, "a|b / c|d / e|f")]);
        let counted = Message::new("deck-side-by-side").with("count", 2_usize);
        assert_eq!(doubts(text)[0], counted, "{text:?}");
    }
}

#[test]
fn columns_that_may_be_another_list_leave_a_doubt() {
    for text in [
        "a,b,e,f\nc,d,g,h",
        "Word,Meaning,,Note,Example\na,b,,e,f\nc,d,,g,h",
        "Word,Meaning,,\na,b,e,f\nc,d,g,h",
        "French,English,German\na,b,e\nc,d,g",
    ] {
        expect_pairs(&[(text, "a|b / c|d")]);
        assert_eq!(doubts(text).len(), 1, "{text:?}");
    }
}

#[test]
fn swapping_the_sides_keeps_every_list() {
    let sheet = sheet(b"a,b,,e,f\nc,d,,g,h", true).unwrap();
    let fronts = |columns| -> String {
        let choice = Choice {
            columns: Some(columns),
            has_heading: None,
        };
        let pairs = reading(&sheet, choice).unwrap().pairs;
        pairs.iter().map(|pair| pair.front.text()).collect()
    };
    assert_eq!(fronts(("2", "1")), "bdfh");
    assert_eq!(fronts(("4", "5")), "eg");
}

#[test]
fn lists_side_by_side_share_the_limit_on_rows() {
    let text = "a,b,,c,d\n".repeat(MOST_ROWS / 2 + 1);
    let refusal = sheet(text.as_bytes(), true).err();
    assert_eq!(refusal, Some(Message::new("deck-too-many-rows")));
}

#[test]
fn a_run_of_tabs_is_one_separator_unless_it_is_empty_cells() {
    let lined_up = "Food\nei\t\tegg\naardappel\tpotato\nui\t\tonion";
    let uneven = "a\t\t\tb\nc\td\ne\t\tf";
    expect_pairs(&[
        (lined_up, "ei|egg / aardappel|potato / ui|onion"),
        (uneven, "a|b / c|d / e|f"),
        ("a\t\tb\tnote\nc\td\ne\t\tf", "a|b / c|d / e|f"),
        ("a\tb\t\nc\t\tnote\ne\tf\t\n", "a|b / e|f"),
        ("Word\tMeaning\tNote\na\tb\nc\t\tnote\ne\tf", "a|b / e|f"),
    ]);
    assert_eq!(doubts(lined_up).len(), 0);
    assert_eq!(doubts(uneven).len(), 1);
}

#[test]
fn headings_are_known_in_other_languages_and_with_underscores() {
    for (heading, languages) in [
        ("Frans,Duits", [Some("fr"), Some("de")]),
        ("영어,한국어", [Some("en"), Some("ko")]),
        ("단어,뜻", [None, None]),
        ("英語,意味", [Some("en"), None]),
        ("term_fr,meaning_de", [Some("fr"), Some("de")]),
        ("src_text,tgt_text", [None, None]),
    ] {
        let text = format!("{heading}\na,b\nc,d");
        expect_pairs(&[(&text, "a|b / c|d")]);
        let sheet = sheet(text.as_bytes(), true).unwrap();
        let reading = reading(&sheet, Choice::default()).unwrap();
        assert_eq!(reading.languages, languages, "{heading}");
    }
    expect_pairs(&[
        ("word_id,word,meaning\nx,a,b\ny,c,d", "a|b / c|d"),
        ("French,English,Definition\na,b,x\nc,d,y", "a|b / c|d"),
        ("French,French example,English\na,x,b\nc,y,d", "a|b / c|d"),
        ("Word,Meaning\na,b\nWord,Meaning\nc,d", "a|b / c|d"),
    ]);
    assert_eq!(doubts("単語,word\n猫,cat\n犬,dog").len(), 1);
}

#[test]
fn the_forms_of_a_word_are_no_pair() {
    for (text, width) in [
        ("der Tisch, -e\ndie Tür, -en\nsehen, sah, gesehen\nlaut", 1),
        ("laut\nder Tisch, -e\ndie Tür, -en", 1),
        ("laut\nleise\nsehen, sah, gesehen\noft", 1),
        ("die Mutter, ¨\ndie E-Mail, -s\ndas T-Shirt\noft", 1),
        ("beau, belle\nrouge\njaune", 1),
        ("der Tisch, -e\ndie Tür, -en", 1),
        ("cat, Katze\ndog, Hund", 2),
        ("Week 2\nAnimals\ncat, Katze\ndog, Hund", 2),
        ("Pets\ncat, Katze\ndog, Hund\nFood\negg, Ei", 2),
        ("cat,Katze\nlonely\nalone", 2),
        ("der Tisch, -e - table\ndie Tür, -en - door\nlaut", 2),
    ] {
        let sheet = sheet(text.as_bytes(), false).unwrap();
        assert_eq!(sheet.width(), width, "{text:?}");
    }
    assert_eq!(doubts("der Tisch, -e\ncat, Katze").len(), 1);
}
