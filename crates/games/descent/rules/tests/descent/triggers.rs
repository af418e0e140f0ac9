//! Relics that act by themselves, and answer each other.

use descent::{Action, Descent, Event, Kind};
use engine::harness::next_edition;

use crate::support::DebugRun;

#[test]
fn the_hourglass_cancels_the_first_harm_in_each_game() {
    for kind in Kind::ALL {
        let mut bare = DebugRun::in_stage(kind, &[]);
        let mut warded = DebugRun::in_stage(kind, &[("relics", "hourglass")]);
        assert_eq!(warded.triggered(), ["hourglass"]);
        let (full, mut bots) = (bare.health(), [bare.bot("random"), bare.bot("random")]);
        while bare.health() == full {
            bare.step(&mut *bots[0]);
            warded.step(&mut *bots[1]);
        }
        assert!(warded.health() > bare.health(), "{kind}");
    }
}

#[test]
fn exact_change_heals_even_when_the_flawless_move_ends_the_stage() {
    let pays = |seed| {
        let mut run = DebugRun::new(seed, &[("relics", "exact_change")]);
        run.cheat("health", "10");
        run.enter_stage(Kind::Sweeper);
        run.finish_stage("careful");
        let has_fired = run.triggered() == ["exact_change"];
        let toll = run.stage().result.unwrap().lines.remove(0).1;
        assert_eq!(toll == "+3 health in the stage", has_fired);
        has_fired
    };
    assert!((0..10).any(pays));
}

#[test]
fn relics_answer_each_other_in_the_order_gained() {
    // The cloak is made to answer the first use by hand.
    let edition = next_edition::<Descent>(&[("relics.ron", "[Hand], every: 3", "[Hand]")]);
    let mut run = DebugRun::of(edition, 1, &[("relics", "crow,slow_match,cloak")]);
    run.cheat("health", "10");
    run.enter_stage(Kind::Crypt);
    run.play(run.use_of("powder_keg"));
    assert_eq!(run.triggered(), ["crow", "slow_match", "cloak", "crow"]);
    assert_eq!(run.health(), 14);
}

#[test]
fn no_relic_answers_its_own_deed() {
    let mut run = DebugRun::new(1, &[("relics", "flask,leech,spade")]);
    run.cheat("health", "10");
    run.enter_stage(Kind::Cards);
    run.play(run.use_of("flask"));
    assert_eq!((run.triggered(), run.health()), (vec!["blood"], 13));
}

#[test]
fn a_healing_is_not_spent_on_the_unhurt() {
    let mut run = DebugRun::in_stage(Kind::Crypt, &[("relics", "lantern,candle")]);
    run.play(run.use_of("lantern"));
    assert_eq!(run.triggered(), [""; 0]);
    assert!(run.held("candle").unwrap().active);
}

#[test]
fn what_finds_no_target_is_seen_to_wait_and_is_lost_with_the_stage() {
    let mut run = DebugRun::in_stage(Kind::Cards, &[("relics", "lantern")]);
    run.play(run.use_of("lantern"));
    // The deck is face up for the whole stage now, so the next room has nothing to reveal.
    run.cheat("relic", "glass_eye");
    let mut bot = run.bot("careful");
    while !run.held("glass_eye").unwrap().waiting {
        run.step(&mut *bot);
    }
    run.cheat("clear", "");
    assert!(!run.held("glass_eye").unwrap().waiting);
}

#[test]
fn what_the_last_move_of_a_stage_earns_is_given_in_the_next() {
    let mut runs = (0..).map(|seed| {
        let mut run = DebugRun::new(seed, &[("relics", "bell")]);
        run.enter_stage(Kind::Sweeper);
        run.finish_stage("careful");
        run
    });
    let mut run = runs.find(|run| run.held("bell").unwrap().waiting).unwrap();
    run.enter_stage(Kind::Crypt);
    assert!(run.triggered().contains(&"bell"));
    assert_eq!(run.hand("bell").uses, 1);
}

#[test]
fn a_curse_stills_the_verbs_that_it_names() {
    let mut run = DebugRun::in_stage(Kind::Crypt, &[("relics", "millstone,drum")]);
    assert_eq!(run.triggered(), ["millstone"]);
    let refusal = run.refusal(run.use_of("powder_keg"));
    assert_eq!(refusal, "Powder Keg is held still by Millstone.");
}

#[test]
fn two_relics_that_feed_each_other_without_limit_are_stopped() {
    const ECHOES: &str = r#"
        (id: "echo", name: "Echo", sprite: "ui.sound", creed: "iron", price: 1, rule: "Again.", text: "",
            trigger: (on: [Start, Did(ward)], most: None, does: [Do(ward)])),
        (id: "reply", name: "Reply", sprite: "ui.sound", creed: "iron", price: 1, rule: "Again.", text: "",
            trigger: (on: [Did(ward)], most: None, does: [Do(ward)])),
        (id: "rivets""#;
    let edition = next_edition::<Descent>(&[("relics.ron", r#"(id: "rivets""#, ECHOES)]);
    let mut run = DebugRun::of(edition, 1, &[("relics", "echo,reply")]);
    run.enter_stage(Kind::Crypt);
    assert_eq!(run.triggered(), ["echo", "reply"].repeat(4));
    run.play(Action::Crypt(crypt::Action::Wait));
    assert!(
        !run.events()
            .iter()
            .any(|event| matches!(event, Event::Triggered(_)))
    );
}
