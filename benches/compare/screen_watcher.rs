//! Times changes on the screen. It sleeps until the server reports one, since polling would slow what it measures.

use std::time::Instant;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt, ReportLevel};
use x11rb::protocol::xproto::ConnectionExt as _;

use crate::desktop::{Desktop, PATIENCE};

pub struct ScreenWatcher<'a> {
    desktop: &'a Desktop,
}

impl<'a> ScreenWatcher<'a> {
    pub fn new(desktop: &'a Desktop) -> Self {
        let x11 = &desktop.x11;
        x11.damage_query_version(1, 1).unwrap().reply().unwrap();
        x11.damage_create(
            x11.generate_id().unwrap(),
            desktop.root,
            ReportLevel::RAW_RECTANGLES,
        )
        .unwrap()
        .check()
        .unwrap();
        // A corner is touched now and then, so that a wait for something that never comes can give up.
        let (other, root) = (
            x11rb::connect(Some(&desktop.display)).unwrap().0,
            desktop.root,
        );
        let (right, bottom) = (
            other.setup().roots[0].width_in_pixels as i16,
            other.setup().roots[0].height_in_pixels as i16,
        );
        std::thread::spawn(move || {
            while other
                .clear_area(false, root, right - 1, bottom - 1, 1, 1)
                .is_ok()
                && other.flush().is_ok()
            {
                std::thread::sleep(PATIENCE);
            }
        });
        Self { desktop }
    }

    pub fn forget_changes(&self) {
        while self.desktop.x11.poll_for_event().unwrap().is_some() {}
    }

    /// The moment at which one of `points` has changed, and been read back as `wanted`.
    pub fn wait(&self, points: &[(i16, i16)], wanted: impl Fn(u32) -> bool) -> Instant {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "the screen did not change");
            if let Event::DamageNotify(change) = self.desktop.x11.wait_for_event().unwrap() {
                let area = change.area;
                let changed = |&&(x, y): &&(i16, i16)| {
                    (0..area.width as i16).contains(&(x - area.x))
                        && (0..area.height as i16).contains(&(y - area.y))
                };
                if points
                    .iter()
                    .filter(changed)
                    .any(|&point| wanted(self.desktop.pixel(point)))
                {
                    return Instant::now();
                }
            }
        }
    }
}
