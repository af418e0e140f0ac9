//! Cards through its public interface.

mod conservation;
mod dungeons;
mod editions;
mod promises;
mod stage;
mod stash;

use cards::{Card, Cards, Ruleset};
use engine::Edition;

const GAME: &Edition<Cards> = Edition::newest();

fn ruleset() -> &'static Ruleset {
    GAME.ruleset()
}

fn cards(text: &str) -> Vec<Card> {
    ruleset().read_deck(text).unwrap()
}
