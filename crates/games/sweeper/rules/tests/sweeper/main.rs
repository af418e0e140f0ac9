//! Sweeper's tests, in one binary.

mod audit;
mod checker;
mod controls;
mod deducer;
mod delve;
mod editions;
mod families;
mod hints;
mod placer;
mod plain;
mod plain_stage;
mod proof;
mod puzzles;
mod rules;
mod stage;
mod support;
mod tools;
mod truth;
