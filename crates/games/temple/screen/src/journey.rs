//! What a stage that is played for tolls adds: the toll and the twists, and aiming a relic at a stone.

use engine::Verb;
use leptos::prelude::*;
use temple::Twist;
use ui::Sprite;

use crate::pieces;
use crate::state::ScreenState;

/// Tracked.
pub fn is_aiming(state: ScreenState) -> bool {
    let journey = state.table.journey();
    journey.is_some_and(|journey| journey.aim.with(Option::is_some))
}

/// A button on each stone that the relic in hand can shatter.
#[component]
pub fn RelicTargets(state: ScreenState) -> impl IntoView {
    let journey = state.table.journey()?;
    Effect::new(move || {
        if is_aiming(state) {
            state.aimed.set(None);
            state.drag.set(None);
        }
    });
    Some(move || {
        let aim = journey.aim.get().filter(|aim| aim.verb == Verb::Destroy)?;
        let button = |target: engine::Target| {
            let (id, stone) = (target.id, state.stone(char::from_u32(target.id)?)?);
            Some(view! {
                <button
                    type="button"
                    class="temple-piece temple-target"
                    class:temple-aimed=id == aim.focused
                    tabindex="-1"
                    style=pieces::style(&stone, 0.0)
                    aria-label=target.name
                    on:click=move |_| journey.pick.run(id)
                ></button>
            })
        };
        Some(
            aim.targets
                .iter()
                .cloned()
                .filter_map(button)
                .collect_view(),
        )
    })
}

/// What the lava would cost: health, or else one of the wards.
#[component]
pub fn Toll(state: ScreenState) -> impl IntoView {
    let terms = state.table.select(|view| {
        let stage = view.stage.as_ref()?;
        let (label, sprite, figure) = match stage.wards {
            0 => ("Burn", "ui.heart", format!("-{}", stage.toll)),
            wards => ("Wards", "ui.shield", wards.to_string()),
        };
        Some((label, sprite, figure, stage.toll_warning()))
    });
    move || {
        let (label, sprite, figure, warning) = terms.get()?;
        let title = warning.clone();
        Some(view! {
            <div class="temple-plate temple-toll" title=title on:click=move |_| state.note(sprite, &warning)>
                <span class="dim">{label}</span>
                <b><Sprite id=sprite scale=1.0 />{figure}</b>
            </div>
        })
    }
}

#[component]
pub fn Twists(state: ScreenState) -> impl IntoView {
    let icon = move |twist: &'static Twist| {
        let about = move || format!("{}. {}", twist.name, twist.text);
        view! {
            <span
                data-held=twist.lends.map(|lent| lent.id.clone())
                title=about()
                on:click=move |_| state.note(&twist.sprite, &about())
            >
                <Sprite id=twist.sprite.clone() scale=1.0 label=twist.name.clone() />
            </span>
        }
    };
    let icons: Vec<_> = state
        .table
        .peek()
        .twists()
        .iter()
        .copied()
        .map(icon)
        .collect();
    (!icons.is_empty()).then(|| view! { <div class="temple-twists">{icons}</div> })
}
