//! What is written on the keys that we choose by their place.
//!
//! No portable call tells a program the keyboard's layout, so it is learnt from the keys pressed.

use crate::toolkit::{Font, Key, Keystroke};

/// Each place where a French keyboard has another letter. One of them gives away the rest.
const AZERTY: [(char, char); 5] = [('q', 'a'), ('a', 'q'), ('w', 'z'), ('z', 'w'), (';', 'm')];

#[derive(Clone, Debug, Default)]
pub(super) struct KeyCaps {
    /// Places, and what they type instead of what a US keyboard does.
    differences: Vec<(char, char)>,
}

impl KeyCaps {
    /// Says whether any cap has changed.
    pub(super) fn learn(&mut self, stroke: &Keystroke) -> bool {
        let (Some(place), Some(Key::Char(typed))) = (stroke.place, stroke.key) else {
            return false;
        };
        // Every keyboard shows its digits, and Shift makes a key type its other sign.
        if place.is_ascii_digit() || stroke.shift || stroke.control {
            return false;
        }
        let cap = cap_for(place, typed);
        if self.cap(place) == cap {
            return false;
        }
        if AZERTY.contains(&(place, cap)) {
            self.differences = AZERTY.to_vec();
            return true;
        }
        if self.cap(place) != place {
            // This place was known, so the user has changed keyboards.
            self.differences.clear();
        }
        self.differences.push((place, cap));
        true
    }

    /// In lower case.
    pub(super) fn cap(&self, place: char) -> char {
        let difference = self.differences.iter().find(|(known, _)| *known == place);
        difference.map_or(place, |&(_, cap)| cap)
    }
}

/// Greek and Russian keyboards show the US letters too, so those serve where our font has no others.
fn cap_for(place: char, typed: char) -> char {
    let is_latin = typed < '\u{250}' && (typed.is_alphabetic() || typed.is_ascii());
    match is_latin && Font::Plain.has(typed) {
        true => typed,
        false => place,
    }
}
