//! The camp, where the pot is banked and coins buy strength.

use engine::content::Handle;

use super::action::Command;
use super::event::Event;
use super::state::Doors;
use super::terms::draw_useful;
use crate::content::{Attribute, Item, Trigger};

impl Doors {
    pub(super) fn make_camp(&mut self, events: &mut Vec<Event>) {
        let Some(stakes) = self.ruleset.stakes() else {
            return;
        };
        self.hero.bank(events);
        self.hero.streak = 0;
        self.hero.eat_at_camp(stakes, events);
        self.open_stall(events);
        // A hero who can do nothing here is not asked to leave.
        if self.legal_commands() == [Command::Leave] {
            self.camp = None;
        }
    }

    pub(super) fn open_stall(&mut self, events: &mut Vec<Event>) {
        self.hero.trigger(Trigger::Camp, events);
        let mut stream = self.seed.stream("wares", self.location.number());
        let mut wares: Vec<Handle<Item>> = Vec::new();
        for source in self
            .ruleset
            .stakes()
            .iter()
            .flat_map(|stakes| &stakes.wares)
        {
            let ware = draw_useful(source, self.location.depth, &self.hero, &wares, &mut stream);
            wares.extend(ware);
        }
        for ware in &wares {
            self.history.items_met.insert(*ware);
        }
        self.camp = Some(wares);
    }

    pub(super) fn buy(&mut self, index: u8, events: &mut Vec<Event>) {
        if let Some(wares) = &mut self.camp {
            let item = wares.remove(usize::from(index));
            self.pay(item.price, events);
            self.obtain(item, events);
        }
    }

    /// Each point that is bought is a level.
    pub(super) fn train(&mut self, attribute: Attribute, events: &mut Vec<Event>) {
        if let Some(price) = self.hero.training_price() {
            self.pay(price, events);
            self.hero.gain_level();
            self.hero.raise(attribute);
            events.push(Event::Raised(attribute));
        }
    }
}
