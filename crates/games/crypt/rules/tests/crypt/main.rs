//! Crypt through its public interface.

mod editions;
mod floors;
mod previews;
mod room_stage;
mod runs;
mod stage;

use crypt::{Crypt, Ruleset};
use engine::{Edition, Game};

static FIRST: &Edition<Crypt> = &Crypt::EDITIONS[0];
static SECOND: &Edition<Crypt> = &Crypt::EDITIONS[1];
const HEROES: [&str; 3] = ["sexton", "tumbler", "lamplighter"];

/// The first edition's.
fn ruleset() -> &'static Ruleset {
    FIRST.ruleset()
}
