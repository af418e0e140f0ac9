//! How stones are drawn, in play and in the builder.

use leptos::prelude::*;
use temple::controls::labels::kind;
use temple::{SARCOPHAGUS, Stone, Wing};
use ui::Sprite;

pub fn sprite(wing: &Wing, stone: &Stone) -> String {
    if stone.letter == SARCOPHAGUS {
        return "temple.sarcophagus".to_owned();
    }
    let lie = if stone.upright { "upright" } else { "across" };
    wing.sprite(&format!("{}_{lie}", kind(stone).to_lowercase()))
}

/// The style that puts a `.temple-piece` in its place, `offset` cells along its length.
pub fn style(stone: &Stone, offset: f64) -> String {
    let (across, down) = if stone.upright {
        (0.0, offset)
    } else {
        (offset, 0.0)
    };
    let (width, height) = stone.size();
    format!(
        "--x:{};--y:{};--wide:{width};--tall:{height}",
        f64::from(stone.x) + across,
        f64::from(stone.y) + down
    )
}

pub fn cell_style((x, y): (u8, u8)) -> String {
    format!("--x:{x};--y:{y};--wide:1;--tall:1")
}

/// Stones and pillars that are only to be looked at.
#[component]
pub fn Still(wing: &'static Wing, stones: Vec<Stone>, pillars: Vec<(u8, u8)>) -> impl IntoView {
    let stones = stones
        .into_iter()
        .map(|stone| (style(&stone, 0.0), sprite(wing, &stone)));
    let pillars = pillars
        .into_iter()
        .map(|cell| (cell_style(cell), "temple.pillar".to_owned()));
    let piece = |(style, id): (String, String)| view! { <div class="temple-piece" style=style><Sprite id /></div> };
    stones.chain(pillars).map(piece).collect_view()
}
