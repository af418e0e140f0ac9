//! The map, and the ways through it.

use std::collections::BTreeSet;

use descent::{Action, Descent, Kind, NodeKind, NodeState, NodeView};
use engine::{Game, Options, Seed};

use crate::support::{DebugRun, NEWEST, game, ruleset};

fn rows(run: &DebugRun) -> Vec<Vec<NodeView>> {
    run.view()
        .acts
        .into_iter()
        .flat_map(|act| act.rows)
        .collect()
}

/// Walks to the end through the door that `score` likes best, and gives the stages entered.
fn walk(seed: u64, score: impl Fn(Option<Kind>) -> u8) -> Vec<NodeKind> {
    let mut run = DebugRun::new(seed, &[]);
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
        Descent::show(ruleset(NEWEST), Seed(seed), &Options::default())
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
    let codex = Descent::codex(ruleset(NEWEST));
    let all_events = codex.iter().filter(|page| page.kind == "event").count();
    for seed in 0..200 {
        let run = DebugRun::new(seed, &[]);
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
        assert!(3 * events.len() <= all_events);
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
fn no_way_on_the_map_leads_from_a_game_to_the_same() {
    for seed in 0..300 {
        // For each lane of the row in hand, the games that a path may last have played.
        let mut last_games = vec![BTreeSet::new(); 3];
        let rows = rows(&DebugRun::new(seed, &[]));
        for row in rows.iter().take_while(|row| row[0].danger < 5) {
            let mut below = vec![BTreeSet::new(); 3];
            for (node, mut games) in row.iter().zip(last_games) {
                if let Some(game) = node.kind.game() {
                    assert!(!games.contains(&game), "seed {seed}");
                    games = BTreeSet::from([game]);
                }
                for lane in &node.next {
                    below[usize::from(*lane)].extend(&games);
                }
            }
            last_games = below;
        }
    }
}

#[test]
fn the_warden_plays_the_two_games_most_played_and_then_his_own() {
    for (seed, liked) in (0..15).zip(Kind::ALL.into_iter().cycle()) {
        let stages = walk(seed, |game| u8::from(game == Some(liked)));
        let games: Vec<Kind> = stages.iter().filter_map(|stage| stage.game()).collect();
        assert!(games.windows(2).all(|pair| pair[0] != pair[1]), "{games:?}");
        assert_eq!(stages[13], NodeKind::Warden(Kind::Finale));

        let played = |kind: &Kind| games[..11].iter().filter(|game| *game == kind).count();
        let mut counts = Kind::ALL.each_ref().map(played);
        counts.sort_unstable();
        let mut his = [&games[11], &games[12]].map(played);
        // The favourite comes last, unless the other has just been played.
        assert!(his[0] <= his[1] || games[12] == games[10], "{games:?}");
        his.sort_unstable();
        assert_eq!(his, counts[3..]);
    }
}

#[test]
fn each_act_draws_one_of_two_guardians_who_brings_a_twist() {
    let mut drawn = vec![BTreeSet::new(); 3];
    for seed in 0..20 {
        for (act, guardians) in DebugRun::new(seed, &[]).view().acts.iter().zip(&mut drawn) {
            let doors = act.rows.last().unwrap();
            assert_eq!(doors[0].badge, doors[1].badge);
            assert!(doors.iter().all(|door| door.twist.is_some()));
            guardians.insert(doors[0].badge.id);
        }
    }
    assert!(drawn.iter().all(|guardians| guardians.len() == 2));
}

#[test]
fn a_door_closes_what_it_does_not_lead_to() {
    let mut run = DebugRun::new(1, &[]);
    assert_eq!(
        run.refusal(Action::Enter(3)),
        "No way leads there from here."
    );
    run.play(Action::Enter(0));
    run.pass();
    let states = |row: usize| {
        rows(&run)[row]
            .iter()
            .map(|node| node.state)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        states(0),
        [NodeState::Here, NodeState::Missed, NodeState::Missed]
    );
    assert_eq!(
        states(1),
        [NodeState::Open, NodeState::Open, NodeState::Missed]
    );
    assert_eq!(
        run.refusal(Action::Enter(2)),
        "No way leads there from here."
    );
}

#[test]
fn the_way_to_a_stage_does_not_change_its_board() {
    // A second visit to a game begins otherwise than a first.
    let has_no_temple = |run: &DebugRun| {
        let mut doors = run.doors().into_iter();
        doors.all(|door| door.node.kind.game() != Some(Kind::Temple))
    };
    let mut starts = (0..).map(|seed| DebugRun::new(seed, &[]));
    let start = starts.find(has_no_temple).unwrap();
    let [left, middle] = [0, 1].map(|lane| {
        let mut run = start.clone();
        run.play(Action::Enter(lane));
        run.pass();
        run.cheat("act", "cisterns");
        run.enter_stage(Kind::Temple);
        serde_json::to_value(game!(run, Temple).room).unwrap()
    });
    assert_eq!(left, middle);
}
