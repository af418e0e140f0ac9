//! The recipes that the hero knows, and the books still to find.

use doors::{Action, Item, Kind, Recipe, content};
use leptos::prelude::*;
use ui::Button;

use crate::director::Director;
use crate::parts::{Figure, Framed, Sheet};

#[component]
pub fn Recipes(director: Director) -> impl IntoView {
    let hero = untrack(|| director.view()).hero.clone();
    let mut known: Vec<&'static Recipe> = content()
        .recipes
        .iter()
        .filter(|recipe| hero.knows(recipe))
        .collect();
    known.sort_by_key(|recipe| !hero.has_reagents(recipe));
    let missing = Item::all().filter(|item| item.kind == Kind::Book && hero.pack.count(*item) == 0);
    let missing: Vec<String> = missing.map(|book| book.name.to_lowercase()).collect();
    let rows = known
        .into_iter()
        .map(|recipe| view! { <Row director recipe /> })
        .collect_view();
    view! {
        <Sheet director title="Recipes" icon="ui.book">
            <ul class="doors-stack">{rows}</ul>
            {(!missing.is_empty()).then(|| view! { <p class="dim">"More are in: " {missing.join(", ")} "."</p> })}
        </Sheet>
    }
}

#[component]
fn Row(director: Director, recipe: &'static Recipe) -> impl IntoView {
    let item = recipe.product();
    let action = Action::Craft(item);
    let reagent = move |(reagent, needed): (Item, u32)| {
        let held = director.select(move |view| view.hero.pack.count(reagent));
        view! {
            <Figure icon=reagent.sprite() label=reagent.name.clone()>
                <span class:good={move || held.get() >= needed}>
                    {held} "/" {needed} " " {reagent.name.to_lowercase()}
                </span>
            </Figure>
        }
    };
    view! {
        <li class="doors-recipe" data-recipe=item.id()>
            <Framed item count=director.select(move |view| view.hero.pack.count(item)) />
            <div>
                <strong>{item.name.clone()}</strong> " " <span class="dim">{item.facts()}</span>
                <span class="doors-forecast">{recipe.reagents().map(reagent).collect_view()}</span>
            </div>
            <Button
                class="primary"
                silent=true
                label="Make"
                first=untrack(|| director.allows(action))
                disabled=Signal::derive(move || !director.allows(action))
                on_press=move || director.act(action)
            />
        </li>
    }
}
