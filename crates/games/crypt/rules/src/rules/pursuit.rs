//! How enemies move of their own will.

use grid::{Dir, Point, beeline};

use super::enemy::Enemy;
use super::event::{Event, Gait};
use super::floor::Floor;
use super::push::Body;
use super::state::Crypt;
use crate::content::{Mind, Quirk, Tile};

/// The longest walk that an enemy will think of.
const LONGEST_PURSUIT: i32 = 16;
/// How many extra steps it will take to get round other enemies.
const LONGEST_DETOUR: i32 = 6;

impl Crypt {
    fn minds_the_ground(enemy: &Enemy) -> bool {
        !enemy.flies() && !enemy.kind.has(Quirk::Heedless)
    }

    #[inline]
    fn can_step(&self, enemy: &Enemy, to: Point) -> bool {
        self.is_free(to) || self.floor.tile(to) == Tile::Pit && enemy.flies() && self.is_vacant(to)
    }

    /// It can step there, and has no reason not to.
    #[inline]
    pub(super) fn would_step(&self, enemy: &Enemy, to: Point) -> bool {
        self.can_step(enemy, to) && !self.is_bad_ground(enemy, to)
    }

    #[inline]
    fn is_bad_ground(&self, enemy: &Enemy, at: Point) -> bool {
        self.floor.cells[at].is_shunned(self.ruleset) && Self::minds_the_ground(enemy)
    }

    pub(super) fn close_in(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        if self.is_bad_ground(enemy, enemy.at) {
            let ways_off = enemy
                .at
                .neighbours()
                .into_iter()
                .filter(|at| self.would_step(enemy, *at));
            if let Some(to) = ways_off.min_by_key(|at| at.steps_to(self.hero.at)) {
                return self.move_enemy(index, to, Gait::Walk);
            }
        }
        if let Some(attack) = &enemy.kind.attack
            && enemy.kind.mind == Mind::Skirmisher
            && !self.is_at_bay(enemy)
            && self.floor.visible.contains(enemy.at)
        {
            // It shoots from as far off as it can.
            let spots = enemy
                .at
                .neighbours()
                .into_iter()
                .filter(|at| self.would_step(enemy, *at))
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
    pub(super) fn keep_post(&mut self, index: usize) {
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

    /// It crosses bad ground only if there is no other way.
    fn walk_towards(&mut self, index: usize, goal: Point) {
        let enemy = &self.floor.enemies[index];
        let (from, flies) = (enemy.at, enemy.flies());
        let is_wary = self.floor.arena.is_some() && Self::minds_the_ground(enemy);
        let mut way = self.way(from, goal, flies, is_wary);
        if way.is_none() && is_wary {
            way = self.way(from, goal, flies, false);
        }
        if let Some(to) = way.map(|dir| from.step(dir))
            && self.can_step(&self.floor.enemies[index], to)
        {
            self.move_enemy(index, to, Gait::Walk);
        }
    }

    /// The shortest way, round other enemies if that is not much longer.
    fn way(&mut self, from: Point, goal: Point, flies: bool, is_wary: bool) -> Option<Dir> {
        let (ruleset, is_confined) = (self.ruleset, self.ruleset.has_room_fights());
        let Floor {
            search,
            cells,
            occupied,
            ..
        } = &mut self.floor;
        let walkable = |at| {
            let cell = cells[at];
            let can_cross = cell.bears(is_confined) || flies && cell.tile == Tile::Pit;
            can_cross && !(is_wary && cell.is_shunned(ruleset))
        };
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
        tiles.find(|at| self.would_step(enemy, *at) && at.steps_to(self.hero.at) > gap)
    }

    pub(super) fn step_back(&mut self, index: usize, gait: Gait) {
        if let Some(to) = self.way_back(&self.floor.enemies[index]) {
            self.move_enemy(index, to, gait);
        }
    }

    /// Runs for the nearest enemy that is not yet hunting. Having told it, the coward fights on.
    pub(super) fn flee(&mut self, index: usize) {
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
        let is_confined = self.ruleset.has_room_fights();
        let clear =
            |at| cells[at].bears(is_confined) && !occupied.contains(at) && hero.steps_to(at) > 1;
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

    pub(super) fn blink(&mut self, index: usize) {
        let Some(hall) = self.floor.site_at(self.floor.enemies[index].post) else {
            return;
        };
        let spots = self.floor.sites[hall]
            .room
            .area
            .grown(-1)
            .points()
            .filter(|at| self.would_step(&self.floor.enemies[index], *at));
        let in_sight = spots.filter(|at| self.floor.visible.contains(*at));
        if let Some(to) = in_sight.max_by_key(|at| at.steps_to(self.hero.at)) {
            self.move_enemy(index, to, Gait::Blink);
        }
    }

    pub(super) fn move_enemy(&mut self, index: usize, to: Point, gait: Gait) {
        let Enemy {
            at: from,
            kind,
            health,
            ..
        } = self.floor.enemies[index];
        let is_walk = gait == Gait::Walk;
        let stays = is_walk && (kind.has(Quirk::Rooted) || health <= 0);
        if from == to || stays || is_walk && self.is_held_back(Body::Enemy(index)) {
            return;
        }
        self.relocate_enemy(index, to, gait);
        for quirk in &kind.get().quirks {
            if let Quirk::Trails(terrain) = quirk
                && is_walk
            {
                self.lay(from, *terrain);
            }
        }
        self.arrive(Body::Enemy(index));
    }

    /// Moves it, and leaves the ground out of it.
    pub(super) fn relocate_enemy(&mut self, index: usize, to: Point, gait: Gait) {
        let enemy = &self.floor.enemies[index];
        let foe = enemy.foe();
        if foe.at == to || enemy.health <= 0 && self.ruleset.has_room_fights() {
            return;
        }
        self.open_door(to);
        self.floor.occupied.remove(foe.at);
        self.floor.occupied.insert(to);
        self.floor.enemies[index].at = to;
        if self.ruleset.tuning.switches.pushes_carry {
            self.carry_marks(index, foe.at);
        }
        if self.floor.visible.contains(foe.at) || self.floor.visible.contains(to) {
            self.tell(Event::EnemyMoved { foe, to, gait });
        }
    }
}
