//! The state of a run, and everything that changes it.
//!
//! A turn is the hero's action ([`turn`]), then the ground's ([`ground`]), then each enemy carrying out its intent
//! ([`enemy_turn`]), then each choosing its next ([`minds`]). Nothing in a turn is random.

mod action;
mod aim;
mod blast;
mod cheats;
mod combat;
mod course;
mod deeds;
mod enemy;
mod enemy_turn;
mod event;
mod fights;
mod finds;
pub(crate) mod floor;
mod forecast;
pub(crate) mod generate;
mod ground;
mod hero;
mod hooks;
mod hurts;
mod intent;
mod ledger;
mod map;
mod minds;
mod offers;
mod pursuit;
mod push;
mod quirks;
mod report;
mod sentences;
mod skills;
mod spawning;
mod stage;
mod stairs;
mod state;
mod status;
mod stock;
mod traits;
mod turn;
mod wares;
mod wounds;

pub use action::{Action, Refusal};
pub(crate) use cheats::cheats;
pub use combat::Blow;
pub(crate) use course::{Course, HERO_KEY, SIZE_KEY};
pub(crate) use enemy::Enemy;
pub use event::{Cause, Event, Foe, Gait, Wound};
pub use forecast::Forecast;
pub(crate) use hero::Slot;
pub use intent::Intent;
pub(crate) use map::bearing;
pub use map::{Cell, Item, Pickup};
pub(crate) use report::{ACHIEVEMENTS, report};
pub(crate) use stage::{HERO_TARGET, MODIFIERS, MOMENTS, VERBS, moments_of};
pub use state::Crypt;
pub use status::Status;
pub use wares::Good;
pub(crate) use wares::{Offer, Source};
