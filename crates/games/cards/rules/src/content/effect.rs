//! The verbs that cards, upgrades and triggers are written in.

use serde::Deserialize;

use super::scale::Scale;

#[derive(Debug, Deserialize)]
pub enum Effect {
    // On each enemy that is hit.
    Damage(Scale),
    /// So much more damage for each of these.
    Per(Count, Scale),
    /// Armour does not count.
    Pierce,
    /// The damage is multiplied against an enemy that gives this opening.
    Combo(Opening, i32),
    /// The hero's shield is added to the damage.
    ShieldDamage,
    Burn(Scale),
    Stun(Scale),
    Push(Scale),
    Pull(Scale),
    /// Later hits on it deal so much more.
    Expose(Scale),

    // On the hero.
    Heal(Scale),
    /// Costs health, but never the last point.
    Bleed(Scale),
    Shield(Scale),
    BreakShield,
    Thorns(Scale),
    Hone(Scale),
    /// The hero and the target change places.
    Swap,
    /// The hero leaps to the target's side first.
    Charge,
    /// The hero steps back from the target afterwards.
    Recoil(Scale),
    /// The action takes no turn.
    Quick,
    /// Each helper acts now.
    Command,
    Chart(Scale),
    Guide,
    Escape,

    // On the piles.
    /// The card stays in the hand if it kills.
    Reap,
    /// The card stays in the hand.
    Stay,
    Redraw,
    Recall,
    /// Picks up every card on the floor.
    Gather,
    /// Discards so many cards, from the left of the hand.
    Toss(Scale),

    // Of the card itself, played or not.
    /// It follows any suit.
    Wild,
    /// It starts each fight in the hand.
    Opener,
    Reach(Scale),
    /// What would hit one enemy hits all round it too.
    Splash,
    /// It opens locks from anywhere in the deck.
    Unlock,
    /// While it is a power, chains have so many more links.
    LongChains(Scale),
    /// While it is a power, the shield does not fade.
    Steadfast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Opening {
    Unhurt,
    Stunned,
    Burning,
    /// It stands on one of the hero's cards.
    OnCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Count {
    /// Cards on the floor.
    Lying,
    Helpers,
    Discards,
    /// The other cards in the hand.
    Hand,
}

impl Effect {
    pub(super) fn scale(&self) -> Option<&Scale> {
        match self {
            Self::Damage(scale)
            | Self::Per(_, scale)
            | Self::Burn(scale)
            | Self::Stun(scale)
            | Self::Push(scale)
            | Self::Pull(scale)
            | Self::Expose(scale)
            | Self::Heal(scale)
            | Self::Bleed(scale)
            | Self::Shield(scale)
            | Self::Thorns(scale)
            | Self::Hone(scale)
            | Self::Recoil(scale)
            | Self::Chart(scale)
            | Self::Toss(scale)
            | Self::Reach(scale)
            | Self::LongChains(scale) => Some(scale),
            _ => None,
        }
    }

    /// Zero for an effect that has no amount.
    pub fn amount(&self, level: u8) -> i32 {
        self.scale().map_or(0, |scale| scale.at(level))
    }
}
