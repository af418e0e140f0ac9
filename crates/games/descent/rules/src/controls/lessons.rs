//! What is taught, and when.

use std::collections::BTreeSet;

use crate::content::Kind;
use crate::view::{DoorView, View};

/// The ids of the lessons that the player has had, and of the games whose lessons they have skipped.
pub type Taught = BTreeSet<String>;

/// The id and the line of the lesson that suits this fork. No id is a game's, as those stand for [`of_door`].
pub fn at_fork(view: &View) -> (&'static str, &'static str) {
    match view.path.len() {
        0 => ("fork", "Pick a door. Health, gold and relics go with you."),
        _ if view.relics.len() > 1 => ("journal", "The green book tells what your relics do."),
        _ => ("map", "Plan on the map: a door decides what you can reach."),
    }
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
