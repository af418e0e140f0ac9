//! Checking and carrying out the actions that touch only the hero.

use engine::content::Handle;

use super::character::{FULL, Hero};
use crate::content::{Attribute, Effect, Item, Kind, Recipe, Stats, Supply, percent_of};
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

    pub fn knows(&self, recipe: &Recipe) -> bool {
        recipe.book.is_none_or(|book| self.inventory.holds(book))
    }

    pub fn has_reagents(&self, recipe: &Recipe) -> bool {
        let mut reagents = recipe.from.iter();
        reagents.all(|(item, count)| self.inventory.count(*item) >= *count)
    }

    pub fn craftable(&self) -> impl Iterator<Item = Handle<Item>> {
        self.recipes
            .iter()
            .filter(|recipe| self.knows(recipe) && self.has_reagents(recipe))
            .map(|recipe| recipe.makes)
    }

    fn recipe_for(&self, item: Handle<Item>) -> Option<&'static Recipe> {
        self.recipes.iter().find(|recipe| recipe.makes == item)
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
            Command::Open(_) | Command::Choose(_) => Ok(()),
        }
    }

    fn check_use(&self, item: Handle<Item>) -> Result<(), Refusal> {
        let helps = |effect: &Effect| match effect {
            Effect::Fill(supply, _) => self.supply(*supply) < FULL,
            Effect::Heal(_) => self.health < self.most_health(),
            Effect::Slip => !self.slipping,
            _ => true,
        };
        match self.recharge_left(item) {
            _ if item.effects.is_empty() => Err(Refusal::NotUsable),
            0 if item.effects.iter().any(helps) => Ok(()),
            0 => Err(Refusal::Wasted),
            rooms => Err(Refusal::Recharging(rooms)),
        }
    }

    /// Does the hero's part of a checked command. Doors and dice are the game's.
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
            Command::Use(item) => self.use_item(item, events),
            Command::Craft(item) => {
                let recipe = self.recipe_for(item).expect("it was checked");
                for &(reagent, count) in &recipe.from {
                    self.inventory.remove(reagent, count);
                }
                self.take(item);
                events.push(Event::Crafted(item));
            }
            Command::Open(_) | Command::Choose(_) => {}
        }
    }

    fn use_item(&mut self, item: Handle<Item>, events: &mut Vec<Event>) {
        match item.kind {
            Kind::Talisman => self.spent.push((item, item.recharge)),
            _ => self.inventory.remove(item, 1),
        }
        events.push(Event::Used(item));
        for effect in &item.effects {
            match effect {
                Effect::Fill(supply, amount) => self.fill(*supply, *amount),
                Effect::Heal(percent) => {
                    let healed = self.heal(percent_of(self.most_health(), *percent));
                    events.push(Event::Healed(healed));
                }
                Effect::Prepare(stats) => self.prepared += *stats,
                Effect::Cast(stats) => {
                    self.prepared +=
                        stats.percent(100 + SPELL_POWER * self.attribute(Attribute::Insight));
                }
                Effect::Lasting(stats) => self.lasting += *stats,
                Effect::Raise(attribute) => {
                    self.raise(*attribute);
                    events.push(Event::Raised(*attribute));
                }
                Effect::Points(points) => self.points += points,
                Effect::Slip => self.slipping = true,
                Effect::Redeal | Effect::Open(..) | Effect::Choose(_) => {}
            }
        }
    }
}
