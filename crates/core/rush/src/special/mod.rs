//! Searching boards with special pieces and plates.
//!
//! Their moves need not commute or be reversible, and a piece that is in nobody's way may be wanted to stop ice or to
//! press a plate. So nothing that the plain search skips can be skipped here.

mod flood;
mod rules;
mod search;

pub(crate) use flood::{Flood, uncovering_lengths};
pub(crate) use rules::Rules;
pub(crate) use search::SpecialSearch;
