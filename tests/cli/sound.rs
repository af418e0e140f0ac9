use crate::support::{Ran, undercroft, undercroft_with_input, utf16};

fn events(pattern: &str, cycles: &str) -> Ran {
    undercroft(&["sound", "events", pattern, "--cycles", cycles])
}

#[test]
fn events_are_printed_as_reduced_fractions_in_order_of_start() {
    assert_eq!(events("bd ~ [~ bd] ~", "1").ok(), "0 1/4 bd\n5/8 3/4 bd\n");
    assert_eq!(
        events("<[d2,a2] [bb1,f2]>", "2").ok(),
        "0 1 d2\n0 1 a2\n1 2 bb1\n1 2 f2\n"
    );
    assert_eq!(events("a b, C#4", "1").ok(), "0 1/2 a\n0 1 C#4\n1/2 1 b\n");
}

#[test]
fn an_event_is_printed_once_and_whole_even_if_it_outlasts_the_cycles() {
    assert_eq!(events("[d5 ~ ~ a5]/2", "2").ok(), "0 1/2 d5\n3/2 2 a5\n");
    assert_eq!(events("c3/3", "2").ok(), "0 3 c3\n");
}

#[test]
fn one_cycle_is_the_default_and_a_pattern_may_start_with_a_dash() {
    assert_eq!(
        undercroft(&["sound", "events", "- <a b>"]).ok(),
        "1/2 1 a\n"
    );
}

#[test]
fn a_malformed_pattern_is_pointed_at() {
    let ran = events("bd [sd hh> bd", "1");
    ran.fails(1, "column 10: expected another step or `]`, found `>`");
    ran.fails(1, "\n  bd [sd hh> bd\n           ^");
    assert_eq!(ran.stdout, "");
}

#[test]
fn patterns_past_the_limits_are_refused() {
    events(&"[".repeat(50_000), "1").fails(1, "column 33: the pattern is nested over 32 deep");
    events("[[bd*999]*999]*999", "1").fails(1, "over 4096 events");
}

#[test]
fn a_bad_number_of_cycles_is_bad_usage() {
    events("bd", "many").fails(2, "--cycles");
}

#[test]
fn a_strudel_program_is_printed_as_an_entry_with_what_was_left_out() {
    let program = "setcpm(20)\r\n$: s(\"bd sd\").crush(4)\r\n";
    let ran = undercroft_with_input(
        &["sound", "import", "-", "--id", "crypt.mine"],
        utf16(program, u16::to_le_bytes),
    );
    assert!(ran.stderr.contains("line 2: `crush`"), "{ran:?}");
    let score = sound::Score::parse(&ran.ok()).unwrap();
    assert_eq!((&*score.id, score.tempo), ("crypt.mine", 20.0));
    undercroft_with_input(&["sound", "import", "-"], "n(\"0\")").fails(1, "line 1: `n`");
}
