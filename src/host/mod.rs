//! What every game gets for free: a clock, seeds, pause, help, the menu, sound and best scores.
//!
//! The host is built as a game is: a model ([`Session`]), a [`frame`], and listeners that borrow the model.

mod clock;
mod command;
mod context;
mod frame;
mod game;
mod random;
pub(crate) mod scores;
mod session;
mod window_listener;

use std::cell::OnceCell;
use std::time::Duration;

pub(crate) use clock::{GameTime, Speed};
pub(crate) use context::Context;
pub(crate) use game::{Game, GameEntry, Launch, Model, Opening, Problem, Starter, wire};
pub(crate) use random::Random;
pub(crate) use session::Settings;

use self::command::Command;
use self::scores::{News, ScoreStore};
use self::session::Session;
use self::window_listener::WindowListener;
use crate::sound::Speaker;
use crate::toolkit::window::{Application, Dressing};
use crate::toolkit::{ActionEvent, Event, Input, Scene, Size, View, WindowAdapter};

/// What the driver wires the host to.
pub(crate) struct Devices {
    pub speaker: Speaker,
    /// With none, best scores last as long as the host.
    pub scores: Option<ScoreStore>,
}

pub(crate) struct Host {
    session: Session,
    window_listener: WindowListener,
    input: Input<Command>,
    devices: Devices,
    size: Size,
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

    fn handle_window_event(&mut self, event: Event) {
        match event {
            Event::Resized(size) => self.size = size,
            Event::CloseRequested => self.window_listener.window_closing(&mut self.session),
            Event::FocusGained => self.window_listener.window_gained_focus(&mut self.session),
            Event::FocusLost => {
                self.input.forget_held();
                self.window_listener.window_lost_focus(&mut self.session);
            }
            Event::FileDropped(path) => self.session.open_file(&path),
            Event::PointerDown(pointer, _) => {
                // If its last release was lost, whatever it held must not stay down for good.
                self.dispatch(&Event::PointerUp(pointer, None));
                return self.dispatch(&event);
            }
            event => return self.dispatch(&event),
        }
        self.view.take();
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
        cues.into_iter().for_each(&mut self.devices.speaker);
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
        if self.session.advance(now) {
            self.view.take();
        }
        self.read_score_news();
        self.handle_window_event(event);
        self.deliver_effects();
    }

    fn deadline(&self) -> Option<Duration> {
        self.session.deadline()
    }

    fn picture(&self) -> Scene {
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
            full_screen: self.session.full_screen,
        }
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
