//! Finds out what separates the sides. Every likely sign is tried, and each line that it splits
//! counts for it: more where the sign is seldom part of a word or a sum.

use crate::toolkit::distinct;
use crate::toolkit::sort_by_key;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::splitting::{Record, Separator, stands_between_numbers};
use super::{headings, splitting, word_forms};

/// The start of a list shows as well as all of it.
const SAMPLE_LINES: usize = 500;
const SAMPLE_BYTES: usize = 64 << 10;
const MOST_RUNS_TRIED: usize = 8;

// What a line counts for, by what splits it.
const TAB: u32 = 200;
const EQUALS: u32 = 106;
const DASH: u32 = 104;
const SEMICOLON_OR_BAR: u32 = 102;
const COMMA: u32 = 100;
const OTHER_SIGNS: u32 = 99;
/// With a space after them, as in a sentence.
const PROSE_SEMICOLON: u32 = 95;
const PROSE_COMMA: u32 = 93;
const DECIMAL_COMMA: u32 = 92;
const MINUS: u32 = 90;
/// Such as the signs in `ice-cream`, `1/2` and `3:30`.
const WITHIN_A_SIDE: u32 = 45;
const BONUS_IN_A_CSV_FILE: u32 = 20;
/// A rival with so many per cent of the best's points leaves a doubt.
const NEARLY_AS_GOOD: u32 = 93;

pub(super) struct Guess {
    pub separator: Separator,
    /// A line that another separator, nearly as likely, would split elsewhere.
    pub doubtful_line: Option<usize>,
}

struct Trial {
    separator: Separator,
    records: Vec<Record>,
    points: u32,
}

/// `None` if nothing splits any line, or if the lines are single entries with commas in them.
pub(super) fn guess(text: &str, first_line: usize, is_csv: bool) -> Option<Guess> {
    let sample = sample_of(text);
    let mut trials = Vec::new();
    for separator in candidates(sample) {
        let records = splitting::records(sample, &separator, first_line, SAMPLE_LINES);
        let points = points(&records, &separator, is_csv);
        trials.push(Trial {
            separator,
            records,
            points,
        });
    }
    trials.retain(|trial| trial.points > 0);
    sort_by_key(&mut trials, |trial| Reverse(trial.points));

    let (best, others) = trials.split_first()?;
    let may_be_in_a_word =
        matches!(&best.separator, Separator::Signs(signs) if signs == "," || signs == "-");
    if may_be_in_a_word && !is_csv && word_forms::is_one_column(sample) {
        return None;
    }
    let is_a_rival = |other: &&Trial| other.points * 100 >= best.points * NEARLY_AS_GOOD;
    let mut rivals = others.iter().filter(is_a_rival);
    Some(Guess {
        separator: best.separator.clone(),
        doubtful_line: rivals.find_map(|rival| disagreement(best, rival)),
    })
}

/// Quizlet can put a whole list on one line, with signs between the rows. This gives it lines.
pub(super) fn broken_into_lines(line: &str) -> Option<String> {
    let sample = sample_of(line);
    let mut best = None;
    let mut best_count = 1;
    for between_rows in common_runs(sample.split(char::is_alphanumeric)) {
        let lines = sample.replace(&between_rows, "\n");
        let Some(guess) = guess(&lines, 1, false) else {
            continue;
        };
        let records = splitting::records(&lines, &guess.separator, 1, SAMPLE_LINES);
        let has_both_sides = |record: &&Record| record.filled_cells() >= 2;
        // With the two kinds of sign the wrong way round, the first row has only a front.
        let count = records.iter().take_while(has_both_sides).take(1).count()
            * records.iter().filter(has_both_sides).count();
        if count > best_count {
            best = Some(between_rows);
            best_count = count;
        }
    }
    Some(line.replace(&best?, "\n"))
}

fn sample_of(text: &str) -> &str {
    let end = (0..=SAMPLE_BYTES).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Where two have the same points, the earlier wins.
fn candidates(sample: &str) -> Vec<Separator> {
    let signs = |signs: &str| Separator::Signs(signs.to_owned());
    let mut candidates = vec![signs("\t"), Separator::Equals, Separator::Dash];
    candidates.extend([";", "|", ","].map(signs));
    for run in common_runs(sample.lines()) {
        // In `cat,-s` the hyphen belongs to the side.
        if !run.starts_with([',', ';', '\t']) && !run.chars().all(|sign| sign == '|') {
            candidates.extend([format!(" {run} "), format!("{run} "), run].map(Separator::Signs));
        }
    }
    candidates
}

/// The runs of signs that are in most of the pieces, and of those the longest first.
fn common_runs<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for piece in pieces {
        let runs = piece.split(|letter| !is_a_sign(letter)).map(without_stops);
        for run in distinct(runs.filter(|run| !run.is_empty())) {
            *counts.entry(run).or_insert(0) += 1;
        }
    }
    let mut runs = Vec::from_iter(counts);
    sort_by_key(&mut runs, |&(run, count)| Reverse((count, run.len())));
    let commonest = runs.into_iter().take(MOST_RUNS_TRIED);
    commonest.map(|(run, _)| run.to_owned()).collect()
}

fn is_a_sign(letter: char) -> bool {
    match letter {
        '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' => false,
        '\t' | '¦' | '§' | '·' | '‐'..='‖' | '†'..='‧' | '−' | '≈' | '≡' => true,
        '←'..='⇿' | '■'..='◿' | '➔'..='➾' | '⟰'..='⟿' => true,
        '、' | '，' | '／' | '：' | '；' | '＝' | '｜' | '،' | '؛' => true,
        _ => letter.is_ascii_punctuation(),
    }
}

/// In `Why?::Because`, the question mark belongs to the side.
fn without_stops(run: &str) -> &str {
    match run.trim_start_matches(['.', '…', '?', '!', '%']) {
        "" if run.len() > 1 => run,
        rest => rest,
    }
}

fn points(records: &[Record], separator: &Separator, is_csv: bool) -> u32 {
    let mut points = 0;
    for (index, record) in records.iter().enumerate() {
        let own = points_of_line(record, separator, is_csv);
        // The first line may be a title, with any signs in it.
        let is_unsure = index == 0 && !headings::is_heading(&record.row());
        points += if is_unsure { own / 10 } else { own };
    }
    points
}

fn points_of_line(record: &Record, separator: &Separator, is_csv: bool) -> u32 {
    let has_lone_quote = |cell: &&String| cell.matches('"').count() % 2 == 1;
    if record.filled_cells() < 2 {
        return 0;
    }
    let splits_a_quotation = record.cells.iter().filter(has_lone_quote).count() >= 2;
    let is_between_numbers = stands_between_numbers(&record.cells[0], &record.cells[1]);
    let is_prose = record.cells[1..].iter().all(|cell| cell.starts_with(' '));
    let is_spaced = record.cells[0].ends_with(' ') && record.cells[1].starts_with(' ');
    let bonus = if is_csv { BONUS_IN_A_CSV_FILE } else { 0 };
    match separator {
        Separator::Signs(signs) if signs == "\t" => TAB,
        _ if splits_a_quotation => WITHIN_A_SIDE,
        Separator::Equals => EQUALS,
        Separator::Dash if is_between_numbers => MINUS,
        Separator::Dash if is_spaced => DASH,
        Separator::Dash => MINUS,
        Separator::Signs(signs) => match signs.as_str() {
            ";" if is_prose => PROSE_SEMICOLON,
            "," if is_prose => PROSE_COMMA,
            ";" | "|" => SEMICOLON_OR_BAR + bonus,
            "," if is_between_numbers => DECIMAL_COMMA + bonus,
            "," => COMMA + bonus,
            signs => points_of_other_signs(signs, is_between_numbers),
        },
    }
}

fn points_of_other_signs(signs: &str, is_between_numbers: bool) -> u32 {
    match signs.trim() {
        ":" if is_between_numbers => WITHIN_A_SIDE,
        "/" | "~" | "*" if signs.len() == 3 && !is_between_numbers => MINUS,
        "-" | "‐" | "‑" | "–" | "−" | "/" | "_" | "+" | "*" | "&" | "^" | "<" | ">" | "·" | "…" => {
            WITHIN_A_SIDE
        }
        // A run such as `|>` is meant whole.
        run if run.contains('|') => SEMICOLON_OR_BAR + 1,
        _ => OTHER_SIGNS,
    }
}

/// The first line to which the two give different fronts, if the rival's are no part of its signs.
fn disagreement(best: &Trial, rival: &Trial) -> Option<usize> {
    let letters =
        |record: &Record| record.cells[0].replace(|letter: char| !letter.is_alphanumeric(), "");
    let both = best.records.iter().zip(&rival.records);
    let mut split_by_both = both.filter(|(own, other)| own.cells.len().min(other.cells.len()) >= 2);
    let (record, _) = split_by_both.find(|(own, other)| letters(own) != letters(other))?;
    Some(record.line)
}
