//! What travels between a teacher and her pupils: links out, and handed-in lines back.

pub(crate) mod class;
pub(crate) mod class_log;
pub(crate) mod hand_in;
pub(crate) mod inbox;
pub(crate) mod link;
pub(crate) mod printing;
pub(crate) mod results;
#[cfg(test)]
mod tests;
