//! What every game gets for free: a clock, seeds, pause, help, the menu, sound and best scores.
//!
//! The host is built as a game is: a model ([`Session`]), a [`frame`], and listeners that borrow the model.

mod clock;
mod command;
mod context;
mod frame;
mod game;
mod random;
mod session;
mod window_listener;

use std::cell::OnceCell;
use std::time::Duration;

pub(crate) use clock::{GameTime, Speed};
pub(crate) use context::Context;
pub(crate) use game::{
    Game, GameEntry, Launch, Model, Opening, Problem, Starter, is_strobe, score_rules, wire,
};
pub(crate) use random::Random;
pub(crate) use session::Settings;

use self::command::Command;
use self::session::Session;
use self::window_listener::WindowListener;
use crate::sound::Speaker;
use crate::storage::scores::{News, ScoreStore};
use crate::toolkit::window::{Application, Dressing, Request};
use crate::toolkit::{ActionEvent, Event, Input, Scene, Size, View, WindowAdapter};

const RESIZE_SETTLES: Duration = Duration::from_millis(200);

/// What the driver wires the host to.
pub(crate) struct Devices {
    pub speaker: Box<dyn Speaker>,
    /// With none, best scores last as long as the host.
    pub scores: Option<ScoreStore>,
}

pub(crate) struct Host {
    session: Session,
    window_listener: WindowListener,
    input: Input<Command>,
    devices: Devices,
    size: Size,
    /// When a resize will count as settled.
    resize_settles: Option<Duration>,
    /// Derived when it is needed, and thrown away whenever the session may have changed.
    view: OnceCell<View<Command>>,
}

impl Host {
    /// Opens on `first` game, or with none on the menu.
    pub(crate) fn new(
        games: &'static [GameEntry],
        first: Option<(&'static GameEntry, Starter)>,
        settings: Settings,
        devices: Devices,
    ) -> Self {
        let session = Session::new(games, first, settings);
        let size = frame::preferred_size(&session);
        let (window_listener, input, view) = Default::default();
        Self {
            session,
            window_listener,
            input,
            devices,
            size,
            resize_settles: None,
            view,
        }
    }

    pub(crate) fn view(&self) -> &View<Command> {
        self.view
            .get_or_init(|| frame::view(&self.session, self.size))
    }

    /// The name of the button with the focus ring.
    pub(crate) fn focused(&self) -> Option<&str> {
        self.input
            .focused(self.view())
            .map(|button| button.name.as_str())
    }

    fn dispatch(&mut self, event: &Event) {
        let view = self
            .view
            .get_or_init(|| frame::view(&self.session, self.size));
        match self.input.dispatch(event, view) {
            Some(ActionEvent::Performed(Command::ListComponents)) => return list_components(view),
            Some(ActionEvent::Performed(command)) => command.perform(&mut self.session),
            Some(ActionEvent::Released(command)) => command.release(&mut self.session),
            None => return,
        }
        self.view.take();
    }

    fn handle_window_event(&mut self, event: Event, now: Duration) {
        match event {
            Event::Resized(size) => {
                if size != self.size {
                    self.resize_settles = Some(now + RESIZE_SETTLES);
                }
                self.size = size;
            }
            Event::KeyDown(stroke) => {
                self.session.context.key_caps.learn(&stroke);
                self.dispatch(&event);
            }
            Event::CloseRequested => self.window_listener.window_closing(&mut self.session),
            Event::FocusGained => {
                self.input.focus_gained();
                self.window_listener.window_gained_focus(&mut self.session);
            }
            Event::FocusLost => {
                self.input.focus_lost();
                self.window_listener.window_lost_focus(&mut self.session);
            }
            Event::FileDropped(path) => self.session.open_file(&path),
            Event::PointerDown(pointer, ..) => {
                // If its last release was lost, whatever it held must not stay down for good.
                self.dispatch(&Event::PointerUp(pointer, None));
                return self.dispatch(&event);
            }
            event => return self.dispatch(&event),
        }
        self.view.take();
    }

    fn take_guards(&mut self) {
        if let Some(button) = self.session.context.surprise.take() {
            self.input.note_surprise(button);
        }
        if std::mem::take(&mut self.session.context.has_ended) {
            self.input.note_result();
        }
    }

    fn read_score_news(&mut self) {
        while let Some(news) = self.devices.scores.as_ref().and_then(ScoreStore::news) {
            match news {
                News::Stored(scores) => self.session.context.learn_bests(scores),
                News::Warning(warning) => self.session.warn(warning),
            }
            self.view.take();
        }
    }

    /// Carries out what the models asked for.
    fn deliver_effects(&mut self) {
        let (cues, records) = self.session.context.take_effects();
        if self.session.running.is_some() && !self.session.context.is_muted() {
            self.devices.speaker.open();
        }
        cues.into_iter()
            .for_each(|cue| self.devices.speaker.play(cue));
        if let Some(store) = &self.devices.scores {
            records.into_iter().for_each(|record| store.save(record));
        }
    }
}

impl Application for Host {
    fn preferred_size(&self) -> Size {
        frame::preferred_size(&self.session)
    }

    /// Deadlines that are due run first, so that input meets the game as the player should have seen it.
    fn handle(&mut self, event: Event, now: Duration) {
        self.input.set_time(now);
        if self.resize_settles.take_if(|due| *due <= now).is_some() {
            log::info!("resized {} {}", self.size.width, self.size.height);
        }
        let has_sound = self.devices.speaker.is_working();
        if has_sound != std::mem::replace(&mut self.session.context.has_sound, has_sound) {
            self.view.take();
        }
        if self.session.advance(now) {
            self.view.take();
        }
        self.read_score_news();
        self.take_guards();
        self.handle_window_event(event, now);
        self.take_guards();
        self.deliver_effects();
    }

    fn deadline(&self) -> Option<Duration> {
        self.session
            .deadline()
            .into_iter()
            .chain(self.resize_settles)
            .min()
    }

    fn scene(&self) -> Scene {
        let mut picture = self.view().canvas.picture(self.size);
        picture.shapes.extend(
            self.input
                .decorations(self.view(), self.size)
                .picture(self.size)
                .shapes,
        );
        picture
    }

    fn dressing(&self) -> Dressing {
        let minimum_size = frame::minimum_size(&self.session);
        Dressing {
            title: self.view().title(),
            minimum_size,
        }
    }

    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.session.requests)
    }

    fn has_finished(&self) -> bool {
        self.session.has_finished()
    }
}

/// As AWT's `list()` does.
fn list_components(view: &View<Command>) {
    for (name, bounds) in view.components() {
        let bounds = bounds.pixels();
        log::info!(
            "component {} {} {} {} {name}",
            bounds.left,
            bounds.top,
            bounds.width(),
            bounds.height()
        );
    }
}
