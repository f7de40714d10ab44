//! A page of a game's own, on which the files that it is played with are made.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

use super::Library;
use super::session::World;
use super::settings::{WEB_ADDRESS, web_address};
use crate::toolkit::photo::Album;
use crate::toolkit::window::Request;
use crate::toolkit::{Environment, Icon, Message, Strings, View};

/// The host can only hand it back to its workshop.
pub(crate) type WorkshopAction = Rc<dyn Any>;

pub(crate) struct WorkshopEntry {
    /// The key of its links, and the id of its label. `KEY-summary` says what it is for.
    pub key: &'static str,
    /// Of the buttons that open it.
    pub id: &'static str,
    pub icon: Icon,
    pub open: fn() -> Box<dyn Workshop>,
    /// What to do with the value of such a link.
    pub follow_link: fn(&str) -> WorkshopAction,
}

/// It lives for as long as its page is open.
pub(crate) trait Workshop {
    /// Each of its screens has a caret and a scroll bar of its own.
    fn screen_name(&self) -> &'static str;

    fn view(&self, env: &Environment) -> View<WorkshopAction>;

    fn perform(&mut self, action: &dyn Any, desk: &mut Desk);

    /// Says whether it had a screen to go back to.
    fn go_back(&mut self, desk: &mut Desk) -> bool;

    /// It has come into sight, and the files may have changed.
    fn refresh(&mut self, desk: &mut Desk);

    fn take_files(&mut self, paths: Vec<PathBuf>, desk: &mut Desk);

    /// Says whether it had a use for the text. If not, that goes into the `field`.
    fn take_paste(&mut self, text: &str, field: Option<&str>, desk: &mut Desk) -> bool;

    /// The album has decoded some.
    fn take_photos(&mut self, desk: &mut Desk);
}

/// All that a workshop can reach.
pub(crate) struct Desk<'a> {
    pub library: &'a Library,
    pub player: Option<&'a str>,
    pub strings: &'static Strings,
    /// The web page's own, if this is one.
    pub page_address: Option<&'a str>,
    /// The host does it once the workshop has returned.
    pub wish: Option<Wish>,
    pub(super) own_web_address: &'a str,
    pub(super) world: &'a mut World,
}

pub(crate) enum Wish {
    /// With these options, and as the player of this name if there is one.
    Play {
        options: Vec<(&'static str, String)>,
        player: Option<String>,
    },
    KeepWebAddress(String),
    ShowError(Message),
}

impl Desk<'_> {
    pub(crate) fn text(&self, message: impl Into<Message>) -> String {
        self.strings.get(&message.into())
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        self.world.warn(warning);
    }

    pub(crate) fn inform(&mut self, news: Message) {
        self.world.inform(news);
    }

    pub(crate) fn fail(&mut self, cause: Message) {
        self.wish = Some(Wish::ShowError(cause));
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.world.requests.push(request);
    }

    pub(crate) fn album(&self) -> &Album {
        &self.world.album
    }

    /// Where links point.
    pub(crate) fn web_address(&self) -> Option<String> {
        match self.page_address {
            Some(address) => Some(address.to_owned()),
            None => chosen_web_address(self.own_web_address, self.library),
        }
    }
}

/// The player's own, or else any other's, so that it is asked for once on a computer.
pub(crate) fn chosen_web_address(own: &str, library: &Library) -> Option<String> {
    web_address(own).or_else(|| web_address(&library.archive.anyones_setting(WEB_ADDRESS.key)?))
}
