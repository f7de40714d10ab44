//! The options of Tetris.

use crate::host::{Flag, Kind, OptionSpec};

pub(super) const BARS: &str = "bars";
pub(super) const TETROMINOES: &str = "tetrominoes";

pub(super) const PIECES: OptionSpec = OptionSpec::new(
    "pieces",
    "Pieces",
    Flag::Long("KIND"),
    Kind::Choice(&[BARS, TETROMINOES]),
    BARS,
);

pub(super) const LEVEL: OptionSpec = OptionSpec::new(
    "level",
    "Level",
    Flag::Long("N"),
    Kind::Number { least: 1, most: 15 },
    "1",
);

pub(super) const SPRINT: OptionSpec = OptionSpec::switch("sprint", "Sprint");

pub(super) const SOFT_DROP: OptionSpec = OptionSpec::new(
    "soft-drop",
    "Soft drop",
    Flag::Long("TIMES"),
    Kind::Choice(&["5", "10", "20", "40", "100"]),
    "20",
)
.sharing_one_best()
.logged_only_if_set();

pub(super) const OPTIONS: &[OptionSpec] = &[PIECES, LEVEL, SPRINT, SOFT_DROP];
