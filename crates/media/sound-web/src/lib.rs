//! Plays the `sound` crate's scores and effects through Web Audio.
//!
//! Internal to Undercroft. A page has one player, so these are free functions. None of them can fail: where the
//! browser has no audio, or refuses it, the game goes on in silence.

mod bus;
mod channel;
mod mixer;
mod note;
pub mod offline;
mod patch;
mod performance;
mod player;
mod room;

use std::cell::{Cell, RefCell};

use patch::Fallible;
use player::Player;
use sound::{Bank, Effect, Score};

thread_local! {
    static PLAYER: RefCell<Player> = RefCell::new(Player::new());
    static IS_CALLER_MUTED: Cell<fn() -> bool> = const { Cell::new(|| false) };
}

/// Effects, music and danger are ignored whenever `is_caller_muted` says so.
pub fn ignore_when(is_caller_muted: fn() -> bool) {
    IS_CALLER_MUTED.set(is_caller_muted);
}

fn is_heard() -> bool {
    !IS_CALLER_MUTED.get()()
}

/// Does something that the browser may refuse, in which case there is silence and nothing more to do.
fn attempt(action: impl FnOnce(&mut Player) -> Fallible) {
    PLAYER.with_borrow_mut(action).ok();
}

/// Brings a number into 0 to 1.
fn share(number: f32) -> f32 {
    if number.is_nan() {
        0.0
    } else {
        number.clamp(0.0, 1.0)
    }
}

/// Adds tables to the common ones. They are not read until a sound is wanted.
pub fn load(tables: &[&'static str]) {
    PLAYER.with_borrow_mut(|player| player.load(tables));
}

/// Call on every gesture: browsers start audio only then, and may stop it again, as for a phone call.
pub fn wake() {
    attempt(Player::wake);
}

/// Plays an effect now. An unknown id plays nothing.
pub fn effect(id: &str) {
    if is_heard() {
        attempt(|player| player.effect(id));
    }
}

/// Cross-fades to a score, or to silence. Asking for the one that is playing changes nothing.
pub fn music(id: Option<&str>) {
    if is_heard() {
        PLAYER.with_borrow_mut(|player| player.music = id.map(str::to_owned));
    }
}

/// From 0 to 1. The score's layers fade in and out with it.
pub fn set_danger(danger: f32) {
    if is_heard() {
        PLAYER.with_borrow_mut(|player| player.danger = share(danger));
    }
}

/// Each from 0 to 1. The tables are balanced for equal volumes.
pub fn set_volumes(music: f32, effects: f32) {
    attempt(|player| {
        (player.music_volume, player.effects_volume) = (share(music), share(effects));
        player.follow_volumes()
    });
}

/// A hidden page is silent, and its music waits.
pub fn set_hidden(hidden: bool) {
    attempt(|player| {
        player.hidden = hidden;
        player.follow_visibility()
    });
}

/// A copy of everything that is loaded.
pub fn bank() -> Bank {
    PLAYER.with_borrow_mut(|player| player.bank().clone())
}

/// Lays a pack's sounds over our own, in place of the last pack's.
pub fn dress(bank: Bank) {
    PLAYER.with_borrow_mut(|player| player.dress(bank));
}

/// Replaces the score that has this one's id. If that is playing, it goes on from the same point.
pub fn replace_score(score: Score) {
    attempt(|player| player.replace_score(score));
}

/// Replaces the effect that has this one's id.
pub fn replace_effect(effect: Effect) {
    PLAYER.with_borrow_mut(|player| player.replace_effect(effect));
}

/// How far the music has come, in cycles, if any is playing.
pub fn position() -> Option<f64> {
    PLAYER.with_borrow(Player::position)
}

/// Plays the present score from the start of this cycle.
pub fn seek(cycle: u64) {
    attempt(|player| player.seek(cycle));
}
