//! Checking and carrying out the actions that touch only the hero.

use engine::content::Handle;

use super::character::{FULL, Hero};
use crate::content::{Attribute, Effect, Item, Kind, Recipe, Stat, Stats, Supply, percent_of};
use crate::rules::action::Command;
use crate::rules::event::Event;
use crate::rules::refusal::Refusal;

/// What each point of insight adds to a scroll, in percent.
const SPELL_POWER: i32 = 12;

impl Hero {
    /// Rooms until a talisman works again; zero when it is ready.
    pub fn recharge_left(&self, talisman: Handle<Item>) -> u32 {
        let spent = self.spent.iter().find(|(item, _)| *item == talisman);
        spent.map_or(0, |(_, rooms)| *rooms)
    }

    /// It is a charm that has been used on this depth, or a talisman that is not yet ready.
    pub fn is_spent(&self, item: Handle<Item>) -> bool {
        self.used_charms.contains(&item) || self.recharge_left(item) > 0
    }

    pub fn knows(&self, recipe: &Recipe) -> bool {
        recipe.book.is_none_or(|book| self.inventory.holds(book))
    }

    pub fn has_reagents(&self, recipe: &Recipe) -> bool {
        let mut reagents = recipe.from.iter();
        reagents.all(|(item, count)| self.inventory.count(*item) >= *count)
    }

    pub fn craftable(&self) -> impl Iterator<Item = Handle<Item>> {
        self.ruleset
            .recipes
            .iter()
            .filter(|recipe| self.knows(recipe) && self.has_reagents(recipe))
            .map(|recipe| recipe.makes)
    }

    fn recipe_for(&self, item: Handle<Item>) -> Option<&'static Recipe> {
        self.ruleset
            .recipes
            .iter()
            .find(|recipe| recipe.makes == item)
    }

    pub(crate) fn check(&self, command: Command, yardstick: &Stats) -> Result<(), Refusal> {
        let unless = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match command {
            Command::Rest if self.rest_cost().hours > 0 => Ok(()),
            Command::Rest => {
                let lacking = Supply::BOTH
                    .into_iter()
                    .find(|supply| self.stock(*supply) == 0);
                Err(lacking.map_or(Refusal::Rested, Refusal::Lacks))
            }
            Command::Raise(_) => unless(self.points > 0, Refusal::NoPoints),
            Command::Wear(item) | Command::Use(item) if self.inventory.count(item) == 0 => {
                Err(Refusal::NotCarried)
            }
            Command::Wear(item) => self.can_wear(item).map(drop),
            Command::Use(item) => self.check_use(item),
            Command::TakeOff(slot) => unless(self.worn(slot).is_some(), Refusal::NothingWorn),
            Command::WearBest => unless(self.best_upgrade(yardstick).is_some(), Refusal::NoUpgrade),
            Command::ClearOut => unless(
                self.outclassed(yardstick).next().is_some(),
                Refusal::NothingOutclassed,
            ),
            Command::Craft(item) => {
                let recipe = self.recipe_for(item).filter(|recipe| self.knows(recipe));
                unless(
                    self.has_reagents(recipe.ok_or(Refusal::NoRecipe)?),
                    Refusal::NoReagents,
                )
            }
            _ => Ok(()),
        }
    }

    fn check_use(&self, item: Handle<Item>) -> Result<(), Refusal> {
        let helps = |effect: &Effect| match effect {
            Effect::Fill(supply, _) => self.supply(*supply) < FULL,
            Effect::Heal(_) => self.health < self.most_health(),
            Effect::Slip => !self.slipping,
            Effect::Relight => self.candles < self.most_candles(),
            Effect::Bank => self.pot > 0,
            _ => true,
        };
        match self.recharge_left(item) {
            _ if item.effects.is_empty() => Err(Refusal::NotUsable),
            _ if self.used_charms.contains(&item) => Err(Refusal::UsedThisDepth),
            0 if item.effects.iter().any(helps) => Ok(()),
            0 => Err(Refusal::Wasted),
            rooms => Err(Refusal::Recharging(rooms)),
        }
    }

    /// Carries out a checked command that is the hero's alone.
    pub(crate) fn perform(&mut self, command: Command, yardstick: &Stats, events: &mut Vec<Event>) {
        match command {
            Command::Rest => self.rest(events),
            Command::Raise(attribute) => {
                self.points -= 1;
                self.raise(attribute);
                events.push(Event::Raised(attribute));
            }
            Command::Wear(item) => {
                self.wear(item.slot().expect("it was checked"), Some(item), events)
            }
            Command::TakeOff(slot) => self.wear(slot, None, events),
            Command::WearBest => self.wear_best(yardstick, events),
            Command::ClearOut => self.clear_out(yardstick, events),
            _ => {}
        }
    }

    pub(crate) fn use_reagents(&mut self, product: Handle<Item>, events: &mut Vec<Event>) {
        let recipe = self.recipe_for(product).expect("it was checked");
        for &(reagent, count) in &recipe.from {
            self.inventory.remove(reagent, count);
        }
        events.push(Event::Crafted(product));
    }

    pub(crate) fn use_item(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        match item.kind {
            Kind::Talisman => self.spent.push((item, item.recharge)),
            Kind::Charm => self.used_charms.push(item),
            _ => self.inventory.remove(item, 1),
        }
        events.push(Event::Used(item));
        self.undergo_all(&item.effects, events);
    }

    pub(crate) fn ready_charms(&mut self) {
        self.used_charms.clear();
    }

    pub(crate) fn undergo_all(&mut self, effects: &[Effect], events: &mut Vec<Event>) {
        for effect in effects {
            self.undergo(effect, events);
        }
    }

    /// Those that need dice are the game's.
    pub(super) fn undergo(&mut self, effect: &Effect, events: &mut Vec<Event>) {
        match effect {
            Effect::Fill(supply, amount) => self.fill(*supply, *amount),
            Effect::Heal(percent) => {
                let healed = self.heal(percent_of(self.most_health(), *percent));
                events.push(Event::Healed(healed));
            }
            Effect::Prepare(stats) => self.prepared += *stats,
            Effect::Cast(stats) => {
                let insight = self.attribute(Attribute::Insight);
                self.prepared += stats.percent(100 + SPELL_POWER * insight);
            }
            Effect::Lasting(stats) => {
                self.lasting += *stats;
                self.health = (self.health + stats[Stat::Health]).max(1);
            }
            Effect::Raise(attribute) => {
                self.raise(*attribute);
                events.push(Event::Raised(*attribute));
            }
            Effect::Points(points) => self.points += points,
            Effect::Slip => self.slipping = true,
            Effect::Coins(coins) => self.coins += i32::from(*coins),
            Effect::Relight => self.relight(events),
            Effect::Bank => self.bank(events),
            Effect::Redeal | Effect::Open(..) | Effect::Choose(_) => {}
        }
    }
}
