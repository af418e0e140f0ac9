//! Bringing enemies onto a floor.

use grid::Dir;

use super::enemy::{Enemy, Part};
use super::event::Event;
use super::floor::Floor;
use super::generate::Spawn;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Mind, Stat, Tile, percent_of};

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
            Mind::Stalker | Mind::Warden | Mind::Boss => Intent::Watch,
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
            aim: Dir::East,
            memory: 0,
            rest: 0,
            bleed: 0,
            burn: 0,
            cracks: 0,
            flight: self.ruleset.tuning.flight,
            hopped_on: None,
            champion: false,
            summoned: false,
            has_recharged: false,
            felled: false,
            phase: None,
            cue: 0,
            part: Part::default(),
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
        let (hero, is_confined) = (self.hero.at, self.ruleset.has_room_fights());
        let walkable = |at| cells[at].bears(is_confined);
        let suits = |at| {
            let is_bare = cells[at].tile == Tile::Floor && !cells[at].is_shunned(self.ruleset);
            is_bare && walkable(at) && !occupied.contains(at) && hero.steps_to(at) >= gap
        };
        let at = search.nearest(spawn.at, i32::MAX, walkable, suits)?.goal;
        let enemy = self.spawn(Spawn { at, ..spawn });
        self.floor.enemies[enemy].intent = Intent::Advance;
        self.rouse(enemy);
        self.tell_of(enemy, |foe| Event::Appeared { foe });
        Some(enemy)
    }

    /// Raises an enemy of a kind that comes without limit. It has no gold.
    pub(super) fn conjure(&mut self, spawn: Spawn, gap: i32) -> Option<usize> {
        let index = self.raise(spawn, gap)?;
        let servant = &mut self.floor.enemies[index];
        (servant.gold, servant.summoned) = (0, true);
        Some(index)
    }

    /// Keeps a hero from lingering for ever.
    pub(super) fn stir(&mut self) {
        let stirring = &self.ruleset.tuning.stirring;
        let overdue = self.floor.turns - stirring.turns_per_room * i32::from(self.course.rooms);
        if overdue < 0 || overdue % stirring.every != 0 {
            return;
        }
        // Where enemies keep to their rooms, a hunter comes up in the hero's, which may be small.
        let gap = match self.ruleset.has_room_fights() {
            true if !self.floor.cells[self.hero.at].is_in_room() => return,
            true => 2,
            false => 4,
        };
        self.tell(Event::Stirred);
        if let Some(hunter) = self.conjure(Spawn::awake(stirring.hunter, self.hero.at), gap) {
            let hunter = &mut self.floor.enemies[hunter];
            let wave = overdue / stirring.every;
            hunter.damage += wave;
            hunter.max_health += wave * hunter.max_health / 4;
            hunter.health = hunter.max_health;
        }
    }
}
