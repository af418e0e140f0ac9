//! The time of day, UTC dates, and the dailies that follow them.

use engine::{Rules, Seed};
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;

pub const DAY: Timestamp = 86_400_000;

pub fn now() -> Timestamp {
    Timestamp::try_from(jiff::Timestamp::now().as_millisecond()).unwrap_or_default()
}

pub fn moment(at: Timestamp) -> jiff::Timestamp {
    let millis = i64::try_from(at).unwrap_or(i64::MAX);
    jiff::Timestamp::from_millisecond(millis).unwrap_or(jiff::Timestamp::MAX)
}

/// The UTC date as `YYYY-MM-DD`.
pub fn date(at: Timestamp) -> String {
    Offset::UTC.to_datetime(moment(at)).date().to_string()
}

/// Whether the text is written as [`date`] writes it.
pub(crate) fn is_date(text: &str) -> bool {
    let parsed = text.parse::<Date>();
    parsed.is_ok_and(|date| date.year() > 0 && date.to_string() == text)
}

/// One day's run of one edition, as `crypt/1/2026-01-31`. All difficulties, heroes and variants share its seed, and so one try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily(pub String);

impl Daily {
    pub fn new(game: &str, rules: Rules, date: &str) -> Self {
        Self(format!("{game}/{rules}/{date}"))
    }

    pub fn date(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    /// The daily that has this seed. Yesterday's is still open, for runs that crossed midnight or waited offline.
    pub(crate) fn open_at(at: Timestamp, game: &str, rules: Rules, seed: Seed) -> Option<Self> {
        let mut dates = [at, at.saturating_sub(DAY)].map(date).into_iter();
        let found = dates.find(|date| Seed::daily(game, rules, date) == seed)?;
        Some(Self::new(game, rules, &found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_utc_through_leap_days_and_centuries() {
        for (seconds, expected) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_767_225_599, "2025-12-31"),
            (1_767_225_600, "2026-01-01"),
            (4_107_542_399, "2100-02-28"),
            (4_107_542_400, "2100-03-01"),
        ] {
            assert_eq!(date(seconds * 1000), expected);
            assert!(is_date(expected));
        }
        for bad in [
            "",
            "2026-1-01",
            "2026-13-01",
            "2026-02-30",
            "20260101",
            "2026-01-01T00",
            "all",
        ] {
            assert!(!is_date(bad), "{bad}");
        }
    }
}
