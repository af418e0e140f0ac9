//! The enemies' half of a turn: each does what it announced, and then announces its next move.

use grid::{Point, Route, Search};

use super::enemy::{Enemy, EnemyId, Foe, Intent, SHOT_RANGE};
use super::event::{Event, Harm, Style};
use super::multiset::take;
use super::state::Cards;
use crate::content::Mind;

/// An enemy that is further than this from the hero, on foot, goes back to sleep.
const LEASH: i32 = 12;
/// An enemy that wakes rouses others in the hero's sight within so many steps.
const ALARM: i32 = 4;
/// A thief stops for breath when its count of turns is a multiple of this.
const THIEF_STRIDE: i32 = 3;

impl Cards {
    pub(super) fn enemies_act(&mut self) {
        let awake = self.enemies.iter().filter(|enemy| enemy.is_awake());
        let mut order: Vec<(i32, EnemyId)> = awake
            .map(|enemy| (enemy.at.steps_to(self.hero.at), enemy.id))
            .collect();
        self.unseen_marks_strike();
        // The nearest go first, so that a file moves up together.
        order.sort_unstable();
        for &(_, id) in &order {
            if self.ending.is_none() {
                self.burn(id);
            }
            if let (Some(index), None) = (self.index_of(id), self.ending) {
                self.act(index);
            }
        }
        if self.ending.is_some() {
            return;
        }
        for index in 0..self.enemies.len() {
            if self.enemies[index].is_awake() {
                self.announce(index);
            }
        }
        while let Some(index) = self.enemies.iter().position(|enemy| self.would_wake(enemy)) {
            self.events.push(Event::Woke(self.enemies[index].foe()));
            self.enemies[index].intent = Intent::Rest(1);
            self.announce(index);
        }
    }

    fn would_wake(&self, enemy: &Enemy) -> bool {
        if enemy.is_awake() || !self.visible.contains(enemy.at) {
            return false;
        }
        let rouses = |other: &Enemy| other.is_awake() && other.at.steps_to(enemy.at) <= ALARM;
        enemy.at.steps_to(self.hero.at) <= enemy.breed.sight + self.course.alertness
            || self.enemies.iter().any(rouses)
    }

    fn burn(&mut self, id: EnemyId) {
        let burning = self.enemies.iter_mut().find(|enemy| enemy.id == id);
        let Some(enemy) = burning.filter(|enemy| enemy.burn_turns > 0) else {
            return;
        };
        let damage = enemy.burn;
        enemy.burn_turns -= 1;
        if enemy.burn_turns == 0 {
            enemy.burn = 0;
        }
        self.wound(id, damage, Harm::Fire);
    }

    fn act(&mut self, index: usize) {
        let enemy = &self.enemies[index];
        let (foe, blow, level) = (enemy.foe(), enemy.blow(), enemy.level);
        match enemy.intent.clone() {
            Intent::Sleep | Intent::Stunned(_) | Intent::Rest(_) => {}
            Intent::Advance => self.approach(foe.id, foe.breed.speed),
            Intent::Swat => self.swat(foe, blow),
            Intent::Rush(tiles) => self.rush(index, tiles),
            Intent::Curse(kind) => self.curse(foe, kind),
            Intent::Pin(slot) => self.pin(foe, slot),
            Intent::Snatch(at) => self.snatch(foe, at),
            Intent::Forbid(suit) => self.forbid(foe, suit),
            Intent::Echo => self.echo(foe),
            Intent::Flank => self.flank(index),
            Intent::Strike => self.strike(foe.id),
            Intent::Flee(1) => {
                self.enemies.remove(index);
                self.events.push(Event::Fled(foe));
            }
            Intent::Flee(turns) if turns % THIEF_STRIDE == 0 => {}
            Intent::Retreat | Intent::Flee(_) => self.back_away(index),
            Intent::Shoot | Intent::Web if !self.has_shot(foe.at) => {}
            intent @ (Intent::Shoot | Intent::Web) => {
                let style = Style::Shot;
                self.events.push(Event::Attacked { foe, style });
                if intent == Intent::Web {
                    self.web_best_card();
                }
                self.hurt_hero(foe, blow);
            }
            Intent::Barrage(tiles) => self.barrage(index, tiles),
            Intent::Burst(tiles) => {
                self.enemies[index].loot.clear();
                self.barrage(index, tiles);
                if let Some(index) = self.index_of(foe.id) {
                    self.kill(index);
                }
            }
            Intent::Blink => {
                let beside = self.hero.at.neighbours().into_iter();
                let free = beside.filter(|at| self.is_free(*at));
                // Behind the hero, where it cuts off a retreat.
                if let Some(behind) = free.max_by_key(|at| at.steps_to(foe.at)) {
                    self.move_enemy(index, behind);
                }
            }
            Intent::Mend(patient) => self.mend(patient, self.enemies[index].damage * 2),
            Intent::Summon(breed) => self.breed(breed, level, foe.at),
        }
    }

    /// Sight is symmetric, so whatever the hero sees, sees the hero.
    pub(super) fn has_shot(&self, from: Point) -> bool {
        self.visible.contains(from) && from.steps_to(self.hero.at) <= SHOT_RANGE
    }

    pub(super) fn route(
        &self,
        from: Point,
        passable: impl Fn(Point) -> bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        Search::new(self.map.width(), self.map.height()).nearest(from, LEASH, passable, is_goal)
    }

    /// `None` once what it trod on has killed or stunned it.
    fn index_if_able(&self, id: EnemyId) -> Option<usize> {
        let is_able = |index: &usize| !matches!(self.enemies[*index].intent, Intent::Stunned(_));
        self.index_of(id).filter(is_able)
    }

    fn approach(&mut self, id: EnemyId, steps: i32) {
        for _ in 0..steps {
            let Some(index) = self.index_if_able(id) else {
                return;
            };
            let (from, is_hero) = (self.enemies[index].at, |at| at == self.hero.at);
            let round_others = self.route(from, |at| self.is_free(at), is_hero);
            let direct = || self.route(from, |at| self.map[at].is_open(), is_hero);
            self.follow(index, round_others.or_else(direct));
        }
    }

    fn follow(&mut self, index: usize, route: Option<Route>) {
        let next = route.map(|route| self.enemies[index].at.step(route.first));
        if let Some(next) = next.filter(|next| self.is_free(*next)) {
            self.move_enemy(index, next);
        }
    }

    fn flank(&mut self, index: usize) {
        let from = self.enemies[index].at;
        if self.line_of_fire(from).is_some() {
            return;
        }
        let is_post = |at| self.is_free(at) && self.line_of_fire(at).is_some();
        match self.route(from, |at| self.is_free(at), is_post) {
            None => self.approach(self.enemies[index].id, 1),
            route => self.follow(index, route),
        }
    }

    fn back_away(&mut self, index: usize) {
        let from = self.enemies[index].at;
        let is_further = |at: &Point| at.steps_to(self.hero.at) > from.steps_to(self.hero.at);
        let mut ways = from.neighbours().into_iter().filter(is_further);
        if let Some(way) = ways.find(|at| self.is_free(*at)) {
            self.move_enemy(index, way);
        }
    }

    fn strike(&mut self, id: EnemyId) {
        let run_up = (self.index_of(id)).map_or(0, |index| self.enemies[index].breed.speed - 1);
        self.approach(id, run_up);
        let Some(index) = self.index_if_able(id) else {
            return;
        };
        let enemy = &mut self.enemies[index];
        let (foe, blow) = (enemy.foe(), enemy.blow());
        if foe.at.steps_to(self.hero.at) > 1 {
            return self.approach(id, 1);
        }
        let style = Style::Blow;
        self.events.push(Event::Attacked { foe, style });
        let loose = self.piles.spare.iter().filter(|card| !card.is_sealed());
        let prize = loose.max_by_key(|card| card.worth()).copied();
        if let (Some(card), Mind::Thief) = (prize, &foe.breed.mind) {
            take(&mut self.piles.spare, card);
            enemy.stolen = Some(card);
            self.events.push(Event::Robbed { foe, card });
        }
        self.hurt_hero(foe, blow);
    }

    fn barrage(&mut self, index: usize, tiles: Vec<Point>) {
        let (foe, blow) = (self.enemies[index].foe(), self.enemies[index].blow());
        let is_caught = |enemy: &&Enemy| enemy.id != foe.id && tiles.contains(&enemy.at);
        let caught = self.enemies.iter().filter(is_caught);
        let caught: Vec<EnemyId> = caught.map(|enemy| enemy.id).collect();
        let hits_hero = tiles.contains(&self.hero.at);
        let helpers = self.piles.helpers().map(|helper| helper.at);
        let helpers: Vec<Point> = helpers.filter(|at| tiles.contains(at)).collect();
        let style = Style::Barrage(tiles);
        self.events.push(Event::Attacked { foe, style });
        if hits_hero {
            self.hurt_hero(foe, blow);
        }
        for id in caught {
            self.wound(id, blow, Harm::Stray);
        }
        for at in helpers {
            self.hurt_helper(at, foe, blow);
        }
    }

    fn rush(&mut self, index: usize, tiles: Vec<Point>) {
        let id = self.enemies[index].id;
        self.barrage(index, tiles.clone());
        for next in tiles {
            match self.index_if_able(id) {
                Some(index) if self.enemies[index].at.steps_to(next) == 1 && self.is_free(next) => {
                    self.move_enemy(index, next);
                }
                _ => return,
            }
        }
    }

    fn swat(&mut self, foe: Foe, blow: i32) {
        match self.helper_beside(foe.at) {
            Some(at) => self.hurt_helper(at, foe, blow),
            None => self.approach(foe.id, foe.breed.speed),
        }
    }

    pub(super) fn helper_beside(&self, at: Point) -> Option<Point> {
        let mut helpers = self.piles.helpers().map(|helper| helper.at);
        helpers.find(|helper| helper.steps_to(at) == 1)
    }

    pub(super) fn mend(&mut self, patient: EnemyId, most: i32) {
        if let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.id == patient) {
            let amount = most.min(enemy.max_health - enemy.health);
            enemy.health += amount;
            let foe = enemy.foe();
            self.events.push(Event::Mended { foe, amount });
        }
    }
}
