//! Crypt through its public interface.

mod editions;
mod floors;
mod runs;
mod stage;

use crypt::{Crypt, Ruleset};
use engine::Edition;

fn ruleset() -> &'static Ruleset {
    Edition::<Crypt>::newest().ruleset()
}
