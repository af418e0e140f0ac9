//! A month of the Daily Five, as its calendar shows it.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Month {
    pub title: String,
    /// The weekday of its first day, with Monday as 0.
    pub first_weekday: u8,
    pub days: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// As `YYYY-MM-DD`.
    pub date: String,
    pub number: u8,
    pub standing: Standing,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ToCome,
    Unplayed,
    /// On its own day, for so many stars.
    Played(u32),
    /// Only afterwards.
    Late(u32),
}

/// The month that lies `back` months before today's. The maps give the stars of each date.
pub fn month(
    today: &str,
    back: u16,
    on_time: &BTreeMap<String, u32>,
    late: &BTreeMap<String, u32>,
) -> Option<Month> {
    let today: Date = today.parse().ok()?;
    let first = today
        .first_of_month()
        .checked_sub(i32::from(back).months())
        .ok()?;
    let day = |day: Date| {
        let date = day.to_string();
        let standing = match (on_time.get(&date), late.get(&date)) {
            _ if day > today => Standing::ToCome,
            (Some(stars), _) => Standing::Played(*stars),
            (None, Some(stars)) => Standing::Late(*stars),
            (None, None) => Standing::Unplayed,
        };
        Day {
            date,
            number: day.day().cast_unsigned(),
            standing,
            is_today: day == today,
        }
    };
    let days = first.series(1.day()).take(first.days_in_month() as usize);
    Some(Month {
        title: format!("{} {}", MONTHS[first.month() as usize - 1], first.year()),
        first_weekday: first.weekday().to_monday_zero_offset().cast_unsigned(),
        days: days.map(day).collect(),
    })
}
