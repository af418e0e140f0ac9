//! One action of a fight in a barred room: each likely one is played on the redacted copy, and appraised.

use engine::Stream;
use grid::{Dir, Point};

use super::appraisal::{HEALTH, appraise};
use super::temper::{Suits, Temper};
use crate::content::{Aim, Area, Card, Effect, Moment};
use crate::rules::{Action, Cards, Ending, Event, Intent, SLOTS};

/// How many tiles are tried for a card that is aimed at the ground.
const TILES_TRIED: usize = 3;
/// After so many actions that bring the end no nearer, it takes risks.
const PATIENCE: i32 = 6;
/// The percentage of actions that a hasty one chooses by their damage alone.
const RASH_PERCENT: u32 = 25;

#[derive(Default)]
pub struct Duel {
    /// The least health that the boss, or else the whole room, has had.
    low_water: Option<i32>,
    /// Actions since that fell.
    idle: i32,
}

impl Duel {
    /// Also gives how the run would end, if that action ends it.
    pub fn best_action(
        &mut self,
        game: &Cards,
        temper: Temper,
        stream: &mut Stream,
    ) -> (Action, Option<Ending>) {
        self.note_progress(game);
        let suits = temper.suits;
        let is_rash = temper.is_hasty && stream.percent(RASH_PERCENT);
        let mut reckoned = game.clone();
        if suits == Suits::Ignored {
            reckoned.fight.chain = None;
        }
        let mut actions = candidates(&reckoned);
        if suits == Suits::Followed {
            keep_those_that_follow(game, &mut actions);
        }
        let restlessness = (self.idle - PATIENCE).max(0).pow(2) as f32 * 0.15;
        let mut best = (f32::MIN, Action::Wait);
        for action in actions {
            let mut after = reckoned.clone();
            if after.perform(action).is_err() {
                continue;
            }
            let mut value = match is_rash {
                true => eagerness(game, &after),
                false => appraise(&reckoned, &after, suits) - put_off(game, &after, action),
            };
            if restlessness > 0.0 {
                let progress = f32::from(health_left(&after) < health_left(game));
                value += restlessness * (progress + stream.below(100) as f32 / 200.0);
            }
            if value > best.0 {
                best = (value, action);
            }
        }
        let (_, action) = best;
        let mut after = game.clone();
        (action, after.perform(action).ok().and(after.ending))
    }

    fn note_progress(&mut self, game: &Cards) {
        let left = health_left(game);
        if self.low_water.is_none_or(|least| left < least) {
            (self.low_water, self.idle) = (Some(left), 0);
        } else {
            self.idle += 1;
        }
    }
}

fn health_left(game: &Cards) -> i32 {
    let boss = game.enemies.iter().find(|enemy| enemy.breed.is_boss());
    boss.map_or_else(
        || game.enemies.iter().map(|enemy| enemy.health).sum(),
        |boss| boss.health,
    )
}

/// The damage dealt; and failing any, nearness to an enemy.
fn eagerness(before: &Cards, after: &Cards) -> f32 {
    let health = |game: &Cards| -> i32 { game.enemies.iter().map(|enemy| enemy.health).sum() };
    let gaps = (after.enemies.iter()).map(|enemy| enemy.at.steps_to(after.hero.at));
    (health(before) - health(after)) as f32 - 0.01 * gaps.min().unwrap_or(0) as f32
}

/// Stepping away from a blow only puts it off.
fn put_off(game: &Cards, after: &Cards, action: Action) -> f32 {
    if !matches!(action, Action::Move(_)) || after.events.contains(&Event::Hastened) {
        return 0.0;
    }
    let has_struck = |id| {
        let mut events = after.events.iter();
        events.any(|event| matches!(event, Event::Hurt { foe, .. } if foe.id == id))
    };
    let chasers = game.enemies.iter();
    let dodged = chasers.filter(|enemy| enemy.intent == Intent::Strike && !has_struck(enemy.id));
    dodged.map(|enemy| enemy.damage as f32 * HEALTH * 0.7).sum()
}

fn keep_those_that_follow(game: &Cards, actions: &mut Vec<Action>) {
    let follows = |action: &Action| match *action {
        Action::Play { slot, target } => game.playable_card(slot).is_ok_and(|card| {
            let cast = game.cast(card);
            cast.link > 1 && game.forecast(cast, target).is_ok()
        }),
        _ => false,
    };
    // It still steps and waits when that is best. Only its choice of card is bound.
    if actions.iter().any(follows) {
        actions.retain(|action| follows(action) || !matches!(action, Action::Play { .. }));
    }
}

fn candidates(game: &Cards) -> Vec<Action> {
    let steps = Dir::ALL
        .into_iter()
        .filter(|dir| game.check_move(*dir).is_ok());
    let mut actions: Vec<Action> = steps.map(Action::Move).collect();
    let mut tried: Vec<Card> = Vec::new();
    let mut dullest: Option<(u32, u8)> = None;
    for slot in 0..SLOTS as u8 {
        let Some(card) = game
            .loose_card(slot)
            .ok()
            .filter(|card| !tried.contains(card))
        else {
            continue;
        };
        tried.push(card);
        if game.playable_card(slot).is_ok() {
            let plays = targets(game, card).into_iter();
            actions.extend(plays.map(|target| Action::Play { slot, target }));
        }
        if card.triggers().any(|rule| rule.on == Moment::Discarded) {
            actions.push(Action::Discard(slot));
        } else if dullest.is_none_or(|(worth, _)| keeping(game, slot, card) < worth) {
            dullest = Some((keeping(game, slot, card), slot));
        }
    }
    actions.extend(dullest.map(|(_, slot)| Action::Discard(slot)));
    actions.push(Action::Wait);
    actions
}

/// How much a card is worth holding on to.
fn keeping(game: &Cards, slot: u8, card: Card) -> u32 {
    let is_dead =
        game.playable_card(slot).is_err() || card.has(|effect| matches!(effect, Effect::Escape));
    match (is_dead, card.is_attack()) {
        (true, _) => 0,
        (false, true) => card.worth() * 2,
        (false, false) => card.worth(),
    }
}

fn targets(game: &Cards, card: Card) -> Vec<Option<Point>> {
    let (hero, kind) = (game.hero.at, card.kind());
    let enemies = || game.enemies.iter().map(|enemy| enemy.at);
    let around = |at: Point| {
        enemies()
            .filter(|enemy| enemy.king_moves_to(at) <= 1)
            .count() as i32
    };
    let gap = |at: Point| enemies().map(|enemy| enemy.steps_to(at)).min().unwrap_or(0);
    let promise = |at: Point| match (kind.aim, &kind.area) {
        (Aim::Ground, _) => around(at),
        // On the way from an enemy to the hero, and close to the enemy.
        (Aim::Spot, _) => {
            let detour = |enemy: Point| {
                let onward = enemy.steps_to(at) + at.steps_to(hero) - enemy.steps_to(hero);
                3 * onward + enemy.steps_to(at)
            };
            -enemies().map(detour).min().unwrap_or(0)
        }
        (_, area) => {
            let hits = match area {
                Area::Disc(_) => around(at),
                Area::Line => {
                    let is_passed = |enemy: &Point| {
                        hero.steps_to(*enemy) + enemy.steps_to(at) == hero.steps_to(at)
                    };
                    enemies().filter(is_passed).count() as i32
                }
                _ => 0,
            };
            let cards = game.piles.loose().filter(|lying| lying.at == at).count() as i32;
            let marks = game.raw_marks().filter(|(mark, _)| *mark == at).count() as i32;
            8 * hits + 4 * cards - 10 * marks - (gap(at) - 2).abs()
        }
    };
    match kind.aim {
        Aim::Hero => vec![None],
        Aim::Lock => Vec::new(),
        Aim::Enemy => {
            let near = enemies().filter(|at| hero.steps_to(*at) <= card.range());
            near.map(Some).collect()
        }
        Aim::Ground | Aim::Spot | Aim::Landing => {
            let tiles = game.reach(card).into_iter();
            let tiles = tiles.filter(|at| kind.aim == Aim::Ground || game.is_free(*at));
            let mut tiles: Vec<(i32, Point)> = tiles.map(|at| (-promise(at), at)).collect();
            tiles.sort_unstable();
            let best = tiles.into_iter().take(TILES_TRIED);
            best.map(|(_, at)| Some(at)).collect()
        }
    }
}
