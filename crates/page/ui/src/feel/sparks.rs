//! Short-lived things drawn above everything: numbers, particles, and gains in flight.
//!
//! Places are in the window's coordinates (see [`centre_of`]); colours are palette names.

use std::f64::consts::TAU;
use std::time::Duration;

use js_sys::Math::random;
use leptos::prelude::*;
use web_sys::Element;

use super::motion::{Motion, play};
use super::{Beat, millis};
use crate::dom::centre_of;
use crate::sprites;

/// Beyond this many at once, more add nothing but cost.
const MOST_SPARKS: u32 = 120;

/// A number or word that rises and fades.
pub fn float(at: (f64, f64), text: &str, colour: &str) {
    if let Some(spark) = spawn("float", Beat::Float, at, (0.0, 0.0), colour) {
        spark.set_text_content(Some(text));
    }
}

/// `count` chips thrown up to `reach` pixels, in the colours by turns.
pub fn burst(at: (f64, f64), colours: &[&str], count: usize, reach: f64) {
    for colour in colours.iter().cycle().take(count) {
        let (angle, distance) = (random() * TAU, reach * (0.35 + 0.65 * random()));
        let travel = (angle.cos() * distance, angle.sin() * distance);
        spawn("chip", Beat::Particle, at, travel, colour);
    }
}

/// A sprite that flies to its place in the HUD, which then pops.
pub fn fly(sprite: &str, from: (f64, f64), to: &Element) {
    let (x, y) = centre_of(to);
    if let Some(spark) = spawn(
        "gain sprite",
        Beat::Fly,
        from,
        (x - from.0, y - from.1),
        "white",
    ) {
        spark.set_inner_html(&sprites::markup(sprite));
        let target = to.clone();
        after(Beat::Fly, move || play(&target, Motion::Pop));
    }
}

fn spawn(
    class: &str,
    beat: Beat,
    (x, y): (f64, f64),
    (dx, dy): (f64, f64),
    colour: &str,
) -> Option<Element> {
    let layer = document().get_element_by_id("sparks")?;
    if crate::muted::is_muted() || millis(beat) == 0.0 || layer.child_element_count() >= MOST_SPARKS
    {
        return None;
    }
    let spark = document().create_element("span").ok()?;
    let style =
        format!("left:{x:.0}px;top:{y:.0}px;--dx:{dx:.0}px;--dy:{dy:.0}px;color:var(--{colour})");
    spark.set_class_name(class);
    spark.set_attribute("style", &style).ok()?;
    layer.append_child(&spark).ok()?;
    let spent = spark.clone();
    after(beat, move || spent.remove());
    Some(spark)
}

fn after(beat: Beat, then: impl FnOnce() + 'static) {
    set_timeout(then, Duration::from_secs_f64(millis(beat) / 1000.0));
}
