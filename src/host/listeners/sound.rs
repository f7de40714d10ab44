//! What each event sounds like.

use std::time::Duration;

use crate::host::{Buzzer, GameEvent, Signal};
use crate::sound::{Cue, Note, Timbre};

/// A tone that began and ended with a briefer light would not be heard, so it gets its own length.
const BRIEFEST_TONE: Duration = Duration::from_millis(20);
const OWN_TONE_MS: u64 = 100;

pub(crate) fn cues(event: &GameEvent) -> Vec<Cue> {
    match event {
        GameEvent::PadLit(signal)
        | GameEvent::PressCounted(signal)
        | GameEvent::SignalAdded(signal) => vec![pad_tone(*signal)],
        GameEvent::PadDarkened(pad) => vec![Cue::Release { channel: *pad }],
        GameEvent::Mistake(Buzzer::Toy) => vec![tone(Note::new(42.0, Timbre::Buzz), 1500)],
        GameEvent::Mistake(Buzzer::Board) => vec![tone(Note::new(65.0, Timbre::Buzz), 800)],
        GameEvent::PieceLocked {
            fills_row: false, ..
        } => tune(&[50], Timbre::Drum, 120),
        GameEvent::PieceLocked {
            fills_row: true, ..
        } => tune(&[72, 76, 79], Timbre::Plucked, 80),
        GameEvent::PieceTurned { .. } => tune(&[74], Timbre::Drum, 40),
        GameEvent::TetrominoHeld(_) => tune(&[67, 62], Timbre::Plucked, 45),
        GameEvent::SpecialClear => tune(&[84, 88, 91], Timbre::Bell, 80),
        GameEvent::WellFilled => tune(&[60, 56, 53, 48], Timbre::Flute, 160),
        GameEvent::CardTurned {
            tune: Some(index), ..
        } => card_tune(*index),
        GameEvent::CardTurned {
            is_match: false, ..
        } => tune(&[67], Timbre::Drum, 130),
        GameEvent::CardTurned { is_match: true, .. } => tune(&[76, 83], Timbre::Bell, 130),
        GameEvent::SoundTried => vec![tone(Note::new(415.0, Timbre::Toy), 150)],
        GameEvent::TableCleared | GameEvent::SprintRun => {
            tune(&[72, 76, 79, 84], Timbre::Bell, 170)
        }
        // The buzz of a loss must not run on into whatever comes next.
        GameEvent::RoundBegan
        | GameEvent::Started { .. }
        | GameEvent::Hushed
        | GameEvent::Paused
        | GameEvent::Closing => vec![Cue::Silence],
        _ => Vec::new(),
    }
}

/// Each melody on each instrument. The card before it falls silent.
fn card_tune(index: usize) -> Vec<Cue> {
    const MELODIES: [&[u8]; 4] = [
        &[60, 64, 67, 72],
        &[79, 74, 67],
        &[69, 69, 69, 69],
        &[55, 76],
    ];
    const INSTRUMENTS: [Timbre; 4] = [Timbre::Bell, Timbre::Brass, Timbre::Plucked, Timbre::Flute];
    const MILLISECONDS: u64 = 560;
    let melody = MELODIES[index % MELODIES.len()];
    let instrument = INSTRUMENTS[index / MELODIES.len() % INSTRUMENTS.len()];
    let mut cues = vec![Cue::Silence];
    cues.extend(tune(melody, instrument, MILLISECONDS / melody.len() as u64));
    cues
}

fn pad_tone(signal: Signal) -> Cue {
    if signal.length < BRIEFEST_TONE {
        return tone(signal.note, OWN_TONE_MS);
    }
    Cue::Hold {
        channel: signal.pad,
        note: signal.note,
    }
}

fn tone(note: Note, milliseconds: u64) -> Cue {
    Cue::Play {
        note,
        delay: Duration::ZERO,
        length: Duration::from_millis(milliseconds),
    }
}

/// MIDI notes played quietly, one after another.
fn tune(numbers: &[u8], timbre: Timbre, milliseconds_each: u64) -> Vec<Cue> {
    let length = Duration::from_millis(milliseconds_each);
    let mut delay = Duration::ZERO;
    let mut cues = Vec::new();
    for &number in numbers {
        let note = Note::midi(number, timbre).quiet();
        cues.push(Cue::Play {
            note,
            delay,
            length,
        });
        delay += length;
    }
    cues
}
