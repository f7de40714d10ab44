//! What one player made of the pairs in one game, and how the history keeps that.

use std::time::Duration;

use crate::decks::import::list::tidy;
use crate::decks::languages::Languages;
use crate::decks::{DeckId, Pair, PairId, Side};
use crate::storage::LESSON_MARK;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DeckLabel {
    /// Only a saved deck has one.
    pub id: Option<DeckId>,
    pub name: String,
}

/// What a game knows of its hand besides the cards.
#[derive(Clone, Default)]
pub(crate) struct Study {
    pub deck: DeckLabel,
    /// Of each pair in a saved deck.
    pub ids: Vec<PairId>,
    pub languages: Languages,
    /// The most pairs that a game of it can have.
    pub capacity: usize,
    pub purpose: Purpose,
    /// For each pair, whether it was missed when it was last played.
    pub to_look_at: Vec<bool>,
    /// The deck's pairs that share a side with another.
    pub related: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Purpose {
    #[default]
    FreePlay,
    /// With the number of the deck's revision.
    Homework(u32),
    /// It was played before the two were told apart.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    /// A miss then does not mean that a word is not known.
    FaceDown,
    Matched,
    Spelt,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub deck: DeckLabel,
    pub way: Way,
    pub purpose: Purpose,
    pub time: Duration,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    /// Only a saved deck's pairs have one.
    pub id: Option<PairId>,
    pub misses: u32,
    pub sides: [String; 2],
}

impl Study {
    pub(crate) fn is_homework(&self) -> bool {
        matches!(self.purpose, Purpose::Homework(_))
    }

    /// Whether the deck has these two as a pair, though they come from two others.
    pub(crate) fn also_pairs(&self, front: &Side, back: &Side) -> bool {
        let looks = [front.look(), back.look()];
        self.related
            .iter()
            .any(|pair| [pair.front.look(), pair.back.look()] == looks)
    }

    /// With both on one table, a right answer could count as a miss.
    pub(crate) fn clash(&self, one: &Pair, other: &Pair) -> bool {
        let looks = [one.front.look(), one.back.look()];
        let shares_a_side =
            looks.contains(&other.front.look()) || looks.contains(&other.back.look());
        shares_a_side
            || self.also_pairs(&one.front, &other.back)
            || self.also_pairs(&other.front, &one.back)
    }

    pub(crate) fn lesson(&self, hand: &[Pair], misses: &[u32], way: Way, time: Duration) -> Lesson {
        let answer = |(index, pair): (usize, &Pair)| Answer {
            id: self.ids.get(index).copied(),
            misses: misses[index],
            sides: pair.texts(),
        };
        Lesson {
            deck: self.deck.clone(),
            way,
            purpose: self.purpose,
            time,
            answers: hand.iter().enumerate().map(answer).collect(),
        }
    }
}

impl Way {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FaceDown => "down",
            Self::Matched => "matched",
            Self::Spelt => "spelt",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::FaceDown, Self::Matched, Self::Spelt]
            .into_iter()
            .find(|way| way.name() == name)
    }
}

impl Lesson {
    /// `lesson matched ID NAME 3:1:la+neige:snow`. Nothing is kept of free play with a chosen seed.
    pub(crate) fn details(&self, has_chosen_seed: bool) -> String {
        let is_unwanted = has_chosen_seed || (self.way == Way::FaceDown && self.deck.id.is_none());
        let way = match self.purpose {
            Purpose::Homework(revision) => format!("{}:{revision}", self.way.name()),
            _ if is_unwanted => return String::new(),
            _ => self.way.name().to_owned(),
        };
        let id = self
            .deck
            .id
            .as_ref()
            .map_or("-".to_owned(), DeckId::to_string);
        let mut details = format!("{LESSON_MARK}{way} {id} {}", escaped(&self.deck.name));
        for Answer {
            id,
            misses,
            sides: [front, back],
        } in &self.answers
        {
            let number = id.unwrap_or_default();
            details += &format!(" {number}:{misses}:{}:{}", escaped(front), escaped(back));
        }
        details
    }

    pub(super) fn parse(details: &str, time: Duration) -> Option<Self> {
        let mut words = details.strip_prefix(LESSON_MARK)?.split(' ');
        let first = words.next()?;
        let (way, purpose) = match first.split_once(':') {
            Some((way, revision)) => (Way::named(way)?, Purpose::Homework(revision.parse().ok()?)),
            None if first == "up" => (Way::Matched, Purpose::Unknown),
            None => (Way::named(first)?, Purpose::FreePlay),
        };
        let id = Some(words.next()?)
            .filter(|&id| id != "-")
            .and_then(DeckId::parse);
        let name = unescaped(words.next()?);
        let answer = |word: &str| {
            let [number, misses, front, back] = Vec::from_iter(word.split(':')).try_into().ok()?;
            Some(Answer {
                id: Some(number.parse().ok()?).filter(|&id| id != PairId(0)),
                misses: misses.parse().ok()?,
                sides: [front, back].map(unescaped),
            })
        };
        let answers = words.map(answer).collect::<Option<_>>()?;
        Some(Self {
            deck: DeckLabel { id, name },
            way,
            purpose,
            time,
            answers,
        })
    }
}

/// One word, as in a web address. But letters of every script stay as they are, to be read.
pub(crate) fn escaped(text: &str) -> String {
    let mut word = String::new();
    for letter in text.chars() {
        match letter {
            ' ' => word.push('+'),
            _ if letter.is_alphanumeric() || letter == '-' => word.push(letter),
            _ => word.extend(
                letter
                    .to_string()
                    .bytes()
                    .map(|byte| format!("%{byte:02X}")),
            ),
        }
    }
    word
}

pub(crate) fn unescaped(word: &str) -> String {
    // Most words are plain, and a long history has millions.
    if word
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
    {
        return word.replace('+', " ");
    }
    let mut pairs = form_urlencoded::parse(word.as_bytes());
    pairs.next().map_or(String::new(), |(text, _)| tidy(&text))
}
