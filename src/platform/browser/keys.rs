//! From the browser's key events to the toolkit's.

use web_sys::KeyboardEvent;

use crate::toolkit::{Key, KeyId, Keystroke, Shortcut};

pub(super) fn id_of(event: &KeyboardEvent) -> KeyId {
    KeyId::of(event.code())
}

/// `None` if the key is the browser's.
pub(super) fn stroke(event: &KeyboardEvent) -> Option<Keystroke> {
    let name = event.key();
    let text = name.parse::<char>().ok();
    let key = text.map(Key::typing).or_else(|| named_key(&name));
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_kept = |key: Key| Shortcut::Key(key).is_the_browsers();
    let place = place(&event.code());
    // Such as a key for the volume, or for going back.
    let is_unknown = key.is_none() && place.is_none();
    // Safari sends the Enter that ends an input method's word after the word, with this code.
    const OF_AN_INPUT_METHOD: u32 = 229;
    let is_composing = event.is_composing() || event.key_code() == OF_AN_INPUT_METHOD;
    if has_modifier || is_unknown || key.is_some_and(is_kept) || is_composing {
        return None;
    }
    Some(Keystroke {
        id: id_of(event),
        key,
        place,
        text,
        control: false,
        shift: event.shift_key(),
    })
}

/// Whether a text field has no use for it, and so leaves it to the page.
pub(super) fn passes_a_field(stroke: &Keystroke) -> bool {
    use Key::*;
    matches!(
        stroke.key,
        Some(Enter | Escape | Up | Down | PageUp | PageDown | F(_))
    )
}

fn named_key(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Tab" => Key::Tab,
        "Escape" => Key::Escape,
        "Pause" => Key::Pause,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "Shift" => Key::Shift,
        _ => Key::F(name.strip_prefix('F')?.parse().ok()?),
    })
}

/// What a US keyboard has in this key's place.
fn place(code: &str) -> Option<char> {
    for kind in ["Key", "Digit", "Numpad"] {
        if let Some(Ok(sign)) = code.strip_prefix(kind).map(str::parse::<char>) {
            return Some(sign.to_ascii_lowercase());
        }
    }
    Some(match code {
        "Minus" => '-',
        "Equal" => '=',
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        _ => return None,
    })
}
