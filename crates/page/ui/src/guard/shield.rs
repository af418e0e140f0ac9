//! An unseen element, which is `hidden` unless a burst is being dropped, and lies over that burst's spot.
//!
//! So nothing there lights up as if it could be pressed, and a program that drives the page can tell when to wait.

use input::guard::{SPOT_PIXELS, Source};
use leptos::prelude::*;

const ID: &str = "guard";

pub fn install() {
    if let (Ok(shield), Some(body)) = (document().create_element("div"), document().body()) {
        shield.set_id(ID);
        let _ = body.append_child(&shield);
        show(None);
    }
}

pub fn show(dropped: Option<&Source>) {
    let Some(shield) = document().get_element_by_id(ID) else {
        return;
    };
    let _ = shield.toggle_attribute_with_force("hidden", dropped.is_none());
    let _ = match dropped {
        Some(Source::Spot(x, y)) => {
            let style = format!("left:{x}px;top:{y}px;--radius:{SPOT_PIXELS}px");
            shield.set_attribute("style", &style)
        }
        _ => shield.remove_attribute("style"),
    };
}
