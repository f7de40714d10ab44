//! The `Robot`'s voice, which makes no sound, and takes fake time over each letter.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use crate::sound::speech::{Phrase, SpeechNews, Utterance};
use crate::toolkit::Worker;

const LETTER_TIME: Duration = Duration::from_millis(60);

#[derive(Clone, Default)]
pub(super) struct FakeVoice(pub Rc<RefCell<State>>);

#[derive(Default)]
pub(super) struct State {
    pub now: Duration,
    /// The number of what is being said, and when that ends.
    pub speaking: Option<(u32, Duration)>,
    pub lacks: Option<SpeechNews>,
    /// The phrases of the latest utterance.
    pub latest: Vec<Phrase>,
    news: VecDeque<SpeechNews>,
}

impl Worker<Utterance, SpeechNews> for FakeVoice {
    fn send(&mut self, utterance: Utterance) {
        let state = &mut *self.0.borrow_mut();
        let mut end = state.now;
        for phrase in &utterance.phrases {
            let is_lacking = |lack: &SpeechNews| {
                [SpeechNews::NoVoice, SpeechNews::NoVoiceFor(phrase.language)].contains(lack)
            };
            let news = state.lacks.clone().filter(is_lacking).unwrap_or_else(|| {
                end += LETTER_TIME.mul_f32(phrase.text.chars().count() as f32 / utterance.rate);
                SpeechNews::Said(phrase.text.clone())
            });
            state.news.push_back(news);
        }
        state.speaking = Some((utterance.number, end));
        state.latest = utterance.phrases;
    }

    fn take_answer(&mut self) -> Option<SpeechNews> {
        let state = &mut *self.0.borrow_mut();
        state.news.pop_front().or_else(|| {
            let (number, _) = state.speaking.take_if(|(_, end)| *end <= state.now)?;
            Some(SpeechNews::Ended(number))
        })
    }
}
