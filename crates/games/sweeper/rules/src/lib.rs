//! Internal to Undercroft: the rules of Sweeper, a monster minesweeper that never needs a guess.

mod bots;
mod content;
pub mod controls;
mod game;
mod review;
mod rules;
mod text;
mod view;

pub use content::{
    Aftermath, BadDrawing, Bearing, Blueprint, Cell, DealError, DelveTables, Door, Drawing, Drawn,
    Effect, Family, Kind, KindSet, KindSpec, Kinds, Law, Layout, Nature, Picture, Plan, Puzzle,
    PuzzleSpec, Rule, Ruleset, Shape, Size, Stranger, Tell, Tile, TileMap, TileSet, Tool, Topic,
    Trigger, Twist,
};
pub use rules::{
    Action, Argument, Attempt, Costs, DealStep, Deducer, Delve, Depth, Ending, Event, Face, Gift,
    Hall, Held, Hero, Hint, Inquest, Landing, Mark, Mood, Passport, Refusal, Riddle, Seen, Sight,
    Stage, Stall, Stamp, Sweeper, Takings, options, placer, planner, proof, read_families, route,
};
pub use view::{BookLine, View};
