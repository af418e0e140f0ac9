//! Short motions of an element that is already on the page.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{Beat, may_shake, millis};

/// Offsets are in CSS pixels. Motions use `translate`, `scale` and `filter`, and leave `transform` alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Flattens and springs back, as on landing.
    Squash,
    /// Swells for a moment, as a counter does when it changes.
    Pop,
    /// Turns white for a moment, as when hit.
    Flash,
    /// Darts by this much and returns: a lunge, or being knocked back.
    Recoil(f64, f64),
    /// Rings along this direction, dying away.
    Shake(f64, f64),
    /// Arrives from this far away.
    GlideFrom(f64, f64),
}

#[wasm_bindgen]
extern "C" {
    /// An element, for the one method that `web-sys` still keeps behind an unstable flag.
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &Object, options: &Object);
}

pub fn play(element: &Element, motion: Motion) {
    let along = |x: f64, y: f64, shares: &[f64]| -> Vec<String> {
        let offset = |share: &f64| format!("{:.1}px {:.1}px", x * share, y * share);
        shares.iter().map(offset).collect()
    };
    let words = |values: &[&str]| values.iter().map(ToString::to_string).collect();
    let (beat, property, values) = match motion {
        Motion::Squash => (
            Beat::Squash,
            "scale",
            words(&["1.18 0.82", "0.95 1.06", "1"]),
        ),
        Motion::Pop => (Beat::Pop, "scale", words(&["1", "1.3", "1.05", "1"])),
        Motion::Flash => (
            Beat::Flash,
            "filter",
            words(&["brightness(4) saturate(0)", "none"]),
        ),
        Motion::Recoil(x, y) => (
            Beat::Recoil,
            "translate",
            along(x, y, &[0.0, 1.0, 0.4, 0.0]),
        ),
        Motion::Shake(..) if !may_shake() => return,
        Motion::Shake(x, y) => (
            Beat::Shake,
            "translate",
            along(x, y, &[1.0, -0.7, 0.45, -0.2, 0.0]),
        ),
        Motion::GlideFrom(x, y) => (Beat::Glide, "translate", along(x, y, &[1.0, 0.0])),
    };
    let duration = millis(beat);
    if duration > 0.0 {
        let values: Array = values.into_iter().map(JsValue::from).collect();
        let keyframes = object(&[(property, values.into())]);
        let options = object(&[("duration", duration.into()), ("easing", "ease-out".into())]);
        element
            .unchecked_ref::<Animated>()
            .animate(&keyframes, &options);
    }
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
