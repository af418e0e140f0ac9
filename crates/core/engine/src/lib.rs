//! Internal to Undercroft: the game interface, seeds, records and the simulator.
//!
//! A [`Game`] is a pure function of its ruleset, seed, options and accepted moves. A [`Run`]
//! drives one and keeps those moves; a [`Record`] is the same, written down. Everything outside a
//! game's own crates sees it through [`AnyGame`] and [`AnyRun`].

mod about;
mod any;
pub mod base32;
mod bot;
mod competition;
pub mod content;
mod digest;
mod edition;
mod game;
#[cfg(not(target_family = "wasm"))]
pub mod harness;
mod ladder;
pub mod lean;
pub mod loot;
mod options;
pub mod pack;
pub mod pasted;
mod playback;
mod progress;
mod random;
pub mod record;
pub mod review;
mod run;
mod schema;
mod seed;
pub mod sim;
mod stage;
#[cfg(not(target_family = "wasm"))]
mod terminal;
pub mod text;

/// Empty in the page, since a trait object keeps the code of all its methods, called or not.
#[cfg(target_family = "wasm")]
mod terminal {
    pub trait TerminalGame {}
    pub trait TerminalRun {}
    impl<T> TerminalGame for T {}
    impl<T> TerminalRun for T {}
}

pub use about::{
    About, Achievement, Cheat, CodexEntry, EditionSpec, LOCK_ACHIEVEMENTS, Topic, lock_achievements,
};
pub use any::{AnyGame, AnyRun};
pub use bot::{Bot, BotSpec, Decision, Seat};
pub use competition::Competition;
pub use digest::Digest;
pub use edition::Edition;
pub use game::{GAVE_UP, Game, Millis, Outcome, Report, Rules, Showing, Stat};
pub use ladder::{Ladder, Ordeal};
pub use options::{
    BadOptions, CHALLENGE, Difficulty, LOCKS, MOST_LOCKS, OptionKind, OptionSpec, Options, PACK,
    Ranks,
};
pub use pack::Pack;
pub use playback::{Playback, Waypoint};
pub use progress::{NoProgress, Progress, SavedProgress, UnreadableProgress};
pub use random::Stream;
pub use record::{Record, RecordError};
pub use run::{Move, Refused, Run};
pub use seed::Seed;
pub use stage::{KitPiece, Modifiers, Moment, StageEntry, StageExit, Staged, Target, Verb};
#[cfg(not(target_family = "wasm"))]
pub use terminal::Choice;
pub use terminal::{TerminalGame, TerminalRun};
