//! Small pieces that the race pages share.

use leptos::prelude::*;
use ui::{Button, Sprite};

pub const HERO: &str = "ui.hero";

/// What is wrong, if anything is.
pub fn alert(fault: RwSignal<String>) -> AnyView {
    view! { <p class="bad race-alert" role="alert">{fault}</p> }.into_any()
}

/// A field for a code, with the button that takes it. `take` says what is wrong with one that it refuses.
pub fn code_field(
    label: &'static str,
    button: &'static str,
    fault: RwSignal<String>,
    take: impl Fn(&str) -> Result<(), String> + 'static,
) -> AnyView {
    code_form(
        label,
        button,
        fault,
        UnsyncCallback::new(move |text: String| take(&text)),
    )
}

fn code_form(
    label: &'static str,
    button: &'static str,
    fault: RwSignal<String>,
    take: UnsyncCallback<String, Result<(), String>>,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let submit = move || {
        let taken = take.run(typed.get_untracked());
        fault.set(taken.err().unwrap_or_default());
    };
    let submit_on_enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            submit();
        }
    };
    view! {
        <div class="race-entry">
            <input
                class="text-field"
                aria-label=label
                placeholder=label
                spellcheck="false"
                autocomplete="off"
                bind:value=typed
                on:keydown=submit_on_enter
            />
            <Button label=button on_press=submit />
        </div>
        {alert(fault)}
    }
    .into_any()
}

/// How a racer is shown outside the run itself.
#[derive(Clone, Default, PartialEq)]
pub struct Plate {
    pub name: String,
    pub sprite: &'static str,
    /// `own`, `rival`, `ghost` or `empty`.
    pub side: &'static str,
    /// A sprite that marks them as ready, or as the winner.
    pub badge: Option<&'static str>,
    pub lines: Vec<String>,
}

/// Two racers, face to face.
pub fn plates(both: [Plate; 2]) -> AnyView {
    let plate = |plate: Plate| {
        view! {
            <div class=format!("race-plate {}", plate.side) class:marked=plate.badge.is_some()>
                <span class="race-figure">
                    <Sprite id=plate.sprite idle=true />
                    {plate.badge.map(|id| view! { <Sprite id /> })}
                </span>
                <strong>{plate.name}</strong>
                {plate.lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
        }
    };
    view! { <div class="race-plates">{Vec::from(both.map(plate))}</div> }.into_any()
}
