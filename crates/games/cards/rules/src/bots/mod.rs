//! Programs that play from the view.

mod deck;
mod delver;
mod tactics;
mod whims;

use engine::BotSpec;

pub use self::deck::next_edit;
use self::delver::Delver;
pub use self::delver::MEDIAN_WALK;
use crate::rules::Cards;

/// With no bonfire left, a bot leaves below this much of its health, in percent.
const CAREFUL_NERVE: i32 = 12;
const PRUDENT_NERVE: i32 = 60;

pub const BOTS: &[BotSpec<Cards>] = &[
    BotSpec {
        name: "careful",
        text: "clears the dungeon, rests and merges, and leaves only when the boss is past hope",
        make: |stream| Box::new(Delver::leaving_below(CAREFUL_NERVE, stream)),
    },
    BotSpec {
        name: "prudent",
        text: "plays as `careful` does, but takes its loot home once it is hurt and out of bonfires",
        make: |stream| Box::new(Delver::leaving_below(PRUDENT_NERVE, stream)),
    },
    BotSpec {
        name: "aimless",
        text: "plays as `careful` does, but picks its cards, its merges and its way at random",
        make: |stream| Box::new(Delver::leaving_below(CAREFUL_NERVE, stream).aimless()),
    },
];
