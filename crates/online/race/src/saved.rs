//! A race's snapshot in `sessionStorage`, which a reload keeps and another tab does not share.
//!
//! A tab that closes in mid-race leaves a copy in `localStorage`, for the tab that opens the invitation next.

use data_encoding::HEXLOWER;
use leptos::prelude::window;
use race::Instant;
use signal_web::Room;
use web_sys::Storage;

const HANDOVER_KEY: &str = "undercroft:race-handover";

/// `now` is stored as its distance from the wall clock, the only one that runs on between two pages.
pub fn keep(room: &Room, snapshot: &[u8], now: Instant) {
    let note = format!(
        "{} {}",
        wall_clock().wrapping_sub(now),
        HEXLOWER.encode(snapshot)
    );
    let _ = storage().map(|storage| storage.set_item(&key(room), &note));
}

/// The snapshot, and what its clock reads now.
pub fn recall(room: &Room) -> Option<(Vec<u8>, Instant)> {
    let note = storage()?.get_item(&key(room)).ok()??;
    let (lag, snapshot) = note.split_once(' ')?;
    let now = wall_clock().checked_sub(lag.parse().ok()?)?;
    Some((HEXLOWER.decode(snapshot.as_bytes()).ok()?, now))
}

pub fn forget(room: &Room) {
    let _ = storage().map(|storage| storage.remove_item(&key(room)));
}

/// Leaves the seat and the kept snapshot for another tab.
pub fn hand_over(room: &Room) -> Option<()> {
    let read = |key: String| storage()?.get_item(&key).ok()?;
    let (seat, note) = (read(signal_web::seat_key(room))?, read(key(room))?);
    let handover = format!("{room}\n{seat}\n{note}");
    shared_storage()?.set_item(HANDOVER_KEY, &handover).ok()
}

/// Clears what a closed tab has left. If that was of this room, it becomes this tab's own.
pub fn take_over(room: &Room) -> Option<()> {
    let own = storage()?;
    let handover = shared_storage()?.get_item(HANDOVER_KEY).ok()??;
    forget_handover();
    let of_room = handover.strip_prefix(&format!("{room}\n"))?;
    let (seat, note) = of_room
        .split_once('\n')
        .filter(|_| recall(room).is_none())?;
    own.set_item(&signal_web::seat_key(room), seat).ok()?;
    own.set_item(&key(room), note).ok()
}

/// Once its run has gone on or been given up, the race would only bring back an older copy.
pub fn forget_handover() {
    let _ = shared_storage().map(|storage| storage.remove_item(HANDOVER_KEY));
}

pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

fn key(room: &Room) -> String {
    format!("undercroft:race:{room}")
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn shared_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
