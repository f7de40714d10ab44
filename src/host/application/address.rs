//! Where a session is, in the words that follow the `#` of a web page's address.

use form_urlencoded::Serializer;

use super::Host;
use crate::host::{Kind, Page, Speed};

#[allow(dead_code, reason = "only a web page needs it")]
impl Host {
    /// Opening it again gives the same game. It may be sent to a friend, so it adds no name.
    pub(crate) fn address(&self) -> String {
        let mut address = Serializer::new(String::new());
        if let Some(playing) = self
            .session
            .playing()
            .filter(|_| !self.session.pages.has(&Page::Menu))
        {
            let (options, recording) = (&playing.next_options(), &playing.recording);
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
        if let Some(name) = &self.session.name_in_address
            && self.session.profile.is_called(name)
        {
            address.append_pair("name", name);
        }
        if self.session.profile.preferences.is_muted && !self.session.settings().is_muted {
            address.append_pair("mute", "on");
        }
        address.finish()
    }

    /// From the menu, a browser's Back button leaves the program.
    pub(crate) fn can_step_out(&self) -> bool {
        !matches!(self.session.page(), Some(Page::Menu))
    }
}
