//! `cargo bench -p undercroft-cards`

use cards::Cards;
use divan::Bencher;
use engine::sim::simulate;
use engine::{Options, Run, Seed};

fn main() {
    divan::main();
}

fn seeds() -> impl FnMut() -> Seed {
    let mut next = 0;
    move || {
        next += 1;
        Seed(next)
    }
}

/// Digs and stocks a dungeon, and starts a run in it. `vast` is 99 by 99.
#[divan::bench(args = ["usual", "vast"], sample_count = 300)]
fn dungeon(bencher: Bencher, size: &str) {
    let (options, mut seed) = (Options::default().with("size", size), seeds());
    bencher.bench_local(|| Run::<Cards>::new(seed(), &options));
}

#[divan::bench(sample_count = 200)]
fn careful_run(bencher: Bencher) {
    let (options, mut seed) = (Options::default(), seeds());
    bencher.bench_local(|| simulate::<Cards>("careful", &options, seed(), 1));
}
