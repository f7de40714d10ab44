//! What one player made of the pairs in one game, and how the history keeps that.

use std::time::Duration;

use super::deck::{Languages, Pair};
use crate::host::Context;
use crate::storage::Archive;

/// How the details of such a game begin.
const MARK: &str = "lesson ";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeckLabel {
    /// Only a kept deck has one.
    pub id: Option<String>,
    pub name: String,
    /// It came by a link, so someone is waiting for the result.
    pub is_shared: bool,
}

/// What a game knows of its hand besides the cards.
#[derive(Clone, Default)]
pub(super) struct Study {
    pub deck: DeckLabel,
    /// Of each pair in a kept deck.
    pub numbers: Vec<u32>,
    pub languages: Languages,
    /// The most pairs that a game of it can have.
    pub capacity: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub deck: DeckLabel,
    /// Only then does a miss mean that a word is not known.
    pub is_face_up: bool,
    pub time: Duration,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    /// 0 unless the deck is a kept one.
    pub number: u32,
    pub misses: u32,
    pub sides: [String; 2],
}

impl Study {
    pub(super) fn lesson(
        &self,
        hand: &[Pair],
        misses: &[u32],
        is_face_up: bool,
        context: &Context,
    ) -> Lesson {
        let answer = |(index, pair): (usize, &Pair)| Answer {
            number: self.numbers.get(index).copied().unwrap_or(0),
            misses: misses[index],
            sides: [pair.front.text(), pair.back.text()],
        };
        Lesson {
            deck: self.deck.clone(),
            is_face_up,
            time: context.speed.wall_length(context.now),
            answers: hand.iter().enumerate().map(answer).collect(),
        }
    }
}

impl DeckLabel {
    pub(crate) fn is_same_deck(&self, other: &Self) -> bool {
        self.id == other.id && (self.id.is_some() || self.name == other.name)
    }
}

impl Lesson {
    /// A player's, the oldest first, each with the date on which it was played.
    pub(crate) fn all_of(
        player: Option<&str>,
        archive: &Archive,
    ) -> Vec<(jiff::civil::Date, Self)> {
        let mut lessons = Vec::new();
        for row in archive.games_with(player, MARK) {
            let date = row
                .ended
                .split('T')
                .next()
                .and_then(|date| date.parse().ok());
            let time = Duration::try_from_secs_f64(row.seconds).unwrap_or_default();
            lessons.extend(date.zip(Self::parse(&row.details, time)));
        }
        lessons
    }

    /// `lesson up ID NAME 3:1:la+neige:snow`. Nothing is kept of a game with a chosen seed.
    pub(super) fn details(&self, context: &Context) -> String {
        if context.has_known_seed || !(self.is_face_up || self.deck.id.is_some()) {
            return String::new();
        }
        let way = if self.is_face_up { "up" } else { "down" };
        let id = self.deck.id.as_deref().unwrap_or("-");
        let mut details = format!("{MARK}{way} {id} {}", escaped(&self.deck.name));
        for Answer {
            number,
            misses,
            sides: [front, back],
        } in &self.answers
        {
            details += &format!(" {number}:{misses}:{}:{}", escaped(front), escaped(back));
        }
        details
    }

    fn parse(details: &str, time: Duration) -> Option<Self> {
        let mut words = details.strip_prefix(MARK)?.split(' ');
        let is_face_up = words.next()? == "up";
        let id = Some(words.next()?)
            .filter(|&id| id != "-")
            .map(str::to_owned);
        let name = unescaped(words.next()?);
        let answer = |word: &str| {
            let [number, misses, front, back] = Vec::from_iter(word.split(':')).try_into().ok()?;
            Some(Answer {
                number: number.parse().ok()?,
                misses: misses.parse().ok()?,
                sides: [front, back].map(unescaped),
            })
        };
        let answers = words.map(answer).collect::<Option<_>>()?;
        Some(Self {
            deck: DeckLabel {
                id,
                name,
                is_shared: false,
            },
            is_face_up,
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
    let mut pairs = form_urlencoded::parse(word.as_bytes());
    pairs
        .next()
        .map_or(String::new(), |(text, _)| super::deck::list::tidy(&text))
}
