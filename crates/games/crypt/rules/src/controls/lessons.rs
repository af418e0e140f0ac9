//! The teaching lines. Each is offered when its subject first comes up; the shell shows it once ever.

use crate::content::{Key, Tile};
use crate::rules::{Action, Event, Intent, Item};
use crate::view::View;

/// By now the player has the feel of walking, and may be glad not to.
const TURNS_BEFORE_EXPLORING: i32 = 14;

/// Looking for a skill that kills plays every target out, so it is not done for long.
const FLOORS_OF_PROMPTING: i32 = 2;

struct Lesson {
    id: &'static str,
    is_due: fn(&View, &[Event]) -> bool,
    by_keys: &'static str,
    /// Where a finger needs other words.
    by_touch: Option<&'static str>,
}

/// The most pressing first.
const LESSONS: &[Lesson] = &[
    Lesson {
        id: "move",
        is_due: |_, _| true,
        by_keys: "Walk with the arrows or {W}{A}{S}{D}, or click a tile.",
        by_touch: Some("Tap where you want to go, or swipe."),
    },
    Lesson {
        id: "marks",
        is_due: |view, _| !view.marks.is_empty(),
        by_keys: "Red tiles are hit next turn. Step off them!",
        by_touch: None,
    },
    Lesson {
        id: "potion",
        is_due: |view, _| view.hero.is_failing() && view.hero.potions > 0,
        by_keys: "You are badly hurt. Press {P} to drink a potion.",
        by_touch: Some("You are badly hurt. Tap Drink for a potion."),
    },
    Lesson {
        id: "fight",
        is_due: |view, _| {
            view.arena.is_some() || !view.enemies.is_empty() && !view.ruleset.has_room_fights()
        },
        by_keys: "Walk into an enemy to strike. The mark above it is its next move.",
        by_touch: Some("Walk into an enemy to strike. Its mark is its next move."),
    },
    Lesson {
        id: "costs",
        is_due: |view, _| view.arena.is_some() && view.costs.iter().any(|cost| cost.struck),
        by_keys: "The number on a tile is the health that you would lose by going there.",
        by_touch: None,
    },
    Lesson {
        id: "skill",
        is_due: |view, _| (0..view.hero.skills.len() as u8).any(|slot| would_kill(view, slot)),
        by_keys: "A skill can kill now. Press {1} or {2} to see how, and {Enter} to do it.",
        by_touch: Some("A skill can kill now. Tap one to see how, then tap its target."),
    },
    Lesson {
        id: "recharge",
        is_due: |_, events| {
            events
                .iter()
                .any(|event| matches!(event, Event::SkillUsed { .. }))
        },
        by_keys: "A spent skill says what brings it back: a kill, a miss or the next room.",
        by_touch: None,
    },
    Lesson {
        id: "prize",
        is_due: |view, _| view.prize.is_some(),
        by_keys: "Reach the reliquary before its count runs out, for a boon.",
        by_touch: None,
    },
    Lesson {
        id: "fugitive",
        is_due: |view, _| {
            view.arena.is_some()
                && view
                    .enemies
                    .iter()
                    .any(|enemy| enemy.escapes_in().is_some())
        },
        by_keys: "The enemy with a count gets away at 0, and waits in the next stage.",
        by_touch: None,
    },
    Lesson {
        id: "knock",
        is_due: |view, _| {
            let is_beside = |at: grid::Point| at.steps_to(view.hero.at) == 1;
            view.arena.is_some()
                && view
                    .ground
                    .iter()
                    .any(|(at, ground)| ground.tile == Tile::Obstacle && is_beside(*at))
        },
        by_keys: "Walk into a keg, a column or the like to knock it away from you.",
        by_touch: None,
    },
    Lesson {
        id: "carry",
        is_due: |view, _| view.floor > 1 && view.arena.is_some() && !view.marks.is_empty(),
        by_keys: "Move an enemy, and its red tiles move too. They hurt its friends.",
        by_touch: None,
    },
    Lesson {
        id: "regroup",
        is_due: |_, events| events.contains(&Event::BandRegrouped),
        by_keys: "Enemies keep to their room, and heal when you leave it.",
        by_touch: None,
    },
    Lesson {
        id: "wait",
        is_due: |view, _| {
            let is_a_step_off = |at: grid::Point| at.steps_to(view.hero.at) == 2;
            view.enemies
                .iter()
                .any(|enemy| enemy.intent == Intent::Strike && is_a_step_off(enemy.at))
        },
        by_keys: "Press {Space} to wait: let it step up, and the first blow is yours.",
        by_touch: Some("Tap the hourglass to wait: let it come, and strike first."),
    },
    Lesson {
        id: "guard",
        is_due: |view, _| {
            view.enemies
                .iter()
                .any(|enemy| enemy.hunting && enemy.blow.blocked)
        },
        by_keys: "A raised shield blocks. Dodge its thrust, then strike.",
        by_touch: None,
    },
    Lesson {
        id: "opening",
        is_due: |view, _| {
            view.enemies
                .iter()
                .any(|enemy| enemy.intent == Intent::Recover)
        },
        by_keys: "It missed, and is off balance. Strike now for extra damage.",
        by_touch: None,
    },
    Lesson {
        id: "status",
        is_due: |view, _| !view.hero.statuses.is_empty(),
        by_keys: "The sign beside your weapon is a status. Press {B} to read about it.",
        by_touch: Some("The sign beside your weapon is a status. Tap it to read about it."),
    },
    Lesson {
        id: "inspect",
        is_due: |view, events| {
            !view.in_danger()
                && events
                    .iter()
                    .any(|event| matches!(event, Event::EnemyDied { .. }))
        },
        by_keys: "Point at anything, or press {I}, to learn what it is.",
        by_touch: Some("Hold a finger on anything to learn what it is."),
    },
    Lesson {
        id: "explore",
        is_due: |view, _| {
            view.turn >= TURNS_BEFORE_EXPLORING && view.enemies.is_empty() && view.offer.is_none()
        },
        by_keys: "Press {E} to explore until something turns up.",
        by_touch: Some("Tap Explore to walk on until something turns up."),
    },
    Lesson {
        id: "station",
        is_due: |view, _| !view.in_danger() && sees(view, Tile::Station),
        by_keys: "Walk into an altar, a rack or the like to see what it offers.",
        by_touch: None,
    },
    Lesson {
        id: "key",
        is_due: |_, events| {
            events.iter().any(|event| {
                matches!(
                    event,
                    Event::PickedUp {
                        item: Item::Key(Key::Red),
                        ..
                    }
                )
            })
        },
        by_keys: "The red key opens the red door. The stairs are behind it.",
        by_touch: None,
    },
    Lesson {
        id: "secret",
        is_due: |view, _| sees(view, Tile::Secret),
        by_keys: "That wall shimmers. Walk into it.",
        by_touch: None,
    },
];

fn would_kill(view: &View, slot: u8) -> bool {
    let kills = |at| {
        view.outlook(Action::Skill { slot, at })
            .is_some_and(|outlook| outlook.kills() > 0)
    };
    let is_early = view
        .stage
        .as_ref()
        .map_or(view.floor <= FLOORS_OF_PROMPTING, |stage| stage.fight == 1);
    is_early && view.targets(slot).into_iter().any(kills)
}

fn sees(view: &View, tile: Tile) -> bool {
    view.visible.iter().any(|at| view.tile(at) == tile)
}

/// The id and the line of each lesson that is due after `events`, the most pressing first.
pub fn due_lessons(
    view: &View,
    events: &[Event],
    is_touch: bool,
) -> Vec<(&'static str, &'static str)> {
    let due = LESSONS
        .iter()
        .filter(|lesson| (lesson.is_due)(view, events));
    let worded = |lesson: &Lesson| match lesson.by_touch {
        Some(line) if is_touch => (lesson.id, line),
        _ => (lesson.id, lesson.by_keys),
    };
    due.map(worded).collect()
}
