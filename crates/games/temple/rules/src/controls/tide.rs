//! Where the edge of the lava is drawn. It is a function of the time, never a sum over frames.

use engine::Millis;

use super::layout::{CELL, FLOOR, WALL};
use crate::rules::lava::Lava;
use crate::view::{Room, View};

/// With this many seconds left, the lava comes over the south wall.
pub const FLOOD_SECONDS: f64 = 10.0;
/// With this many, light and music begin to tighten.
const UNEASY_SECONDS: f64 = 50.0;
/// With this many, it is as far off as can be shown.
const FAR_SECONDS: f64 = 100.0;
/// The gauge is half full with this many. It is never empty.
const GAUGE_SECONDS: f64 = 35.0;
/// What a move of a budget is worth, for looks.
const SECONDS_TO_A_MOVE: f64 = 4.0;
/// The lava closes all but 1/e of the way to its place in this time.
const EASE_MILLIS: f64 = 520.0;
/// Once it has the sarcophagus it rolls on this far.
const SURGE: f64 = 190.0;
/// It takes its time over that.
const SURGE_EASE_MILLIS: f64 = 2600.0;

pub fn seconds_left(view: &View, now: Millis) -> Option<f64> {
    match view.lava {
        Lava::Counting { moves_left } => Some(f64::from(moves_left) * SECONDS_TO_A_MOVE),
        lava => lava.lead(now).map(|lead| f64::from(lead) / 1000.0),
    }
}

/// How full the lava's gauge is, from 0 to 1.
pub fn nearness(seconds_left: f64) -> f64 {
    GAUGE_SECONDS / (GAUGE_SECONDS + seconds_left)
}

/// From 0, at ease, to 1.
pub fn danger(view: &View, now: Millis) -> f64 {
    let seconds =
        seconds_left(view, now).filter(|_| view.chamber().is_some() && view.lava.frost(now) == 0);
    seconds.map_or(0.0, |seconds| (1.0 - seconds / UNEASY_SECONDS).max(0.0))
}

/// Where the rules put the edge, in art pixels south of the north wall: at the sarcophagus's foot when time is up.
pub fn edge(view: &View, now: Millis, far: f64) -> Option<f64> {
    let seconds = seconds_left(view, now)?;
    let Room::Chamber(chamber) = &view.room else {
        return Some(far);
    };
    let sarcophagus = chamber.stones[0];
    let foot = f64::from(i32::from(sarcophagus.y + sarcophagus.length) * CELL);
    let wall = f64::from(FLOOR + WALL);
    Some(if view.caught {
        foot - SURGE
    } else if seconds < FLOOD_SECONDS {
        foot + (wall - foot) * seconds / FLOOD_SECONDS
    } else {
        let share = ((seconds - FLOOD_SECONDS) / (FAR_SECONDS - FLOOD_SECONDS)).min(1.0);
        wall + (far - wall) * share * (2.0 - share)
    })
}

/// Smooths the jumps in the lava's place that a move makes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tide {
    gap: f64,
    since: f64,
    is_surging: bool,
}

impl Tide {
    /// At `time` the edge is drawn `gap` south of its place.
    pub fn apart(gap: f64, time: f64, is_surging: bool) -> Self {
        Self {
            gap,
            since: time,
            is_surging,
        }
    }

    pub fn gap(self, time: f64) -> f64 {
        let ease = if self.is_surging {
            SURGE_EASE_MILLIS
        } else {
            EASE_MILLIS
        };
        self.gap * (-(time - self.since).max(0.0) / ease).exp()
    }
}
