//! The branching map. It depends on the seed alone, but for the Warden's games and the sequels of events.

use std::cmp::Reverse;

use engine::content::Handle;
use engine::{Seed, Stream};

use super::node::{Node, Venue};
use super::rows::Dealer;
use crate::content::{Act, Decree, HaltKind, Kind, MOST_LANES, Ruleset, Site, Twist, WARDEN};

/// Where the middle of three lanes may lead. Every node has at least two ways on, but for the Warden's.
const MIDDLE_WAYS: [&[u8]; 4] = [&[0, 1], &[1, 2], &[0, 2], &[0, 1, 2]];
const ALL_LANES: &[u8; MOST_LANES] = &[0, 1, 2];
/// How many rows lie between an event and its sequel, at the least.
const ROWS_TO_A_SEQUEL: usize = 2;

#[derive(Clone)]
pub struct Map {
    /// Of all the acts, from the top down.
    pub rows: Vec<Row>,
    /// The Warden's own twists.
    pub writ: Vec<Handle<Twist>>,
    /// Settles ties among the games that the Warden might choose.
    pub(super) whim: [Kind; 5],
    is_varied: bool,
}

#[derive(Clone)]
pub struct Row {
    pub act: Handle<Act>,
    pub nodes: Vec<Node>,
}

impl Row {
    pub fn has_stages(&self) -> bool {
        self.nodes[0].trial().is_some()
    }

    /// That of its first lane; 0 for a row of halts.
    pub fn danger(&self) -> u8 {
        self.nodes[0].trial().map_or(0, |trial| trial.danger)
    }

    /// The lanes of the next row that can be reached from some of this row's.
    pub fn ways_from(&self, lanes: &[u8]) -> Vec<u8> {
        let ways = lanes
            .iter()
            .flat_map(|lane| self.nodes[usize::from(*lane)].next);
        let mut ways: Vec<u8> = ways.copied().collect();
        ways.sort_unstable();
        ways.dedup();
        ways
    }
}

impl Map {
    pub(super) fn under(ruleset: &Ruleset, seed: Seed, decrees: &[Decree]) -> Self {
        let mut map = Self::new(ruleset, seed, Decree::total(decrees, Decree::Writ));
        if decrees.contains(&Decree::NoFavours) {
            for node in map.rows.iter_mut().flat_map(|row| &mut row.nodes) {
                if let Venue::Stage(trial) = &mut node.venue {
                    trial.twist = trial.twist.filter(|twist| twist.danger > 1);
                }
            }
        }
        map
    }

    pub fn new(ruleset: &Ruleset, seed: Seed, more_twists: u8) -> Self {
        let (mut dealer, mut rows) = (Dealer::new(ruleset, seed), Vec::new());
        for act in &ruleset.acts {
            for plan in &act.rows {
                let venues = dealer.row(act, plan, &mut seed.stream("row", rows.len() as u32));
                let nodes = venues.into_iter().map(|venue| Node { venue, next: &[] });
                let nodes = nodes.collect();
                rows.push(Row { act, nodes });
            }
        }
        let mut map = Self {
            rows,
            writ: draw_writ(ruleset, seed, more_twists),
            whim: Kind::ALL,
            is_varied: ruleset.tuning.varied_paths,
        };
        seed.stream("warden", 0).shuffle(&mut map.whim);
        map.join(&mut seed.stream("ways", 0));
        if map.is_varied {
            map.part_repeats();
        }
        let just_before = map.just_before_warden(&[]);
        map.whim.sort_by_key(|kind| just_before.contains(kind));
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

    /// Where a game crosses the map between two rows of stages, the middle halt must not carry a path across with it.
    fn part_repeats(&mut self) {
        for below in 2..self.rows.len() {
            let [above, halts, below] = &mut self.rows[below - 2..=below] else {
                continue;
            };
            let ([left, _, right], [_, middle, _], [next_left, _, next_right]) =
                (&above.nodes[..], &mut halts.nodes[..], &below.nodes[..])
            else {
                continue;
            };
            let repeats =
                |one: &Node, next: &Node| one.game().is_some() && one.game() == next.game();
            if repeats(left, next_right) {
                middle.next = &[0, 1];
            } else if repeats(right, next_left) {
                middle.next = &[1, 2];
            }
        }
    }

    /// The lanes that are open before any has been taken.
    pub fn first_lanes(&self) -> &'static [u8] {
        &ALL_LANES[..self.rows[0].nodes.len()]
    }

    /// Gives the Warden's phases to the games most played, with the favourite last, unless that would play one game
    /// twice running.
    pub fn seat_warden(&mut self, played: &[Kind]) {
        let mut favourites = self.whim;
        favourites.sort_by_key(|kind| Reverse(played.iter().filter(|one| *one == kind).count()));
        let just_before = self.just_before_warden(played);
        let last_row = self.rows.len() - 1;
        let is_his =
            |row: &Row| row.danger() == WARDEN && row.nodes[0].game() != Some(Kind::Finale);
        let phases = self.rows.iter().filter(|row| is_his(row)).count();
        if (2..=favourites.len()).contains(&phases) && just_before.contains(&favourites[phases - 1])
        {
            favourites.swap(phases - 1, phases - 2);
        }
        let last_first = self.rows.iter_mut().enumerate().rev();
        for ((number, row), kind) in last_first.filter(|(_, row)| is_his(row)).zip(favourites) {
            if let Venue::Stage(trial) = &mut row.nodes[0].venue {
                trial.kind = kind;
                trial.boss = row.act.get().boss_in(kind);
                trial.reward = trial.reward.filter(|_| number < last_row);
            }
        }
    }

    /// The games that his first phase must not repeat: that of the last guardian, or either until it is entered.
    fn just_before_warden(&self, played: &[Kind]) -> Vec<Kind> {
        let stages = self
            .rows
            .iter()
            .filter(|row| (1..WARDEN).contains(&row.danger()));
        let stages: Vec<&Row> = stages.collect();
        match (stages.last(), played.last()) {
            _ if !self.is_varied => Vec::new(),
            (_, Some(last)) if played.len() == stages.len() => vec![*last],
            (Some(row), _) => row.nodes.iter().filter_map(Node::game).collect(),
            (None, _) => Vec::new(),
        }
    }

    /// Puts a sequel in place of a later event that can be reached from `lanes` of `first_row`, if there is one.
    pub fn foretell(&mut self, sequel: Handle<Site>, first_row: usize, lanes: &[u8]) -> bool {
        let mut reached = lanes.to_vec();
        for (distance, row) in self.rows.iter_mut().skip(first_row).enumerate() {
            for lane in reached.iter().filter(|_| distance >= ROWS_TO_A_SEQUEL) {
                if let Venue::Halt(site) = &mut row.nodes[usize::from(*lane)].venue
                    && site.kind == HaltKind::Event
                    && !site.is_sequel
                {
                    *site = sequel;
                    return true;
                }
            }
            reached = row.ways_from(&reached);
        }
        false
    }
}

fn draw_writ(ruleset: &Ruleset, seed: Seed, more: u8) -> Vec<Handle<Twist>> {
    let twists = ruleset.twists.iter();
    let mut writ: Vec<_> = twists.filter(|twist| twist.danger == WARDEN).collect();
    seed.stream("writ", 0).shuffle(&mut writ);
    writ.truncate(ruleset.tuning.warden_twists + usize::from(more));
    writ
}
