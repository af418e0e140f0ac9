//! Health, level, supplies, coins and the four dice.

use doors::{Side, Stat, Supply};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Counter, Sprite};

use crate::director::{Director, Panel, Scene};
use crate::parts::trend;

/// At this stock or less a supply is shown as running out.
pub const LOW_STOCK: i32 = 6;

#[component]
pub fn Hud(director: Director) -> impl IntoView {
    let health = Memo::new(move |_| match (director.scene.get(), director.bout.get()) {
        (Scene::Fighting(struck), Some(bout)) => bout.health_after(Side::Hero, struck),
        _ => director.view().hero.health,
    });
    let most = director.select(|view| view.hero.most_health());
    let learned = director.select(|view| view.hero.experience * 100 / view.hero.next_level_at());
    let level = director.select(|view| view.hero.level);
    let dice = Stat::DICE.map(|stat| view! { <Die director stat /> });
    // A stage's coins are not the journey's gold.
    let coin = match director.table.is_stage() {
        true => "doors.copper_coin",
        false => "ui.coin",
    };
    view! {
        <div class="doors-hud">
            {director.table.health_meter(health, most)}
            <Stock director supply=Supply::Food icon="doors.haunch" label="Food" />
            <Stock director supply=Supply::Drink icon="doors.drink" label="Drink" />
            <span class="doors-purse">
                <Counter label="Coins" icon=coin value=director.select(|view| view.hero.coins) />
            </span>
            <button
                type="button"
                class="doors-sheet"
                title="Character"
                on:mousedown=keep_focus
                on:click=move |_| director.show(Panel::Character)
            >
                <span class="doors-level outlined" style=move || format!("--learned:{}%", learned.get())>
                    "Level " {level}
                </span>
                {dice}
            </button>
        </div>
    }
}

#[component]
fn Stock(
    director: Director,
    supply: Supply,
    icon: &'static str,
    label: &'static str,
) -> impl IntoView {
    let stock = director.select(move |view| view.hero.stock(supply));
    let rate = director.select(move |view| view.place.level().walk_cost(supply));
    view! {
        <span class=format!("doors-supply {supply}") class:low={move || stock.get() <= LOW_STOCK * rate.get()}>
            <Counter label icon value=stock />
            {move || (rate.get() > 1).then(|| view! { <small title="Each room takes">{-rate.get()}</small> })}
        </span>
    }
}

#[component]
fn Die(director: Director, stat: Stat) -> impl IntoView {
    let now = director.select(move |view| view.hero.fighting_stats()[stat].max(0));
    let shown = Memo::new(move |_| {
        director
            .foreseen()
            .map_or(now.get(), |hero| hero.fighting_stats()[stat].max(0))
    });
    let is_boosted = director.select(move |view| view.hero.prepared[stat] != 0);
    view! {
        <span class="doors-stat" class:boosted=is_boosted title=stat.name()>
            <Sprite id=stat.sprite() label=stat.name() />
            {shown}
            {move || trend(f64::from(shown.get() - now.get()))}
        </span>
    }
}
