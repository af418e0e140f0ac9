//! What is in front of the player: a fork, a stage or a halt.

use engine::Game;

use super::{DoorView, GameView, HaltView, NodeState, NodeView, Scene, StageView};
use crate::rules::{Descent, Guest, Location, Node, Stage};

pub(super) fn of(run: &Descent) -> Scene {
    let nodes = &run.map.rows[run.row()].nodes;
    match &run.location {
        Location::Fork => {
            let doors = run.ways_on().iter().map(|lane| {
                let node = &nodes[usize::from(*lane)];
                DoorView {
                    lane: *lane,
                    node: NodeView::of(run.ruleset, node, NodeState::Open),
                    briefing: node.trial().map(|trial| run.briefing(trial)),
                }
            });
            Scene::Fork(doors.collect())
        }
        Location::Stage(stage) => {
            let node = &nodes[usize::from(run.path[run.row()].lane)];
            Scene::Stage(Box::new(stage_view(run, stage, node)))
        }
        Location::Halt(halt) => Scene::Halt(HaltView::of(run, halt)),
    }
}

fn stage_view(run: &Descent, stage: &Stage, node: &Node) -> StageView {
    let (kind, game) = (stage.trial.kind, GameView::of(&stage.guest));
    let haul = match &game {
        GameView::Crypt(view) if stage.result.is_none() => {
            Some(run.carried_out(kind, view.hero.gold.cast_unsigned()))
        }
        _ => None,
    };
    StageView {
        serial: stage.serial,
        kind,
        node: NodeView::of(run.ruleset, node, NodeState::Here),
        briefing: stage.briefing.clone(),
        began: stage.began,
        game,
        gold_share: run.ruleset.games[kind].gold,
        haul,
        result: stage.result.clone(),
    }
}

impl GameView {
    pub(crate) fn of(guest: &Guest) -> Self {
        match guest {
            Guest::Crypt(game) => Self::Crypt(game.view()),
            Guest::Cards(game) => Self::Cards(game.view()),
            Guest::Doors(game) => Self::Doors(game.view()),
            Guest::Sweeper(game) => Self::Sweeper(game.view()),
            Guest::Temple(game) => Self::Temple(game.view()),
            Guest::Finale(game) => Self::Finale(game.view()),
        }
    }
}
