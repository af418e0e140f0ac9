//! The time of day, UTC dates, and the dailies that follow them.

use std::time::{SystemTime, UNIX_EPOCH};

use engine::{Rules, Seed};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;

pub const DAY: Timestamp = 86_400_000;

pub fn now() -> Timestamp {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH);
    elapsed.unwrap_or_default().as_millis() as Timestamp
}

/// The UTC date as `YYYY-MM-DD`, by Howard Hinnant's `civil_from_days`.
pub fn date(at: Timestamp) -> String {
    // Years start in March here, so that a leap day comes last, and repeat every 400.
    let days = at / DAY + 719_468;
    let (era, day_of_era) = (days / 146_097, days % 146_097);
    let leap_days = day_of_era / 1460 - day_of_era / 36_524 + day_of_era / 146_096;
    let year_of_era = (day_of_era - leap_days) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let months_since_march = (5 * day_of_year + 2) / 153;
    let day = day_of_year - (153 * months_since_march + 2) / 5 + 1;
    let month = (months_since_march + 2) % 12 + 1;
    let year = era * 400 + year_of_era + u64::from(month <= 2);
    format!("{year:04}-{month:02}-{day:02}")
}

/// Whether the text is written as [`date`] writes it.
pub(crate) fn is_date(text: &str) -> bool {
    let part = |digits: &str, width: usize, most: u32| {
        digits.len() == width
            && digits.bytes().all(|digit| digit.is_ascii_digit())
            && digits.parse().is_ok_and(|n: u32| (1..=most).contains(&n))
    };
    matches!(
        text.split('-').collect::<Vec<_>>()[..],
        [year, month, day] if part(year, 4, 9999) && part(month, 2, 12) && part(day, 2, 31)
    )
}

/// One day's run of one game, as `crypt/1/2026-01-31`. All difficulties share its seed, and so one try.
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
        for bad in ["", "2026-1-01", "2026-13-01", "2026-01-+1", "all"] {
            assert!(!is_date(bad), "{bad}");
        }
    }
}
