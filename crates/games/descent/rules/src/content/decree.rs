//! What a lock or a challenge does to a journey.

use engine::content::Handle;
use serde::Deserialize;

use super::relics::{Perk, Relic};
use super::tuning::Pack;
use super::twists::Twist;

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Decree {
    /// Mild stages have no twist to help.
    NoFavours,
    /// The Warden's writ has so many more twists.
    Writ(u8),
    /// Every guardian has this twist too.
    Guardians(Handle<Twist>),
    /// So many of a merchant's plain relics are cursed ones instead.
    CursedWares(u8),
    /// A game that is first entered late offers no picks to catch up.
    NoCatchingUp,
    /// A stage has this much more pressure for each earlier stage of its game.
    Learns(u8),
    Pack(Pack),
    /// The hero has it, with no relic to lose.
    Perk(Perk),
    /// The hero begins with it.
    Relic(Handle<Relic>),
}

impl Decree {
    /// The sum of the numbers of one sort.
    pub fn total(decrees: &[Self], sort: fn(u8) -> Self) -> u8 {
        let numbers = decrees.iter().filter_map(|decree| match *decree {
            Self::Writ(number) | Self::CursedWares(number) | Self::Learns(number) => {
                (sort(number) == *decree).then_some(number)
            }
            _ => None,
        });
        numbers.sum()
    }
}
