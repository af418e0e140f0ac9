//! Internal to Undercroft: what gives the games one story. The Warden remarks on what the player does, prisoners are
//! freed by deeds, and a win has its scene.
//!
//! All of it is worked out from the profile, so none of it can be lost apart from the profile, or paid twice.

mod prisoners;
mod scenes;
pub mod warden;

use engine::content::{self, Source};
use serde::de::DeserializeOwned;

pub use self::prisoners::Prisoner;
pub use self::scenes::Scene;

/// The id of the Daily Five.
pub const DAILY_GAME: &str = "five";

fn read<T: DeserializeOwned>(sources: &[Source]) -> T {
    content::parse(sources[0]).unwrap_or_else(|error| panic!("{error}"))
}
