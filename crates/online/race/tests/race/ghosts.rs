use engine::{AnyGame, AnyRun, Edition, Options, SavedProgress, Seed};
use race::Margin::{Depth, FirstWin};
use race::Verdict::{Drawn, Lost, Won};
use race::{BadGhost, Ghost, Standing};

use crate::pair::{DOORS, TEMPLE};

fn temple_run(until_depth: u32) -> Box<dyn AnyRun> {
    let mut run = TEMPLE
        .start(Seed(3), &Options::default().with("difficulty", "easy"))
        .unwrap();
    run.play_out("expert", Some(until_depth)).unwrap();
    run
}

#[test]
fn a_ghost_of_a_run_in_progress_ends_where_its_record_does() {
    let ghost = Ghost::new(TEMPLE, &temple_run(3).record()).unwrap();
    assert_eq!(ghost.fresh_run().options(), temple_run(1).options());
    for (depth, verdict) in [(2, Lost(Depth)), (3, Drawn), (4, Won(Depth))] {
        let mut own = temple_run(depth);
        let clock = own.log().millis();
        assert_eq!(ghost.verdict(&Standing::of(&*own), clock), None);
        own.give_up(clock).unwrap();
        assert_eq!(ghost.verdict(&Standing::of(&*own), clock), Some(verdict));
    }
}

#[test]
fn a_friends_ghost_stakes_nothing_of_ones_own() {
    let stash = SavedProgress::default();
    for cards in Edition::<cards::Cards>::newest().editions() {
        let mut options = Options::default();
        cards.begin(&stash, &mut options).unwrap();
        let mut friends = cards.start(Seed(1), &options).unwrap();
        friends.play_out("careful", None).unwrap();

        let mut own = Ghost::new(cards, &friends.record()).unwrap().fresh_run();
        let untouched = own.settle(&stash).unwrap();
        own.play_out("careful", None).unwrap();
        assert_eq!(own.settle(&stash).unwrap(), untouched, "{}", cards.rules());
        assert_ne!(friends.settle(&stash).unwrap(), untouched);
    }
}

#[test]
fn a_ghost_wins_when_the_clock_passes_its_win() {
    let win = |seed| {
        let mut run = DOORS.start(Seed(seed), &Options::default()).unwrap();
        run.play_out("careful", None)
            .unwrap()
            .won
            .then(|| run.record())
    };
    let record = (1..40).find_map(win).unwrap();
    let ghost = Ghost::new(DOORS, &record).unwrap();
    let own = Standing::of(&*ghost.fresh_run());
    assert_eq!(ghost.verdict(&own, record.log.millis()), None);
    assert_eq!(
        ghost.verdict(&own, record.log.millis() + 1),
        Some(Lost(FirstWin))
    );
}

#[test]
fn a_forged_or_debug_record_is_no_ghost() {
    let mut forged = temple_run(2).record();
    forged.check ^= 1;
    assert!(matches!(
        Ghost::new(TEMPLE, &forged),
        Err(BadGhost::Record(_))
    ));
    let debug = TEMPLE
        .start(Seed(3), &Options::default().with_debug())
        .unwrap();
    assert!(matches!(
        Ghost::new(TEMPLE, &debug.record()),
        Err(BadGhost::Debug)
    ));
}
