//! From winit's events to the toolkit's.

use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::toolkit::{Event, Key, KeyId, Keystroke, Point, Pointer, Size};

#[derive(Default)]
pub(super) struct Translator {
    mouse: Option<Point>,
    modifiers: ModifiersState,
}

impl Translator {
    pub(super) fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        Some(match event {
            WindowEvent::Resized(size) => Event::Resized(Size::new(size.width, size.height)),
            WindowEvent::CloseRequested => Event::CloseRequested,
            WindowEvent::Focused(true) => Event::FocusGained,
            WindowEvent::Focused(false) => Event::FocusLost,
            WindowEvent::DroppedFile(path) => Event::FileDropped(path),
            WindowEvent::CursorLeft { .. } => Event::Hover(None),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = Some(point(position));
                Event::Hover(self.mouse)
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => match state {
                ElementState::Pressed => Event::PointerDown(Pointer::Mouse, self.mouse?),
                ElementState::Released => Event::PointerUp(Pointer::Mouse, self.mouse),
            },
            WindowEvent::Touch(Touch {
                id,
                phase,
                location,
                ..
            }) => match phase {
                TouchPhase::Started => Event::PointerDown(Pointer::Finger(id), point(location)),
                TouchPhase::Ended => Event::PointerUp(Pointer::Finger(id), Some(point(location))),
                TouchPhase::Cancelled => Event::PointerUp(Pointer::Finger(id), None),
                TouchPhase::Moved => return None,
            },
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self.key_event(&event, is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            _ => return None,
        })
    }

    fn key_event(&self, event: &KeyEvent, is_synthetic: bool) -> Event {
        let id = KeyId::of(event.physical_key);
        let (ours, the_desktops) = if cfg!(target_os = "macos") {
            (ModifiersState::SUPER, ModifiersState::CONTROL)
        } else {
            (
                ModifiersState::CONTROL,
                ModifiersState::SUPER | ModifiersState::ALT,
            )
        };
        if !event.state.is_pressed() {
            Event::KeyUp(id)
        } else if is_synthetic || self.modifiers.intersects(the_desktops) {
            Event::KeyFoundDown(id)
        } else {
            let (control, shift) = (self.modifiers.contains(ours), self.modifiers.shift_key());
            Event::KeyDown(Keystroke {
                id,
                key: meaning(&event.logical_key),
                place: place(event.physical_key),
                control,
                shift,
            })
        }
    }
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x as f32, position.y as f32)
}

fn meaning(key: &keyboard::Key) -> Option<Key> {
    let named = match key {
        keyboard::Key::Character(typed) => return typed.chars().next().map(Key::typing),
        keyboard::Key::Dead(accent) => return accent.map(Key::typing),
        keyboard::Key::Unidentified(_) => return None,
        keyboard::Key::Named(named) => named,
    };
    Some(match named {
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Tab => Key::Tab,
        NamedKey::Escape => Key::Escape,
        NamedKey::Pause => Key::Pause,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::F1 => Key::F(1),
        NamedKey::F2 => Key::F(2),
        NamedKey::F10 => Key::F(10),
        NamedKey::F11 => Key::F(11),
        NamedKey::F12 => Key::F(12),
        // All that matters of a modifier is that it is not "any key".
        NamedKey::Shift | NamedKey::CapsLock | NamedKey::NumLock | NamedKey::AltGraph => Key::Shift,
        NamedKey::Control | NamedKey::Alt | NamedKey::Super | NamedKey::Meta => Key::Control,
        _ => return None,
    })
}

fn place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 46] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let index = PLACES.iter().position(|&code| key == code)?;
    "01234567890123456789abcdefghijklmnopqrstuvwxyz"
        .chars()
        .nth(index)
}
