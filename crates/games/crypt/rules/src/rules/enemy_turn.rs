//! Enemies carrying out their intents.

use engine::content::Handle;
use grid::{Dir, Point, beeline};

use super::enemy::Enemy;
use super::event::{Event, Gait, Wound};
use super::floor::Floor;
use super::generate::Spawn;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Attack, EnemyKind, Mind, Stat, Trigger};

/// The longest walk that an enemy will think of.
const LONGEST_PURSUIT: i32 = 16;
/// How many extra steps it will take to get round other enemies.
const LONGEST_DETOUR: i32 = 6;

/// The Warden calls no more while this many are hunting, himself included.
const LARGEST_RETINUE: usize = 4;

impl Crypt {
    pub(super) fn run_enemies(&mut self) {
        let count = self.floor.enemies.len();
        let is_stirring = |enemy: &Enemy| enemy.memory > 0 || enemy.at != enemy.post;
        if !self.floor.enemies.iter().any(is_stirring) {
            return;
        }
        for index in 0..count {
            self.fester(index);
        }
        // Marked attacks land before anything walks, so they hit just what the player saw.
        for marked in [true, false] {
            for index in 0..count {
                let enemy = &self.floor.enemies[index];
                if matches!(enemy.intent, Intent::WindUp(_)) == marked
                    && enemy.health > 0
                    && self.ending.is_none()
                {
                    self.act(index);
                }
            }
        }
        self.reap();
    }

    fn fester(&mut self, index: usize) {
        let extra = self.stat(Stat::Fester);
        let Enemy { bleed, burn, .. } = self.floor.enemies[index];
        if bleed > 0 {
            self.wound(index, bleed + extra, Wound::Bleed);
        }
        if burn > 0 && self.floor.enemies[index].health > 0 {
            self.wound(index, self.ruleset.tuning.burn_damage + extra, Wound::Burn);
        }
        // An enemy that dies of them still counts as bleeding or burning.
        let enemy = &mut self.floor.enemies[index];
        if enemy.health > 0 {
            (enemy.bleed, enemy.burn) = ((bleed - 1).max(0), (burn - 1).max(0));
        }
    }

    fn act(&mut self, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        match enemy.intent {
            Intent::Hide | Intent::Sleep | Intent::Watch | Intent::Stunned => {}
            Intent::Recover => enemy.rest -= 1,
            Intent::Strike if enemy.at.steps_to(self.hero.at) == 1 => self.strike_and_slip(index),
            Intent::Strike | Intent::Advance => self.close_in(index),
            Intent::WindUp(attack) => self.unleash(index, attack),
            Intent::Guard => self.keep_post(index),
            Intent::Retreat => self.step_back(index, Gait::Walk),
            Intent::Flee => self.flee(index),
            Intent::Summon(kind) => self.summon(index, kind),
            Intent::Blink => self.blink(index),
        }
    }

    fn strike_and_slip(&mut self, index: usize) {
        self.strike_hero(index);
        let enemy = &self.floor.enemies[index];
        let far_side = self.hero.at.step(enemy.at.facing(self.hero.at));
        match enemy.kind.mind {
            _ if enemy.health <= 0 => {}
            // It cannot hop on two turns running, so a chase ends.
            Mind::Skirmisher if enemy.hopped_on != Some(self.floor.turns - 1) => {
                self.floor.enemies[index].hopped_on = Some(self.floor.turns);
                self.step_back(index, Gait::Leap);
            }
            Mind::Stalker if self.is_free(far_side) => self.move_enemy(index, far_side, Gait::Leap),
            _ => {}
        }
    }

    fn unleash(&mut self, index: usize, attack: &'static Attack) {
        let enemy = &mut self.floor.enemies[index];
        let (foe, force, marks) = (enemy.foe(), enemy.force(), std::mem::take(&mut enemy.marks));
        self.tell(Event::Unleashed {
            foe,
            attack,
            tiles: marks.clone(),
        });
        for at in &marks {
            if let Some(victim) = self.floor.enemy_at(*at).filter(|victim| *victim != index) {
                self.wound(victim, force, Wound::FriendlyFire);
            }
        }
        if attack.lunges
            && let Some(to) = self.landing(attack, foe.at, &marks)
        {
            self.move_enemy(index, to, Gait::Leap);
        }
        let hits = marks.contains(&self.hero.at);
        if attack.reloads || !hits {
            self.floor.enemies[index].rest = attack.rest;
        }
        if hits {
            self.hurt_hero(index);
        } else {
            self.ledger.dodges += 1;
            self.tell(Event::Dodged { foe });
            self.fire(Trigger::Dodge, Some(index));
        }
    }

    fn close_in(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        if let Some(attack) = &enemy.kind.attack
            && enemy.kind.mind == Mind::Skirmisher
            && self.floor.visible.contains(enemy.at)
        {
            // It shoots from as far off as it can.
            let spots = enemy
                .at
                .neighbours()
                .into_iter()
                .filter(|at| self.is_free(*at))
                .chain([enemy.at]);
            let with_a_shot =
                spots.filter(|at| self.can_aim(attack, *at) && self.floor.visible.contains(*at));
            if let Some(to) = with_a_shot.max_by_key(|at| at.steps_to(self.hero.at)) {
                return self.move_enemy(index, to, Gait::Walk);
            }
        }
        for _ in 0..1 + i32::from(enemy.is_swift()) {
            self.walk_towards(index, self.hero.at);
        }
    }

    /// A sentinel goes for a hero that it sees in its own room, and otherwise back to its post.
    fn keep_post(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        let hero = self.hero.at;
        if enemy.memory > 0
            && enemy
                .kind
                .attack
                .as_ref()
                .is_some_and(|attack| self.can_aim(attack, enemy.at))
        {
            return;
        }
        let sees_intruder = enemy.memory > 0
            && self.floor.visible.contains(enemy.at)
            && self.floor.site_at(hero) == self.floor.site_at(enemy.post);
        self.walk_towards(index, if sees_intruder { hero } else { enemy.post });
    }

    fn walk_towards(&mut self, index: usize, goal: Point) {
        let from = self.floor.enemies[index].at;
        if let Some(to) = self
            .way(from, goal)
            .map(|dir| from.step(dir))
            .filter(|to| self.is_free(*to))
        {
            self.move_enemy(index, to, Gait::Walk);
        }
    }

    /// The shortest way, round other enemies if that is not much longer.
    fn way(&mut self, from: Point, goal: Point) -> Option<Dir> {
        let Floor {
            search,
            cells,
            occupied,
            ..
        } = &mut self.floor;
        let walkable = |at| cells[at].tile.is_walkable();
        let clear = |at| walkable(at) && !occupied.contains(at);
        if from == goal {
            return None;
        }
        if let Some(dir) = beeline(from, goal, clear) {
            return Some(dir);
        }
        let is_goal = |at| at == goal;
        let direct = search.nearest(from, LONGEST_PURSUIT, walkable, is_goal)?;
        let is_near = direct.steps <= LONGEST_DETOUR || occupied.contains(from.step(direct.first));
        if !is_near {
            return Some(direct.first);
        }
        let detour = search.nearest(from, direct.steps + LONGEST_DETOUR, clear, is_goal);
        Some(detour.unwrap_or(direct).first)
    }

    /// A free tile that is farther from the hero; straight back if it can be.
    pub(super) fn way_back(&self, enemy: &Enemy) -> Option<Point> {
        let gap = enemy.at.steps_to(self.hero.at);
        let mut tiles = [self.behind(enemy)]
            .into_iter()
            .chain(enemy.at.neighbours());
        tiles.find(|at| self.is_free(*at) && at.steps_to(self.hero.at) > gap)
    }

    fn step_back(&mut self, index: usize, gait: Gait) {
        if let Some(to) = self.way_back(&self.floor.enemies[index]) {
            self.move_enemy(index, to, gait);
        }
    }

    /// Runs for the nearest enemy that is not yet hunting. Having told it, the coward fights on.
    fn flee(&mut self, index: usize) {
        let hero = self.hero.at;
        let Floor {
            search,
            cells,
            occupied,
            enemies,
            ..
        } = &mut self.floor;
        let Enemy {
            at: from, flight, ..
        } = enemies[index];
        let clear =
            |at| cells[at].tile.is_walkable() && !occupied.contains(at) && hero.steps_to(at) > 1;
        let is_help = |enemy: &Enemy| enemy.is_present() && enemy.memory == 0;
        let holds_help = |at| {
            occupied.contains(at) && enemies.iter().any(|enemy| enemy.at == at && is_help(enemy))
        };
        let route = search.nearest(from, flight + 2, clear, holds_help);
        enemies[index].flight -= 1;
        match route {
            Some(route) if route.steps <= 3 => {
                enemies[index].flight = 0;
                self.shout(index);
            }
            Some(route) => self.move_enemy(index, from.step(route.first), Gait::Walk),
            None => self.step_back(index, Gait::Walk),
        }
    }

    fn summon(&mut self, index: usize, kind: Handle<EnemyKind>) {
        let hunting = self
            .floor
            .enemies
            .iter()
            .filter(|enemy| enemy.memory > 0)
            .count();
        if hunting < LARGEST_RETINUE
            && let Some(servant) = self.raise(Spawn::awake(kind, self.floor.enemies[index].at), 2)
        {
            self.floor.enemies[servant].gold = 0;
        }
    }

    fn blink(&mut self, index: usize) {
        let Some(hall) = self.floor.site_at(self.floor.enemies[index].post) else {
            return;
        };
        let spots = self.floor.sites[hall]
            .room
            .area
            .grown(-1)
            .points()
            .filter(|at| self.is_free(*at));
        let in_sight = spots.filter(|at| self.floor.visible.contains(*at));
        if let Some(to) = in_sight.max_by_key(|at| at.steps_to(self.hero.at)) {
            self.move_enemy(index, to, Gait::Blink);
        }
    }

    pub(super) fn move_enemy(&mut self, index: usize, to: Point, gait: Gait) {
        let foe = self.floor.enemies[index].foe();
        if foe.at == to {
            return;
        }
        self.open_door(to);
        self.floor.occupied.remove(foe.at);
        self.floor.occupied.insert(to);
        self.floor.enemies[index].at = to;
        if self.floor.visible.contains(foe.at) || self.floor.visible.contains(to) {
            self.tell(Event::EnemyMoved { foe, to, gait });
        }
    }
}
