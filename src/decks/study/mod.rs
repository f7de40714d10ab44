//! What a player knows, and what to deal next.

pub(crate) mod boxes;
pub(crate) mod dealing;
pub(crate) mod hand;
pub(crate) mod lesson;
pub(crate) mod record;
pub(crate) mod rounds;
pub(crate) mod spelling;
#[cfg(test)]
mod tests;
pub(crate) mod words;
