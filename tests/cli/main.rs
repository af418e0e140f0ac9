//! The commands, end to end. What concerns a game is tried on every game of the catalog.

mod art;
mod boards;
mod codex;
mod contest;
mod editions;
mod export;
mod gym;
mod odds;
mod pack;
mod play;
mod replay;
mod reproduce;
mod review;
mod scores;
mod serve;
mod show;
mod sim;
mod solve;
mod sound;
mod support;
mod usage;
