//! Dates, which are UTC and written `YYYY-MM-DD`.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// The date at so many milliseconds since 1970. A clock beyond the calendar's end stays there.
pub fn date_at(millis: u64) -> String {
    let moment = i64::try_from(millis).ok();
    let moment = moment.and_then(|millis| Timestamp::from_millisecond(millis).ok());
    let time = Offset::UTC.to_datetime(moment.unwrap_or(Timestamp::MAX));
    time.date().to_string()
}

pub fn is_date(text: &str) -> bool {
    let date = text.parse::<Date>();
    date.is_ok_and(|date| date.to_string() == text)
}
