//! Who is told what a move caused: the game's screen, and screen readers.

use std::any::Any;

use engine::AnyRun;
use leptos::prelude::*;
use ui::{AnyListener, dom};

#[derive(Clone, Copy)]
pub struct Audience {
    /// Counts the times that the run has changed other than by one move. The screen is built afresh for each.
    pub(crate) jumps: RwSignal<u32>,
    screen: StoredValue<Option<AnyListener>, LocalStorage>,
}

/// A copy of a run's latest events, so that the run is free while the screen handles them.
pub struct Happenings {
    events: Box<dyn Any>,
    words: String,
}

impl Happenings {
    pub fn of(run: &dyn AnyRun) -> Self {
        Self {
            events: run.events_any(),
            words: run.events_text().join(" "),
        }
    }
}

impl Default for Audience {
    fn default() -> Self {
        Self {
            jumps: RwSignal::new(0),
            screen: StoredValue::new_local(None),
        }
    }
}

impl Audience {
    pub fn seat(self, screen: AnyListener) {
        self.screen.set_value(Some(screen));
    }

    pub(crate) fn note_jump(self) {
        *self.jumps.write() += 1;
    }

    pub fn tell(self, happenings: &Happenings) {
        if !happenings.words.is_empty() {
            dom::announce(&happenings.words);
        }
        if let Some(screen) = self.screen.get_value() {
            screen(&*happenings.events);
        }
    }
}
