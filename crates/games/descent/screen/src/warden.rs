//! The Warden's twists: a notice at every fork, and the journal's page of them.

use descent::controls::journal::Page;
use descent::{View, WardenTwist};
use leptos::prelude::*;

use crate::parts;
use crate::state::ScreenState;

pub fn notice(state: ScreenState, view: &View) -> Option<AnyView> {
    if view.warden.is_empty() {
        return None;
    }
    let in_force = view.warden.iter().filter(|twist| !twist.struck);
    let names: Vec<&str> = in_force.map(|twist| twist.badge.name).collect();
    let notice = view! {
        <button
            type="button"
            class="descent-notice panel"
            aria-label=format!("Warden's twists: {}.", names.join(", "))
            on:click=move |_| state.open_journal(Page::Warden)
        >
            <span>"Warden's twists"</span>
            <span>{view.warden.iter().map(picture).collect_view()}</span>
        </button>
    };
    Some(notice.into_any())
}

pub fn page(view: &View) -> AnyView {
    view! {
        <div class="descent-lead">
            {parts::portrait("crypt.warden_1")}
            <p>"He waits below with these twists. Each guardian that you beat lets you strike one out."</p>
        </div>
        <ul class="descent-held">{view.warden.iter().map(entry).collect_view()}</ul>
    }
    .into_any()
}

fn picture(twist: &WardenTwist) -> AnyView {
    view! { <span class="descent-clause" class:struck=twist.struck>{parts::portrait(twist.badge.sprite)}</span> }
        .into_any()
}

fn entry(twist: &WardenTwist) -> AnyView {
    let by_game = twist.effects.iter();
    let by_game = by_game.map(|(game, text)| parts::in_game(*game, text));
    let terms = match twist.struck {
        true => view! { <span class="dim">"Struck out."</span> }.into_any(),
        false => view! {
            <span class="descent-effects">
                <span class="descent-rule">{twist.rule}</span>
                {by_game.collect_view()}
            </span>
        }
        .into_any(),
    };
    view! { <li>{picture(twist)}<div><p><strong>{twist.badge.name}</strong></p>{terms}</div></li> }
        .into_any()
}
