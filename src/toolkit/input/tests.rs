use super::ActionEvent::{Performed, Released};
use super::*;
use crate::platform::headless::AtOnce;
use crate::toolkit::photo::PhotoCache;
use crate::toolkit::{
    Button, Environment, Extent, GridLayout, Panel, Point, Size, Theme, Tree, scroll_pane,
};

const PAD: Point = Point::new(100.0, 50.0);
const AGAIN: Point = Point::new(300.0, 50.0);
const KEYS: &[Binding] = &[
    ("pad", &[Shortcut::Place('1')]),
    ("again", &[Shortcut::Key(Key::Char('r'))]),
];

/// A pad beside a push button, on a page `height` times the size of text high.
struct Bench {
    input: Input<char>,
    height: f32,
}

impl Bench {
    fn new() -> Self {
        let input = Input::new();
        Self { input, height: 0.0 }
    }

    fn send(&mut self, event: Event) -> Option<ActionEvent<char>> {
        let mut keymap = Keymap::default();
        for &(name, shortcuts) in KEYS {
            keymap.bind(shortcuts[0], Intent::Named(name));
        }
        let photos = PhotoCache::new(AtOnce::boxed(|_| None), Box::new(|_| None));
        let env = Environment {
            typing: None,
            is_locked: false,
            is_all_saved: true,
            may_lose_store: false,
            scroll_offset: 0.0,
            photos: &photos,
            composing: "",
            theme: &Theme::NORMAL,
            window: Size::new(400, 400),
            scale_factor: 1.0,
            text_size: 1.0,
            is_gentle: false,
            is_touch: false,
            room: Size::new(400, 400),
            has_keyboard: true,
            is_played_by_keys: false,
            needs_scroll_buttons: true,
            is_for_a_child: false,
            keymap: &keymap,
            strings: crate::locales::Language::ENGLISH.strings(),
        };
        let content = Panel::new(GridLayout::new(1, 2))
            .at_least(0.0, self.height)
            .add(
                Button::new("Pad", String::new(), 'p')
                    .instant()
                    .intent(Intent::Named("pad")),
            )
            .add(Button::new("Again", String::new(), 'a').intent(Intent::Named("again")));
        let window = env.window.rect();
        let room = Extent::new(window.width, window.height);
        let root = scroll_pane(content.into(), room, self.input.scroll_offset("test"), &env);
        self.input
            .dispatch(&event, &Tree::new("test", root.into(), &env), &keymap)
    }
}

fn key(typed: char, place: char) -> Event {
    Event::KeyDown(Keystroke {
        id: KeyId::of(place),
        key: Some(Key::Char(typed)),
        place: Some(place),
        text: None,
        control: false,
        shift: false,
    })
}

fn touch(finger: Pointer, at: Point) -> Event {
    Event::PointerDown(finger, at, Certainty::MaySlip)
}

#[test]
fn other_keyboards_reach_the_same_buttons() {
    assert_eq!(
        Bench::new().send(key('&', '1')),
        Some(Performed('p')),
        "French"
    );
    assert_eq!(
        Bench::new().send(key('к', 'r')),
        Some(Performed('a')),
        "Russian"
    );
    assert_eq!(Bench::new().send(key('p', 'r')), None, "Dvorak");
}

#[test]
fn a_key_that_was_down_before_the_focus_came_does_not_count() {
    let mut bench = Bench::new();
    bench.send(Event::KeyNotForUs(KeyId::of('1')));
    assert_eq!(bench.send(key('1', '1')), None);
    assert_eq!(bench.send(Event::KeyUp(KeyId::of('1'))), None);
    assert_eq!(bench.send(key('1', '1')), Some(Performed('p')));
}

#[test]
fn fingers_are_told_apart_and_a_cancelled_touch_clicks_nothing() {
    let mut bench = Bench::new();
    let first = Pointer::Finger(1);
    let second = Pointer::Finger(2);
    assert_eq!(bench.send(touch(first, PAD)), Some(Performed('p')));
    assert_eq!(bench.send(touch(second, AGAIN)), None);
    assert_eq!(bench.send(Event::PointerUp(second, None)), None);
    assert_eq!(
        bench.send(Event::PointerUp(first, None)),
        Some(Released('p'))
    );
    assert_eq!(
        bench.send(Event::PointerUp(first, None)),
        None,
        "an unpaired release"
    );
}

#[test]
fn the_wheel_scrolls_and_so_does_a_finger_which_then_clicks_nothing() {
    let mut bench = Bench::new();
    bench.height = 100.0;
    bench.send(Event::Wheel(30.0));
    assert_eq!(bench.input.scroll_offset("test"), 30.0);

    let finger = Pointer::Finger(1);
    let higher = AGAIN.moved(0.0, -40.0);
    bench.send(touch(finger, AGAIN));
    bench.send(Event::PointerMoved(finger, higher));
    assert_eq!(bench.send(Event::PointerUp(finger, Some(higher))), None);
    assert_eq!(bench.input.scroll_offset("test"), 70.0);
}
