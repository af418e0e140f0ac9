//! What is in front of the player: a fork, a stage or a halt.

use super::{
    Badge, ChoiceView, DoorView, HaltView, Line, NodeState, NodeView, RelicView, Scene,
    StageResult, StageView,
};
use crate::content::{Badged, Choice, sentence};
use crate::map::{GUARDIAN, Trial, WARDEN};
use crate::rules::{Halt, Offer, Place};
use crate::{Descent, Event, HaltKind};

const HEART: &str = "ui.heart";

pub(super) fn of(run: &Descent) -> Scene {
    let nodes = &run.map.rows[run.row()].nodes;
    match &run.place {
        Place::Fork => {
            let doors = run.ways_on().iter().map(|lane| {
                let node = &nodes[usize::from(*lane)];
                DoorView {
                    lane: *lane,
                    node: NodeView::of(node, NodeState::Open),
                    briefing: node.trial().map(|trial| run.briefing(trial)),
                }
            });
            Scene::Fork(doors.collect())
        }
        Place::Stage(stage) => Scene::Stage(Box::new(StageView {
            serial: stage.serial,
            kind: stage.trial.kind,
            node: NodeView::of(
                &nodes[usize::from(run.path[run.row()].lane)],
                NodeState::Here,
            ),
            briefing: stage.briefing.clone(),
            began: stage.began,
            game: stage.guest.view(),
            gold_share: stage.trial.kind.terms().gold,
            result: stage.result.clone(),
        })),
        Place::Halt(halt) => Scene::Halt(halt_view(run, halt)),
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
            &relic.sprite,
            &relic.name,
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
        let words = sentence(
            upshot
                .deeds
                .iter()
                .map(|deed| run.deed_words(deed))
                .collect(),
        );
        match (upshot.chance, words.as_str()) {
            (100, _) => words,
            (chance, "") => format!("{chance}%: No change."),
            (chance, _) => format!("{chance}%: {words}"),
        }
    });
    prospects.collect::<Vec<_>>().join("\n")
}

/// What these events lost and won.
pub fn lines_of(events: &[Event]) -> Vec<Line> {
    let lines = events.iter().filter_map(|event| match event {
        Event::Health(amount) => Some((HEART, format!("{amount:+} health"))),
        Event::MaxHealth(amount) => Some((HEART, format!("{amount:+} maximum health"))),
        Event::Gold(amount) => Some(("ui.coin", format!("{amount:+} gold"))),
        Event::Gained(badge) => Some((badge.sprite, badge.name.to_owned())),
        Event::Lost(badge) => Some((badge.sprite, format!("-{}", badge.name))),
        _ => None,
    });
    lines.collect()
}

impl StageResult {
    /// `change` is what the stage itself did to health, and `events` are what followed.
    pub(crate) fn new(trial: Trial, cleared: bool, change: i32, events: &[Event]) -> Self {
        let title = match (trial.danger, cleared) {
            (WARDEN, true) => "The Warden reels",
            (WARDEN, false) => "The Warden holds",
            (GUARDIAN, true) => "Guardian defeated",
            (_, true) => "Stage cleared",
            (_, false) => "Stage lost",
        };
        let toll = match change {
            0 => "No health lost".to_owned(),
            _ => format!("{change:+} health in the stage"),
        };
        let mut lines = vec![(HEART, toll)];
        lines.extend(lines_of(events));
        Self {
            cleared,
            title,
            lines,
        }
    }
}
