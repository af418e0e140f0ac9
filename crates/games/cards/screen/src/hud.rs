//! The hero's health, and the piles.

use cards::controls::Intent;
use cards::{Cards, View};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::map::DPad;
use ui::text::counted;
use ui::{Button, Counter, Meter, Sprite, Table};

use crate::state::ScreenState;

#[component]
pub fn Vitals(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let counter = move |label, icon: &'static str, read: fn(&View) -> i32| {
        let value = table.select(read);
        view! { <Show when=move || value.get() != 0><Counter label icon value /></Show> }
    };
    // A drafted deck has no pack to speak of, so its button tells the floor.
    let pack = table.select(|view| match (view.place(), view.depth) {
        (Some(place), (number, count)) => {
            let label = format!("{place}. Your cards");
            let sprite = if view.stage.is_some() {
                "cards.door"
            } else {
                "cards.stairs"
            };
            (sprite, label, format!("{number}/{count}"))
        }
        (None, _) => {
            let count = view.spare.len();
            (
                "cards.pack",
                format!("Pack: {}", counted(count as u64, "card")),
                count.to_string(),
            )
        }
    });
    // A gauntlet's health is the journey's own, and is on its bar.
    let health = table.peek().stage.is_none().then(|| {
        let most = table.select(|view| view.hero.max_health);
        table.health_meter(table.select(|view| view.hero.health), most)
    });
    let twists = table.peek().twists().to_vec();
    let twists = twists
        .into_iter()
        .map(|twist| view! { <Sprite id=twist.sprite.clone() /> });
    view! {
        <div class="cards-vitals">
            {health}
            <BossBar table />
            {counter("Wards", "cards.ward", View::wards)}
            {counter("Shield", "ui.shield", |view| view.hero.shield)}
            {counter("Added to your next attack", "ui.sword", |view| view.hero.honed)}
            {counter("Keys", "ui.key", |view| view.keys as i32)}
            <button
                type="button"
                node_ref=state.anchors.spare
                class="button quiet"
                title="Your cards"
                aria-label=move || pack.get().1
                on:mousedown=keep_focus
                on:click=move |_| state.carry_out(Intent::OpenPiles)
            >
                {twists.collect_view()}
                <Sprite id=move || pack.get().0 />
                {move || pack.get().2}
            </button>
        </div>
    }
}

#[component]
fn BossBar(table: Table<Cards>) -> impl IntoView {
    let boss = table.select(|view| {
        let boss = view.enemies.iter().find(|enemy| enemy.breed.is_boss())?;
        Some((boss.health, boss.max_health))
    });
    let health = Signal::derive(move || boss.get().unwrap_or_default().0);
    let most = Signal::derive(move || boss.get().unwrap_or_default().1);
    view! {
        <Show when=move || boss.get().is_some()>
            <Meter label="The boss" icon="ui.skull" colour="violet" value=health most />
        </Show>
    }
}

/// The two piles, and between them the buttons for what is not a card.
#[component]
pub fn Piles(state: ScreenState) -> impl IntoView {
    let ScreenState {
        table,
        raised_slot,
        anchors,
        walker,
        ..
    } = state;
    let left = table.select(|view| view.draw.len());
    let toll = table.select(|view| {
        if view.is_drafted() && !view.is_hunted {
            0
        } else {
            view.toll
        }
    });
    let top = table.select(|view| {
        let shown = view.stage.as_ref().and_then(|stage| stage.draws.first());
        shown.map_or("cards.back".to_owned(), |card| card.kind().sprite())
    });
    let discarded = table.select(|view| view.discards.len());
    let is_raised = move || raised_slot.get().is_some();
    let deck_label = move || {
        format!(
            "Deck: {}. A reshuffle costs {} health",
            counted(left.get() as u64, "card"),
            toll.get()
        )
    };
    let discards_label = move || match is_raised() {
        true => "Discard the raised card".to_owned(),
        false => format!("Discards: {}", counted(discarded.get() as u64, "card")),
    };
    let refill = move || match toll.get() {
        0 => "deck".into_any(),
        toll => view! { "refill -"{toll}<Sprite id="ui.heart" /> }.into_any(),
    };
    let wait = move || state.carry_out(Intent::Wait);
    let explore = move || state.respond(|controls| controls.explore());
    let on_step = move |dir| state.respond(|controls| controls.step(dir));
    let on_discards = move |_| state.respond(|controls| controls.tap_discards());
    view! {
        <button
            type="button"
            node_ref=anchors.deck
            class="cards-pile deck"
            class:low=move || left.get() <= 2
            title=deck_label
            aria-label=deck_label
            on:mousedown=keep_focus
            on:click=move |_| state.carry_out(Intent::OpenPiles)
        >
            <Sprite id=move || top.get() />
            <span class="cards-tally">{left}</span>
            <span class="cards-caption">{refill}</span>
        </button>
        <DPad walker on_step>
            <Button bare=true silent=true class="wait" icon="ui.hourglass" label="Wait" key="." on_press=wait />
            <Button bare=true silent=true class="explore" icon="ui.compass" label="Explore" key="E" on_press=explore />
        </DPad>
        <button
            type="button"
            node_ref=anchors.discards
            class="cards-pile discards"
            class:open=is_raised
            title=discards_label
            aria-label=discards_label
            on:mousedown=keep_focus
            on:click=on_discards
        >
            <Sprite id="cards.discards" />
            <span class="cards-tally">{discarded}</span>
            <span class="cards-caption">{move || if is_raised() { "Discard" } else { "discards" }}</span>
        </button>
    }
}
