//! A deck that the program keeps, and its text. docs/files.md gives the format.

use std::collections::HashSet;
use std::rc::Rc;

use super::languages::{self, Languages};
use super::list::{LONGEST_SIDE, MOST_ROWS, tidy};
use super::{Pair, Side};
use crate::storage::shared_path;
use crate::toolkit::Message;

pub(super) const MAGIC: &str = "simon-deck ";
const VERSION: u32 = 1;
pub(crate) const LONGEST_NAME: usize = 60;
/// The options that a deck can have turned on, as `KEY=VALUE`.
pub(crate) const FACE_UP: &str = "face-up=on";
pub(crate) const MATCHES_STAY: &str = "matches=stay";
pub(crate) const LISTEN: &str = "listen=on";
const OPTIONS: [&str; 3] = [FACE_UP, MATCHES_STAY, LISTEN];

/// A clone shares its rows, so that undoing costs little.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeptDeck {
    /// The same on every computer that it is sent to.
    pub id: String,
    pub name: String,
    pub origin: Origin,
    pub languages: Languages,
    pub options: Vec<&'static str>,
    pub rows: Vec<Rc<Row>>,
    /// No number is given out twice.
    last_number: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    #[default]
    Own,
    /// It was made here, and its link has been opened here too.
    Sent,
    Received,
    /// It was received, and has been changed since.
    Changed,
}

const ORIGINS: [(Origin, &str); 4] = [
    (Origin::Own, "own"),
    (Origin::Sent, "sent"),
    (Origin::Received, "received"),
    (Origin::Changed, "changed"),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    /// Records and handed-in lines know a pair by this, so its words can be corrected.
    pub number: u32,
    pub sides: [Writing; 2],
}

/// What is on one side, as it is being typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Writing {
    pub words: String,
    pub picture: Option<KeptPicture>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptPicture {
    /// Among the shared files: a hash, and `.jpg`.
    pub file: String,
    /// For whoever cannot see it.
    pub name: String,
}

impl KeptDeck {
    pub(crate) fn new(id: String, name: String) -> Self {
        Self {
            id,
            name,
            options: vec![FACE_UP],
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, sides: [Writing; 2]) {
        self.last_number = self.last_number.saturating_add(1);
        self.rows.push(Rc::new(Row {
            number: self.last_number,
            sides,
        }));
    }

    /// The rows that can be played, each with its number.
    pub(crate) fn pairs(&self) -> (Vec<u32>, Vec<Pair>) {
        let pair_of = |row: &Rc<Row>| {
            let [front, back] = &row.sides;
            Some((
                row.number,
                Pair {
                    front: front.side()?,
                    back: back.side()?,
                },
            ))
        };
        self.rows.iter().filter_map(pair_of).unzip()
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &KeptPicture> {
        let sides = self.rows.iter().flat_map(|row| &row.sides);
        sides.filter_map(|side| side.picture.as_ref())
    }

    pub(crate) fn text(&self) -> String {
        let (_, origin) = ORIGINS
            .iter()
            .find(|(origin, _)| *origin == self.origin)
            .expect("each has a word");
        let mut text = format!(
            "{MAGIC}{VERSION}\nid {}\nname {}\norigin {origin}\n",
            self.id, self.name
        );
        text += &languages::line(self.languages);
        text += &format!(
            "options {}\nlast {}\n",
            self.options.join(" "),
            self.last_number
        );
        let mut previous = 0;
        for row in self.rows.iter().filter(|row| !row.is_blank()) {
            row.write(row.number - 1 == previous, &mut text);
            previous = row.number;
        }
        text
    }

    /// An error is about `$file`.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut lines = (1_usize..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let version = lines
            .next()
            .and_then(|(_, line)| line.strip_prefix(MAGIC)?.trim().parse::<u32>().ok());
        match version {
            Some(VERSION) => {}
            Some(_) => return Err(Message::new("cards-newer")),
            None => return Err(Message::new("cards-damaged").with("line", 1_usize)),
        }
        let mut deck = Self::default();
        let mut numbers = HashSet::new();
        for (line_number, line) in lines {
            let taken = match line.contains('\t') {
                true => deck.take_row(line, &mut numbers),
                false => deck.take_setting(line.trim()),
            };
            taken.ok_or(Message::new("cards-damaged").with("line", line_number))?;
            if deck.rows.len() > MOST_ROWS {
                return Err(Message::new("deck-too-many-rows"));
            }
        }
        Ok(deck)
    }

    fn take_setting(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("id", id) if is_an_id(id) => self.id = id.to_owned(),
            ("name", name) => self.name = tidy_name(name),
            ("origin", word) => self.origin = ORIGINS.iter().find(|(_, known)| *known == word)?.0,
            ("languages", _) => self.languages = languages::from_line(line)?,
            ("options", given) => {
                self.options = OPTIONS
                    .into_iter()
                    .filter(|option| given.contains(option))
                    .collect()
            }
            ("last", number) => self.last_number = self.last_number.max(number.parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    fn take_row(&mut self, line: &str, numbers: &mut HashSet<u32>) -> Option<()> {
        let mut cells = line.split('\t').map(tidy);
        let [front, back, number, front_picture, back_picture] =
            [(); 5].map(|()| cells.next().unwrap_or_default());
        let sides = [
            Writing::parse(front, &front_picture)?,
            Writing::parse(back, &back_picture)?,
        ];
        let mut number = match number.as_str() {
            "" => self
                .rows
                .last()
                .map_or(0, |row| row.number)
                .checked_add(1)?,
            given => given.parse().ok().filter(|&number| number > 0)?,
        };
        // Someone has copied a line in an editor.
        if numbers.contains(&number) {
            number = self.last_number.checked_add(1)?;
        }
        numbers.insert(number);
        self.last_number = self.last_number.max(number);
        self.rows.push(Rc::new(Row { number, sides }));
        Some(())
    }
}

impl Row {
    pub(crate) fn is_blank(&self) -> bool {
        self.sides.iter().all(Writing::is_blank)
    }

    pub(crate) fn is_whole(&self) -> bool {
        !self.sides.iter().any(Writing::is_blank)
    }

    /// A number that `follows` the one before goes without saying, which keeps links short.
    fn write(&self, follows: bool, text: &mut String) {
        let [front, back] = &self.sides;
        text.extend([&front.words, "\t", &back.words]);
        if !follows || front.picture.is_some() || back.picture.is_some() {
            let [first, second] = self.sides.each_ref().map(Writing::picture_cell);
            *text += format!("\t{}\t{first}\t{second}", self.number).trim_end();
        }
        text.push('\n');
    }
}

impl KeptPicture {
    /// With its name on the back.
    pub(crate) fn row(self) -> [Writing; 2] {
        let back = Writing::of_words(&self.name);
        [
            Writing {
                words: String::new(),
                picture: Some(self),
            },
            back,
        ]
    }
}

impl Writing {
    pub(crate) fn of_words(words: &str) -> Self {
        Self {
            words: words.to_owned(),
            picture: None,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.picture.is_none() && self.words.trim().is_empty()
    }

    /// `None` if it is blank.
    pub(crate) fn side(&self) -> Option<Side> {
        let words = tidy(&self.words);
        match &self.picture {
            Some(KeptPicture { file, name }) => Some(Side::Picture {
                path: shared_path(file),
                name: name.clone(),
                words,
            }),
            None => (!words.is_empty()).then_some(Side::Words(words)),
        }
    }

    fn picture_cell(&self) -> String {
        self.picture.as_ref().map_or(String::new(), |picture| {
            format!("{} {}", picture.file, picture.name)
        })
    }

    fn parse(words: String, picture_cell: &str) -> Option<Self> {
        let picture = match picture_cell.split_once(' ') {
            Some((file, name)) if file.strip_suffix(".jpg").is_some_and(is_an_id) => {
                Some(KeptPicture {
                    file: file.to_owned(),
                    name: tidy_name(name),
                })
            }
            None if picture_cell.is_empty() => None,
            _ => return None,
        };
        (words.chars().count() <= LONGEST_SIDE).then_some(Self { words, picture })
    }
}

pub(crate) fn tidy_name(name: &str) -> String {
    let short = String::from_iter(tidy(name).chars().take(LONGEST_NAME));
    short.trim_end().to_owned()
}

/// It can be part of a file's name.
fn is_an_id(id: &str) -> bool {
    const LONGEST: usize = 100;
    let is_allowed = |letter: char| matches!(letter, '0'..='9' | 'a'..='f' | '-');
    (1..=LONGEST).contains(&id.len()) && id.chars().all(is_allowed)
}
