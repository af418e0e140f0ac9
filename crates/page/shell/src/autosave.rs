//! When a live run may write its save.

use profile::Save;

/// A session writes only over the save that it last wrote. Once its run has been settled, or another
/// has taken its slot, a late timer or a closing page must leave that slot alone.
#[derive(Default)]
pub struct SaveTracker {
    written_code: Option<String>,
    is_behind: bool,
}

impl SaveTracker {
    pub fn note_move(&mut self) {
        self.is_behind = true;
    }

    pub fn note_write(&mut self, save: &Save) {
        self.written_code = Some(save.code.clone());
        self.is_behind = false;
    }

    /// The run has ended. A new run of the same seed may come to have this very code, and its save is not ours.
    pub fn release(&mut self) {
        *self = Self::default();
    }

    pub fn owns(&self, stored: Option<&Save>) -> bool {
        stored.is_some_and(|stored| self.written_code.as_ref() == Some(&stored.code))
    }

    /// Whether a move is waiting to be written over `stored`.
    pub fn is_due(&self, stored: Option<&Save>) -> bool {
        self.is_behind && self.owns(stored)
    }
}
