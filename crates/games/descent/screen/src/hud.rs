//! What is in view through the whole journey: the hero, health, gold and relics.

use descent::controls::result::Panel;
use descent::{Action, StageView, View};
use leptos::prelude::*;
use ui::{Button, Counter, Meter, Sprite};

use crate::state::ScreenState;
use crate::{aim, feedback, hand, tokens};

pub fn hud(state: ScreenState) -> AnyView {
    let table = state.table;
    let own = table.select(|view| (view.hero.health, view.hero.max_health));
    let health = Memo::new(move |_| {
        let in_stage = state.stage_health.get();
        let in_stage = in_stage.filter(|_| state.result_panel.get() == Panel::NotYet);
        let (health, most) = own.get();
        in_stage.unwrap_or((health.cast_signed(), most.cast_signed()))
    });
    let (value, most) = (
        Signal::derive(move || health.get().0),
        Signal::derive(move || health.get().1),
    );
    if table.peek().one_health {
        show_tolls(state, value);
    }
    let is_aiming = Memo::new(move |_| state.aiming.read().is_some());
    let outside = move || {
        let (own, own_most) = own.get();
        (own_most.cast_signed() != most.get()).then(|| format!("{own}/{own_most} outside"))
    };
    let (gold, haul) = (
        table.select(|view| view.hero.gold.cast_signed()),
        table.select(haul),
    );
    let whereabouts = table.select(|view| format!("Stage {} of {}", view.stage, view.stages));
    let hero = table.peek().hero.badge;
    let onward = move || {
        let press = move || state.act(Action::Onward);
        view! { <Button class="primary descent-onward" silent=true label="Onward" key="Enter" on_press=press /> }
    };
    let is_waiting = move || state.result_panel.get() == Panel::Aside && !table.ended().get();
    view! {
        <div
            node_ref=state.hud
            class="descent-hud"
            class:failing=move || value.get() * 4 <= most.get()
            class:aiming=is_aiming
            class:waiting=is_waiting
        >
            <span class="descent-who">
                <Sprite id=hero.sprite idle=true label=hero.name />
                <span><strong>{hero.name}</strong><span class="dim">{whereabouts}</span></span>
            </span>
            <span node_ref=state.heart class="descent-health">
                <Meter label="Health" icon="ui.heart" value most />
                <small title="Your health, were you to leave this stage now">{outside}</small>
            </span>
            <span class="descent-purse">
                <Counter label="Gold" icon="ui.coin" value=gold node_ref=state.purse />
                <small title="Gold to carry out of this stage">{haul}</small>
            </span>
            {tokens::journal_button(state)}
            {move || is_aiming.get().then(|| untrack(|| aim::strip(state)))}
            {hand::slots(state)}
            {move || is_waiting().then(onward)}
        </div>
    }
    .into_any()
}

/// What a stage's reward heals is told with its result instead.
fn show_tolls(state: ScreenState, health: Signal<i32>) {
    Effect::new(move |before: Option<i32>| {
        let (now, view) = (health.get(), state.table.peek());
        let change = before.map_or(0, |before| now - before);
        let is_shown = |stage: &StageView| change < 0 || (change > 0 && stage.result.is_none());
        if view.scene.stage().is_some_and(is_shown) {
            feedback::show_health_change(state, change);
        }
        now
    });
}

fn haul(view: &View) -> Option<String> {
    let gold = view.scene.stage()?.haul?;
    (gold > 0).then(|| format!("+{gold}"))
}
