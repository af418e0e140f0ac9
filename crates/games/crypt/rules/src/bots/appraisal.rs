//! What a position in a room's fight is worth, in points of health.

use grid::{Grid, Point, distances};

use crate::content::{Quirk, Recharge, Tile};
use crate::rules::{Crypt, Enemy, Intent, Slot};

const DECIDED: f32 = 10_000.0;
const PRIZE: f32 = 12.0;
/// A journey's ward, which stops a usual hit.
const WARD: f32 = 3.0;
/// How much of next turn's best gain or least loss counts now.
const FORESIGHT: f32 = 0.7;
/// A tile that no walk leads from counts as so many steps away.
const FAR: u16 = 14;

pub struct Appraiser {
    /// It grows while no enemy is hurt, or the bot could back away for ever.
    eagerness: f32,
    /// The hero's damage as the turn begins.
    blow: f32,
    to_enemy: Grid<Option<u16>>,
    to_prize: Option<Grid<Option<u16>>>,
}

impl Appraiser {
    pub fn new(known: &Crypt, idle_turns: i32) -> Self {
        let cells = &known.floor.cells;
        let walk_from = |sources: Vec<Point>, is_wary: bool| {
            let hurts = |at| is_wary && known.terrain_at(at).is_some_and(|ground| ground.harm > 0);
            distances(cells.width(), cells.height(), sources, |at| {
                cells[at].bears(true) && !hurts(at)
            })
        };
        let enemies: Vec<Point> = known.floor.enemies.iter().map(|enemy| enemy.at).collect();
        let mut to_enemy = walk_from(enemies.clone(), true);
        if to_enemy[known.hero.at].is_none() {
            to_enemy = walk_from(enemies, false);
        }
        Self {
            eagerness: 1.0 + 0.15 * (idle_turns - 1).max(0).pow(2) as f32,
            blow: known.plain_damage(None) as f32,
            to_enemy,
            to_prize: known.prize().map(|(at, _)| walk_from(vec![at], true)),
        }
    }

    pub fn value(&self, after: &Crypt) -> f32 {
        if after.ending.is_some() {
            return if after.has_won() { DECIDED } else { -DECIDED };
        }
        let opposition: f32 = after
            .floor
            .enemies
            .iter()
            .map(|enemy| self.burden(enemy))
            .sum();
        let position = match after.floor.arena {
            Some(_) => FORESIGHT * self.next_turn(after) - 0.3 * self.eagerness * self.gap(after),
            None => 6.0,
        };
        reserves(after) + self.prize(after) + position - self.eagerness.sqrt() * opposition
    }

    /// What it will still cost to be rid of an enemy.
    fn burden(&self, enemy: &Enemy) -> f32 {
        let lingering = enemy.bleed * (enemy.bleed + 1) / 2 + 2 * enemy.burn;
        let blows = (enemy.health as f32 - 0.7 * lingering as f32).max(0.0) / self.blow;
        let splits = enemy
            .kind
            .quirks
            .iter()
            .any(|quirk| matches!(quirk, Quirk::Splits(_)));
        menace(enemy) * (0.6 + 0.7 * blows + if splits { 1.6 } else { 0.0 })
    }

    fn gap(&self, after: &Crypt) -> f32 {
        let hero = after.hero.at;
        let nearest = after
            .floor
            .enemies
            .iter()
            .map(|enemy| enemy.at.steps_to(hero))
            .min()
            .unwrap_or(0);
        let walk = self.to_enemy[hero].unwrap_or(FAR);
        0.5 * (nearest as f32 + f32::from(walk.max(1)))
    }

    /// The best of stepping to the safest tile and striking from here, as the intents now stand.
    fn next_turn(&self, after: &Crypt) -> f32 {
        let here = after.hero.at;
        let is_held = after.terrain_at(here).is_some_and(|ground| ground.holds);
        let steps = here
            .neighbours()
            .into_iter()
            .filter(|at| after.is_free(*at) && !is_held);
        let staying = danger(after, here, None);
        let least = steps
            .map(|at| danger(after, at, None) + entry_harm(after, at))
            .fold(staying, i32::min);
        let mut best = -pain(after, least);
        for enemy in after
            .floor
            .enemies
            .iter()
            .filter(|enemy| enemy.at.steps_to(here) == 1)
        {
            let damage = after.blow_on(enemy).damage;
            let (gain, loss) = if damage >= enemy.health {
                (self.burden(enemy), danger(after, here, Some(enemy.id)))
            } else {
                (0.7 * menace(enemy) * damage as f32 / self.blow, staying)
            };
            best = best.max(0.7 * gain - pain(after, loss));
        }
        best
    }

    fn prize(&self, after: &Crypt) -> f32 {
        let saved = PRIZE * after.ledger.prizes as f32;
        let (Some(walks), Some((_, turns))) = (&self.to_prize, after.prize()) else {
            return saved;
        };
        match walks[after.hero.at] {
            Some(steps) if i32::from(steps) <= turns => {
                saved + PRIZE * (0.85 - 0.09 * f32::from(steps)).max(0.1)
            }
            _ => saved,
        }
    }
}

/// Health, and all else that the hero has in hand.
fn reserves(after: &Crypt) -> f32 {
    let hero = &after.hero;
    let shortfall = (hero.max_health / 4 - hero.health).max(0);
    let health = hero.health as f32 - 0.5 * shortfall as f32;
    let charge = |slot: &Slot| {
        slot.charges as f32
            * if slot.skill.recharge == Recharge::Room {
                1.2
            } else {
                0.9
            }
    };
    let charges: f32 = hero.skills.iter().map(charge).sum();
    let potions = 0.6 * (hero.potions * after.potion_heal()) as f32;
    let lives = (hero.lives_spent * hero.max_health) as f32;
    health + WARD * after.wards() as f32 + 0.8 * hero.ward as f32 + 0.25 * hero.fury as f32
        - 0.7 * hero.poison as f32
        + charges
        + potions
        - lives
}

/// How much it matters that an enemy is there. One that marks its attacks can be dodged.
fn menace(enemy: &Enemy) -> f32 {
    let helps = |quirk: &Quirk| {
        matches!(
            quirk,
            Quirk::Shelters | Quirk::Raises | Quirk::Rallies(_) | Quirk::Mends(_)
        )
    };
    let share = match &enemy.kind.attack {
        _ if enemy.kind.quirks.iter().any(helps) => 1.8,
        None if !enemy.kind.is_boss() => 1.2,
        _ => 0.8,
    };
    share * enemy.damage as f32 * if enemy.summoned { 0.7 } else { 1.0 }
}

fn danger(after: &Crypt, at: Point, slain: Option<u32>) -> i32 {
    let hits = |enemy: &&Enemy| {
        enemy.marks.contains(&at) || enemy.intent == Intent::Strike && enemy.at.steps_to(at) == 1
    };
    let attackers = after
        .floor
        .enemies
        .iter()
        .filter(|enemy| Some(enemy.id) != slain)
        .filter(hits);
    let burns = after.terrain_at(at).map_or(0, |ground| ground.burns);
    attackers.map(Enemy::force).sum::<i32>() + burns
}

fn entry_harm(after: &Crypt, at: Point) -> i32 {
    let ground = after
        .terrain_at(at)
        .filter(|ground| ground.tile == Tile::Floor);
    ground.map_or(0, |ground| ground.harm)
}

fn pain(after: &Crypt, damage: i32) -> f32 {
    let is_fatal = damage >= after.hero.health + after.hero.ward;
    damage as f32 + if is_fatal { 30.0 } else { 0.0 }
}
