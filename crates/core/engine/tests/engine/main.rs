//! The engine, driven by a toy game.

mod editions;
mod loader;
mod loot;
mod records;
mod runs;
mod seeds;
mod signs;
mod simulator;
mod toy;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases every time.
fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
