//! Why an action may not be taken.

use crate::content::{Attribute, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no such door.")]
    NoDoor,
    #[error("That costs {0} coins.")]
    TooDear(i32),
    #[error("Choose one of the things on offer first.")]
    MustChoose,
    #[error("That is not on offer.")]
    NotOffered,
    #[error("Rest would heal you no further.")]
    Rested,
    #[error("You cannot rest without {0}.")]
    Lacks(Supply),
    #[error("You have no points to spend.")]
    NoPoints,
    #[error("There is no such item.")]
    NoItem,
    #[error("That is not in your pack.")]
    NotCarried,
    #[error("That cannot be worn.")]
    NotGear,
    #[error("Your class will not carry that.")]
    Barred,
    #[error("That needs {name} {least}.", name = .0.name(), least = .1)]
    Needs(Attribute, i32),
    #[error("You wear nothing there.")]
    NothingWorn,
    #[error("You already wear your best.")]
    NoUpgrade,
    #[error("Nothing in your pack is outclassed.")]
    NothingOutclassed,
    #[error("That cannot be used by itself.")]
    NotUsable,
    #[error("That would be wasted now.")]
    Wasted,
    #[error("That is ready again in {0} rooms.")]
    Recharging(u32),
    #[error("These doors will not change.")]
    FixedRoom,
    #[error("You do not know how to make that.")]
    NoRecipe,
    #[error("You lack the reagents.")]
    NoReagents,
    #[error("Flee or fight on first.")]
    InFight,
    #[error("No fight is waiting on you.")]
    NoFight,
    #[error("Take what you have found, or sell it, first.")]
    MustSwap,
    #[error("You hold no such charm.")]
    NoSuchCharm,
    #[error("That is done at a camp.")]
    NotAtCamp,
    #[error("Leave the camp first.")]
    AtCamp,
    #[error("Gear is worn or sold as it is found.")]
    NoSpareGear,
    #[error("That is ready again on the next depth.")]
    UsedThisDepth,
}
