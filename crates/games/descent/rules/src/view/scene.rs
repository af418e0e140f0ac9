//! What is in front of the player: a fork, a stage or a halt.

use engine::Game;

use super::{
    ChoiceView, DoorView, GameView, HaltView, NodeState, NodeView, RelicView, Scene, StageView,
};
use crate::content::{Badge, Badged, Choice, Deed, HaltKind, sentence};
use crate::rules::{Descent, Guest, Halt, Location, Node, Offer, Stage};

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
        Location::Halt(halt) => Scene::Halt(halt_view(run, halt)),
    }
}

fn stage_view(run: &Descent, stage: &Stage, node: &Node) -> StageView {
    let (kind, game) = (stage.trial.kind, game_view(&stage.guest));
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

fn game_view(guest: &Guest) -> GameView {
    match guest {
        Guest::Crypt(game) => GameView::Crypt(game.view()),
        Guest::Cards(game) => GameView::Cards(game.view()),
        Guest::Doors(game) => GameView::Doors(game.view()),
        Guest::Sweeper(game) => GameView::Sweeper(game.view()),
        Guest::Temple(game) => GameView::Temple(game.view()),
    }
}

fn halt_view(run: &Descent, halt: &Halt) -> HaltView {
    let badge = halt.site.badge();
    let onward = match halt.site.kind {
        _ if !run.spoils.is_empty() => "Take your pick",
        _ if halt.offers.is_empty() => "Onward",
        HaltKind::Spoils => "Take none",
        HaltKind::Vases => "Make no bet",
        _ => "Move on",
    };
    HaltView {
        kind: halt.site.kind,
        badge: Badge {
            text: halt.told.unwrap_or(badge.text),
            ..badge
        },
        choices: halt
            .offers
            .iter()
            .map(|offer| choice_view(run, halt, offer))
            .collect(),
        lines: halt.lines.clone(),
        onward: halt.may_be_left().then_some(onward),
    }
}

fn choice_view(run: &Descent, halt: &Halt, offer: &Offer) -> ChoiceView {
    let price = run.price(halt, offer);
    let (sprite, label, text, relic): (&str, &str, _, _) = match *offer {
        Offer::Choice(choice) => (
            &choice.sprite,
            &choice.label,
            prospects(run, choice, price),
            None,
        ),
        Offer::Relic(relic) => (
            &relic.get().sprite,
            &relic.get().name,
            String::new(),
            Some(RelicView::of(run, relic)),
        ),
        Offer::Sold(name) => ("ui.check", name, String::new(), None),
    };
    ChoiceView {
        sprite,
        label,
        text,
        price,
        relic,
        refusal: run
            .check_offer(halt, offer)
            .err()
            .map(|refusal| refusal.to_string()),
    }
}

/// All that may come of a choice, with the odds, a line each. One that this hero cannot make is told as for anyone.
fn prospects(run: &Descent, choice: &Choice, price: u32) -> String {
    let is_possible = run.check_choice(choice, price).is_ok();
    let prospects = choice.outcomes.iter().map(|upshot| {
        let words = match is_possible {
            true => run.outcome_words(price, &upshot.deeds),
            false => sentence(upshot.deeds.iter().map(Deed::words)),
        };
        match (upshot.chance, words.as_str()) {
            (100, "") => "No change.".to_owned(),
            (100, _) => words,
            (chance, "") => format!("{chance}%: No change."),
            (chance, _) => format!("{chance}%: {words}"),
        }
    });
    prospects.collect::<Vec<_>>().join("\n")
}
