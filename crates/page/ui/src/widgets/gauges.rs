use leptos::html::Span;
use leptos::prelude::*;

use crate::Sprite;
use crate::feel::{self, Motion};

/// A bar with its figures on it. What was just lost lingers for a moment, in white.
#[component]
pub fn Meter(
    label: &'static str,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] most: Signal<i32>,
    /// A sprite at its left end.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// A palette name.
    #[prop(default = "red")]
    colour: &'static str,
) -> impl IntoView {
    let shown = move || value.get().max(0);
    let share = move || (f64::from(shown()) / f64::from(most.get().max(1))).min(1.0);
    view! {
        <div
            class="meter"
            role="meter"
            title=label
            aria-label=label
            aria-valuemin="0"
            aria-valuemax=most
            aria-valuenow=shown
            style=move || format!("--share:{:.3};--fill:var(--{colour})", share())
        >
            {icon.map(|id| view! { <Sprite id /> })}
            <span class="meter-bar"><span>{move || format!("{}/{}", shown(), most.get())}</span></span>
        </div>
    }
}

/// A sprite and a number, which pops when it changes.
#[component]
pub fn Counter(
    label: &'static str,
    #[prop(into)] icon: TextProp,
    #[prop(into)] value: Signal<i32>,
    /// For [`feel::fly`] to aim at.
    #[prop(optional)]
    node_ref: NodeRef<Span>,
) -> impl IntoView {
    Effect::new(move |before: Option<i32>| {
        let now = value.get();
        if let Some(counter) = node_ref
            .get_untracked()
            .filter(|_| before.is_some_and(|before| before != now))
        {
            feel::play(&counter, Motion::Pop);
        }
        now
    });
    view! {
        <span node_ref=node_ref class="counter" title=label>
            <Sprite id=icon label=label />
            {value}
        </span>
    }
}
