//! What a card or a trigger does to each enemy that it hits.

use grid::Point;

use super::enemy::{Enemy, EnemyId, Intent};
use super::event::{Event, Harm};
use super::state::Cards;
use super::tile::Tile;
use crate::content::{Cast, Count, Effect, Opening};

/// From further than this, a veiled enemy takes 1.
const VEIL: i32 = 2;
const BURN_TURNS: i32 = 3;
/// Turns for which a boss cannot be stunned again.
const BOSS_STEADINESS: i32 = 6;
const MOST_EXPOSED: i32 = 5;

/// The effects that bear on an enemy, added up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Punch {
    pub damage: i32,
    /// Such a punch always deals at least 1.
    pub wounds: bool,
    pub pierces: bool,
    pub combo: Option<(Opening, i32)>,
    pub uses_shield: bool,
    pub burn: i32,
    pub stun: i32,
    pub push: i32,
    pub pull: i32,
    pub expose: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub enemy: EnemyId,
    pub at: Point,
    pub damage: i32,
    pub is_combo: bool,
    pub kills: bool,
}

impl Cards {
    /// For a card in the hand, as things stand.
    pub(crate) fn punch_of(&self, cast: Cast) -> Punch {
        let mut punch = self.punch(cast.effects());
        punch.damage += self.hero.honed + self.hero.might;
        punch
    }

    pub(crate) fn punch(&self, effects: impl Iterator<Item = (&'static Effect, i32)>) -> Punch {
        let mut punch = Punch::default();
        for (effect, amount) in effects {
            match effect {
                Effect::Damage(_) => {
                    punch.damage += amount;
                    punch.wounds = true;
                }
                Effect::Per(count, _) => punch.damage += amount * self.count(*count),
                Effect::ShieldDamage => {
                    punch.damage += self.hero.shield;
                    punch.uses_shield = self.hero.shield > 0;
                }
                Effect::Pierce => punch.pierces = true,
                Effect::Combo(opening, times) => punch.combo = Some((*opening, *times)),
                Effect::Burn(_) => punch.burn += amount,
                Effect::Stun(_) => punch.stun += amount,
                Effect::Push(_) => punch.push += amount,
                Effect::Pull(_) => punch.pull += amount,
                Effect::Expose(_) => punch.expose += amount,
                _ => {}
            }
        }
        punch
    }

    fn count(&self, count: Count) -> i32 {
        let piles = &self.piles;
        let counted = match count {
            Count::Lying => piles.loose().count(),
            Count::Helpers => piles.helpers().count(),
            Count::Discards => piles.discards.len(),
            Count::Hand => piles.held().count().saturating_sub(1),
        };
        counted as i32
    }

    pub(crate) fn hit(&self, punch: Punch, from: Point, enemy: &Enemy) -> Hit {
        let combo = (punch.combo).filter(|(opening, _)| self.is_open_to(enemy, *opening));
        let raw = punch.damage * combo.map_or(1, |(_, times)| times) + enemy.exposed;
        let armour = if punch.pierces { 0 } else { enemy.armour };
        let is_veiled = enemy.breed.veiled && from.steps_to(enemy.at) > VEIL;
        let damage = match (punch.wounds, is_veiled) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => (raw - armour).max(1),
        };
        Hit {
            enemy: enemy.id,
            at: enemy.at,
            damage,
            is_combo: (combo.is_some() || punch.uses_shield) && !is_veiled,
            kills: damage >= enemy.health,
        }
    }

    fn is_open_to(&self, enemy: &Enemy, opening: Opening) -> bool {
        match opening {
            Opening::Unhurt => enemy.health == enemy.max_health,
            Opening::Stunned => matches!(enemy.intent, Intent::Stunned(_)),
            Opening::Burning => enemy.burn_turns > 0,
            Opening::OnCard => self.piles.loose().any(|lying| lying.at == enemy.at),
        }
    }

    /// Pushes go away from `from`, and pulls towards it.
    pub(super) fn land(&mut self, punch: Punch, from: Point, hit: Hit) {
        let id = hit.enemy;
        self.deeds.combos += u32::from(hit.is_combo);
        match (hit.damage, hit.is_combo) {
            (0, _) => {}
            (damage, true) => self.wound(id, damage, Harm::Combo),
            (damage, false) => self.wound(id, damage, Harm::Card),
        }
        let Some(index) = self.index_of(id) else {
            return;
        };
        let enemy = &mut self.enemies[index];
        if punch.burn > 0 {
            enemy.burn = enemy.burn.max(punch.burn);
            enemy.burn_turns = BURN_TURNS;
        }
        enemy.exposed = (enemy.exposed + punch.expose).min(MOST_EXPOSED);
        let most = match enemy.breed.is_boss() {
            true => self.ruleset.tuning.boss_gives,
            false => i32::MAX,
        };
        if enemy.at != from {
            let away = from.facing(enemy.at);
            self.shove(id, punch.push.min(most), |at| Some(at.step(away)));
            let towards = |at: Point| (at.steps_to(from) > 1).then(|| at.step(at.facing(from)));
            self.shove(id, punch.pull.min(most), towards);
        }
        self.stun(id, punch.stun);
    }

    fn shove(&mut self, id: EnemyId, tiles: i32, onward: impl Fn(Point) -> Option<Point>) {
        for _ in 0..tiles {
            let Some(index) = self.index_of(id) else {
                return;
            };
            let Some(next) = onward(self.enemies[index].at) else {
                return;
            };
            if !self.is_free(next) {
                return self.collide(index, next);
            }
            self.move_enemy(index, next);
        }
    }

    fn collide(&mut self, index: usize, with: Point) {
        let (id, slam) = (self.enemies[index].id, self.ruleset.tuning.slam);
        if self.map[with] == Tile::Pit {
            self.deeds.used_pit = true;
            self.wound(id, self.enemies[index].health, Harm::Fall);
        } else if slam > 0 {
            let other = self.enemy_at(with).map(|other| other.id);
            for id in [id].into_iter().chain(other) {
                self.wound(id, slam, Harm::Slam);
            }
        }
    }

    /// The enemy loses the move that it announced, and then stands stunned for `turns` of the hero's.
    fn stun(&mut self, id: EnemyId, turns: i32) {
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.id == id) else {
            return;
        };
        let turns = enemy.stun_taken(turns);
        if turns == 0 {
            return;
        }
        if enemy.breed.is_boss() {
            enemy.cooldown = BOSS_STEADINESS;
        }
        enemy.intent = Intent::Stunned(turns + 1);
        self.events.push(Event::Stunned(enemy.foe()));
    }
}
