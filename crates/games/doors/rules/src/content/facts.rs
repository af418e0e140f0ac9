//! What an item does, in one line.

use std::fmt;

use engine::content::Handle;

use super::charms::{Measure, Scaling, Trigger};
use super::items::{Effect, Item, Kind};
use super::ruleset::Ruleset;
use super::stats::Stats;

impl Ruleset {
    pub fn facts(&self, item: Handle<Item>) -> String {
        let mut facts: Vec<String> = item.effects.iter().map(Effect::to_string).collect();
        match item.kind {
            Kind::Gear(_) if self.stakes().is_some() => facts = spelt_out(&item.stats),
            Kind::Gear(_) => facts.push(format!("{:+}", item.stats)),
            Kind::Charm => facts = charm_facts(&item),
            Kind::Talisman => facts.push(format!("ready again after {} rooms", item.recharge)),
            Kind::Coin => facts.push(format!("worth {} coins", item.price)),
            Kind::Book => facts.push(format!("teaches {}", self.products(item))),
            Kind::Reagent => facts.push(format!("goes into {}", self.products(item))),
            Kind::Shard => facts.push("a third of a key".to_owned()),
            _ => {}
        }
        if let Some((attribute, least)) = item.needs {
            facts.push(format!("needs {} {least}", attribute.name()));
        }
        facts.join("; ")
    }

    fn products(&self, item: Handle<Item>) -> String {
        let involved = self.recipes.iter().filter(|recipe| recipe.involves(item));
        let names: Vec<_> = involved
            .map(|recipe| recipe.makes.name.to_lowercase())
            .collect();
        names.join(", ")
    }
}

/// Each trait by what it does, and then the plain numbers.
fn spelt_out(stats: &Stats) -> Vec<String> {
    let numbers: Stats = stats.iter().filter(|(stat, _)| !stat.is_trait()).collect();
    let mut facts: Vec<String> = stats
        .traits()
        .map(|(stat, amount)| stat.explain(amount))
        .collect();
    if !numbers.is_empty() {
        facts.push(format!("{numbers:+}"));
    }
    facts
}

fn charm_facts(charm: &Item) -> Vec<String> {
    let mut facts = spelt_out(&charm.stats);
    facts.extend(charm.scales.iter().map(Scaling::to_string));
    for (trigger, effect) in &charm.on {
        facts.push(triggered(*trigger, effect));
    }
    for effect in &charm.effects {
        facts.push(format!("use once a depth: {effect}"));
    }
    facts
}

fn triggered(trigger: Trigger, effect: &Effect) -> String {
    match trigger {
        Trigger::Win => format!("after each win: {effect}"),
        Trigger::RiskyWin => format!("after a win that grows the pot: {effect}"),
        Trigger::LongShot => format!("after a win behind a door under 50%: {effect}"),
        Trigger::Comeback => format!("when you refuse to flee, and win: {effect}"),
        Trigger::Flight => format!("when you flee: {effect}"),
        Trigger::Defeat => format!("when a candle is snuffed: {effect}"),
        Trigger::Camp => format!("at each camp: {effect}"),
    }
}

impl fmt::Display for Scaling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { every, of, gives } = self;
        match (of, every.get()) {
            (Measure::Own(stat), 1) => write!(out, "{gives:+} for each {} you have", stat.name()),
            (Measure::Own(stat), _) => {
                write!(out, "{gives:+} for every {every} {} you have", stat.name())
            }
            (Measure::Streak, 1) => write!(out, "{gives:+} for each win of your streak"),
            (Measure::Streak, _) => write!(out, "{gives:+} for every {every} wins of your streak"),
            (Measure::Pot, _) => write!(out, "{gives:+} for every {every} in the pot"),
            (Measure::Coins, _) => write!(out, "{gives:+} for every {every} coins you keep"),
            (Measure::Snuffed, 1) => write!(out, "{gives:+} for each snuffed candle"),
            (Measure::Snuffed, _) => write!(out, "{gives:+} for every {every} snuffed candles"),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let told = |stats: &Stats| spelt_out(stats).join(", ");
        match self {
            Self::Fill(supply, amount) => write!(out, "+{amount} {supply}"),
            Self::Heal(percent) => write!(out, "heals {percent}%"),
            Self::Prepare(stats) => write!(out, "in the next fight, {}", told(stats)),
            Self::Cast(stats) => write!(
                out,
                "in the next fight, {} (more with insight)",
                told(stats)
            ),
            Self::Lasting(stats) => write!(out, "from now on, {}", told(stats)),
            Self::Raise(attribute) => write!(out, "+1 {} for good", attribute.name()),
            Self::Points(points) => write!(out, "+{points} to spend on attributes"),
            Self::Redeal => out.write_str("deals the room again"),
            Self::Slip => out.write_str("steals the next prize without a fight (not from a boss)"),
            Self::Open(source, count) => write!(out, "opens into {count} finds: {}", source.name),
            Self::Choose(source) => write!(out, "your pick of three: {}", source.name),
            Self::Coins(coins) => write!(out, "+{coins} coins"),
            Self::Relight => out.write_str("relights a candle"),
            Self::Bank => out.write_str("banks the pot, and keeps the streak"),
        }
    }
}
