//! The two gates, each with its sign. A swipe anywhere, or a tap on one, goes through it.

use leptos::prelude::*;
use temple::{Action, HARD, Sign, View};
use ui::gesture::{self, Gesture};
use ui::keys::Arrow;
use ui::{KeyCap, Sprite};

use crate::feedback;
use crate::state::ScreenState;

#[component]
pub fn Gates(state: ScreenState, signs: Vec<Sign>) -> impl IntoView {
    Effect::new(move || {
        if let Some(scene) = state.scene.get() {
            gesture::on_gesture(&scene, move |gesture| answer(state, gesture));
        }
    });
    let gate = move |(gate, sign): (u8, Sign)| {
        let (name, key) = if gate == HARD {
            ("Hard", "Right")
        } else {
            ("Quick", "Left")
        };
        view! {
            <button
                type="button"
                class="temple-gate"
                class:temple-hard=gate == HARD
                data-gate=gate
                aria-label=sign.told(gate)
                title=sign.told(gate)
                // A pointer's press arrives as a gesture, and one with no count is from a key or a screen reader.
                on:click=move |click| if click.detail() == 0 { enter(state, gate) }
            >
                <span class="temple-sign panel">
                    <span class="temple-sign-head">{name}<KeyCap name=key /></span>
                    {face(&state.table.peek(), &sign)}
                </span>
            </button>
        }
    };
    view! { <div class="temple-gates">{(0..).zip(signs).map(gate).collect_view()}</div> }
}

fn face(view: &View, sign: &Sign) -> impl IntoView + use<> {
    let stones = sign.stones.iter().map(|stone| stone.get());
    let mut features: Vec<_> = stones
        .map(|stone| (stone.sprite(), stone.name.as_str()))
        .collect();
    features.extend((sign.pillars > 0).then(|| ("temple.pillar".to_owned(), "Pillar")));
    features.extend(sign.variation.then(|| ("ui.eye".to_owned(), "Echo")));
    let (sprites, names): (Vec<_>, Vec<_>) = features.into_iter().unzip();
    let names = if names.is_empty() {
        "Plain".to_owned()
    } else {
        names.join(", ")
    };

    let reward = sign.reward;
    let mut lines = vec![(
        "ui.hourglass".to_owned(),
        format!("+{}", view.ground(reward.time)),
    )];
    if reward.mana > 0 {
        lines.push(("temple.mana".to_owned(), format!("+{} mana", reward.mana)));
    }
    lines.extend(reward.tool.map(|tool| (tool.sprite(), tool.name.clone())));
    if let Some(gem) = sign.gem {
        let (mana, moves) = (gem.mana, gem.extra_moves);
        let line = match moves {
            1 => format!("+{mana} mana for 1 more move"),
            _ => format!("+{mana} mana for {moves} more moves"),
        };
        lines.push(("temple.gem".to_owned(), line));
    }
    let line = |(id, words): (String, String)| {
        view! { <span class="temple-sign-line"><Sprite id />{words}</span> }
    };
    view! {
        <b class="temple-sign-par">{format!("Par {}", sign.par)}</b>
        <span class="temple-sign-stones">
            {sprites.into_iter().map(|id| view! { <Sprite id /> }).collect_view()}
        </span>
        <span class="dim">{names}</span>
        {lines.into_iter().map(line).collect_view()}
    }
}

fn answer(state: ScreenState, gesture: Gesture) {
    match gesture {
        Gesture::Swipe(Arrow::Left) => enter(state, 0),
        Gesture::Swipe(Arrow::Right) => enter(state, HARD),
        Gesture::Tap(spot) => match gate_at(state, spot) {
            Some(gate) if state.table.is_watching() => inspect(state, gate),
            Some(gate) => enter(state, gate),
            None => feedback::finish_walk(state),
        },
        Gesture::Inspect(spot) => {
            if let Some(gate) = gate_at(state, spot) {
                inspect(state, gate);
            }
        }
        Gesture::Swipe(_) | Gesture::Hover(_) => {}
    }
}

/// A stroke made before the signs are in view only brings them there.
fn enter(state: ScreenState, gate: u8) {
    if state.walk.read_untracked().is_some() {
        feedback::finish_walk(state);
    } else if state.accepts_input() {
        state.table.act(Action::Enter { gate });
    }
}

fn inspect(state: ScreenState, gate: u8) {
    let view = state.table.peek();
    if let Some(sign) = view.gates().and_then(|signs| signs.get(usize::from(gate))) {
        state.note("ui.eye", &sign.told(gate));
    }
}

fn gate_at(state: ScreenState, (x, y): gesture::Spot) -> Option<u8> {
    let scene = state.scene.get_untracked()?.get_bounding_client_rect();
    let (x, y) = (scene.x() + x, scene.y() + y);
    [0, HARD].into_iter().find(|gate| {
        state
            .find(&format!("[data-gate='{gate}']"))
            .is_some_and(|button| {
                let area = button.get_bounding_client_rect();
                (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)
            })
    })
}
