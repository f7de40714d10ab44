//! Joins the session to the window and the machine: input goes in, and events and scenes come out.

mod address;
pub(crate) mod launch;
mod pressing;
mod speaking;

use crate::host::Outcome;
use crate::host::Page;
use std::cell::OnceCell;
use std::time::Duration;

use super::audio::announcer::Announcer;
use super::audio::narrator::Narrator;
use super::audio::speaker::Speaker;
use super::frame::{WindowView, celebration};
use super::listeners::window_listener::WindowListener;
use super::listeners::{closing, files, replies};
use super::pages::cards;
use super::{
    Command, Device, Effect, Launch, Machine, Services, Session, SoundState, SpokenBy, frame,
};
use crate::toolkit::{
    Application, Canvas, Description, Environment, Event, Input, Intent, Key, Message, PhotoCache,
    PressFilter, ReaderEvent, Request, SWITCH_KEYS, Scene, Shortcut, Size, Tree, WindowAdapter,
    WindowProperties, printable_text,
};

const RESIZE_SETTLES: Duration = Duration::from_millis(200);

pub(crate) struct Host {
    pub session: Session,
    window_listener: WindowListener,
    input: Input<Command>,
    speaker: Speaker,

    size: Size,
    scale_factor: f32,
    composing: String,
    has_opened: bool,
    /// When a resize will count as settled.
    resize_settles: Option<Duration>,
    announcer: Announcer,
    narrator: Narrator,
    /// A screen reader may be listening. A web page cannot tell, and so always says so.
    is_reader_on: bool,
    press_filter: PressFilter,
    /// Since the last key. The voice follows whichever the player is using.
    has_mouse_moved_last: bool,
    homework_link: address::LinkCache,
    /// These two are derived when needed, and thrown away whenever the session may have changed.
    screen: OnceCell<WindowView>,
    drawing: OnceCell<Canvas>,
}

impl Host {
    pub(crate) fn new(launch: Launch, machine: Machine) -> Self {
        let decks = launch.library.decks.clone();
        let saved_picture = move |name: &str| Some(decks.jpeg(name)?.to_vec());
        let services = Services::new(
            machine.store,
            PhotoCache::new(machine.decoder, Box::new(saved_picture)),
        );
        let session = Session::new(
            launch,
            services,
            machine.device,
            machine.fresh_seed,
            machine.page_address,
        );
        let mut host = Self {
            speaker: Speaker {
                device: machine.speaker,
                is_muted: session.profile.preferences.is_muted,
            },

            session,
            window_listener: WindowListener::default(),
            input: Input::new(),
            size: Size::default(),
            scale_factor: 1.0,
            composing: String::new(),
            has_opened: false,
            resize_settles: None,
            announcer: Announcer::default(),
            narrator: Narrator::new(machine.voice),
            is_reader_on: false,
            press_filter: PressFilter::default(),
            has_mouse_moved_last: false,
            homework_link: Default::default(),
            screen: OnceCell::new(),
            drawing: OnceCell::new(),
        };
        host.size = host.preferred_size();
        host
    }

    /// The user has changed something in the system, such as its language.
    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn set_device(&mut self, device: Device) {
        self.session.profile.preferences.set_device(device);
        self.invalidate();
    }

    /// Holds a new game back until the player has pressed Start, if it would begin by itself or must be heard.
    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn wait_for_a_tap(&mut self) {
        if self.session.profile.preferences.is_muted {
            return;
        }
        match self.is_played_by_ear() && self.session.page().is_none() {
            true => self.session.pages.open(Page::Start),
            false => self.session.wait_until_ready(),
        }
        self.invalidate();
    }

    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn is_played_by_ear(&self) -> bool {
        let is_at_the_menu = self.session.pages.has(&Page::Menu);
        !is_at_the_menu
            && self
                .session
                .playing()
                .is_some_and(|playing| playing.game.is_played_by_ear)
    }

    pub(crate) fn title(&self) -> String {
        self.screen()
            .title(self.session.profile.preferences.title_language().strings())
    }

    pub(crate) fn tree(&self) -> &Tree<Command> {
        &self.screen().tree
    }

    /// The tree as it is drawn, without hover, ring or confetti.
    pub(crate) fn drawing(&self) -> &Canvas {
        self.drawing.get_or_init(|| {
            let mut canvas = Canvas::new(self.size, self.environment().theme);
            self.tree().paint(&mut canvas);
            canvas
        })
    }

    /// The id of the button with the focus ring.
    pub(crate) fn focused(&self) -> Option<&str> {
        self.input
            .focused(self.tree())
            .map(|button| button.id.as_str())
    }

    /// At once, whatever page is open.
    #[cfg(test)]
    pub(crate) fn change_setting(&mut self, key: &str, value: &str) {
        super::listeners::settings::change_setting(&mut self.session, key, value);
        self.session.pages.input_settings_before = None;
    }

    #[cfg(test)]
    pub(crate) fn ringed(&self) -> Vec<String> {
        self.input.ringed(self.tree())
    }

    /// As on a phone, where a test has typed what a finger would have done.
    #[cfg(test)]
    pub(crate) fn forget_keys(&mut self) {
        self.input.has_had_a_key = false;
        self.input.is_played_by_keys = false;
        self.invalidate();
    }

    pub(crate) fn tooltip(&self) -> Option<&str> {
        Some(&self.input.tooltip_owner(self.tree())?.label)
    }

    /// Then the browser must not have it.
    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn takes_as_a_switch(&self, shortcut: Shortcut) -> bool {
        let intents = self.session.keymap.intents_of(shortcut);
        let is_bound = SWITCH_KEYS
            .iter()
            .any(|(name, _)| intents.contains(&Intent::Named(name)));
        self.tree().chooses_a_switch || (is_bound && self.input.is_scanning())
    }

    /// Scrolls until all of a component shows.
    pub(crate) fn reveal(&mut self, id: &str) {
        self.with_input(|input, tree, _| input.reveal(id, tree));
    }

    fn environment(&self) -> Environment<'_> {
        let settings = self.session.settings();
        let is_touch = self.session.device().is_touch;
        Environment {
            photos: &self.session.services.photos,
            typing: self.input.typing(self.session.screen_name()),
            scroll_offset: self.scroll_offset(),
            theme: settings.theme,
            window: self.size,
            room: self.size,
            scale_factor: self.scale_factor,
            text_size: settings.text_size,
            is_gentle: settings.is_gentle,
            is_locked: settings.is_locked,
            is_all_saved: self.session.services.store.is_all_saved(),
            may_lose_store: self.session.device().may_lose_store,
            is_touch,
            has_keyboard: !is_touch || self.input.has_had_a_key,
            is_played_by_keys: self.input.is_played_by_keys,
            needs_scroll_buttons: !is_touch
                || self.input.is_scanning()
                || self.session.input_settings().dwell.is_some(),
            is_for_a_child: settings.is_for_a_child,
            composing: &self.composing,
            keymap: &self.session.keymap,
            strings: self.session.profile.preferences.language().strings(),
        }
    }

    fn screen(&self) -> &WindowView {
        self.screen.get_or_init(|| self.derive_screen())
    }

    fn derive_screen(&self) -> WindowView {
        frame::screen(&self.session, &self.environment())
    }

    fn scroll_offset(&self) -> f32 {
        self.input.scroll_offset(self.session.screen_name())
    }

    fn invalidate(&mut self) {
        self.input.end_typing_unless_on(self.session.screen_name());
        self.screen.take();
        self.drawing.take();
    }

    fn handle_event(&mut self, event: Event) {
        match event {
            Event::Wake => return,
            Event::Reader(ReaderEvent::Listening(is_listening)) => {
                self.is_reader_on = is_listening;
                self.announcer = Announcer::default();
            }
            Event::Resized(size) if size == self.size => return self.resize(size),
            Event::Rescaled(scale_factor) if scale_factor == self.scale_factor => return,
            Event::Resized(size) => self.resize(size),
            Event::Rescaled(scale_factor) => self.scale_factor = scale_factor,
            Event::CloseRequested => self.window_listener.window_closing(&mut self.session),
            Event::FocusGained => {
                self.input.focus_gained();
                return self.window_listener.window_gained_focus(&mut self.session);
            }
            Event::FocusLost => {
                self.input.focus_lost();
                self.press_filter.focus_lost();
                self.window_listener.window_lost_focus(&mut self.session);
            }
            Event::FileDropped(path) => files::open_file(&mut self.session, &path),
            Event::FileChosen(chosen) => files::choose_file(&mut self.session, chosen),
            Event::FileSaved(chosen) => files::report_saving(&mut self.session, chosen),
            Event::Back => {
                self.session
                    .services
                    .tie_notices_to(self.session.screen_name());
                self.session.step_out();
            }
            Event::Copied(true) => self.session.services.inform(Message::new("copied")),
            Event::Copied(false) => self.session.services.warn(Message::new("not-copied")),
            Event::Pasted(None) => self.session.services.warn(Message::new("not-pasted")),
            Event::Pasted(Some(text)) => self.paste(text),
            Event::Composing(text) => self.composing = printable_text(&text),
            // That Enter ends the input method's word.
            Event::KeyDown(stroke)
                if stroke.key == Some(Key::Enter) && !self.composing.is_empty() =>
            {
                return;
            }
            input => {
                if self.press_filter.lets_pass(
                    &input,
                    self.input_settings_for(&input),
                    self.session.services.now,
                ) {
                    self.handle_input(input);
                }
                return;
            }
        }
        self.invalidate();
    }

    fn resize(&mut self, size: Size) {
        // The first size is the window's opening, and no resize.
        if size != self.size && self.has_opened {
            self.resize_settles = Some(self.session.services.now + RESIZE_SETTLES);
        }
        self.has_opened = true;
        self.size = size;
    }

    fn catch_up(&mut self, now: Duration) {
        let was_covered = self.session.page().is_some();
        self.narrator.until.take_if(|until| *until <= now);
        let has_changed = self.narrator.hear(&mut self.session);
        self.wait_for_the_voice();
        let has_changed = has_changed | self.session.advance(now);
        if files::open_drops_if_due(&mut self.session) || has_changed {
            self.invalidate();
        }
        self.press_held_keys_if(was_covered);
    }

    /// Says whether the window may now look different.
    pub(crate) fn take_store_replies(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(reply) = self.session.services.store.take_reply() {
            has_changed |= replies::would_show(&self.session, &reply);
            replies::take_reply(&mut self.session, reply);
        }
        if has_changed {
            self.invalidate();
        }
        has_changed
    }

    /// Takes in what the workers have done.
    fn take_worker_replies(&mut self) {
        let mut has_news = false;
        while self.session.services.photos.take_news() {
            cards::take_photos(&mut self.session);
            has_news = true;
        }
        while let Some(state) = self.speaker.device.take_answer() {
            self.session.has_sound = state == SoundState::Works;
            has_news = true;
        }
        has_news |= self.take_store_replies();
        has_news |= self.narrator.hear(&mut self.session);
        if has_news {
            self.invalidate();
        }
    }

    fn carry_out_effects(&mut self) {
        self.take_worker_replies();
        self.speaker
            .set_muted(self.session.profile.preferences.is_muted);
        self.choose_speech_outputs();
        for effect in self.session.services.effects.take() {
            match effect {
                Effect::Log(line) => log::info!("{line}"),
                Effect::Cue(cue) => self.speaker.play(cue, self.session.settings().gain),
                Effect::Say(speech)
                    if self.announcer.is_heard() || speech.by == SpokenBy::VoiceAnyway =>
                {
                    self.speak(|announcer, screen, _, env| announcer.say(speech, screen, env))
                }
                Effect::Surprise(id) => self.input.note_surprise(id),
                Effect::End(ending) => self.input.note_result(ending.outcome != Outcome::Won),
                // The board has seen to the rest.
                _ => {}
            }
        }
    }

    /// How long the celebration has run.
    fn celebrated(&self) -> Option<Duration> {
        Some(self.session.services.now - self.session.board.celebration?)
    }
}

impl Application for Host {
    fn preferred_size(&self) -> Size {
        frame::preferred_size(&self.session, &self.environment())
    }

    /// Deadlines that are due run first, so that input meets the game as the player saw it.
    fn handle(&mut self, event: Event, now: Duration) {
        self.input.set_time(now);
        if self.resize_settles.take_if(|due| *due <= now).is_some() {
            log::info!("resized {} {}", self.size.width, self.size.height);
        }
        self.catch_up(now);
        self.carry_out_effects();
        self.handle_event(event);
        self.press_what_is_due();
        self.carry_out_effects();
        if self
            .session
            .services
            .end_notices_unless_on(self.session.screen_name())
        {
            self.invalidate();
        }
        if self.input.is_glide_due() {
            self.with_input(|input, tree, _| input.glide(tree));
        }
        self.tell_of_changes();
        let has_moved = self.move_scan();
        self.narrate(has_moved);
    }

    fn deadline(&self) -> Option<Duration> {
        let next_frame = self.celebrated().and_then(celebration::next_frame);
        let confetti = self
            .session
            .board
            .celebration
            .zip(next_frame)
            .map(|(start, frame)| start + frame);
        let deadlines = [
            self.session.deadline(),
            self.input.deadline(),
            self.press_filter.deadline(),
            self.narrator.until,
            self.resize_settles,
            confetti,
        ];
        deadlines.into_iter().flatten().min()
    }

    fn scene(&self) -> Scene {
        let mut canvas = self.drawing().clone();
        self.input.decorate(self.tree(), &mut canvas);
        if let Some(elapsed) = self.celebrated() {
            celebration::draw(&mut canvas, elapsed);
        }
        canvas.into_scene()
    }

    fn properties(&self) -> WindowProperties {
        WindowProperties {
            title: self.title(),
            language: self.session.profile.preferences.language().strings().tag(),
            minimum_size: frame::minimum_size(&self.session),
            caret: self.tree().caret(),
            name: self
                .screen()
                .name(self.session.profile.preferences.language().strings()),
        }
    }

    fn description(&self) -> Vec<Description> {
        let field = self
            .input
            .chosen_field(self.tree())
            .map(|field| field.id.as_str());
        self.tree().describe(self.focused().or(field))
    }

    fn take_announcement(&mut self) -> Option<String> {
        self.announcer.take()
    }

    fn take_requests(&mut self) -> Vec<Request> {
        self.session
            .services
            .requests
            .append(&mut self.input.requests);
        std::mem::take(&mut self.session.services.requests)
    }

    fn has_finished(&self) -> bool {
        closing::has_finished(&self.session)
    }
}
