//! How the bots fight where enemies roam: by rules of thumb, which are much cheaper than looking ahead.

use grid::{Dir, Point, Search};

use crate::content::{Mind, Shape, Tile};
use crate::rules::{Action, Intent, Status};
use crate::view::{EnemyView, View};

/// Drinks between fights, when none of the potion would be wasted and health is getting low.
pub fn top_up(view: &View) -> Option<Action> {
    let hero = &view.hero;
    let is_low =
        2 * hero.health <= hero.max_health && hero.max_health - hero.health >= hero.potion_heal;
    (hero.potions > 0 && is_low).then_some(Action::Drink)
}

/// Walks at the nearest enemy, whatever it is about to do.
pub fn reckless(view: &View) -> Option<Action> {
    let hero = &view.hero;
    if hero.potions > 0 && 3 * hero.health <= hero.max_health {
        return Some(Action::Drink);
    }
    approach(view).map(Action::Move)
}

/// Weighs each action by what it costs and gains this turn, and by how the next turn would stand.
pub fn careful(view: &View, idle_turns: i32) -> Option<Action> {
    let fight = Fight {
        view,
        // Without growing eagerness it could back away for ever.
        eagerness: 1.0 + 0.04 * (idle_turns - 4).max(0).pow(2) as f32,
        approach: approach(view),
        refuge: refuge(view),
    };
    if fight.approach.is_none() && !view.in_danger() {
        return None;
    }
    let actions = Dir::ALL
        .map(Action::Move)
        .into_iter()
        .chain([Action::Wait, Action::Drink]);
    let scored = actions.filter_map(|action| Some((fight.score(action)?, action)));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, action)| action)
}

fn approach(view: &View) -> Option<Dir> {
    if view.enemies.is_empty() {
        return None;
    }
    // An enemy can be in sight before any way to it is known.
    let route = view.route(false, |at| view.enemy_at(at).is_some());
    route
        .map(|route| route.first)
        .or_else(|| Some(view.explore()?.dir))
}

/// The way to better ground, if it is near: open floor against a charge, and a passage against a crowd.
fn refuge(view: &View) -> Option<Dir> {
    let hunters = || view.enemies.iter().filter(|enemy| enemy.hunting);
    let charges = |enemy: &EnemyView| {
        enemy.kind.mind == Mind::Brute
            && enemy
                .kind
                .attack
                .as_ref()
                .is_some_and(|attack| attack.shape == Shape::Line)
    };
    let wants_space = hunters().any(charges);
    if !wants_space && hunters().filter(|enemy| is_brawler(enemy)).count() < 2 {
        return None;
    }
    let suits = |at| view.tile(at).is_walkable() && view.map[at].is_in_room() == wants_space;
    if suits(view.hero.at) {
        return None;
    }
    let is_safe = |at: Point| {
        view.tile(at).is_walkable() && view.enemies.iter().all(|enemy| enemy.at.steps_to(at) > 1)
    };
    let mut search = Search::new(view.map.width(), view.map.height());
    let limit = if wants_space { 8 } else { 3 };
    search
        .nearest(view.hero.at, limit, is_safe, |at| is_safe(at) && suits(at))
        .map(|route| route.first)
}

/// Scores are in points of health.
struct Fight<'a> {
    view: &'a View,
    eagerness: f32,
    approach: Option<Dir>,
    refuge: Option<Dir>,
}

impl Fight<'_> {
    /// `None` if the action is not allowed, or is no part of fighting.
    fn score(&self, action: Action) -> Option<f32> {
        let (view, hero) = (self.view, &self.view.hero);
        match action {
            Action::Move(dir) => {
                let to = hero.at.step(dir);
                if let Some(enemy) = view.enemy_at(to) {
                    return Some(self.score_blow(enemy));
                }
                let can_step = self.is_open(to)
                    || view.tile(to) == Tile::GoldDoor && self.approach == Some(dir);
                let shelter = if self.refuge == Some(dir) { 2.0 } else { 0.0 };
                let progress = self.progress(dir) * self.eagerness + shelter;
                can_step.then(|| {
                    progress - self.pain(estimate_danger(view, to), 0) + self.prospects(to, None)
                })
            }
            Action::Wait => Some(
                0.05 - self.pain(estimate_danger(view, hero.at), 0) + self.prospects(hero.at, None),
            ),
            Action::Drink if hero.potions > 0 && hero.health < hero.max_health => {
                let healed = hero.potion_heal.min(hero.max_health - hero.health);
                let danger = if hero.drinks_freely {
                    0
                } else {
                    estimate_danger(view, hero.at)
                };
                let threat: i32 = view
                    .enemies
                    .iter()
                    .filter(|enemy| enemy.hunting)
                    .map(|enemy| enemy.damage)
                    .sum();
                let is_needed = healed == hero.potion_heal
                    && hero.health <= threat.min(hero.max_health / 2) + 8;
                let relief = if is_needed { healed as f32 } else { -30.0 };
                Some(relief - self.pain(danger, healed) + self.prospects(hero.at, None))
            }
            Action::Drink | Action::Choose(_) | Action::Skill { .. } => None,
        }
    }

    fn progress(&self, dir: Dir) -> f32 {
        let here = self.view.hero.at;
        let gap = |at: Point| {
            self.view
                .enemies
                .iter()
                .map(|enemy| enemy.at.steps_to(at))
                .min()
        };
        match self.approach {
            Some(approach) if approach == dir => 0.5,
            Some(approach) if approach != dir.opposite() && gap(here.step(dir)) < gap(here) => 0.3,
            _ => -0.2,
        }
    }

    fn score_blow(&self, enemy: &EnemyView) -> f32 {
        let (view, here, blow) = (self.view, self.view.hero.at, enemy.blow);
        let mut danger = estimate_danger(view, here);
        if blow.blocked {
            return -self.pain(danger + enemy.damage, 0) - 5.0;
        }
        let bleeding = enemy
            .statuses
            .iter()
            .find(|(status, _)| *status == Status::Bleed)
            .map_or(0, |(_, amount)| *amount);
        let kills = blow.damage + bleeding >= enemy.health;
        if kills || blow.stuns {
            let marks = view
                .marks
                .iter()
                .filter(|mark| mark.at == here && mark.by == enemy.id);
            danger -= marks.map(|mark| mark.damage).sum::<i32>();
        }
        if (kills || blow.stuns || blow.pushes) && enemy.strikes(here) {
            danger -= enemy.damage;
        }
        let gain = if kills {
            1.3 * self.menace(enemy).max(self.blow_worth(enemy))
        } else {
            self.blow_worth(enemy)
        };
        let eagerness = if is_brawler(enemy) {
            self.eagerness
        } else {
            self.eagerness.sqrt()
        };
        eagerness * gain - self.pain(danger, 0) + self.prospects(here, kills.then_some(enemy.id))
    }

    /// What a full blow on this enemy saves in the end. One that marks its attacks can be dodged.
    fn menace(&self, enemy: &EnemyView) -> f32 {
        let share = if is_brawler(enemy) { 1.25 } else { 0.4 };
        share * enemy.damage as f32
    }

    fn blow_worth(&self, enemy: &EnemyView) -> f32 {
        let strength = enemy.blow.damage.min(enemy.health) as f32 / self.view.hero.damage as f32;
        let nearly_dead = 1.0 - enemy.health as f32 / enemy.max_health as f32;
        self.menace(enemy) * strength.clamp(0.5, 2.0) + 0.3 * nearly_dead
    }

    fn pain(&self, damage: i32, healed: i32) -> f32 {
        let hero = &self.view.hero;
        let is_fatal = damage >= hero.health + healed + hero.status(Status::Ward);
        damage as f32 + if is_fatal { 1000.0 } else { 0.0 }
    }

    fn is_open(&self, at: Point) -> bool {
        matches!(
            self.view.tile(at),
            Tile::Floor | Tile::Door | Tile::OpenDoor
        ) && self.view.enemy_at(at).is_none()
    }

    /// How the next turn would stand for a hero who ends this one on `at`.
    fn prospects(&self, at: Point, slain: Option<u32>) -> f32 {
        let mut free_sides: Vec<Point> = at
            .neighbours()
            .into_iter()
            .filter(|side| self.is_open(*side))
            .collect();
        let openness = free_sides.len();
        let (mut threat, mut best_blow, mut brawlers) = (0.0, 0.0_f32, 0);
        for enemy in self
            .view
            .enemies
            .iter()
            .filter(|enemy| Some(enemy.id) != slain)
        {
            let next = self.foresee(enemy, at, &mut free_sides);
            let is_open_next = match enemy.intent {
                Intent::WindUp(attack) => {
                    attack.reloads || attack.rest > 0 && !self.is_marked_by(enemy, at)
                }
                Intent::Recover => enemy.rest > 1,
                intent => intent == Intent::Sleep,
            };
            brawlers += i32::from(enemy.hunting && is_brawler(enemy));
            if next.steps_to(at) == 1 {
                let is_guarded = enemy.kind.mind == Mind::Sentinel && !is_open_next;
                let chance = if is_open_next {
                    1.6
                } else if is_guarded {
                    0.0
                } else {
                    1.0
                };
                best_blow = best_blow.max(chance * self.menace(enemy));
                if is_brawler(enemy) && !is_open_next && enemy.intent != Intent::Flee {
                    threat += enemy.damage as f32;
                }
            } else if next.steps_to(at) == 2
                && matches!(enemy.intent, Intent::WindUp(attack) if attack.rest > 1)
            {
                best_blow = best_blow.max(0.5 * self.menace(enemy));
            }
            if enemy.hunting && !is_open_next && self.would_be_trapped(enemy, next, at) {
                threat += 1.2 * enemy.damage as f32;
            }
        }
        let exposure = if brawlers > 1 {
            0.3 * openness as f32
        } else {
            0.0
        };
        0.6 * (best_blow - threat) - exposure
    }

    fn is_marked_by(&self, enemy: &EnemyView, at: Point) -> bool {
        self.view
            .marks
            .iter()
            .any(|mark| mark.at == at && mark.by == enemy.id)
    }

    /// Where an enemy will probably stand after this turn. It claims a side of the hero if it can reach one.
    fn foresee(&self, enemy: &EnemyView, hero: Point, free_sides: &mut Vec<Point>) -> Point {
        let gap = enemy.at.steps_to(hero);
        match enemy.intent {
            Intent::Strike if gap == 1 && enemy.kind.mind == Mind::Skirmisher => {
                enemy.at.step(hero.facing(enemy.at))
            }
            Intent::Retreat | Intent::Flee => enemy.at.step(hero.facing(enemy.at)),
            Intent::Strike | Intent::Advance if gap > 1 => {
                let pace = if enemy.kind.mind == Mind::Stalker {
                    2
                } else {
                    1
                };
                match free_sides
                    .iter()
                    .position(|side| side.steps_to(enemy.at) <= pace)
                {
                    Some(side) => free_sides.swap_remove(side),
                    None if gap > 2 => enemy.at.step(enemy.at.facing(hero)),
                    None => enemy.at,
                }
            }
            Intent::WindUp(attack) if attack.lunges => {
                let mut marks = self
                    .view
                    .marks
                    .iter()
                    .filter(|mark| mark.by == enemy.id)
                    .map(|mark| mark.at);
                let landing = if attack.shape == Shape::Line && attack.stride.is_none() {
                    marks.next_back()
                } else {
                    marks.next()
                };
                landing.filter(|at| *at != hero).unwrap_or(enemy.at)
            }
            _ => enemy.at,
        }
    }

    /// Whether an attack aimed from `from` next turn would leave the hero no tile to dodge to.
    fn would_be_trapped(&self, enemy: &EnemyView, from: Point, hero: Point) -> bool {
        let Some(attack) = enemy
            .kind
            .attack
            .as_ref()
            .filter(|attack| from.steps_to(hero) <= attack.range)
        else {
            return false;
        };
        let along = from.facing(hero);
        let way_out = match attack.shape {
            Shape::Line if from.in_line_with(hero).is_some() => along.clockwise(),
            Shape::Bar => along,
            _ => return false,
        };
        let is_escape = |dir| {
            hero.step(dir) != from && (self.is_open(hero.step(dir)) || hero.step(dir) == enemy.at)
        };
        !is_escape(way_out) && !is_escape(way_out.opposite())
    }
}

/// The marks on a tile and the strikes that reach it, as things stand.
fn estimate_danger(view: &View, at: Point) -> i32 {
    let marked = view
        .marks
        .iter()
        .filter(|mark| mark.at == at)
        .map(|mark| mark.damage);
    let struck = view
        .enemies
        .iter()
        .filter(|enemy| enemy.strikes(at))
        .map(|enemy| enemy.damage);
    marked.chain(struck).sum()
}

/// It strikes without marking, so fighting it costs health.
fn is_brawler(enemy: &EnemyView) -> bool {
    enemy.kind.mind == Mind::Ambusher
        || enemy.kind.attack.is_none() && enemy.intent != Intent::Recover && enemy.phase.is_none()
        || enemy.intent == Intent::Strike
}
