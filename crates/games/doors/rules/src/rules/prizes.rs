//! Coming by an item. Where there are stakes each is dealt with on the spot, and the player is
//! asked only when there is something to weigh.

use engine::content::Handle;

use super::event::Event;
use super::state::Doors;
use crate::content::{Item, Kind, percent_of};

impl Doors {
    pub(crate) fn find(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        let item = self.hero.would_get(item);
        let upgrade = self.ruleset.stakes().is_none()
            && self.hero.is_upgrade(item, self.location.yardstick());
        self.stow(item);
        events.push(Event::Found { item, upgrade });
    }

    pub(super) fn stow(&mut self, item: Handle<Item>) {
        match self.ruleset.stakes() {
            Some(_) => self.unclaimed.push(item),
            None => self.hero.take(item),
        }
    }

    /// For an item that the player has picked or paid for: it is put on without a second question.
    pub(super) fn obtain(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        self.find(item, events);
        if self.hero.can_put_on(item) && self.unclaimed.last() == Some(&item) {
            self.unclaimed.pop();
            self.exchange(item, None, events);
        }
    }

    pub(super) fn choose(&mut self, index: u8, events: &mut Vec<Event>) {
        let chosen = std::mem::take(&mut self.offer)[usize::from(index)];
        self.obtain(chosen, events);
    }

    /// Deals with what is unclaimed, up to the first thing that needs an answer.
    pub(crate) fn claim_prizes(&mut self, events: &mut Vec<Event>) {
        while let Some(&item) = self.unclaimed.first()
            && self.offer.is_empty()
            && !self.needs_weighing(item)
        {
            self.unclaimed.remove(0);
            match item.kind {
                _ if !self.hero.has_use_for(item) => self.sell(item, events),
                Kind::Gear(_) | Kind::Charm => self.exchange(item, None, events),
                Kind::Container | Kind::Tonic | Kind::Provision => {
                    self.hero.undergo_all(&item.effects, events);
                    self.work(&item.get().effects, events);
                }
                _ => self.hero.take(item),
            }
        }
    }

    fn needs_weighing(&self, item: Handle<Item>) -> bool {
        let hero = &self.hero;
        match item.kind {
            _ if !hero.has_use_for(item) => false,
            Kind::Gear(_) => hero.change_from(item).iter().any(|(_, change)| change < 0),
            Kind::Charm => {
                !hero.can_put_on(item) || item.stats.iter().any(|(_, amount)| amount < 0)
            }
            _ => false,
        }
    }

    /// Takes what is being weighed, in place of the charm `old` or of what is worn.
    pub(super) fn accept(&mut self, old: Option<Handle<Item>>, events: &mut Vec<Event>) {
        let item = self.unclaimed.remove(0);
        self.exchange(item, old, events);
    }

    /// Sells what is being weighed, or the first thing of a pick.
    pub(super) fn decline(&mut self, events: &mut Vec<Event>) {
        let item = match std::mem::take(&mut self.offer).first() {
            Some(first) => *first,
            None => self.unclaimed.remove(0),
        };
        self.sell(item, events);
    }

    fn exchange(&mut self, new: Handle<Item>, old: Option<Handle<Item>>, events: &mut Vec<Event>) {
        let displaced = self.hero.equip(new, old);
        events.push(Event::Wore(new));
        if let Some(displaced) = displaced {
            self.sell(displaced, events);
        }
    }

    fn sell(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        let resale = self.ruleset.stakes().map_or(0, |stakes| stakes.resale);
        let coins = percent_of(item.price, resale.into());
        self.hero.coins += coins;
        events.push(Event::Sold { item, coins });
    }
}
