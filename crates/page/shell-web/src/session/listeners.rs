//! Who is told what a move caused: the game's screen, and screen readers.

use std::any::Any;

use engine::AnyRun;
use leptos::prelude::*;
use ui::{AnyListener, dom};

#[derive(Clone, Copy)]
pub struct Listeners {
    /// Counts the times that the run has changed other than by one move. The screen is built afresh for each.
    pub(crate) jumps: RwSignal<u32>,
    screen: StoredValue<Option<AnyListener>, LocalStorage>,
}

/// A copy of a run's latest events, so that the run is free while the screen handles them.
pub struct MoveEvents {
    events: Box<dyn Any>,
    words: String,
}

impl MoveEvents {
    pub fn of(run: &dyn AnyRun) -> Self {
        Self {
            events: run.events_any(),
            words: run.events_text().join(" "),
        }
    }
}

impl Default for Listeners {
    fn default() -> Self {
        Self {
            jumps: RwSignal::new(0),
            screen: StoredValue::new_local(None),
        }
    }
}

impl Listeners {
    pub fn set_screen(self, screen: AnyListener) {
        self.screen.set_value(Some(screen));
    }

    pub(crate) fn note_jump(self) {
        *self.jumps.write() += 1;
    }

    pub fn tell(self, events: &MoveEvents) {
        if !events.words.is_empty() {
            dom::announce(&events.words);
        }
        if let Some(screen) = self.screen.get_value() {
            screen(&*events.events);
        }
    }
}
