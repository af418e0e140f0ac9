//! What a run for stakes keeps in view: the candles, the pot, the boss ahead and the charms.

use doors::controls::{Intent, Panel};
use doors::{CHARM_SLOTS, Command, Item};
use engine::content::Handle;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::text::sentence_case;
use ui::{Counter, Sprite};

use crate::journey;
use crate::parts::{Framed, Previewed, Sheet, band_name, explained};
use crate::state::ScreenState;

#[component]
pub fn Candles(state: ScreenState) -> impl IntoView {
    let lit = state.select(|view| view.hero.candles);
    let most = untrack(|| state.view()).hero.most_candles();
    let candle = move |number: i32| {
        let id = move || match number <= lit.get() {
            true => "doors.candle",
            false => "doors.candle_out",
        };
        view! { <Sprite id idle=true /> }
    };
    view! {
        <span class="doors-candles" role="img" aria-label=move || format!("{} of {most} candles", lit.get())>
            {(1..=most).map(candle).collect_view()}
        </span>
    }
}

fn times(percent: i32) -> String {
    format!("×{}", f64::from(percent) / 100.0)
}

#[component]
pub fn Pot(state: ScreenState) -> impl IntoView {
    let pot = state.select(|view| view.hero.pot);
    let streak =
        state.select(|view| (view.hero.streak > 0).then(|| times(view.hero.streak_percent())));
    let icon = move || {
        if pot.get() > 0 {
            "doors.pot_full"
        } else {
            "doors.pot"
        }
    };
    view! {
        <button
            type="button"
            class="doors-pot outlined"
            class:full={move || pot.get() > 0}
            on:mousedown=keep_focus
            on:click=move |_| state.show(Panel::Stakes)
        >
            <Counter label="The pot" icon value=pot />
            {move || streak.get().map(|streak| view! { <small title="Streak">{streak}</small> })}
        </button>
    }
}

#[component]
pub fn StakesDetails(state: ScreenState) -> impl IntoView {
    let stakes = state.ruleset.stakes()?;
    let view = untrack(|| state.view());
    let hero = &view.hero;
    let (pot, safe, factor) = (hero.pot, stakes.risky_below, times(hero.streak_percent()));
    let (candles, sip, hungry) = (hero.candles, stakes.sip, stakes.hungry_camp);
    let lines = [
        (
            "doors.pot_full",
            format!("The pot holds {pot}. A camp banks it; losing or fleeing spills it."),
        ),
        (
            "doors.cinder",
            format!(
                "A win at under {safe}% adds its risk to the pot. Your streak makes that {factor}."
            ),
        ),
        (
            "doors.candle",
            match hero.bar {
                Some(_) => format!(
                    "Candles lit: {candles}. A lost fight snuffs one, which makes the next loss dearer."
                ),
                None => format!(
                    "Candles lit: {candles}. A lost fight snuffs one, and a beaten boss relights one."
                ),
            },
        ),
        (
            "doors.drink",
            format!(
                "After a win or a flight, one drink heals {sip}% of your health, if you need that much."
            ),
        ),
        (
            "doors.haunch",
            format!(
                "A camp heals you for one food. Without food it heals {hungry}% of your wounds."
            ),
        ),
    ];
    let lines = journey::terms(&view).into_iter().chain(lines);
    let lines = lines
        .map(|(icon, line)| view! { <li><Sprite id=icon /> {line}</li> })
        .collect_view();
    Some(view! {
        <Sheet state title="The stakes" icon="doors.pot_full">
            <ul class="doors-lines doors-spaced" tabindex="0">{lines}</ul>
        </Sheet>
    })
}

/// The boss at the end of the depth, with the live chance of beating it.
#[component]
pub fn Boss(state: ScreenState) -> impl IntoView {
    let boss = state.select(|view| Some(view.boss()?.monster));
    let odds = state.select(|view| view.boss_odds());
    let band = move || odds.get().map_or("plain", |odds| band_name(odds.band()));
    move || {
        let boss = boss.get()?;
        Some(view! {
            <button
                type="button"
                class=move || format!("doors-boss panel {}", band())
                title="Your chance against this depth's boss"
                on:mousedown=keep_focus
                on:click=move |_| state.show(Panel::Boss)
            >
                <Sprite id=boss.sprite() idle=true />
                <span><small class="dim">"Boss"</small> {boss.name.clone()}</span>
                <b>{move || odds.get().map(|odds| odds.percent())}</b>
            </button>
        })
    }
}

#[component]
pub fn BossDetails(state: ScreenState) -> impl IntoView {
    let view = untrack(|| state.view());
    let (boss, odds) = (view.boss()?, view.boss_odds()?);
    Some(view! {
        <Sheet state title=boss.monster.name.clone() icon=boss.monster.sprite()>
            <p class="dim" tabindex="0">{boss.monster.text.clone()}</p>
            <p class=format!("doors-verdict {}", band_name(odds.band()))>
                <strong>{format!("{} to win, as you are now.", odds.percent())}</strong>
                " You will meet it healed, and cannot flee."
                {view.has_keeper().then_some(" It is fought once, and you go on even if you lose.")}
            </p>
            {explained(boss.stats.iter())}
        </Sheet>
    })
}

#[component]
pub fn Charms(state: ScreenState) -> impl IntoView {
    let charms = state.select(|view| view.hero.charms().collect::<Vec<_>>());
    let empty = |_| view! { <span class="doors-empty well" title="Room for a charm"></span> };
    view! {
        <div class="doors-charms" role="group" aria-label="Charms">
            <For each=move || charms.get() key=|item| *item let:item><Charm state item /></For>
            {move || (charms.with(Vec::len)..CHARM_SLOTS).map(empty).collect_view()}
        </div>
    }
}

#[component]
fn Charm(state: ScreenState, item: Handle<Item>) -> impl IntoView {
    let command = Command::Use(item);
    view! {
        <Previewed state command>
            <button
                type="button"
                class="doors-cell doors-charm"
                class:doors-offered=move || state.allows(command)
                class:idle=state.select(move |view| view.hero.is_spent(item))
                data-charm=item.id.clone()
                aria-label=item.name.clone()
                title=format!("{}: {}", item.name, state.ruleset.facts(item))
                on:mousedown=keep_focus
                on:click=move |_| state.carry_out(Intent::ShowItem(item))
            >
                <Framed item />
            </button>
        </Previewed>
    }
}

/// For the side of a wide screen: what each charm and trait does.
#[component]
pub fn CharmList(state: ScreenState) -> impl IntoView {
    let charms = state.select(|view| view.hero.charms().collect::<Vec<_>>());
    let line = move |item: Handle<Item>| {
        view! {
            <li>
                <Framed item />
                <span><strong>{item.name.clone()}</strong> <span class="dim">{sentence_case(&state.ruleset.facts(item))}</span></span>
            </li>
        }
    };
    view! {
        <div class="doors-charm-list" tabindex="0" role="group" aria-label="Charms and traits">
            <h2>"Charms"</h2>
            <ul class="doors-lines doors-spaced">{move || charms.get().into_iter().map(line).collect_view()}</ul>
            <Show when=move || charms.with(Vec::is_empty)>
                <p class="dim">"None yet. The riskiest doors guard them, and camps sell them."</p>
            </Show>
            <h2>"Traits"</h2>
            {move || explained(state.view().hero.fighting_stats().traits().filter(|(_, amount)| *amount > 0))}
        </div>
    }
}
