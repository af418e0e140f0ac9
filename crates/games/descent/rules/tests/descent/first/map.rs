//! The map, and the ways through it.

use std::collections::BTreeSet;

use descent::{Action, Descent, Kind, NodeKind, NodeState, NodeView};
use engine::{Game, Options, Seed};

use super::start;
use crate::support::{DebugRun, ruleset};

fn rows(run: &DebugRun) -> Vec<Vec<NodeView>> {
    run.view()
        .acts
        .into_iter()
        .flat_map(|act| act.rows)
        .collect()
}

/// Walks to the end through the door that `score` likes best, and gives the stages entered.
fn walk(seed: u64, score: impl Fn(Option<Kind>) -> u8) -> Vec<NodeKind> {
    let mut run = start(seed, &[]);
    while run.outcome().is_none() {
        let best = run
            .doors()
            .into_iter()
            .max_by_key(|door| score(door.node.kind.game()));
        run.play(Action::Enter(best.unwrap().lane));
        run.pass();
    }
    assert!(run.outcome().unwrap().won);
    let kinds = run.view().path.into_iter().map(|step| step.kind);
    kinds.filter(|kind| kind.game().is_some()).collect()
}

#[test]
fn seed_catalogue() {
    let show = |seed| {
        Descent::show(ruleset(1), Seed(seed), &Options::default())
            .unwrap()
            .text
    };
    let maps: Vec<String> = (1..=3)
        .map(|seed| format!("seed {seed}\n{}", show(seed)))
        .collect();
    insta::assert_snapshot!(maps.join("\n"));
}

#[test]
fn every_node_can_be_reached_and_every_fork_is_a_choice() {
    for seed in 0..200 {
        let run = start(seed, &[]);
        let rows = rows(&run);
        assert_eq!(run.view().stages, 14);
        assert!(
            rows.iter()
                .flatten()
                .all(|node| node.state != NodeState::Missed)
        );
        for pair in rows.windows(2) {
            assert!(
                pair[0]
                    .iter()
                    .all(|node| node.next.len() >= pair[1].len().min(2))
            );
        }
        let events = rows
            .iter()
            .flatten()
            .filter(|node| node.kind == NodeKind::Event);
        let events: Vec<&str> = events.map(|node| node.badge.id).collect();
        assert_eq!(events.iter().collect::<BTreeSet<_>>().len(), events.len());
    }
}

#[test]
fn a_disliked_game_can_be_avoided_altogether() {
    for (seed, disliked) in (0..20).zip(Kind::ALL.into_iter().cycle()) {
        let stages = walk(seed, |game| u8::from(game != Some(disliked)));
        assert!(
            stages.iter().all(|stage| stage.game() != Some(disliked)),
            "seed {seed}: {stages:?}"
        );
    }
}

#[test]
fn the_warden_plays_the_three_games_most_played_with_the_favourite_last() {
    for (seed, liked) in (0..10).zip(Kind::ALL.into_iter().cycle()) {
        let stages = walk(seed, |game| u8::from(game == Some(liked)));
        let (before, phases) = stages.split_at(11);
        let guardians = before
            .iter()
            .filter(|stage| matches!(stage, NodeKind::Guardian(_)));
        assert_eq!(guardians.count(), 3);
        assert!(
            phases
                .iter()
                .all(|phase| matches!(phase, NodeKind::Warden(_)))
        );

        let games: Vec<Kind> = phases.iter().filter_map(|phase| phase.game()).collect();
        assert_eq!(games.iter().collect::<BTreeSet<_>>().len(), 3);
        let played = |kind: &Kind| {
            before
                .iter()
                .filter(|stage| stage.game() == Some(*kind))
                .count()
        };
        let mut counts: Vec<usize> = Kind::ALL.iter().map(played).collect();
        counts.sort_unstable();
        assert_eq!(games.iter().map(played).collect::<Vec<_>>(), counts[2..]);
    }
}
