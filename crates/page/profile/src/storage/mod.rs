//! What the page keeps in the browser, and when it writes it. The page only carries out the [`Task`]s.

mod entries;
mod journal;
mod offer;
mod saver;
mod timestamp;

pub use entries::{Changes, Entries, LEASE_KEY, Replaced, Texts};
pub use offer::{Answer, Offer, Risk, Surroundings};
pub use saver::{Saver, Task, Write, WriteError};
pub use timestamp::Timestamp;
