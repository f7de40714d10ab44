//! Sending the open deck home, and handing a pupil's result in.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::button_listener::{Action, ask, show};
use super::page::Topic;
use super::{CardsPage, importing, playing};
use crate::decks::share::link;
use crate::decks::{DeckId, DeckLabel, DeckStore, HandIn};
use crate::host::listeners::homework;
use crate::host::settings::web_address;
use crate::host::{Session, WEB_ADDRESS};
use crate::toolkit::Message;

#[derive(Clone)]
pub(crate) struct Sharing {
    /// Or why there can be none.
    pub link: Result<String, Message>,
    /// `None` if the link is too long for one.
    pub code: Option<Rc<QrCode>>,
    /// It is the setting's, and not the web page's own.
    pub is_address_chosen: bool,
}

/// Where links point: the web page's own address, or else the one that has been chosen.
pub(super) fn link_address(session: &Session) -> Option<String> {
    let own = session.profile.preferences.values.get(&WEB_ADDRESS);
    page_on_a_site(session).or_else(|| chosen_web_address(own, &session.library.decks))
}

fn page_on_a_site(session: &Session) -> Option<String> {
    session
        .page_address
        .clone()
        .filter(|address| address.starts_with("http"))
}

/// The player's own, or else any other's, so that it is asked for once on a computer, or else the package's.
pub(crate) fn chosen_web_address(own: &str, decks: &DeckStore) -> Option<String> {
    let stored = decks.stored();
    let choices = [
        Some(own).filter(|&own| own != WEB_ADDRESS.default),
        stored.web_address.as_deref(),
        Some(own),
    ];
    choices.into_iter().flatten().find_map(web_address)
}

/// Pupils and results go by the deck's name, so it must have one.
pub(super) fn share(session: &mut Session) {
    let untitled = importing::untitled(session);
    let rest = session.pages.cards.deck.name.strip_prefix(&untitled);
    match rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" (")) {
        true => ask(session, Topic::NameToShare, ""),
        false => share_named(session),
    }
}

/// It first asks for whatever else is missing.
pub(super) fn share_named(session: &mut Session) {
    if playing::asks_for_a_language(
        session,
        session.pages.cards.deck.options,
        false,
        Action::Share,
    ) {
        return;
    }
    let Some(address) = link_address(session) else {
        return ask(session, Topic::WebAddress, "");
    };
    let link = match address.starts_with("file:") {
        true => Err(Message::new("cards-link-is-local")),
        false => link::link(&session.pages.cards.deck, &address, &session.library.decks),
    };
    // A screen does not get creased, so the least correction and the largest dots are best.
    let code = link
        .as_ref()
        .ok()
        .and_then(|link| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok());
    let sharing = Sharing {
        link,
        code: code.map(Rc::new),
        is_address_chosen: page_on_a_site(session).is_none(),
    };
    if sharing.link.is_ok() {
        link::note_sent(&mut session.pages.cards.deck, &session.library.decks);
    }
    show(session, CardsPage::Share(sharing));
}

pub(super) fn hand_in(session: &mut Session, result: HandIn) {
    match result.pupil.is_empty() {
        true => ask(session, Topic::Signature(result), ""),
        false => show(
            session,
            CardsPage::HandIn {
                result,
                has_share_sheet: session.device().has_share_sheet,
            },
        ),
    }
}

pub(super) fn hand_in_latest(session: &mut Session, id: &DeckId) -> Result<(), Message> {
    let label = DeckLabel {
        id: Some(id.clone()),
        name: String::new(),
    };
    let record = session.library.decks.record_of(session.profile.name());
    let latest = record
        .of_deck(&label)
        .and_then(|own| own.homework.last().cloned());
    let mut result = latest.ok_or(Message::new("homework-not-kept"))?;
    result.pupil = session.profile.name().unwrap_or_default().to_owned();
    if let Some(details) = &mut result.homework {
        details.mark = homework::mark(session);
    }
    hand_in(session, result);
    Ok(())
}
