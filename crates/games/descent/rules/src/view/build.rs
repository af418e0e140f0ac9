//! The hero and the map, as the player sees them.

use engine::content::Handle;
use engine::{Difficulty, lean};

use super::{
    ActView, EndingView, HeroView, KitView, NodeKind, NodeState, NodeView, RelicView, Step,
    TwistView, View, WardenTwist, scene,
};
use crate::content::{Badge, Badged, GUARDIAN, HaltKind, Ruleset, Twist, WARDEN};
use crate::rules::{Descent, Ending, Location, Node, Venue};

impl View {
    pub(crate) fn of(run: &Descent) -> Self {
        let (hero, tuning) = (&run.hero, &run.ruleset.tuning);
        let mut view = Self {
            ruleset: run.ruleset,
            hero: HeroView {
                badge: hero.origin.badge(),
                health: run.health(),
                max_health: hero.max_health,
                gold: hero.gold,
                picks: hero.picks,
            },
            relics: hero
                .relics
                .iter()
                .map(|relic| RelicView::of(run, *relic))
                .collect(),
            relic_count: run.relics_held(),
            most_relics: run.hero.pack.map(|pack| pack.relics as u32),
            most_by_hand: run.hero.pack.map(|pack| pack.by_hand as u32),
            one_health: tuning.one_health,
            kits: Vec::new(),
            warden: Vec::new(),
            acts: Vec::new(),
            act: run.act().index(),
            stage: run.stage_number(),
            stages: run.map.rows.iter().filter(|row| row.has_stages()).count() as u32,
            scene: scene::of(run),
            path: Vec::new(),
            ending: run.ending.as_ref().map(ending),
            share: lean::spare(|| share(run)),
        };
        // The journey stands still during a stage, so a lean view tells it only between them.
        if !lean::is_on() || view.scene.stage().is_none() {
            view.add_journey(run);
        }
        view
    }

    fn add_journey(&mut self, run: &Descent) {
        let (kits, writ) = (run.hero.kits.iter(), run.map.writ.iter());
        self.kits = Vec::from_iter(kits.map(|(game, kit)| KitView::of(run, *game, kit)));
        self.warden = writ.map(|twist| WardenTwist::of(run, *twist)).collect();
        self.acts = acts(run);
        self.path = path(run);
    }
}

impl WardenTwist {
    pub(super) fn of(run: &Descent, twist: Handle<Twist>) -> Self {
        let phases = run.map.rows.iter().filter(|row| row.danger() == WARDEN);
        let games = phases.filter_map(|row| row.nodes[0].game());
        let effects = games.filter_map(|game| Some((game, twist.get().bends.get(&game)?.as_str())));
        Self {
            badge: twist.badge(),
            rule: &twist.get().rule,
            effects: effects.collect(),
            struck: run.struck.contains(&twist),
        }
    }
}

fn sign(ruleset: &'static Ruleset, venue: Venue) -> (NodeKind, Badge) {
    match venue {
        Venue::Stage(trial) => {
            let kind = match trial.danger {
                WARDEN => NodeKind::Warden(trial.kind),
                GUARDIAN => NodeKind::Guardian(trial.kind),
                _ => NodeKind::Stage(trial.kind),
            };
            (kind, trial.badge(ruleset))
        }
        Venue::Halt(site) => {
            let kind = match site.kind {
                HaltKind::Camp => NodeKind::Camp,
                HaltKind::Merchant => NodeKind::Merchant,
                HaltKind::Vases => NodeKind::Vases,
                _ => NodeKind::Event,
            };
            (kind, site.badge())
        }
    }
}

impl NodeView {
    pub(super) fn of(ruleset: &'static Ruleset, node: &Node, state: NodeState) -> Self {
        let (kind, badge) = sign(ruleset, node.venue);
        let trial = node.trial();
        let twist = trial.and_then(|trial| {
            let twist = trial.twist?;
            let effect = twist.get().does.get(&trial.kind)?;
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
    let empty = run.ruleset.acts.iter().map(|act| ActView {
        badge: act.badge(),
        rows: Vec::new(),
    });
    let mut acts: Vec<ActView> = empty.collect();
    let (entered, is_at_fork) = (run.path.len(), matches!(run.location, Location::Fork));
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
            .map(|(lane, node)| NodeView::of(run.ruleset, node, state(lane)));
        acts[row.act.index()].rows.push(nodes.collect());
        if number >= entered {
            reached = row.ways_from(&reached);
        }
    }
    acts
}

fn path(run: &Descent) -> Vec<Step> {
    let rows = &run.map.rows;
    let steps = run.visited().enumerate().map(|(number, (node, visit))| {
        let act = rows[number].act;
        let (kind, badge) = sign(run.ruleset, node.venue);
        Step {
            act: act.index(),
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
    let difficulty = match run.difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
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
        let gap = if trial.act.index() == act { " " } else { " / " };
        text += &format!("{gap}{}", visit.health);
        act = trial.act.index();
    }
    text + &format!("\nRelics: {}. Score: {}.", run.relics_held(), run.score())
}
