//! Camps, merchants and events, some of which remember.

use descent::{Action, Event, HaltKind, Kind, NodeKind, NodeState};
use engine::Game;

use crate::support::{DebugRun, NEWEST, sites};

fn reachable_events(run: &DebugRun) -> Vec<&'static str> {
    let nodes = run
        .view()
        .acts
        .into_iter()
        .flat_map(|act| act.rows)
        .flatten();
    let ahead = nodes.filter(|node| node.state == NodeState::Ahead && node.kind == NodeKind::Event);
    ahead.map(|node| node.badge.id).collect()
}

#[test]
fn a_choice_puts_its_sequel_where_it_can_be_reached() {
    for seed in 0..20 {
        let run = DebugRun::at_halt("cage", seed, &[]);
        let [kind, unkind] = ["Bend the bars", "Take payment first"].map(|label| {
            let mut run = run.clone();
            run.play(run.choice(label));
            run
        });
        assert!(reachable_events(&kind).contains(&"cage_again"));
        assert!(matches!(kind.events().last(), Some(Event::Foretold(_))));
        assert!(!reachable_events(&unkind).contains(&"cage_again"));
    }
}

#[test]
fn the_last_act_with_events_has_none_that_promises_a_sequel() {
    let promises = |site: &String| {
        let choices = DebugRun::at_halt(site, 1, &[]).halt().choices;
        choices
            .iter()
            .any(|choice| choice.text.contains("further down"))
    };
    let promising: Vec<String> = sites(NEWEST).into_iter().filter(promises).collect();
    assert!(promising.len() >= 6);
    for seed in 0..50 {
        let furnace = DebugRun::new(seed, &[]).view().acts.remove(2);
        let mut ids = furnace.rows.iter().flatten().map(|node| node.badge.id);
        assert!(!ids.any(|id| promising.contains(&id.to_owned())));
    }
}

#[test]
fn an_omen_acts_in_the_next_stage_and_no_further() {
    let mut run = DebugRun::at_halt("saint", 1, &[]);
    run.play(run.choice("Shake her hand"));
    run.enter_stage(Kind::Cards);
    assert_eq!(run.triggered(), ["blessing"]);
    run.pass();
    assert!(run.held("blessing").is_none());
}

#[test]
fn no_halt_kills_or_traps_the_poorest_hero() {
    for (site, seed) in sites(NEWEST).iter().zip(0..) {
        let mut run = DebugRun::at_halt(site, seed, &[("hero", "sexton")]);
        run.cheat("health", "1");
        assert_eq!(run.gold(), 0);
        let actions = run.game().actions();
        assert!(!actions.is_empty(), "{site}");
        let may_leave = run.halt().kind != HaltKind::Event;
        assert_eq!(actions.contains(&Action::Onward), may_leave);
        for action in actions {
            let mut tried = run.clone();
            tried.play(action.clone());
            tried.pass();
            assert!(tried.health() > 0, "{site}: {action}");
        }
    }
}
