//! Music and effects as data: a pattern language, scores and effect recipes.
//!
//! Internal to Undercroft. Nothing here touches a device: the `sound-web` crate plays what this one describes.
//!
//! ```
//! let pattern = sound::Pattern::parse("bd ~ [~ bd] ~")?;
//! let events: Vec<String> = pattern.events(0)?.iter().map(ToString::to_string).collect();
//! assert_eq!(events, ["0 1/4 bd", "5/8 3/4 bd"]);
//! # Ok::<(), sound::PatternError>(())
//! ```

mod bank;
mod effect;
pub mod mix;
mod pattern;
pub mod pitch;
mod score;
pub mod signal;
pub mod strudel;
mod table;

pub use bank::{Bank, Table};
pub use effect::{DIALS, Dial, Drum, Effect, Filter, Layer, Role, Source};
pub use pattern::{
    Event, Fraction, MAX_DEPTH, MAX_EVENTS, MAX_LENGTH, Pattern, PatternError, TextPosition,
};
pub use score::{Control, Knob, Note, Part, Score, Shape, SlowWave, Sound, Voice, Waveform};
pub use table::SoundError;
use table::{from_ron, quoted, within, without_comma, write_fields};

/// The tables that every game shares: the menu's theme and the interface's effects.
pub const COMMON: &[&str] = &[
    include_str!("../content/music.ron"),
    include_str!("../content/effects.ron"),
];
