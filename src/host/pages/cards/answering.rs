//! What is done with the answer on a page that asks for one line.

use super::button_listener::show;
use super::class::ClassAction;
use super::page::Topic;
use super::{CardsPage, class, playing, sending};
use crate::decks::HandIn;
use crate::decks::import::list::tidy;
use crate::decks::share::class_log::Fact;
use crate::host::WEB_ADDRESS;
use crate::host::listeners::settings;
use crate::host::session::Session;
use crate::host::settings::web_address;
use crate::storage::players::is_valid_name;
use crate::toolkit::Message;

/// `given` takes the place of what was typed. An answer that will not do is asked for again, with the reason.
pub(super) fn take_answer(session: &mut Session, given: Option<String>) {
    let Some(CardsPage::Question { about, answer, .. }) = session.pages.top_cards_page().cloned()
    else {
        return;
    };
    session.go_back();
    if let Err(reason) = act_on(
        about.clone(),
        given.as_ref().unwrap_or(&answer).trim(),
        session,
    ) {
        show(
            session,
            CardsPage::Question {
                about,
                answer,
                refusal: Some(reason),
            },
        );
    }
}

fn act_on(about: Topic, answer: &str, session: &mut Session) -> Result<(), Message> {
    match about {
        Topic::DeckName | Topic::NameToShare => {
            session.pages.cards.rename(answer, &session.library.decks)?;
            session.prepare_page();
            if matches!(about, Topic::NameToShare) {
                sending::share_named(session);
            }
        }
        Topic::WebAddress => {
            let refusal =
                Message::new("cards-bad-address").with("allowed", Message::new("allowed-address"));
            settings::change_setting(
                session,
                WEB_ADDRESS.key,
                &web_address(answer).ok_or(refusal)?,
            );
            sending::share_named(session);
        }
        Topic::NewPupil => class::add_pupils(session, answer)?,
        _ if !is_valid_name(answer) => return Err(Message::new("cards-name-empty")),
        Topic::Player(deck) => playing::do_homework(session, *deck, answer)?,
        Topic::Signature(result) => sending::hand_in(
            session,
            HandIn {
                pupil: answer.to_owned(),
                ..result
            },
        ),
        Topic::PupilName(id) => {
            class::perform(ClassAction::Set(id, Fact::Name, answer.to_owned()), session)?
        }
        Topic::NewClass(pupil) => {
            class::perform(ClassAction::Choose(tidy(answer)), session)?;
            if let Some(id) = pupil {
                class::perform(
                    ClassAction::Set(id, Fact::Class, answer.to_owned()),
                    session,
                )?;
            }
        }
    }
    Ok(())
}
