use shell::calendar::{date_at, is_date};
use shell::stopwatch::Stopwatch;

#[test]
fn the_date_changes_at_midnight_in_utc() {
    let leap_day = 1_835_395_200_000;
    assert_eq!(date_at(leap_day - 1), "2028-02-28");
    assert_eq!(date_at(leap_day), "2028-02-29");
    assert!(is_date(&date_at(u64::MAX)));
}

#[test]
fn a_date_is_a_real_day_in_one_form() {
    assert!(is_date("2028-02-29"));
    for text in [
        "2027-02-29",
        "20280229",
        "2028-02-29T00:00",
        "----------",
        "",
    ] {
        assert!(!is_date(text), "{text}");
    }
}

#[test]
fn play_time_leaves_out_pauses() {
    let mut stopwatch = Stopwatch::stopped_at(500);
    stopwatch.set_running(true, 1000.0);
    stopwatch.set_running(true, 1100.5);
    stopwatch.set_running(false, 1200.0);
    assert_eq!(stopwatch.read(9000.0), 700);
    stopwatch.set_running(true, 9000.0);
    assert_eq!(stopwatch.read(9050.0), 750);
}
