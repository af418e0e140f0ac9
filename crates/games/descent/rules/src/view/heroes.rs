//! The heroes, as the start screen and the codex show them.

use engine::content::Handle;

use crate::content::{Badge, Badged, Kind, Origin, Ruleset};
use crate::rules::Hero;

/// Its badge's id is the value of the option `hero`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroCard {
    pub badge: Badge,
    /// Health, gold and relic, in a line.
    pub start: String,
    /// A win in any one of these unlocks it. Empty for the first hero.
    pub unlocked_by: &'static [Kind],
}

/// The first is the default.
pub fn heroes(ruleset: &Ruleset) -> Vec<HeroCard> {
    ruleset.heroes.iter().map(HeroCard::of).collect()
}

impl HeroCard {
    pub(crate) fn of(origin: Handle<Origin>) -> Self {
        let hero = Hero::new(origin);
        let gear: Vec<&str> = hero.relics.iter().map(|held| held.name.as_str()).collect();
        let gear = gear.join(", ");
        Self {
            badge: origin.badge(),
            start: format!("{} health, {} gold, {gear}.", hero.health, hero.gold),
            unlocked_by: &origin.get().unlocked_by,
        }
    }
}
