//! Passes phrases to the platform's voice, and knows whether it is still speaking.

use std::time::Duration;

use crate::host::{Session, Settings};
use crate::sound::speech::{Phrase, SpeechNews, Utterance};
use crate::toolkit::{Message, Worker, printable_text};

/// A voice that never says that it has ended is waited for this long, and so much more for each letter.
const PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE_A_LETTER: Duration = Duration::from_millis(200);

pub(crate) struct Narrator {
    device: Box<dyn Worker<Utterance, SpeechNews>>,
    /// Of the latest utterance.
    number: u32,
    /// While it speaks, when to stop waiting for it.
    pub until: Option<Duration>,
    has_warned_of_silence: bool,
}

/// What the voice has proved unable to say.
#[derive(Clone, Debug, Default)]
pub(crate) struct MissingVoices {
    pub is_silent: bool,
    pub languages: Vec<&'static str>,
}

impl Narrator {
    pub(crate) fn new(device: Box<dyn Worker<Utterance, SpeechNews>>) -> Self {
        Self {
            device,
            number: 0,
            until: None,
            has_warned_of_silence: false,
        }
    }

    /// In place of whatever it was saying.
    pub(crate) fn say(&mut self, mut phrases: Vec<Phrase>, settings: Settings, now: Duration) {
        for phrase in &mut phrases {
            phrase.text = as_plain_text(&phrase.text);
        }
        let letters: usize = phrases.iter().map(|phrase| phrase.text.len()).sum();
        self.until = Some(now + PATIENCE + PATIENCE_A_LETTER * letters as u32);
        self.number = self.number.wrapping_add(1);
        self.device.send(Utterance {
            number: self.number,
            phrases,
            rate: settings.voice_rate,
            volume: settings.volume,
        });
    }

    /// Says whether anything has changed that the window shows.
    pub(crate) fn hear(&mut self, session: &mut Session) -> bool {
        let mut has_changed = false;

        while let Some(news) = self.device.take_answer() {
            let lack = &mut session.missing_voices;
            match news {
                SpeechNews::Said(text) => {
                    log::info!("said {text}");
                    has_changed |= std::mem::take(&mut lack.is_silent);
                }
                SpeechNews::Ended(number) => _ = self.until.take_if(|_| number == self.number),
                SpeechNews::NotBegun => {
                    has_changed |= !std::mem::replace(&mut lack.is_silent, true)
                }
                SpeechNews::NoVoice => {
                    has_changed |= !std::mem::replace(&mut lack.is_silent, true);
                    if !std::mem::replace(&mut self.has_warned_of_silence, true) {
                        // Only on a Linux desktop is the remedy to install something.
                        let is_linux = cfg!(target_os = "linux") && !session.device().is_browser;
                        session.services.warn(Message::new(if is_linux {
                            "voice-none-on-linux"
                        } else {
                            "voice-none"
                        }));
                    }
                }
                SpeechNews::NoVoiceFor(language) if !lack.languages.contains(&language) => {
                    lack.languages.push(language);
                    session
                        .services
                        .warn(Message::new("voice-none-for").with("language", language));
                    has_changed = true;
                }
                SpeechNews::NoVoiceFor(_) => {}
            }
        }
        has_changed
    }
}

/// One line. Some engines take what is in double brackets for a command.
fn as_plain_text(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    printable_text(&words.join(" "))
        .replace('[', "(")
        .replace(']', ")")
}
