//! What a run has done: its statistics, the things met and the achievements earned.

use std::collections::BTreeSet;

use engine::{Difficulty, Report, Stat};

use super::{Doors, Ending};
use crate::{Door, Event, Fight, Hero, Item, Kind, Monster, Rank, Rarity, Room, Supply, Verdict};

#[derive(Clone, Debug, Default)]
pub(super) struct Deeds {
    pub experience: i32,
    /// By a cheat.
    pub all_granted: bool,
    met: BTreeSet<&'static str>,
    victories: u32,
    strong_victories: u32,
    deepest_boss: u32,
    health_lost: u32,
    hours_rested: i32,
    found: u32,
    crafted: u32,
    artifacts: u32,
    coins_spent: i32,
    won_by_a_thread: bool,
    won_by_ambush: bool,
    boss_untouched: bool,
    went_without: bool,
    boss_after_want: bool,
}

impl Deeds {
    pub fn survey(&mut self, hero: &Hero, room: &Room) {
        self.met.insert(&room.template.id);
        let foes = room.doors.iter().filter_map(Door::foe);
        self.met.extend(foes.map(|foe| foe.monster.id.as_str()));
        self.met
            .extend(room.doors.iter().filter_map(Door::prize).map(Item::id));
        if self.found == 0 {
            self.met
                .extend(hero.outfit().chain(hero.pack.items()).map(Item::id));
        }
    }

    pub fn note(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Fought { monster, fight } => self.note_fight(monster, fight),
                Event::Learned(amount) => self.experience += amount,
                Event::Rested(cost) => self.hours_rested += cost.hours,
                Event::Paid(coins) => self.coins_spent += coins,
                Event::Wanted { .. } => self.went_without = true,
                Event::Found { item, .. } => {
                    self.met.insert(item.id());
                    self.found += 1;
                    self.artifacts += u32::from(item.rarity == Rarity::Artifact);
                }
                Event::Crafted(item) => {
                    self.met.insert(item.id());
                    self.crafted += 1;
                }
                _ => {}
            }
        }
    }

    fn note_fight(&mut self, monster: &Monster, fight: &Fight) {
        self.health_lost += fight.health_lost;
        if fight.verdict != Verdict::Won {
            return;
        }
        self.victories += 1;
        self.strong_victories += u32::from(monster.rank == Rank::Strong);
        self.won_by_a_thread |= fight.matchup.hero.health - fight.health_lost <= 2;
        self.won_by_ambush |= fight.blows.iter().all(|blow| blow.speeds.is_none());
        if monster.rank == Rank::Boss {
            self.deepest_boss = self.deepest_boss.max(monster.depth);
            self.boss_untouched |= fight.health_lost == 0;
            self.boss_after_want |= self.went_without;
        }
    }
}

impl Doors {
    fn has_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Transcended | Ending::Keeper))
    }

    fn has_won_as(&self, class: &str) -> bool {
        self.has_won() && self.hero.class.id == class
    }
}

engine::achievements! {
    of Doors:
    "boss_1", "doors.cellarer", "Over the Threshold", "Beat the boss of the first depth.",
        |game| game.deeds.deepest_boss >= 1;
    "boss_2", "doors.bone_abbess", "Second Storey", "Beat the boss of the second depth.",
        |game| game.deeds.deepest_boss >= 2;
    "boss_3", "doors.mother_mould", "Halfway House", "Beat the boss of the third depth.",
        |game| game.deeds.deepest_boss >= 3;
    "boss_4", "doors.kiln_wyrm", "Wyrm's End", "Beat the boss of the fourth depth.",
        |game| game.deeds.deepest_boss >= 4;
    "transcend", "doors.altar", "No More Doors", "Transcend.",
        Doors::has_won;
    "keeper", "doors.key_bow", "Under New Management", "Find the other ending.",
        |game| matches!(game.ending, Some(Ending::Keeper));
    "hard", "ui.skull", "Against the Odds", "Win on hard.",
        |game| game.has_won() && game.difficulty == Difficulty::Hard;
    "coast", "doors.shore_crab", "Sea Legs", "Win in the Drowned Coast.",
        |game| game.has_won() && game.place.world.id == "coast";
    "wizard", "doors.wizard", "First Word, Last Word", "Win as the wizard.",
        |game| game.has_won_as("wizard");
    "rogue", "doors.rogue", "Back Door", "Win as the rogue.",
        |game| game.has_won_as("rogue");
    "berserker", "doors.berserker", "Off Its Hinges", "Win as the berserker.",
        |game| game.has_won_as("berserker");
    "thread", "ui.heart", "By a Thread", "Win a fight with 2 health or less.",
        |game| game.deeds.won_by_a_thread;
    "ambush", "doors.stat_ambush", "Knock First", "Fell a foe before the first round.",
        |game| game.deeds.won_by_ambush;
    "untouched", "doors.stat_ward", "Not a Scratch", "Beat a boss without losing health.",
        |game| game.deeds.boss_untouched;
    "hungry", "doors.crust", "On an Empty Stomach", "Run out of food or drink, and live to beat a boss.",
        |game| game.deeds.boss_after_want;
    "bold", "doors.gaol_hound", "The Hard Way", "Beat 25 strong monsters in one run.",
        |game| game.deeds.strong_victories >= 25;
    "artifact", "doors.reliquary", "Heirloom", "Find an artifact.",
        |game| game.deeds.artifacts >= 1;
    "hoard", "doors.loaded_die", "Unfair Advantage", "Find three artifacts in one run.",
        |game| game.deeds.artifacts >= 3;
    "craft", "doors.salve", "Home-made", "Make something from a recipe.",
        |game| game.deeds.crafted >= 1;
    "library", "doors.scribes_primer", "Well Read", "Carry all four recipe books.",
        |game| game.hero.pack.items().filter(|item| item.kind == Kind::Book).count() >= 4;
    "level_5", "ui.star", "Finding Your Feet", "Reach level 5.",
        |game| game.hero.level >= 5;
    "level_20", "doors.stat_study", "Old Hand", "Reach level 20.",
        |game| game.hero.level >= 20;
    "outfit", "doors.silvered_plate", "Dressed to Kill", "Wear six pieces that are rare or better.",
        |game| game.hero.outfit().filter(|item| item.rarity >= Rarity::Rare).count() == 6;
    "customer", "doors.gold_coin", "Valued Customer", "Spend 100 coins in one run.",
        |game| game.deeds.coins_spent >= 100;
}

pub(super) fn report(game: &Doors) -> Report {
    let Doors {
        deeds, hero, place, ..
    } = game;
    let earned = ACHIEVEMENTS
        .iter()
        .zip(TESTS)
        .filter(|(_, test)| deeds.all_granted || game.stage.is_none() && test(game));
    Report {
        stats: vec![
            Stat::new("Step", place.step),
            Stat::new("Level", hero.level),
            Stat::new("Food", hero.stock(Supply::Food)),
            Stat::new("Drink", hero.stock(Supply::Drink)),
            Stat::new("Fights won", deeds.victories),
            Stat::new("Health lost", deeds.health_lost),
            Stat::new("Hours rested", deeds.hours_rested),
            Stat::new("Items found", deeds.found),
            Stat::new("Items made", deeds.crafted),
            Stat::new("Artifacts", deeds.artifacts),
        ],
        met: deeds.met.iter().map(|id| (*id).to_owned()).collect(),
        achievements: earned.map(|(achievement, _)| achievement.id).collect(),
        assisted: false,
    }
}
