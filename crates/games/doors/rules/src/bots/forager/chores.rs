//! What a good player does before looking at the doors.

use engine::content::Handle;

use super::worth::Prices;
use crate::content::{Attribute, Effect, Item, Kind, Stat, Supply};
use crate::rules::{Command, FULL};
use crate::view::View;

/// How many points ahead the bot saves towards a piece of gear.
const PATIENCE: i32 = 3;

#[derive(Default)]
pub struct Chores {
    /// The level, depth and carried gear when that was last sorted through.
    sorted: (i32, u32, Vec<Handle<Item>>),
}

impl Chores {
    pub fn next(&mut self, view: &View) -> Option<Command> {
        let hero = &view.hero;
        if !view.offer().is_empty() {
            let prices = Prices::new(view);
            let offers = (0..).zip(view.offer().iter().map(|item| prices.item(*item)));
            return offers
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|(index, _)| Command::Choose(index));
        }
        let mut uses = hero
            .inventory
            .items()
            .filter(|item| is_for_now(view, *item))
            .map(Command::Use);
        if let Some(command) = uses.find(|command| view.check(*command).is_ok()) {
            return Some(command);
        }
        if hero.points > 0 {
            return Some(Command::Raise(best_attribute(view)));
        }
        let gear = hero
            .inventory
            .items()
            .filter(|item| item.slot().is_some())
            .collect();
        let present = (hero.level, view.location.depth, gear);
        if present != self.sorted {
            let mut sorting = [Command::WearBest, Command::ClearOut].into_iter();
            if let Some(command) = sorting.find(|command| view.check(*command).is_ok()) {
                return Some(command);
            }
            self.sorted = present;
        }
        hero.craftable()
            .max_by_key(|item| item.price)
            .map(Command::Craft)
    }
}

/// Whether there is nothing to gain by keeping it for later.
fn is_for_now(view: &View, item: Handle<Item>) -> bool {
    let hero = &view.hero;
    let is_free = item.kind == Kind::Talisman;
    item.effects.iter().any(|effect| match effect {
        Effect::Open(..)
        | Effect::Choose(_)
        | Effect::Raise(_)
        | Effect::Points(_)
        | Effect::Lasting(_) => true,
        Effect::Fill(supply, _) => is_free && hero.supply(*supply) < FULL / 3,
        Effect::Heal(percent) => {
            let is_short = Supply::BOTH
                .into_iter()
                .any(|supply| hero.stock(supply) < 8);
            let is_plenty = is_free || is_short || hero.inventory.count(item) > 2;
            is_plenty && hero.health * 100 <= hero.most_health() * (100 - percent).max(40)
        }
        _ => false,
    })
}

fn best_attribute(view: &View) -> Attribute {
    let (hero, yardstick) = (&view.hero, view.location.yardstick());
    let before = hero.prowess(yardstick) as f64;
    // Learning pays for as long as there are rooms left to learn in.
    let spent_share = f64::from(view.location.number()) / 120.0;
    let gain = |attribute: Attribute| {
        let raised = view.preview(Command::Raise(attribute));
        let direct = raised.map_or(0.0, |raised| {
            raised.hero.prowess(yardstick) as f64 / before - 1.0
        });
        let is_study = view.ruleset.tuning.point_of(attribute)[Stat::Study] > 0;
        let unlocks = hero.inventory.items().filter_map(|item| {
            let missing = item.needs.filter(|(needed, _)| *needed == attribute)?.1
                - hero.attribute(attribute);
            let is_near = (1..=PATIENCE).contains(&missing);
            is_near.then(|| hero.gain_from(item, yardstick) as f64 / 1000.0 / f64::from(missing))
        });
        direct + unlocks.fold(0.0, f64::max) - if is_study { 0.04 * spent_share } else { 0.0 }
    };
    let gains = Attribute::ALL.map(|attribute| (attribute, gain(attribute)));
    let best = gains
        .into_iter()
        .max_by(|one, other| one.1.total_cmp(&other.1));
    best.expect("there are six attributes").0
}
