//! What is shown in each trial.

use super::board::BLOCKS;
use crate::games::sequence::Pad;
use crate::toolkit::Random;

pub(super) const FIRST_LENGTH: usize = 2;
pub(super) const TRIALS_A_LENGTH: usize = 2;

/// As the PEBL test battery gives them, with blocks counted from 1.
const FORWARD: &str = "85 64 472 815 3417 6158 52186 42731 392487 378294 5917428 5792846 \
                       58192647 59367243 538712469 426817935";
const BACKWARD: &str = "47 29 934 637 1528 7439 31865 93147 283564 531289 7329186 4376259 \
                        19635428 29461735";

/// The fixed sequence of a trial, counted from 0, or `None` past the last.
pub(super) fn standard(trial: usize, is_backward: bool) -> Option<Vec<Pad>> {
    let list = if is_backward { BACKWARD } else { FORWARD };
    let digits = list.split(' ').nth(trial)?;
    let block = |digit: u8| usize::from(digit - b'1');
    Some(digits.bytes().map(block).collect())
}

/// No block is in it twice.
pub(super) fn random(length: usize, random: &mut Random) -> Vec<Pad> {
    let mut blocks: Vec<Pad> = (0..BLOCKS).collect();
    random.shuffle(&mut blocks);
    blocks.truncate(length);
    blocks
}
