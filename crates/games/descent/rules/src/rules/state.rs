//! A run's state, and the way from fork to fork.

mod cheats;
mod deeds;
mod guest;
mod halt;
mod report;
mod stage;

use engine::{BadOptions, Difficulty, Millis, Options, Seed, Stream};

pub use cheats::CHEATS;
pub use guest::Guest;
pub use halt::{Halt, Offer};
pub use report::{ACHIEVEMENTS, CLEARED, LOST};
pub use stage::Stage;

use crate::about::{BY_MOVES, HERO, LAVA, RELICS};
use crate::content::{ACTS, HEROES, Relic};
use crate::hero::Hero;
use crate::map::{MOST_LANES, Map, Node, Trial, Venue, WARDEN};
use crate::{Action, Event, Kind, Refusal};
use report::Ledger;

/// One run.
#[derive(Clone)]
pub struct Descent {
    seed: Seed,
    pub(crate) difficulty: Difficulty,
    /// The lava rises by moves, and not by the clock.
    by_moves: bool,
    pub(crate) map: Map,
    pub(crate) hero: Hero,
    /// One for each row entered.
    pub(crate) path: Vec<Visit>,
    pub(crate) place: Place,
    /// Relics to choose from, once the stage or halt in hand is left.
    pub(crate) spoils: Vec<&'static Relic>,
    /// Tries at the Warden's present phase that have failed.
    failed_tries: u32,
    ledger: Ledger,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub lane: u8,
    /// The health with which it was left.
    pub health: u32,
    pub cleared: bool,
}

#[derive(Clone)]
pub enum Place {
    Fork,
    Stage(Box<Stage>),
    Halt(Halt),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// With the cause that the stage's game gives.
    Died(Kind, String),
}

impl Descent {
    pub(crate) fn begin(seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let origin = HEROES.iter().find(|origin| origin.id == options.get(HERO));
        let mut hero = Hero::new(origin.unwrap_or(&HEROES[0]));
        for id in options.get(RELICS).to_lowercase().split(',').map(str::trim) {
            match Relic::dealt().find(|relic| relic.id == id) {
                Some(relic) => hero.gain(relic, &mut Vec::new()),
                None if id.is_empty() => {}
                None => {
                    let known = Relic::dealt().map(|relic| relic.id.as_str());
                    return Err(BadOptions::unknown("relic", id, known));
                }
            }
        }
        Ok(Self {
            seed,
            difficulty: options.difficulty(),
            by_moves: options.get(LAVA) == BY_MOVES,
            map: Map::new(seed),
            ledger: Ledger::of(&hero),
            hero,
            path: Vec::new(),
            place: Place::Fork,
            spoils: Vec::new(),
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

    /// The lanes of the next row that the path leads to.
    pub(crate) fn ways_on(&self) -> &'static [u8] {
        let last = self.visited().last();
        last.map_or(self.map.first_lanes(), |(node, _)| node.next)
    }

    /// The row in hand; at a fork, that of its doors.
    pub(crate) fn row(&self) -> usize {
        self.path.len() - usize::from(!matches!(self.place, Place::Fork))
    }

    /// The stage in hand or next to come, counting from 1.
    pub(crate) fn stage_number(&self) -> u32 {
        let behind = self.map.rows[..self.row()].iter();
        behind.filter(|row| row.has_stages()).count() as u32 + 1
    }

    /// A stream of the node in hand, which nothing done elsewhere can move.
    fn stream(&self, purpose: &str) -> Stream {
        let lane = self.path.last().map_or(0, |visit| usize::from(visit.lane));
        self.seed
            .stream(purpose, (self.path.len() * MOST_LANES + lane) as u32)
    }

    /// Why one of the journey's own actions would be refused. A stage judges its game's.
    pub(crate) fn check(&self, action: Action) -> Result<(), Refusal> {
        if let Some(kind) = action.kind() {
            return Err(Refusal::WrongStage(kind));
        }
        match (&self.place, action) {
            (Place::Stage(stage), _) if stage.result.is_none() => Err(Refusal::InStage),
            (Place::Fork, Action::Enter(lane)) if self.ways_on().contains(&lane) => Ok(()),
            (Place::Fork, Action::Enter(_)) => Err(Refusal::NoWay),
            (_, Action::Enter(_)) => Err(Refusal::NoFork),
            (Place::Halt(halt), Action::Choose(index)) => {
                let offer = halt.offers.get(usize::from(index));
                self.check_offer(halt, offer.ok_or(Refusal::NoSuchChoice)?)
            }
            (_, Action::Choose(_)) => Err(Refusal::NoSuchChoice),
            (Place::Stage(_), _) => Ok(()),
            (Place::Halt(halt), _) if halt.may_be_left() => Ok(()),
            _ => Err(Refusal::MustChoose),
        }
    }

    pub(crate) fn perform(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if let Some(stage) = self.stage_in_play()
            && action.kind().is_some()
        {
            stage
                .guest
                .apply(at.saturating_sub(stage.began), action, events)?;
            self.settle_if_over(events);
            return Ok(());
        }
        self.check(action)?;
        match action {
            Action::Enter(lane) => self.enter(at, lane, events),
            Action::Choose(index) => self.choose(usize::from(index), events),
            _ => self.go_on(events),
        }
        self.take_stock();
        Ok(())
    }

    fn enter(&mut self, at: Millis, lane: u8, events: &mut Vec<Event>) {
        match self.step(lane) {
            Venue::Stage(trial) => self.begin_stage(at, trial, events),
            Venue::Halt(site) => self.halt_at(site, events),
        }
    }

    /// Adds a node to the path, which may change the Warden's mind.
    fn step(&mut self, lane: u8) -> Venue {
        let venue = self.map.rows[self.path.len()].nodes[usize::from(lane)].venue;
        self.path.push(Visit {
            lane,
            health: self.hero.health,
            cleared: matches!(venue, Venue::Halt(_)),
        });
        let before_him = self.trials().filter(|(trial, _)| trial.danger < WARDEN);
        let played: Vec<Kind> = before_him.map(|(trial, _)| trial.kind).collect();
        self.map.seat_warden(&played);
        venue
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        if !self.spoils.is_empty() {
            return self.lay_out_spoils(events);
        }
        // There is no way round the Warden: a lost phase is faced again.
        if self.failed_tries > 0 {
            self.path.pop();
        }
        self.place = Place::Fork;
        let (act, before) = (
            self.map.rows[self.row()].act,
            self.map.rows[self.row() - 1].act,
        );
        if act != before {
            let name = &ACTS[act].name;
            events.push(Event::ActBegan { act, name });
        }
    }

    /// Brings the path and the ledger up to date with the hero.
    fn take_stock(&mut self) {
        if let Some(visit) = self.path.last_mut().filter(|_| self.failed_tries == 0) {
            visit.health = self.hero.health;
        }
        self.ledger.meet(&self.hero.relics);
    }
}
