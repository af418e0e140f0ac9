//! Keeping a hall's proof true when a relic has changed the hall.
//!
//! Even a gift can spoil one: a free kill may bring a level too soon, or end a family whose law was needed.

use crate::content::MAX_HEARTS;
use crate::rules::deduce::Depth;
use crate::rules::event::Event;
use crate::rules::hall::Hall;
use crate::rules::proof::prove;

/// Adds a heart, and then turns up a tile, over and over until the hall can be proved again.
pub(super) fn make(hall: &mut Hall, depth: Depth, events: &mut Vec<Event>) {
    while prove(hall, depth).is_none() {
        let hero = &mut hall.sight.hero;
        if hero.max_hearts < MAX_HEARTS {
            hero.max_hearts += 1;
            hero.hearts += 1;
            events.push(Event::Heartened);
        }
        match hall.sight.hidden.iter().next() {
            Some(tile) if prove(hall, depth).is_none() => hall.reveal(tile, events),
            _ => return,
        }
    }
}
