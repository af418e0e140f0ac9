//! Times as people type and read them, in their own zone. The numbers are milliseconds since 1970.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, Zoned};
use server::calendar;

const ADVICE: &str =
    "give a time such as 2027-03-05, '2027-03-05 18:00', 2027-03-05T17:00Z, 90m or 3d";

/// For `value_parser`.
pub fn start(text: &str) -> Result<u64, String> {
    parse(text, &Zoned::now(), false)
}

/// For `value_parser`. A date alone is the end of that day.
pub fn end(text: &str) -> Result<u64, String> {
    parse(text, &Zoned::now(), true)
}

pub fn local(at: u64) -> String {
    let zoned = calendar::moment(at).to_zoned(TimeZone::system());
    zoned.strftime("%a %Y-%m-%d %H:%M %Z").to_string()
}

fn parse(text: &str, now: &Zoned, is_end: bool) -> Result<u64, String> {
    let (text, zone) = (text.trim(), now.time_zone());
    let moment = if text.eq_ignore_ascii_case("now") {
        Ok(now.timestamp())
    } else if let Ok(moment) = text.parse::<Timestamp>() {
        Ok(moment)
    } else if let Ok(zoned) = text.parse::<Zoned>() {
        Ok(zoned.timestamp())
    } else if let Ok(span) = text.parse::<Span>() {
        now.checked_add(span).map(|later| later.timestamp())
    } else if let Ok(date) = Date::strptime("%Y-%m-%d", text) {
        let day = if is_end { date.tomorrow() } else { Ok(date) };
        day.and_then(|day| zone.to_timestamp(day.into()))
    } else if let Ok(time) = text.parse::<DateTime>() {
        zone.to_ambiguous_timestamp(time).unambiguous()
    } else {
        return Err(ADVICE.to_owned());
    };
    let millis = moment.map_err(|error| error.to_string())?.as_millisecond();
    millis.try_into().map_err(|_| ADVICE.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_in_the_readers_zone_unless_it_names_one() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let now = "2027-03-01T11:00Z"
            .parse::<Timestamp>()
            .unwrap()
            .to_zoned(zone);
        let read =
            |text, is_end| parse(text, &now, is_end).map(|at| calendar::moment(at).to_string());
        for (text, is_end, expected) in [
            ("2027-03-05", false, "2027-03-04T23:00:00Z"),
            ("2027-03-05", true, "2027-03-05T23:00:00Z"),
            ("2027-07-05 18:00", true, "2027-07-05T16:00:00Z"),
            ("2027-03-05T18:00-05:00", true, "2027-03-05T23:00:00Z"),
            ("90m", true, "2027-03-01T12:30:00Z"),
            ("3d", true, "2027-03-04T11:00:00Z"),
        ] {
            assert_eq!(read(text, is_end).as_deref(), Ok(expected), "{text}");
        }
        assert!(read("03/05/2027", true).is_err());
        assert!(
            read("2027-10-31 02:30", true)
                .unwrap_err()
                .contains("ambiguous")
        );
    }
}
