//! A run's statistics and achievements.

use engine::{Difficulty, Report, Stat, achievements};

use super::mode::Mode;
use super::shop::Fortune;
use super::state::Temple;

pub(crate) const CHAMBERS: &str = "chambers_cleared";
pub(crate) const MANA_EARNED: &str = "mana_earned";
pub(crate) const MANA_LEFT: &str = "mana_left";
pub(crate) const HINTS: &str = "oracle_s_answers";

achievements! { of Temple:
    "awake", "temple.emblem", "Rude Awakening", "Clear 6 chambers ahead of the lava.",
        |run| run.mode() == Mode::Endless && run.cleared >= 6;
    "window_shopper", "temple.vase_clay", "Window Shopper", "Reach the vase shop.",
        |run| run.shops_reached() >= 1;
    "regular", "temple.keeper", "Regular Customer", "Reach the second shop.",
        |run| run.shops_reached() >= 2;
    "fireproof", "ui.shield", "Fireproof", "Reach the shop on hard.",
        |run| run.shops_reached() >= 1 && run.difficulty == Difficulty::Hard;
    "singed", "temple.lava", "Singed", "Clear a chamber with under 3 seconds to spare.",
        |run| run.ledger.closest_call.is_some_and(|lead| lead < 3_000);
    "mason", "ui.star", "Master Mason", "Clear 8 chambers in a row at par, ahead of the lava.",
        |run| run.mode() == Mode::Endless && run.ledger.best_streak() >= 8;
    "own_counsel", "temple.oracle", "Own Counsel", "Clear the first 16 chambers without the oracle.",
        |run| run.mode() == Mode::Endless && run.ledger.unaided >= 16;
    "brimming", "temple.mana", "Brimming", "Hold 24 mana.",
        |run| run.ledger.most_mana >= run.ruleset.numbers.mana.most;
    "overflowing", "temple.vase_gilded", "Overflowing", "Double your mana on a vase.",
        |run| run.ledger.has_wagered(Fortune::Doubled, 1);
    "potsherds", "temple.shards", "Potsherds", "Lose 12 mana or more on a vase.",
        |run| run.ledger.has_wagered(Fortune::Lost, 12);
    "patience", "temple.lotus", "Patience of Stone", "Earn a star on a Calm board of 25 moves or more.",
        |run| run.mode() == Mode::Calm && run.ledger.has_star_from(25);
    "architect", "temple.pillar", "Architect", "Clear a custom board of 8 moves or more at par.",
        |run| run.mode() == Mode::Custom && run.ledger.has_star_from(8);
}

pub(crate) fn report(game: &Temple) -> Report {
    let ledger = &game.ledger;
    let over_par = ledger.sum(|clear| clear.moves - clear.par);
    Report {
        stats: vec![
            Stat::new(CHAMBERS, "Chambers cleared", game.cleared),
            Stat::new("cleared_at_par", "Cleared at par", ledger.stars()),
            Stat::new("moves", "Moves", ledger.sum(|clear| clear.moves)),
            Stat::new("moves_over_par", "Moves over par", over_par),
            Stat::new(HINTS, "Oracle's answers", ledger.hints),
            Stat::new(MANA_EARNED, "Mana earned", ledger.sum(|clear| clear.mana)),
            Stat::new(MANA_LEFT, "Mana left", game.mana),
        ],
        met: met(game),
        // A vase pays at once, so no reward is ever held.
        build: Vec::new(),
        achievements: earned(game),
        assisted: ledger.hints > 0 && !game.mode().has_mana(),
    }
}

fn met(game: &Temple) -> Vec<String> {
    let ruleset = game.ruleset;
    let ideas = game.ledger.ideas.within(&ruleset.ideas);
    let mut met: Vec<String> = ideas.map(|idea| idea.id.clone()).collect();
    let wings = ruleset.wings.iter().take(game.cycle() as usize + 1);
    met.extend(wings.map(|wing| wing.id.clone()));
    if game.shops_reached() > 0 {
        met.extend(ruleset.vases.ids());
    }
    met
}
