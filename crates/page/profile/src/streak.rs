//! Days in a row on which a daily was played. It is counted afresh from the dates, so no clock can destroy one.

use std::collections::BTreeSet;

use jiff::civil::Date;

/// A missed day is forgiven if no other was within so many days.
const DAYS_A_PARDON: i32 = 7;

/// Dates are `YYYY-MM-DD`. A clock that is behind the latest of them does not hide the streak that ends there.
pub fn streak<'a>(played: impl Iterator<Item = &'a str>, today: &str) -> u32 {
    let played: BTreeSet<Date> = played.filter_map(|date| date.parse().ok()).collect();
    let Ok(today) = today.parse() else {
        return 0;
    };
    let later = played.last().filter(|latest| **latest > today);
    let later = later.map_or(0, |latest| ending_on(&played, *latest));
    ending_on(&played, today).max(later)
}

/// `last` is not over, so it is not missed yet.
fn ending_on(played: &BTreeSet<Date>, last: Date) -> u32 {
    let mut days = u32::from(played.contains(&last));
    let (mut day, mut pardoned) = (last, None::<Date>);
    while let Ok(before) = day.yesterday() {
        day = before;
        if played.contains(&day) {
            days += 1;
        } else if pardoned.is_none_or(|later| (later - day).get_days() >= DAYS_A_PARDON) {
            pardoned = Some(day);
        } else {
            break;
        }
    }
    days
}
