//! Tweaking an effect, by ear and by eye.

mod layer;
mod scopes;

use std::ops::RangeInclusive;

use leptos::prelude::*;
use sound::{Effect as Recipe, Layer, Role};
use ui::Button;
use ui::dom::Timer;

use self::layer::LayerFields;
use self::scopes::Scopes;
use crate::parts::{Bench, Catalogue, Dial, Select, keyed, number, reader};

type Recipes = Catalogue<Recipe>;

/// A slider must rest this long before the effect is rendered and played, since that is too slow to do for each notch.
const SETTLE_MILLIS: f64 = 120.0;

/// Makes a change, unless it would leave a recipe that cannot be rendered.
fn edit(effects: Recipes, change: impl FnOnce(&mut Recipe)) -> Result<(), String> {
    let mut recipe = untrack(|| effects.get());
    change(&mut recipe);
    recipe.validate().map_err(|fault| fault.to_string())?;
    effects.update(|old| *old = recipe);
    Ok(())
}

#[component]
pub fn Effects(effects: Recipes) -> impl IntoView {
    let settled = RwSignal::new(untrack(|| effects.get()));
    let play = move || {
        let recipe = untrack(|| effects.get());
        sound_web::replace_effect(recipe.clone());
        sound_web::effect(&recipe.id);
        settled.set(recipe);
    };
    let settling = Timer::default();
    Effect::watch(
        move || effects.with(|_| ()),
        move |(), _, _| settling.start(SETTLE_MILLIS, play),
        false,
    );

    let read_entry = move |text: &str| Recipe::parse(text).map(|recipe| effects.replace(recipe));
    let fields = move |_| view! { <RecipeFields effects /> }.into_any();
    view! {
        <div class="workshop-page">
            <Scopes recipe=settled />
            <Bench
                entry=Signal::derive(move || effects.with(Recipe::to_string))
                destination="the effects of its owner's effects.ron"
                reader=reader(read_entry)
                on_reset=move || effects.reset()
            >
                <div class="bench-row">
                    <Select
                        label="Effect"
                        choices=effects.ids()
                        picked=effects.picked
                        on_pick=move |index| effects.picked.set(index)
                    />
                    <Button bare=true silent=true class="primary" icon="ui.play" label="Play" on_press=play />
                </div>
                {keyed(move || effects.edition(), fields)}
            </Bench>
        </div>
    }
}

#[component]
fn RecipeFields(effects: Recipes) -> impl IntoView {
    let picked = RwSignal::new(0);
    let count = Memo::new(move |_| effects.with(|recipe| recipe.layers.len()));
    let add = move || {
        picked.set(count.get_untracked());
        effects.update(|recipe| recipe.layers.push(Layer::default()));
    };
    let remove = move || {
        effects.update(|recipe| drop(recipe.layers.remove(picked.get_untracked())));
        picked.set(0);
    };
    let layer = move |(index, count): (usize, usize)| {
        let choices = (1..=count)
            .map(|layer| format!("{layer} of {count}"))
            .collect();
        view! {
            <div class="bench-row">
                <Select label="Layer" choices picked on_pick=move |index| picked.set(index) />
                <Button label="Add" on_press=add />
                <Button bare=true icon="ui.close" label="Remove this layer" disabled={count < 2} on_press=remove />
            </div>
            {(index < count).then(|| view! { <LayerFields effects index /> })}
        }
        .into_any()
    };
    let dial = move |label,
                     range: RangeInclusive<f32>,
                     get: fn(&Recipe) -> f32,
                     set: fn(&mut Recipe, f32)| {
        let allowed = range.clone();
        let read = move |text: &str| {
            number(text, &allowed).and_then(|value| edit(effects, |recipe| set(recipe, value)))
        };
        view! { <Dial label range value=Signal::derive(move || effects.with(get).to_string()) reader=reader(read) /> }
    };
    let role = Signal::derive(move || effects.with(|recipe| recipe.role as usize));
    view! {
        {keyed(move || (picked.get(), count.get()), layer)}
        <h2>"The whole effect"</h2>
        <Select
            label="role"
            choices=names(&Role::ALL)
            picked=role
            on_pick=move |index: usize| effects.update(|recipe| recipe.role = Role::ALL[index])
        />
        {dial("trim", Recipe::TRIM, |recipe| recipe.trim, |recipe, value| recipe.trim = value)}
        {dial("vary", Recipe::VARY, |recipe| recipe.vary, |recipe, value| recipe.vary = value)}
        {dial("reverb", 0.0..=1.0, |recipe| recipe.reverb, |recipe, value| recipe.reverb = value)}
    }
}

/// As a table spells them.
fn names(variants: &[impl std::fmt::Debug]) -> Vec<String> {
    variants
        .iter()
        .map(|variant| format!("{variant:?}"))
        .collect()
}
