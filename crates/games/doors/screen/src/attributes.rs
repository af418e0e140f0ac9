//! Spending points, with what each would do to the doors.

use doors::{Attribute, Command, Stat};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{KeyCap, Sprite};

use crate::parts::{Forecast, Previewed, Sheet, explained};
use crate::state::ScreenState;

#[component]
pub fn Attributes(state: ScreenState) -> impl IntoView {
    let points = state.select(|view| view.hero.points);
    let heading = move || match points.get() {
        0 => "Attributes".to_owned(),
        1 => "1 point to spend".to_owned(),
        points => format!("{points} points to spend"),
    };
    view! {
        <div class="doors-attributes" class:ready={move || points.get() > 0}>
            <h3>{heading}</h3>
            {Attribute::ALL.map(|attribute| view! { <Row state attribute /> })}
        </div>
    }
}

#[component]
fn Row(state: ScreenState, attribute: Attribute) -> impl IntoView {
    let command = Command::Raise(attribute);
    let gives = match state.ruleset.tuning.point_of(attribute) {
        point if point[Stat::Study] > 0 => "+ experience, luck, magic".to_owned(),
        point => format!("{point:+}"),
    };
    let raise = move |_| {
        state.act(command);
        if state.table.peek().hero.points == 0 {
            state.close();
        }
    };
    view! {
        <Previewed state command>
            <button
                type="button"
                class="doors-attribute"
                data-attribute=attribute.name()
                disabled=move || !state.allows(command)
                on:mousedown=keep_focus
                on:click=raise
            >
                <Sprite id=attribute.sprite() />
                <strong>{attribute.name()} " " {state.select(move |view| view.hero.attribute(attribute))}</strong>
                <span class="doors-gives dim">{gives}</span>
                <KeyCap name=attribute.key().to_uppercase() />
                <Forecast state command />
            </button>
        </Previewed>
    }
}

#[component]
pub fn Character(state: ScreenState) -> impl IntoView {
    let class = untrack(|| state.view()).hero.class;
    let (icon, name) = state.figure();
    let title = state.select(move |view| format!("{name}, level {}", view.hero.level));
    let progress = state.select(|view| match view.hero.training_price() {
        Some(price) => format!("At a camp, a point costs {price} coins and is a level."),
        None => {
            let (earned, needed) = (view.hero.experience, view.hero.next_level_at());
            format!("{earned} of {needed} experience to the next level.")
        }
    });
    view! {
        <Sheet state title=move || title.get() icon class="wide">
            <div class="doors-columns">
                <Attributes state />
                <div class="doors-stack" tabindex="0" role="group" aria-label="Stats">
                    <p>{class.text.clone()} " " <span class="dim">{progress}</span></p>
                    {move || explained(state.view().hero.fighting_stats().iter().filter(|(_, amount)| *amount > 0))}
                </div>
            </div>
        </Sheet>
    }
}
