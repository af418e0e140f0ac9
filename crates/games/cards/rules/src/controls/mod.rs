//! What the screen decides: keys, taps and drags become an [`Intent`], which the screen carries out.

mod aiming;
mod choices;
mod context;
mod dashboard;
mod exploring;
mod intent;
mod keyboard;
mod lessons;
mod pointer;
#[cfg(test)]
mod tests;
mod travel;

pub use aiming::Raised;
pub use choices::{Choice, Pick, Question, cards_for, question};
pub use context::Controls;
pub use dashboard::dashboard;
pub(crate) use exploring::explore;
pub use intent::Intent;
pub use lessons::due_lessons;
pub use pointer::{Release, Zone};
pub use travel::{Stride, Walk};
