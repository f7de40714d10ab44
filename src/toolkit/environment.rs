//! What every frame is told of the window and of the person at it.

use super::photo::PhotoCache;
use super::{Keymap, Message, Ruler, Size, Strings, Theme, Typing};
use crate::toolkit::BoxLayout;
use crate::toolkit::Ems;

#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub theme: &'static Theme,
    /// In physical pixels.
    pub window: Size,
    /// The part of that which the bar leaves for a board or a page.
    pub room: Size,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// 1 for text of the usual size.
    pub text_size: f32,
    /// Nothing may flash or animate.
    pub is_gentle: bool,
    /// Only the game itself can be played with.
    pub is_locked: bool,
    /// The store has answered for every change so far.
    pub is_all_saved: bool,
    /// What has been saved may be cleared without the user's asking.
    pub may_lose_store: bool,
    /// The screen is worked with fingers.
    pub is_touch: bool,
    /// It has no touch screen, or a key has been pressed.
    pub has_keyboard: bool,
    /// Keys have played the game since the pointer last moved.
    pub is_played_by_keys: bool,
    /// A finger can drag a page. A mouse, a switch and a resting pointer need buttons.
    pub needs_scroll_buttons: bool,
    /// The player is a small child, who cannot read.
    pub is_for_a_child: bool,
    /// What an input method is putting together.
    pub composing: &'a str,
    /// `None` until one of the page's fields has been chosen.
    pub typing: Option<&'a Typing>,
    /// How many pixels down the page is scrolled.
    pub scroll_offset: f32,
    pub keymap: &'a Keymap,
    pub strings: &'a Strings,
    pub photos: &'a PhotoCache,
}

impl Environment<'_> {
    pub(crate) fn text(&self, message: impl Into<Message>) -> String {
        self.strings.get(&message.into())
    }

    /// A number that was written with a point, with this language's mark in its place.
    pub(crate) fn decimal(&self, number: impl ToString) -> String {
        number.to_string().replace('.', &self.text("decimal-mark"))
    }

    /// Text grows with the window, but more slowly: 12 pixels at 320, 16 at 600 and 39 at 4K.
    pub(crate) fn ruler(&self) -> Ruler {
        const LEAST_EM: f32 = 7.5;
        /// A phone's pixels are smaller than a monitor's.
        const LEAST_EM_ON_TOUCH: f32 = 9.0;
        const EM_PER_PIXEL: f32 = 0.0145;
        /// In logical pixels. A smaller window has no room for such large buttons.
        const FINGER: f32 = 44.0;
        const ROOM_FOR_FINGERS: f32 = 280.0;
        let short_side = self.window.rect().short_side();
        let suits_fingers = self.is_touch && short_side >= ROOM_FOR_FINGERS * self.scale_factor;
        let least_em = if suits_fingers {
            LEAST_EM_ON_TOUCH
        } else {
            LEAST_EM
        };
        let usual_em = least_em * self.scale_factor + EM_PER_PIXEL * short_side;
        Ruler {
            em: usual_em * self.text_size,
            scale_factor: self.scale_factor,
            finger: match suits_fingers {
                true => (FINGER * self.scale_factor).ceil(),
                false => 0.0,
            },
        }
    }

    /// Buttons are large enough for fingers.
    pub(crate) fn suits_fingers(&self) -> bool {
        self.ruler().finger > 0.0
    }

    /// How many times the size of text the room is wide.
    pub(crate) fn width_in_ems(&self) -> f32 {
        self.room.rect().width / self.ruler().em
    }

    pub(crate) fn height_in_ems(&self) -> f32 {
        self.room.rect().height / self.ruler().em
    }

    /// Either way up.
    pub(crate) fn is_a_phone(&self) -> bool {
        /// In logical pixels.
        const SMALLEST_TABLET: f32 = 500.0;
        self.suits_fingers()
            && self.window.rect().short_side() < SMALLEST_TABLET * self.scale_factor
    }

    pub(crate) fn is_a_turned_phone(&self) -> bool {
        const ON_ITS_SIDE: f32 = 1.3;
        self.is_a_phone() && self.aspect() >= ON_ITS_SIDE
    }

    /// A game shows its keys on its buttons.
    pub(crate) fn shows_key_caps(&self) -> bool {
        self.has_keyboard && !self.is_for_a_child
    }

    /// Things go side by side if the room is that wide, and otherwise one below another.
    pub(crate) fn row_if_wider_than(&self, width: Ems) -> BoxLayout {
        match self.width_in_ems() >= width {
            true => BoxLayout::Horizontal,
            false => BoxLayout::Vertical,
        }
    }

    /// Large text in a small window: only what matters most can stay.
    pub(crate) fn is_cramped(&self) -> bool {
        const ROOMY: f32 = 18.0;
        self.window.rect().short_side() < ROOMY * self.ruler().em
    }

    /// How many times as wide as it is high the window is.
    pub(crate) fn aspect(&self) -> f32 {
        let window = self.window.rect();
        window.width / window.height.max(1.0)
    }
}
