//! Crypt through its public interface.

mod editions;
mod floors;
mod runs;
mod stages;

use crypt::{Crypt, Ruleset};
use engine::Edition;

fn ruleset() -> &'static Ruleset {
    Edition::<Crypt>::newest().ruleset()
}
