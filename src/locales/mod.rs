//! Every word in the window, in one Fluent file a language.

use std::rc::Rc;

use crate::toolkit::{Message, Strings};

thread_local! {
    static ENGLISH: Rc<Strings> = Rc::new(Strings::parse("en", include_str!("en.ftl")));
}

pub(crate) fn english_strings() -> Rc<Strings> {
    ENGLISH.with(Rc::clone)
}

/// For the terminal and the log, which are always in English.
pub(crate) fn english(message: impl Into<Message>) -> String {
    english_strings().get(&message.into())
}
