use race::Margin::{Depth, FirstWin, Score};
use race::Verdict::{Drawn, Lost, Won};

use crate::pair::*;

/// A race of Doors in which the host's bot will win, and the time of that win.
fn winnable() -> (Pair, u64) {
    let with_win = |secret| {
        let mut pair = Pair::racing(DOORS, secret);
        let run = pair.hand_to(HOST, "careful", None);
        run.outcome()
            .unwrap()
            .won
            .then(|| (pair, run.log().millis().into()))
    };
    (1..40).find_map(with_win).unwrap()
}

#[test]
fn temple_goes_to_the_furthest_chamber_once_both_are_out() {
    let mut pair = Pair::racing(TEMPLE, 1);
    let further = pair.hand_to(GUEST, "expert", Some(3));
    pair.wait(further.log().millis().into());
    pair.give_up(GUEST);
    assert_eq!(pair.verdicts(), [None, None]);
    // The host never moves, and the lava ends that run.
    assert_eq!(pair.wait_for_verdicts(), [Lost(Depth), Won(Depth)]);
    pair.assert_in_step();
}

#[test]
fn the_first_win_decides_at_once_and_the_loser_plays_on() {
    let (mut pair, won_at) = winnable();
    pair.wait(won_at - 1_000);
    assert_eq!(pair.verdicts(), [None, None]);
    pair.wait(2_000);
    assert_eq!(pair.verdicts(), [Some(Won(FirstWin)), Some(Lost(FirstWin))]);
    pair.give_up(GUEST);
    pair.assert_in_step();
}

#[test]
fn a_win_that_arrives_late_still_counts_from_when_it_was_made() {
    let (mut pair, won_at) = winnable();
    let first = pair.sides[HOST].script.clone();
    for (at, encoded) in first.iter() {
        pair.sides[GUEST].script.push(at + 2_000, encoded);
    }
    pair.wait(won_at - 1_000);
    pair.cut();
    pair.wait(10_000);
    assert_eq!(pair.verdicts(), [None, None]);
    pair.mend();
    assert_eq!(pair.wait_for_verdicts(), [Won(FirstWin), Lost(FirstWin)]);
}

#[test]
fn with_no_win_the_score_decides() {
    let mut pair = Pair::racing(DOORS, 1);
    let run = pair.hand_to(HOST, "careful", Some(4));
    pair.wait(run.log().millis().into());
    pair.give_up(HOST);
    assert_eq!(pair.verdicts(), [None, None]);
    pair.give_up(GUEST);
    assert_eq!(pair.wait_for_verdicts(), [Won(Score), Lost(Score)]);
}

#[test]
fn a_rematch_follows_a_verdict_and_has_a_new_seed() {
    let mut pair = Pair::racing(DOORS, 1);
    let first_seed = pair.sides[HOST].run().seed();
    pair.sides[HOST].race.ready(pair.now, [5; 16]);
    assert!(!pair.sides[HOST].race.is_ready());
    pair.give_up(HOST);
    pair.give_up(GUEST);
    assert_eq!(pair.wait_for_verdicts(), [Drawn, Drawn]);

    pair.start([5, 6]);
    pair.hand_to(GUEST, "careful", None);
    pair.wait(20_000);
    assert_eq!(pair.sides[GUEST].heat().number(), 2);
    assert_ne!(pair.sides[GUEST].run().seed(), first_seed);
    assert!(!pair.sides[GUEST].run().log().is_empty());
    pair.assert_in_step();
}

#[test]
fn two_bots_stay_in_step_and_far_under_two_kilobytes_a_second() {
    let mut pair = Pair::racing(DOORS, 2);
    pair.hand_to(HOST, "careful", None);
    pair.hand_to(GUEST, "timid", None);
    pair.wait_for_verdicts();
    pair.assert_in_step();
    assert!((1..500).contains(&pair.peak_bytes(HOST)));
}
