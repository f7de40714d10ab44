//! Sending the open deck home, and what a pupil does with one that has come.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::hand_in::HandIn;
use super::link;
use super::model::{Cards, Screen, Topic, drawer};
use crate::host::Desk;
use crate::host::tables::file_name;
use crate::toolkit::Message;
use crate::toolkit::window::Request;

#[derive(Clone)]
pub(super) struct Sharing {
    /// Or why there can be none.
    pub link: Result<String, Message>,
    /// `None` if the link is too long for one.
    pub code: Option<Rc<QrCode>>,
    /// It is the setting's, and not the web page's own.
    pub is_address_chosen: bool,
}

impl Cards {
    /// With no address, it asks for one.
    pub(super) fn share(&mut self, web_address: Option<String>, desk: &mut Desk) {
        let Some(web_address) = web_address else {
            return self.ask(Topic::WebAddress, "");
        };
        let link = link::link(&self.deck, &web_address, drawer(desk));
        // A screen does not get creased, so the least correction and the largest dots are best.
        let code = link
            .as_ref()
            .ok()
            .and_then(|link| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok());
        let sharing = Sharing {
            link,
            code: code.map(Rc::new),
            is_address_chosen: desk.page_address.is_none(),
        };
        self.screens.push(Screen::Share(sharing));
    }

    pub(super) fn save_page(&self, desk: &mut Desk) {
        match link::address(&self.deck, drawer(desk)) {
            Ok(address) => desk.request(Request::SavePage {
                name: file_name(&self.deck.name, "html"),
                address,
            }),
            Err(fault) => desk.fail(fault),
        }
    }

    pub(super) fn follow_link(&mut self, value: &str, desk: &mut Desk) {
        match link::unpack(value) {
            Ok(parcel) => self.show_deck(parcel.keep(drawer(desk)), desk),
            Err(fault) => return desk.fail(fault),
        }
        match desk.player {
            Some(_) => self.play(None, desk),
            None => self.ask(Topic::Pupil, ""),
        }
    }

    pub(super) fn hand_in(&mut self, result: HandIn) {
        match result.pupil.is_empty() {
            true => self.ask(Topic::Signature(result), ""),
            false => self.screens.push(Screen::HandIn(result)),
        }
    }
}
