//! Laws that hold for every pattern.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sound::{Fraction, MAX_EVENTS, Pattern};

const CYCLES: u64 = 4;

fn well_formed() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(&["a", "b", "f#4", "bd", "~", "[1 .. <2 0>]"][..])
        .prop_map(str::to_owned);
    let operators = [
        "",
        "",
        "",
        "*2",
        "/2",
        "*1.5",
        "/3",
        "@2",
        "!2",
        " _",
        "(3,8)",
        "(2,5,<0 1>)",
        "*<1 3>",
        ":<0 1>",
    ];
    leaf.prop_recursive(3, 16, 3, move |inner| {
        let step = (inner, prop::sample::select(operators.to_vec()))
            .prop_map(|(term, operator)| term + operator);
        (prop::collection::vec(step, 1..4), 0..3).prop_map(|(steps, kind)| match kind {
            0 => format!("[{}]", steps.join(" ")),
            1 => format!("<{}>", steps.join(" ")),
            _ => format!("[{}]", steps.join(", ")),
        })
    })
}

fn events(
    source: &str,
    cycles: impl IntoIterator<Item = u64>,
) -> Vec<(Fraction, Fraction, String)> {
    let pattern = Pattern::parse(source).unwrap();
    let events = cycles
        .into_iter()
        .flat_map(|cycle| pattern.events(cycle).unwrap());
    let mut events: Vec<_> = events
        .map(|event| (event.start, event.end, event.value.to_owned()))
        .collect();
    events.sort();
    events
}

fn retimed(
    events: Vec<(Fraction, Fraction, String)>,
    change: impl Fn(Fraction) -> Fraction,
) -> Vec<(Fraction, Fraction, String)> {
    events
        .into_iter()
        .map(|(start, end, value)| (change(start), change(end), value))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_parses_or_is_refused_at_a_place_within_it(source in r"[ab0-9~\[\]<>(),*/@!_.:?| -]{0,24}|\PC{0,12}") {
        match Pattern::parse(&source) {
            Ok(pattern) => prop_assert!(pattern.events(7).unwrap().len() <= MAX_EVENTS),
            Err(error) => prop_assert!(error.place().is_none_or(|place| place.column <= source.chars().count() + 1)),
        }
    }

    #[test]
    fn a_pattern_with_a_bracket_missing_is_refused(source in well_formed(), pick: prop::sample::Index) {
        let mut source = format!("[{source}]");
        let brackets: Vec<usize> = source.match_indices(['[', ']', '<', '>', '(', ')']).map(|(at, _)| at).collect();
        source.remove(*pick.get(&brackets));
        prop_assert!(Pattern::parse(&source).unwrap_err().place().is_some());
    }

    #[test]
    fn events_start_in_their_cycle_in_order_and_last_a_while(source in well_formed(), cycle in 0..1000_u64) {
        let pattern = Pattern::parse(&source).unwrap();
        let events = pattern.events(cycle).unwrap();
        prop_assert!(events.is_sorted_by_key(|event| event.start));
        for event in events {
            prop_assert!(event.start.floor() == cycle.into() && event.start < event.end);
        }
    }

    #[test]
    fn playing_faster_only_scales_time(source in well_formed(), factor in 1..4_u64) {
        let slow = events(&source, 0..CYCLES * factor);
        let scaled = retimed(slow, |time| time.over(Fraction::whole(factor.into())).unwrap());
        prop_assert_eq!(events(&format!("{source}*{factor}"), 0..CYCLES), scaled);
    }

    #[test]
    fn forms_that_mean_the_same_play_the_same(a in well_formed(), b in well_formed()) {
        let pairs = [
            (format!("{a}*3/3"), a.clone()),
            (format!("<{a} {b}>"), format!("[{a} {b}]/2")),
            (format!("{a}!2 {b}"), format!("{a} {a} {b}")),
            (format!("{a}, {b}"), format!("{b}, {a}")),
        ];
        for (one, other) in pairs {
            prop_assert_eq!(events(&one, 0..CYCLES), events(&other, 0..CYCLES), "{} and {}", one, other);
        }
    }

    #[test]
    fn a_pattern_repeats_after_its_period(source in well_formed()) {
        let period = Pattern::parse(&source).unwrap().period().unwrap();
        let moved = retimed(events(&source, 0..CYCLES), |time| time.plus(Fraction::whole(period.into())).unwrap());
        prop_assert_eq!(events(&source, period..period + CYCLES), moved);
    }

    #[test]
    fn a_euclidean_rhythm_spreads_its_hits_evenly(steps in 1..64_i128, pick: prop::sample::Index, turn in -70..70) {
        let hits = pick.index(steps as usize) + 1;
        let events = events(&format!("x({hits},{steps},{turn})"), 0..2);
        let starts = events.iter().map(|event| event.0.times(Fraction::whole(steps)).unwrap());
        let places: Vec<i128> = starts.map(Fraction::floor).collect();
        let shortest = steps / hits as i128;
        prop_assert_eq!(places.len(), hits * 2);
        prop_assert!(places.windows(2).all(|pair| (shortest..=shortest + 1).contains(&(pair[1] - pair[0]))));
    }
}
