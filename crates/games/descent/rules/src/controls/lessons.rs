//! What is taught, and when.

use std::collections::BTreeSet;

use super::hand;
use crate::content::{Kind, RelicClass};
use crate::view::{DoorView, View};

/// The ids of the lessons that the player has had, and of the games whose lessons they have skipped.
pub type Taught = BTreeSet<String>;

/// An id and a line. No id is a game's, as those stand for [`of_door`].
pub type Lesson = (&'static str, String);

/// A fork teaches one thing: the first that has come up and is not yet known.
pub fn at_fork(view: &View, taught: &Taught) -> Option<Lesson> {
    let holds = |class| view.relics.iter().any(|relic| relic.class == class);
    let is_under_way = !view.path.is_empty();
    let lessons = [
        (
            true,
            "fork",
            "Pick a door. Health, gold and relics go with you.",
        ),
        (
            holds(RelicClass::Leak),
            "leak",
            "Your last stage left a mark. It follows you into the next.",
        ),
        (
            is_under_way,
            "map",
            "Plan on the map: a door decides what you can reach.",
        ),
        (
            !view.kits.is_empty(),
            "kit",
            "What you won in a game is there when you next play it.",
        ),
        (
            view.relics.len() > 1,
            "journal",
            "The green book tells what your relics do.",
        ),
        (
            is_under_way && !view.warden.is_empty(),
            "warden",
            "The Warden has a list of twists. Beat a guardian to strike one out.",
        ),
    ];
    let mut due = lessons.into_iter().filter(|(is_due, ..)| *is_due);
    let (_, id, line) = due.find(|(_, id, _)| !taught.contains(&format!("descent/{id}")))?;
    Some((id, line.to_owned()))
}

/// Due while a relic could be used by hand.
pub fn of_hand(view: &View, is_touch: bool) -> Option<Lesson> {
    let (relic, slot) = view.relics.iter().find_map(|relic| {
        let hand = relic.hand.as_ref().filter(|hand| hand.refusal.is_none())?;
        Some((relic.badge.name, usize::from(hand.slot)))
    })?;
    let line = match is_touch {
        true => format!("To use {relic}, tap it beside the green book."),
        false => format!("Press {{{}}} to use {relic}.", hand::KEYS[slot]),
    };
    Some(("hand", line))
}

/// The id of the lesson on the game behind a door.
pub fn of_door(door: &DoorView) -> Option<String> {
    Some(format!("descent/{}", door.node.kind.game()?.about().id))
}

pub(super) fn is_due_at(door: &DoorView, taught: &Taught) -> bool {
    let is_first = door.briefing.as_ref().is_some_and(|told| told.first_visit);
    is_first && of_door(door).is_some_and(|id| !taught.contains(&id))
}

/// The id under which a stage gives one of its game's lessons; `None` if the game has taught it by itself.
pub fn in_stage(game: Kind, lesson: &str, taught: &Taught) -> Option<String> {
    let game = game.about().id;
    let id = format!("{game}/{lesson}");
    let is_known = taught.contains(&id) || taught.contains(game);
    (!is_known).then_some(id)
}
