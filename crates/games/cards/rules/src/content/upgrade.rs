//! What merging two of a kind in a run can add to a card.

use std::mem::discriminant;

use serde::Deserialize;

use super::effect::Effect;
use super::kind::{Aim, Area, Fate, Kind};
use super::trigger::{Trigger, Victims};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    /// It goes before the card's name.
    pub name: String,
    /// How much bots like it.
    pub worth: u32,
    #[serde(default)]
    pub fits: Fit,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub chain: Vec<Effect>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

engine::entry!(Upgrade, "upgrade");

/// The cards that can take an upgrade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Fit {
    #[default]
    Any,
    /// It hits enemies, as it is played or later.
    Harmful,
    /// It hits one enemy as it is played.
    Single,
    /// It is aimed, and reaches no more than 3.
    Short,
    /// It lands and stays where it fell.
    Thrown,
}

impl Upgrade {
    /// False too if the card does that already.
    pub fn suits(&self, kind: &Kind) -> bool {
        let hits_later = (kind.triggers.iter()).any(|trigger| trigger.hits != Victims::Nobody);
        let fits = match self.fits {
            Fit::Any => true,
            Fit::Harmful => kind.deals_damage() || hits_later,
            Fit::Single => kind.aim == Aim::Enemy && matches!(kind.area, Area::Target),
            Fit::Short => kind.aim != Aim::Hero && kind.range.at(1) <= 3,
            Fit::Thrown => matches!(kind.fate, Fate::Lands) && kind.deals_damage(),
        };
        let is_known = |added: &Effect| {
            let mut own = kind.effects.iter().chain(&kind.chain);
            added.scale().is_none() && own.any(|own| discriminant(own) == discriminant(added))
        };
        fits && kind.can_merge() && !self.effects.iter().chain(&self.chain).any(is_known)
    }
}
