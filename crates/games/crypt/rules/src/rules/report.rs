//! What a run has amounted to: score, statistics, achievements and the check value.

use std::marker::PhantomData;

use engine::{Digest, Outcome, Report, Stat};

use super::{Crypt, Ending};
use crate::content::{Boon, EnemyKind, Entry, Id, Phase, RoomKind, Theme, WeaponKind};
use crate::words::with_article;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub turns: i32,
    /// Those that ended with a hunting enemy in sight.
    pub fighting_turns: i32,
    /// Also the id of the newest enemy.
    pub spawned: u32,
    pub kills: i32,
    pub friendly_kills: i32,
    pub openings: i32,
    pub dodges: i32,
    pub hardest_blow: i32,
    pub damage_taken: i32,
    pub potions: i32,
    pub gold: i32,
    pub spent: i32,
    pub secrets: i32,
    pub trials: i32,
    damage_before_this_floor: i32,
    flawless_floors: i32,
    pub enemies: Met<EnemyKind>,
    pub phases: Met<Phase>,
    pub weapons: Met<WeaponKind>,
    pub boons: Met<Boon>,
    pub themes: Met<Theme>,
    pub rooms: Met<RoomKind>,
}

impl Ledger {
    pub fn leave_floor(&mut self) {
        self.flawless_floors += i32::from(self.damage_taken == self.damage_before_this_floor);
        self.damage_before_this_floor = self.damage_taken;
    }
}

/// The entries of one table that have been met.
#[derive(Debug)]
pub struct Met<T>([u64; 4], PhantomData<fn() -> T>);

impl<T> Default for Met<T> {
    fn default() -> Self {
        Self([0; 4], PhantomData)
    }
}

impl<T> Clone for Met<T> {
    fn clone(&self) -> Self {
        Self(self.0, PhantomData)
    }
}

impl<T: Entry> Met<T> {
    pub fn add(&mut self, entry: Id<T>) {
        self.0[usize::from(entry.index() / 64)] |= 1 << (entry.index() % 64);
    }

    fn codex_ids(&self) -> impl Iterator<Item = String> {
        let is_met = |entry: &Id<T>| {
            self.0[usize::from(entry.index() / 64)] >> (entry.index() % 64) & 1 == 1
        };
        Id::all().filter(is_met).map(Id::codex_id)
    }
}

engine::achievements! {
    of Crypt:
    "halfway", "crypt.stairs", "Six Feet Under", "Reach floor 6.",
        |run| run.floor.number >= 6;
    "warden", "crypt.red_key", "Gaol Break", "Defeat the Warden.",
        |run| run.has_won();
    "thirsty", "crypt.potion", "Dry Run", "Win having drunk at most three potions.",
        |run| run.has_won() && run.ledger.potions <= 3;
    "dirk", "crypt.dirk", "Small Mercy", "Win with a dirk in hand.",
        |run| run.has_won() && run.hero.weapon.tier() == 1;
    "flawless", "crypt.ward", "Not a Scratch", "Finish a floor without losing health.",
        |run| run.ledger.flawless_floors > 0;
    "friendly_fire", "crypt.archer", "After You", "Have enemies kill five of their own in one run.",
        |run| run.ledger.friendly_kills >= 5;
    "dancer", "crypt.boon_matador", "Footwork", "Dodge 100 marked attacks in one run.",
        |run| run.ledger.dodges >= 100;
    "great_blow", "crypt.hammer", "Felt Upstairs", "Deal 50 damage with one blow.",
        |run| run.ledger.hardest_blow >= 50;
    "secrets", "crypt.boon_old_map", "Hollow Walls", "Open four secret walls in one run.",
        |run| run.ledger.secrets >= 4;
    "champion", "crypt.gong", "Encore", "Clear two gauntlets in one run.",
        |run| run.ledger.trials >= 2;
    "patron", "crypt.merchant", "Valued Customer", "Spend 500 gold in one run.",
        |run| run.ledger.spent >= 500;
    "blessed", "crypt.altar", "Much Obliged", "Hold twelve boons.",
        |run| run.hero.boons.len() >= 12;
}

impl Crypt {
    pub(super) fn has_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    pub(crate) fn outcome_for(&self, cause: String) -> Outcome {
        let won = self.has_won();
        let floors = self.floor.number - self.course.first_floor;
        let victory = if won { 2000 + 10 * self.hero.health } else { 0 };
        let score = 200 * floors + 10 * self.ledger.kills + self.ledger.gold + victory;
        Outcome {
            won,
            score: score as u32,
            cause,
        }
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        Some(self.outcome_for(match self.ending? {
            Ending::Won if self.course.warden => "defeated the Warden".to_owned(),
            Ending::Won => "found the stairs".to_owned(),
            Ending::SlainBy(kind) => format!("slain by {}", with_article(&kind.name)),
        }))
    }

    pub(crate) fn summary(&self) -> Report {
        let ledger = &self.ledger;
        let met = (ledger.enemies.codex_ids())
            .chain(ledger.phases.codex_ids())
            .chain(ledger.weapons.codex_ids())
            .chain(ledger.boons.codex_ids())
            .chain(ledger.themes.codex_ids())
            .chain(ledger.rooms.codex_ids());
        let earned = ACHIEVEMENTS
            .iter()
            .zip(TESTS)
            .filter(|(_, test)| test(self));
        Report {
            stats: vec![
                Stat::new("Turns", ledger.turns),
                Stat::new("Turns in a fight", ledger.fighting_turns),
                Stat::new("Enemies slain", ledger.kills),
                Stat::new("Attacks dodged", ledger.dodges),
                Stat::new("Openings struck", ledger.openings),
                Stat::new("Hardest blow", ledger.hardest_blow),
                Stat::new("Damage taken", ledger.damage_taken),
                Stat::new("Potions drunk", ledger.potions),
                Stat::new("Gold found", ledger.gold),
                Stat::new("Boons", self.hero.boons.len() as u32),
            ],
            met: met.collect(),
            achievements: earned.map(|(achievement, _)| achievement.id).collect(),
            assisted: false,
        }
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        let (hero, floor) = (&self.hero, &self.floor);
        let numbers = [
            [
                floor.number,
                self.ledger.turns,
                self.ledger.kills,
                self.ledger.gold,
            ],
            [hero.at.x, hero.at.y, hero.health, hero.max_health],
            [hero.weapon.damage(), hero.honed, hero.potions, hero.gold],
            [hero.poison, hero.ward, hero.fury, hero.blows],
        ];
        for number in numbers.into_iter().flatten() {
            digest.number(number);
        }
        digest.text(&hero.weapon.kind.id).number(floor.seen.count());
        for count in [hero.keys.len(), floor.pickups.len(), self.offers.len()] {
            digest.number(count as u32);
        }
        for boon in &hero.boons {
            digest.text(&boon.id);
        }
        for enemy in &floor.enemies {
            digest
                .number(enemy.id)
                .number(enemy.at.x)
                .number(enemy.at.y)
                .number(enemy.health);
        }
    }
}
