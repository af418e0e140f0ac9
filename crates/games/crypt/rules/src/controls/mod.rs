//! What the screen decides, with no browser: a key, a tap or a swipe goes in, and an [`Intent`] comes out.

mod aim;
mod context;
mod dashboard;
mod exploring;
mod intent;
mod keyboard;
mod lessons;
mod look;
mod pointer;
pub mod room_sketch;
mod signs;
mod travel;

pub use self::context::Controls;
pub use self::dashboard::dashboard;
pub(crate) use self::exploring::explore;
pub use self::intent::{Aim, Intent, Sheet};
pub use self::lessons::due_lessons;
pub use self::look::{Highlight, Subject, spoken};
pub use self::signs::{Sign, relic_signs, signs};
pub use self::travel::Walk;
