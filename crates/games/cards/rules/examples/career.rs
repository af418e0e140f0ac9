//! Simulates careers in the first edition, and says how many expeditions lie between one reference deck and the next.
//!
//! `cargo run --release -p undercroft-cards --example career -- [CAREERS]`

use std::error::Error;

use cards::career::{EDITION, Promotion, career};
use cards::{Card, Cards};
use engine::{AnyGame, Edition, Options, Seed};

/// Runs in which each earned deck is tried on its new difficulty.
const TRIALS: u64 = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let count: u64 = std::env::args()
        .nth(1)
        .map_or(Ok(40), |count| count.parse())?;
    let careers: Result<Vec<_>, _> = (0..count).map(|seed| career(Seed(seed))).collect();
    let (careers, edition) = (careers?, Edition::<Cards>::numbered(EDITION)?);
    for step in 0..careers.first().map_or(0, Vec::len) {
        let mut promotions: Vec<&Promotion> = careers.iter().map(|career| &career[step]).collect();
        promotions.sort_by_key(|promotion| promotion.expeditions);
        let mut wins = 0;
        for (promotion, index) in promotions.iter().zip(0..) {
            let options = Options::default().with("difficulty", promotion.to);
            let options = options.with("deck", &Card::write_deck(&promotion.deck));
            for trial in 0..TRIALS {
                let mut run = edition.start(Seed(index * TRIALS + trial), &options)?;
                wins += u64::from(run.play_out("careful", None)?.won);
            }
        }
        let percentile = |percent: usize| promotions[promotions.len() * percent / 100].expeditions;
        println!(
            "to {}: median {} expeditions, nine in ten within {}; the earned decks win {}% there",
            promotions[0].to,
            percentile(50),
            percentile(90),
            100 * wins / (count * TRIALS),
        );
    }
    Ok(())
}
