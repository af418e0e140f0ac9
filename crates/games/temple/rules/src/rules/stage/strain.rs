//! A stage without tolls: a few chambers of the cycle, with health at stake.

use engine::{Millis, Seed, StageEntry, StageExit};

use crate::content::Ruleset;
use crate::rules::dealer::Dealer;
use crate::rules::hero::Hero;
use crate::rules::lava::{Lava, SECONDS_A_MOVE};
use crate::rules::mode::Route;
use crate::rules::state::{Location, Temple};

/// Seconds added to the head start.
const LEAD: &str = "lead";
/// Percent added to the ground that a clear gains.
const PACE: &str = "pace";
const MANA: &str = "mana";
/// Taken off the oracle's price.
const ORACLE_DISCOUNT: &str = "oracle_discount";
/// Chambers further along the cycle at which the stage starts.
const CROWDING: &str = "crowding";
/// Taken off the lava's burn.
const FIREPROOF: &str = "fireproof";
/// Percent added to the gold.
const GOLD: &str = "gold";
/// Above zero, the lava rises by moves and not by the clock.
const MOVE_BUDGET: &str = "move_budget";

const FIRST_POSITION: i32 = 2;
const LAST_POSITION: i32 = 20;
const BASE_LEAD_SECONDS: i64 = 20;
const LEAST_LEAD_SECONDS: i64 = 10;
const MOST_LEAD_SECONDS: i64 = 600;
const LEAST_PACE: u32 = 10;
const BURN: u32 = 4;
const BURN_PER_CHAMBER_LEFT: u32 = 2;
const GOLD_PER_CHAMBER: u32 = 4;

impl Temple {
    /// Each point of health is a second of head start, on top of 20 and two for each move of the first par.
    pub(super) fn for_strain(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        let modifier = |name| entry.modifiers.get(name);
        let position = (entry.depth.min(15) as i32 + 1)
            .saturating_add(modifier(CROWDING))
            .clamp(FIRST_POSITION, LAST_POSITION);
        let chambers = entry.length.clamp(1, 3) + 2;
        let mut game = Self::new(
            ruleset,
            seed,
            entry.difficulty,
            Route::Stage {
                dealer: Dealer::new(seed, position as u32),
                chambers,
            },
        );
        game.pace = game
            .pace
            .saturating_add_signed(modifier(PACE))
            .max(LEAST_PACE);
        game.mana = game.mana.saturating_add_signed(modifier(MANA));
        game.oracle_cost = game
            .oracle_cost
            .saturating_add_signed(modifier(ORACLE_DISCOUNT).saturating_neg());

        let hero = Hero {
            health: entry.health,
            fireproof: modifier(FIREPROOF),
            gold_percent: 100_u32.saturating_add_signed(modifier(GOLD)),
            pace: game.pace,
        };
        let par = game.chamber().map_or(0, |chamber| chamber.deal.par);
        game.lava = if modifier(MOVE_BUDGET) > 0 {
            Lava::Counting {
                moves_left: hero.move_budget(par)
                    + entry.health.saturating_add_signed(modifier(LEAD)) / SECONDS_A_MOVE,
            }
        } else {
            let seconds = BASE_LEAD_SECONDS
                + i64::from(entry.health)
                + i64::from(2 * par)
                + i64::from(modifier(LEAD));
            Lava::Rising {
                arrives_at: seconds.clamp(LEAST_LEAD_SECONDS, MOST_LEAD_SECONDS) as Millis * 1000,
            }
        };
        game.hero = Some(hero);
        game
    }

    /// A chamber cleared in over twice its par costs 1 health, though never the last. The lava costs 4, and 2 for each
    /// chamber left.
    pub(super) fn health_after_strain(&self) -> u32 {
        let Some(hero) = &self.hero else { return 0 };
        let strain = self
            .ledger
            .sum(|clear| u32::from(clear.moves > 2 * clear.par));
        let strained = hero.health - strain.min(hero.health.saturating_sub(1));
        if !self.caught {
            return strained;
        }
        let left = self
            .route
            .length()
            .unwrap_or(0)
            .saturating_sub(self.cleared);
        let burn = BURN + BURN_PER_CHAMBER_LEFT * left;
        strained.saturating_sub(burn.saturating_add_signed(hero.fireproof.saturating_neg()))
    }

    /// Gold is 4 a chamber, and 1 for each mana carried out.
    pub(super) fn exit_after_strain(&self) -> Option<StageExit> {
        let hero = self.hero.as_ref()?;
        let cleared = matches!(self.location, Location::Outside);
        if !cleared && !self.caught {
            return None;
        }
        let carried = if cleared { self.mana } else { 0 };
        let is_flawless = cleared && self.ledger.clears.iter().all(|clear| clear.efficient);
        let mut finds = Vec::new();
        if is_flawless {
            finds.push(self.ruleset.flawless_find.id.clone());
        }
        Some(StageExit {
            health: self.health_after_strain(),
            gold: (GOLD_PER_CHAMBER * self.cleared + carried).saturating_mul(hero.gold_percent)
                / 100,
            finds,
            cleared,
            ..StageExit::default()
        })
    }
}
