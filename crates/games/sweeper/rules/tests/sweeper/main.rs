//! Sweeper's tests, in one binary.

mod checker;
mod controls;
mod deducer;
mod editions;
mod hints;
mod placer;
mod proof;
mod rules;
mod stage;
mod support;
