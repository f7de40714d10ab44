//! What can happen in a game. Models say what happened, and listeners decide what to do about it.

use std::time::Duration;

use crate::sound::Note;

/// How many different tunes a card can play.
pub(crate) const CARD_TUNES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GameEvent {
    // Any game.
    /// A score that may be a best. A game that can be left at any time says so as it goes.
    Scored(u32),
    Finished {
        outcome: Outcome,
        score: u32,
    },
    /// More for the history, in one line of the game's own form. It comes before `Finished`.
    Details(String),
    /// Play goes on after `Finished`, as it does in each round of the classic game.
    RoundBegan,

    // The Simon games. Pads count from 0.
    PlaybackBegan(Vec<usize>),
    PadLit(Signal),
    ListeningBegan,
    PressCounted(Signal),
    PressTakenBack(usize),
    /// A player has lengthened the sequence.
    SignalAdded(Signal),
    PadDarkened(usize),
    ColourOut(usize),
    /// These two are for playing back between games.
    SequenceRepeated(Vec<usize>),
    LastSequence(Vec<usize>),
    TurnJudged {
        is_correct: bool,
    },
    Mistake(Buzzer),
    /// A playback has been broken off and shown again too often for the game to count.
    SeenTooOften,

    // Tetris. Columns count from 0 at the left, and a tetromino goes by its letter.
    BarEntered {
        width: usize,
        column: usize,
    },
    TetrominoEntered(char),
    TetrominoHeld(char),
    /// Each cell's column, and its row from 0 at the floor. It comes before `PieceLocked`.
    TetrominoLocked {
        letter: char,
        cells: Vec<(i32, i32)>,
    },
    PieceTurned {
        facing: &'static str,
        column: usize,
    },
    PieceMoved {
        column: usize,
    },
    PieceLocked {
        by_itself: bool,
        fills_row: bool,
    },
    /// The top row between the walls is 1, and the highest comes first.
    RowsCleared(Vec<i32>),
    /// The area `Special` names it.
    SpecialClear,
    SprintRun,
    WellFilled,

    // Memory.
    CardTurned {
        place: String,
        face: String,
        is_match: bool,
        /// It is heard and not seen. One of `0..CARD_TUNES`.
        tune: Option<usize>,
    },
    TurnPassed,
    TableCleared,

    // The host.
    Opened(&'static str),
    Started {
        seed: u64,
        options: String,
    },
    Continued(&'static str),
    /// Empty for the unnamed player.
    PlayerChosen(String),
    /// A replay has been stopped or moved.
    Hushed,
    Paused,
    Resumed,
    Muted(bool),
    SoundTried,
    BestBeaten {
        name: String,
        score: u32,
    },
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    /// A test, which is neither.
    Completed,
}

impl Outcome {
    /// As journals and the history write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Completed => "completed",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Won, Self::Lost, Self::Completed]
            .into_iter()
            .find(|outcome| outcome.name() == name)
    }
}

/// A pad's light and tone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Signal {
    pub pad: usize,
    pub note: Note,
    /// The least time for which it is lit.
    pub length: Duration,
}

/// Whose way of saying "wrong" it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Buzzer {
    Toy,
    Board,
}
