//! Plays the program with no window, no sound device and no saved files, on fake time.

#[cfg(test)]
mod access_tests;
mod at_once;
#[cfg(test)]
mod cards_tests;
#[cfg(test)]
mod child_tests;
#[cfg(test)]
mod class_tests;
#[cfg(test)]
mod copy_tests;
#[cfg(test)]
mod field_tests;
#[cfg(test)]
mod finger_tests;
#[cfg(test)]
mod frame_tests;
#[cfg(test)]
mod hands_tests;
#[cfg(test)]
mod homework_tests;
#[cfg(test)]
mod journey_tests;
#[cfg(test)]
mod keyboard_tests;
#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod letter_tests;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod report_tests;
#[cfg(test)]
mod revision_tests;
#[cfg(test)]
mod saving_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod together_tests;
mod tones;
#[cfg(test)]
pub(crate) mod tutorial_tests;
mod voice;
#[cfg(test)]
mod voice_tests;
#[cfg(test)]
mod web_tests;

use std::cell::RefCell;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use self::tones::Recorder;
use self::voice::FakeVoice;
use super::{LocalFiles, system};
use crate::host::{Device, Host, Launch, Machine};
use crate::locales::Language;
use crate::storage;
use crate::storage::{DataFolder, MemoryFiles, Rules, StoreReply, StoreRequest};
use crate::toolkit::photo::Order;
use crate::toolkit::{
    Application, Certainty, Chosen, Event, Key, KeyId, Keystroke, Painter, Point, Pointer, Request,
    Size,
};

pub use tones::Tone;

pub(crate) use self::at_once::AtOnce;

const LARGEST_SIDE: u32 = 16_384;

/// A player made of code, after `java.awt.Robot`. Its input takes the same road as a person's.
///
/// ```
/// use std::time::Duration;
/// use simon::{Key, Robot};
///
/// let mut robot = Robot::launch(["2", "--seed", "1234"])?;
/// robot.advance(Duration::from_secs(3));
/// assert_eq!(robot.title(), "Simon - Round 1: your turn (0/2)");
/// robot.click("Pad 4");
/// robot.type_key(Key::Char('2'));
/// assert_eq!(robot.title(), "Simon - Round 1: Correct! You won");
/// # Ok::<(), simon::LaunchError>(())
/// ```
pub struct Robot {
    host: Host,
    now: Duration,
    size: Size,
    mouse: Point,
    control: bool,
    shift: bool,
    recorder: Recorder,
    voice: FakeVoice,
    painter: Painter,
    pixels: Vec<u32>,
    clipboard: Option<String>,
    #[cfg(test)]
    announcements: Vec<String>,
    #[cfg(test)]
    requests: Vec<Request>,
    #[cfg(test)]
    data: Rc<RefCell<DataFolder>>,
}

/// A button or a named area, in pixels from the window's top left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Component {
    /// Its English label, or a plain name such as `Pad 1`.
    pub name: String,
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Whether it is a button that can be pressed now.
    pub enabled: bool,
    /// Whether it has the focus ring.
    pub focused: bool,
}

/// Acting.
impl Robot {
    pub(crate) fn open(launch: Launch, data: Rc<RefCell<DataFolder>>) -> Self {
        Self::open_on(system::device(Language::ENGLISH), launch, data)
    }

    fn open_on(device: Device, launch: Launch, data: Rc<RefCell<DataFolder>>) -> Self {
        crate::locales::offer_built_in();
        let (sender, cues) = mpsc::channel();
        let shared_data = Rc::clone(&data);
        let voice = FakeVoice::default();
        let machine = Machine {
            voice: Box::new(voice.clone()),
            store: AtOnce::boxed(move |request| {
                answer_and_save(&mut shared_data.borrow_mut(), request)
            }),
            speaker: AtOnce::boxed(move |cue| {
                sender.send(cue).ok();
                None
            }),
            decoder: AtOnce::boxed(|order: Order| Some(order.fill(&LocalFiles))),
            device,
            fresh_seed: system::fresh_seed(),
            page_address: None,
        };
        let host = Host::new(launch, machine);
        let size = host.preferred_size();
        let mut robot = Self {
            host,
            now: Duration::ZERO,
            size,
            mouse: Point::default(),
            control: false,
            shift: false,
            recorder: Recorder::new(cues),
            voice,
            painter: Painter::default(),
            pixels: Vec::new(),
            clipboard: None,
            #[cfg(test)]
            announcements: Vec::new(),
            #[cfg(test)]
            requests: Vec::new(),
            #[cfg(test)]
            data,
        };
        robot.resize(size.width, size.height);
        robot.set_focus(true);
        robot
    }

    /// Lets time pass, and meets every deadline in it exactly.
    pub fn advance(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(wait) = self.next_wake().filter(|&wait| self.now + wait <= end) {
            self.stall(wait);
        }
        self.stall(end - self.now);
    }

    /// Lets time pass with the program frozen, and then wakes it once.
    pub fn stall(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Wake);
    }

    /// Presses a key on a US keyboard. A second press with no release is the system's repeat.
    pub fn press_key(&mut self, key: Key) {
        self.set_modifier(key, true);
        let text = match key {
            Key::Char(letter) => Some(letter),
            Key::Space => Some(' '),
            _ => None,
        };
        let (meaning, place) = match key {
            Key::Char(letter) => (Some(Key::typing(letter)), Some(letter.to_ascii_lowercase())),
            Key::Numpad(digit) => (None, char::from_digit(digit.into(), 10)),
            other => (Some(other), None),
        };
        self.send(Event::KeyDown(Keystroke {
            id: key_id(key),
            key: meaning,
            place,
            text,
            control: self.control,
            shift: self.shift,
        }));
    }

    /// Releases a key.
    pub fn release_key(&mut self, key: Key) {
        self.set_modifier(key, false);
        self.send(Event::KeyUp(key_id(key)));
    }

    /// Presses and releases a key.
    pub fn type_key(&mut self, key: Key) {
        self.press_key(key);
        self.release_key(key);
    }

    /// Moves the mouse to a pixel, which may be outside the window.
    pub fn move_mouse(&mut self, x: i32, y: i32) {
        self.mouse = Point::new(x as f32 + 0.5, y as f32 + 0.5);
        self.send(Event::PointerMoved(Pointer::Mouse, self.mouse));
    }

    /// Moves the mouse to the middle of a component, and first scrolls that into view.
    ///
    /// # Panics
    /// If the window has no component of that name.
    #[track_caller]
    pub fn move_mouse_to(&mut self, name: &str) {
        // Buttons that have made way for the keyboard come back as the mouse moves.
        if self
            .host
            .tree()
            .hidden_buttons
            .iter()
            .any(|button| button.id == name)
        {
            self.send(Event::PointerMoved(Pointer::Mouse, self.mouse));
        }
        self.host.reveal(name);
        let Some(found) = self.component(name) else {
            panic!("there is no {name:?} in {:?}", self.title())
        };
        self.move_mouse(found.x + found.width / 2, found.y + found.height / 2);
    }

    /// Presses the primary button, where the mouse is.
    pub fn press_mouse(&mut self) {
        self.send(Event::PointerDown(
            Pointer::Mouse,
            self.mouse,
            Certainty::MaySlip,
        ));
    }

    /// Releases the primary button, where the mouse is.
    pub fn release_mouse(&mut self) {
        self.send(Event::PointerUp(Pointer::Mouse, Some(self.mouse)));
    }

    /// Clicks the middle of a component. The click is deliberate, so it is never taken for a slip.
    ///
    /// # Panics
    /// If the window has no component of that name.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.move_mouse_to(name);
        self.send(Event::PointerDown(
            Pointer::Mouse,
            self.mouse,
            Certainty::Deliberate,
        ));
        self.release_mouse();
    }

    /// Resizes the window, to at most 16,384 pixels a side. No minimum applies.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.size = Size::new(width.min(LARGEST_SIDE), height.min(LARGEST_SIDE));
        self.send(Event::Resized(self.size));
    }

    /// Gives the window the keyboard focus, or takes it away.
    pub fn set_focus(&mut self, focused: bool) {
        self.send(if focused {
            Event::FocusGained
        } else {
            Event::FocusLost
        });
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: impl Into<PathBuf>) {
        self.send(Event::FileDropped(path.into()));
    }

    /// Presses the window's close button.
    pub fn close(&mut self) {
        self.send(Event::CloseRequested);
    }

    #[cfg(test)]
    fn take_announcements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.announcements)
    }

    fn set_modifier(&mut self, key: Key, down: bool) {
        match key {
            Key::Control => self.control = down,
            Key::Shift => self.shift = down,
            _ => {}
        }
    }

    fn send(&mut self, event: Event) {
        if !self.has_exited() {
            self.voice.0.borrow_mut().now = self.now;
            self.host.handle(event, self.now);
            self.recorder.listen(self.now);
            #[cfg(test)]
            self.announcements.extend(self.host.take_announcement());
        }
        for request in self.host.take_requests() {
            #[cfg(test)]
            self.requests.push(request.clone());
            match request {
                Request::ChooseFile(_) => self.send(Event::FileChosen(Chosen::NoDialog)),
                Request::SaveFile { .. }
                | Request::SaveZip { .. }
                | Request::SavePage { .. }
                | Request::Print { .. } => self.send(Event::FileSaved(Chosen::NoDialog)),
                Request::Copy(text) => {
                    self.clipboard = Some(text);
                    self.send(Event::Copied(true));
                }
                Request::Paste => self.send(Event::Pasted(self.clipboard.clone())),
                Request::ToggleFullScreen | Request::Share(_) => {}
            }
        }
    }
}

/// Looking and listening.
impl Robot {
    /// The window's title.
    pub fn title(&self) -> String {
        self.host.title()
    }

    /// The window's width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.size.width, self.size.height)
    }

    /// Each button in the order of Tab, and then each named area.
    pub fn components(&self) -> Vec<Component> {
        let focused = self.host.focused();
        let mut components = Vec::new();
        for component in self.host.tree().listed() {
            let place = component.reach().pixels();
            components.push(Component {
                name: component.id.clone(),
                x: place.left,
                y: place.top,
                width: place.width() as i32,
                height: place.height() as i32,
                enabled: component.is_enabled(),
                focused: focused == Some(&component.id),
            });
        }
        components
    }

    /// The component of that name, if the window has one now.
    pub fn component(&self, name: &str) -> Option<Component> {
        self.components()
            .into_iter()
            .find(|component| component.name == name)
    }

    /// All the text of the page, scrolled into view or not, with a space between its parts.
    /// A tooltip comes last.
    pub fn text(&self) -> String {
        let page = self.host.tree().text();
        match self.host.tooltip() {
            Some(tooltip) => format!("{page} {tooltip}"),
            None => page,
        }
    }

    /// Paints the window. Its pixels are `0x00RRGGBB`, row by row from the top.
    pub fn pixels(&mut self) -> &[u32] {
        self.pixels.resize(self.size.pixel_count(), 0);
        self.painter.paint(self.host.scene(), &mut self.pixels, 1);
        &self.pixels
    }

    /// The tones that have begun since this was last called.
    pub fn take_tones(&mut self) -> Vec<Tone> {
        self.recorder.take()
    }

    /// How long until the program next wakes by itself. With `None` it sleeps until there is input.
    pub fn next_wake(&self) -> Option<Duration> {
        let end_of_speech = self.voice.0.borrow().speaking.map(|(_, end)| end);
        [self.host.deadline(), end_of_speech]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.has_exited())
            .map(|due| due.saturating_sub(self.now))
    }

    /// Whether the program has signed off and ended. It then ignores all input.
    pub fn has_exited(&self) -> bool {
        self.host.has_finished()
    }
}

pub(crate) fn data_folder_in_memory(rules: Rules) -> DataFolder {
    DataFolder::in_memory(MemoryFiles::default(), rules, system::now)
}

pub(crate) fn unwritable_data_folder(rules: Rules) -> DataFolder {
    let files = MemoryFiles::default();
    files.state().fault = Some(ErrorKind::PermissionDenied);
    DataFolder::in_memory(files, rules, system::now)
}

fn answer_and_save(data: &mut DataFolder, request: StoreRequest) -> Vec<StoreReply> {
    let needs_a_save = request.needs_a_save();
    let mut replies = Vec::from_iter(storage::answer(data, request));
    replies.extend(needs_a_save.then(|| data.save().reply()));
    replies
}

fn key_id(key: Key) -> KeyId {
    KeyId::of(if let Key::Char(letter) = key {
        Key::typing(letter)
    } else {
        key
    })
}
