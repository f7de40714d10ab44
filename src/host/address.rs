//! Where a session is, in the words that follow the `#` of a web page's address.

use form_urlencoded::Serializer;

use super::session::Session;
use super::{Kind, Page, Speed};

#[allow(dead_code, reason = "only a web page needs it")]
impl Session {
    /// Opening it again gives the same player and the same game.
    pub(crate) fn address(&self) -> String {
        let mut address = Serializer::new(String::new());
        if let Some(playing) = self.playing().filter(|_| !self.pages.has(&Page::Menu)) {
            let (options, recording) = (playing.options(), &playing.recording);
            address.append_pair("game", options.game.name);
            for (spec, value) in options.pairs() {
                let is_carried = matches!(spec.kind, Kind::Carried { .. });
                if value != spec.default && (recording.has_known_seed || !is_carried) {
                    address.append_pair(spec.key, value);
                }
            }
            if recording.has_known_seed {
                address.append_pair("seed", &recording.seed.to_string());
            }
            if options.speed != Speed::NORMAL {
                address.append_pair("speed", &options.speed.to_string());
            }
        }
        if let Some(player) = &self.profile.player {
            address.append_pair("name", &player.name);
        }
        if self.profile.preferences.is_muted && !self.settings().is_muted {
            address.append_pair("mute", "on");
        }
        address.finish()
    }

    /// From the menu, a browser's Back button leaves the program.
    pub(crate) fn can_step_out(&self) -> bool {
        !matches!(self.page(), Some(Page::Menu))
    }

    /// Leaves a page for what is under it, and a game for the menu.
    pub(super) fn step_out(&mut self) {
        match self.page() {
            _ if self.settings().is_locked => {}
            None | Some(Page::Pause | Page::Start | Page::Count { .. }) => self.show(Page::Menu),
            Some(Page::Menu) => {}
            Some(_) => self.go_back(),
        }
    }
}
