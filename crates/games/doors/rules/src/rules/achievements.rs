//! The achievements, and what earns each.

use engine::Difficulty;

use super::combat::CERTAIN;
use super::ending::Ending;
use super::state::Doors;
use crate::content::{Kind, Rarity};

impl Doors {
    /// A stage earns none.
    pub(super) fn achievements(&self) -> Vec<&'static str> {
        if self.history.all_granted {
            ACHIEVEMENTS
                .iter()
                .map(|achievement| achievement.id)
                .collect()
        } else if self.stage.is_some() {
            Vec::new()
        } else {
            let mut ids = earned(self);
            if self.has_won() {
                ids.extend(engine::lock_achievements(self.locks));
            }
            ids
        }
    }

    fn has_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Transcended | Ending::Keeper))
    }

    fn wins_under(&self, percent: u32) -> usize {
        let won = self.history.won_gambles();
        won.filter(|gamble| gamble.chance * 100 < percent * CERTAIN)
            .count()
    }

    fn has_won_as(&self, class: &str) -> bool {
        self.has_won() && self.hero.class.id == class
    }
}

engine::achievements! {
    of Doors, with locks:
    "boss_1", "doors.cellarer", "Over the Threshold", "Beat the boss of the first depth.",
        |game| game.history.deepest_boss >= 1;
    "boss_2", "doors.bone_abbess", "Second Storey", "Beat the boss of the second depth.",
        |game| game.history.deepest_boss >= 2;
    "boss_3", "doors.mother_mould", "Halfway House", "Beat the boss of the third depth.",
        |game| game.history.deepest_boss >= 3;
    "boss_4", "doors.kiln_wyrm", "The Fourth Wall", "Beat the boss of the fourth depth.",
        |game| game.history.deepest_boss >= 4;
    "transcend", "doors.altar", "No More Doors", "Transcend.",
        Doors::has_won;
    "keeper", "doors.key_bow", "Under New Management", "Find the other ending.",
        |game| matches!(game.ending, Some(Ending::Keeper));
    "hard", "ui.skull", "Against the Odds", "Win on hard.",
        |game| game.has_won() && game.difficulty == Difficulty::Hard;
    "coast", "doors.shore_crab", "Sea Legs", "Win in the Drowned Coast.",
        |game| game.has_won() && game.location.world.id == "coast";
    "wizard", "doors.wizard", "First Word, Last Word", "Win as the wizard.",
        |game| game.has_won_as("wizard");
    "rogue", "doors.rogue", "Back Door", "Win as the rogue.",
        |game| game.has_won_as("rogue");
    "berserker", "doors.berserker", "Off Its Hinges", "Win as the berserker.",
        |game| game.has_won_as("berserker");
    "thread", "ui.heart", "By a Thread", "Win a fight with 2 health or less.",
        |game| game.history.won_by_a_thread;
    "ambush", "doors.stat_ambush", "Knock First", "Fell a foe before the first round.",
        |game| game.history.won_by_ambush;
    "untouched", "doors.stat_ward", "Not a Scratch", "Beat four bosses in one run without losing health to them.",
        |game| game.history.bosses_untouched >= 4;
    "hungry", "doors.crust", "On an Empty Stomach", "Run out of food or drink, and live to beat a boss.",
        |game| game.history.boss_after_want;
    "bold", "doors.gaol_hound", "The Hard Way", "In one run, beat 25 strong monsters, or win 12 pots at under 75%.",
        |game| game.history.strong_victories >= 25 || game.wins_under(75) >= 12;
    "artifact", "doors.reliquary", "Heirloom", "Find an artifact.",
        |game| game.history.artifacts >= 1;
    "hoard", "doors.loaded_die", "Unfair Advantage", "Find five artifacts in one run.",
        |game| game.history.artifacts >= 5;
    "craft", "doors.salve", "Home-made", "Make six things from recipes in one run.",
        |game| game.history.crafted >= 6;
    "library", "doors.scribes_primer", "Well Read", "Carry all four recipe books.",
        |game| game.hero.inventory.items().filter(|item| item.kind == Kind::Book).count() >= 4;
    "level_5", "ui.star", "Finding Your Feet", "Reach level 5.",
        |game| game.hero.level >= 5;
    "level_20", "doors.stat_study", "Old Hand", "Reach level 32.",
        |game| game.hero.level >= 32;
    "outfit", "doors.silvered_plate", "Dressed to Kill", "Wear six pieces that are rare or better.",
        |game| game.hero.outfit().filter(|item| item.rarity >= Rarity::Rare).count() == 6;
    "customer", "doors.gold_coin", "Valued Customer", "Spend 1,200 coins in one run.",
        |game| game.history.coins_spent >= 1200;
    "long_shot", "doors.two_faced_coin", "Long Shot", "Win a pot at a chance under 25%.",
        |game| game.wins_under(25) > 0;
    "nerve", "doors.medal", "Steady Hand", "Refuse to flee and win, three times in one run.",
        |game| game.history.won_gambles().filter(|gamble| gamble.was_tested).count() >= 3;
    "full_pot", "doors.pot_full", "Let It Ride", "Bank 450 coins at once.",
        |game| game.history.biggest_bank >= 450;
    "last_candle", "doors.candle", "Burning Low", "Beat a boss on your last candle.",
        |game| game.history.boss_on_last_candle;
    "charmed", "doors.horseshoe", "A Charmed Life", "Hold three epic charms.",
        |game| game.hero.charms().filter(|charm| charm.rarity >= Rarity::Epic).count() >= 3;
    "three_candles", "doors.snuffer", "Never a Flicker", "Transcend without losing a candle.",
        |game| game.has_won() && game.ruleset.stakes().is_some() && game.history.candles_lost == 0;
    "fortune", "doors.clay_pig", "Nest Egg", "Bank 1,600 coins in one run.",
        |game| game.history.banked >= 1600;
    "butterfingers", "doors.pot_lid", "Easy Come", "Spill 350 coins in one run, and win it all the same.",
        |game| game.has_won() && game.history.spilt >= 350;
    "underdog", "doors.horseshoe", "Underdog", "Win three pots at under 50% in one run.",
        |game| game.wins_under(50) >= 3;
}
