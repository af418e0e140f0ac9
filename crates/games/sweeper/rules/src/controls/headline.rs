//! Which of a move's events the panel tells of.

use crate::rules::{Event, Gift};

/// The weightiest, and of those the last.
pub fn headline(events: &[Event]) -> Option<&Event> {
    let told = events.iter().filter(|event| **event != Event::Hinted);
    told.max_by_key(|event| weight(event))
}

fn weight(event: &Event) -> u8 {
    match event {
        Event::Spread { .. } | Event::Paid { .. } | Event::Warded | Event::Mended => 0,
        Event::Collected { .. } => 1,
        // Its button shows a small gift well enough.
        Event::Worked {
            gift: Gift::Points(_) | Gift::Reserve(_),
            ..
        } => 2,
        Event::Followed { .. }
        | Event::Destroyed { .. }
        | Event::Routed { .. }
        | Event::Worked { .. } => 4,
        Event::Swept { .. } | Event::Arrived { .. } | Event::Entered | Event::Solved => 5,
        _ => 3,
    }
}
