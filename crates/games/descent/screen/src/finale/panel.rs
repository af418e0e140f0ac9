//! The Warden's locks and cycle, and what to do next.

use descent::controls::finale::{self as controls, Intent};
use descent::finale::{Action, View};
use leptos::prelude::*;
use ui::{Button, Sprite};

use super::input;
use super::state::ScreenState;

pub fn title(state: ScreenState) -> AnyView {
    let locks = move || {
        let view = state.shown.get();
        let lock = |index| {
            let class = if index < view.hits_left { "" } else { "broken" };
            view! { <span class=class><Sprite id="ui.lock" /></span> }
        };
        (0..view.hits + view.hits_left).map(lock).collect_view()
    };
    let label = move || format!("Hits to go: {}", state.shown.get().hits_left);
    view! {
        <div class="finale-title outlined">
            <h2>"The Warden"</h2>
            <div class="finale-locks" role="img" aria-label=label>{locks}</div>
            <p>{move || state.shown.get().goal()}</p>
        </div>
    }
    .into_any()
}

pub fn panel(state: ScreenState) -> AnyView {
    let shown = state.shown;
    let wait = move || input::carry_out(state, Intent::Play(Action::Wait));
    let twists = state.table.peek().twists.join(" ");
    view! {
        <div class="finale-panel">
            <ol class="finale-cycle" aria-label="His blows">{move || cycle(&shown.get())}</ol>
            <p class="finale-advice">{move || controls::advice(&shown.get())}</p>
            <Button silent=true label="Wait" icon="ui.hourglass" key="Space" on_press=wait />
            <p class="finale-twists">{twists}</p>
        </div>
    }
    .into_any()
}

fn cycle(view: &View) -> impl IntoView + use<> {
    let (beats, beat) = (view.cycle.len(), usize::from(view.beat));
    let blows = view.cycle.iter().enumerate().map(|(index, blow)| {
        let ahead = (index + beats - beat) % beats;
        let when = match ahead {
            _ if ahead < usize::from(view.stalled) => "held",
            0 => "now",
            1 => "next",
            _ => "",
        };
        view! {
            <li class=when>
                <small>{when}</small>
                <Sprite id=blow.sprite.as_str() />
                {blow.name.as_str()}
            </li>
        }
    });
    blows.collect_view()
}
