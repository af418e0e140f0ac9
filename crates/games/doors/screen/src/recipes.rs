//! The recipes that the hero knows, and the books still to find.

use doors::{Command, Item, Kind, Recipe};
use engine::content::Handle;
use leptos::prelude::*;
use ui::Button;

use crate::parts::{Figure, Framed, Sheet};
use crate::state::ScreenState;

#[component]
pub fn Recipes(state: ScreenState) -> impl IntoView {
    let hero = untrack(|| state.view()).hero.clone();
    let mut known: Vec<&'static Recipe> = state
        .ruleset
        .recipes
        .iter()
        .filter(|recipe| hero.knows(recipe))
        .collect();
    known.sort_by_key(|recipe| !hero.has_reagents(recipe));
    let books = state
        .ruleset
        .items
        .iter()
        .filter(|item| item.kind == Kind::Book);
    let missing = books.filter(|book| !hero.inventory.holds(*book));
    let missing: Vec<String> = missing.map(|book| book.name.to_lowercase()).collect();
    ui::guard::watch(move || state.view().hero.inventory.clone());
    let rows = known
        .into_iter()
        .map(|recipe| view! { <Row state recipe /> })
        .collect_view();
    view! {
        <Sheet state title="Recipes" icon="ui.book">
            {state.ruleset.stakes().map(|_| view! { <p tabindex="0">"Each camp offers what you can make."</p> })}
            <ul class="doors-stack">{rows}</ul>
            {(!missing.is_empty()).then(|| view! { <p class="dim">"More are in: " {missing.join(", ")} "."</p> })}
        </Sheet>
    }
}

#[component]
fn Row(state: ScreenState, recipe: &'static Recipe) -> impl IntoView {
    let item = recipe.makes;
    let command = Command::Craft(item);
    let reagent = move |(reagent, needed): (Handle<Item>, u32)| {
        let held = state.select(move |view| view.hero.inventory.count(reagent));
        view! {
            <Figure icon=reagent.sprite() label=reagent.name.clone()>
                <span class:good={move || held.get() >= needed}>
                    {held} "/" {needed} " " {reagent.name.to_lowercase()}
                </span>
            </Figure>
        }
    };
    view! {
        <li class="doors-recipe" data-recipe=item.id.clone()>
            <Framed item count=state.select(move |view| view.hero.inventory.count(item)) />
            <div>
                <strong>{item.name.clone()}</strong> " " <span class="dim">{state.ruleset.facts(item)}</span>
                <span class="doors-forecast">{recipe.from.iter().copied().map(reagent).collect_view()}</span>
            </div>
            {state.ruleset.stakes().is_none().then(|| view! {
                <Button
                    class="primary"
                    silent=true
                    label="Make"
                    first=untrack(|| state.allows(command))
                    disabled=Signal::derive(move || !state.allows(command))
                    on_press=move || state.act(command)
                />
            })}
        </li>
    }
}
