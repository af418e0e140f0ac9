//! Health, level or candles, supplies, coins and the four dice.

use doors::controls::Panel;
use doors::{Stat, Supply};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Counter, Meter, Sprite};

use crate::parts::trend;
use crate::stakes::Candles;
use crate::state::ScreenState;

#[component]
pub fn Hud(state: ScreenState) -> impl IntoView {
    let health = Memo::new(move |_| match state.fighters() {
        Some(now) => now.hero.health.cast_signed(),
        None => state.view().hero.health,
    });
    let most = state.select(|view| view.hero.most_health());
    let standing = match state.ruleset.stakes() {
        Some(_) => view! { <Candles state /> }.into_any(),
        None => view! { <Level state /> }.into_any(),
    };
    let meter = match state.table.peek().hero.bar {
        Some(_) => Some(view! { <Meter label="Health in a fight" icon="ui.sword" colour="blue" value=health most /> }.into_any()),
        None => state.table.health_meter(health, most),
    };
    let dice = Stat::DICE.map(|stat| view! { <Die state stat /> });
    // A stage's coins are not the journey's gold.
    let coin = match state.table.is_stage() {
        true => "doors.copper_coin",
        false => "ui.coin",
    };
    view! {
        <div class="doors-hud">
            {meter}
            <Stock state supply=Supply::Food icon="doors.haunch" label="Food" />
            <Stock state supply=Supply::Drink icon="doors.drink" label="Drink" />
            <span class="doors-purse">
                <Counter label="Coins" icon=coin value=state.select(|view| view.hero.coins) />
            </span>
            <button
                type="button"
                class="doors-sheet"
                title="Character"
                on:mousedown=keep_focus
                on:click=move |_| state.show(Panel::Character)
            >
                {standing}
                {dice}
            </button>
        </div>
    }
}

#[component]
fn Level(state: ScreenState) -> impl IntoView {
    let learned = state.select(|view| view.hero.experience * 100 / view.hero.next_level_at());
    view! {
        <span class="doors-level outlined" style=move || format!("--learned:{}%", learned.get())>
            "Level " {state.select(|view| view.hero.level)}
        </span>
    }
}

#[component]
fn Stock(
    state: ScreenState,
    supply: Supply,
    icon: &'static str,
    label: &'static str,
) -> impl IntoView {
    let stock = state.select(move |view| view.hero.stock(supply));
    let rate = state.select(move |view| view.location.level().walk_cost(supply));
    view! {
        <span class=format!("doors-supply {supply}") class:low=state.select(move |view| view.is_low_on(supply))>
            <Counter label icon value=stock />
            {move || (rate.get() > 1).then(|| view! { <small title="Each room takes">{-rate.get()}</small> })}
        </span>
    }
}

#[component]
fn Die(state: ScreenState, stat: Stat) -> impl IntoView {
    let now = state.select(move |view| view.hero.fighting_stats()[stat].max(0));
    let shown = Memo::new(move |_| {
        state
            .foreseen()
            .map_or(now.get(), |view| view.hero.fighting_stats()[stat].max(0))
    });
    let is_boosted = state.select(move |view| view.hero.prepared[stat] != 0);
    view! {
        <span class="doors-stat" class:boosted=is_boosted title=stat.name()>
            <Sprite id=stat.sprite() label=stat.name() />
            {shown}
            {move || trend(f64::from(shown.get() - now.get()))}
        </span>
    }
}
