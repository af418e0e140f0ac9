//! The first edition, where it differs from the newest.

mod halts;
mod map;
mod relics;
mod stage;
mod truth;

use descent::Kind;

use crate::support::DebugRun;

fn start(seed: u64, options: &[(&str, &str)]) -> DebugRun {
    DebugRun::under(1, seed, options)
}

fn in_stage(kind: Kind, options: &[(&str, &str)]) -> DebugRun {
    let mut run = start(1, options);
    run.enter_stage(kind);
    run
}
