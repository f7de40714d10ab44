//! From winit's events to the toolkit's.

use crate::toolkit;
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, Ime, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::toolkit::{Certainty, Event, Key, KeyId, Keystroke, Point, Pointer, Size};

#[derive(Default)]
pub(super) struct Translator {
    mouse: Option<Point>,
    modifiers: ModifiersState,
}

impl Translator {
    pub(super) fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        let event = match event {
            WindowEvent::Resized(size) => Event::Resized(Size::new(size.width, size.height)),
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                Event::Rescaled(scale_factor as f32)
            }
            WindowEvent::CloseRequested => Event::CloseRequested,
            WindowEvent::Focused(true) => Event::FocusGained,
            WindowEvent::Focused(false) => Event::FocusLost,
            WindowEvent::DroppedFile(path) => Event::FileDropped(path),
            WindowEvent::CursorLeft { .. } => Event::MouseLeft,
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = Some(point(position));
                Event::PointerMoved(Pointer::Mouse, point(position))
            }
            WindowEvent::MouseWheel { delta, .. } => wheel(delta),
            WindowEvent::MouseInput { state, button, .. } => self.mouse_button(button, state)?,
            WindowEvent::Touch(touch) => finger(touch),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => match event.state {
                ElementState::Released => Event::KeyUp(KeyId::of(event.physical_key)),
                ElementState::Pressed => {
                    let mut press =
                        self.key_press(event.physical_key, &event.logical_key, is_synthetic);
                    if let Event::KeyDown(stroke) = &mut press {
                        stroke.text = event.text.and_then(|text| text.chars().next());
                    }
                    press
                }
            },
            WindowEvent::Ime(Ime::Commit(text)) => Event::Text(text),
            WindowEvent::Ime(Ime::Preedit(text, _)) => Event::Composing(text),
            WindowEvent::Ime(Ime::Disabled) => Event::Composing(String::new()),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            _ => return None,
        };
        Some(event)
    }

    fn mouse_button(&self, button: MouseButton, state: ElementState) -> Option<Event> {
        let other = match (button, state) {
            (MouseButton::Left, ElementState::Pressed) => {
                return Some(Event::PointerDown(
                    Pointer::Mouse,
                    self.mouse?,
                    Certainty::MaySlip,
                ));
            }
            (MouseButton::Left, ElementState::Released) => {
                return Some(Event::PointerUp(Pointer::Mouse, self.mouse));
            }
            (MouseButton::Right, _) => toolkit::MouseButton::Right,
            (MouseButton::Middle, _) => toolkit::MouseButton::Middle,
            (MouseButton::Back, _) => toolkit::MouseButton::Back,
            (MouseButton::Forward, _) => toolkit::MouseButton::Forward,
            (MouseButton::Other(_), _) => return None,
        };
        Some(if state.is_pressed() {
            Event::ButtonDown(other)
        } else {
            Event::ButtonUp(other)
        })
    }

    /// winit makes up a press for each key that is down when the focus comes.
    fn key_press(&self, physical: PhysicalKey, logical: &keyboard::Key, is_made_up: bool) -> Event {
        let id = KeyId::of(physical);
        let (ours, the_desktops) = if cfg!(target_os = "macos") {
            (ModifiersState::SUPER, ModifiersState::CONTROL)
        } else {
            let desktops = ModifiersState::SUPER | ModifiersState::ALT;
            (ModifiersState::CONTROL, desktops)
        };
        if is_made_up || self.modifiers.intersects(the_desktops) {
            return Event::KeyNotForUs(id);
        }
        Event::KeyDown(Keystroke {
            id,
            key: meaning(logical),
            place: place(physical),
            text: None,
            control: self.modifiers.contains(ours),
            shift: self.modifiers.shift_key(),
        })
    }
}

/// An accent key, after which the system waits for a letter to put it on.
pub(super) fn is_dead_key(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, .. } => {
            matches!(event.logical_key, keyboard::Key::Dead(_))
        }
        _ => false,
    }
}

fn finger(touch: Touch) -> Event {
    let finger = Pointer::Finger(touch.id);
    let at = point(touch.location);
    match touch.phase {
        TouchPhase::Started => Event::PointerDown(finger, at, Certainty::MaySlip),
        TouchPhase::Moved => Event::PointerMoved(finger, at),
        TouchPhase::Ended => Event::PointerUp(finger, Some(at)),
        TouchPhase::Cancelled => Event::PointerUp(finger, None),
    }
}

/// winit counts upwards.
fn wheel(delta: MouseScrollDelta) -> Event {
    const PIXELS_A_NOTCH: f32 = 60.0;
    match delta {
        MouseScrollDelta::LineDelta(_, notches) => Event::Wheel(-notches * PIXELS_A_NOTCH),
        MouseScrollDelta::PixelDelta(pixels) => Event::Wheel(-pixels.y as f32),
    }
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x as f32, position.y as f32)
}

fn meaning(key: &keyboard::Key) -> Option<Key> {
    match key {
        keyboard::Key::Character(typed) => typed.chars().next().map(Key::typing),
        keyboard::Key::Dead(accent) => accent.map(Key::typing),
        keyboard::Key::Named(named) => named_key(*named),
        keyboard::Key::Unidentified(_) => None,
    }
}

fn named_key(named: NamedKey) -> Option<Key> {
    use NamedKey::*;
    const FUNCTION_KEYS: [NamedKey; 24] = [
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20,
        F21, F22, F23, F24,
    ];
    let key = match named {
        Enter => Key::Enter,
        Space => Key::Space,
        Tab => Key::Tab,
        Escape => Key::Escape,
        Pause => Key::Pause,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        // All that matters of a modifier is that it is not "any key".
        Shift | CapsLock | NumLock | AltGraph => Key::Shift,
        Control | Alt | Super | Meta => Key::Control,
        _ => {
            let index = FUNCTION_KEYS.iter().position(|&key| key == named)?;
            Key::F(index as u8 + 1)
        }
    };
    Some(key)
}

/// What a US keyboard has in this key's place.
fn place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const ROWS: [(&str, &[KeyCode]); 5] = [
        ("1234567890-=", &[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal]),
        ("qwertyuiop[]", &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight]),
        ("asdfghjkl;'", &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote]),
        ("zxcvbnm,./", &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash]),
        ("0123456789", &[Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]),
    ];
    for (signs, codes) in ROWS {
        if let Some(index) = codes.iter().position(|&code| key == code) {
            return signs.chars().nth(index);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    fn holding(modifiers: ModifiersState) -> Translator {
        let mut translator = Translator::default();
        translator.translate(WindowEvent::ModifiersChanged(modifiers.into()));
        translator
    }

    fn stroke(code: KeyCode, logical: keyboard::Key) -> Keystroke {
        match Translator::default().key_press(code.into(), &logical, false) {
            Event::KeyDown(stroke) => stroke,
            other => panic!("{other:?}"),
        }
    }

    fn typing(text: &str) -> keyboard::Key {
        keyboard::Key::Character(text.into())
    }

    #[test]
    fn a_key_has_both_its_meaning_and_its_place() {
        for (code, logical, key, place) in [
            (KeyCode::KeyQ, typing("A"), Some(Key::Char('a')), Some('q')),
            (
                KeyCode::Semicolon,
                typing("ö"),
                Some(Key::Char('ö')),
                Some(';'),
            ),
            (
                KeyCode::Semicolon,
                keyboard::Key::Dead(None),
                None,
                Some(';'),
            ),
            (KeyCode::Numpad5, NamedKey::Clear.into(), None, Some('5')),
            (KeyCode::F3, NamedKey::F3.into(), Some(Key::F(3)), None),
            (KeyCode::Space, typing(" "), Some(Key::Space), None),
        ] {
            let stroke = stroke(code, logical);
            assert_eq!((stroke.key, stroke.place), (key, place), "{code:?}");
        }
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn made_up_presses_and_the_desktops_shortcuts_are_not_for_us() {
        let press = |translator: Translator, is_made_up: bool| {
            translator.key_press(KeyCode::KeyQ.into(), &typing("q"), is_made_up)
        };
        let made_up = press(Translator::default(), true);
        let with_alt = press(holding(ModifiersState::ALT), false);
        let with_control = press(holding(ModifiersState::CONTROL), false);
        assert!(matches!(made_up, Event::KeyNotForUs(_)));
        assert!(matches!(with_alt, Event::KeyNotForUs(_)));
        assert!(matches!(with_control, Event::KeyDown(stroke) if stroke.control));
    }

    #[test]
    fn only_the_primary_button_presses_and_only_where_the_mouse_is_known_to_be() {
        let device_id = DeviceId::dummy();
        let press = |button: MouseButton| WindowEvent::MouseInput {
            device_id,
            state: ElementState::Pressed,
            button,
        };
        let mut translator = Translator::default();
        assert!(translator.translate(press(MouseButton::Left)).is_none());
        translator.translate(WindowEvent::CursorMoved {
            device_id,
            position: PhysicalPosition::new(3.0, 4.0),
        });
        assert!(matches!(
            translator.translate(press(MouseButton::Right)),
            Some(Event::ButtonDown(_))
        ));
        let pressed = translator.translate(press(MouseButton::Left));
        assert!(
            matches!(pressed, Some(Event::PointerDown(_, at, _)) if at == Point::new(3.0, 4.0))
        );
    }

    #[test]
    fn a_cancelled_touch_comes_up_nowhere() {
        let cancelled = finger(Touch {
            device_id: DeviceId::dummy(),
            phase: TouchPhase::Cancelled,
            location: PhysicalPosition::new(3.0, 4.0),
            force: None,
            id: 7,
        });
        assert!(matches!(
            cancelled,
            Event::PointerUp(Pointer::Finger(7), None)
        ));
    }
}
