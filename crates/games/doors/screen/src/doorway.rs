//! One door: its frame, which shows the odds, and the plaque below it, which shows the reward.

use doors::controls::Panel;
use doors::{Band, Door, Foe, Item, Kind, LikelyLoot, Odds, Supply};
use engine::content::Handle;
use leptos::html::Button;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::gesture::{self, Gesture};
use ui::{KeyCap, Sprite};

use crate::parts::{Figure, Framed, gain, loss, trend};
use crate::state::{Scene, ScreenState};

pub fn band_name(band: Band) -> &'static str {
    match band {
        Band::Safe => "safe",
        Band::Fair => "fair",
        Band::Risky => "risky",
        Band::Deadly => "deadly",
    }
}

#[component]
pub fn Doorway(state: ScreenState, index: u8, door: Door) -> impl IntoView {
    let odds_for = move |hero: &doors::Hero| {
        let view = state.view();
        view.room
            .doors
            .get(usize::from(index))
            .map_or(Odds::CERTAIN, |door| hero.odds(door))
    };
    let now = Memo::new(move |_| odds_for(&state.view().hero));
    let shown = Memo::new(move |_| state.foreseen().map_or(now.get(), |hero| odds_for(&hero)));
    let band = Memo::new(move |_| {
        let odds = shown.get();
        let is_stand_off = odds.win + odds.death < 0.5;
        if door.foe().is_none() || is_stand_off {
            "plain"
        } else {
            band_name(odds.band())
        }
    });
    let is_too_dear =
        state.select(move |view| matches!(door, Door::Wares(item) if item.price > view.hero.coins));

    let node = NodeRef::<Button>::new();
    Effect::new(move || {
        let Some(button) = node.get() else { return };
        if index == 0 && state.passes_focus.get_value() && ui::keys::topmost_dialog().is_none() {
            let _ = button.focus();
        }
        gesture::on_gesture(&button, move |gesture| match gesture {
            Gesture::Tap(_) => state.tap_door(index),
            Gesture::Inspect(_) => state.show(Panel::Door(index)),
            _ => {}
        });
    });
    // A click with no count of presses comes from the keyboard or a screen reader.
    let press = move |click: web_sys::MouseEvent| {
        if click.detail() == 0 {
            state.open_door(index);
        }
    };
    let label = move || {
        let odds = now.get();
        let stakes = door.foe().map(|_| {
            format!(
                ". {} to win, losing about {:.1} health",
                odds.percent(),
                odds.loss
            )
        });
        format!("Door {}: {door}{}", index + 1, stakes.unwrap_or_default())
    };
    let plate = match door {
        Door::Foe(_) => view! {
            {move || shown.get().percent()}
            {move || trend(gain(&now.get(), &shown.get()))}
        }
        .into_any(),
        Door::Wares(item) => {
            view! { <Figure icon="ui.coin" label="Price">{item.price}</Figure> }.into_any()
        }
        Door::Find(_) | Door::Spring => "Free".into_any(),
        Door::Chute | Door::Stairs => "Down".into_any(),
        Door::Altar => "Enter".into_any(),
    };
    view! {
        <div
            class=move || format!("doors-doorway {}", band.get())
            class:dear=is_too_dear
            class:chosen=move || state.scene.get() == Scene::Walking(index)
        >
            <button
                node_ref=node
                type="button"
                class="doors-door"
                data-door=index
                data-first=index == 0
                aria-label=label
                on:mousedown=keep_focus
                on:click=press
            >
                <span class="doors-opening"></span>
                <Sprite id=move || format!("doors.arch_{}", band.get()) />
                <span class="doors-inside" class:ware=door.foe().is_none()>
                    <Sprite id=door.sprite() idle=true mirror={door.foe().is_some() && index > 0} />
                </span>
                <span class="doors-plate outlined">{plate}</span>
                <KeyCap name=(index + 1).to_string() />
            </button>
            <button
                type="button"
                class="doors-plaque panel"
                title="Look closely"
                on:mousedown=keep_focus
                on:click=move |_| state.show(Panel::Door(index))
            >
                <strong>{door.name().to_owned()}</strong>
                {match door {
                    Door::Foe(foe) => view! { <Stakes state foe odds=shown /> }.into_any(),
                    Door::Find(item) | Door::Wares(item) => unguarded(state, item),
                    _ => view! { <span class="dim">{door.text().to_owned()}</span> }.into_any(),
                }}
            </button>
        </div>
    }
}

/// The door already shows the item, so its plaque says what it does.
fn unguarded(state: ScreenState, item: Handle<Item>) -> AnyView {
    let is_upgrade = state.select(move |view| view.is_upgrade(item));
    let caption = match item.kind {
        Kind::Book => "New recipes".to_owned(),
        Kind::Reagent => "A reagent".to_owned(),
        _ => ui::text::capitalised(&state.ruleset.facts(item)),
    };
    let picture = item
        .slot()
        .map(|_| view! { <Framed item upgrade=is_upgrade /> });
    view! { {picture} <span class="doors-facts">{caption}</span> }.into_any()
}

#[component]
fn Stakes(state: ScreenState, foe: Foe, odds: Memo<Odds>) -> impl IntoView {
    let experience = state.select(move |view| match foe.is_slipped_by(&view.hero) {
        true => 0,
        false => foe.experience_for(&view.hero.fighting_stats()),
    });
    let traits = foe
        .stats
        .traits()
        .map(|(stat, _)| view! { <Sprite id=stat.sprite() label=stat.name() /> });
    let loot = move || {
        let rules = state.view().likely_loot(&foe).into_iter().take(2);
        let chance = |rule: LikelyLoot| {
            view! {
                <Figure icon=rule.example.sprite() label=rule.name>{rule.chance} "%"</Figure>
            }
        };
        rules.map(chance).collect_view()
    };
    view! {
        <span class="doors-stakes">
            <span class="doors-loss">
                <Figure icon="ui.heart" label="Expected loss">{move || loss(&odds.get())}</Figure>
            </span>
            <Figure icon="ui.star" label="Experience">{experience}</Figure>
            {traits.collect_view()}
        </span>
        <Prize state item=foe.prize />
        <span class="doors-stakes dim doors-likely"><span class="doors-lead">"May drop"</span>{loot}</span>
    }
}

#[component]
fn Prize(state: ScreenState, item: Handle<Item>) -> impl IntoView {
    let is_upgrade = state.select(move |view| view.is_upgrade(item));
    let caption = match item.kind {
        Kind::Provision => {
            let held = Supply::BOTH
                .into_iter()
                .filter(|supply| item.fills(*supply) > 0);
            held.map(|supply| format!("+{}\u{a0}{supply}", item.fills(supply)))
                .collect::<Vec<_>>()
                .join(" ")
        }
        Kind::Coin => format!("+{}\u{a0}coins", item.price),
        _ => item.name.clone(),
    };
    view! { <span class="doors-prize"><Framed item upgrade=is_upgrade /> <span>{caption}</span></span> }
}
