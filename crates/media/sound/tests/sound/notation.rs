//! What each piece of the notation means. The expected events are those that Strudel gives.

use sound::{Fraction, Pattern, pitch};

#[track_caller]
fn plays(source: &str, cycles: u64, expected: &str) {
    let pattern = Pattern::parse(source).unwrap();
    let events = (0..cycles).flat_map(|cycle| pattern.events(cycle).unwrap());
    let events: Vec<String> = events.map(|event| event.to_string()).collect();
    assert_eq!(events.join("; "), expected, "{source}");
}

/// Draws one cycle of a rhythm of `steps` steps.
fn drawn(source: &str, steps: i128) -> String {
    let pattern = Pattern::parse(source).unwrap();
    let at = |step| Fraction::whole(step).over(Fraction::whole(steps)).unwrap();
    (0..steps)
        .map(|step| pattern.value_at(at(step)).unwrap_or("."))
        .collect()
}

#[test]
fn sequences_groups_and_rests() {
    plays("a b c", 1, "0 1/3 a; 1/3 2/3 b; 2/3 1 c");
    plays(
        "bd ~ [~ bd] -",
        2,
        "0 1/4 bd; 5/8 3/4 bd; 1 5/4 bd; 13/8 7/4 bd",
    );
    plays("a[b [c d]]", 1, "0 1/2 a; 1/2 3/4 b; 3/4 7/8 c; 7/8 1 d");
    plays("~", 2, "");
}

#[test]
fn chords_are_whole_sequences_played_together() {
    plays("[c,e] g", 1, "0 1/2 c; 0 1/2 e; 1/2 1 g");
    plays(
        "a b, c d e",
        1,
        "0 1/2 a; 0 1/3 c; 1/3 2/3 d; 1/2 1 b; 2/3 1 e",
    );
}

#[test]
fn alternation_takes_a_step_a_cycle() {
    plays("a <b c>", 2, "0 1/2 a; 1/2 1 b; 1 3/2 a; 3/2 2 c");
    plays(
        "<a b, c d e>",
        3,
        "0 1 a; 0 1 c; 1 2 b; 1 2 d; 2 3 a; 2 3 e",
    );
    plays("<a@2 b>", 4, "0 2 a; 2 3 b; 3 5 a");
    plays("<a@0.5 b>", 2, "0 1/2 a; 1/2 3/2 b; 3/2 2 a");
}

#[test]
fn an_inner_alternation_moves_on_only_when_its_turn_comes() {
    plays("<a <b c>>", 4, "0 1 a; 1 2 b; 2 3 a; 3 4 c");
    plays("<<a b>!2 c>", 5, "0 1 a; 1 2 a; 2 3 c; 3 4 b; 4 5 b");
}

#[test]
fn faster_and_slower() {
    plays("<a b c>*2", 2, "0 1/2 a; 1/2 1 b; 1 3/2 c; 3/2 2 a");
    plays("[d5 ~ ~ a5]/2", 2, "0 1/2 d5; 3/2 2 a5");
    plays("a*1.5", 2, "0 2/3 a; 2/3 4/3 a; 4/3 2 a");
    plays("a*2/3", 3, "0 3/2 a; 3/2 3 a");
    plays("a/2 b", 2, "0 1 a; 1/2 1 b; 3/2 2 b");
    plays("a*0 b/0 c", 1, "2/3 1 c");
}

#[test]
fn a_factor_may_be_a_pattern() {
    plays(
        "a*<2 3>",
        2,
        "0 1/2 a; 1/2 1 a; 1 4/3 a; 4/3 5/3 a; 5/3 2 a",
    );
    plays("a*[2 3]", 1, "0 1/2 a; 2/3 1 a");
    plays("a/<1 2>", 4, "0 1 a; 2 3 a");
}

#[test]
fn elongation() {
    for source in ["a@3 b", "a _ _ b", "a@2 _ b", "a@1.5 b@0.5"] {
        plays(source, 1, "0 3/4 a; 3/4 1 b");
    }
}

#[test]
fn replication() {
    for source in ["a!3 b", "a ! ! b", "a!! b", "a!2!2 b"] {
        plays(source, 1, "0 1/4 a; 1/4 1/2 a; 1/2 3/4 a; 3/4 1 b");
    }
    plays("<a b>!2", 2, "0 1/2 a; 1/2 1 a; 1 3/2 b; 3/2 2 b");
    plays("a!2@3 b", 1, "0 2/5 a; 2/5 4/5 a; 4/5 1 b");
}

#[test]
fn euclidean_rhythms_are_those_in_toussaints_paper() {
    assert_eq!(drawn("x(3,8)", 8), "x..x..x.");
    assert_eq!(drawn("x(5,8)", 8), "x.xx.xx.");
    assert_eq!(drawn("x(2,5)", 5), "x.x..");
    assert_eq!(drawn("x(4,9)", 9), "x.x.x.x..");
    assert_eq!(drawn("x(7,12)", 12), "x.xx.x.xx.x.");
    assert_eq!(drawn("x(5,13)", 13), "x..x.x..x.x..");
}

#[test]
fn a_euclidean_rhythm_can_be_empty_full_turned_or_inverted() {
    assert_eq!(drawn("x(0,4)", 4), "....");
    assert_eq!(drawn("x(4,4)", 4), "xxxx");
    assert_eq!(drawn("x(3,8,1)", 8), ".x..x..x");
    assert_eq!(drawn("x(3, 8, -1)", 8), "..x..x.x");
    assert_eq!(drawn("x(-3,8)", 8), ".xx.xx.x");
}

#[test]
fn a_euclidean_rhythm_takes_its_values_from_the_pattern() {
    plays("[a b](3,8)", 1, "0 1/8 a; 3/8 1/2 a; 3/4 7/8 b");
    plays("a(<1 2>,4,<0 1>)", 2, "0 1/4 a; 5/4 3/2 a; 7/4 2 a");
}

#[test]
fn a_suffix_joins_the_whole_step_and_may_be_a_pattern() {
    plays("sd:2 cp", 1, "0 1/2 sd:2; 1/2 1 cp");
    plays(
        "sd:<0 2> cp",
        2,
        "0 1/2 sd:0; 1/2 1 cp; 1 3/2 sd:2; 3/2 2 cp",
    );
    plays("hh:<1 3>*2 bd", 1, "0 1/4 hh:1; 1/4 1/2 hh:3; 1/2 1 bd");
    plays("bd@3:1 sd", 1, "0 3/4 bd:1; 3/4 1 sd");
    plays("[bd sd]:2 hh", 1, "0 1/4 bd:2; 1/4 1/2 sd:2; 1/2 1 hh");
    plays("bd(3,8):2", 1, "0 1/8 bd:2; 3/8 1/2 bd:2; 3/4 7/8 bd:2");
    plays("hh*2:1 sd", 1, "0 1/4 hh:1; 1/4 1/2 hh:1; 1/2 1 sd");
    plays("a:[1 2]:x", 1, "0 1 a:1:x");
}

#[test]
fn a_range_counts_up_or_down_within_its_step() {
    for source in ["60 .. 63", "60..63"] {
        plays(source, 1, "0 1/4 60; 1/4 1/2 61; 1/2 3/4 62; 3/4 1 63");
    }
    plays(
        "[64 .. 62] 67",
        1,
        "0 1/6 64; 1/6 1/3 63; 1/3 1/2 62; 1/2 1 67",
    );
    plays(
        "60 .. <61 62>",
        2,
        "0 1/2 60; 1/2 1 61; 1 4/3 60; 4/3 5/3 61; 5/3 2 62",
    );
    plays(
        "[-1 .. 0]/2 5 .. 5",
        2,
        "0 1/2 -1; 1/2 1 5; 1 3/2 0; 3/2 2 5",
    );
}

/// The values of each of 1,000 cycles, run together.
fn rolled(source: &str) -> Vec<String> {
    let pattern = Pattern::parse(source).unwrap();
    let values = |cycle| {
        let events = pattern.events(cycle).unwrap();
        events.iter().map(|event| event.value).collect()
    };
    (0..1000).map(values).collect()
}

/// Asserts that each cycle is one of these, and that each has its share of the thousand.
#[track_caller]
fn rolls(source: &str, shares: &[(&str, usize)]) {
    let mut cycles = rolled(source);
    assert_eq!(
        cycles,
        rolled(source),
        "{source} plays differently each time"
    );
    for (values, share) in shares {
        let count = cycles.extract_if(.., |cycle| cycle == values).count();
        assert!(count.abs_diff(*share) < 50, "{source}: {count} of {values}");
    }
    assert_eq!(cycles.first(), None, "{source}");
}

#[test]
fn a_question_mark_drops_each_event_by_its_own_chance() {
    rolls("a?", &[("a", 500), ("", 500)]);
    rolls("a?0.3 b", &[("ab", 700), ("b", 300)]);
    rolls("a?0 b?1", &[("a", 1000)]);
    for source in ["a? b?", "[a b]?"] {
        rolls(source, &[("ab", 250), ("a", 250), ("b", 250), ("", 250)]);
    }
}

#[test]
fn a_bar_picks_one_whole_sequence_for_each_cycle() {
    rolls("a b | c", &[("ab", 500), ("c", 500)]);
    rolls("[a|b|c] d", &[("ad", 333), ("bd", 333), ("cd", 333)]);
    rolls(
        "[a|b]*2",
        &[("aa", 250), ("ab", 250), ("ba", 250), ("bb", 250)],
    );
    rolls("a | b, c", &[("ac", 500), ("bc", 500)]);
}

#[test]
fn any_blank_separates_steps() {
    plays("\u{feff} a\r\n\tb \n", 1, "0 1/2 a; 1/2 1 b");
}

#[test]
fn a_late_cycle_is_as_exact_as_the_first() {
    let pattern = Pattern::parse("~ ~ <a b>").unwrap();
    let events = pattern.events(1_000_000_000_001).unwrap();
    assert_eq!(events[0].to_string(), "3000000000005/3 1000000000002 b");
}

#[test]
fn note_names() {
    let notes = [
        ("c4", 60),
        ("A4", 69),
        ("c", 48),
        ("f#2", 42),
        ("fs2", 42),
        ("bb1", 34),
        ("cb4", 59),
        ("ef", 51),
        ("72", 72),
    ];
    for (name, number) in notes {
        assert_eq!(pitch::midi(name), Some(number as f32), "{name}");
    }
    for name in ["", "h3", "bd", "c99", "#4", ".b", "é4", "NaN", "-1"] {
        assert_eq!(pitch::midi(name), None, "{name}");
    }
    assert_eq!((pitch::hertz(69.0), pitch::hertz(57.0)), (440.0, 220.0));
}
