//! The state of a run, and everything that changes it.
//!
//! A turn is the hero's action ([`turn`]), then each enemy carrying out its intent ([`enemy_turn`]),
//! then each choosing its next ([`minds`]). Nothing in a turn is random.

mod action;
mod aim;
mod cheats;
mod combat;
mod course;
mod enemy;
mod enemy_turn;
mod event;
pub(crate) mod floor;
pub(crate) mod generate;
mod hero;
mod hooks;
mod intent;
mod ledger;
mod map;
mod minds;
mod offers;
mod report;
mod spawning;
mod stage;
mod stairs;
mod state;
mod status;
mod traits;
mod turn;
mod wares;

pub use action::{Action, Refusal};
pub(crate) use cheats::cheats;
pub use combat::Blow;
pub(crate) use course::{Course, SIZE_KEY};
pub(crate) use enemy::Enemy;
pub use event::{Event, Foe, Gait, Wound};
pub use intent::Intent;
pub use map::{Cell, Item, Pickup};
pub(crate) use report::{ACHIEVEMENTS, report};
pub(crate) use stage::MODIFIERS;
pub use state::Crypt;
pub use status::Status;
pub use wares::Good;
pub(crate) use wares::{Offer, Source};
