//! The browser's voices. Only those on the device are used, since the others send the words to a server.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::js::{self, Outcome};
use super::tab;
use crate::sound::speech::{SpeechNews, Utterance, voice_for};
use crate::toolkit::{Event, Worker};

/// A browser lists its voices only some time after it is first asked. In milliseconds.
const LISTING_TIME: i32 = 1500;

#[derive(Clone, Default)]
pub(super) struct Voice(Rc<Shared>);

#[derive(Default)]
struct Shared {
    latest: Cell<u32>,
    has_waited_for_list: Cell<bool>,
    news: RefCell<VecDeque<SpeechNews>>,
}

impl Worker<Utterance, SpeechNews> for Voice {
    fn send(&mut self, utterance: Utterance) {
        self.0.latest.set(utterance.number);
        let voice = self.clone();
        spawn_local(async move {
            if voice.say(&utterance).await.is_err() {
                voice.add_effects(SpeechNews::NoVoice);
            }
            voice.add_effects(SpeechNews::Ended(utterance.number));
        });
    }

    fn take_answer(&mut self) -> Option<SpeechNews> {
        self.0.news.borrow_mut().pop_front()
    }
}

impl Voice {
    async fn say(&self, utterance: &Utterance) -> Outcome {
        let synthesis = js::window().speech_synthesis()?;
        if !synthesis.is_object() {
            return Err("there is no speech".into());
        }
        synthesis.cancel();
        let voices = self.local_voices(&synthesis).await?;
        let languages = Vec::from_iter(voices.iter().map(SpeechSynthesisVoice::lang));
        for phrase in utterance
            .phrases
            .iter()
            .take_while(|_| self.0.latest.get() == utterance.number)
        {
            let Some(index) = voice_for(phrase.language, &languages) else {
                self.add_effects(SpeechNews::NoVoiceFor(phrase.language));
                continue;
            };
            // Some engines read tags as markup.
            let spoken = SpeechSynthesisUtterance::new_with_text(&phrase.text.replace('<', "< "))?;
            spoken.set_voice(Some(&voices[index]));
            spoken.set_lang(&languages[index]);
            spoken.set_rate(utterance.rate);
            spoken.set_volume(utterance.volume);
            // One that is cancelled, or comes before the first tap, ends in an error.
            let ended = js::answer_of(|end, _| {
                spoken.set_onend(Some(end));
                spoken.set_onerror(Some(end));
            });
            synthesis.speak(&spoken);
            self.add_effects(SpeechNews::Said(phrase.text.clone()));
            ended.await?;
        }
        Ok(())
    }

    /// The user's own choice of voice comes first.
    async fn local_voices(
        &self,
        synthesis: &SpeechSynthesis,
    ) -> Outcome<Vec<SpeechSynthesisVoice>> {
        if synthesis.get_voices().length() == 0 && !self.0.has_waited_for_list.get() {
            let listed = js::answer_of(|end, _| {
                synthesis
                    .add_event_listener_with_callback("voiceschanged", end)
                    .ok();
                js::window()
                    .set_timeout_with_callback_and_timeout_and_arguments_0(end, LISTING_TIME)
                    .ok();
            });
            listed.await?;
            self.0.has_waited_for_list.set(true);
        }
        let all = synthesis
            .get_voices()
            .into_iter()
            .map(JsCast::unchecked_into);
        let (mut voices, others): (Vec<_>, Vec<_>) = all
            .filter(SpeechSynthesisVoice::local_service)
            .partition(|voice| voice.default());
        voices.extend(others);
        match voices.is_empty() {
            true => Err("no voice is on the device".into()),
            false => Ok(voices),
        }
    }

    fn add_effects(&self, news: SpeechNews) {
        self.0.news.borrow_mut().push_back(news);
        tab::send(Event::Wake);
    }
}
