//! What the screen decides, with no browser: a key, a tap or a swipe goes in, and an [`Intent`] comes out.

mod input;
mod intent;
mod journey;
mod lessons;
mod look;

pub use self::input::Controls;
pub use self::intent::{Intent, Sheet};
pub use self::journey::Journey;
pub use self::lessons::due_lessons;
pub use self::look::{Highlight, Subject, spoken};
