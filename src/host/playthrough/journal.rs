//! A recording as text. docs/files.md gives the format.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::recording::{Gesture, Recording, Step, StepInput};
use crate::host::{
    FileSource, GameEntry, KeyRepeat, Library, Options, Outcome, Playthrough, Speed,
};
use crate::storage::{Format, Header, JournalText, MOST_JOURNAL_BYTES};
use crate::toolkit::{Message, Problem, UserFiles, explain, printable_text};

/// No game is left open for ten years, and game time must not overflow.
const LATEST: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

/// The lines before the first step.
pub(crate) fn header(recording: &Recording) -> String {
    let options = &recording.options;

    let mut lines = vec![format!("game {}", options.game.name)];
    if let Some(document) = options.own().ok().and_then(|own| own.document()) {
        lines.push(format!("file {}", document.identity));
        lines.extend(document.text.lines().map(|line| format!("| {line}")));
    }
    for path in options.source.texts() {
        lines.push(format!("path {path}"));
    }
    for (spec, value) in options.pairs() {
        lines.push(format!("option {} {value}", spec.key));
    }
    lines.push(format!("speed {}", options.speed));
    let origin = if recording.has_known_seed {
        "chosen"
    } else {
        "random"
    };
    lines.push(format!("seed {} {origin}", recording.seed));
    lines.extend(recording.setup.iter().map(|setup| format!("setup {setup}")));
    Format::JOURNAL.header() + &lines.join("\n") + "\n"
}

pub(crate) fn step_line(step: &Step) -> String {
    let input = match &step.input {
        StepInput::Act(Gesture::Press, action) => format!("press {action}"),
        StepInput::Act(Gesture::Release, action) => format!("release {action}"),
        StepInput::Act(Gesture::Show, action) => format!("show {action}"),
        StepInput::Interrupt => "interrupt".to_owned(),
        StepInput::TimeLimits(true) => "limits on".to_owned(),
        StepInput::TimeLimits(false) => "limits off".to_owned(),
        StepInput::KeyRepeat(repeat) => format!(
            "repeat {} {}",
            repeat.delay.as_millis(),
            repeat.rate.as_millis()
        ),
        StepInput::Wait => "wait".to_owned(),
        StepInput::Result(outcome, score) => format!("result {} {score}", outcome.name()),
    };
    let (seconds, nanoseconds) = (step.time.as_secs(), step.time.subsec_nanos());
    format!("{seconds}.{nanoseconds:09} {input}\n")
}

#[cfg(test)]
pub(crate) fn journal_text(recording: &Recording) -> String {
    header(recording) + &recording.steps.iter().map(step_line).collect::<String>()
}

pub(crate) fn is_journal(files: &dyn UserFiles, path: &Path) -> bool {
    let start = files
        .read_at_most(path, Format::HEADER_BYTES)
        .unwrap_or_default();
    String::from_utf8_lossy(&start).contains(Format::JOURNAL.name)
}

pub(crate) fn read_journal(files: &dyn UserFiles, path: &Path) -> Result<JournalText, Problem> {
    let unreadable =
        |error: io::Error| Message::new("file-unreadable").with("cause", explain(&error));
    let bytes = files.read_at_most(path, MOST_JOURNAL_BYTES + 1);
    let bytes = bytes.map_err(|error| about(path, unreadable(error)))?;
    let path = path.to_owned();
    Ok(JournalText { path, bytes })
}

/// Plays a journal through in silence, and checks that it still gives its results.
pub(crate) fn restore(text: &JournalText, library: &Library) -> Result<Playthrough, Problem> {
    let refuse = |message: Message| about(&text.path, message);
    let recording = parse(&text.bytes, library).map_err(refuse)?;
    let mut playthrough = Playthrough::begin(recording.beginning())?;
    for step in &recording.steps {
        if playthrough.take_step(step.clone()).is_err() {
            let fault = Message::new("journal-bad-action").with("line", step_line(step).trim());
            return Err(refuse(fault));
        }
        playthrough.take_effects();
    }
    let recorded = recording.results();
    let mut replayed = playthrough.recording.results();
    // A kill may have come between the last move and its result.
    let last_time = recording.steps.last().map(|step| step.time);
    if replayed.len() == recorded.len() + 1 && replayed.last().map(|step| step.time) == last_time {
        replayed.pop();
    }
    if replayed != recorded {
        return Err(refuse(Message::new("journal-other-result")));
    }
    playthrough.journal.resume_after(recording.steps.len());
    Ok(playthrough)
}

fn parse(bytes: &[u8], library: &Library) -> Result<Recording, Message> {
    if bytes.len() > MOST_JOURNAL_BYTES {
        return Err(Message::new("journal-too-large"));
    }
    let text = String::from_utf8_lossy(bytes);
    // A last line with no end was torn as it was written.
    let (whole_lines, _) = text
        .trim_start_matches('\u{FEFF}')
        .rsplit_once('\n')
        .unwrap_or_default();
    let mut lines = Lines::of(whole_lines);
    match Format::JOURNAL.read_header(lines.next().unwrap_or_default()) {
        Header::Known => {}
        Header::Newer => return Err(Message::new("journal-newer")),
        Header::Missing => return Err(Message::new("journal-is-not")),
    }
    let name = lines.take("game").ok_or_else(|| lines.damage())?;
    let Some(game) = library.game_called(name) else {
        let name = printable_text(name);
        return Err(Message::new("journal-unknown-game").with("game", name));
    };
    let mut recording = parse_header(&mut lines, game, library).ok_or_else(|| lines.damage())?;

    let mut latest = Duration::ZERO;
    while let Some(line) = lines.next() {
        let step = parse_step(line).filter(|step| (latest..LATEST).contains(&step.time));
        let step = step.ok_or_else(|| lines.damage())?;
        latest = step.time;
        recording.steps.push(step);
    }
    Ok(recording)
}

fn parse_header(
    lines: &mut Lines,
    game: &'static GameEntry,
    library: &Library,
) -> Option<Recording> {
    // The file's identity follows from its text.
    lines.take("file");
    let mut file_text = String::new();
    while let Some(line) = lines.take("|") {
        file_text += &format!("{line}\n");
    }
    let mut options = Options::defaults(game, Speed::NORMAL, library);
    let paths = std::iter::from_fn(|| lines.take("path"));
    options.source = FileSource::parse(&Vec::from_iter(paths));
    while let Some(option) = lines.take("option") {
        let (key, value) = option.split_once(' ')?;
        options.restore(key, value, &file_text).ok()?;
    }
    options.speed = lines.take("speed")?.parse().ok()?;
    let (seed, origin) = lines.take("seed")?.split_once(' ')?;
    let mut recording = Recording::new(options, seed.parse().ok()?, origin != "random");
    recording.setup = lines.take("setup").map(printable_text);
    Some(recording)
}

fn parse_step(line: &str) -> Option<Step> {
    let (time, input) = line.split_once(' ')?;
    let (seconds, nanoseconds) = time
        .split_once('.')
        .filter(|(_, digits)| digits.len() == 9)?;
    let time = Duration::new(seconds.parse().ok()?, nanoseconds.parse().ok()?);
    let input = match input.split_once(' ').unwrap_or((input, "")) {
        _ if input.contains(char::is_control) => return None,
        ("press", action) => StepInput::Act(Gesture::Press, action.to_owned()),
        ("release", action) => StepInput::Act(Gesture::Release, action.to_owned()),
        ("show", action) => StepInput::Act(Gesture::Show, action.to_owned()),
        ("interrupt", "") => StepInput::Interrupt,
        ("limits", "on") => StepInput::TimeLimits(true),
        ("limits", "off") => StepInput::TimeLimits(false),
        ("repeat", times) => {
            let (delay, rate) = times.split_once(' ')?;
            StepInput::KeyRepeat(KeyRepeat {
                delay: milliseconds(delay)?,
                rate: milliseconds(rate)?,
            })
        }
        ("wait", "") => StepInput::Wait,
        ("result", result) => {
            let (outcome, score) = result.split_once(' ')?;
            StepInput::Result(Outcome::named(outcome)?, score.parse().ok()?)
        }
        _ => return None,
    };
    Some(Step { time, input })
}

fn milliseconds(text: &str) -> Option<Duration> {
    let count: u16 = text.parse().ok()?;
    Some(Duration::from_millis(count.into()))
}

/// Mail and editors change line ends, and add spaces and empty lines. None of that counts.
struct Lines<'a> {
    /// Each with its number.
    rest: VecDeque<(usize, &'a str)>,
    /// Of the line that was last looked at.
    number: usize,
}

impl<'a> Lines<'a> {
    fn of(text: &'a str) -> Self {
        let lines = text
            .split('\n')
            .map(|line| line.trim_end_matches(['\r', ' ']));
        let rest = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        Self {
            rest: rest.collect(),
            number: 1,
        }
    }

    fn next(&mut self) -> Option<&'a str> {
        let (number, line) = self.rest.pop_front()?;
        self.number = number;
        Some(line)
    }

    /// What follows `word` on the next line, if that begins with it.
    fn take(&mut self, word: &str) -> Option<&'a str> {
        let &(number, line) = self.rest.front()?;
        self.number = number;
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        if first != word {
            return None;
        }
        self.rest.pop_front();
        Some(rest)
    }

    fn damage(&self) -> Message {
        Message::new("journal-damaged").with("line", self.number)
    }
}

fn about(path: &Path, message: Message) -> Problem {
    let name = printable_text(&path.to_string_lossy());
    Problem::error(message.with("file", name))
}
