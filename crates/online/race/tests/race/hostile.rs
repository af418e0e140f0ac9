use engine::Move;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use race::message::{MAX_BYTES, Message, PROTOCOL, Stance, Tick};
use race::{Cause, PATIENCE, SLACK, Verdict};

use crate::pair::*;

fn one_move(at: u32, encoded: Vec<u8>) -> Message {
    Message::Moves {
        heat: 1,
        first: 0,
        moves: vec![(at, encoded)],
    }
}

fn tick(heat: u32, at: u32) -> Message {
    Message::Tick(Tick {
        heat,
        at,
        clock: at,
        ..Tick::default()
    })
}

fn give_up() -> Vec<u8> {
    Move::<()>::GiveUp.encode()
}

/// The host hears `bytes` ten seconds into a race. Gives what each side is then told.
fn called_off_by(bytes: &[u8], times: usize, cause: Cause) -> [String; 2] {
    let mut pair = Pair::racing(TEMPLE, 1);
    pair.hand_to(HOST, "expert", Some(2));
    pair.wait(10_000);
    let before = pair.sides[HOST].run().record();
    for _ in 0..times {
        pair.sides[HOST].race.receive(pair.now, bytes);
    }
    pair.exchange();
    assert_eq!(pair.sides.each_ref().map(Side::cause), [Some(cause); 2]);
    assert_eq!(pair.verdicts(), [Some(Verdict::Off); 2]);
    assert_eq!(pair.sides[HOST].heat().own_run().record(), before);
    pair.sides
        .map(|side| side.race.ending().unwrap().to_string())
}

#[test]
fn an_illegal_action_ends_the_race_with_the_rule_that_it_broke() {
    let undo = Move::Play(temple::Action::Undo).encode();
    let [told, accused] = called_off_by(&one_move(10_000, undo).encode(), 1, Cause::Illegal);
    assert_eq!(
        told,
        "Your rival's page sent an illegal action (“Nothing has been moved yet”)."
    );
    assert_eq!(
        accused,
        "Your rival's page says that yours sent an illegal action."
    );
}

#[test]
fn cheats_and_nonsense_are_illegal_actions() {
    let (id, argument) = ("mana".to_owned(), String::new());
    for encoded in [
        Move::<()>::Cheat { id, argument }.encode(),
        vec![],
        vec![0xff; 9],
    ] {
        called_off_by(&one_move(10_000, encoded).encode(), 1, Cause::Illegal);
    }
}

#[test]
fn an_oversized_message_a_flood_and_garbage_each_have_their_cause() {
    let harmless = tick(0, 0).encode();
    called_off_by(&vec![1; MAX_BYTES + 1], 1, Cause::Oversized);
    called_off_by(&harmless, 5_000, Cause::Flood);
    called_off_by(b"hello", 1, Cause::Garbled);
    called_off_by(&[harmless, vec![0]].concat(), 1, Cause::Garbled);
}

#[test]
fn another_protocol_is_named_whatever_else_has_changed() {
    let newer = Message::Stance {
        protocol: PROTOCOL + 1,
        stance: Stance::default(),
    };
    called_off_by(
        &[newer.encode(), vec![7; 2 * MAX_BYTES]].concat(),
        1,
        Cause::Protocol,
    );
}

#[test]
fn a_move_cannot_be_dated_back_or_ahead() {
    for at in [5_000, 10_001 + SLACK as u32, u32::MAX] {
        called_off_by(&one_move(at, give_up()).encode(), 1, Cause::Clock);
    }
}

#[test]
fn a_rival_can_put_our_clock_forward_by_no_more_than_we_slept() {
    let mut pair = Pair::racing(DOORS, 1);
    for wall in [0, 10_000] {
        pair.sides[HOST].race.read_wall_clock(pair.now, wall);
    }
    pair.forge(HOST, &tick(1, 20_000));
    assert_eq!(pair.clock(), 10_000);
    assert_eq!(pair.sides[HOST].cause(), Some(Cause::Clock));
}

#[test]
fn a_rival_cannot_claim_a_forfeit_that_was_never_risked() {
    let mut pair = Pair::racing(DOORS, 1);
    pair.forge(HOST, &Message::Quit(Cause::Silent));
    assert_eq!(pair.verdicts()[HOST], Some(Verdict::Off));
}

#[test]
fn a_rival_who_stops_their_clock_is_found_out() {
    let mut pair = Pair::racing(DOORS, 1);
    pair.is_cut = true;
    for _ in 0..(PATIENCE + SLACK) / 1_000 + 1 {
        assert_eq!(
            pair.sides[HOST]
                .cause()
                .filter(|cause| *cause != Cause::Clock),
            None
        );
        pair.forge(HOST, &tick(1, 0));
        pair.wait(1_000);
    }
    assert_eq!(pair.sides[HOST].cause(), Some(Cause::Clock));
}

#[test]
fn a_rival_cannot_outlast_their_lava() {
    let mut pair = Pair::racing(TEMPLE, 1);
    let deadline = pair.sides[GUEST].run().deadline().unwrap();
    pair.wait(u64::from(deadline) - 1_000);
    pair.forge(HOST, &tick(1, deadline + 1));
    assert_eq!(pair.sides[HOST].cause(), Some(Cause::Clock));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_to_real_messages_harms_the_own_run(
        damage in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u8)>(), 1..6),
    ) {
        let mut pair = Pair::racing(DOORS, 2);
        pair.hand_to(HOST, "careful", Some(2));
        pair.hand_to(GUEST, "timid", Some(2));
        pair.wait(3_000);
        pair.is_cut = true;
        pair.wait(3_000);
        for (which, place, byte) in damage {
            let mut bytes = which.get(&pair.sides[GUEST].sent).1.clone();
            *place.get_mut(&mut bytes) = byte;
            pair.sides[HOST].race.receive(pair.now, &bytes);
            pair.wait(250);
        }
        prop_assert_eq!(pair.sides[HOST].heat().own_run().record(), pair.sides[HOST].run().record());
    }
}
