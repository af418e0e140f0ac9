//! Sweeper's tests, in one binary.

mod checker;
mod deducer;
mod hints;
mod placer;
mod proof;
mod rules;
mod stage;
mod support;
