//! A race's snapshot in `sessionStorage`, which a reload keeps and another tab does not share.

use data_encoding::HEXLOWER;
use leptos::prelude::window;
use link::Room;
use race::Instant;
use web_sys::Storage;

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

fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

fn key(room: &Room) -> String {
    format!("undercroft:race:{room}")
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}
