//! What a good player does before looking at the doors.

use super::worth::Prices;
use crate::{Action, Attribute, Effect, FULL, Item, Kind, Stat, Supply, View};

/// How many points ahead the bot saves towards a piece of gear.
const PATIENCE: i32 = 3;

#[derive(Default)]
pub struct Chores {
    /// The level, depth and gear in the pack when it was last sorted through.
    sorted: (i32, u32, Vec<Item>),
}

impl Chores {
    pub fn next(&mut self, view: &View) -> Option<Action> {
        let hero = &view.hero;
        if !view.offer.is_empty() {
            let prices = Prices::new(view);
            let offers = (0..).zip(view.offer.iter().map(|item| prices.item(*item)));
            return offers
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|(index, _)| Action::Choose(index));
        }
        let mut uses = hero
            .pack
            .items()
            .filter(|item| is_for_now(view, *item))
            .map(Action::Use);
        if let Some(action) = uses.find(|action| view.check(*action).is_ok()) {
            return Some(action);
        }
        if hero.points > 0 {
            return Some(Action::Raise(best_attribute(view)));
        }
        let gear = hero
            .pack
            .items()
            .filter(|item| item.slot().is_some())
            .collect();
        let present = (hero.level, view.place.depth, gear);
        if present != self.sorted {
            let mut sorting = [Action::WearBest, Action::ClearOut].into_iter();
            if let Some(action) = sorting.find(|action| view.check(*action).is_ok()) {
                return Some(action);
            }
            self.sorted = present;
        }
        hero.craftable()
            .max_by_key(|item| item.price)
            .map(Action::Craft)
    }
}

/// Whether there is nothing to gain by keeping it for later.
fn is_for_now(view: &View, item: Item) -> bool {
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
            let is_plenty = is_free || is_short || hero.pack.count(item) > 2;
            is_plenty && hero.health * 100 <= hero.most_health() * (100 - percent).max(40)
        }
        _ => false,
    })
}

fn best_attribute(view: &View) -> Attribute {
    let (hero, yardstick) = (&view.hero, view.place.yardstick());
    let before = hero.prowess(yardstick) as f64;
    // Learning pays for as long as there are rooms left to learn in.
    let spent_share = f64::from(view.place.number()) / 120.0;
    let gain = |attribute: Attribute| {
        let raised = view.preview(Action::Raise(attribute));
        let direct = raised.map_or(0.0, |raised| {
            raised.prowess(yardstick) as f64 / before - 1.0
        });
        let is_study = attribute.gives()[0].0 == Stat::Study;
        let unlocks = hero.pack.items().filter_map(|item| {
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
