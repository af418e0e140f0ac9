//! The map of one act. The style sheet lays it out downwards or across.

use std::fmt::Write;

use descent::{ActView, NodeState, NodeView};
use leptos::prelude::*;
use ui::Sprite;

use crate::parts;

/// What the map's caption says of a node.
#[derive(Clone, PartialEq)]
pub struct Note {
    pub sprite: &'static str,
    pub name: &'static str,
    pub text: String,
}

/// The classes of the ways between nodes, from the one drawn first.
const WAYS: [&str; 4] = ["missed", "ahead", "open", "taken"];

/// With `note`, each node is a button that tells of itself there. `hero` stands on the last node entered.
pub fn chart(act: &ActView, hero: &'static str, note: Option<RwSignal<Note>>) -> AnyView {
    let lanes = act.rows.iter().map(Vec::len).max().unwrap_or(1);
    // In hundredths of the map: across the lanes, and along the rows.
    let place = |row: usize, lane: usize| {
        let from_middle = lane as f64 - (act.rows[row].len() - 1) as f64 / 2.0;
        let along = (row as f64 + 0.5) / act.rows.len() as f64;
        (50.0 + 100.0 * from_middle / lanes as f64, 100.0 * along)
    };
    let mut ways: [String; WAYS.len()] = Default::default();
    let mut nodes = Vec::new();
    for (row, in_row) in act.rows.iter().enumerate() {
        for (lane, node) in in_row.iter().enumerate() {
            let (x, y) = place(row, lane);
            nodes.push(marker(node, (x, y), hero, note));
            for next in node.next.iter().copied().map(usize::from) {
                if let Some(to) = act.rows.get(row + 1).and_then(|below| below.get(next)) {
                    let (to_x, to_y) = place(row + 1, next);
                    let way = &mut ways[way_between(node.state, to.state)];
                    let _ = write!(way, "M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
                }
            }
        }
    }
    let ways = WAYS.into_iter().zip(ways);
    let ways = ways.map(|(class, d)| view! { <path class=class d=d /> });
    view! {
        <div
            class="descent-chart"
            role=if note.is_some() { "group" } else { "img" }
            aria-label=format!("Map of {}", act.badge.name)
            style=format!("--lanes:{lanes};--rows:{}", act.rows.len())
        >
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{ways.collect_view()}</svg>
            {nodes}
        </div>
    }
    .into_any()
}

/// An index into [`WAYS`].
fn way_between(from: NodeState, to: NodeState) -> usize {
    use NodeState::{Ahead, Here, Open, Taken};
    match (from, to) {
        (Taken, Taken | Here) => 3,
        (Here, Open) => 2,
        (Here | Open | Ahead, Ahead) => 1,
        _ => 0,
    }
}

fn marker(
    node: &NodeView,
    (across, along): (f64, f64),
    hero: &'static str,
    note: Option<RwSignal<Note>>,
) -> AnyView {
    let (class, standing) = match node.state {
        NodeState::Taken => ("descent-node taken", "Behind you"),
        NodeState::Here => ("descent-node here", "You are here"),
        NodeState::Open => ("descent-node open", "Next"),
        NodeState::Ahead => ("descent-node ahead", "Ahead"),
        NodeState::Missed => ("descent-node missed", "Out of reach"),
    };
    let style = format!("--across:{across:.1}%;--along:{along:.1}%");
    let picture = parts::portrait(node.badge.sprite);
    let Some(note) = note else {
        return view! { <span class=class style=style>{picture}</span> }.into_any();
    };
    let told = Note {
        sprite: node.badge.sprite,
        name: node.badge.name,
        text: parts::summary(node),
    };
    let label = format!("{standing}: {}. {}", told.name, told.text);
    let told = StoredValue::new(told);
    // The journal hands the focus back here even when the whole screen is going.
    let tell = move || {
        if let Some(told) = told.try_get_value() {
            note.set(told);
        }
    };
    let is_ahead = matches!(node.state, NodeState::Open | NodeState::Ahead);
    let pips = (is_ahead && (1..=3).contains(&node.danger))
        .then(|| view! { <i style=format!("--danger:{}", node.danger)></i> });
    view! {
        <button
            type="button"
            class=class
            style=style
            aria-label=label
            on:pointerenter=move |_| tell()
            on:focus=move |_| tell()
            on:click=move |_| tell()
        >
            {if node.state == NodeState::Here { view! { <Sprite id=hero idle=true /> }.into_any() } else { picture }}
            {pips}
        </button>
    }
    .into_any()
}

pub fn first_note(act: &ActView) -> RwSignal<Note> {
    let how = if ui::dom::is_touch() {
        "Tap"
    } else {
        "Point at"
    };
    RwSignal::new(Note {
        sprite: act.badge.sprite,
        name: "The way ahead",
        text: format!("{how} any place on the map to see what waits there."),
    })
}

pub fn caption(note: RwSignal<Note>) -> AnyView {
    let entry = move || note.with(|note| parts::entry(note.sprite, note.name, &note.text));
    view! { <div class="descent-caption">{entry}</div> }.into_any()
}
