//! The look of an act: its masonry, lamps and weather. The sprites are named after the act's id.

use descent::View;
use leptos::prelude::*;
use ui::{Sprite, sprites};

/// Dust, drips or embers in the air.
const MOTES: usize = 9;
const NUMERALS: [&str; 3] = ["Act I", "Act II", "Act III"];

pub fn act_id(view: &View) -> &'static str {
    view.acts.get(view.act).map_or("gaol", |act| act.badge.id)
}

pub fn act_title(act: usize) -> &'static str {
    NUMERALS.get(act).unwrap_or(&"Finale")
}

/// The style sheet's variables for the act's wall and floor.
pub fn tiles(act: &str) -> String {
    let [wall, floor] =
        ["wall", "floor"].map(|part| sprites::css_url(&format!("descent.{part}_{act}")));
    format!("--act-wall:{wall};--act-floor:{floor}")
}

/// A heading on the wall, between two lamps.
pub fn sign(act: &str, above: String, title: &'static str, below: &'static str) -> AnyView {
    view! {
        <div class="descent-sign outlined">
            {lamp(act, false)}
            <div>
                <p class="descent-above">{above}</p>
                <h2>{title}</h2>
                <p class="descent-below">{below}</p>
            </div>
            {lamp(act, true)}
        </div>
    }
    .into_any()
}

pub fn lamp(act: &str, mirror: bool) -> AnyView {
    let id = format!("descent.lamp_{act}");
    view! { <span class="descent-lamp"><Sprite id idle=true mirror /></span> }.into_any()
}

pub fn prop(act: &str, mirror: bool) -> AnyView {
    let id = format!("descent.prop_{act}");
    view! { <span class="descent-prop"><Sprite id idle=true mirror /></span> }.into_any()
}

pub fn air() -> AnyView {
    let motes = (0..MOTES)
        .map(|mote| view! { <i style=format!("--mote:{mote};--drift:{}", mote * 4 % MOTES)></i> });
    view! { <div class="descent-air" aria-hidden="true">{motes.collect_view()}</div> }.into_any()
}
