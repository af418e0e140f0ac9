//! Going through a door, and on to the next room.

use engine::Stream;

use super::dealer::Dealer;
use super::ending::Ending;
use super::event::Event;
use super::hero::FULL;
use super::room::Door;
use super::state::Doors;
use crate::content::{DEPTHS, Supply};

/// How many rooms a chute passes by.
pub const CHUTE_DROP: u32 = 3;

impl Doors {
    pub(super) fn open(&mut self, index: u8, events: &mut Vec<Event>) {
        events.push(Event::Opened(index));
        let door = self.room.doors[usize::from(index)];
        match door.foe() {
            Some(foe) if !foe.is_slipped_by(&self.hero) => self.fight(foe, index, events),
            _ => {
                self.pass(door, events);
                self.spend_room(door);
            }
        }
    }

    /// What a door gives when there is no fight behind it.
    pub(crate) fn pass(&mut self, door: Door, events: &mut Vec<Event>) {
        match door {
            Door::Foe(foe) => {
                self.hero.slipping = false;
                events.push(Event::Slipped(foe.monster));
                self.find(foe.prize, events);
            }
            Door::Find(item) => self.find(item, events),
            Door::Wares { item, price } => {
                self.pay(price, events);
                self.find(item, events);
            }
            Door::Spring => {
                self.hero.fill(Supply::Drink, FULL);
                events.push(Event::Refreshed);
            }
            Door::Camp => self.make_camp(events),
            Door::Altar => {
                self.ending = Some(Ending::Transcended);
                events.push(Event::Transcended(Ending::Transcended));
            }
            Door::Chute | Door::Stairs => {}
        }
    }

    pub(super) fn pay(&mut self, price: i32, events: &mut Vec<Event>) {
        self.hero.coins -= price;
        events.push(Event::Paid(price));
    }

    /// The hero is through `door`, and will go on once nothing is left to answer.
    pub(crate) fn spend_room(&mut self, door: Door) {
        let (depth, step) = (self.location.depth, self.location.step);
        self.onward = Some(match door {
            Door::Chute => (depth, self.location.boss_step().min(step + 1 + CHUTE_DROP)),
            Door::Stairs => (DEPTHS.min(depth + 1), 1),
            _ => (depth, step + 1),
        });
    }

    pub(super) fn move_on_if_done(&mut self, events: &mut Vec<Event>) {
        if self.onward.is_none() || self.ending.is_some() {
            return;
        }
        if self.prompt().is_some() {
            return self.room.doors.clear();
        }
        self.walk_on(events);
        match self.onward.take() {
            _ if self.ending.is_some() => {}
            Some(_) if self.stage.is_some() => self.enter_next_of_stage(events),
            Some((depth, step)) => self.enter(depth, step, events),
            None => {}
        }
    }

    /// The walk out of a spent room, which may end the run.
    pub(crate) fn walk_on(&mut self, events: &mut Vec<Event>) {
        let (Some((_, step)), None) = (self.onward, self.ending) else {
            return;
        };
        // Only the hidden door of the last room leads beyond it.
        if step > self.location.steps {
            self.ending = Some(Ending::Keeper);
            events.push(Event::Transcended(Ending::Keeper));
        } else if self
            .stage
            .as_ref()
            .is_some_and(|stage| stage.room == stage.rooms)
        {
            self.ending = Some(Ending::StageCleared);
        } else {
            let fatal_want = self.hero.walk(self.location.level(), events);
            self.ending = fatal_want.map(Ending::Lacked);
        }
    }

    fn enter_next_of_stage(&mut self, events: &mut Vec<Event>) {
        let Some(stage) = &mut self.stage else { return };
        stage.room += 1;
        let boss_step = self.location.boss_step();
        let step = if stage.guardian && stage.room == stage.rooms {
            boss_step
        } else {
            self.location.step + 1
        };
        self.enter(self.location.depth, step, events);
    }

    pub(crate) fn enter(&mut self, depth: u32, step: u32, events: &mut Vec<Event>) {
        if depth != self.location.depth {
            self.descend(depth, events);
        }
        self.location.step = step;
        if self.ruleset.stakes().is_some() && step >= self.location.boss_step() {
            self.hero.heal_fully(events);
        }
        self.deal(self.seed.stream("room", self.location.number()), events);
    }

    /// To just before a depth's first room.
    pub(super) fn descend(&mut self, depth: u32, events: &mut Vec<Event>) {
        (self.location.depth, self.location.step) = (depth, 0);
        let laws = std::mem::take(&mut self.dealer.laws);
        self.dealer = Dealer::new(self.ruleset, self.stage.is_some(), self.seed, self.location);
        self.dealer.laws = laws;
        self.hero.ready_charms();
        events.push(Event::Descended(self.location.level()));
    }

    pub(super) fn deal(&mut self, mut stream: Stream, events: &mut Vec<Event>) {
        self.room = self.dealer.deal(self.location, &self.hero, &mut stream);
        self.history.note_room(&self.room, self.dealer.boss);
        events.push(Event::Entered(self.room.template));
    }
}
