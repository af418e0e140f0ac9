//! A delve: its halls in turn, the choices between them, and its score. A custom hall or a stage is a delve of one.

mod belt;
mod cues;
mod locks;
mod riddle;
pub mod route;

use engine::{Difficulty, Digest, Seed};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::belt::Held;
pub(super) use self::cues::Before;
pub use self::riddle::Riddle;
use super::action::{Action, Refusal};
use super::event::Event;
use super::hall::{Ending, Hall};
use super::proof::Terms;
use crate::content::{DealError, Decree, DelveTables, Door, Family, KindSet, Tool};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Delve {
    #[serde(skip)]
    pub tables: &'static DelveTables,
    /// Those of the locks, or of a challenge.
    #[serde(skip)]
    pub(crate) decrees: Vec<Decree>,
    pub is_custom: bool,
    /// How many halls it has.
    pub halls: usize,
    /// A line for each hall that has been entered. The last is the present one.
    pub ledger: Vec<Takings>,
    #[serde(rename = "tools")]
    pub belt: Vec<Held>,
    pub landing: Option<Landing>,
    #[serde(rename = "stranger")]
    pub riddle: Option<Riddle>,
    /// The kinds that were met, and the levels that were gained, in the halls before this one.
    #[serde(skip)]
    pub(crate) met: KindSet,
    #[serde(skip)]
    pub(crate) levels: u32,
    /// The strength of the last fight in this hall.
    pub last_fight: Option<u8>,
    /// How many of this hall's families have none left.
    #[serde(skip)]
    families_ended: usize,
}

/// What one hall has scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Takings {
    pub door: Door,
    pub experience: u32,
    /// The hearts that there were to spare, if it has been cleared.
    pub spare: Option<u32>,
    pub thrift: u32,
    pub gilding: u32,
    pub tools: u32,
    pub naming: u32,
}

/// The choices between two halls. The tool comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Landing {
    /// None, once one has been taken.
    pub tools: Vec<Tool>,
    pub doors: Vec<Door>,
}

impl Takings {
    pub(super) fn at(door: Door) -> Self {
        Self {
            door,
            experience: 0,
            spare: None,
            thrift: 0,
            gilding: 0,
            tools: 0,
            naming: 0,
        }
    }

    pub fn total(&self) -> u32 {
        self.experience + self.thrift + self.gilding + self.tools + self.naming
    }
}

impl Delve {
    pub(super) fn new(tables: &'static DelveTables) -> Self {
        Self {
            tables,
            decrees: Vec::new(),
            is_custom: false,
            halls: tables.tuning.halls.len(),
            ledger: Vec::new(),
            belt: Vec::new(),
            landing: None,
            riddle: None,
            met: KindSet::EMPTY,
            levels: 0,
            last_fight: None,
            families_ended: 0,
        }
    }

    pub(super) fn custom(tables: &'static DelveTables) -> Self {
        Self {
            is_custom: true,
            halls: 1,
            ..Self::new(tables)
        }
    }

    pub fn score(&self) -> u32 {
        self.ledger.iter().map(Takings::total).sum()
    }

    /// The line of the present hall.
    pub fn takings(&self) -> &Takings {
        self.ledger.last().expect("a delve begins in a hall")
    }

    /// Those of all its halls so far, each once.
    pub fn families(&self) -> Vec<Family> {
        let doors = self.ledger.iter().map(|hall| &hall.door);
        let mut families: Vec<Family> = doors.flat_map(|door| door.families.clone()).collect();
        families.sort();
        families.dedup();
        families
    }

    /// Deals the hall behind the door at `position`, and begins it. An error changes nothing.
    pub(super) fn enter(
        &mut self,
        door: &Door,
        position: u8,
        seed: Seed,
        difficulty: Difficulty,
        events: &mut Vec<Event>,
    ) -> Result<(Hall, Terms), DealError> {
        let seed = route::seed_of(seed, self.ledger.len(), position);
        let terms = match self.is_custom {
            true => route::custom_terms(self.tables, door, difficulty),
            false => self.terms(door, difficulty),
        };
        let dealt = route::deal(self.tables, door, seed, difficulty, terms)?;
        let mut hall = dealt.deal.hall;
        self.riddle = dealt
            .stranger
            .map(|law| Riddle::new(self.tables, law, &hall, seed));
        self.ledger.push(Takings::at(door.clone()));
        (self.landing, self.last_fight, self.families_ended) = (None, None, 0);
        events.push(self.arrival());
        self.ready_tools(&mut hall, events);
        Ok((hall, terms))
    }

    pub(super) fn arrival(&self) -> Event {
        Event::Arrived {
            hall: self.ledger.len() as u32,
            master: self.takings().door.master.kind(),
        }
    }

    /// Takes in what an action did in the hall, which is told from `events[told]` on.
    pub(super) fn follow(
        &mut self,
        hall: &mut Hall,
        seed: Seed,
        before: Before,
        told: usize,
        events: &mut Vec<Event>,
    ) {
        let happened = events[told..].to_vec();
        self.set_off_tools(hall, before, &happened, events);
        let (tuning, hero) = (&self.tables.tuning, hall.sight.hero);
        let takings = self.takings_mut();
        takings.experience = hero.score;
        if let (Some(spare), None) = (hall.sight.spare, takings.spare) {
            let spare = spare + u32::from(hero.reserve);
            let points = spare * u32::from(tuning.points_a_spare_heart);
            (takings.spare, takings.thrift) = (Some(spare), points);
            events.push(Event::Swept { spare, points });
        }
        if !matches!(hall.ending, Some(Ending::Won { .. })) {
            return;
        }
        if takings.door.gilded {
            let points = hero.score * u32::from(tuning.gilded_percent) / 100;
            takings.gilding = points;
            events.push(Event::Gilded { points });
        }
        if self.ledger.len() < self.halls {
            self.landing = Some(self.draw_landing(seed));
        }
    }

    pub(super) fn take(&mut self, position: u8, events: &mut Vec<Event>) -> Result<Tool, Refusal> {
        let landing = self.landing.as_mut().ok_or(Refusal::NotOffered)?;
        let offered = landing.tools.get(usize::from(position));
        let tool = *offered.ok_or(Refusal::NotOffered)?;
        landing.tools.clear();
        if self.obeys(Decree::ToolsBreak) {
            self.belt.clear();
        }
        self.carry(tool);
        events.push(Event::Took(tool));
        Ok(tool)
    }

    /// The door at a position, once the tool has been taken.
    pub(super) fn open_door(&self, position: u8) -> Result<Door, Refusal> {
        let landing = self
            .landing
            .as_ref()
            .filter(|landing| landing.tools.is_empty());
        let door = landing.and_then(|landing| landing.doors.get(usize::from(position)));
        door.cloned().ok_or(Refusal::NotOffered)
    }

    pub(super) fn name(
        &mut self,
        position: u8,
        hall: &Hall,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let riddle = self.riddle.as_mut().filter(|riddle| riddle.named.is_none());
        let riddle = riddle.ok_or(Refusal::NotOffered)?;
        let named = *riddle
            .laws
            .get(usize::from(position))
            .ok_or(Refusal::NotOffered)?;
        riddle.named = Some(named);
        let law = riddle.answer.unwrap_or(named);
        let points = match riddle.answer == Some(named) {
            true => Riddle::prize(self.tables, &hall.sight),
            false => 0,
        };
        self.takings_mut().naming = points;
        events.push(Event::Named { law, points });
        Ok(())
    }

    /// What can be done beside playing the hall, or between halls in place of that.
    pub(super) fn actions(&self, hall: &Hall) -> Vec<Action> {
        let each = |count: usize, action: fn(u8) -> Action| (0..count as u8).map(action).collect();
        match (&self.landing, &self.riddle) {
            (Some(landing), _) if landing.tools.is_empty() => {
                each(landing.doors.len(), Action::Enter)
            }
            (Some(landing), _) => each(landing.tools.len(), Action::Take),
            (None, Some(riddle)) if riddle.named.is_none() => [
                each(riddle.laws.len(), Action::Name),
                self.aims(&hall.sight),
            ]
            .concat(),
            (None, _) => self.aims(&hall.sight),
        }
    }

    pub(super) fn redact(&mut self) {
        if let Some(riddle) = &mut self.riddle {
            riddle.answer = riddle.answer.filter(|_| riddle.named.is_some());
        }
    }

    pub(super) fn digest(&self, hall: &Hall, digest: &mut Digest) {
        digest.number(self.ledger.len() as u32).number(self.score());
        digest
            .number(hall.sight.hero.reserve)
            .number(hall.sight.unsounded().len());
        let named = self.riddle.as_ref().and_then(|riddle| riddle.named);
        digest.text(named.map_or("", |law| &law.get().id));
        for held in &self.belt {
            digest.text(&held.tool.id).number(held.uses.unwrap_or(0));
        }
    }

    fn takings_mut(&mut self) -> &mut Takings {
        self.ledger.last_mut().expect("a delve begins in a hall")
    }

    fn draw_landing(&self, seed: Seed) -> Landing {
        let next = self.ledger.len();
        let mut stream = seed.stream("tools", next as u32);
        let mut tools = route::shuffled(self.tables.tools.as_slice(), &mut stream);
        tools.retain(|tool| !self.carries(*tool));
        tools.truncate(self.tools_offered().into());
        let doors = self.doors(seed, next);
        Landing { tools, doors }
    }
}
