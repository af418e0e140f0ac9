//! A race's snapshot, kept through a reload in its tab's own storage.
//!
//! A tab that closes in mid-race leaves a copy in the shared storage, for the tab that opens the invitation next.

use data_encoding::HEXLOWER;
use signal::{Room, Seat, Storage};

use crate::Instant;

const HANDOVER_KEY: &str = "undercroft:race-handover";

#[derive(Clone, Copy)]
pub struct SavedRaces<'a> {
    pub tab: &'a dyn Storage,
    pub shared: &'a dyn Storage,
}

impl SavedRaces<'_> {
    /// `now` is stored as its distance from the wall clock, the only one that runs on between two pages.
    pub fn keep(self, room: &Room, snapshot: &[u8], now: Instant, unix_millis: u64) {
        let lag = unix_millis.wrapping_sub(now);
        let saved = format!("{lag} {}", HEXLOWER.encode(snapshot));
        self.tab.set(&key(room), Some(&saved));
    }

    /// The snapshot, and what its clock reads now.
    pub fn recall(self, room: &Room, unix_millis: u64) -> Option<(Vec<u8>, Instant)> {
        let saved = self.tab.get(&key(room))?;
        let (lag, snapshot) = saved.split_once(' ')?;
        let now = unix_millis.checked_sub(lag.parse().ok()?)?;
        Some((HEXLOWER.decode(snapshot.as_bytes()).ok()?, now))
    }

    pub fn forget(self, room: &Room) {
        self.tab.set(&key(room), None);
    }

    /// Leaves the seat and the kept snapshot for another tab.
    pub fn hand_over(self, room: &Room) {
        let seat = self.tab.get(&Seat::storage_key(room));
        if let (Some(seat), Some(saved)) = (seat, self.tab.get(&key(room))) {
            self.shared
                .set(HANDOVER_KEY, Some(&format!("{room}\n{seat}\n{saved}")));
        }
    }

    /// Clears what a closed tab has left. If that was of this room, it becomes this tab's own.
    pub fn take_over(self, room: &Room, unix_millis: u64) {
        let Some(handover) = self.shared.get(HANDOVER_KEY) else {
            return;
        };
        self.forget_handover();
        if let Some(of_room) = handover.strip_prefix(&format!("{room}\n"))
            && let Some((seat, saved)) = of_room.split_once('\n')
            && self.recall(room, unix_millis).is_none()
        {
            self.tab.set(&Seat::storage_key(room), Some(seat));
            self.tab.set(&key(room), Some(saved));
        }
    }

    /// Once its run has gone on or been given up, the race would only bring back an older copy.
    pub fn forget_handover(self) {
        self.shared.set(HANDOVER_KEY, None);
    }
}

fn key(room: &Room) -> String {
    format!("undercroft:race:{room}")
}
