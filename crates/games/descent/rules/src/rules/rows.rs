//! Dealing the map's rows, from the top down.

use engine::content::Handle;
use engine::{Seed, Stream};

use super::node::{Trial, Venue};
use crate::content::{Act, GUARDIAN, HaltKind, Kind, Plan, Reward, Ruleset, Site, Twist, WARDEN};

const DOORS_TO_A_GUARDIAN: usize = 2;

pub struct Dealer<'a> {
    ruleset: &'a Ruleset,
    events: Vec<Handle<Site>>,
    /// The games of the last row of stages, by lane.
    last_games: Vec<Kind>,
}

impl<'a> Dealer<'a> {
    pub fn new(ruleset: &'a Ruleset, seed: Seed) -> Self {
        let mut events: Vec<_> = ruleset.dealt_events().collect();
        seed.stream("events", 0).shuffle(&mut events);
        Self {
            ruleset,
            events,
            last_games: Vec::new(),
        }
    }

    /// A row's stages are all of different games.
    pub fn row(&mut self, act: Handle<Act>, plan: &Plan, stream: &mut Stream) -> Vec<Venue> {
        let ruleset = self.ruleset;
        let (depth, mut dangers) = match plan {
            Plan::Stages(depth) => {
                let rows = &ruleset.tuning.dangers;
                (*depth, rows[stream.index(rows.len())].clone())
            }
            Plan::Guardians(depth) => (*depth, vec![GUARDIAN; DOORS_TO_A_GUARDIAN]),
            Plan::Warden(depth) | Plan::Finale(depth) => (*depth, vec![WARDEN]),
            Plan::Halts(kinds) => return self.halts(act, kinds, stream),
        };
        let is_first_row = self.last_games.is_empty();
        let games = match plan {
            Plan::Finale(_) => vec![Kind::Finale],
            _ => self.games(dangers.len(), stream),
        };
        stream.shuffle(&mut dangers);
        let is_guarded = matches!(plan, Plan::Guardians(_));
        let guardians: Vec<_> = act.get().guardians().filter(|_| is_guarded).collect();
        let guardian = stream.pick(&guardians).copied();
        let mut venues = Vec::new();
        for (kind, danger) in games.into_iter().zip(dangers) {
            let boss = guardian.or(act.get().boss_in(kind).filter(|_| danger >= GUARDIAN));
            let twist = match boss {
                Some(boss) => boss.twist,
                None => twist(ruleset, kind, danger, stream),
            };
            let reward =
                reward(ruleset, danger, is_first_row, stream).filter(|_| kind != Kind::Finale);
            venues.push(Venue::Stage(Trial {
                kind,
                act,
                depth,
                danger,
                twist,
                boss,
                reward,
            }));
        }
        venues
    }

    /// On varied paths, the games that sat out the last row come first. If they are too few, one game stays on, and
    /// crosses from one edge of the map to the other, where no way leads from its last stage.
    fn games(&mut self, count: usize, stream: &mut Stream) -> Vec<Kind> {
        let mut games = Kind::ALL.to_vec();
        stream.shuffle(&mut games);
        if self.ruleset.tuning.varied_paths {
            games.retain(|game| !self.last_games.contains(game));
        }
        if games.len() < count
            && let [leftmost, .., rightmost] = self.last_games[..]
        {
            match stream.percent(50) {
                true => games.push(leftmost),
                false => games.insert(0, rightmost),
            }
        }
        games.truncate(count);
        self.last_games.clone_from(&games);
        games
    }

    fn halts(&mut self, act: Handle<Act>, kinds: &[HaltKind], stream: &mut Stream) -> Vec<Venue> {
        let mut venues = Vec::new();
        for kind in kinds {
            let site = match kind {
                HaltKind::Event => self.event(act),
                _ => self.ruleset.sites_of(*kind).last(),
            };
            venues.extend(site.map(Venue::Halt));
        }
        stream.shuffle(&mut venues);
        venues
    }

    /// One that promises a sequel is dealt only where a later act has room for it.
    fn event(&mut self, act: Handle<Act>) -> Option<Handle<Site>> {
        let mut acts = self.ruleset.acts.iter();
        let has_room = acts.any(|later| later > act && later.has_events());
        let suits = |event: &Handle<Site>| has_room || !event.has_sequel();
        let place = self.events.iter().rposition(suits)?;
        Some(self.events.remove(place))
    }
}

fn twist(ruleset: &Ruleset, kind: Kind, danger: u8, stream: &mut Stream) -> Option<Handle<Twist>> {
    if danger == 1 && !stream.percent(ruleset.tuning.gentle_twists) {
        return None;
    }
    let weight = |twist: &Handle<Twist>| u32::from(twist.fits(kind, danger));
    let twists = ruleset.twists.as_slice();
    stream.pick_weighted(twists, weight).copied()
}

fn reward(
    ruleset: &Ruleset,
    danger: u8,
    is_first_row: bool,
    stream: &mut Stream,
) -> Option<Handle<Reward>> {
    let rewards = ruleset.rewards.as_slice();
    let is_opening = is_first_row && rewards.iter().any(|reward| reward.is_opening);
    let fits = |reward: &Reward| reward.danger == danger && reward.is_opening == is_opening;
    let weight = |reward: &Handle<Reward>| reward.weight * u32::from(fits(reward));
    stream.pick_weighted(rewards, weight).copied()
}
