//! Building a deck: which card to take, merge or burn.

use std::mem::discriminant;

use engine::Stream;

use crate::content::{Card, Fate};
use crate::rules::{Action, Prompt};
use crate::view::View;

/// What a card gains for each other of one of its families, and the most that count.
const KINSHIP: f32 = 0.07;
const MOST_KIN: usize = 5;
/// A card is taken if it is worth this much of the deck's mean.
const STANDARD: f32 = 0.9;
/// A deck should be at least so many percent attacks.
const ATTACKS: usize = 50;
const MOST_POWERS: usize = 3;
/// It sleeps if that heals so much.
const WORTH_A_SLEEP: i32 = 14;

pub fn with_care(view: &View, prompt: &Prompt) -> Action {
    let deck = view.deck();
    let best_pick = |value: &dyn Fn(Card) -> f32| {
        let cards = prompt.cards().iter().zip(0..);
        let valued = cards.map(|(card, index)| (value(*card), Action::Pick(index)));
        valued.max_by(|one, other| one.0.total_cmp(&other.0))
    };
    match prompt {
        Prompt::Offer(_) => {
            let mean = deck.iter().map(|card| value(*card, &deck)).sum::<f32>() / deck.len() as f32;
            let pick = best_pick(&|card| value_on_offer(card, &deck, view));
            let pick = pick.filter(|(value, _)| *value >= mean * STANDARD);
            pick.map_or(Action::Skip, |(_, action)| action)
        }
        Prompt::Merge { .. } => {
            let liking = |card: Card| card.upgrade().map_or(0.0, |added| added.worth as f32);
            best_pick(&liking).map_or(Action::Skip, |(_, action)| action)
        }
        Prompt::Bonfire { .. } => at_the_fire(view, &deck),
        Prompt::Ladder => Action::Descend,
    }
}

/// Each kind of answer is as likely as another, however many cards it could be given for.
pub fn at_random(view: &View, prompt: &Prompt, stream: &mut Stream) -> Option<Action> {
    let mut answers = view.answers();
    if matches!(prompt, Prompt::Bonfire { .. }) && answers.len() > 1 {
        answers.retain(|answer| *answer != Action::BreakCamp);
        let mut kinds: Vec<_> = answers.iter().map(discriminant).collect();
        kinds.dedup();
        let kind = *stream.pick(&kinds)?;
        answers.retain(|answer| discriminant(answer) == kind);
    }
    stream.pick(&answers).copied()
}

fn at_the_fire(view: &View, deck: &[Card]) -> Action {
    let answers = view.answers();
    if answers.contains(&Action::Sleep) && view.healing_of_sleep() >= WORTH_A_SLEEP {
        return Action::Sleep;
    }
    let mut ranked = deck.to_vec();
    ranked.sort_by(|one, other| value(*one, deck).total_cmp(&value(*other, deck)));
    let merges = ranked.iter().rev().map(|card| Action::Merge(card.plain()));
    let burns = ranked.iter().map(|card| Action::Burn(card.plain()));
    let mut wishes = merges.chain(burns).chain([Action::Sleep]);
    let wish = wishes.find(|wish| answers.contains(wish));
    wish.unwrap_or(Action::BreakCamp)
}

fn value_on_offer(card: Card, deck: &[Card], view: &View) -> f32 {
    let count = |test: fn(&Card) -> bool| deck.iter().filter(|card| test(card)).count();
    let is_power = |card: &Card| matches!(card.kind().fate, Fate::Power);
    let is_twin = |other: &Card| other.is_same_kind(card) && other.upgrade().is_none();
    let lacks_attacks = 100 * count(|card| card.is_attack()) < ATTACKS * deck.len();
    let need = if card.kind().once && view.can_unlock && card.range() > 0 {
        0.0
    } else if deck.iter().any(is_twin) && card.kind().can_merge() {
        1.2
    } else if is_power(&card) && count(is_power) >= MOST_POWERS {
        0.5
    } else if lacks_attacks && card.is_attack() {
        1.15
    } else {
        1.0
    };
    value(card, deck) * need
}

fn value(card: Card, deck: &[Card]) -> f32 {
    let kin = card.kind().families.iter().map(|family| {
        let is_kin = |other: &&Card| other.kind().families.contains(family) && **other != card;
        deck.iter().filter(is_kin).count().min(MOST_KIN)
    });
    let grown = 1.0 + 0.3 * f32::from(card.level() - 1);
    let upgraded = card.upgrade().map_or(0, |added| added.worth);
    (card.kind().worth + upgraded) as f32 * grown * (1.0 + KINSHIP * kin.max().unwrap_or(0) as f32)
}
