//! Playing with one or two switches: the ring goes round all that can be pressed.

use std::time::Duration;

use super::dispatcher::{ActionEvent, Hold, Input, Source};
use super::stops::{Stop, stops};
use super::{Binding, InputSettings, Intent, Keymap, MouseButton, Shortcut};
use crate::toolkit::{Certainty, Event, Key, Tree};

/// After so many passes with no press, the scan sleeps.
const IDLE_PASSES: u32 = 3;

const PRESS: Binding = (
    "switch",
    &[Shortcut::Key(Key::Space), Shortcut::Key(Key::Enter)],
);
const NEXT: Binding = ("switch-next", &[Shortcut::Key(Key::Space)]);
/// In a switch mode they win over every other use of their keys, so they clash with none.
pub(crate) const SWITCH_KEYS: [Binding; 2] = [PRESS, NEXT];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SwitchRole {
    Press,
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SwitchMode {
    #[default]
    Off,
    /// The ring moves by itself, after this time at each stop.
    Scan(Duration),
    /// One switch moves it, and the other presses.
    Step,
}

#[derive(Default)]
pub(super) struct Scanner {
    mode: SwitchMode,
    page: &'static str,
    stops: Vec<Stop>,
    /// With none there is only something to read, which one press too many must not replace.
    has_obvious_button: bool,
    /// `None` while it waits or sleeps.
    place: Option<Place>,
    next_move: Option<Duration>,
    idle_passes: u32,
    must_restart: bool,
    /// The next pass begins at this button's stop, in place of the first.
    pub(super) restart_at: Option<String>,
    /// How far the page was scrolled when the stops were found.
    scroll_offset: f32,

    /// It does not move on while a voice speaks.
    is_held: bool,
    /// The names of the places that the ring has moved to.
    moves: Vec<String>,
}

#[derive(Clone, Copy)]
struct Place {
    stop: usize,
    /// Which of a stop's buttons, once the stop has been entered.
    item: Option<usize>,
}

impl Scanner {
    /// The ids of the buttons that have the ring: one, or a whole stop's.
    pub(super) fn ringed(&self) -> &[String] {
        match self.place {
            Some(Place {
                stop,
                item: Some(item),
            }) => &self.stops[stop].buttons[item..=item],
            Some(Place { stop, item: None }) => &self.stops[stop].buttons,
            None => &[],
        }
    }

    fn restart(&mut self, stops: Vec<Stop>, now: Duration) {
        let wanted = self.restart_at.take();
        let first = wanted.and_then(|id| stops.iter().position(|stop| stop.buttons.contains(&id)));
        self.must_restart = false;
        self.idle_passes = 0;
        self.stops = stops;
        self.go_to_stop(first.unwrap_or(0), now);
    }

    /// A long list makes other rows as it scrolls. The ring stays on its own, if that is still there.
    fn keep_place_among(&mut self, stops: &[Stop]) {
        if let Some(place) = &mut self.place {
            let own = &self.stops[place.stop].buttons;
            let Some(index) = stops.iter().position(|stop| stop.buttons == *own) else {
                return;
            };
            place.stop = index;
        }
        self.stops = stops.to_vec();
    }

    /// Where there is no choice to make, a stop is entered at once.
    fn go_to_stop(&mut self, stop: usize, now: Duration) {
        let Some(found) = self.stops.get(stop) else {
            return self.rest();
        };
        let needs_no_choice =
            found.buttons.len() == 1 || (self.stops.len() == 1 && self.has_obvious_button);
        let item = needs_no_choice.then_some(0);
        self.go_to(Place { stop, item }, now);
    }

    fn go_to(&mut self, place: Place, now: Duration) {
        self.place = Some(place);
        let stop = &self.stops[place.stop];
        self.moves.push(
            place
                .item
                .map_or(&stop.name, |item| &stop.buttons[item])
                .clone(),
        );
        self.next_move = match self.mode {
            SwitchMode::Scan(time) => Some(now + time),
            SwitchMode::Step | SwitchMode::Off => None,
        };
    }

    fn move_on(&mut self, now: Duration) {
        let Some(Place { stop, item }) = self.place else {
            return;
        };
        if let Some(item) = item.filter(|item| item + 1 < self.stops[stop].buttons.len()) {
            return self.go_to(
                Place {
                    stop,
                    item: Some(item + 1),
                },
                now,
            );
        }
        let next = (stop + 1) % self.stops.len();
        if next == 0 && self.mode != SwitchMode::Step {
            self.idle_passes += 1;
        }
        match self.idle_passes < IDLE_PASSES {
            true => self.go_to_stop(next, now),
            false => self.rest(),
        }
    }

    fn rest(&mut self) {
        self.place = None;
        self.next_move = None;
    }
}

impl<Action: Clone> Input<Action> {
    pub(crate) fn set_input_settings(&mut self, input_settings: InputSettings) {
        self.input_settings = input_settings;
        let mode = input_settings.switch_mode;
        if mode != self.scanner.mode {
            self.focus.clear();
            self.scanner = Scanner {
                mode,
                must_restart: true,

                ..Scanner::default()
            };
        }
    }

    pub(crate) fn is_scanning(&self) -> bool {
        self.scanner.mode != SwitchMode::Off
    }

    pub(super) fn scan_deadline(&self) -> Option<Duration> {
        let scanner = &self.scanner;
        scanner
            .next_move
            .filter(|_| !scanner.is_held)
            .or(self.result_wait())
    }

    /// When the voice has ended, the stop that it spoke of gets its whole time.
    pub(crate) fn hold_scan(&mut self, is_speaking: bool) {
        let scanner = &mut self.scanner;
        if let (true, false, SwitchMode::Scan(time)) = (scanner.is_held, is_speaking, scanner.mode)
        {
            scanner.next_move = scanner.next_move.map(|_| self.now + time);
        }
        scanner.is_held = is_speaking;
    }

    /// Until when a scan leaves a new result alone, so that one press too many does not replace it.
    fn result_wait(&self) -> Option<Duration> {
        let is_scan = matches!(self.scanner.mode, SwitchMode::Scan(_));
        self.result_guard
            .scan_waits_until(self.now)
            .filter(|_| is_scan)
    }

    /// Brings the ring up to date with the tree and the time. Returns the names that it moved to.
    pub(crate) fn scan(&mut self, tree: &Tree<Action>) -> Vec<String> {
        // Its first stop must not break off the words about a result.
        let hears_result =
            self.scanner.is_held && self.scanner.stops.is_empty() && self.scanner.page == tree.page;
        let must_wait = tree.is_busy || self.result_wait().is_some() || hears_result;
        let scanner = &mut self.scanner;
        let stops = if must_wait { Vec::new() } else { stops(tree) };
        let scroll_offset = self.scroll.offset(tree.page);
        if scanner.scroll_offset != scroll_offset {
            scanner.scroll_offset = scroll_offset;
            scanner.keep_place_among(&stops);
        }
        if scanner.must_restart || scanner.page != tree.page || scanner.stops != stops {
            scanner.page = tree.page;
            let mut controls = tree.buttons().into_iter();
            scanner.has_obvious_button = controls.any(|(_, control)| control.obvious.is_some());
            scanner.restart(stops, self.now);
        } else if scanner.next_move.is_some_and(|due| due <= self.now) && !scanner.is_held {
            scanner.move_on(self.now);
        }

        let moves = std::mem::take(&mut self.scanner.moves);
        let ringed = self.scanner.ringed();
        match ringed.first().and_then(|id| tree.find(id)) {
            Some(first) if ringed.len() == 1 => self.focus.place(first.component),
            _ => self.focus.clear(),
        }
        if let Some(first) = ringed.first().filter(|_| !moves.is_empty()) {
            self.scroll.reveal(first, tree);
        }
        moves
    }

    /// Whether the event is a switch going down. If so, it means nothing else.
    pub(super) fn switch_role(
        &self,
        event: &Event,
        tree: &Tree<Action>,
        keymap: &Keymap,
    ) -> Option<SwitchRole> {
        if !self.is_scanning() || tree.chooses_a_switch {
            return None;
        }
        let is_scan = self.scanner.mode != SwitchMode::Step;
        let intents = match event {
            Event::KeyDown(stroke) => keymap.intents(stroke),
            Event::ButtonDown(button) => keymap.intents_of(Shortcut::Mouse(*button)),
            Event::PointerDown(_, _, Certainty::MaySlip)
                if self.input_settings.is_click_a_switch =>
            {
                let mut intents = keymap.intents_of(Shortcut::Mouse(MouseButton::Left));
                intents.extend((is_scan && intents.is_empty()).then_some(Intent::Named(PRESS.0)));
                intents
            }
            _ => return None,
        };
        // A key may be both, as Space is.
        match [PRESS, NEXT].map(|(name, _)| intents.contains(&Intent::Named(name))) {
            [false, false] => None,
            [true, is_next] if is_scan || !is_next => Some(SwitchRole::Press),
            _ => Some(SwitchRole::Next),
        }
    }

    pub(super) fn press_switch(
        &mut self,
        role: SwitchRole,
        event: &Event,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        if let Event::KeyDown(stroke) = event {
            if self.is_held(Source::Key(stroke.id)) {
                return None;
            }
            self.hold(Source::Key(stroke.id), Hold::Nothing);
        } else if self.guard.take_raising_click(self.now) {
            return None;
        }

        self.scanner.idle_passes = 0;
        match self.scanner.place {
            None => self.scanner.must_restart = true,
            Some(_) if role == SwitchRole::Next => self.scanner.move_on(self.now),
            Some(Place { stop, item: None }) => self.scanner.go_to(
                Place {
                    stop,
                    item: Some(0),
                },
                self.now,
            ),
            Some(_) => {
                self.scanner.must_restart = true;
                let button = tree.find(self.scanner.ringed().first()?)?;
                return self.tap(button.component, tree);
            }
        }
        None
    }
}
