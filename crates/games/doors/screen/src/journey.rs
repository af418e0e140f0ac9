//! What a stage that is played for tolls adds: the toll and the twists, and aiming a relic at a door.

use doors::View;
use doors::controls::Panel;
use engine::Verb;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Sprite, dom};

use crate::parts::Figure;
use crate::state::ScreenState;

/// What a door is to a relic that is being aimed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Spared,
    Target,
    Focused,
}

/// `None` unless a relic is being aimed. Tracked.
pub fn mark(state: ScreenState, door: u8) -> Option<Mark> {
    let aim = state.table.journey()?.aim.get()?;
    let is_target = matches!(aim.verb, Verb::Destroy | Verb::Reveal)
        && aim
            .targets
            .iter()
            .any(|target| target.id == u32::from(door));
    Some(match is_target {
        true if aim.focused == u32::from(door) => Mark::Focused,
        true => Mark::Target,
        false => Mark::Spared,
    })
}

/// A press on a door opens it, unless a relic is being aimed.
pub fn press_door(state: ScreenState, door: u8) {
    match (untrack(|| mark(state, door)), state.table.journey()) {
        (Some(Mark::Spared), _) => {}
        (Some(_), Some(journey)) => journey.pick.run(door.into()),
        _ => state.open_door(door),
    }
}

/// Keeps the journey in step with the scene, which lags behind the run.
pub fn follow(state: ScreenState) {
    let Some(journey) = state.table.journey() else {
        return;
    };
    if state.table.peek().hero.bar.is_none() {
        return;
    }
    // A relic is aimed at the doors that are really there.
    Effect::new(move || {
        if journey.aim.with(Option::is_some) {
            untrack(|| state.finish());
        }
    });
    dom::on_removal(move || _ = journey.health.try_set(None));
}

/// What a lost fight would cost, and the twists in force.
#[component]
pub fn Toll(state: ScreenState) -> impl IntoView {
    let first = untrack(|| state.view());
    first.hero.bar?;
    let toll = state.select(|view| view.hero.toll().unwrap_or(0));
    let wards = state.select(|view| view.hero.bar.map_or(0, |bar| bar.wards));
    let cost = move || {
        let (icon, label, figure) = match wards.get() {
            0 => ("ui.heart", "Health", format!("-{}", toll.get())),
            wards => ("ui.shield", "Wards", wards.to_string()),
        };
        view! { <Figure icon label>{figure}</Figure> }
    };
    let twists = first.twists().iter();
    let twists =
        twists.map(|twist| view! { <Sprite id=twist.sprite.clone() label=twist.name.clone() /> });
    Some(view! {
        <button
            type="button"
            class="doors-toll outlined"
            title=state.select(View::toll_warning)
            on:mousedown=keep_focus
            on:click=move |_| state.show(Panel::Stakes)
        >
            <small>"If you lose"</small>
            {cost}
            <span class="doors-twists">{twists.collect_view()}</span>
        </button>
    })
}

/// A sprite and a sentence for the toll, and for each twist.
pub fn terms(view: &View) -> Vec<(&'static str, String)> {
    let toll = view.toll_warning().map(|warning| ("ui.heart", warning));
    let twists = view.twists().iter();
    let twists = twists.map(|twist| {
        (
            twist.sprite.as_str(),
            format!("{}. {}", twist.name, twist.text),
        )
    });
    toll.into_iter().chain(twists).collect()
}
