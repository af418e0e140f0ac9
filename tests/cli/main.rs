//! The commands, end to end. What concerns a game is tried on every game of the catalog.

mod art;
mod support;
