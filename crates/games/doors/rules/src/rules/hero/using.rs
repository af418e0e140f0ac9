//! Checking and carrying out the actions that touch only the hero.

use super::{FULL, Hero};
use crate::content::content;
use crate::stats::percent_of;
use crate::{Action, Attribute, Effect, Event, Item, Kind, Recipe, Refusal, Stats, Supply};

/// What each point of insight adds to a scroll, in percent.
const SPELL_POWER: i32 = 12;

impl Hero {
    /// Rooms until a talisman works again; zero when it is ready.
    pub fn recharge_left(&self, talisman: Item) -> u32 {
        let spent = self.spent.iter().find(|(item, _)| *item == talisman);
        spent.map_or(0, |(_, rooms)| *rooms)
    }

    pub fn knows(&self, recipe: &Recipe) -> bool {
        recipe
            .book
            .as_ref()
            .is_none_or(|book| self.pack.holds(book))
    }

    pub fn has_reagents(&self, recipe: &Recipe) -> bool {
        recipe
            .reagents()
            .all(|(item, count)| self.pack.count(item) >= count)
    }

    pub fn craftable(&self) -> impl Iterator<Item = Item> {
        let recipes = content().recipes.iter();
        recipes
            .filter(|recipe| self.knows(recipe) && self.has_reagents(recipe))
            .map(Recipe::product)
    }

    pub(crate) fn check(&self, action: Action, yardstick: &Stats) -> Result<(), Refusal> {
        let unless = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match action {
            Action::Rest if self.rest_cost().hours > 0 => Ok(()),
            Action::Rest => {
                let lacking = Supply::BOTH
                    .into_iter()
                    .find(|supply| self.stock(*supply) == 0);
                Err(lacking.map_or(Refusal::Rested, Refusal::Lacks))
            }
            Action::Raise(_) => unless(self.points > 0, Refusal::NoPoints),
            Action::Wear(item) | Action::Use(item) if self.pack.count(item) == 0 => {
                Err(Refusal::NotCarried)
            }
            Action::Wear(item) => self.can_wear(item).map(drop),
            Action::Use(item) => self.check_use(item),
            Action::TakeOff(slot) => unless(self.worn(slot).is_some(), Refusal::NothingWorn),
            Action::WearBest => unless(self.best_upgrade(yardstick).is_some(), Refusal::NoUpgrade),
            Action::ClearOut => unless(
                self.outclassed(yardstick).next().is_some(),
                Refusal::NothingOutclassed,
            ),
            Action::Craft(item) => {
                let recipe = recipe_for(item).filter(|recipe| self.knows(recipe));
                unless(
                    self.has_reagents(recipe.ok_or(Refusal::NoRecipe)?),
                    Refusal::NoReagents,
                )
            }
            Action::Open(_) | Action::Choose(_) => Ok(()),
        }
    }

    fn check_use(&self, item: Item) -> Result<(), Refusal> {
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

    /// Does the hero's part of a checked action. Doors and dice are the game's.
    pub(crate) fn perform(&mut self, action: Action, yardstick: &Stats, events: &mut Vec<Event>) {
        match action {
            Action::Rest => self.rest(events),
            Action::Raise(attribute) => {
                self.points -= 1;
                self.raise(attribute);
                events.push(Event::Raised(attribute));
            }
            Action::Wear(item) => {
                self.wear(item.slot().expect("it was checked"), Some(item), events)
            }
            Action::TakeOff(slot) => self.wear(slot, None, events),
            Action::WearBest => self.wear_best(yardstick, events),
            Action::ClearOut => self.clear_out(yardstick, events),
            Action::Use(item) => self.use_item(item, events),
            Action::Craft(item) => {
                for (reagent, count) in recipe_for(item).into_iter().flat_map(Recipe::reagents) {
                    self.pack.remove(reagent, count);
                }
                self.take(item);
                events.push(Event::Crafted(item));
            }
            Action::Open(_) | Action::Choose(_) => {}
        }
    }

    fn use_item(&mut self, item: Item, events: &mut Vec<Event>) {
        match item.kind {
            Kind::Talisman => self.spent.push((item, item.recharge)),
            _ => self.pack.remove(item, 1),
        }
        events.push(Event::Used(item));
        for effect in &item.effects {
            match effect {
                Effect::Fill(supply, amount) => self.fill(*supply, *amount),
                Effect::Heal(percent) => {
                    events.push(Event::Healed(
                        self.heal(percent_of(self.most_health(), *percent)),
                    ));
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

fn recipe_for(item: Item) -> Option<&'static Recipe> {
    content()
        .recipes
        .iter()
        .find(|recipe| recipe.makes == item.id)
}
