use engine::{GAVE_UP, Options, Seed};
use race::{Cause, Ghost, Standing, Terms, Verdict};

use crate::pair::*;
use crate::toy::TOY;

#[test]
fn terms_are_of_the_newest_edition_and_follow_its_options() {
    let chosen: Options = [("size", "large"), ("hero", "witch"), ("mode", "calm")]
        .into_iter()
        .collect();
    let terms = Terms::new(TOY.under(1).unwrap(), &chosen);
    let raced: Options = [("difficulty", "normal"), ("hero", "witch")]
        .into_iter()
        .collect();
    assert_eq!((terms.rules, &terms.options), (2, &raced));
    assert_eq!(terms.caption(TOY.about()), "Toy · Normal · Witch");

    let mut pair = Pair::in_lobby(terms);
    pair.start([1, 2]);
    for side in &mut pair.sides {
        assert_eq!(side.run().rules(), 2);
        assert_eq!(side.run().options().get("hero"), "witch");
    }
}

#[test]
fn a_host_with_an_older_edition_is_refused_though_the_guest_could_play_it() {
    let pair = Pair::in_lobby(Terms {
        rules: 1,
        ..terms(TOY)
    });
    for side in &pair.sides {
        assert_eq!(side.cause(), Some(Cause::Rules { host: 1, guest: 2 }));
    }
}

#[test]
fn a_ghost_is_raced_in_its_records_edition_whatever_it_calls_its_end() {
    let large = Options::default().with("size", "large");
    let mut run = TOY.under(1).unwrap().start(Seed(1), &large).unwrap();
    run.give_up(10).unwrap();
    let mut record = run.record();
    record.outcome.as_mut().unwrap().cause = "retired undefeated".to_owned();

    let ghost = Ghost::new(TOY, &record).unwrap();
    assert_eq!(
        ghost.last_standing().outcome.as_ref().unwrap().cause,
        GAVE_UP
    );
    let mut own = ghost.fresh_run();
    assert_eq!((own.rules(), own.options()), (1, run.options()));
    own.give_up(20).unwrap();
    assert_eq!(
        ghost.verdict(&Standing::of(&*own), 20),
        Some(Verdict::Drawn)
    );
}
