//! The autosave of a live run.

use leptos::prelude::*;
use shell::Opened;
use ui::Host;

use super::Session;
use crate::crash;
use crate::play::aside;

/// A move is saved once it has been painted, or after this long if no frame comes.
const LONGEST_UNSAVED_MILLIS: f64 = 100.0;

impl Session {
    pub(super) fn slot(self) -> String {
        if self.is_aside() {
            aside::slot(self.screen.id())
        } else {
            self.screen.id().to_owned()
        }
    }

    /// Writing a long run down takes milliseconds, which the frame that answers a key cannot spare.
    pub(super) fn save_after_paint(self) {
        self.is_unsaved.set_value(true);
        let save_in = move |millis| {
            self.saving_timer
                .start(millis, move || self.save_if_behind())
        };
        save_in(LONGEST_UNSAVED_MILLIS);
        request_animation_frame(move || save_in(0.0));
    }

    pub(super) fn save_if_behind(self) {
        if self.is_unsaved.get_value() && self.owns_save() {
            self.save_now();
        }
    }

    pub(super) fn save_now(self) {
        if !self.is_over.get_untracked() {
            self.note_discoveries();
            self.save();
        }
    }

    fn save(self) {
        self.is_unsaved.set_value(false);
        self.opened.write_value().clock = self.now();
        let save = self.opened.with_value(Opened::save);
        crash::remember(&save.code);
        self.saved_code.set_value(save.code.clone());
        self.app.store.put_save(&self.slot(), save);
    }

    /// False once the run has been settled, or another has taken its place.
    fn owns_save(self) -> bool {
        let stored = untrack(|| self.app.store.save_of(&self.slot()));
        stored.is_some_and(|stored| Some(stored.code) == self.saved_code.try_get_value())
    }

    /// Keeps the time spent since the last move, too.
    pub(super) fn save_clock(self) {
        if self.owns_save() {
            self.save();
        }
    }

    pub(super) fn save_on_unload(self) {
        if self.owns_save() {
            self.save_now();
        }
    }
}
