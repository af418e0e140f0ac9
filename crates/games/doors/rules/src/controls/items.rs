//! Which items the screen offers, and what for.

use std::cmp::Reverse;

use engine::content::Handle;

use crate::content::{Item, Kind, Stat};
use crate::rules::{Blow, Command, Side};
use crate::view::View;

/// How many kinds of item the belt holds; the rest stay in the inventory.
pub const BELT: usize = 6;

pub fn belt(view: &View) -> Vec<Handle<Item>> {
    let hero = &view.hero;
    let is_handy = |item: &Handle<Item>| item.kind <= Kind::Scroll && !hero.is_spent(*item);
    hero.inventory.items().filter(is_handy).take(BELT).collect()
}

/// There is nothing to gain by keeping it for later.
pub fn is_harmless(item: &Item) -> bool {
    matches!(item.kind, Kind::Container | Kind::Tonic)
}

/// It is carried, and better than what is worn.
pub fn is_spare_upgrade(view: &View, item: Handle<Item>) -> bool {
    view.hero.inventory.holds(item) && view.is_upgrade(item)
}

/// What the inventory does with an item, and the word for it.
pub fn use_of(view: &View, item: Handle<Item>) -> Option<(Command, &'static str)> {
    match item.kind {
        Kind::Gear(_) if view.has_stakes() => None,
        Kind::Gear(slot) if view.hero.worn(slot) == Some(item) => {
            Some((Command::TakeOff(slot), "Take off"))
        }
        _ if !view.hero.inventory.holds(item) => None,
        Kind::Gear(_) => Some((Command::Wear(item), "Wear")),
        Kind::Container => Some((Command::Use(item), "Open")),
        Kind::Scroll => Some((Command::Use(item), "Read")),
        _ if item.effects.is_empty() => None,
        _ => Some((Command::Use(item), "Use")),
    }
}

/// Finds as they lie on the floor: the rarest first, as only so many fit.
pub fn stacked(items: &[Handle<Item>]) -> Vec<(Handle<Item>, u32)> {
    let mut stacks: Vec<(Handle<Item>, u32)> = Vec::new();
    for item in items {
        match stacks.iter_mut().find(|(stacked, _)| stacked == item) {
            Some((_, count)) => *count += 1,
            None => stacks.push((*item, 1)),
        }
    }
    stacks.sort_by_key(|(item, _)| Reverse(item.rarity));
    stacks
}

/// The hero's charms that had a part in a blow.
pub fn biting_charms(view: &View, blow: &Blow) -> Vec<Handle<Item>> {
    let gives =
        |charm: Handle<Item>, stat| charm.stats[stat] > 0 || view.hero.bonus_from(charm)[stat] > 0;
    let has_bitten = |charm: &Handle<Item>| {
        let mut stats = blow.bites(Side::Hero).chain(deciding_die(blow));
        stats.any(|stat| gives(*charm, stat))
    };
    view.hero.charms().filter(has_bitten).collect()
}

/// The hero's die that won a round: the attack that wounded, or what stopped the foe's.
fn deciding_die(blow: &Blow) -> Option<Stat> {
    match (blow.by, blow.armour) {
        _ if blow.speeds.is_none() || blow.warded => None,
        (Side::Hero, _) => (blow.damage > 0 && !blow.countered).then_some(Stat::Attack),
        (Side::Foe, None) => Some(Stat::Defence),
        (Side::Foe, Some(armour)) => (armour >= blow.attack).then_some(Stat::Armour),
    }
}
