//! `cargo bench -p undercroft-cards`

use cards::{Action, Cards};
use divan::Bencher;
use engine::sim::{play_out, simulate};
use engine::{AnyGame, BotSpec, Edition, Game, Options, Run, Seed};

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

/// Digs and stocks one of the first edition's dungeons, and starts a run in it. `vast` is 99 by 99.
#[divan::bench(args = ["usual", "vast"], sample_count = 300)]
fn dungeon(bencher: Bencher, size: &str) {
    let (options, mut seed) = (Options::default().with("size", size), seeds());
    bencher.bench_local(|| Run::under(&Cards::EDITIONS[0], seed(), &options));
}

#[divan::bench(sample_count = 200)]
fn careful_run(bencher: Bencher) {
    let (options, mut seed) = (Options::default(), seeds());
    bencher.bench_local(|| simulate::<Cards>("careful", &options, seed(), 1));
}

fn first_win() -> Run<Cards> {
    let (bot, mut seed) = (BotSpec::named("careful").unwrap(), seeds());
    loop {
        let mut run = Run::new(seed(), &Options::default()).unwrap();
        if play_out(&mut run, bot, None).won {
            return run;
        }
    }
}

#[divan::bench(sample_count = 200)]
fn replay_of_a_win(bencher: Bencher) {
    let record = first_win().record();
    bencher.bench_local(|| Edition::<Cards>::newest().resume(&record).is_ok());
}

/// Of a card, on entering a run's tenth room.
#[divan::bench]
fn preview(bencher: Bencher) {
    let mut run = Run::<Cards>::new(first_win().seed(), &Options::default()).unwrap();
    play_out(&mut run, BotSpec::named("careful").unwrap(), Some(10));
    let is_play = |action: &Action| matches!(action, Action::Play { .. });
    let action = run.game().actions().into_iter().find(is_play);
    let view = run.game().view();
    bencher.bench_local(|| view.preview(action.unwrap_or(Action::Wait)));
}
