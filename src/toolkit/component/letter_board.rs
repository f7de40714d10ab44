//! Letters on the screen, for those who press with a switch or by resting the pointer.

use super::{Button, Caption, ControlEffect, Label, Panel, Style};
use crate::toolkit::{BoxLayout, Ems, Environment, GridLayout, Icon, Spacing, capital_of, icons};

const SPACE: Icon = "M10 44 10 72 90 72 90 44";
const ERASE: Icon = "M34 20 92 20 92 80 34 80 6 50 Z M48 37 74 63 M74 37 48 63";
const CAPITAL: Icon = "M50 10 90 54 68 54 68 88 32 88 32 54 10 54 Z";

/// A window below this height has no room for four rows of letters.
const LOW: Ems = 28.0;
/// Eyes and heads point less exactly than hands, so keys are this large where there is room.
const KEY_WIDTH: Ems = 4.6;
const KEY_HEIGHT: Ems = 2.8;

/// Which keys the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LetterBoard {
    set: LetterSet,
    is_capital: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LetterSet {
    #[default]
    Plain,
    Accented,
    Signs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardKey {
    Type(char),
    Erase,
    Show(LetterBoard),
    Done,
}

impl LetterSet {
    fn letters(self) -> &'static str {
        match self {
            Self::Plain => "abcdefghijklmnopqrstuvwxyz'-",
            Self::Accented => "áàâãäåçéèêëíîïñóôõöøœßúùûü¿¡",
            Self::Signs => "1234567890.,?!:/@()+=&%_\"#*~",
        }
    }

    fn sample(self) -> &'static str {
        match self {
            Self::Plain => "abc",
            Self::Accented => "áçñ",
            Self::Signs => "12?",
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Plain => Self::Accented,
            Self::Accented => Self::Signs,
            Self::Signs => Self::Plain,
        }
    }
}

impl LetterBoard {
    /// A capital or an accent is for one letter, but digits come in runs.
    pub(crate) fn after_a_letter(self) -> Self {
        let set = match self.set {
            LetterSet::Plain | LetterSet::Accented => LetterSet::Plain,
            LetterSet::Signs => LetterSet::Signs,
        };
        let is_capital = false;
        Self { set, is_capital }
    }

    pub(crate) fn shown<Action>(self, env: &Environment) -> Panel<Action> {
        let letters = Vec::from_iter(self.set.letters().chars());
        let is_low = env.window.rect().height < env.ruler().pixels(LOW);
        let key_height = if is_low { 0.0 } else { KEY_HEIGHT };
        let rows = rows_of_letters(is_low, env);
        let columns = letters.len().div_ceil(rows);
        let letters = Panel::new(GridLayout::holding(letters.len(), columns))
            .gap(Spacing::Tiny)
            .at_least(0.0, rows as f32 * key_height)
            .add_all(letters.into_iter().map(|letter| self.letter_key(letter)));
        let commands = self.command_keys(env);
        let commands = Panel::new(GridLayout::new(1, commands.len()))
            .gap(Spacing::Tiny)
            .at_least(0.0, key_height)
            .add_all(commands);
        let keys = Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Tiny)
            .at_most_wide(columns as f32 * KEY_WIDTH)
            .add(letters)
            .add(commands);
        Panel::of(keys)
            .style(Style::Band(env.theme.bar))
            .padding(Spacing::Tiny)
    }

    fn letter_key<Action>(self, small: char) -> Button<Action> {
        let letter = match capital_of(small) {
            Some(capital) if self.is_capital => capital,
            _ => small,
        };
        let label = letter.to_string();
        let face = key_face(&label);
        key(&format!("Letter {letter}"), label, BoardKey::Type(letter)).face(face)
    }

    fn command_keys<Action>(self, env: &Environment) -> Vec<Button<Action>> {
        let with_icon = |id: &str, message: &'static str, icon, effect: BoardKey| {
            key(id, env.text(message), effect)
                .icon(icon)
                .caption(Caption::IconOnly)
        };
        let is_capital = !self.is_capital;
        let other_case = BoardKey::Show(Self { is_capital, ..self });
        let set = self.set.next();
        let other_set = BoardKey::Show(Self { set, ..self });
        vec![
            with_icon("Letters Done", "letters-done", icons::TICK, BoardKey::Done),
            with_icon("Space", "letters-space", SPACE, BoardKey::Type(' ')),
            with_icon("Erase", "letters-erase", ERASE, BoardKey::Erase),
            with_icon("Capital", "letters-capital", CAPITAL, other_case).selected(self.is_capital),
            key("More Letters", env.text("letters-more"), other_set).face(key_face(set.sample())),
        ]
    }
}

/// With more rows each is shorter, and a scan reaches a letter sooner.
fn rows_of_letters(is_low: bool, env: &Environment) -> usize {
    let is_wide = env.aspect() > 1.5;
    match (is_low, is_wide) {
        (false, _) => 4,
        (true, false) => 3,
        (true, true) => 2,
    }
}

/// A button that types its letter in the field that has the typing.
pub(crate) fn letter_button<Action>(letter: char) -> Button<Action> {
    let label = letter.to_string();
    let face = key_face(&label).padding(Spacing::Small).at_least(2.4, 0.0);
    key(&format!("Type {letter}"), label, BoardKey::Type(letter)).face(face)
}

fn key<Action>(id: &str, label: String, key: BoardKey) -> Button<Action> {
    Button::with_effect(id.to_owned(), label, ControlEffect::Spell(key)).in_grid("letters")
}

fn key_face<Action>(text: &str) -> Panel<Action> {
    Panel::of(Label::new(text).lines(1)).style(Style::Button)
}
