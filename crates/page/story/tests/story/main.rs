//! The story, against the real games.

mod ladder;
mod prisoners;
mod support;
mod warden;
