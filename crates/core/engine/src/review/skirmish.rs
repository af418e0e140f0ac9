//! Judging a turn of a fight in which enemies show their intents, by looking two turns ahead.
//!
//! An action is a mistake if another takes less harm, does not just put that harm off for a turn, and leaves the
//! hero with as much of everything by then. So a dodge counts only if the blow can still be struck after it. Against
//! death, any price is worth paying.

use super::verdict::{FULL_WEIGHT, Kind, Verdict, weight_of};
use crate::Game;

/// It is asked only of [redacted](Game::redacted) copies.
pub trait Skirmish: Game {
    /// `None` if the action is refused, or is no part of a fight.
    fn turn(&self, action: &Self::Action) -> Option<Turn<Self>>;

    /// Whether `next` is worth trying, and could be planned before `first` is played from here.
    fn can_follow(&self, first: &Self::Action, next: &Self::Action) -> bool;

    /// All that may be paid or won beside health, each such that more is better.
    fn assets(&self) -> Vec<i32>;

    fn most_health(&self) -> u32;

    /// As in "stepping north".
    fn doing(&self, action: &Self::Action) -> String;
}

pub struct Turn<G> {
    pub after: G,
    pub harm: u32,
    pub is_fatal: bool,
    /// No enemy has moved.
    pub is_quick: bool,
}

/// An action that would have been better.
struct Escape<A> {
    action: A,
    harm: u32,
    /// With that of the best turn after it.
    harm_in_all: u32,
}

pub fn judge<G: Skirmish>(known: &G, action: &G::Action) -> Option<Verdict<G::Action>> {
    let played = known.turn(action).filter(|turn| turn.harm > 0)?;
    let assets = played.after.assets();
    let is_free = |game: &G| {
        game.assets()
            .iter()
            .zip(&assets)
            .all(|(kept, least)| kept >= least)
    };
    let mut escapes = search(known, &played, &is_free);
    if escapes.is_empty() && played.is_fatal {
        escapes = search(known, &played, &|_| true);
    }
    escapes.sort_by_key(|escape| (escape.harm_in_all, escape.harm));
    let best = escapes.first()?;

    let (did, other) = (known.doing(action), known.doing(&best.action));
    let (harm, least) = (played.harm, best.harm_in_all);
    let instead = match best.harm {
        0 => "no loss".to_owned(),
        harm => format!("a loss of {harm}"),
    };
    let (topic, weight, shown) = match played.is_fatal {
        true => ("Avoidable death", FULL_WEIGHT, "death".to_owned()),
        false => (
            "Avoidable damage",
            weight_of(harm - least, known.most_health()),
            format!("a loss of {harm} health"),
        ),
    };
    let as_good = escapes
        .into_iter()
        .filter(|escape| escape.harm_in_all == least);
    Some(Verdict {
        kind: Kind::Mistake,
        topic,
        weight,
        text: format!("The preview showed {shown} for {did}, and {instead} for {other}."),
        played: format!("The preview showed {shown} for {did}."),
        better: as_good.map(|escape| escape.action).collect(),
    })
}

fn search<G: Skirmish>(
    known: &G,
    played: &Turn<G>,
    is_free: &dyn Fn(&G) -> bool,
) -> Vec<Escape<G::Action>> {
    let is_better = |harm: u32| played.is_fatal || harm < played.harm;
    let mut escapes = Vec::new();
    for action in known.actions() {
        let first = known.turn(&action);
        let Some(first) = first.filter(|turn| !turn.is_fatal && is_better(turn.harm)) else {
            continue;
        };
        let Some(next_harm) = least_next_harm(known, &action, &first.after, is_free) else {
            continue;
        };
        if is_better(first.harm + next_harm) {
            escapes.push(Escape {
                action,
                harm: first.harm,
                harm_in_all: first.harm + next_harm,
            });
        }
    }
    escapes
}

/// Over the turns from `between` that the hero survives, and by which nothing has been given up.
fn least_next_harm<G: Skirmish>(
    known: &G,
    first: &G::Action,
    between: &G,
    is_free: &dyn Fn(&G) -> bool,
) -> Option<u32> {
    let is_free_already = is_free(between);
    let mut turns = between
        .actions()
        .into_iter()
        .filter(|next| known.can_follow(first, next))
        .filter_map(|next| between.turn(&next))
        .peekable();
    // The fight is over.
    if turns.peek().is_none() {
        return is_free_already.then_some(0);
    }
    let mut least = None;
    for turn in turns {
        if turn.is_fatal || turn.is_quick || !(is_free_already || is_free(&turn.after)) {
            continue;
        }
        if turn.harm == 0 {
            return Some(0);
        }
        least = Some(turn.harm.min(least.unwrap_or(u32::MAX)));
    }
    least
}
