//! Spending points, with what each would do to the doors.

use doors::{Action, Attribute, Stats};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{KeyCap, Sprite};

use crate::director::Director;
use crate::parts::{Forecast, Previewed, Sheet, explained};

#[component]
pub fn Attributes(director: Director) -> impl IntoView {
    let points = director.select(|view| view.hero.points);
    let heading = move || match points.get() {
        0 => "Attributes".to_owned(),
        1 => "1 point to spend".to_owned(),
        points => format!("{points} points to spend"),
    };
    view! {
        <div class="doors-attributes" class:ready={move || points.get() > 0}>
            <h3>{heading}</h3>
            {Attribute::ALL.map(|attribute| view! { <Row director attribute /> })}
        </div>
    }
}

#[component]
fn Row(director: Director, attribute: Attribute) -> impl IntoView {
    let action = Action::Raise(attribute);
    let gives = match attribute {
        Attribute::Insight => "+ experience, luck, magic".to_owned(),
        _ => format!("{:+}", attribute.gives().iter().copied().collect::<Stats>()),
    };
    let raise = move |_| {
        director.act(action);
        if director.table.peek().hero.points == 0 {
            director.close();
        }
    };
    view! {
        <Previewed director action>
            <button
                type="button"
                class="doors-attribute"
                data-attribute=attribute.name()
                disabled=move || !director.allows(action)
                on:mousedown=keep_focus
                on:click=raise
            >
                <Sprite id=attribute.sprite() />
                <strong>{attribute.name()} " " {director.select(move |view| view.hero.attribute(attribute))}</strong>
                <span class="doors-gives dim">{gives}</span>
                <KeyCap name=attribute.key().to_uppercase() />
                <Forecast director action />
            </button>
        </Previewed>
    }
}

#[component]
pub fn Character(director: Director) -> impl IntoView {
    let class = untrack(|| director.view()).hero.class;
    let (icon, name) = director.figure();
    let title = director.select(move |view| format!("{name}, level {}", view.hero.level));
    let progress = director.select(|view| {
        format!(
            "{} of {} experience to the next level.",
            view.hero.experience,
            view.hero.next_level_at()
        )
    });
    view! {
        <Sheet director title=move || title.get() icon class="wide">
            <div class="doors-columns">
                <Attributes director />
                <div class="doors-stack" tabindex="0" role="group" aria-label="Stats">
                    <p>{class.text.clone()} " " <span class="dim">{progress}</span></p>
                    {move || explained(director.view().hero.fighting_stats().iter().filter(|(_, amount)| *amount > 0))}
                </div>
            </div>
        </Sheet>
    }
}
