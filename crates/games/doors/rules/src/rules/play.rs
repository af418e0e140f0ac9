//! Carrying out a checked action: going through a door, and the items that need dice.

use engine::Stream;

use super::{Doors, Ending};
use crate::content::content;
use crate::room::{BOSS_STEP, CHUTE_DROP, Dealer, STEPS, lucky_chance};
use crate::{Action, Door, Effect, Event, FULL, Foe, Item, Stat, Stats, Supply, Verdict};

const OFFERED: usize = 3;
/// A selector stops drawing after this many tries at something new.
const OFFER_TRIES: usize = 40;
/// Stands in for a second copy of something of which one is enough.
const CONSOLATION: &str = "gold_coin";

impl Doors {
    pub(super) fn play(&mut self, action: Action, events: &mut Vec<Event>) {
        let first = events.len();
        self.hero.perform(action, self.place.yardstick(), events);
        match action {
            Action::Open(index) => self.open(index, events),
            Action::Choose(index) => {
                let chosen = std::mem::take(&mut self.offer)[usize::from(index)];
                self.find(chosen, events);
            }
            Action::Use(item) => {
                for effect in &item.effects {
                    self.work(effect, events);
                }
            }
            _ => {}
        }
        self.deeds.note(&events[first..]);
    }

    fn open(&mut self, index: u8, events: &mut Vec<Event>) {
        events.push(Event::Opened(index));
        let (depth, step) = (self.place.depth, self.place.step);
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
        if next.1 > STEPS {
            // Only the hidden door of the last room leads beyond it.
            self.ending.get_or_insert(Ending::Keeper);
        }
        if self
            .stage
            .as_ref()
            .is_some_and(|stage| stage.room == stage.rooms)
        {
            self.ending.get_or_insert(Ending::StageCleared);
        }
        if self.ending.is_none() {
            self.ending = self
                .hero
                .walk(self.place.level(), events)
                .map(Ending::Lacked);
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

    pub(super) fn enter(&mut self, depth: u32, step: u32, events: &mut Vec<Event>) {
        let descends = depth != self.place.depth;
        (self.place.depth, self.place.step) = (depth, step);
        if descends {
            self.dealer = Dealer::new(self.stage.is_some());
            events.push(Event::Descended(self.place.level()));
        }
        self.deal(self.seed.stream("room", self.place.number()), events);
    }

    pub(super) fn deal(&mut self, mut stream: Stream, events: &mut Vec<Event>) {
        self.room = self.dealer.deal(self.place, &self.hero.pack, &mut stream);
        self.deeds.survey(&self.hero, &self.room);
        events.push(Event::Entered(self.room.template));
    }

    fn face(&mut self, foe: &Foe, index: u8, events: &mut Vec<Event>) {
        if foe.is_slipped_by(&self.hero) {
            self.hero.slipping = false;
            events.push(Event::Slipped(foe.monster));
            return self.find(foe.prize, events);
        }
        let door = self.place.number() << 8 | u32::from(index);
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
            events.extend((amount > 0).then_some(Event::Robbed { supply, amount }));
        }
    }

    fn reward(&mut self, foe: &Foe, stats: &Stats, mut stream: Stream, events: &mut Vec<Event>) {
        if stats[Stat::Mend] > 0 {
            events.push(Event::Healed(self.hero.heal(stats[Stat::Mend])));
        }
        self.hero.fill(Supply::Food, stats[Stat::Forage]);
        self.hero.gain_experience(foe.experience_for(stats), events);
        self.find(foe.prize, events);
        for rule in &foe.monster.loot {
            if stream.percent(lucky_chance(rule.chance(), stats)) {
                let (least, most) = rule.amount();
                for _ in 0..least + stream.below(most - least + 1) {
                    let source = rule.draw(&mut stream);
                    self.find(
                        content().draw(source, self.place.depth, &mut stream),
                        events,
                    );
                }
            }
        }
    }

    pub(super) fn find(&mut self, item: Item, events: &mut Vec<Event>) {
        let item = if self.hero.has_the_only(item) {
            content().known_item(CONSOLATION)
        } else {
            item
        };
        let upgrade = self.hero.is_upgrade(item, self.place.yardstick());
        self.hero.take(item);
        events.push(Event::Found { item, upgrade });
    }

    pub(super) fn rummage(&mut self) -> Stream {
        self.rummages += 1;
        self.seed.stream("rummage", self.rummages)
    }

    /// The effects that [`crate::Hero`] leaves to the game.
    fn work(&mut self, effect: &Effect, events: &mut Vec<Event>) {
        let depth = self.place.depth;
        match effect {
            Effect::Redeal => {
                let stream = self.rummage();
                self.deal(stream, events);
            }
            Effect::Open(source, count) => {
                let mut stream = self.rummage();
                for _ in 0..*count {
                    self.find(content().draw(source, depth, &mut stream), events);
                }
            }
            Effect::Choose(source) => {
                let mut stream = self.rummage();
                for _ in 0..OFFER_TRIES {
                    let item = content().draw(source, depth, &mut stream);
                    if self.offer.len() < OFFERED
                        && !self.offer.contains(&item)
                        && !self.hero.has_the_only(item)
                    {
                        self.offer.push(item);
                    }
                }
                match self.offer.is_empty() {
                    true => self.find(content().known_item(CONSOLATION), events),
                    false => events.push(Event::Offered),
                }
            }
            _ => {}
        }
    }
}
