//! The branching map. It depends on the seed alone, but for the Warden's games.

use std::cmp::Reverse;

use engine::content::Handle;
use engine::{Seed, Stream};

use crate::content::{
    Act, Badge, Badged, Boss, GUARDIAN, HaltKind, Kind, MOST_LANES, Plan, Reward, Ruleset, Site,
    Twist, WARDEN,
};

const GUARDIANS_AN_ACT: usize = 2;
/// Where the middle of three lanes may lead. Every node has at least two ways on, but for the Warden's.
const MIDDLE_WAYS: [&[u8]; 4] = [&[0, 1], &[1, 2], &[0, 2], &[0, 1, 2]];
const ALL_LANES: &[u8; MOST_LANES] = &[0, 1, 2];

#[derive(Clone)]
pub struct Map {
    /// Of all the acts, from the top down.
    pub rows: Vec<Row>,
    /// Settles ties among the games that the Warden might choose.
    pub(super) whim: [Kind; 5],
}

#[derive(Clone)]
pub struct Row {
    pub act: Handle<Act>,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub venue: Venue,
    /// Lanes of the next row.
    pub next: &'static [u8],
}

#[derive(Clone, Copy)]
pub enum Venue {
    Stage(Trial),
    Halt(Handle<Site>),
}

/// A stage as the map has it.
#[derive(Clone, Copy)]
pub struct Trial {
    pub kind: Kind,
    pub act: Handle<Act>,
    pub depth: u32,
    pub danger: u8,
    pub twist: Option<Handle<Twist>>,
    pub boss: Option<&'static Boss>,
    pub reward: Option<Handle<Reward>>,
}

impl Trial {
    /// Its boss's, or else that of its game's plain stages.
    pub fn badge(&self, ruleset: &'static Ruleset) -> Badge {
        let (about, terms) = (self.kind.about(), &ruleset.games[self.kind]);
        let plain = Badge {
            id: about.id,
            sprite: about.emblem,
            name: &terms.name,
            text: &terms.text,
        };
        self.boss.map_or(plain, Badged::badge)
    }
}

impl Node {
    pub fn trial(&self) -> Option<Trial> {
        match self.venue {
            Venue::Stage(trial) => Some(trial),
            Venue::Halt(_) => None,
        }
    }
}

impl Row {
    pub fn has_stages(&self) -> bool {
        self.nodes[0].trial().is_some()
    }
}

impl Map {
    pub fn new(ruleset: &Ruleset, seed: Seed) -> Self {
        let mut events: Vec<_> = ruleset.sites_of(HaltKind::Event).collect();
        seed.stream("events", 0).shuffle(&mut events);
        let mut rows = Vec::new();
        for act in &ruleset.acts {
            for plan in &act.rows {
                let mut stream = seed.stream("row", rows.len() as u32);
                let venues = deal_row(ruleset, act, plan, &mut events, &mut stream);
                let nodes = venues.into_iter().map(|venue| Node { venue, next: &[] });
                let nodes = nodes.collect();
                rows.push(Row { act, nodes });
            }
        }
        let mut whim = Kind::ALL;
        seed.stream("warden", 0).shuffle(&mut whim);
        let mut map = Self { rows, whim };
        map.join(&mut seed.stream("ways", 0));
        map.seat_warden(&[]);
        map
    }

    fn join(&mut self, stream: &mut Stream) {
        for below in 1..self.rows.len() {
            let lanes = self.rows[below].nodes.len();
            let nodes = &mut self.rows[below - 1].nodes;
            let is_wide = lanes == MOST_LANES && nodes.len() == MOST_LANES;
            for (lane, node) in nodes.iter_mut().enumerate() {
                node.next = match lane {
                    _ if !is_wide => &ALL_LANES[..lanes],
                    0 => &[0, 1],
                    1 => MIDDLE_WAYS[stream.index(MIDDLE_WAYS.len())],
                    _ => &[1, 2],
                };
            }
        }
    }

    /// The lanes that are open before any has been taken.
    pub fn first_lanes(&self) -> &'static [u8] {
        &ALL_LANES[..self.rows[0].nodes.len()]
    }

    /// Gives the Warden's phases to the games most played, with the favourite last.
    pub fn seat_warden(&mut self, played: &[Kind]) {
        let mut favourites = self.whim;
        favourites.sort_by_key(|kind| Reverse(played.iter().filter(|one| *one == kind).count()));
        let last_first = self.rows.iter_mut().rev().enumerate();
        for ((from_end, row), kind) in last_first.zip(favourites) {
            if let Venue::Stage(trial) = &mut row.nodes[0].venue
                && trial.danger == WARDEN
            {
                trial.kind = kind;
                trial.boss = row.act.get().boss_in(kind);
                trial.reward = trial.reward.filter(|_| from_end > 0);
            }
        }
    }
}

/// A row's stages are all of different games.
fn deal_row(
    ruleset: &Ruleset,
    act: Handle<Act>,
    plan: &Plan,
    events: &mut Vec<Handle<Site>>,
    stream: &mut Stream,
) -> Vec<Venue> {
    let (depth, mut dangers) = match plan {
        Plan::Stages(depth) => {
            let rows = &ruleset.tuning.dangers;
            (*depth, rows[stream.index(rows.len())].clone())
        }
        Plan::Guardians(depth) => (*depth, vec![GUARDIAN; GUARDIANS_AN_ACT]),
        Plan::Warden(depth) => (*depth, vec![WARDEN]),
        Plan::Halts(kinds) => return deal_halts(ruleset, kinds, events, stream),
    };
    let mut kinds = Kind::ALL;
    stream.shuffle(&mut kinds);
    stream.shuffle(&mut dangers);
    let mut venues = Vec::new();
    for (kind, danger) in kinds.into_iter().zip(dangers) {
        let twist = deal_twist(ruleset, kind, danger, stream);
        let reward = deal_reward(ruleset, danger, stream);
        venues.push(Venue::Stage(Trial {
            kind,
            act,
            depth,
            danger,
            twist,
            boss: act.get().boss_in(kind).filter(|_| danger >= GUARDIAN),
            reward,
        }));
    }
    venues
}

fn deal_twist(
    ruleset: &Ruleset,
    kind: Kind,
    danger: u8,
    stream: &mut Stream,
) -> Option<Handle<Twist>> {
    if danger == 1 && !stream.percent(ruleset.tuning.gentle_twists) {
        return None;
    }
    let weight = |twist: &Handle<Twist>| u32::from(twist.fits(kind, danger));
    let twists = ruleset.twists.as_slice();
    stream.pick_weighted(twists, weight).copied()
}

fn deal_reward(ruleset: &Ruleset, danger: u8, stream: &mut Stream) -> Option<Handle<Reward>> {
    let weight = |reward: &Handle<Reward>| reward.weight * u32::from(reward.danger == danger);
    let rewards = ruleset.rewards.as_slice();
    stream.pick_weighted(rewards, weight).copied()
}

fn deal_halts(
    ruleset: &Ruleset,
    kinds: &[HaltKind],
    events: &mut Vec<Handle<Site>>,
    stream: &mut Stream,
) -> Vec<Venue> {
    let mut venues = Vec::new();
    for kind in kinds {
        let site = match kind {
            HaltKind::Event => events.pop(),
            _ => ruleset.sites_of(*kind).last(),
        };
        venues.extend(site.map(Venue::Halt));
    }
    stream.shuffle(&mut venues);
    venues
}
