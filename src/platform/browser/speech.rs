//! The browser's voices. Only those on the device are used, since the others send the words to a server.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::js::{self, Outcome};
use super::{system, tab};
use crate::sound::speech::{Phrase, SpeechNews, Utterance};
use crate::sound::voices::{VoiceInfo, voice_for};
use crate::toolkit::{Event, Worker};

/// A browser lists its voices only some time after it is first asked.
const LISTING_TIME: Duration = Duration::from_millis(1500);
/// Safari drops a phrase that follows `cancel()` sooner than this.
const AFTER_CANCEL: Duration = Duration::from_millis(100);
/// iOS gives no error for a phrase that it will not speak, so we give up after this long.
const LATEST_START: Duration = Duration::from_secs(2);

thread_local! {
    /// The latest utterance, until it has begun.
    static NOT_BEGUN: RefCell<Option<Utterance>> = const { RefCell::new(None) };
    static HAS_HAD_A_TAP: Cell<bool> = const { Cell::new(false) };
    static HAS_WAITED_FOR_LIST: Cell<bool> = const { Cell::new(false) };
    /// Counts the calls of `begin`, so that an earlier one knows that it has been replaced.
    static TURN: Cell<u32> = const { Cell::new(0) };
    static QUIET_UNTIL: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static NEWS: RefCell<VecDeque<SpeechNews>> = RefCell::default();
}

pub(super) struct Voice;

impl Worker<Utterance, SpeechNews> for Voice {
    fn send(&mut self, utterance: Utterance) {
        begin(utterance);
    }

    fn take_answer(&mut self) -> Option<SpeechNews> {
        NEWS.with_borrow_mut(VecDeque::pop_front)
    }
}

/// iOS speaks only once it has been asked to within a finished tap. An empty phrase will do.
pub(super) fn hear_tap() {
    if HAS_HAD_A_TAP.replace(true) {
        return;
    }
    // Elsewhere it is not needed, and Firefox on Linux would complain of missing voices.
    let may_be_ios = js::window().navigator().max_touch_points() > 0;
    if may_be_ios
        && let Ok(synthesis) = synthesis()
        && let Ok(nothing) = SpeechSynthesisUtterance::new_with_text("")
    {
        nothing.set_volume(0.0);
        synthesis.speak(&nothing);
    }
    // A card turns as the finger goes down, which is too early.
    if let Some(utterance) = NOT_BEGUN.take() {
        begin(utterance);
    }
}

fn begin(utterance: Utterance) {
    let turn = TURN.get().wrapping_add(1);
    TURN.set(turn);
    NOT_BEGUN.set(Some(utterance.clone()));
    spawn_local(async move {
        if say(&utterance, turn).await.is_err() {
            tell(SpeechNews::NoVoice);
        }
        if TURN.get() == turn {
            tell(SpeechNews::Ended(utterance.number));
        }
    });
}

async fn say(utterance: &Utterance, turn: u32) -> Outcome {
    let synthesis = synthesis()?;
    stop_speaking(&synthesis).await;
    let voices = local_voices(&synthesis).await?;
    let infos = Vec::from_iter(voices.iter().map(info_of));
    for phrase in utterance.phrases.iter().take_while(|_| TURN.get() == turn) {
        let Some(place) = voice_for(phrase.language, &system::language_tags(), &infos) else {
            tell(SpeechNews::NoVoiceFor(phrase.language));
            continue;
        };
        let spoken = in_the_browsers_form(phrase, &voices[place], utterance)?;
        let (has_begun, ended) = speak(&spoken, &synthesis).await;
        if has_begun {
            NOT_BEGUN.with_borrow_mut(|waiting| waiting.take_if(|_| TURN.get() == turn));
            tell(SpeechNews::Said(phrase.text.clone()));
            ended.await?;
        } else if TURN.get() == turn {
            stop_speaking(&synthesis).await;
            tell(SpeechNews::NotBegun);
            break;
        }
    }
    Ok(())
}

fn in_the_browsers_form(
    phrase: &Phrase,
    voice: &SpeechSynthesisVoice,
    utterance: &Utterance,
) -> Outcome<SpeechSynthesisUtterance> {
    // Some engines read tags as markup.
    let spoken = SpeechSynthesisUtterance::new_with_text(&phrase.text.replace('<', "< "))?;
    spoken.set_voice(Some(voice));
    spoken.set_lang(&voice.lang());
    spoken.set_rate(utterance.rate);
    spoken.set_volume(utterance.volume);
    Ok(spoken)
}

/// Waits to see whether it begins. Gives that, and its end to wait for.
async fn speak(spoken: &SpeechSynthesisUtterance, synthesis: &SpeechSynthesis) -> (bool, JsFuture) {
    // One that is cancelled or refused ends in an error.
    let ended = js::answer_of(|end, _| {
        spoken.set_onend(Some(end));
        spoken.set_onerror(Some(end));
    });
    let first_news = js::answer_of(|hear, _| {
        spoken.set_onstart(Some(hear));
        js::call_after(LATEST_START, hear);
        for name in ["end", "error"] {
            spoken.add_event_listener_with_callback(name, hear).ok();
        }
    });
    synthesis.speak(spoken);
    let kind = js::get(&first_news.await.unwrap_or_default(), "type").as_string();
    (matches!(kind.as_deref(), Some("start" | "end")), ended)
}

async fn stop_speaking(synthesis: &SpeechSynthesis) {
    if synthesis.speaking() || synthesis.pending() {
        synthesis.cancel();
        QUIET_UNTIL.set(system::uptime() + AFTER_CANCEL);
    }
    if let Some(wait) = QUIET_UNTIL.get().checked_sub(system::uptime()) {
        js::sleep(wait).await;
    }
}

async fn local_voices(synthesis: &SpeechSynthesis) -> Outcome<Vec<SpeechSynthesisVoice>> {
    if synthesis.get_voices().length() == 0 && !HAS_WAITED_FOR_LIST.get() {
        let listed = js::answer_of(|end, _| {
            synthesis
                .add_event_listener_with_callback("voiceschanged", end)
                .ok();
            js::call_after(LISTING_TIME, end);
        });
        listed.await?;
        HAS_WAITED_FOR_LIST.set(true);
    }
    let all = synthesis
        .get_voices()
        .into_iter()
        .map(JsCast::unchecked_into);
    let voices = Vec::from_iter(all.filter(SpeechSynthesisVoice::local_service));
    match voices.is_empty() {
        true => Err("no voice is on the device".into()),
        false => Ok(voices),
    }
}

fn info_of(voice: &SpeechSynthesisVoice) -> VoiceInfo {
    VoiceInfo {
        tag: voice.lang(),
        name: voice.name(),
        address: voice.voice_uri(),
        is_default: voice.default(),
    }
}

fn synthesis() -> Outcome<SpeechSynthesis> {
    let synthesis = js::window().speech_synthesis()?;
    match synthesis.is_object() {
        true => Ok(synthesis),
        false => Err("there is no speech".into()),
    }
}

fn tell(news: SpeechNews) {
    NEWS.with_borrow_mut(|all| all.push_back(news));
    tab::send(Event::Wake);
}
