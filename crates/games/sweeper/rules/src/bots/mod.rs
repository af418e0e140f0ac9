//! The bots. `careful` is the very player that proves each board, and the others each lack one of its gifts.

mod hasty;
mod picks;
mod prover;

use engine::BotSpec;
use engine::sim::{AIMLESS, CAREFUL};

use self::hasty::Hasty;
use self::prover::Prover;
use crate::rules::Sweeper;

pub const BOTS: &[BotSpec<Sweeper>] = &[
    BotSpec {
        name: CAREFUL,
        text: "deduces as the proof does, makes no press that could kill, and picks what scores best",
        make: |_| Box::new(Prover::default()),
    },
    BotSpec {
        name: AIMLESS,
        text: "plays as `careful` does, but takes tools and doors at random",
        make: |stream| Box::new(Prover::aimless(stream)),
    },
    BotSpec {
        name: "heedless",
        text: "plays and takes doors as `careful` does, but takes tools at random",
        make: |stream| Box::new(Prover::heedless(stream)),
    },
    BotSpec {
        name: "hasty",
        text: "plays as `careful` does, but misreads 6% of the face-down tiles",
        make: |stream| Box::new(Hasty::new(stream)),
    },
    BotSpec {
        name: "blind",
        text: "plays as `careful` does, but knows no family's law, and gambles when it must",
        make: |_| Box::new(Prover::blind()),
    },
];
