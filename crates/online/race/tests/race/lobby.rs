use std::collections::VecDeque;

use engine::Options;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use race::message::{Message, Pledge, Stance};
use race::{COUNTDOWN, Cause, PATIENCE, Terms, finish_line};

use crate::pair::*;
use crate::toy::TOY;

fn last_stance(pair: &Pair, side: usize) -> Stance {
    let mut stances =
        pair.sides[side]
            .sent
            .iter()
            .filter_map(|(_, bytes)| match Message::decode(bytes) {
                Ok(Message::Stance { stance, .. }) => Some(stance),
                _ => None,
            });
    stances.next_back().unwrap()
}

fn forge_stance(pair: &mut Pair, to: usize, stance: Stance) {
    let protocol = race::message::PROTOCOL;
    pair.forge(to, &Message::Stance { protocol, stance });
}

#[test]
fn each_learns_the_others_name_and_the_guest_the_terms() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    assert_eq!(pair.sides[HOST].race.rival_name(), Some("Birch"));
    assert_eq!(pair.sides[GUEST].race.terms(), Some(&terms(DOORS)));
    pair.sides[HOST].race.rename("  <b>Elm</b> ");
    pair.exchange();
    assert_eq!(pair.sides[GUEST].race.rival_name(), Some("<b>Elm</b>"));
}

#[test]
fn a_name_that_would_break_the_page_is_dropped() {
    for name in ["two\nlines", "\u{202e}backwards", &"x".repeat(200)] {
        let mut pair = Pair::in_lobby(terms(DOORS));
        let name = name.to_owned();
        forge_stance(
            &mut pair,
            HOST,
            Stance {
                name,
                ..Stance::default()
            },
        );
        assert_eq!(pair.sides[HOST].race.rival_name(), Some(""));
    }
}

#[test]
fn both_secrets_go_into_the_seed() {
    let seed = |secrets| {
        let mut pair = Pair::in_lobby(terms(DOORS));
        pair.start(secrets);
        let [host, guest] = pair.sides.each_mut().map(|side| side.run().seed());
        assert_eq!(host, guest);
        host
    };
    assert_eq!(seed([1, 2]), seed([1, 2]));
    for other in [[3, 2], [1, 3], [2, 1]] {
        assert_ne!(seed([1, 2]), seed(other));
    }
}

#[test]
fn a_secret_is_shown_only_after_the_other_has_committed() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    pair.wait(2 * PATIENCE);
    assert!(pair.sides[GUEST].race.is_rival_ready());
    assert_eq!(last_stance(&pair, HOST).pledge.unwrap().secret, None);

    pair.sides[GUEST].race.ready(pair.now, [8; 16]);
    pair.exchange();
    assert_eq!(
        last_stance(&pair, HOST).pledge.unwrap().secret,
        Some([7; 16])
    );
    assert_eq!(pair.sides[GUEST].heat().countdown(pair.now), COUNTDOWN);
}

#[test]
fn a_secret_other_than_the_one_committed_to_is_refused() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[GUEST].race.ready(pair.now, [8; 16]);
    pair.exchange();
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    let mut stance = last_stance(&pair, GUEST);
    stance.pledge.as_mut().unwrap().secret = Some([9; 16]);
    forge_stance(&mut pair, HOST, stance);
    assert_eq!(pair.sides[HOST].cause(), Some(Cause::Reveal));
    assert!(pair.sides[HOST].race.heat().is_none());
}

#[test]
fn echoing_the_hosts_pledge_does_not_choose_the_seed() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    pair.exchange();
    let pledge = last_stance(&pair, HOST).pledge.map(|pledge| Pledge {
        secret: Some([7; 16]),
        ..pledge
    });
    forge_stance(
        &mut pair,
        HOST,
        Stance {
            pledge,
            ..Stance::default()
        },
    );
    assert_eq!(pair.sides[HOST].cause(), Some(Cause::Reveal));
}

#[test]
fn new_terms_need_a_new_ready() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[GUEST].race.ready(pair.now, [8; 16]);
    pair.sides[HOST].race.propose(terms(TEMPLE));
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    pair.exchange();
    assert!(!pair.sides[GUEST].race.is_ready() && pair.sides[HOST].race.heat().is_none());
    pair.start([7, 9]);
    assert_eq!(pair.sides[GUEST].run().about().id, "temple");
}

#[test]
fn ready_can_be_taken_back_and_no_secret_is_shown() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    pair.exchange();
    pair.sides[HOST].race.unready();
    pair.exchange();
    assert!(!pair.sides[HOST].race.is_ready() && !pair.sides[GUEST].race.is_rival_ready());

    pair.sides[HOST].race.propose(terms(TEMPLE));
    pair.exchange();
    pair.sides[GUEST].race.ready(pair.now, [8; 16]);
    pair.exchange();
    assert_eq!(last_stance(&pair, GUEST).pledge.unwrap().secret, None);
    pair.start([9, 8]);
    assert_eq!(pair.sides[GUEST].run().about().id, "temple");
}

#[test]
fn whoever_could_have_seen_the_seed_cannot_take_ready_back() {
    let mut pair = Pair::in_lobby(terms(DOORS));
    pair.sides[HOST].race.ready(pair.now, [7; 16]);
    pair.exchange();
    // The guest's secret is now on its way.
    pair.sides[GUEST].race.ready(pair.now, [8; 16]);
    pair.sides[HOST].race.unready();
    pair.sides[HOST].race.ready(pair.now, [9; 16]);
    pair.sides[GUEST].race.unready();
    pair.exchange();
    pair.wait(COUNTDOWN);

    let mut undisturbed = Pair::in_lobby(terms(DOORS));
    undisturbed.start([7, 8]);
    for side in &mut pair.sides {
        assert_eq!(side.run().seed(), undisturbed.sides[HOST].run().seed());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1_000)
    })]

    #[test]
    fn a_secret_that_is_shown_always_starts_the_heat(
        presses in prop::collection::vec((0..2usize, 0..7u8), 1..40),
    ) {
        let mut pair = Pair::in_lobby(terms(DOORS));
        let mut wires = [VecDeque::new(), VecDeque::new()];
        for (secret, (side, press)) in (0..).zip(presses) {
            pair.now += 250;
            let race = &mut pair.sides[side].race;
            match press {
                0 | 1 => race.ready(pair.now, [secret; 16]),
                2 => race.unready(),
                3 => race.propose(terms([DOORS, TEMPLE][usize::from(secret % 2)])),
                _ => {
                    if let Some(message) = wires[1 - side].pop_front() {
                        race.receive(pair.now, &Message::encode(&message));
                    }
                }
            }
            let sent = race.poll(pair.now);
            wires[side].extend(sent.iter().map(|bytes| Message::decode(bytes).unwrap()));
        }
        for (side, wire) in wires.iter().enumerate() {
            for message in wire.iter() {
                pair.forge(1 - side, message);
            }
        }
        pair.wait(PATIENCE + 1_000);
        // A side that had shown its secret in vain would have ended the meeting by now.
        prop_assert_eq!(pair.sides.each_ref().map(Side::cause), [None; 2]);
        let start = |side: &Side| Some(side.race.heat()?.own_run().record());
        prop_assert_eq!(start(&pair.sides[HOST]), start(&pair.sides[GUEST]));
    }
}

#[test]
fn newer_rules_are_refused_on_both_sides_before_the_start() {
    let pair = Pair::in_lobby(Terms {
        rules: 9,
        ..terms(TOY)
    });
    for side in &pair.sides {
        let told = side.race.ending().unwrap().to_string();
        assert!(
            told.starts_with("The host has rules 9 of this game, and the guest has rules 2."),
            "{told}"
        );
    }
}

#[test]
fn a_guest_refuses_what_a_race_does_not_allow() {
    let with = |key, value| {
        let mut terms = terms(TEMPLE);
        terms.options.set(key, value);
        (terms, Cause::Options)
    };
    let unknown = Terms {
        game: "chess".to_owned(),
        ..terms(TEMPLE)
    };
    let refused = [
        with("debug", "on"),
        with("mode", "calm"),
        with("difficulty", "x"),
        (unknown, Cause::UnknownGame),
    ];
    for (terms, cause) in refused {
        assert_eq!(Pair::in_lobby(terms).sides[GUEST].cause(), Some(cause));
    }
}

#[test]
fn terms_keep_the_difficulty_and_the_clock() {
    let chosen = Options::default().with("difficulty", "hard");
    let terms = Terms::new(TEMPLE, &chosen.clone().with("mode", "calm").with_debug());
    assert_eq!(terms.options, chosen);
    assert!(finish_line(TEMPLE).starts_with("The furthest chamber wins."));
    assert!(finish_line(DOORS).starts_with("The first to win"));
}
