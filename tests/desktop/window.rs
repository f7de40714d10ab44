//! One program's window on the desktop.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    self, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask,
};

use super::{Desktop, Process, keys, wait_for, wait_until};

const FROM_A_PAGER: u32 = 2;

pub struct Window<'a> {
    pub id: xproto::Window,
    pub process: Process,
    desktop: &'a Desktop,
}

impl<'a> Window<'a> {
    pub fn new(desktop: &'a Desktop, id: xproto::Window, process: Process) -> Self {
        Self {
            id,
            process,
            desktop,
        }
    }

    pub fn title(&self) -> String {
        String::from_utf8_lossy(&self.desktop.property(self.id, "_NET_WM_NAME")).into_owned()
    }

    #[track_caller]
    pub fn wait_for_title(&self, words: &str) {
        wait_until(&format!("{words:?} in the title"), || {
            self.title().contains(words)
        });
    }

    pub fn size(&self) -> (u16, u16) {
        let geometry = self
            .desktop
            .x11
            .get_geometry(self.id)
            .unwrap()
            .reply()
            .unwrap();
        (geometry.width, geometry.height)
    }

    pub fn resize(&self, width: u16, height: u16) {
        let change = ConfigureWindowAux::new()
            .width(u32::from(width))
            .height(u32::from(height));
        self.desktop.x11.configure_window(self.id, &change).unwrap();
        wait_until("the new size", || self.size() == (width, height));
    }

    pub fn on_screen(&self, x: i16, y: i16) -> (i16, i16) {
        let place = self
            .desktop
            .x11
            .translate_coordinates(self.id, self.desktop.root, x, y)
            .unwrap()
            .reply()
            .unwrap();
        (place.dst_x, place.dst_y)
    }

    /// A key that goes down just as the focus arrives counts as held from before, so this waits until one is heard.
    pub fn wait_for_keyboard(&self) {
        wait_until("an answer to F12", || {
            self.desktop.type_key(keys::F12);
            std::thread::sleep(std::time::Duration::from_millis(100));
            !self.process.log("component").is_empty()
        });
    }

    /// A component's x, y, width and height, as F12 logs them.
    pub fn bounds(&self, name: &str) -> [i16; 4] {
        if self.process.log("component").is_empty() {
            self.wait_for_keyboard();
        }
        let listed = || {
            self.process
                .log("component")
                .into_iter()
                .filter(|line| line.ends_with(&format!(" {name}")))
        };
        let before = listed().count();
        self.desktop.type_key(keys::F12);
        let line = wait_for(name, || listed().nth(before));
        let mut numbers = line.split(' ').map(|number| number.parse().unwrap());
        std::array::from_fn(|_| numbers.next().unwrap())
    }

    pub fn middle_of(&self, name: &str) -> (i16, i16) {
        let [x, y, width, height] = self.bounds(name);
        self.on_screen(x + width / 2, y + height / 2)
    }

    /// As its close button does.
    pub fn close(&self) {
        self.ask_window_manager("_NET_CLOSE_WINDOW", [FROM_A_PAGER, 0, 0, 0, 0]);
    }

    pub fn focus(&self) {
        self.ask_window_manager("_NET_ACTIVE_WINDOW", [FROM_A_PAGER, 0, 0, 0, 0]);
        wait_until("the focus", || {
            self.desktop.active_window() == Some(self.id)
        });
    }

    /// As the window manager's own menu does.
    pub fn toggle_full_screen(&self) {
        const TOGGLE: u32 = 2;
        let state = self.desktop.atom("_NET_WM_STATE_FULLSCREEN");
        self.ask_window_manager("_NET_WM_STATE", [TOGGLE, state, 0, FROM_A_PAGER, 0]);
    }

    fn ask_window_manager(&self, request: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.id, self.desktop.atom(request), data);
        let x11 = &self.desktop.x11;
        x11.send_event(
            false,
            self.desktop.root,
            EventMask::SUBSTRUCTURE_REDIRECT,
            message,
        )
        .unwrap();
        x11.flush().unwrap();
    }
}
