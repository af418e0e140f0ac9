//! The list of games.

use engine::{AnyGame, Edition};

/// The newest edition of every game.
pub const GAMES: &[&dyn AnyGame] = &[
    // Written from crates/games.txt by `cargo xtask games`.
    Edition::<crypt::Crypt>::newest(),
    Edition::<cards::Cards>::newest(),
    Edition::<doors::Doors>::newest(),
    Edition::<sweeper::Sweeper>::newest(),
    Edition::<temple::Temple>::newest(),
    Edition::<descent::Descent>::newest(),
    Edition::<descent::Five>::newest(),
    // End of the written part.
];
