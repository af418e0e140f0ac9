//! How each kind of enemy picks its next move.

use grid::{Dir, Point};

use super::enemy::{Enemy, Intent};
use super::state::Cards;
use crate::content::Mind;

const BOW_RANGE: i32 = 6;
const MENDING_RANGE: i32 = 5;
/// Turns between two webs, or two blinks.
const TRICK_COOLDOWN: i32 = 5;
const GETAWAY_TURNS: i32 = 7;

impl Cards {
    /// Replaces the move that an enemy has just made with its next.
    pub(super) fn announce(&mut self, index: usize) {
        let enemy = &self.enemies[index];
        let intent = match enemy.intent {
            Intent::Stunned(turns) if turns > 1 => Intent::Stunned(turns - 1),
            Intent::Rest(turns) if turns > 1 => Intent::Rest(turns - 1),
            Intent::Flee(turns) => Intent::Flee(turns - 1),
            _ if enemy.stolen.is_some() => Intent::Flee(GETAWAY_TURNS),
            _ if self.has_lost_hero(enemy) => Intent::Sleep,
            _ => self.decide(enemy),
        };
        let enemy = &mut self.enemies[index];
        enemy.cooldown = match intent {
            Intent::Web | Intent::Blink => TRICK_COOLDOWN,
            _ => (enemy.cooldown - 1).max(0),
        };
        enemy.beat += u32::from(!matches!(intent, Intent::Stunned(_)));
        enemy.intent = intent;
    }

    fn has_lost_hero(&self, enemy: &Enemy) -> bool {
        // A sleeper never makes way, so one in a corridor cuts the hunt short.
        let is_bed = |at| {
            self.enemies
                .iter()
                .any(|other| other.at == at && !other.is_awake())
        };
        let is_way = |at| self.map[at].is_open() && !is_bed(at);
        let way = || self.route(enemy.at, is_way, |at| at == self.hero.at);
        enemy.burn_turns == 0 && !self.visible.contains(enemy.at) && way().is_none()
    }

    fn decide(&self, enemy: &Enemy) -> Intent {
        let (from, last) = (enemy.at, &enemy.intent);
        let gap = from.steps_to(self.hero.at);
        let has_trick = enemy.cooldown == 0 && gap > 1 && self.has_shot(from);
        let is_close = from.king_moves_to(self.hero.at) == 1 && self.visible.contains(from);
        let around = || Self::disc(&self.map, from, 1);
        match (&enemy.breed.mind, last) {
            (Mind::Plodder, Intent::Advance | Intent::Strike | Intent::Swat) => Intent::Rest(1),
            (Mind::Archer, Intent::Barrage(_)) if gap <= 2 => Intent::Retreat,
            (Mind::Archer, Intent::Barrage(_)) => Intent::Rest(1),
            (Mind::Archer, _) => self
                .line_of_fire(from)
                .map_or(Intent::Flank, Intent::Barrage),
            (Mind::Weaver, _) if has_trick => Intent::Web,
            (Mind::Stalker, _) if has_trick => Intent::Blink,
            (Mind::Brute, Intent::Barrage(_)) => Intent::Rest(2),
            (Mind::Brute, _) if is_close => Intent::Barrage(around()),
            (Mind::Bomber, _) if is_close => Intent::Burst(around()),
            (Mind::Healer, Intent::Mend(_) | Intent::Shoot) => Intent::Rest(1),
            (Mind::Healer, _) => self.tend(enemy),
            (Mind::Boss(script) | Mind::Script(script), _) => self.next_beat(enemy, script),
            _ => self.close_in(enemy),
        }
    }

    /// A helper draws the blows of those beside it, but for a boss that can reach the hero.
    pub(super) fn close_in(&self, enemy: &Enemy) -> Intent {
        let can_reach = enemy.at.steps_to(self.hero.at) <= enemy.breed.speed;
        let ignores_helpers = can_reach && enemy.breed.is_boss();
        if self.helper_beside(enemy.at).is_some() && !ignores_helpers {
            Intent::Swat
        } else if can_reach {
            Intent::Strike
        } else {
            Intent::Advance
        }
    }

    pub(super) fn shoot(&self, enemy: &Enemy) -> Intent {
        if self.has_shot(enemy.at) {
            Intent::Shoot
        } else {
            Intent::Advance
        }
    }

    fn tend(&self, healer: &Enemy) -> Intent {
        let near = Self::disc(&self.map, healer.at, MENDING_RANGE);
        let allies = self.enemies.iter().filter(|ally| ally.id != healer.id);
        let hurt = allies.filter(|ally| ally.health < ally.max_health && near.contains(&ally.at));
        let worst = hurt.max_by_key(|ally| ally.max_health - ally.health);
        worst.map_or_else(|| self.shoot(healer), |ally| Intent::Mend(ally.id))
    }

    /// The tiles that an arrow would cross, if the hero stands on one of them.
    pub(super) fn line_of_fire(&self, from: Point) -> Option<Vec<Point>> {
        let line = self.ray(from, from.in_line_with(self.hero.at)?, BOW_RANGE);
        line.contains(&self.hero.at).then_some(line)
    }

    pub(super) fn ray(&self, from: Point, dir: Dir, length: i32) -> Vec<Point> {
        let line = (1..=length).map(|steps| from.stride(dir, steps));
        line.take_while(|at| !self.map[*at].is_opaque()).collect()
    }
}
