//! How good a position in a fight is, in points of damage dealt.

use grid::Point;

use super::temper::Suits;
use crate::content::{Aim, Area, Card, Cast, Effect, Fate, Moment};
use crate::rules::{Cards, Ending, Enemy, Event, Intent, Lying, SHOT_RANGE};

/// What a point of the hero's health is worth.
pub const HEALTH: f32 = 4.5;
/// The share of an announced blow that is expected to land.
const ANNOUNCED: f32 = 0.65;
/// The share of the next turn's best play that counts now.
const PROMISE: f32 = 0.45;
/// What an action that takes no turn is worth.
const TEMPO: f32 = 6.0;
/// What a card is worth that lies one step away.
const AT_HAND: f32 = 3.5;
/// The health that a ward is expected to save.
const WARD: f32 = 3.0;
const DEATH: f32 = 500.0;

/// `after` is `before` one action later. The cards that it drew are no true ones, and do not count.
pub fn appraise(before: &Cards, after: &Cards, suits: Suits) -> f32 {
    let hero = &after.hero;
    let is_quick = after.events.contains(&Event::Hastened);
    match after.ending {
        Some(ending) if ending.is_win() => return f32::MAX,
        Some(Ending::Slain(_)) => return -DEATH,
        Some(_) => return -2.0 * DEATH,
        None => {}
    }
    // The last points of health are the dearest.
    let health = HEALTH * (hero.health as f32 - 30.0 / (hero.health as f32 + 2.0));
    let spent = (after.piles.resting.len() + after.deeds.used_up.len()) as f32 * 9.0;
    let powers = after
        .piles
        .powers
        .iter()
        .map(|power| power.kind().worth as f32);
    let wards = HEALTH * WARD * after.stage.wards as f32;
    let lasting = health + wards - spent + powers.sum::<f32>();
    if after.enemies.is_empty() {
        return lasting + 25.0;
    }
    let enemies: f32 = after.enemies.iter().map(|enemy| menace(after, enemy)).sum();
    let lying: f32 = after
        .piles
        .lying
        .iter()
        .map(|lying| work(after, *lying))
        .sum();
    let guard =
        guarding(after, hero.shield) * 0.7 + hero.thorns as f32 * 0.4 + hero.honed as f32 * 0.8;
    let curses = after.piles.deck().filter(|card| card.is_curse()).count() as f32 * 6.0;
    let stock = stock(before, after);
    let tempo = if is_quick {
        TEMPO + postponed(after)
    } else {
        0.0
    };
    lasting - enemies + lying + guard - curses + stock + tempo + promise(before, after, suits)
}

/// The next reshuffle's price, spread over the cards that put it off, so that it comes as no cliff.
fn stock(before: &Cards, after: &Cards) -> f32 {
    let piles = &after.piles;
    let ahead = (piles.held().count() + piles.draw.len()) as f32 - 2.0;
    let round = (ahead + piles.discards.len() as f32).max(3.0);
    let paid = (after.reshuffles - before.reshuffles) as f32;
    let price = before.toll() as f32 * HEALTH;
    price * (0.3 * paid + 0.7 * ahead / round)
}

/// What a quick action leaves to come, and is charged for again when it does.
fn postponed(game: &Cards) -> f32 {
    -(1.0 - ANNOUNCED) * HEALTH * (incoming(game) - game.hero.shield).max(0) as f32
}

/// What so much shield is worth: much against the blows that are announced, and little once it fades.
fn guarding(game: &Cards, shield: i32) -> f32 {
    let needed = shield.min(incoming(game));
    let keeps = if game.is_steadfast() { 0.6 } else { 0.2 };
    HEALTH * (0.8 * needed as f32 + keeps * (shield - needed).min(20) as f32)
}

/// The announced blows that a step would not escape.
fn incoming(game: &Cards) -> i32 {
    let blows = game
        .enemies
        .iter()
        .filter(|enemy| is_hard_to_dodge(game, enemy));
    blows.map(Enemy::blow).sum()
}

fn is_hard_to_dodge(game: &Cards, enemy: &Enemy) -> bool {
    let (hero, marks) = (game.hero.at, enemy.intent.marks());
    let is_way_out = |at: Point| game.is_free(at) && !marks.contains(&at);
    match enemy.intent {
        Intent::Strike => enemy.at.steps_to(hero) <= enemy.breed.speed,
        Intent::Shoot => enemy.at.steps_to(hero) <= SHOT_RANGE,
        _ => marks.contains(&hero) && !hero.neighbours().into_iter().any(is_way_out),
    }
}

/// What it costs to have it alive, with the move that it has announced.
fn menace(game: &Cards, enemy: &Enemy) -> f32 {
    let (damage, hero) = (enemy.damage as f32, game.hero.at);
    let burning = (enemy.burn * enemy.burn_turns).min(enemy.health) as f32 * 0.8;
    let exposed = (enemy.exposed * (enemy.health / 8).min(4)) as f32 * 0.7;
    let heirs = (enemy.breed.splits_into).map_or(0, |heir| 2 * heir.health.at(1) + 14);
    let is_servant =
        !enemy.breed.is_boss() && game.enemies.iter().any(|other| other.breed.is_boss());
    let weight = if is_servant { 0.6 } else { 1.0 };
    let left = enemy.health as f32 - burning - exposed;
    // Finishing one enemy beats wounding two.
    let body = weight * (left + 1.5 * left.max(0.0).sqrt()) + 2.0 * damage + heirs as f32;

    let next = match enemy.intent {
        Intent::Stunned(turns) => -0.6 * damage * turns as f32,
        _ if is_hard_to_dodge(game, enemy) => ANNOUNCED * enemy.blow() as f32 * HEALTH,
        _ if enemy.intent.marks().contains(&hero) => 2.5,
        _ => 0.0,
    };
    body + next
}

/// What a card on the floor may yet do.
fn work(game: &Cards, lying: Lying) -> f32 {
    let (card, hero) = (lying.card, game.hero.at);
    let health_left: i32 = game.enemies.iter().map(|enemy| enemy.health).sum();
    let turns_left = (health_left as f32 / 10.0).min(5.0);
    let mut value = 0.0;
    for trigger in card.triggers() {
        let own = trigger
            .effects
            .iter()
            .map(|effect| (effect, effect.amount(card.level())));
        let force = force(
            game,
            own.chain(lying.cast().riders())
                .filter(|(effect, _)| !matches!(effect, Effect::Quick)),
        );
        let detour = |enemy: &Enemy| {
            enemy.at.steps_to(lying.at) + lying.at.steps_to(hero) - enemy.at.steps_to(hero)
        };
        let is_on_a_way =
            (game.enemies.iter()).any(|enemy| detour(enemy) == 0 && enemy.at != lying.at);
        let times = match trigger.on {
            Moment::Turn => turns_left * 0.5,
            Moment::Trodden if is_on_a_way => 0.6,
            Moment::Trodden | Moment::Fell => 0.35,
            _ => 0.0,
        };
        value += force * times;
    }
    if lying.is_helper() {
        value + (lying.health as f32 * 0.6).min(turns_left * 2.0)
    } else {
        let is_at_hand = lying.at.steps_to(hero) == 1 && game.is_free(lying.at);
        value + if is_at_hand { AT_HAND } else { 0.0 }
    }
}

/// The best that a card which is still in the hand could do next.
fn promise(before: &Cards, after: &Cards, suits: Suits) -> f32 {
    let has_left = |slot: usize| {
        after.events.iter().any(|event| match event {
            Event::Played { slot: gone, .. } | Event::Discarded { slot: gone, .. } => {
                usize::from(*gone) == slot
            }
            _ => false,
        })
    };
    let kept = before.piles.hand.iter().enumerate();
    let kept = kept.filter_map(|(slot, card)| card.filter(|_| !has_left(slot)));
    let gathered = after.events.iter().filter_map(|event| match event {
        Event::Gathered(lying) => Some(lying.card),
        _ => None,
    });
    let gap = after
        .enemies
        .iter()
        .map(|enemy| enemy.at.steps_to(after.hero.at))
        .min();
    let gap = gap.unwrap_or(0);
    let banned = after.fight.banned.map(|(suit, _)| suit);
    let (mut best, mut second) = (0.0_f32, 0.0_f32);
    for card in kept
        .chain(gathered)
        .filter(|card| banned.is_none() || card.kind().suit != banned)
    {
        let cast = match suits {
            Suits::Ignored => Cast::alone(card),
            _ => after.cast(card),
        };
        let short_by = (gap - reach(card)).max(0) as f32;
        let value = prospect(after, cast) / (1.0 + short_by * 0.7);
        (best, second) = (best.max(value), second.max(value.min(best)));
    }
    PROMISE * (best + 0.3 * second) - 0.15 * gap as f32
}

fn reach(card: Card) -> i32 {
    match (card.kind().aim, &card.kind().area) {
        _ if card.damage() == 0 => i32::from(i8::MAX),
        (Aim::Hero, Area::Disc(radius)) => radius.at(card.level()),
        (_, Area::Disc(radius)) => card.range() + radius.at(card.level()),
        _ => card.range(),
    }
}

fn prospect(game: &Cards, cast: Cast) -> f32 {
    let later = match cast.card.kind().fate {
        Fate::Trap | Fate::Helper { .. } | Fate::Power => cast.card.kind().worth as f32 * 0.5,
        _ => 0.0,
    };
    let is_marked = game.raw_marks().any(|(mark, _)| mark == game.hero.at);
    let escape = if is_marked && cast.card.kind().aim == Aim::Landing {
        4.0
    } else {
        0.0
    };
    force(game, cast.effects()) + later + escape
}

/// A rough worth of some effects, on one enemy.
fn force(game: &Cards, effects: impl Iterator<Item = (&'static Effect, i32)>) -> f32 {
    let mut own = 0.0;
    let punch = game.punch(effects.inspect(|(effect, amount)| {
        own += match effect {
            Effect::Shield(_) => {
                guarding(game, game.hero.shield + amount) - guarding(game, game.hero.shield)
            }
            Effect::Hone(_) | Effect::Thorns(_) | Effect::Heal(_) => *amount as f32 * 0.7,
            Effect::Quick => TEMPO,
            Effect::Stay | Effect::Command => 2.0,
            _ => 0.0,
        }
    }));
    own + (punch.damage + 2 * punch.burn + 4 * punch.stun + punch.push + punch.expose) as f32
}
