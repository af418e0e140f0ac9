//! The lines that teach a first run. The special stones have none: their chambers teach them.

use crate::view::{Room, View};

/// The id and the line of each lesson whose subject is in view.
pub fn due_lessons(view: &View) -> Vec<(&'static str, &'static str)> {
    let mut due = Vec::new();
    match &view.room {
        Room::Gates(_) => due.push((
            "gates",
            "Swipe or press towards a gate. The hard one pays more.",
        )),
        Room::Chamber(chamber) if !chamber.is_lesson => {
            due.extend(
                chamber
                    .idea
                    .map(|idea| (idea.id.as_str(), idea.text.as_str())),
            );
            if chamber.gem.is_some() {
                due.push((
                    "gem",
                    "Slide the stone off the gem before you open the way.",
                ));
            }
            if view.tools.iter().any(Option::is_some) {
                due.push(("tool", "Short of time? Pick a tool below, then its target."));
            }
        }
        Room::Shop(shop) if !shop.wares.is_empty() => {
            due.push((
                "wares",
                "Blessings last the whole run. A tool is used once.",
            ));
        }
        Room::Chamber(_) | Room::Shop(_) | Room::Outside => {}
    }
    due
}
