//! Writes a live run to its slot. [`SaveTracker`] decides when it may.

use leptos::prelude::*;
use profile::Save;
use shell::Opened;
use shell::autosave::SaveTracker;
use ui::dom::Timer;

use crate::crash;
use crate::storage::Store;

/// A move is saved once it has been painted, or after this long if no frame comes.
const LONGEST_UNSAVED_MILLIS: f64 = 100.0;

#[derive(Clone, Copy)]
pub(super) struct Autosave {
    store: Store,
    /// `None` for a run that is never saved.
    slot: StoredValue<Option<String>>,
    tracker: StoredValue<SaveTracker>,
    timer: Timer,
}

impl Autosave {
    pub fn new(store: Store, slot: Option<String>) -> Self {
        Self {
            store,
            slot: StoredValue::new(slot),
            tracker: StoredValue::default(),
            timer: Timer::default(),
        }
    }

    /// Notes a move, and calls `save` once it is painted: writing a long run down takes milliseconds,
    /// which the frame that answers a key cannot spare.
    pub fn after_paint(self, save: impl Fn() + Copy + 'static) {
        self.tracker.write_value().note_move();
        self.timer.start(LONGEST_UNSAVED_MILLIS, save);
        request_animation_frame(move || self.timer.start(0.0, save));
    }

    pub fn is_due(self) -> bool {
        self.ask(SaveTracker::is_due)
    }

    pub fn owns_slot(self) -> bool {
        self.ask(SaveTracker::owns)
    }

    pub fn write(self, save: Save) {
        crash::remember(&save.code);
        if let Some(slot) = self.slot.get_value() {
            self.tracker.write_value().note_write(&save);
            self.store.put_save(&slot, save);
        }
    }

    /// Takes the ended run into the profile, and frees its slot.
    pub fn settle(self, ended: &Opened) {
        self.tracker.write_value().release();
        if let Some(slot) = self.slot.get_value() {
            self.store
                .settle(&slot, &*ended.run, ended.daily.as_deref());
        }
    }

    /// No, once the session is gone.
    fn ask(self, question: fn(&SaveTracker, Option<&Save>) -> bool) -> bool {
        let Some(slot) = self.slot.try_get_value().flatten() else {
            return false;
        };
        let stored = untrack(|| self.store.save_of(&slot));
        question(&self.tracker.read_value(), stored.as_ref())
    }
}
