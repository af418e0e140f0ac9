//! Internal to Undercroft: the rules of Sweeper, a monster minesweeper that never needs a guess.

mod bots;
mod content;
pub mod controls;
mod game;
mod rules;
mod text;
mod view;

pub use content::{
    BadDrawing, Bearing, Blueprint, DealError, Drawing, Drawn, Effect, Kind, KindSet, KindSpec,
    Kinds, Layout, Nature, Plan, Rule, Ruleset, Shape, Tell, Tile, TileMap, TileSet,
};
pub use rules::{
    Action, Argument, Costs, DealStep, Deducer, Depth, Ending, Event, Face, Hall, Hero, Hint,
    Inquest, Mark, Mood, Passport, Refusal, Seen, Sight, Stall, Stamp, Sweeper, placer, planner,
    proof,
};
pub use view::{BookLine, View};
