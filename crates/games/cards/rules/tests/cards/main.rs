//! Cards through its public interface.

mod banking;
mod conservation;
mod drafted;
mod dungeons;
mod editions;
mod gauntlet;
mod previews;
mod promises;
mod stage;
mod stash;

use cards::{Card, Cards, Ruleset};
use engine::sim::{Tally, play_out};
use engine::{BotSpec, Edition, Game, Options, Run, Seed};

const FIRST: &Edition<Cards> = &Cards::EDITIONS[0];
const SECOND: &Edition<Cards> = &Cards::EDITIONS[1];

/// The first edition's, as are those of [`cards`].
fn ruleset() -> &'static Ruleset {
    FIRST.ruleset()
}

fn cards(text: &str) -> Vec<Card> {
    ruleset().read_deck(text).unwrap()
}

/// Of seeds 1 to `runs`.
fn simulate(edition: &Edition<Cards>, bot: &str, options: &Options, runs: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 1..=runs {
        let mut run = Run::under(edition, Seed(seed), options).unwrap();
        tally.add(&play_out(&mut run, BotSpec::named(bot).unwrap(), None));
    }
    tally
}
