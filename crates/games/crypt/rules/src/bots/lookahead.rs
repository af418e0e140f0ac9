//! How the bots fight in a room: each action is played on the redacted run, and what it leaves is appraised.

use grid::{Dir, Point};

use super::appraisal::Appraiser;
use crate::content::{Target, Tile};
use crate::rules::{Action, Crypt};

/// After an action that takes no turn, only those aimed within so many steps of it are tried.
const FOLLOW_UP: i32 = 2;

pub fn best_action(known: &Crypt, uses_skills: bool, idle_turns: i32) -> Action {
    let appraiser = Appraiser::new(known, idle_turns);
    let mut best = (f32::MIN, Action::Wait);
    let mut quick = Vec::new();
    for action in candidates(known, uses_skills) {
        let Some(after) = known.after(action) else {
            continue;
        };
        if takes_no_turn(known, &after) {
            quick.push((action, after));
            continue;
        }
        let value = appraiser.value(&after);
        if value > best.0 {
            best = (value, action);
        }
    }
    // What takes no turn is worth what the best action after it is.
    let usual = best.1;
    for (action, between) in quick {
        let near = aim_of(action, known.hero.at);
        let follows = |next: &Action| {
            *next == usual || aim_of(*next, between.hero.at).steps_to(near) <= FOLLOW_UP
        };
        let is_another = |next: &Action| !matches!((action, *next), (Action::Skill { slot: one, .. }, Action::Skill { slot: other, .. }) if one == other);
        for next in candidates(&between, uses_skills)
            .into_iter()
            .filter(follows)
            .filter(is_another)
        {
            let Some(after) = between
                .after(next)
                .filter(|after| !takes_no_turn(&between, after))
            else {
                continue;
            };
            let value = appraiser.value(&after);
            if value > best.0 {
                best = (value, action);
            }
        }
    }
    best.1
}

/// And the fight goes on.
fn takes_no_turn(before: &Crypt, after: &Crypt) -> bool {
    let goes_on = after.floor.arena.is_some() && after.offers.is_empty() && after.ending.is_none();
    goes_on && after.ledger.fighting_turns == before.ledger.fighting_turns
}

fn aim_of(action: Action, hero: Point) -> Point {
    match action {
        Action::Skill { at, .. } => at,
        Action::Move(dir) => hero.step(dir),
        Action::Wait | Action::Drink | Action::Choose(_) => hero,
    }
}

/// The actions that stay in the room and could matter.
fn candidates(known: &Crypt, uses_skills: bool) -> Vec<Action> {
    let (hero, floor) = (&known.hero, &known.floor);
    let stays = |dir: &Dir| {
        let cell = floor.cells[hero.at.step(*dir)];
        cell.is_in_room() && !matches!(cell.tile, Tile::Station | Tile::VisitedStation)
    };
    let mut actions: Vec<Action> = Dir::ALL
        .iter()
        .copied()
        .filter(stays)
        .map(Action::Move)
        .collect();
    actions.push(Action::Wait);
    let is_low = 5 * hero.health <= 2 * hero.max_health;
    if hero.potions > 0 && is_low {
        actions.push(Action::Drink);
    }
    for (slot, held) in (0..).zip(&hero.skills).filter(|_| uses_skills) {
        let has_an_enemy_within = |at: Point, steps| {
            floor
                .enemies
                .iter()
                .any(|enemy| enemy.at.steps_to(at) <= steps)
        };
        let could_matter = |at: &Point| match held.skill.target {
            _ if held.skill.motion.is_some() => true,
            Target::Own | Target::Empty => has_an_enemy_within(*at, 2),
            Target::Anything if held.skill.blast.lays.is_some() => has_an_enemy_within(*at, 1),
            Target::Anything => {
                let reacts = known.terrain_at(*at).is_some_and(|ground| {
                    ground.lit.is_some() || ground.wet || ground.blast.is_some()
                });
                has_an_enemy_within(*at, if reacts { 2 } else { 0 })
            }
            Target::Enemy | Target::Solid => true,
        };
        actions.extend(
            known
                .targets(slot)
                .into_iter()
                .filter(could_matter)
                .map(|at| Action::Skill { slot, at }),
        );
    }
    actions
}
