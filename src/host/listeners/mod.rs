//! What listens to the events of every game. A new listener touches no game.

mod log_lines;
mod sound;
mod speech;

pub(crate) use log_lines::log_lines;
pub(crate) use sound::cues;
pub(crate) use speech::announcement;
