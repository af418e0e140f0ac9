//! The branching map. It depends on the seed alone, but for the Warden's games.

use std::cmp::Reverse;

use engine::{Seed, Stream};

use crate::content::{ACTS, Boss, Plan, REWARDS, Reward, Site, TUNING, TWISTS, Twist};
use crate::{HaltKind, Kind};

/// The dangers above those of plain stages.
pub const GUARDIAN: u8 = 4;
pub const WARDEN: u8 = 5;
pub const MOST_LANES: usize = 3;
const GUARDIANS_AN_ACT: usize = 2;
/// Where the middle of three lanes may lead. Every node has at least two ways on, but for the Warden's.
const MIDDLE_WAYS: [&[u8]; 4] = [&[0, 1], &[1, 2], &[0, 2], &[0, 1, 2]];
const ALL_LANES: &[u8; MOST_LANES] = &[0, 1, 2];

#[derive(Clone)]
pub struct Map {
    /// Of all the acts, from the top down.
    pub rows: Vec<Row>,
    /// Settles ties among the games that the Warden might choose.
    whim: [Kind; 5],
}

#[derive(Clone)]
pub struct Row {
    pub act: usize,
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
    Halt(&'static Site),
}

/// A stage as the map has it.
#[derive(Clone, Copy)]
pub struct Trial {
    pub kind: Kind,
    pub act: usize,
    pub depth: u32,
    pub danger: u8,
    pub twist: Option<&'static Twist>,
    pub boss: Option<&'static Boss>,
    pub reward: Option<&'static Reward>,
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
    pub fn new(seed: Seed) -> Self {
        let mut events = Site::of_kind(HaltKind::Event);
        seed.stream("events", 0).shuffle(&mut events);
        let mut rows = Vec::new();
        for (act, table) in ACTS.iter().enumerate() {
            for plan in &table.rows {
                let mut stream = seed.stream("row", rows.len() as u32);
                let venues = deal_row(act, plan, &mut events, &mut stream);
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
                trial.boss = ACTS[row.act].bosses.iter().find(|boss| boss.game == kind);
                trial.reward = trial.reward.filter(|_| from_end > 0);
            }
        }
    }
}

/// A row's stages are all of different games.
fn deal_row(
    act: usize,
    plan: &Plan,
    events: &mut Vec<&'static Site>,
    stream: &mut Stream,
) -> Vec<Venue> {
    let (depth, mut dangers) = match plan {
        Plan::Stages(depth) => (
            *depth,
            TUNING.dangers[stream.index(TUNING.dangers.len())].clone(),
        ),
        Plan::Guardians(depth) => (*depth, vec![GUARDIAN; GUARDIANS_AN_ACT]),
        Plan::Warden(depth) => (*depth, vec![WARDEN]),
        Plan::Halts(kinds) => return deal_halts(kinds, events, stream),
    };
    let mut kinds = Kind::ALL;
    stream.shuffle(&mut kinds);
    stream.shuffle(&mut dangers);
    let trials = kinds.into_iter().zip(dangers).map(|(kind, danger)| {
        let boss = ACTS[act].bosses.iter().find(|boss| boss.game == kind);
        let weight = |reward: &Reward| reward.weight * u32::from(reward.danger == danger);
        Trial {
            kind,
            act,
            depth,
            danger,
            twist: deal_twist(kind, danger, stream),
            boss: boss.filter(|_| danger >= GUARDIAN),
            reward: stream.pick_weighted(&REWARDS, weight),
        }
    });
    trials.map(Venue::Stage).collect()
}

fn deal_twist(kind: Kind, danger: u8, stream: &mut Stream) -> Option<&'static Twist> {
    if danger == 1 && !stream.percent(TUNING.gentle_twists) {
        return None;
    }
    let fits =
        |twist: &Twist| u32::from(twist.danger == danger && twist.effects.contains_key(&kind));
    stream.pick_weighted(&TWISTS, fits)
}

fn deal_halts(
    kinds: &[HaltKind],
    events: &mut Vec<&'static Site>,
    stream: &mut Stream,
) -> Vec<Venue> {
    let sites = kinds.iter().filter_map(|kind| match kind {
        HaltKind::Event => events.pop(),
        _ => Site::of_kind(*kind).pop(),
    });
    let mut venues: Vec<Venue> = sites.map(Venue::Halt).collect();
    stream.shuffle(&mut venues);
    venues
}
