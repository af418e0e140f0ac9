//! A run's state, and everything that changes it.

mod action;
mod briefing;
mod cheats;
mod deeds;
mod digest;
mod event;
pub mod finale;
mod guest;
mod halt;
mod hero;
mod journey;
mod ledger;
mod locks;
mod map;
mod node;
mod pack;
mod powers;
mod preview;
mod report;
mod result;
mod rows;
mod settlement;
mod stage;
mod state;
mod triggers;

pub use action::{Action, Refusal};
pub use briefing::Briefing;
pub use cheats::cheats;
pub use event::Event;
pub use guest::{Guest, Host, abilities};
pub use hero::Hero;
pub use node::{Node, Venue};
pub use report::{ACHIEVEMENTS, CLEARED, HEALTH_LOST, LOST, LOST_IN, report};
pub use result::{Line, StageResult};
pub use state::{BY_MOVES, Descent, Ending, HERO, Halt, LAVA, Location, Offer, RELICS, Stage};
