//! The Warden's twists, and his phases.

use std::collections::BTreeSet;

use descent::{Action, HaltKind, Kind, NodeKind};

use crate::support::DebugRun;

fn standing(run: &DebugRun) -> Vec<&'static str> {
    let twists = run.view().warden.into_iter().filter(|twist| !twist.struck);
    twists.map(|twist| twist.badge.name).collect()
}

fn at_his_first_door(seed: u64, options: &[(&str, &str)]) -> DebugRun {
    let mut run = DebugRun::new(seed, options);
    run.cheat("act", "gaol");
    run.play(Action::Enter(0));
    run.pass();
    run
}

#[test]
fn he_shows_four_twists_from_the_first_door_and_they_vary() {
    let writs = (0..20).map(|seed| BTreeSet::from_iter(standing(&DebugRun::new(seed, &[]))));
    let writs: BTreeSet<_> = writs.collect();
    assert!(writs.len() > 10 && writs.iter().all(|writ| writ.len() == 4));
}

#[test]
fn each_guardian_beaten_strikes_one_out_and_the_rest_are_in_force() {
    let mut run = DebugRun::new(1, &[]);
    for left in [3, 2, 1] {
        run.cheat("guardian", "");
        run.play(Action::Enter(0));
        run.cheat("clear", "");
        run.play(Action::Onward);
        run.play(Action::Onward);
        let (writ, before) = (run.halt(), standing(&run));
        assert_eq!(writ.kind, HaltKind::Writ);
        assert!(
            writ.choices
                .iter()
                .map(|choice| choice.label)
                .eq(before.clone())
        );
        assert!(writ.choices.iter().all(|choice| !choice.text.is_empty()));
        assert_eq!(run.refusal(Action::Onward), "Choose first.");
        run.play(Action::Choose(0));
        assert_eq!(
            (standing(&run).len(), standing(&run)),
            (left, before[1..].to_vec())
        );
    }
    run.play(Action::Enter(0));
    run.pass();
    for _ in 0..3 {
        run.play(Action::Enter(0));
        let in_force = run.stage().briefing.twists;
        assert!(
            in_force
                .iter()
                .map(|(twist, _)| twist.name)
                .eq(standing(&run))
        );
        run.pass();
    }
    assert!(run.outcome().unwrap().won);
}

#[test]
fn a_guardian_who_is_not_beaten_strikes_nothing_out() {
    let mut run = DebugRun::new(1, &[("relics", "last_match")]);
    run.cheat("guardian", "");
    run.play(Action::Enter(0));
    run.cheat("fail", "");
    run.pass();
    assert_eq!(standing(&run).len(), 4);
}

#[test]
fn a_twist_that_bans_a_verb_stills_its_relics_until_it_is_struck_out() {
    let mut runs = (0..).map(|seed| at_his_first_door(seed, &[("relics", "hourglass")]));
    let mut run = runs
        .find(|run| standing(run).contains(&"Contraband") && standing(run).contains(&"No Shelter"))
        .unwrap();
    run.play(Action::Enter(0));
    assert_eq!(run.triggered(), [""; 0]);
    assert!(!run.held("hourglass").unwrap().active);
    assert_eq!(
        run.refusal(run.use_of("powder_keg")),
        "Powder Keg is held still by Contraband."
    );
}

#[test]
fn a_phase_that_is_left_is_faced_again_with_relics_as_they_were_left() {
    let mut runs = (0..).map(|seed| at_his_first_door(seed, &[("relics", "hourglass,obol")]));
    let is_wanted = |run: &DebugRun| {
        let is_a_hall = run.doors()[0].node.kind == NodeKind::Warden(Kind::Sweeper);
        is_a_hall && !standing(run).contains(&"No Shelter")
    };
    let mut run = runs.find(is_wanted).unwrap();
    let number = run.view().stage;
    run.cheat("gold", "");
    run.play(Action::Enter(0));
    assert_eq!(run.triggered(), ["hourglass"]);
    run.play(run.use_of("obol"));
    run.cheat("fail", "");
    run.play(Action::Onward);

    run.play(Action::Enter(0));
    assert_eq!((run.view().stage, run.hand("obol").uses), (number, 1));
    assert_eq!(run.triggered(), [""; 0]);
    run.pass();
    assert_eq!((run.view().stage, run.hand("obol").uses), (number + 1, 2));
}
