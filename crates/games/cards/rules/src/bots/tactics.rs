//! One turn of a fight in an open dungeon, by rules of thumb: every action is given a value, in points of damage dealt.

use engine::Stream;
use grid::{Dir, Point};

use crate::content::{Aim, Card, Effect};
use crate::rules::{Action, Enemy, Forecast, HAND_SIZE, Hit, Intent, SHOT_RANGE, Tile};
use crate::view::View;

/// A deck with this many cards or fewer is about to be reshuffled.
pub const LOW_DECK: usize = 4;
/// What a point of the hero's health is worth.
const HEALTH: f32 = 2.2;
const DEATH: f32 = 1000.0;
/// Playing any card brings the next reshuffle nearer.
const CARD: f32 = 1.5;
/// After so many turns without playing a card, it stops dodging and closes in.
const PATIENCE: i32 = 6;

pub fn best_action(view: &View, idle: i32, stream: &mut Stream) -> Action {
    let approach = view.route(|at| view.enemy_at(at).is_some());
    let approach = approach
        .filter(|route| route.steps > 1)
        .map(|route| route.first);
    let fight = Fight {
        view,
        idle,
        approach,
    };
    let mut options = vec![(Action::Wait, fight.standing_at(view.hero.at))];
    for dir in Dir::ALL {
        options.extend(fight.stepping(dir).map(|value| (Action::Move(dir), value)));
    }
    for slot in 0..HAND_SIZE as u8 {
        let Some(card) = view.card_in(slot) else {
            continue;
        };
        for (target, forecast) in view.plays(slot) {
            let value = fight.playing(card, target, &forecast);
            options.push((Action::Play { slot, target }, value));
        }
        options.push((Action::Discard(slot), fight.discarding(card)));
    }
    // A stand-off is broken by trying something else.
    let restlessness = ((idle - PATIENCE).max(0) as f32 / 80.0).powi(3);
    for (_, value) in &mut options {
        *value += restlessness * stream.below(200) as f32;
    }
    let best = options.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Action::Wait, |(action, _)| action)
}

/// A guess at the blows that a hero who ends the turn on `at` would face, before armour and shield.
pub fn danger_at(view: &View, at: Point) -> i32 {
    let marked = view.game.raw_marks().filter(|(mark, _)| *mark == at);
    let aimed = (view.enemies.iter()).filter(|enemy| enemy.intent.marks().is_empty());
    let aimed = aimed.map(|enemy| threat_at(enemy, at));
    marked.map(|(_, blow)| blow).chain(aimed).sum()
}

fn threat_at(enemy: &Enemy, at: Point) -> i32 {
    let reaches = match enemy.intent {
        Intent::Strike => enemy.at.steps_to(at) <= enemy.breed.speed,
        Intent::Shoot | Intent::Web => enemy.at.steps_to(at) <= SHOT_RANGE,
        _ => enemy.intent.marks().contains(&at),
    };
    if reaches { enemy.blow() } else { 0 }
}

struct Fight<'a> {
    view: &'a View,
    idle: i32,
    /// The way to the nearest enemy.
    approach: Option<Dir>,
}

impl Fight<'_> {
    /// The cost of taking this much damage with `buffer` more health or shield than now.
    fn pain(&self, damage: i32, buffer: i32) -> f32 {
        let hero = &self.view.hero;
        if damage >= hero.health + hero.shield + buffer {
            return DEATH;
        }
        let caution = if self.idle > PATIENCE { 0.1 } else { 1.0 };
        damage as f32 * HEALTH * caution
    }

    fn standing_at(&self, at: Point) -> f32 {
        let is_waiting_for_company = self.view.enemies.iter().any(|enemy| {
            matches!(enemy.intent, Intent::Advance | Intent::Blink) && self.idle <= PATIENCE
        });
        let poise = if is_waiting_for_company { 0.6 } else { -0.5 };
        poise - self.pain(danger_at(self.view, at), 0)
    }

    fn stepping(&self, dir: Dir) -> Option<f32> {
        let (view, from) = (self.view, self.view.hero.at);
        let to = from.step(dir);
        let is_approach = self.approach == Some(dir);
        if view.tile(to) == Tile::Door && is_approach {
            return Some(0.3 - self.pain(danger_at(view, from), 0));
        }
        if !view.tile(to).is_open() || view.enemy_at(to).is_some() {
            return None;
        }
        // Stepping away from a blow only puts it off.
        let chasers = view
            .enemies
            .iter()
            .filter(|enemy| enemy.intent == Intent::Strike);
        let put_off: i32 = chasers
            .map(|enemy| (threat_at(enemy, from) - threat_at(enemy, to)).max(0))
            .sum();
        let gap = |at: Point| view.enemies.iter().map(|enemy| enemy.at.steps_to(at)).min();
        let progress = match (is_approach, gap(to) < gap(from)) {
            (true, _) => 0.3,
            (false, true) => -0.3,
            (false, false) => -0.6,
        };
        let put_off = self.pain(put_off, 0).min(put_off as f32 * HEALTH);
        let dread = if self.idle > PATIENCE {
            DEATH / 2.0 * f32::from(put_off > 0.0)
        } else {
            0.0
        };
        Some(progress - self.pain(danger_at(view, to), 0) - put_off - dread)
    }

    fn discarding(&self, card: Card) -> f32 {
        let mut hand = self.view.hand.iter().flatten();
        let is_unarmed = !hand.any(|card| card.is_attack());
        let is_stalled = self.idle > 2 * PATIENCE && self.idle % 2 == 0;
        let need = if is_unarmed || is_stalled { 4.0 } else { -0.5 };
        let loss = if card.is_attack() {
            CARD
        } else {
            card.worth() as f32 / 200.0
        };
        need - loss - self.pain(danger_at(self.view, self.view.hero.at), 0)
    }

    fn playing(&self, card: Card, target: Option<Point>, forecast: &Forecast) -> f32 {
        let view = self.view;
        let lands = target.filter(|_| card.kind().aim == Aim::Landing);
        let at = lands.unwrap_or(view.hero.at);
        let (mut value, mut danger) = (-CARD, danger_at(view, at));
        for hit in &forecast.hits {
            let Some(enemy) = view.enemy_at(hit.at) else {
                continue;
            };
            let (gain, is_stopped) = self.hitting(card, hit, enemy);
            value += gain;
            danger -= if is_stopped { threat_at(enemy, at) } else { 0 };
        }
        let mut buffer = 0;
        for effect in &card.kind().effects {
            let amount = effect.amount(card.level());
            match effect {
                Effect::Heal(_) => {
                    buffer += amount.min(view.hero.wounds());
                    value -= (amount - view.hero.wounds()).max(0) as f32 * 0.7;
                }
                Effect::Shield(_) => buffer += amount.min(view.hero.room_for_shield()),
                Effect::Hone(_) | Effect::Thorns(_) => value += amount as f32 * 0.6,
                Effect::Recall if view.draw.len() < LOW_DECK => value += view.toll as f32 * HEALTH,
                Effect::Redraw | Effect::Chart(_) | Effect::Guide => value += CARD + 0.7,
                Effect::Escape => value -= DEATH * 2.0,
                _ => {}
            }
        }
        // A salve can wait for a quiet moment, so it is worth less than its face now.
        value + buffer as f32 * 0.6 - self.pain(danger, buffer)
    }

    /// The value of a hit, and whether it stops the enemy's announced move.
    fn hitting(&self, card: Card, hit: &Hit, enemy: &Enemy) -> (f32, bool) {
        let menace = enemy.damage as f32;
        let burn = card.amount(|effect| matches!(effect, Effect::Burn(_)));
        let left = enemy.health - hit.damage;
        if left <= burn.max(enemy.burn) {
            let overkill = (-left).max(0) as f32 * 0.15;
            let reaps = hit.kills && card.has(|effect| matches!(effect, Effect::Reap));
            let prize = if enemy.breed.is_boss() {
                DEATH
            } else {
                3.0 + menace
            };
            let value = enemy.health as f32 + prize + f32::from(reaps) * 2.0 * CARD - overkill;
            return (value, true);
        }
        let stun = enemy.stun_taken(card.amount(|effect| matches!(effect, Effect::Stun(_))));
        let burning = (burn * 3 - enemy.burn * enemy.burn_turns).clamp(0, left);
        // Finishing one enemy beats wounding two.
        let focus = 2.0 * hit.damage as f32 / enemy.health as f32;
        let value = hit.damage as f32 + burning as f32 * 0.7 + stun as f32 * menace * 0.4 + focus;
        (value, stun > 0)
    }
}
