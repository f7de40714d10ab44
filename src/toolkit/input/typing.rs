//! The field that takes the typing: its caret, and the changes that can be undone.

use std::time::Duration;

use super::selection::{Selection, Stride};
use super::{Key, Keystroke};
use crate::toolkit::LetterBoard;

const MOST_UNDONE: usize = 200;

#[derive(Clone)]
pub(crate) struct Typing {
    pub id: String,
    pub selection: Selection,
    /// While the letters are on the screen.
    pub board: Option<LetterBoard>,
    pub(super) page: &'static str,
    /// As the last change left it.
    pub(super) text: String,
    /// Until when a second click selects a word.
    pub(super) double_click_until: Duration,
    undo: Vec<(String, Selection)>,
    redo: Vec<(String, Selection)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Back,
    On,
}

/// What a key asks of a field.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edit {
    Type(char),
    Erase(Way, Stride),
    Move(Way, Stride),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Undo,
    Redo,
}

impl Edit {
    /// In a line that `is_backwards`, Left goes on.
    pub(super) fn of(stroke: &Keystroke, is_backwards: bool) -> Option<Self> {
        let stride = if stroke.control {
            Stride::Word
        } else {
            Stride::Letter
        };
        let (left, right) = if is_backwards {
            (Way::On, Way::Back)
        } else {
            (Way::Back, Way::On)
        };
        let typed = stroke
            .text
            .filter(|letter| !letter.is_control() && !stroke.control);
        Some(match (typed, stroke.key) {
            (Some(letter), _) => Self::Type(letter),
            (_, Some(Key::Backspace)) => Self::Erase(Way::Back, stride),
            (_, Some(Key::Delete)) => Self::Erase(Way::On, stride),
            (_, Some(Key::Left)) => Self::Move(left, stride),
            (_, Some(Key::Right)) => Self::Move(right, stride),
            (_, Some(Key::Home)) if !stroke.control => Self::Move(Way::Back, Stride::Line),
            (_, Some(Key::End)) if !stroke.control => Self::Move(Way::On, Stride::Line),
            (_, Some(Key::Char(letter))) if stroke.control => {
                return Self::with_control(letter, stroke);
            }
            _ => return None,
        })
    }

    /// A keyboard with no Latin letters finds them by their place.
    fn with_control(letter: char, stroke: &Keystroke) -> Option<Self> {
        match if letter.is_ascii() {
            letter
        } else {
            stroke.place?
        } {
            'a' => Some(Self::SelectAll),
            'c' => Some(Self::Copy),
            'x' => Some(Self::Cut),
            'v' => Some(Self::Paste),
            'y' => Some(Self::Redo),
            'z' if stroke.shift => Some(Self::Redo),
            'z' => Some(Self::Undo),
            _ => None,
        }
    }
}

impl Typing {
    pub(super) fn new(page: &'static str, id: &str, text: &str) -> Self {
        Self {
            id: id.to_owned(),
            selection: Selection::at(text.len()),
            board: None,
            page,
            text: text.to_owned(),
            double_click_until: Duration::ZERO,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub(super) fn selected(&self) -> &str {
        &self.text[self.selection.range()]
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// In place of what is selected, and as much as there is room for. A line end becomes a space.
    pub(super) fn insert(&mut self, typed: &str, most_letters: usize) {
        let kept = self.text.chars().count() - self.selected().chars().count();
        let spaced = typed.chars().map(|letter| {
            if matches!(letter, '\n' | '\t') {
                ' '
            } else {
                letter
            }
        });
        let letters = spaced.filter(|letter| !letter.is_control());
        let typed = String::from_iter(letters.take(most_letters.saturating_sub(kept)));
        let range = self.selection.range();
        if typed.is_empty() && range.is_empty() {
            return;
        }
        self.redo.clear();
        self.undo.push((self.text.clone(), self.selection));
        if self.undo.len() > MOST_UNDONE {
            self.undo.remove(0);
        }
        self.selection = Selection::at(range.start + typed.len());
        self.text.replace_range(range, &typed);
    }

    pub(super) fn erase(&mut self, way: Way, stride: Stride) {
        if self.selected().is_empty() {
            self.move_caret(way, stride, true);
        }
        self.insert("", 0);
    }

    pub(super) fn move_caret(&mut self, way: Way, stride: Stride, selects: bool) {
        let (range, caret) = (self.selection.range(), self.selection.caret);
        let only_deselects = !selects && !range.is_empty() && stride == Stride::Letter;
        self.selection.caret = match way {
            Way::Back if only_deselects => range.start,
            Way::On if only_deselects => range.end,
            Way::Back => stride.before(caret, &self.text),
            Way::On => stride.after(caret, &self.text),
        };
        if !selects {
            self.selection.anchor = self.selection.caret;
        }
    }

    /// Undoes a change, or does it again.
    pub(super) fn travel(&mut self, way: Way) {
        let (from, to) = match way {
            Way::Back => (&mut self.undo, &mut self.redo),
            Way::On => (&mut self.redo, &mut self.undo),
        };
        if let Some((text, selection)) = from.pop() {
            to.push((std::mem::replace(&mut self.text, text), self.selection));
            self.selection = selection;
        }
    }
}
