//! The shapes in which pages list things.

use leptos::prelude::*;
use routes::Route;
use ui::{Button, Sprite};

use crate::app::use_app;

/// A picture with a name and a few lines, in a list of class `entries`.
#[component]
pub fn Entry(
    #[prop(into)] sprite: String,
    #[prop(into)] name: String,
    #[prop(into)] text: String,
    #[prop(optional, into)] facts: String,
    /// Not earned or met yet: its picture is a shadow.
    #[prop(optional)]
    locked: bool,
) -> impl IntoView {
    view! {
        <li class="entry" class:locked=locked>
            <span class="entry-picture well"><Sprite id=sprite idle=!locked /></span>
            <div>
                <strong>{name} {locked.then(|| view! { <Sprite id="ui.lock" scale=1.0 label="locked" /> })}</strong>
                <p>{text}</p>
                <p class="entry-facts">{facts}</p>
            </div>
        </li>
    }
}

/// Labelled numbers, as many to a row as fit.
#[component]
pub fn Figures(figures: Vec<(String, String)>) -> impl IntoView {
    let figure = |(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures" tabindex="0">{figures.into_iter().map(figure).collect_view()}</dl> }
}

/// Stands where a list would be, and says why there is none.
pub fn empty_list(sprite: &'static str, text: &str, action: AnyView) -> AnyView {
    view! {
        <div class="vacancy well">
            <Sprite id=sprite />
            <p role="status">{text.to_owned()}</p>
            {action}
        </div>
    }
    .into_any()
}

pub fn play_button(label: &'static str, route: Route) -> AnyView {
    let app = use_app();
    view! { <Button class="primary" icon="ui.play" label on_press=move || app.go(&route) /> }
        .into_any()
}
