//! The state of an expedition, how actions change it, and the stash that outlasts it.

mod action;
mod aim;
mod cheats;
mod collection;
mod course;
mod deeds;
mod ending;
mod enemy;
mod enemy_turn;
mod event;
mod generate;
mod hero;
mod minds;
mod multiset;
mod piles;
mod play;
mod report;
mod stage;
mod stash;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod tile;
mod turn;
mod wounds;

pub use action::{Action, Refusal};
pub use aim::{Field, Forecast, Hit};
pub(crate) use cheats::cheats;
pub use collection::{BadEdit, Collection, Edit};
pub(crate) use course::{Course, DECK, EXPEDITION, REFERENCE, SIZE};
pub use ending::Ending;
pub use enemy::{Enemy, EnemyId, Foe, Intent};
pub use event::{Event, Harm, Style};
pub(crate) use generate::{Plan, generate};
pub use hero::Hero;
pub use piles::HAND_SIZE;
pub(crate) use piles::is_recall;
pub(crate) use report::{ACHIEVEMENTS, report};
pub(crate) use stage::MODIFIERS;
pub use stash::Stash;
pub use state::Cards;
pub use tile::Tile;
