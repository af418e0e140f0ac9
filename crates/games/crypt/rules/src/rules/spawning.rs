//! Bringing enemies onto a floor.

use super::enemy::Enemy;
use super::event::Event;
use super::floor::Floor;
use super::generate::Spawn;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Mind, Stat, Tile, percent_of};

/// How far a coward runs before it turns to fight.
const FLIGHT: i32 = 10;

impl Crypt {
    /// Adds an enemy with the numbers for this floor, difficulty and theme, and returns its index.
    pub(super) fn spawn(&mut self, spawn: Spawn) -> usize {
        let Spawn {
            kind,
            at,
            elite,
            drowsiness,
        } = spawn;
        let (growth, rank, challenge) = (
            &self.ruleset.tuning.growth,
            &self.ruleset.tuning.elite,
            &self.course.challenge.enemies,
        );
        let scale = |base: i32, growth: i32, rank: i32, challenge: i32, bonus: i32| {
            let grown = 100 + growth * (self.floor.number - 1);
            let multipliers = [if elite { rank } else { 100 }, challenge, 100 + bonus];
            percent_of(base, multipliers.into_iter().fold(grown, percent_of)).max(1)
        };
        let health = scale(
            kind.health,
            growth.health,
            rank.health,
            challenge.health,
            self.stat(Stat::EnemyHealth),
        );
        let damage = scale(
            kind.damage,
            growth.damage,
            rank.damage,
            challenge.damage,
            self.stat(Stat::EnemyDamage),
        );
        let gold = scale(kind.gold, growth.gold, rank.gold, challenge.gold, 0);
        let intent = match kind.mind {
            Mind::Ambusher if !self.floor.tile(at).is_walkable() => Intent::Hide,
            Mind::Sentinel => Intent::Guard,
            Mind::Stalker | Mind::Warden => Intent::Watch,
            _ if drowsiness >= self.ruleset.tuning.awake + self.stat(Stat::Awake) => Intent::Sleep,
            _ => Intent::Watch,
        };
        self.ledger.spawned += 1;
        self.floor.occupied.insert(at);
        self.floor.enemies.push(Enemy {
            id: self.ledger.spawned,
            kind,
            elite,
            at,
            post: at,
            health,
            max_health: health,
            damage,
            gold,
            stolen: 0,
            intent,
            marks: Vec::new(),
            memory: 0,
            rest: 0,
            bleed: 0,
            burn: 0,
            flight: FLIGHT,
            hopped_on: None,
            champion: false,
            phase: None,
            cue: 0,
        });
        self.floor.enemies.len() - 1
    }

    /// Raises an enemy that is already hunting, on the nearest free tile at least `gap` steps away.
    pub(super) fn raise(&mut self, spawn: Spawn, gap: i32) -> Option<usize> {
        let Floor {
            search,
            cells,
            occupied,
            ..
        } = &mut self.floor;
        let hero = self.hero.at;
        let walkable = |at| cells[at].tile.is_walkable();
        let suits = |at| {
            cells[at].tile == Tile::Floor && !occupied.contains(at) && hero.steps_to(at) >= gap
        };
        let at = search.nearest(spawn.at, i32::MAX, walkable, suits)?.goal;
        let enemy = self.spawn(Spawn { at, ..spawn });
        self.floor.enemies[enemy].intent = Intent::Advance;
        self.rouse(enemy);
        self.tell_of(enemy, |foe| Event::Appeared { foe });
        Some(enemy)
    }

    /// Keeps a hero from lingering for ever.
    pub(super) fn stir(&mut self) {
        let stirring = &self.ruleset.tuning.stirring;
        let overdue = self.floor.turns - stirring.turns_per_room * i32::from(self.course.rooms);
        if overdue < 0 || overdue % stirring.every != 0 {
            return;
        }
        self.tell(Event::Stirred);
        if let Some(hunter) = self.raise(Spawn::awake(stirring.hunter, self.hero.at), 4) {
            let hunter = &mut self.floor.enemies[hunter];
            let wave = overdue / stirring.every;
            hunter.damage += wave;
            hunter.max_health += wave * hunter.max_health / 4;
            hunter.health = hunter.max_health;
            hunter.gold = 0;
        }
    }
}
