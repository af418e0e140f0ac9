//! What the player can ask of the screen.

use engine::content::Handle;

use crate::content::Item;
use crate::rules::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Inventory,
    Recipes,
    Character,
    Door(u8),
    LastFight,
    /// The one at the end of this depth.
    Boss,
    /// How the pot and the candles stand.
    Stakes,
}

/// What the screen is to do. Acting or showing a panel first ends the scene that is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Command),
    OpenDoor(u8),
    Show(Panel),
    /// Open the inventory at this item.
    ShowItem(Handle<Item>),
    Select(Handle<Item>),
    Close,
    /// End the scene, if one is playing.
    Skip,
    /// A door was asked for while the next ones are unseen, so only the scene ends.
    SkipToDoors,
    /// The input is Doors' own, and does nothing now.
    Ignore,
}
