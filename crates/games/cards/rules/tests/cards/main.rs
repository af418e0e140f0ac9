//! Cards through its public interface.

mod conservation;
mod dungeons;
mod promises;
mod stash;

use cards::Card;

fn cards(text: &str) -> Vec<Card> {
    Card::read_deck(text).unwrap()
}
