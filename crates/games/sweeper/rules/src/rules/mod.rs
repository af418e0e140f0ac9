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
mod fare;
mod hall;
mod hero;
mod hint;
pub mod placer;
pub mod planner;
mod progress;
pub mod proof;
mod report;
mod sight;
mod stage;
mod stall;
mod stamps;
mod state;

pub use action::{Action, Event, Mark, Refusal};
pub use deduce::{Costs, Deducer, Depth};
pub use hall::{Ending, Hall};
pub use hero::Hero;
pub use hint::{Argument, Hint, Inquest};
pub use placer::DealStep;
pub use progress::Passport;
pub use report::{ACHIEVEMENTS, report};
pub use sight::{Face, Mood, Seen, Sight};
pub use stage::MODIFIERS;
pub use stall::Stall;
pub use stamps::Stamp;
pub use state::{LESSON_KEY, Sweeper, deal_great_hall};
