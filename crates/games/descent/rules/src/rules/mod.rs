//! A run's state, and everything that changes it.

mod action;
mod briefing;
mod cheats;
mod deeds;
mod event;
mod guest;
mod halt;
mod hero;
mod journey;
mod ledger;
mod map;
mod preview;
mod report;
mod result;
mod stage;
mod state;

pub use action::{Action, Refusal};
pub use briefing::Briefing;
pub use cheats::cheats;
pub use event::Event;
pub use guest::Guest;
pub use hero::Hero;
pub use map::{Node, Venue};
pub use report::{ACHIEVEMENTS, CLEARED, LOST, report};
pub use result::{Line, StageResult};
pub use state::{BY_MOVES, Descent, Ending, HERO, Halt, LAVA, Location, Offer, RELICS, Stage};
