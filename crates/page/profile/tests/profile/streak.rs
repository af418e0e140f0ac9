use profile::streak;

/// `days` is January 2027 from its first day: `x` is played. Today is the `today`th.
fn of(days: &str, today: usize) -> u32 {
    let date = |day: usize| format!("2027-01-{day:02}");
    let played = (1..).zip(days.chars()).filter(|(_, mark)| *mark == 'x');
    let played: Vec<String> = played.map(|(day, _)| date(day)).collect();
    streak(played.iter().map(String::as_str), &date(today))
}

#[test]
fn today_is_not_missed_until_it_is_over() {
    assert_eq!(
        [of("", 1), of("x", 1), of("xxx", 3), of("xxx", 4)],
        [0, 1, 3, 3]
    );
}

#[test]
fn one_missed_day_a_week_is_forgiven_and_adds_nothing() {
    assert_eq!(of("xxx.x", 5), 4);
    assert_eq!(of("xxx", 5), 3);
    assert_eq!(of("x.xxxxxx.x", 10), 8);
}

#[test]
fn a_second_miss_within_a_week_ends_it() {
    assert_eq!(of("xxx..x", 6), 1);
    assert_eq!(of("xxx", 6), 0);
    assert_eq!(of("x.xxxxx.x", 9), 6);
}

#[test]
fn a_clock_that_jumps_and_comes_back_leaves_it_whole() {
    // The clock was forward on the 30th, and a day was played there.
    let days = "xxxxx........................x";
    assert_eq!(of(days, 30), 1);
    assert_eq!(of(days, 6), 5);
    // It is set back before the streak began.
    assert_eq!(of("..........xxxx", 2), 4);
}
