//! The options of Tetris.

use crate::host::{Flag, Kind, OptionSpec, Options};
use crate::toolkit::Message;

pub(super) const BARS: &str = "bars";
pub(super) const TETROMINOES: &str = "tetrominoes";

pub(super) const PIECES: OptionSpec = OptionSpec {
    key: "pieces",
    id: "Pieces",
    flag: Flag::Long("KIND"),
    kind: Kind::Choice(&[BARS, TETROMINOES]),
    default: BARS,
    names_score: true,
};

pub(super) const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    id: "Level",
    flag: Flag::Long("N"),
    kind: Kind::Number { least: 1, most: 15 },
    default: "1",
    names_score: true,
};

pub(super) const SPRINT: OptionSpec = OptionSpec::switch("sprint", "Sprint");

pub(super) const OPTIONS: &[OptionSpec] = &[PIECES, LEVEL, SPRINT];

pub(super) fn check(options: &Options) -> Result<(), Message> {
    if options.is_on(SPRINT.key) && options.get(PIECES.key) == BARS {
        return Err(Message::new("tetris-sprint-needs-tetrominoes"));
    }
    Ok(())
}
