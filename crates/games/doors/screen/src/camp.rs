//! The camp: a fire, the boss to come, and what coins can buy.

use doors::controls::{Answer, stall};
use doors::{Attribute, Command, Item, Recipe, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::text::sentence_case;
use ui::{Button, KeyCap, Sprite};

use crate::parts::{BossForecast, Figure, Framed};
use crate::stakes::Boss;
use crate::state::ScreenState;

#[component]
pub fn Camp(state: ScreenState) -> impl IntoView {
    let (hero, _) = state.figure();
    let price = state.select(|view| view.hero.training_price());
    let wares = state.select(stall);
    let ware = move |(index, answer)| view! { <Ware state index answer /> };
    view! {
        <div class="doors-camp">
            <div class="doors-fireside">
                <span class="doors-hero"><Sprite id=hero idle=true /></span>
                <span class="doors-fire"><Sprite id="doors.campfire" idle=true /></span>
                <Boss state />
            </div>
            <div class="doors-market" tabindex="0" role="group" aria-label="Camp">
                <div class="doors-training">
                    <h2 class="outlined">"Train" <Figure icon="ui.coin" label="Price of a point">{price}</Figure> <small>"% against the boss"</small></h2>
                    {Attribute::ALL.map(|attribute| view! { <Training state attribute /> })}
                </div>
                <div class="doors-wares">
                    <h2 class="outlined">"Wares"</h2>
                    {move || wares.get().into_iter().enumerate().map(ware).collect_view()}
                </div>
            </div>
            <Button
                class="primary doors-leave"
                silent=true
                icon="doors.door"
                label="Move on"
                key="W"
                disabled=Signal::derive(move || !state.allows(Command::Leave))
                on_press=move || state.act(Command::Leave)
            />
        </div>
    }
}

#[component]
fn Training(state: ScreenState, attribute: Attribute) -> impl IntoView {
    let command = Command::Raise(attribute);
    view! {
        <button
            type="button"
            class="doors-deal panel"
            data-attribute=attribute.name()
            disabled=move || !state.allows(command)
            on:mousedown=keep_focus
            on:click=move |_| state.act(command)
        >
            <span class="doors-deal-head">
                <Sprite id=attribute.sprite() />
                <strong>{attribute.name()}</strong>
                <KeyCap name=attribute.key().to_uppercase() />
                <BossForecast state command />
            </span>
            <span class="dim">{format!("{:+}", state.ruleset.tuning.point_of(attribute))}</span>
        </button>
    }
}

#[component]
fn Ware(state: ScreenState, index: usize, answer: Answer) -> impl IntoView {
    let (item, command) = (answer.item?, answer.command);
    let cost = match state
        .ruleset
        .recipes
        .iter()
        .find(|recipe| recipe.makes == item)
    {
        Some(recipe) if command == Command::Craft(item) => reagents(recipe).into_any(),
        _ => view! { <Figure icon="ui.coin" label="Price">{item.price}</Figure> }.into_any(),
    };
    let facts = state.select(move |view| facts(view, item));
    Some(view! {
        <button
            type="button"
            class="doors-deal doors-ware panel"
            data-item=item.id.clone()
            disabled=move || !state.allows(command)
            on:mousedown=keep_focus
            on:click=move |_| state.act(command)
        >
            <Framed item />
            <span class="doors-deal-head">
                <strong>{answer.name}</strong>
                {(index < 9).then(|| view! { <KeyCap name=(index + 1).to_string() /> })}
                <BossForecast state command />
                <span class="doors-price">{cost}</span>
            </span>
            <span class="dim">{facts}</span>
        </button>
    })
}

fn reagents(recipe: &'static Recipe) -> impl IntoView {
    let reagent = |(reagent, count): &(Handle<Item>, u32)| {
        let count = *count;
        view! { <Figure icon=reagent.sprite() label=reagent.name.clone()>{count}</Figure> }
    };
    view! { "Make " {recipe.from.iter().map(reagent).collect_view()} }
}

/// Gear is told by how it differs from what is worn.
fn facts(view: &View, item: Handle<Item>) -> String {
    match item.slot().and_then(|slot| view.hero.worn(slot)) {
        Some(worn) => {
            let (old, change) = (worn.name.to_lowercase(), view.hero.change_from(item));
            format!("In place of your {old}: {change:+}")
        }
        None => sentence_case(&view.ruleset.facts(item)),
    }
}
