//! Dates and times as our files write them: in ISO 8601, to the second, with the local offset.
//!
//! jiff can read every form of that, but its reader and its errors were a fiftieth of the web page.

use std::ops::Range;
use std::str::FromStr;

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;

pub(super) fn text_of(time: &ZonedDateTime) -> String {
    format!("{:.0}", time.timestamp().display_with_offset(time.offset()))
}

/// From `2027-03-01`.
pub(crate) fn read_date(text: &str) -> Option<Date> {
    if !has_the_form(text, "0000-00-00") {
        return None;
    }
    Date::new(
        number(text, 0..4)?,
        number(text, 5..7)?,
        number(text, 8..10)?,
    )
    .ok()
}

/// From `2027-03-01T14:05:00+01:00`, or the same with `Z` for no offset.
pub(crate) fn read_time(text: &str) -> Option<(DateTime, Offset)> {
    let (date, rest) = text.split_once('T')?;
    let (clock, offset) = rest.split_at_checked("00:00:00".len())?;
    if !has_the_form(clock, "00:00:00") {
        return None;
    }
    let time = Time::new(
        number(clock, 0..2)?,
        number(clock, 3..5)?,
        number(clock, 6..8)?,
        0,
    )
    .ok()?;
    Some((read_date(date)?.to_datetime(time), read_offset(offset)?))
}

fn read_offset(text: &str) -> Option<Offset> {
    let (sign, digits) = match text.split_at_checked(1)? {
        ("Z", "") => return Some(Offset::UTC),
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    if !has_the_form(digits, "00:00") {
        return None;
    }
    let minutes = 60 * number::<i32>(digits, 0..2)? + number::<i32>(digits, 3..5)?;
    Offset::from_seconds(sign * 60 * minutes).ok()
}

/// In `form`, 0 stands for any digit.
fn has_the_form(text: &str, form: &str) -> bool {
    let as_form = text
        .chars()
        .map(|sign| if sign.is_ascii_digit() { '0' } else { sign });
    as_form.eq(form.chars())
}

fn number<T: FromStr>(text: &str, place: Range<usize>) -> Option<T> {
    text.get(place)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::toolkit::Random;

    #[test]
    fn what_is_written_is_read_back_and_a_damaged_time_is_refused_or_read_as_jiff_reads_it() {
        let mut random = Random::new(1);
        for _ in 0..3000 {
            let moment = Timestamp::from_second(random.below(4_000_000_000) as i64).unwrap();
            let offset = Offset::from_seconds((random.below(105) as i32 - 48) * 900).unwrap();
            let time = ZonedDateTime::new(moment, offset.to_time_zone());
            let mut text = text_of(&time);
            assert_eq!(text, time.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
            assert_eq!(read_time(&text), Some((time.datetime(), offset)));

            let place = random.below(text.len());
            text.replace_range(
                place..=place,
                ["", "1", "-", "é", "T", "Z"][random.below(6)],
            );
            if let Some((local, offset)) = read_time(&text) {
                assert_eq!(offset.to_timestamp(local).ok(), text.parse().ok(), "{text}");
            }
        }
        assert!(read_time("2027-03-01T14:05:00Z").is_some() && read_date("2027-02-30").is_none());
    }
}
