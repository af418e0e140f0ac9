//! How stones and plates are drawn, in play and in the builder.

use leptos::prelude::*;
use temple::{Board, GATE_COLUMN, Nature, Plate, SARCOPHAGUS, Stone, Wing};
use ui::Sprite;

pub fn sprite(wing: &Wing, stone: &Stone) -> String {
    let shape = if stone.length == 2 { "slab" } else { "beam" };
    let lie = if stone.upright { "upright" } else { "across" };
    match stone.nature {
        _ if stone.letter == SARCOPHAGUS => "temple.sarcophagus".to_owned(),
        Nature::Plain => wing.sprite(&format!("{shape}_{lie}")),
        Nature::Ice => format!("temple.ice_{shape}_{lie}"),
        Nature::Ratchet(way) => format!("temple.ratchet_{shape}_{way}"),
        Nature::Yoke(_) => format!("temple.yoke_{shape}_{lie}"),
    }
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

/// The style of the chain from a stone's middle to its partner's, if it is the first of a yoke.
pub fn chain_style(stones: &[Stone], stone: &Stone) -> Option<String> {
    let is_partner = |other: &&Stone| other.letter > stone.letter && other.goes_with(stone.letter);
    let (from, to) = (middle(stone), middle(stones.iter().find(is_partner)?));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (length, angle) = (across.hypot(down), down.atan2(across));
    Some(format!("--length:{length:.3};--angle:{angle:.4}rad"))
}

/// In cells.
pub fn middle(stone: &Stone) -> (f64, f64) {
    let (width, height) = stone.size();
    (
        f64::from(stone.x) + f64::from(width) / 2.0,
        f64::from(stone.y) + f64::from(height) / 2.0,
    )
}

/// A sprite on the floor that is only to be looked at.
pub fn fixture(class: &str, style: String, id: String) -> impl IntoView + use<> {
    view! { <div class=format!("temple-piece {class}") style=style><Sprite id /></div> }
}

/// The plates, each with corners that show through whatever lies on it, and the bars that they hold across the gate.
pub fn plates(plates: &[Plate]) -> impl IntoView + use<> {
    let mut parts = Vec::new();
    for plate in plates {
        let style = cell_style((plate.x, plate.y));
        parts.push(fixture(
            "temple-inlay",
            style.clone(),
            "temple.stone_plate".into(),
        ));
        if plate.is_pressed {
            parts.push(fixture(
                "temple-overlay",
                style,
                "temple.plate_pressed".into(),
            ));
        }
    }
    if plates.iter().any(|plate| !plate.is_pressed) {
        let style = format!("--x:{GATE_COLUMN};--y:-1;--wide:1;--tall:1");
        parts.push(fixture(
            "temple-overlay temple-bars",
            style,
            "temple.bars".into(),
        ));
    }
    parts
}

/// A board that is only to be looked at.
#[component]
pub fn Still(wing: &'static Wing, board: Board, marked: Option<char>) -> impl IntoView {
    let stones = Stone::all(&board);
    let stone = |stone: &Stone| {
        let class = if marked == Some(stone.letter) {
            "temple-marked"
        } else {
            ""
        };
        fixture(class, style(stone, 0.0), sprite(wing, stone))
    };
    let chain = |stone: &Stone| {
        let style = format!("{};{}", style(stone, 0.0), chain_style(&stones, stone)?);
        Some(view! { <div class="temple-piece temple-chain" style=style></div> })
    };
    let pillar = |cell| fixture("", cell_style(cell), "temple.pillar".into());
    view! {
        {plates(&Plate::all(&board))}
        {stones.iter().map(stone).collect_view()}
        {temple::pillars(&board).into_iter().map(pillar).collect_view()}
        {stones.iter().filter_map(chain).collect_view()}
    }
}
