//! Our synthesiser, through Web Audio. Each tone is made a piece at a time, a little ahead.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode};

use super::js::{self, Outcome};
use super::{system, tab};
use crate::host::SoundState;
use crate::sound::Cue;
use crate::sound::synth::Synth;
use crate::toolkit::{Event, ReaderEvent, Worker};

const PIECE_SECONDS: f32 = 0.1;
const PIECES_AHEAD: usize = 3;
/// A tone that began in the past would be out of step with its next piece.
const LEAD_SECONDS: f64 = 0.01;
/// A tone that stopped dead would click.
const FADE_SECONDS: f64 = 0.002;

thread_local! {
    /// It is made when first needed, since that takes a moment. `None` if the browser has no sound.
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    static TONES: RefCell<Vec<Rc<Tone>>> = RefCell::default();
    static IGNORES_RING_SWITCH: Cell<bool> = const { Cell::new(false) };
    static NEWS: Cell<Option<SoundState>> = const { Cell::new(None) };
}

pub(super) struct Speaker;

struct Tone {
    channel: Option<usize>,
    context: AudioContext,
    synth: RefCell<Synth>,
    volume: GainNode,
    /// When its next piece begins, in the context's samples.
    next_sample: Cell<f64>,
    /// How many pieces the browser has still to play.
    pieces_waiting: Cell<usize>,
    is_released: Cell<bool>,
}

/// Some browsers start their sound only from within a tap, and stop it again for a phone call.
pub(super) fn hear_tap() {
    let is_muted = tab::with_tab(|tab| tab.host.session.profile.preferences.is_muted);
    if is_muted == Some(false)
        && let Some(context) = CONTEXT.with(Clone::clone)
        && context.state() != AudioContextState::Running
    {
        context.resume().ok();
    }
}

/// An iPhone's ring switch silences a page, as it should, unless the page says that it plays media.
pub(super) fn ignore_ring_switch(is_ignored: bool) {
    if IGNORES_RING_SWITCH.replace(is_ignored) != is_ignored {
        let session = js::get(&js::window().navigator(), "audioSession");
        let kind = if is_ignored { "playback" } else { "auto" };
        // Other browsers have none.
        js_sys::Reflect::set(&session, &"type".into(), &kind.into()).ok();
    }
}

/// A page that the user has installed, or often visits, may make sound at once.
pub(super) fn start_if_no_tap_is_needed() {
    spawn_local(async {
        // The first picture comes first.
        let window = js::window();
        js::answer_of(|succeed, _| _ = window.request_animation_frame(succeed))
            .await
            .ok();
        js::answer_of(|succeed, _| _ = window.set_timeout_with_callback(succeed))
            .await
            .ok();
        let resuming = CONTEXT.with(|context| context.as_ref()?.resume().ok());
        if let Some(resuming) = resuming
            && JsFuture::from(resuming).await.is_ok()
            && !system::has_been_touched()
        {
            tab::send(Event::Reader(ReaderEvent::Click("Start".to_owned())));
        }
    });
}

impl Worker<Cue, SoundState> for Speaker {
    fn send(&mut self, cue: Cue) {
        match cue {
            Cue::Silence => release(|_| true),
            Cue::Release { channel } | Cue::Hold { channel, .. } => {
                release(|tone| tone.channel == Some(channel))
            }
            Cue::Play { .. } => {}
        }
        if cue.starts_a_tone()
            && let Err(error) = start(cue)
        {
            log::warn!("no sound: {}", js::cause(&error));
            NEWS.set(Some(SoundState::Fails));
        }
    }

    fn take_answer(&mut self) -> Option<SoundState> {
        NEWS.take()
    }
}

fn start(mut cue: Cue) -> Outcome {
    let context = CONTEXT.with(Clone::clone).ok_or("there is no Web Audio")?;
    // It would keep the tone until it starts, when the light is long out.
    if context.state() != AudioContextState::Running {
        return Ok(());
    }
    let (channel, delay) = match &mut cue {
        Cue::Hold { channel, .. } => (Some(*channel), Duration::ZERO),
        Cue::Play { delay, .. } => (None, std::mem::take(delay)),
        Cue::Release { .. } | Cue::Silence => return Ok(()),
    };
    let mut synth = Synth::new(context.sample_rate() as u32);
    synth.cue(cue);
    let volume = context.create_gain()?;
    volume.connect_with_audio_node(&context.destination())?;
    let seconds = context.current_time() + LEAD_SECONDS + delay.as_secs_f64();
    let tone = Rc::new(Tone {
        channel,
        synth: RefCell::new(synth),
        volume,
        next_sample: Cell::new((seconds * f64::from(context.sample_rate())).round()),
        context,
        pieces_waiting: Cell::new(0),
        is_released: Cell::new(false),
    });
    TONES.with_borrow_mut(|tones| tones.push(Rc::clone(&tone)));
    tone.keep_ahead()
}

fn release(is_chosen: impl Fn(&Tone) -> bool) {
    TONES.with_borrow(|tones| {
        for tone in tones.iter().filter(|tone| is_chosen(tone)) {
            tone.is_released.set(true);
            let now = tone.context.current_time();
            tone.volume
                .gain()
                .set_target_at_time(0.0, now, FADE_SECONDS)
                .ok();
        }
    });
}

impl Tone {
    fn keep_ahead(self: &Rc<Self>) -> Outcome {
        let has_ended = || self.is_released.get() || self.synth.borrow().is_silent();
        while self.pieces_waiting.get() < PIECES_AHEAD && !has_ended() {
            self.add_piece()?;
        }
        if self.pieces_waiting.get() == 0 {
            TONES.with_borrow_mut(|tones| tones.retain(|tone| !Rc::ptr_eq(tone, self)));
            self.volume.disconnect()?;
        }
        Ok(())
    }

    fn add_piece(self: &Rc<Self>) -> Outcome {
        let rate = self.context.sample_rate();
        let length = (rate * PIECE_SECONDS) as u32;
        let mut synth = self.synth.borrow_mut();
        let samples = Vec::from_iter((0..length).map(|_| synth.sample()));
        let buffer = self.context.create_buffer(1, length, rate)?;
        buffer.copy_to_channel(&samples, 0)?;

        let piece = self.context.create_buffer_source()?;
        piece.set_buffer(Some(&buffer));
        piece.connect_with_audio_node(&self.volume)?;
        let piece = AudioScheduledSourceNode::from(piece);
        let tone = Rc::clone(self);
        let on_end = Closure::once_into_js(move || {
            tone.pieces_waiting.update(|count| count - 1);
            tone.keep_ahead().ok();
        });
        piece.set_onended(Some(on_end.unchecked_ref()));
        piece.start_with_when(self.next_sample.get() / f64::from(rate))?;
        self.next_sample.update(|sample| sample + f64::from(length));
        self.pieces_waiting.update(|count| count + 1);
        Ok(())
    }
}
