//! Internal to Undercroft: opening, checking and drafting packs.
//!
//! The engine reads a [`Pack`](engine::Pack) and lays its tables over an edition's. This crate adds its sprites and
//! sounds, and holds all three to the checks that our own content passes.

mod changes;
mod draft;
mod edition_checks;
mod examine;
mod media;
mod trial;

pub use changes::changes;
pub use draft::{Draft, DraftFile};
pub use edition_checks::edition_faults;
pub use examine::{Examined, examine, game_of};
pub use media::Media;
pub use trial::{Showing, Trial, TrialOrder};
