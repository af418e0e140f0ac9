//! The state of a run, and all that changes it.
//!
//! The [`placer`] lays out a plan by rules that are data. The [`planner`] then plays the [`Hall`] from
//! its [`Sight`] alone, on what the [`Deducer`] can prove, and [`proof`] keeps the board only if that
//! clears it. The same planner gives the hints and is the `careful` bot.
//!
//! All three decide which board a seed gives, so a change to any of them is a change of rules.

mod action;
pub mod cheats;
mod deduce;
mod deeds;
mod delve;
mod event;
mod hall;
mod hero;
mod hint;
pub mod options;
pub mod placer;
pub mod planner;
mod play;
mod progress;
pub mod proof;
mod puzzle;
mod report;
mod sight;
mod stage;
mod stall;
mod stamps;
mod start;
mod state;

pub use action::{Action, Mark, Refusal};
pub use deduce::{Costs, Deducer, Depth};
pub use delve::{Delve, Held, Landing, Riddle, Takings, route};
pub use event::{Event, Gift};
pub use hall::{Ending, Hall};
pub use hero::Hero;
pub use hint::{Argument, Hint, Inquest};
pub use placer::DealStep;
pub use progress::Passport;
pub use puzzle::Attempt;
pub use report::{ACHIEVEMENTS, report};
pub use sight::{Face, Mood, Seen, Sight};
pub use stage::tolls::Stage;
pub use stage::{MODIFIERS, MOMENTS, VERBS};
pub use stall::Stall;
pub use stamps::Stamp;
pub use start::read_families;
pub use state::Sweeper;
