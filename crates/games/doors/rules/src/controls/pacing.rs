//! How fast a fight is shown, and how tense the music is.

use crate::content::{Rank, Supply};
use crate::rules::Blow;
use crate::view::View;

const FIGHT_MILLIS: f64 = 1300.0;
const BOSS_FIGHT_MILLIS: f64 = 2000.0;
/// However short the fight, one beat lasts no longer than this. A wound takes two beats.
const LONGEST_BEAT_MILLIS: f64 = 170.0;
/// With stakes there are few fights, and each is the show.
const DRAMA: f64 = 1.7;
/// Quicker blows than this are played several at a time.
const FRAME_MILLIS: f64 = 40.0;

/// After `wait` milliseconds, the fight is to be shown with `struck` blows struck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub wait: f64,
    pub struck: usize,
}

/// How much longer than usual each part of a fight lasts.
pub fn drama(view: &View) -> f64 {
    if view.has_stakes() { DRAMA } else { 1.0 }
}

/// What follows once `struck` blows are shown; `None` after the last.
pub fn next_beat(blows: &[Blow], foe: Rank, struck: usize) -> Option<Beat> {
    if struck >= blows.len() {
        return None;
    }
    let beats = |blow: &Blow| if blow.damage > 0 { 2.0 } else { 1.0 };
    let whole = match foe {
        Rank::Boss => BOSS_FIGHT_MILLIS,
        _ => FIGHT_MILLIS,
    };
    let beat = (whole / blows.iter().map(beats).sum::<f64>()).min(LONGEST_BEAT_MILLIS);
    let mut wait = match blows[..struck].last() {
        Some(last) => beats(last) * beat,
        None => LONGEST_BEAT_MILLIS,
    };
    let mut next = struck + 1;
    while wait < FRAME_MILLIS && next < blows.len() {
        wait += beats(&blows[next - 1]) * beat;
        next += 1;
    }
    Some(Beat { wait, struck: next })
}

/// From 0 to 1.
pub fn danger(view: &View) -> f32 {
    let hero = &view.hero;
    let goes_without = Supply::BOTH
        .into_iter()
        .any(|supply| hero.stock(supply) == 0);
    if view.faces_boss() || view.nerve().is_some() || goes_without && !view.has_stakes() {
        return 1.0;
    }
    let wounds = 1.0 - hero.health as f32 / hero.most_health() as f32;
    let snuffed = (hero.most_candles() - hero.candles) as f32 / hero.most_candles().max(1) as f32;
    wounds.max(snuffed)
}
