//! Carrying out a checked action: going through a door, and the items that need dice.

use engine::Stream;
use engine::content::Handle;

use super::action::Command;
use super::combat::Verdict;
use super::dealer::Dealer;
use super::ending::Ending;
use super::event::Event;
use super::hero::FULL;
use super::room::{Door, Foe, lucky_chance};
use super::state::Doors;
use crate::content::{BOSS_STEP, Effect, Item, STEPS, Source, Stat, Stats, Supply};

/// How many rooms a chute passes by.
pub const CHUTE_DROP: u32 = 3;
const OFFERED: usize = 3;
/// A selector stops drawing after this many tries at something new.
const OFFER_TRIES: usize = 40;

impl Doors {
    pub(crate) fn play(&mut self, command: Command, events: &mut Vec<Event>) {
        let first = events.len();
        self.hero
            .perform(command, self.location.yardstick(), events);
        match command {
            Command::Open(index) => self.open(index, events),
            Command::Choose(index) => {
                let chosen = std::mem::take(&mut self.offer)[usize::from(index)];
                self.find(chosen, events);
            }
            Command::Use(item) => {
                for effect in &item.effects {
                    self.work(effect, events);
                }
            }
            _ => {}
        }
        self.history.note_events(&events[first..]);
    }

    fn open(&mut self, index: u8, events: &mut Vec<Event>) {
        events.push(Event::Opened(index));
        let (depth, step) = (self.location.depth, self.location.step);
        let mut next = (depth, step + 1);
        match self.room.doors[usize::from(index)] {
            Door::Foe(foe) => self.face(&foe, index, events),
            Door::Find(item) => self.find(item, events),
            Door::Wares(item) => {
                self.hero.coins -= item.price;
                events.push(Event::Paid(item.price));
                self.find(item, events);
            }
            Door::Spring => {
                self.hero.fill(Supply::Drink, FULL);
                events.push(Event::Refreshed);
            }
            Door::Chute => next.1 = BOSS_STEP.min(step + 1 + CHUTE_DROP),
            Door::Stairs => next = (depth + 1, 1),
            Door::Altar => self.ending = Some(Ending::Transcended),
        }
        if self.ending.is_none() {
            self.ending = self.walk_on(next.1, events);
        }
        match self.ending {
            None if self.stage.is_some() => self.enter_next_of_stage(events),
            None => self.enter(next.0, next.1, events),
            Some(ending @ (Ending::Transcended | Ending::Keeper)) => {
                events.push(Event::Transcended(ending))
            }
            Some(_) => {}
        }
    }

    /// Leaves the room for `step`, and says how that ends the run, if it does.
    fn walk_on(&mut self, step: u32, events: &mut Vec<Event>) -> Option<Ending> {
        // Only the hidden door of the last room leads beyond it.
        if step > STEPS {
            return Some(Ending::Keeper);
        }
        if let Some(stage) = &self.stage
            && stage.room == stage.rooms
        {
            return Some(Ending::StageCleared);
        }
        let fatal_want = self.hero.walk(self.location.level(), events);
        fatal_want.map(Ending::Lacked)
    }

    fn enter_next_of_stage(&mut self, events: &mut Vec<Event>) {
        let Some(stage) = &mut self.stage else { return };
        stage.room += 1;
        let is_guarded = stage.guardian && stage.room == stage.rooms;
        let step = if is_guarded {
            BOSS_STEP
        } else {
            self.location.step + 1
        };
        self.enter(self.location.depth, step, events);
    }

    pub(crate) fn enter(&mut self, depth: u32, step: u32, events: &mut Vec<Event>) {
        let descends = depth != self.location.depth;
        (self.location.depth, self.location.step) = (depth, step);
        if descends {
            self.dealer = Dealer::new(self.ruleset, self.stage.is_some());
            events.push(Event::Descended(self.location.level()));
        }
        self.deal(self.seed.stream("room", self.location.number()), events);
    }

    pub(super) fn deal(&mut self, mut stream: Stream, events: &mut Vec<Event>) {
        self.room = self
            .dealer
            .deal(self.location, &self.hero.inventory, &mut stream);
        self.history.note_room(&self.room);
        events.push(Event::Entered(self.room.template));
    }

    fn face(&mut self, foe: &Foe, index: u8, events: &mut Vec<Event>) {
        if foe.is_slipped_by(&self.hero) {
            self.hero.slipping = false;
            events.push(Event::Slipped(foe.monster));
            return self.find(foe.prize, events);
        }
        let door = self.location.number() << 8 | u32::from(index);
        let stats = self.hero.fighting_stats();
        let fight = self
            .hero
            .against(&foe.stats)
            .fight(&mut self.seed.stream("combat", door));
        let (verdict, lost) = (fight.verdict, fight.health_lost.cast_signed());
        self.hero.health -= lost;
        self.hero.prepared = Stats::default();
        let monster = foe.monster;
        events.push(Event::Fought { monster, fight });
        match verdict {
            Verdict::Lost => self.ending = Some(Ending::Slain(monster)),
            Verdict::StandOff => {}
            Verdict::Won => {
                if lost > 0 {
                    self.suffer_theft(&foe.stats, events);
                }
                self.reward(foe, &stats, self.seed.stream("loot", door), events);
            }
        }
    }

    fn suffer_theft(&mut self, foe: &Stats, events: &mut Vec<Event>) {
        for (supply, stat) in [(Supply::Food, Stat::Thief), (Supply::Drink, Stat::Parch)] {
            let amount = self.hero.use_up(supply, foe[stat], events);
            if amount > 0 {
                events.push(Event::Robbed { supply, amount });
            }
        }
    }

    fn reward(&mut self, foe: &Foe, stats: &Stats, mut stream: Stream, events: &mut Vec<Event>) {
        if stats[Stat::Mend] > 0 {
            let healed = self.hero.heal(stats[Stat::Mend]);
            events.push(Event::Healed(healed));
        }
        self.hero.fill(Supply::Food, stats[Stat::Forage]);
        self.hero.gain_experience(foe.experience_for(stats), events);
        self.find(foe.prize, events);
        for rule in &foe.monster.loot {
            if stream.percent(lucky_chance(rule.chance(), stats)) {
                let (least, most) = rule.amount();
                for _ in 0..least + stream.below(most - least + 1) {
                    let source = rule.draw(&mut stream);
                    self.find(source.draw(self.location.depth, &mut stream), events);
                }
            }
        }
    }

    pub(super) fn find(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        let item = if self.hero.has_the_only(item) {
            self.ruleset.consolation
        } else {
            item
        };
        let upgrade = self.hero.is_upgrade(item, self.location.yardstick());
        self.hero.take(item);
        events.push(Event::Found { item, upgrade });
    }

    pub(super) fn rummage(&mut self) -> Stream {
        self.rummages += 1;
        self.seed.stream("rummage", self.rummages)
    }

    /// The effects that the hero leaves to the game.
    fn work(&mut self, effect: &Effect, events: &mut Vec<Event>) {
        let depth = self.location.depth;
        match effect {
            Effect::Redeal => {
                let stream = self.rummage();
                self.deal(stream, events);
            }
            Effect::Open(source, count) => {
                let mut stream = self.rummage();
                for _ in 0..*count {
                    self.find(source.draw(depth, &mut stream), events);
                }
            }
            Effect::Choose(source) => self.lay_out_offer(source, events),
            _ => {}
        }
    }

    fn lay_out_offer(&mut self, source: &Source, events: &mut Vec<Event>) {
        let mut stream = self.rummage();
        for _ in 0..OFFER_TRIES {
            let item = source.draw(self.location.depth, &mut stream);
            let is_new = !self.offer.contains(&item) && !self.hero.has_the_only(item);
            if is_new && self.offer.len() < OFFERED {
                self.offer.push(item);
            }
        }
        if self.offer.is_empty() {
            self.find(self.ruleset.consolation, events);
        } else {
            events.push(Event::Offered);
        }
    }
}
