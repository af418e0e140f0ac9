//! A run's state, and where in the journey it stands.

use std::collections::BTreeMap;

use engine::content::Handle;
use engine::{BadOptions, Difficulty, Millis, Options, Seed, Stream};

use super::briefing::Briefing;
use super::guest::Guest;
use super::hero::Hero;
use super::ledger::Ledger;
use super::map::Map;
use super::node::{Node, Trial};
use super::result::{Line, StageResult};
use crate::content::{
    Act, Choice, Decree, Effect, HaltKind, Kind, MOST_LANES, Relic, Ruleset, Site, Twist, WARDEN,
};

/// The keys of the options.
pub const HERO: &str = "hero";
pub const LAVA: &str = "lava";
pub const RELICS: &str = "relics";
/// A value of [`LAVA`].
pub const BY_MOVES: &str = "moves";

/// One run.
#[derive(Clone)]
pub struct Descent {
    pub(crate) ruleset: &'static Ruleset,
    pub(super) seed: Seed,
    pub(crate) difficulty: Difficulty,
    /// The lava rises by moves, and not by the clock.
    pub(super) by_moves: bool,
    pub(crate) map: Map,
    pub(crate) hero: Hero,
    /// One for each row entered.
    pub(crate) path: Vec<Visit>,
    pub(crate) location: Location,
    /// Relics to choose from, once the stage or halt in hand is left.
    pub(crate) spoils: Vec<Handle<Relic>>,
    /// Relics that have found no room. They are settled after the spoils.
    pub(crate) surplus: Vec<Handle<Relic>>,
    /// How many of the Warden's twists are to be struck out after that.
    pub(crate) strikes: u32,
    pub(crate) struck: Vec<Handle<Twist>>,
    /// Those of the locks, or of a challenge.
    pub(super) decrees: Vec<Decree>,
    /// How far relics are used up in the stage in hand. A second try at the Warden does not renew them.
    pub(super) usage: Usage,
    /// What relics have yet to do, oldest first.
    pub(super) owed: Vec<Owed>,
    /// Tries at the Warden's present phase that have failed.
    pub(super) failed_tries: u32,
    pub(super) ledger: Ledger,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Default)]
pub struct Usage {
    /// The uses that each relic in hand has gained, less those spent.
    pub charges: BTreeMap<Handle<Relic>, i32>,
    /// How often each trigger has fired.
    pub firings: BTreeMap<Handle<Relic>, u32>,
}

#[derive(Clone, Copy)]
pub struct Owed {
    pub relic: Handle<Relic>,
    pub effect: &'static Effect,
    /// The move that ended a stage earned it, so it is kept for the next.
    pub is_late: bool,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub lane: u8,
    /// The health with which it was left.
    pub health: u32,
    pub cleared: bool,
}

#[derive(Clone)]
pub enum Location {
    Fork,
    Stage(Box<Stage>),
    Halt(Halt),
}

#[derive(Clone)]
pub struct Stage {
    pub serial: u32,
    pub trial: Trial,
    /// As it stood at the door.
    pub briefing: Briefing,
    pub began: Millis,
    pub guest: Guest,
    /// As of the last change to the guest.
    pub health: u32,
    /// All the health that has been lost in it, whatever was healed.
    pub harm: u32,
    /// Healing that the last move earned, which the game was too late to take.
    pub late_healing: u32,
    /// A relic has changed the game since its last move of its own.
    pub was_stirred: bool,
    pub result: Option<StageResult>,
}

impl Stage {
    /// Its game has ended, whether or not it has been settled.
    pub(super) fn is_over(&self) -> bool {
        self.guest.game().exit().is_some()
    }

    pub(super) fn note_health(&mut self) {
        let health = self.guest.game().health();
        self.harm += self.health.saturating_sub(health);
        self.health = health;
    }
}

#[derive(Clone)]
pub struct Halt {
    pub site: Handle<Site>,
    /// Empty once a choice has settled the halt.
    pub offers: Vec<Offer>,
    /// Which of its puzzle's riddles is asked.
    pub riddle: usize,
    /// What came of the last choice.
    pub told: Option<&'static str>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy)]
pub enum Offer {
    Choice(&'static Choice),
    Relic(Handle<Relic>),
    Answer {
        label: &'static str,
        is_right: bool,
    },
    Leave(Handle<Relic>),
    Strike(Handle<Twist>),
    /// It keeps its place, so that the others keep their numbers.
    Sold(&'static str),
}

impl Halt {
    pub fn may_be_left(&self) -> bool {
        use HaltKind::{Event, Overload, Writ};
        !matches!(self.site.kind, Event | Overload | Writ) || self.offers.is_empty()
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// With the cause that the stage's game gives.
    Died(Kind, String),
}

impl Descent {
    pub(crate) fn begin(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let hero = starting_hero(ruleset, options)?;
        let decrees: Vec<Decree> = ruleset.ladder.rules(options).copied().collect();
        Ok(Self {
            ruleset,
            seed,
            difficulty: options.difficulty(),
            by_moves: options.get(LAVA) == BY_MOVES,
            map: Map::under(ruleset, seed, &decrees),
            decrees,
            ledger: Ledger::of(&hero),
            hero,
            path: Vec::new(),
            location: Location::Fork,
            spoils: Vec::new(),
            surplus: Vec::new(),
            strikes: 0,
            struck: Vec::new(),
            usage: Usage::default(),
            owed: Vec::new(),
            failed_tries: 0,
            ending: None,
        })
    }

    /// Each node entered, with how it went.
    pub(crate) fn visited(&self) -> impl Iterator<Item = (&Node, &Visit)> {
        let rows = self.map.rows.iter().zip(&self.path);
        rows.map(|(row, visit)| (&row.nodes[usize::from(visit.lane)], visit))
    }

    pub(crate) fn trials(&self) -> impl Iterator<Item = (Trial, &Visit)> {
        self.visited()
            .filter_map(|(node, visit)| Some((node.trial()?, visit)))
    }

    /// The Warden's twists that have not been struck out.
    pub(super) fn writ(&self) -> impl Iterator<Item = Handle<Twist>> {
        let twists = self.map.writ.iter().copied();
        twists.filter(|twist| !self.struck.contains(twist))
    }

    pub(super) fn twists_on(&self, trial: Trial) -> impl Iterator<Item = Handle<Twist>> {
        trial.twist.into_iter().chain(self.added_twists(trial))
    }

    /// Those beside a stage's own: the Warden's, or a lock's.
    pub(super) fn added_twists(&self, trial: Trial) -> impl Iterator<Item = Handle<Twist>> {
        let wardens = self.writ().filter(move |_| trial.danger == WARDEN);
        wardens.chain(self.locked_twists(trial))
    }

    /// The lanes of the next row that the path leads to.
    pub(crate) fn ways_on(&self) -> &'static [u8] {
        let last = self.visited().last();
        last.map_or(self.map.first_lanes(), |(node, _)| node.next)
    }

    /// The row in hand; at a fork, that of its doors.
    pub(crate) fn row(&self) -> usize {
        self.path.len() - usize::from(!matches!(self.location, Location::Fork))
    }

    /// The act of the row in hand.
    pub(crate) fn act(&self) -> Handle<Act> {
        self.map.rows[self.row()].act
    }

    /// The stage in hand or next to come, counting from 1.
    pub(crate) fn stage_number(&self) -> u32 {
        let behind = self.map.rows[..self.row()].iter();
        behind.filter(|row| row.has_stages()).count() as u32 + 1
    }

    /// A stream of the node in hand, which nothing done elsewhere can move.
    pub(super) fn stream(&self, purpose: &str) -> Stream {
        let lane = self.path.last().map_or(0, |visit| usize::from(visit.lane));
        self.seed
            .stream(purpose, (self.path.len() * MOST_LANES + lane) as u32)
    }

    pub(crate) fn stage_in_play(&mut self) -> Option<&mut Stage> {
        match &mut self.location {
            Location::Stage(stage) if stage.result.is_none() => Some(stage),
            _ => None,
        }
    }

    pub(crate) fn playing(&self) -> Option<&Stage> {
        match &self.location {
            Location::Stage(stage) if stage.result.is_none() => Some(stage),
            _ => None,
        }
    }

    /// In a stage, what the hero would leave it with now.
    pub(crate) fn health(&self) -> u32 {
        let in_stage = self.playing();
        let in_stage = in_stage.map(|stage| stage.guest.game().health() + stage.late_healing);
        in_stage
            .unwrap_or(self.hero.health)
            .min(self.hero.max_health)
    }

    pub(crate) fn has_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }
}

/// The chosen hero, with the relics that the options add. They may crowd out the hero's own.
fn starting_hero(ruleset: &Ruleset, options: &Options) -> Result<Hero, BadOptions> {
    let origin = ruleset.heroes.named(options.get(HERO));
    let mut hero = Hero::new(origin.unwrap_or(ruleset.default_hero()));
    hero.pack = ruleset.tuning.pack;
    let mut added = Vec::new();
    for decree in ruleset.ladder.rules(options) {
        match *decree {
            Decree::Pack(pack) => hero.pack = Some(pack),
            Decree::Perk(perk) => hero.burdens.push(perk),
            Decree::Relic(relic) => added.push(relic),
            _ => {}
        }
    }
    for id in options.get(RELICS).to_lowercase().split(',').map(str::trim) {
        match ruleset.dealt_relics().find(|relic| relic.id == id) {
            Some(relic) => added.push(relic),
            None if id.is_empty() => {}
            None => {
                let known = ruleset.dealt_relics().map(|relic| relic.get().id.as_str());
                return Err(BadOptions::unknown("relic", id, known));
            }
        }
    }
    for relic in &added {
        hero.force(*relic, &mut Vec::new());
    }
    match hero.pack {
        Some(pack) if !added.iter().all(|relic| hero.holds(*relic)) => Err(BadOptions::Value {
            key: RELICS,
            cause: format!(
                "a hero holds {} relics, and uses at most {} by hand",
                pack.relics, pack.by_hand
            ),
        }),
        _ => Ok(hero),
    }
}
