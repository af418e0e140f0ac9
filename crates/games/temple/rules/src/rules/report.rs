//! A run's statistics and achievements.

use engine::content::{Entry, HandleSet, Table};
use engine::{Difficulty, Report, Stat, achievements};

use super::mode::{Mode, Route};
use super::shop::Fortune;
use super::state::Temple;

pub(crate) const CHAMBERS: &str = "chambers_cleared";
pub(crate) const MANA_EARNED: &str = "mana_earned";
pub(crate) const MANA_LEFT: &str = "mana_left";
pub(crate) const HINTS: &str = "oracle_s_answers";

achievements! { of Temple, with locks:
    "awake", "temple.emblem", "Rude Awakening", "Clear 6 chambers ahead of the lava.",
        |run| run.mode() == Mode::Endless && run.cleared >= 6;
    "window_shopper", "temple.vase_clay", "Window Shopper", "Reach the shop after chamber 24.",
        |run| run.cycles_cleared() >= 1;
    "regular", "temple.keeper", "Regular Customer", "Reach the shop after chamber 48.",
        |run| run.cycles_cleared() >= 2;
    "fireproof", "ui.shield", "Fireproof", "Clear chamber 24 on hard.",
        |run| run.cycles_cleared() >= 1 && run.difficulty == Difficulty::Hard;
    "singed", "temple.lava", "Singed", "Clear a chamber with under 3 s to spare.",
        |run| run.ledger.closest_call.is_some_and(|lead| lead < 3_000);
    "mason", "ui.star", "Master Mason", "Clear 14 chambers in a row at par, ahead of the lava.",
        |run| run.mode() == Mode::Endless && run.ledger.best_streak(|clear| clear.perfect) >= 14;
    "own_counsel", "temple.oracle", "Own Counsel", "Clear the first 16 chambers without the oracle.",
        |run| run.mode() == Mode::Endless && run.ledger.unaided >= 16;
    "brimming", "temple.mana", "Brimming", "Hold 24 mana, and earn 160 in one run.",
        |run| run.ledger.most_mana >= run.ruleset.numbers.mana.most && run.ledger.mana_earned >= 160;
    "overflowing", "temple.vase_gilded", "Overflowing", "Double your mana on a vase.",
        |run| run.ledger.has_wagered(Fortune::Doubled, 1);
    "potsherds", "temple.shards", "Potsherds", "Lose 12 mana or more on a vase.",
        |run| run.ledger.has_wagered(Fortune::Lost, 12);
    "patience", "temple.lotus", "Patience of Stone", "Earn a star on a Calm board of 25 moves or more.",
        |run| run.mode() == Mode::Calm && run.ledger.has_star_from(25);
    "architect", "temple.pillar", "Architect", "Clear a custom board of 8 moves or more at par.",
        |run| run.mode() == Mode::Custom && run.ledger.has_star_from(8);
    "jeweller", "temple.gem", "Jeweller", "Carry out 8 gems in one run.",
        |run| run.ledger.gems() >= 8;
    "steep_way", "temple.gate_hard", "The Steep Way", "Clear 18 hard chambers in a row, with no tool.",
        |run| run.ledger.best_streak(|clear| clear.hard && !clear.with_tool) >= 18;
    "handy", "temple.tool_crowbar", "Tools of the Trade", "Use 9 tools in one run.",
        |run| run.ledger.tools_used >= 9;
    "bare_hands", "temple.hand", "Bare Hands", "Clear chamber 24 having used no tool and no oracle.",
        |run| run.cycles_cleared() >= 1 && run.ledger.tools_used == 0 && run.ledger.hints == 0;
    "third_cycle", "temple.lava", "Bottomless", "Reach the shop after chamber 72.",
        |run| run.cycles_cleared() >= 3;
    "path_s_end", "temple.stone_yoke", "The Path's End", "Earn a star on the last board of Calm's path.",
        ends_path_with_star;
}

pub(crate) fn report(game: &Temple) -> Report {
    let blessings = game.kit.blessings.iter();
    Report {
        stats: stats(game),
        met: met(game),
        build: blessings.map(|blessing| blessing.id.clone()).collect(),
        achievements: earned(game),
        assisted: game.ledger.hints > 0 && !game.mode().has_mana(),
    }
}

fn stats(game: &Temple) -> Vec<Stat> {
    let ledger = &game.ledger;
    let over_par = ledger.sum(|clear| clear.moves.saturating_sub(clear.par));
    let mut stats = vec![
        Stat::new(CHAMBERS, "Chambers cleared", game.cleared),
        Stat::new("cleared_at_par", "Cleared at par", ledger.stars()),
        Stat::new("moves", "Moves", ledger.sum(|clear| clear.moves)),
        Stat::new("moves_over_par", "Moves over par", over_par),
        Stat::new(HINTS, "Oracle's answers", ledger.hints),
        Stat::new(MANA_EARNED, "Mana earned", ledger.mana_earned),
        Stat::new(MANA_LEFT, "Mana left", game.mana),
    ];
    if game.ruleset.has_gates() {
        stats.extend([
            Stat::new(
                "hard_gates",
                "Hard gates",
                ledger.sum(|clear| clear.hard.into()),
            ),
            Stat::new("gems", "Gems", ledger.gems()),
            Stat::new("tools_used", "Tools used", ledger.tools_used),
        ]);
    }
    stats
}

fn met(game: &Temple) -> Vec<String> {
    let (ruleset, ledger) = (game.ruleset, &game.ledger);
    let mut met = ids(&ledger.ideas, &ruleset.ideas);
    let wings = ruleset.wings.iter().take(game.cycle() as usize + 1);
    met.extend(wings.map(|wing| wing.id.clone()));
    if game.shops_reached() > 0 {
        met.extend(ruleset.vases.ids());
    }
    met.extend(ids(&ledger.stones, &ruleset.stones));
    met.extend(ids(&ledger.tools, &ruleset.tools));
    met.extend(ids(&ledger.blessings, &ruleset.blessings));
    met
}

fn ids<T: Entry>(set: &HandleSet<T>, table: &Table<T>) -> Vec<String> {
    let entries = set.within(table);
    entries.map(|entry| entry.id().to_owned()).collect()
}

fn ends_path_with_star(game: &Temple) -> bool {
    let Route::Calm(walk) = &game.route else {
        return false;
    };
    let mut clears = (0..).zip(&game.ledger.clears);
    walk.shelf.is_path()
        && clears.any(|(before, clear)| clear.perfect && walk.number(before) == walk.shelf.boards)
}
