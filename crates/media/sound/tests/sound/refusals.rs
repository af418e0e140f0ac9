//! Malformed patterns, and those past the limits.

use sound::{MAX_DEPTH, MAX_EVENTS, MAX_LENGTH, Pattern, PatternError, Voice};

fn refusal(source: &str) -> PatternError {
    Pattern::parse(source).unwrap_err()
}

#[test]
fn an_error_names_the_column_and_what_was_expected() {
    let cases = [
        (
            "",
            "column 1: expected a note, a drum, a number, `~`, `[` or `<`, found the end",
        ),
        (
            "bd [sd",
            "column 7: expected another step or `]`, found the end",
        ),
        ("<a b]", "column 5: expected another step or `>`, found `]`"),
        (
            "a b]",
            "column 4: expected another step or the end of the pattern",
        ),
        ("a []", "column 4: expected a note"),
        ("a,,b", "column 3: expected a note"),
        ("a . b", "column 3: expected a note"),
        ("bd*", "column 4: expected a number, found the end"),
        (
            "bd*<2 x>",
            "column 7: expected a number of 0 or more, found `x`",
        ),
        ("bd/-2", "column 4: expected a number of 0 or more"),
        ("a@0 b", "column 3: expected a length above 0"),
        (
            "a@0.2@0.2",
            "column 6: expected lengths that add up to more than 0",
        ),
        ("a!1.5", "column 3: expected a whole number of copies"),
        ("bd(3", "column 5: expected `,` and the number of steps"),
        ("bd(3,)", "column 6: expected a whole number of steps"),
        (
            "bd(3,0)",
            "column 6: expected a whole number of steps from 1",
        ),
        ("bd(9,8)", "column 4: expected at most 8 hits"),
        ("bd(3,8", "column 7: expected `)`"),
        ("sd:", "column 4: expected a number or a word to follow `:`"),
        ("a?2", "column 3: expected a chance from 0 to 1, found `2`"),
        ("a |", "column 4: expected a note"),
        (".. 3", "column 1: expected a note"),
        ("c4 .. 3", "column 1: expected a whole number at each end"),
        ("1 .. 2.5", "column 6: expected a whole number at each end"),
        ("é é $", "column 5: expected"),
        ("<a\r\n  b}", "line 2, column 4: expected"),
    ];
    for (source, start) in cases {
        let message = refusal(source).to_string();
        assert!(message.starts_with(start), "{source}: {message}");
    }
}

#[test]
fn nesting_stops_at_the_limit() {
    let nested = |depth| format!("{}a{}", "[b ".repeat(depth), "]".repeat(depth));
    assert_eq!(
        Pattern::parse(&nested(MAX_DEPTH))
            .unwrap()
            .events(0)
            .unwrap()
            .len(),
        MAX_DEPTH + 1
    );
    for source in [
        nested(MAX_DEPTH + 1),
        "<".repeat(9000),
        "a*[".repeat(9000),
        "1(".repeat(9000),
    ] {
        assert!(matches!(refusal(&source), PatternError::TooDeep(_)));
    }
    assert!(
        refusal(&format!("a{}", "*1".repeat(9000)))
            .to_string()
            .contains("at most 16 operators")
    );
}

#[test]
fn a_cycle_may_be_exactly_full() {
    let written_out = "a ".repeat(MAX_EVENTS);
    for source in [
        "a*4096",
        "a!4096",
        "[a*64]*64",
        "a(4096,4096)",
        "[a*8192]/2",
        "<a*4096 b*4096>",
        &written_out,
    ] {
        assert_eq!(
            Pattern::parse(source).unwrap().events(1).unwrap().len(),
            MAX_EVENTS
        );
    }
}

#[test]
fn a_fuller_cycle_is_refused_however_late_it_comes() {
    let sources = [
        "a*4097",
        "a*4096, b",
        "a!1000000000000",
        "[[a*999]*999]*999",
        "a/0.0001",
        "<a!900 b*5000>",
        "a*<1 5000>",
        "1 .. <2 5000>",
    ];
    for source in sources {
        assert_eq!(refusal(source), PatternError::TooManyEvents, "{source}");
    }
    assert_eq!(refusal("<a!1000000000 b*5000>"), PatternError::Unproved);
}

#[test]
fn size_and_precision_have_limits() {
    assert_eq!(refusal(&" ".repeat(MAX_LENGTH + 1)), PatternError::TooLong);
    for source in ["0 .. 99999999999999999999", "[0 .. 999]:[0 .. 999]"] {
        assert_eq!(refusal(source), PatternError::TooManyValues, "{source}");
    }
    assert_eq!(
        refusal(&format!("a{}", "*1.0000000001".repeat(8))),
        PatternError::TooIntricate
    );
}

#[test]
fn values_that_operators_make_are_checked_like_written_ones() {
    for (source, found) in [
        ("sd:<0 2> cp", "`sd:0`"),
        ("120 .. 130", "`128`"),
        ("bd | xx?", "`xx`"),
    ] {
        let message = Voice::parse_notes(source).unwrap_err().to_string();
        assert!(message.ends_with(found), "{source}: {message}");
    }
}
