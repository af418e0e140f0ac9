//! The hero, the relics and the map, as the player sees them.

use super::{
    ActView, Badge, EndingView, HeroView, NodeKind, NodeState, NodeView, RelicView, Step,
    TwistView, View,
};
use crate::content::{ACTS, Badged, Relic};
use crate::hero::CREED_SIZE;
use crate::map::{GUARDIAN, Node, Trial, Venue, WARDEN};
use crate::rules::{Ending, Place};
use crate::{Descent, HaltKind};

impl View {
    pub(crate) fn of(run: &Descent) -> Self {
        let hero = &run.hero;
        Self {
            hero: HeroView {
                badge: hero.origin.badge(),
                health: run.health(),
                max_health: hero.max_health,
                gold: hero.gold,
            },
            relics: hero
                .relics
                .iter()
                .map(|relic| RelicView::of(run, relic))
                .collect(),
            acts: acts(run),
            act: run.map.rows[run.row()].act,
            stage: run.stage_number(),
            stages: run.map.rows.iter().filter(|row| row.has_stages()).count() as u32,
            scene: super::scene::of(run),
            path: path(run),
            ending: run.ending.as_ref().map(ending),
            share: share(run),
        }
    }
}

impl RelicView {
    pub(super) fn of(run: &Descent, relic: &'static Relic) -> Self {
        let creed = relic.creed.as_deref().and_then(Relic::named);
        let stage = run.playing();
        let here = stage.and_then(|stage| relic.does_when.get(&stage.trial.kind));
        Self {
            badge: relic.badge(),
            class: relic.class,
            creed: creed.map(|creed| {
                format!(
                    "{} creed {}/{CREED_SIZE}",
                    creed.name,
                    run.hero.of_creed(&creed.id)
                )
            }),
            always: &relic.always,
            when: &relic.condition,
            effects: relic
                .does
                .iter()
                .map(|(kind, does)| (*kind, does.as_str()))
                .collect(),
            here: here.map_or("", String::as_str),
            active: stage.is_none_or(|stage| {
                stage
                    .briefing
                    .relics
                    .iter()
                    .any(|(acting, _)| acting.id == relic.id)
            }),
        }
    }
}

impl Trial {
    pub(crate) fn badge(&self) -> Badge {
        let (about, terms) = (self.kind.about(), self.kind.terms());
        let plain = Badge {
            id: about.id,
            sprite: about.emblem,
            name: &terms.name,
            text: &terms.text,
        };
        self.boss.map_or(plain, Badged::badge)
    }
}

impl Venue {
    fn sign(&self) -> (NodeKind, Badge) {
        match self {
            Self::Stage(trial) => match trial.danger {
                WARDEN => (NodeKind::Warden(trial.kind), trial.badge()),
                GUARDIAN => (NodeKind::Guardian(trial.kind), trial.badge()),
                _ => (NodeKind::Stage(trial.kind), trial.badge()),
            },
            Self::Halt(site) => match site.kind {
                HaltKind::Camp => (NodeKind::Camp, site.badge()),
                HaltKind::Merchant => (NodeKind::Merchant, site.badge()),
                HaltKind::Vases => (NodeKind::Vases, site.badge()),
                HaltKind::Event | HaltKind::Spoils => (NodeKind::Event, site.badge()),
            },
        }
    }
}

impl NodeView {
    pub(super) fn of(node: &Node, state: NodeState) -> Self {
        let ((kind, badge), trial) = (node.venue.sign(), node.trial());
        let twist = trial.and_then(|trial| {
            let twist = trial.twist?;
            let effect = twist.does.get(&trial.kind)?;
            Some(TwistView {
                badge: twist.badge(),
                effect,
            })
        });
        Self {
            kind,
            badge,
            twist,
            danger: trial.map_or(0, |trial| trial.danger),
            reward: trial.and_then(|trial| trial.reward).map(Badged::badge),
            next: node.next.to_vec(),
            state,
        }
    }
}

fn acts(run: &Descent) -> Vec<ActView> {
    let empty = ACTS.iter().map(|act| ActView {
        badge: act.badge(),
        rows: Vec::new(),
    });
    let mut acts: Vec<ActView> = empty.collect();
    let (entered, is_at_fork) = (run.path.len(), matches!(run.place, Place::Fork));
    let mut reached = run.ways_on().to_vec();
    for (number, row) in run.map.rows.iter().enumerate() {
        let state = |lane: u8| match run.path.get(number) {
            Some(visit) if visit.lane != lane => NodeState::Missed,
            Some(_) if number + 1 == entered => NodeState::Here,
            Some(_) => NodeState::Taken,
            None if !reached.contains(&lane) => NodeState::Missed,
            None if number == entered && is_at_fork => NodeState::Open,
            None => NodeState::Ahead,
        };
        let nodes = (0..)
            .zip(&row.nodes)
            .map(|(lane, node)| NodeView::of(node, state(lane)));
        acts[row.act].rows.push(nodes.collect());
        if number >= entered {
            let ways = reached
                .iter()
                .flat_map(|lane| row.nodes[usize::from(*lane)].next);
            reached = ways.copied().collect();
            reached.sort_unstable();
            reached.dedup();
        }
    }
    acts
}

fn path(run: &Descent) -> Vec<Step> {
    let rows = &run.map.rows;
    let steps = run.visited().enumerate().map(|(number, (node, visit))| {
        let (act, (kind, badge)) = (rows[number].act, node.venue.sign());
        Step {
            act,
            row: rows[..number]
                .iter()
                .filter(|above| above.act == act)
                .count(),
            lane: visit.lane,
            kind,
            badge,
            health: visit.health,
            cleared: visit.cleared,
        }
    });
    steps.collect()
}

fn ending(ending: &Ending) -> EndingView {
    match ending {
        Ending::Won => EndingView {
            won: true,
            title: "Every lock opens",
            text: "He kept one prisoner, and it was himself. You climb back through open doors, into the morning.",
        },
        Ending::Died(..) => EndingView {
            won: false,
            title: "The Undercroft keeps you",
            text: "Far below, the Warden rules a line under your name, and leaves room for the next.",
        },
    }
}

/// It names no game, door or relic, so it gives nothing away of the seed.
fn share(run: &Descent) -> String {
    let difficulty = format!("{:?}", run.difficulty).to_lowercase();
    let fate = match run.has_won() {
        true => "defeated the Warden".to_owned(),
        false => format!("reached stage {}", run.stage_number()),
    };
    let mut text = format!(
        "Undercroft: the {} {fate} on {difficulty}.\nHealth:",
        run.hero.origin.name
    );
    let mut act = 0;
    for (trial, visit) in run.trials() {
        let gap = if trial.act == act { " " } else { " / " };
        text += &format!("{gap}{}", visit.health);
        act = trial.act;
    }
    text + &format!("\nRelics: {}. Score: {}.", run.relics_held(), run.score())
}
