//! The candles, the pot and the streak, and the charms that answer to them.

use engine::content::Handle;

use super::character::Hero;
use crate::content::{
    CHARM_SLOTS, Fortunes, Item, Kind, Stakes, Stat, Supply, Trigger, percent_of,
};
use crate::rules::event::Event;

impl Hero {
    pub fn charms(&self) -> impl Iterator<Item = Handle<Item>> {
        let carried = self.inventory.items();
        carried.filter(|item| item.kind == Kind::Charm)
    }

    /// It is gear that the hero may wear, or a charm for which there is room.
    pub fn can_put_on(&self, item: Handle<Item>) -> bool {
        match item.kind {
            Kind::Charm => self.charms().count() < CHARM_SLOTS,
            _ => self.can_wear(item).is_ok(),
        }
    }

    pub fn most_candles(&self) -> i32 {
        self.ruleset
            .stakes()
            .map_or(0, |stakes| stakes.candles.into())
    }

    /// What a lost fight would cost the journey, but for a ward.
    pub fn toll(&self) -> Option<u32> {
        Some(self.bar?.toll(self.most_candles() - self.candles))
    }

    /// A lost fight would end the run.
    pub fn is_on_last_life(&self) -> bool {
        match self.bar.zip(self.toll()) {
            Some((bar, toll)) => bar.wards == 0 && bar.health <= toll,
            None => self.candles <= 1,
        }
    }

    pub(super) fn fortunes(&self) -> Fortunes {
        Fortunes {
            streak: self.streak,
            pot: self.pot,
            coins: self.coins,
            snuffed: self.most_candles() - self.candles,
        }
    }

    /// What the streak makes of a door's risk, in percent.
    pub fn streak_percent(&self) -> i32 {
        let bonus = self
            .ruleset
            .stakes()
            .map_or(0, |stakes| stakes.streak_bonus);
        100 + self.streak * i32::from(bonus)
    }

    /// What a point of an attribute costs at a camp.
    pub fn training_price(&self) -> Option<i32> {
        let (first, rise) = self.ruleset.stakes()?.training;
        Some(i32::from(first) + i32::from(rise) * (self.level - 1))
    }

    /// The hero as a camp with food, a lair or a lost fight leaves them.
    #[must_use]
    pub fn healed(&self) -> Self {
        Self {
            health: self.most_health(),
            ..self.clone()
        }
    }

    pub(crate) fn trigger(&mut self, trigger: Trigger, events: &mut Vec<Event>) {
        for charm in self.charms().collect::<Vec<_>>() {
            let answers = || charm.get().on.iter().filter(|(when, _)| *when == trigger);
            if answers().next().is_some() {
                events.push(Event::Triggered(charm));
            }
            for (_, effect) in answers() {
                self.undergo(effect, events);
            }
        }
    }

    /// The hero's amount of a trait that is about to act. The charms that give it show themselves.
    fn invoke(&self, stat: Stat, events: &mut Vec<Event>) -> i32 {
        let givers = self.charms().filter(|charm| charm.stats[stat] > 0);
        events.extend(givers.map(Event::Triggered));
        self.stats()[stat]
    }

    pub(crate) fn add_to_pot(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.invoke(Stat::Greed, events);
        self.pot += amount;
        self.streak += 1;
        events.push(Event::PotGrew {
            by: amount,
            to: self.pot,
        });
    }

    pub(crate) fn bank(&mut self, events: &mut Vec<Event>) {
        if self.pot > 0 {
            let interest = self.invoke(Stat::Interest, events).clamp(-100, 1000);
            let banked = percent_of(std::mem::take(&mut self.pot), 100 + interest);
            self.coins += banked;
            events.push(Event::Banked(banked));
        }
    }

    pub(crate) fn spill(&mut self, events: &mut Vec<Event>) {
        self.streak = 0;
        if self.pot > 0 {
            let kept = percent_of(self.pot, self.invoke(Stat::Salvage, events).clamp(0, 100));
            events.push(Event::Spilt(self.pot - kept));
            self.pot = kept;
        }
    }

    pub(crate) fn relight(&mut self, events: &mut Vec<Event>) {
        if self.candles < self.most_candles() {
            self.candles += 1;
            events.push(Event::Relit);
        }
    }

    pub(crate) fn heal_fully(&mut self, events: &mut Vec<Event>) {
        let healed = self.heal(self.most_health());
        events.push(Event::Healed(healed));
    }

    /// After a win or a flight, the hero drinks if none of the healing would be wasted.
    pub(crate) fn sip(&mut self, stakes: &Stakes, events: &mut Vec<Event>) {
        let healing = percent_of(self.most_health(), stakes.sip.into());
        let is_needed = self.health + healing <= self.most_health();
        if is_needed && self.use_up(Supply::Drink, 1, events) > 0 {
            let healed = self.heal(healing);
            events.push(Event::Drank(healed));
        }
    }

    /// A hurt hero eats, and without food heals only in part.
    pub(crate) fn eat_at_camp(&mut self, stakes: &Stakes, events: &mut Vec<Event>) {
        let wounds = self.most_health() - self.health;
        let is_fed = wounds <= 0 || self.use_up(Supply::Food, 1, events) > 0;
        let share = if is_fed { 100 } else { stakes.hungry_camp };
        let healed = self.heal(percent_of(wounds, share.into()));
        events.push(Event::Camped { healed, is_fed });
    }
}
