//! Internal to Undercroft: the rules of Sweeper, a monster minesweeper that never needs a guess.
//!
//! The [`placer`] lays out a [`Plan`] by rules that are data. The [`planner`] then plays the
//! [`Hall`] from its [`Sight`] alone, on what the [`Deducer`] can prove, and [`proof`] keeps the
//! board only if that clears it. The same planner gives the hints and is the `careful` bot.
//!
//! All three decide which board a seed gives, so a change to any of them is a change of rules.

mod about;
mod action;
mod bots;
mod cheats;
mod codex;
mod deduce;
mod drawing;
mod game;
mod hall;
mod hero;
mod hint;
mod kind;
pub mod placer;
mod plan;
pub mod planner;
pub mod proof;
mod report;
mod shape;
mod sight;
mod stage;
mod stamps;
mod text;
mod tile;
mod view;

pub use action::{Action, Event, Mark, Refusal};
pub use deduce::{Costs, Deducer, Depth};
pub use drawing::Drawing;
pub use game::{GREAT_HALL, Sweeper};
pub use hall::{Ending, Hall};
pub use hero::Hero;
pub use hint::{Argument, Hint, Inquest};
pub use kind::{Effect, Kind, KindSet, Nature, Tell};
pub use placer::{DealError, DealStep, Layout};
pub use plan::{Blueprint, Plan, RULES, Rule};
pub use shape::{Bearing, Shape};
pub use sight::{Face, Mood, Seen, Sight};
pub use stamps::{Passport, Stamp};
pub use tile::{Tile, TileMap, TileSet};
pub use view::{BookLine, Stall, View};
