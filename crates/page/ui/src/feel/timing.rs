//! How long everything takes under the player's settings.

use leptos::prelude::*;
use profile::Speed;
use scenery::{Beat, Calm, TIMINGS};

use crate::settings;

thread_local! {
    static SYSTEM_CALM: Option<web_sys::MediaQueryList> =
        window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
}

/// The length of a beat under the present settings. Zero means: show the result at once.
pub fn millis(beat: Beat) -> f64 {
    let (_, normal, calm) = &TIMINGS[beat as usize];
    length(*normal, calm)
}

/// A wait of a screen's own, such as a round of dice, at the chosen speed. Zero when instant.
pub fn scaled(normal: f64) -> f64 {
    match settings::signal().with_untracked(|settings| settings.speed) {
        Speed::Normal => normal,
        Speed::Brisk => normal / 1.25,
        Speed::Fast => normal / 1.5,
        Speed::Instant => 0.0,
    }
}

/// Whether the player or the system asks for reduced motion. The root element then has class `calm`.
pub fn is_calm() -> bool {
    let by_system = SYSTEM_CALM.with(|query| query.as_ref().is_some_and(|query| query.matches()));
    by_system || settings::signal().with_untracked(|settings| settings.reduce_motion)
}

pub fn may_shake() -> bool {
    !is_calm() && settings::signal().with_untracked(|settings| settings.shake)
}

/// `--t-glide:110ms;…` under the present settings.
pub fn css_variables() -> String {
    let variable = |(name, normal, calm): &(&str, f64, Calm)| {
        format!("--t-{name}:{:.0}ms;", length(*normal, calm))
    };
    TIMINGS.iter().map(variable).collect()
}

fn length(normal: f64, calm: &Calm) -> f64 {
    if *calm == Calm::Dropped && is_calm() {
        0.0
    } else {
        scaled(normal)
    }
}
