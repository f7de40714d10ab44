//! Turns button events into calls on the model.

use std::fmt;
use std::str::FromStr;

use super::model::Arcade;
use crate::games::pads::PADS;
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::{Context, GameCommand, UnknownAction};
use crate::toolkit::ActionListener;

#[derive(Clone)]
pub(super) enum Action {
    Start,
    Pad(Pad),
    /// Play back a sequence from an earlier game.
    PlayBack(Vec<Pad>),
}

pub(super) type Command = GameCommand<Action>;

pub(super) struct ButtonListener;

impl ActionListener<Arcade, Context> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, game: &mut Arcade, context: &mut Context) {
        match action {
            Action::Start => game.start(context),
            Action::Pad(pad) => game.press(pad, context),
            Action::PlayBack(sequence) => game.play_back(sequence, context),
        }
    }

    fn action_released(&self, action: Action, game: &mut Arcade, context: &mut Context) {
        if let Action::Pad(pad) = action {
            game.simon.release(pad, context);
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start => formatter.write_str("start"),
            Self::Pad(pad) => formatter.write_str(&turn::write_pad(*pad)),
            Self::PlayBack(sequence) => {
                let digits: String = sequence.iter().map(|pad| (pad + 1).to_string()).collect();
                write!(formatter, "play-back {digits}")
            }
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        if let Some(digits) = text.strip_prefix("play-back ") {
            let pads: Option<Vec<Pad>> = digits.chars().map(pad_of_digit).collect();
            return pads.map(Self::PlayBack).ok_or(UnknownAction);
        }
        match text {
            "start" => Ok(Self::Start),
            _ => turn::read_pad(text).map(Self::Pad),
        }
    }
}

fn pad_of_digit(digit: char) -> Option<Pad> {
    let pad = (digit.to_digit(10)? as usize).checked_sub(1)?;
    (pad < PADS.len()).then_some(pad)
}
