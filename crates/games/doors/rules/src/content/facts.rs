//! What an item does, in one line.

use std::fmt;

use engine::content::Handle;

use super::items::{Effect, Item, Kind};
use super::ruleset::Ruleset;

impl Ruleset {
    pub fn facts(&self, item: Handle<Item>) -> String {
        let mut facts: Vec<String> = item.effects.iter().map(Effect::to_string).collect();
        match item.kind {
            Kind::Gear(_) => facts.push(format!("{:+}", item.stats)),
            Kind::Charm => facts.push(format!("while carried: {:+}", item.stats)),
            Kind::Talisman => facts.push(format!("ready again after {} rooms", item.recharge)),
            Kind::Coin => facts.push(format!("worth {} at a pedlar's", item.price)),
            Kind::Book => facts.push(format!("teaches {}", self.products(item))),
            Kind::Reagent => facts.push(format!("goes into {}", self.products(item))),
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

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fill(supply, amount) => write!(out, "+{amount} {supply}"),
            Self::Heal(percent) => write!(out, "heals {percent}%"),
            Self::Prepare(stats) => write!(out, "next fight: {stats:+}"),
            Self::Cast(stats) => write!(out, "next fight: {stats:+}, more with insight"),
            Self::Lasting(stats) => write!(out, "for good: {stats:+}"),
            Self::Raise(attribute) => write!(out, "for good: +1 {}", attribute.name()),
            Self::Points(points) => write!(out, "+{points} to spend on attributes"),
            Self::Redeal => out.write_str("deals new doors"),
            Self::Slip => out.write_str("steal the next prize without a fight (not from a boss)"),
            Self::Open(_, count) => write!(out, "holds {count} things"),
            Self::Choose(_) => out.write_str("choose one of three"),
        }
    }
}
