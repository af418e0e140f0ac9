use engine::Move;
use engine::record::Log;
use race::Margin::{Forfeit, Score};
use race::Verdict::{Lost, Off, Won};
use race::{Cause, PATIENCE, Race};
use temple::Action;

use crate::pair::*;

fn under_way() -> Pair {
    let mut pair = Pair::racing(DOORS, 2);
    pair.hand_to(HOST, "careful", None);
    pair.hand_to(GUEST, "timid", None);
    pair.wait(5_000);
    pair
}

#[test]
fn a_mended_link_catches_up() {
    let mut pair = under_way();
    pair.cut();
    pair.wait(PATIENCE - 2_000);
    let heard = pair.sides[HOST].heat().rival_run().log().len();
    assert!(heard < pair.sides[GUEST].run().log().len());
    pair.mend();
    pair.wait(PATIENCE);
    pair.assert_in_step();
}

#[test]
fn moves_lost_with_no_word_from_the_link_are_asked_for_again() {
    let mut pair = under_way();
    pair.is_cut = true;
    pair.wait(10_000);
    pair.is_cut = false;
    pair.wait(1_000);
    pair.assert_in_step();
}

#[test]
fn a_reloaded_page_goes_on_with_its_race() {
    let mut pair = under_way();
    pair.cut();
    pair.sides[GUEST].reload();
    pair.wait(4_000);
    pair.mend();
    pair.wait(4_000);
    pair.assert_in_step();
    let snapshot = pair.sides[GUEST].race.snapshot();
    assert!(Race::restore(games(), &snapshot[..snapshot.len() - 1]).is_none());
}

#[test]
fn a_split_of_thirty_seconds_calls_the_race_off_for_both_and_the_runs_go_on() {
    let mut pair = under_way();
    pair.cut();
    pair.wait(PATIENCE - 1_000);
    assert_eq!(pair.verdicts(), [None, None]);
    pair.wait(1_000);
    assert_eq!(pair.verdicts(), [Some(Off); 2]);
    assert_eq!(
        pair.sides.each_ref().map(Side::cause),
        [Some(Cause::Split); 2]
    );
    pair.give_up(HOST);
    assert_eq!(pair.verdicts(), [Some(Off); 2]);
}

fn close_guests_page(pair: &mut Pair) {
    let last_word = pair.sides[GUEST].race.step_out(pair.now).unwrap();
    pair.sides[HOST].race.receive(pair.now, &last_word);
    pair.cut();
    pair.sides[GUEST].reload();
}

#[test]
fn a_page_that_is_closed_for_thirty_seconds_forfeits() {
    let mut pair = under_way();
    close_guests_page(&mut pair);
    pair.wait(PATIENCE);
    assert_eq!(pair.verdicts(), [Some(Won(Forfeit)), Some(Lost(Forfeit))]);
}

#[test]
fn a_page_that_came_back_does_not_forfeit_a_later_split() {
    let mut pair = under_way();
    close_guests_page(&mut pair);
    pair.wait(2_000);
    pair.mend();
    pair.wait(2_000);
    pair.assert_in_step();
    pair.cut();
    pair.wait(PATIENCE);
    assert_eq!(pair.verdicts(), [Some(Off); 2]);
}

#[test]
fn leaving_forfeits_at_once() {
    let mut pair = under_way();
    pair.sides[HOST].race.leave();
    pair.exchange();
    assert_eq!(pair.verdicts(), [Some(Lost(Forfeit)), Some(Won(Forfeit))]);
}

#[test]
fn a_finished_run_stands_when_its_player_leaves() {
    let mut pair = Pair::racing(DOORS, 1);
    let run = pair.hand_to(HOST, "careful", Some(4));
    pair.wait(run.log().millis().into());
    pair.give_up(HOST);
    pair.sides[HOST].race.leave();
    pair.wait(2 * PATIENCE);
    assert_eq!(pair.verdicts()[GUEST], None);
    pair.give_up(GUEST);
    assert_eq!(pair.verdicts()[GUEST], Some(Lost(Score)));
}

#[test]
fn a_long_backlog_arrives_at_under_two_kilobytes_a_second_and_is_no_flood() {
    let mut pair = Pair::racing(TEMPLE, 2);
    let reached = pair.hand_to(HOST, "expert", Some(4)).log().len();
    let further = pair.hand_to(HOST, "expert", Some(5));
    // A gate may come before the chamber's first slide.
    let is_slide = |encoded| matches!(Move::decode(encoded), Ok(Move::Play(Action::Slide(_))));
    let mut onward = further.log().iter().skip(reached);
    let before = reached + onward.position(|(_, encoded)| is_slide(encoded)).unwrap();
    let (_, slide) = further.log().get(before).unwrap();
    let undo = Move::Play(Action::Undo).encode();
    pair.sides[HOST].script = Log::default();
    for (at, encoded) in further.log().iter().take(before) {
        pair.sides[HOST].script.push(at, encoded);
    }
    pair.wait(pair.sides[HOST].script.millis().into());
    let from = pair.clock();
    for index in 0..1_000 {
        let encoded = if index % 2 == 0 { slide } else { &undo };
        pair.sides[HOST].script.push(from + index * 10, encoded);
    }
    pair.cut();
    pair.wait(11_000);
    pair.mend();
    pair.wait(10_000);
    pair.assert_in_step();
    assert!((1_000..=2_000).contains(&pair.peak_bytes(HOST)));
}
