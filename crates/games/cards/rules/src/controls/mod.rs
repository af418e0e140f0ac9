//! What the screen decides: keys, taps and drags become an [`Intent`], which the screen carries out.

mod aiming;
mod intent;
mod keyboard;
mod lessons;
mod pointer;
mod situation;
#[cfg(test)]
mod tests;
mod travel;

pub use aiming::Raised;
pub use intent::Intent;
pub use lessons::lessons;
pub use pointer::{Release, Zone};
pub use situation::Situation;
pub use travel::{Stride, Walk};
