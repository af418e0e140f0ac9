//! The commands, end to end. What concerns a game is tried on every game of the catalog.

mod art;
mod sound;
mod export;
mod play;
mod replay;
mod serve;
mod show;
mod sim;
mod support;
mod usage;
