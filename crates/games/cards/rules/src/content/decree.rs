//! What a lock or a challenge does to a run.

use serde::Deserialize;

use super::card::Card;
use super::gauntlet::Rule;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Decree {
    /// It holds in every fight.
    Always(Rule),
    /// It holds in a boss's.
    InLairs(Rule),
    /// An offer has this many cards.
    Offers(u8),
    /// Burning a card gives no health.
    ColdAshes,
    /// Going down a floor heals this percentage of most health.
    Stairs(u8),
    /// A merge offers no choice of upgrade.
    OneUpgrade,
    /// Powers go back into the deck after each fight.
    PowersLapse,
    /// The run begins with this deck.
    Deck(#[serde(deserialize_with = "super::tuning::card_list")] Vec<Card>),
}
