//! Carrying out a checked action.

use engine::Stream;

use super::action::Command;
use super::event::Event;
use super::state::Doors;
use crate::content::{Effect, Source};

const OFFERED: usize = 3;
/// A selector stops drawing after this many tries at something new.
const OFFER_TRIES: usize = 40;

impl Doors {
    pub(crate) fn play(&mut self, command: Command, events: &mut Vec<Event>) {
        let first = events.len();
        self.perform(command, events);
        self.move_on_if_done(events);
        self.history.note_events(&events[first..]);
    }

    /// All that a command does in this room.
    pub(crate) fn perform(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Open(index) => self.open(index, events),
            Command::Choose(index) => self.choose(index, events),
            Command::FightOn => self.fight_on(events),
            Command::Flee => self.flee(events),
            Command::Buy(index) => self.buy(index, events),
            Command::Leave => self.camp = None,
            Command::Sell => self.decline(events),
            Command::Replace(old) => self.accept(Some(old), events),
            Command::Wear(_) if !self.unclaimed.is_empty() => self.accept(None, events),
            Command::Raise(attribute) if self.hero.points == 0 => self.train(attribute, events),
            Command::Craft(item) => {
                self.hero.use_reagents(item, events);
                self.stow(item);
            }
            Command::Use(item) => {
                let before = (self.hero.fighting_stats(), self.hero.health);
                self.hero.use_item(item, events);
                if before != (self.hero.fighting_stats(), self.hero.health) {
                    self.room.foes_mut().for_each(|foe| foe.omen = None);
                }
                self.work(&item.get().effects, events);
            }
            _ => self
                .hero
                .perform(command, self.location.yardstick(), events),
        }
        self.claim_prizes(events);
    }

    pub(super) fn rummage(&mut self) -> Stream {
        self.rummages += 1;
        self.seed.stream("rummage", self.rummages)
    }

    /// The effects that need dice, which the hero leaves to the game.
    pub(super) fn work(&mut self, effects: &[Effect], events: &mut Vec<Event>) {
        for effect in effects {
            match effect {
                Effect::Redeal if !self.room.doors.is_empty() => {
                    let stream = self.rummage();
                    self.deal(stream, events);
                }
                Effect::Open(source, count) => {
                    let mut stream = self.rummage();
                    for _ in 0..*count {
                        self.find(source.draw(self.location.depth, &mut stream), events);
                    }
                }
                Effect::Choose(source) => self.lay_out_offer(source, events),
                _ => {}
            }
        }
    }

    fn lay_out_offer(&mut self, source: &Source, events: &mut Vec<Event>) {
        let mut stream = self.rummage();
        for _ in 0..OFFER_TRIES {
            let item = source.draw(self.location.depth, &mut stream);
            let is_new = !self.offer.contains(&item) && self.hero.has_use_for(item);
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
