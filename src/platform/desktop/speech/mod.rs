//! The system's voices, on a thread of their own. Each system has a `Voices` with the same methods.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "dispatcher.rs")]
#[cfg_attr(target_os = "macos", path = "say.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "no_voices.rs")]
mod voices;

use std::io;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use self::voices::Voices;
use super::thread::{Reply, Thread};
use crate::sound::speech::{SpeechNews, Utterance};
use crate::sound::voices::voice_for;

/// While something is being said, new speech is looked for this often.
const GLANCE: Duration = Duration::from_millis(15);

pub(super) fn voice(wake: impl Fn() + Send + 'static) -> Thread<Utterance, SpeechNews> {
    let mut thread = Thread::new(serve, wake);
    // Long enough to fall silent.
    thread.patience = 10 * GLANCE;
    thread
}

fn serve(inbox: &Receiver<Utterance>, reply: Reply<SpeechNews>) {
    let mut voices = None;
    let mut next = None;
    while let Some(first) = next.take().or_else(|| inbox.recv().ok()) {
        let utterance = inbox.try_iter().last().unwrap_or(first);
        let mut attempt = |voices: &mut Option<Voices>| -> io::Result<()> {
            let mut own = voices.take().map_or_else(Voices::connect, Ok)?;
            next = say(&utterance, &mut own, inbox, &reply)?;
            *voices = Some(own);
            Ok(())
        };
        // A server that has been restarted is worth a second try.
        let was_connected = voices.is_some();
        let is_said = utterance.phrases.is_empty()
            || attempt(&mut voices).is_ok()
            || (was_connected && attempt(&mut voices).is_ok());
        if !is_said {
            reply(SpeechNews::NoVoice);
        }
        reply(SpeechNews::Ended(utterance.number));
    }
}

/// Gives the utterance that broke it off, if one did.
fn say(
    utterance: &Utterance,
    voices: &mut Voices,
    inbox: &Receiver<Utterance>,
    reply: &Reply<SpeechNews>,
) -> io::Result<Option<Utterance>> {
    let players_tags = Vec::from_iter(sys_locale::get_locales());
    for phrase in &utterance.phrases {
        let Some(voice) = voice_for(phrase.language, &players_tags, &voices.listed) else {
            reply(SpeechNews::NoVoiceFor(phrase.language));
            continue;
        };
        voices.begin(&phrase.text, voice, utterance)?;
        reply(SpeechNews::Said(phrase.text.clone()));
        while !voices.ends_within(GLANCE)? {
            match inbox.try_recv() {
                Err(TryRecvError::Empty) => {}
                newer => {
                    // If that fails, so does the next phrase, which then connects again.
                    voices.stop().ok();
                    return Ok(newer.ok());
                }
            }
        }
    }
    Ok(None)
}
