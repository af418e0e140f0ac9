//! Wearing gear, and judging which is best. The judgement is a rule of Wear best, so it is in
//! integers, and stays as rough as it was released. A run for stakes has no use for it.

use engine::content::Handle;

use super::character::Hero;
use crate::content::{Item, Rarity, Slot, Stat, Stats};
use crate::rules::combat::{Fighter, Matchup};
use crate::rules::event::Event;
use crate::rules::refusal::Refusal;

/// The fixed point of the means below.
const ONE: i64 = 1 << 12;
/// Outclassed gear fetches its price over this.
const SCRAP_DIVISOR: i32 = 12;

/// Of the `(attack + 1)²` ways for two dice to fall, how many give this attack roll.
fn ways_to_roll(attacker: &Fighter, roll: u32) -> u32 {
    if attacker.keen {
        2 * roll + 1
    } else {
        attacker.attack + 1
    }
}

/// In how many of the ways for plain speed dice to fall the hero attacks, and the foe.
fn turns(matchup: &Matchup) -> (u32, u32) {
    let (hero, foe) = (matchup.hero.speed + 1, matchup.foe.speed + 1);
    let shared = hero.min(foe);
    let heros = shared * (shared + 1) / 2 + (hero - shared) * foe;
    (heros, hero * foe - heros)
}

/// The mean damage of one attack and the chance that it wounds, both times [`ONE`].
fn mean_blow(attacker: &Fighter, target: &Fighter) -> (i64, i64) {
    let (mut damage, mut wounds) = (0, 0);
    for roll in 1..=attacker.attack {
        let hits =
            i64::from(ways_to_roll(attacker, roll)) * i64::from(roll.min(target.defence) + 1);
        let pierced = i64::from(roll.min(target.armour + 1));
        let through = pierced * i64::from(roll) - pierced * (pierced - 1) / 2;
        let factor = 1 + i64::from(attacker.doubles(roll));
        damage += hits * (through * factor + pierced * i64::from(attacker.venom));
        wounds += hits * pierced;
    }
    let sides = |size: u32| i64::from(size + 1);
    let ways = sides(attacker.attack).pow(2) * sides(target.defence) * sides(target.armour);
    let cap = target
        .wound_cap
        .map_or(i64::MAX, |cap| wounds * i64::from(cap));
    (damage.min(cap) * ONE / ways, wounds * ONE / ways)
}

/// Roughly how many yardsticks a fighter would beat in a row, in thousandths, with a little added
/// for traits that pay outside a fight.
fn prowess(stats: &Stats, yardstick: &Stats) -> i64 {
    let matchup = Matchup::new(stats, stats[Stat::Health] * 4 / 5, yardstick);
    let Matchup { hero, foe } = &matchup;
    let (heros_turns, foes_turns) = turns(&matchup);
    let (dealt, _) = mean_blow(hero, foe);
    let (taken, wounds) = mean_blow(foe, hero);
    let to_deal =
        (i64::from(foe.health) * 2 - i64::from(hero.ambush)).max(i64::from(foe.health) / 2);
    let loss = to_deal * ONE / 2 * (taken * i64::from(foes_turns))
        / (dealt * i64::from(heros_turns)).max(1);
    let spared =
        i64::from(hero.ward) * taken * ONE / wounds.max(1) + i64::from(stats[Stat::Mend]) * ONE;
    let net_loss = (loss * loss / (loss + spared).max(1)).max(ONE / 16);
    let extras = stats[Stat::Study] * 9
        + stats[Stat::Luck] * 3
        + stats[Stat::Rest] * 35
        + stats[Stat::Holy] * 15
        + stats[Stat::Forage] * 80;
    i64::from(stats[Stat::Health]) * ONE * i64::from(1000 + extras) / net_loss
}

impl Hero {
    pub fn prowess(&self, yardstick: &Stats) -> i64 {
        prowess(&self.stats(), yardstick)
    }

    /// How the hero's stats would change with `item` in place of what is worn.
    pub fn change_from(&self, item: Handle<Item>) -> Stats {
        let replaced = item.slot().and_then(|slot| self.worn(slot));
        self.worth_worn(item)
            + replaced.map_or_else(Stats::default, |old| self.worth_worn(old).times(-1))
    }

    /// How much stronger wearing it would make the hero, in thousandths, if they could.
    pub fn gain_from(&self, item: Handle<Item>, yardstick: &Stats) -> i64 {
        self.gauge(yardstick)(item)
    }

    /// [`Self::gain_from`], for many items.
    fn gauge<'a>(&'a self, yardstick: &'a Stats) -> impl Fn(Handle<Item>) -> i64 + use<'a> {
        let stats = self.stats();
        let now = prowess(&stats, yardstick).max(1);
        move |item| {
            if item.slot().is_some() && item.slot() == self.class.barred {
                return -1000;
            }
            prowess(&(stats + self.change_from(item)), yardstick) * 1000 / now - 1000
        }
    }

    pub fn can_wear(&self, item: Handle<Item>) -> Result<Slot, Refusal> {
        let slot = item.slot().ok_or(Refusal::NotGear)?;
        match item.needs {
            _ if self.class.barred == Some(slot) => Err(Refusal::Barred),
            Some((attribute, least)) if self.attribute(attribute) < least => {
                Err(Refusal::Needs(attribute, least))
            }
            _ => Ok(slot),
        }
    }

    pub fn is_upgrade(&self, item: Handle<Item>, yardstick: &Stats) -> bool {
        self.can_wear(item).is_ok() && self.gain_from(item, yardstick) > 0
    }

    pub fn best_upgrade(&self, yardstick: &Stats) -> Option<Handle<Item>> {
        let wearable = self
            .inventory
            .items()
            .filter(|item| self.can_wear(*item).is_ok());
        let gain_from = self.gauge(yardstick);
        let gains = wearable.map(|item| (item, gain_from(item)));
        gains
            .filter(|(_, gain)| *gain > 0)
            .max_by_key(|(_, gain)| *gain)
            .map(|(item, _)| item)
    }

    /// Gear that would be no better even if its requirement were met. Artifacts never are.
    pub fn outclassed<'a>(
        &'a self,
        yardstick: &'a Stats,
    ) -> impl Iterator<Item = (Handle<Item>, u32)> + use<'a> {
        let gain_from = self.gauge(yardstick);
        let stacks = self.inventory.stacks().iter().copied();
        stacks.filter(move |(item, _)| {
            item.slot().is_some() && item.rarity != Rarity::Artifact && gain_from(*item) <= 0
        })
    }

    pub(crate) fn wear(&mut self, slot: Slot, item: Option<Handle<Item>>, events: &mut Vec<Event>) {
        let old = std::mem::replace(&mut self.worn[slot as usize], item);
        if let Some(new) = item {
            self.inventory.remove(new, 1);
        }
        if let Some(old) = old {
            self.inventory.add(old);
        }
        self.health = self.health.min(self.most_health());
        events.extend(item.map(Event::Wore).or(old.map(Event::TookOff)));
    }

    /// Puts on gear, or a charm in place of `old`, and gives back what it displaced. Health that it
    /// adds comes filled.
    pub(crate) fn equip(
        &mut self,
        new: Handle<Item>,
        old: Option<Handle<Item>>,
    ) -> Option<Handle<Item>> {
        let before = self.most_health();
        let displaced = match new.slot() {
            Some(slot) => self.worn[slot as usize].replace(new),
            None => {
                if let Some(old) = old {
                    self.inventory.remove(old, 1);
                }
                self.inventory.add(new);
                old
            }
        };
        let most = self.most_health();
        self.health = most.min(self.health + (most - before).max(0));
        displaced
    }

    /// Replaces what is worn, keeping nothing.
    pub(crate) fn issue(&mut self, slot: Slot, item: Handle<Item>) {
        self.worn[slot as usize] = Some(item);
    }

    /// Ends, since each change makes the hero strictly stronger.
    pub(crate) fn wear_best(&mut self, yardstick: &Stats, events: &mut Vec<Event>) {
        while let Some(item) = self.best_upgrade(yardstick) {
            let slot = item.slot().expect("an upgrade is gear");
            self.wear(slot, Some(item), events);
        }
    }

    pub(crate) fn clear_out(&mut self, yardstick: &Stats, events: &mut Vec<Event>) {
        let (mut pieces, mut coins) = (0, 0);
        for (item, count) in self.outclassed(yardstick).collect::<Vec<_>>() {
            self.inventory.remove(item, count);
            pieces += count;
            coins += (item.price / SCRAP_DIVISOR).max(1) * count.cast_signed();
        }
        self.coins += coins;
        events.push(Event::Scrapped { pieces, coins });
    }
}
