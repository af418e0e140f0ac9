//! Cards' part in a [review](engine::review): its turns as a skirmish, and its best moments.

use engine::review::skirmish::{Skirmish, Turn};
use engine::review::{Kind, Verdict, Vitals};

use crate::rules::{Action, Cards, Cost, Event, HAND_SIZE};

/// A shorter chain is nothing to remark on.
const LONG_CHAIN: i32 = 3;

impl Skirmish for Cards {
    fn turn(&self, action: &Action) -> Option<Turn<Self>> {
        if self.ending.is_some() || self.enemies.is_empty() {
            return None;
        }
        let mut after = self.clone();
        after.events.clear();
        let cost = after
            .hero_acts(*action)
            .ok()
            .filter(|cost| *cost != Cost::Nothing)?;
        after.dungeon_answers(cost);
        let harm = after.events.iter().map(|event| match event {
            Event::Hurt { damage, .. } | Event::Suffered { damage, .. } => damage.unsigned_abs(),
            _ => 0,
        });
        Some(Turn {
            harm: harm.sum(),
            is_fatal: after.hero.health == 0,
            is_quick: cost == Cost::Moment,
            after,
        })
    }

    /// A card that has yet to be drawn cannot be planned for.
    fn can_follow(&self, first: &Action, next: &Action) -> bool {
        slot_of(next).is_none_or(|slot| {
            slot < HAND_SIZE && self.piles.hand[slot].is_some() && slot_of(first) != Some(slot)
        })
    }

    fn assets(&self) -> Vec<i32> {
        let (hero, piles) = (&self.hero, &self.piles);
        let count = |cards: usize| cards as i32;
        vec![
            -self.enemies.iter().map(|enemy| enemy.health).sum::<i32>(),
            -count(self.enemies.len()),
            hero.health,
            hero.shield,
            hero.honed,
            self.stage.wards,
            self.fight.chain.map_or(0, |chain| chain.length),
            count(piles.deck().filter(|card| !card.is_curse()).count() - piles.resting.len()),
            count(piles.powers.len()),
            count(piles.helpers().count()),
        ]
    }

    fn most_health(&self) -> u32 {
        self.hero.max_health.unsigned_abs()
    }

    fn doing(&self, action: &Action) -> String {
        let card = slot_of(action).and_then(|slot| self.piles.hand[slot]);
        let card = card.map(|card| card.name()).unwrap_or_default();
        match *action {
            Action::Move(dir) => format!("moving {dir}"),
            Action::Play {
                target: Some(at), ..
            } if at != self.hero.at => format!("playing {card} ({})", self.bearing(at)),
            Action::Play { .. } => format!("playing {card}"),
            Action::Discard(_) => format!("discarding {card}"),
            _ => "waiting".to_owned(),
        }
    }
}

fn slot_of(action: &Action) -> Option<usize> {
    match *action {
        Action::Play { slot, .. } | Action::Discard(slot) => Some(slot.into()),
        _ => None,
    }
}

pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
    let kills = events
        .iter()
        .filter(|event| matches!(event, Event::Killed(_)))
        .count() as u32;
    let chain = events.iter().find_map(|event| match event {
        Event::Chained(chain) if chain.length >= LONG_CHAIN => Some(chain),
        _ => None,
    });
    let (topic, weight, text) = match chain {
        Some(chain) => {
            let text = format!("You followed suit for a chain of {}.", chain.length);
            (
                "A long chain",
                20 * chain.length.unsigned_abs() + 10 * kills,
                text,
            )
        }
        None if kills > 1 => (
            "A sweep",
            30 * kills,
            format!("{kills} enemies fell in one turn."),
        ),
        None => return None,
    };
    Some(Verdict::remark(Kind::Best, topic, weight, text))
}

pub fn vitals(cards: &Cards) -> Vitals {
    let faces_boss = cards.seen().any(|enemy| enemy.breed.is_boss());
    Vitals::health(cards.hero.health, faces_boss)
}
