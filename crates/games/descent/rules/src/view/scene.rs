//! What is in front of the player: a fork, a stage or a halt.

use engine::Game;

use super::{
    ChoiceView, DoorView, GameView, HaltView, NodeState, NodeView, RelicView, Scene, StageView,
};
use crate::content::{Badge, Badged, Choice, HaltKind, sentence};
use crate::rules::{Descent, Guest, Halt, Location, Offer};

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
        Location::Stage(stage) => Scene::Stage(Box::new(StageView {
            serial: stage.serial,
            kind: stage.trial.kind,
            node: NodeView::of(
                run.ruleset,
                &nodes[usize::from(run.path[run.row()].lane)],
                NodeState::Here,
            ),
            briefing: stage.briefing.clone(),
            began: stage.began,
            game: game_view(&stage.guest),
            gold_share: run.ruleset.games[stage.trial.kind].gold,
            result: stage.result.clone(),
        })),
        Location::Halt(halt) => Scene::Halt(halt_view(run, halt)),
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
    let (sprite, label, text, relic): (&str, &str, _, _) = match *offer {
        Offer::Choice(choice) => (&choice.sprite, &choice.label, prospects(run, choice), None),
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
        price: run.price(halt, offer),
        relic,
        refusal: run
            .check_offer(halt, offer)
            .err()
            .map(|refusal| refusal.to_string()),
    }
}

/// All that may come of a choice, with the odds, a line each.
fn prospects(run: &Descent, choice: &Choice) -> String {
    let prospects = choice.outcomes.iter().map(|upshot| {
        let words = sentence(upshot.deeds.iter().map(|deed| run.deed_words(deed)));
        match (upshot.chance, words.as_str()) {
            (100, _) => words,
            (chance, "") => format!("{chance}%: No change."),
            (chance, _) => format!("{chance}%: {words}"),
        }
    });
    prospects.collect::<Vec<_>>().join("\n")
}
