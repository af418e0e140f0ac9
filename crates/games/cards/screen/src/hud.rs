//! The hero's health, the piles, and the line that explains what is pointed at.

use cards::content::Aim;
use cards::controls::Intent;
use cards::{Card, Cards, Refusal, Tile, View};
use grid::Point;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::map::DPad;
use ui::{Button, Counter, Meter, Sprite, Table, caps, dom};

use crate::face::standing;
use crate::scene::sprite_of;
use crate::state::ScreenState;

const TILE_PIXELS: usize = 16;

#[component]
pub fn Vitals(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let counter = move |label, icon: &'static str, read: fn(&View) -> i32| {
        let value = table.select(read);
        view! { <Show when=move || value.get() != 0><Counter label icon value /></Show> }
    };
    let spare = table.select(|view| view.spare.len());
    view! {
        <div class="cards-vitals">
            {table.health_meter(table.select(|view| view.hero.health), table.select(|view| view.hero.max_health))}
            <BossBar table />
            {counter("Shield", "ui.shield", |view| view.hero.shield)}
            {counter("Added to your next attack", "ui.sword", |view| view.hero.honed)}
            {counter("Keys", "ui.key", |view| view.keys as i32)}
            <button
                type="button"
                node_ref=state.anchors.spare
                class="button quiet"
                title="Your cards"
                aria-label=move || format!("Pack: {} cards", spare.get())
                on:mousedown=keep_focus
                on:click=move |_| state.carry_out(Intent::OpenPiles)
            >
                <Sprite id="cards.pack" />
                {spare}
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
            <Meter label="The Dealer" icon="ui.skull" colour="violet" value=health most />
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
    let toll = table.select(|view| view.toll);
    let discarded = table.select(|view| view.discards.len());
    let is_raised = move || raised_slot.get().is_some();
    let deck_label = move || {
        format!(
            "Deck: {} cards. A reshuffle costs {} health",
            left.get(),
            toll.get()
        )
    };
    let discards_label = move || match is_raised() {
        true => "Discard the raised card".to_owned(),
        false => format!("Discards: {} cards", discarded.get()),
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
            <Sprite id="cards.back" />
            <span class="cards-tally">{left}</span>
            <span class="cards-caption">{move || format!("refill -{}", toll.get())}<Sprite id="ui.heart" /></span>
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

/// What the detail panel says.
#[derive(Clone, PartialEq)]
struct Detail {
    sprite: String,
    name: String,
    facts: String,
    hint: String,
}

/// Tells of the raised or hovered card, or else the inspected tile, or else what last happened.
#[component]
pub fn Details(state: ScreenState, news: RwSignal<String>) -> impl IntoView {
    let ScreenState {
        table,
        raised_slot,
        hovered,
        looked_at,
        ..
    } = state;
    let figure = table.hero_sprite("ui.hero");
    let detail = Memo::new(move |_| {
        let view = table.view();
        let held = |slot: Option<u8>| slot.and_then(|slot| Some((slot, view.card_in(slot)?)));
        match (
            held(raised_slot.get()),
            held(hovered.get()),
            looked_at.get(),
        ) {
            (Some((slot, card)), ..) => of_card(card, how_to_play(&view, slot, card)),
            (_, Some((_, card)), _) => of_card(card, card.kind().text.clone()),
            (.., Some(at)) => of_tile(&view, at, figure),
            _ => of_journey(&view, news.get(), figure),
        }
    });
    let sprite = Memo::new(move |_| detail.read().sprite.clone());
    let is_large = move || {
        let width = |sheet: &art::Sheet| sheet.get(&sprite.read()).map(art::Sprite::width);
        ui::sprites::with(|sheet, _| width(sheet)) > Some(TILE_PIXELS)
    };
    view! {
        <div class="cards-details">
            <span class="cards-portrait" class:large=is_large>
                <Sprite id=move || sprite.get() />
            </span>
            <p>
                <strong>{move || detail.read().name.clone()}</strong>
                " "
                {move || detail.read().facts.clone()}
                " "
                <span class="dim">{move || detail.read().hint.clone()}</span>
            </p>
        </div>
    }
}

fn of_card(card: Card, hint: String) -> Detail {
    Detail {
        sprite: card.kind().sprite(),
        name: format!("{} ({})", card.name(), standing(card)),
        facts: card.describe(),
        hint,
    }
}

fn how_to_play(view: &View, slot: u8, card: Card) -> String {
    let needs_target = card.kind().aim != Aim::Hero;
    let hint = match (view.plays(slot).is_empty(), needs_target, dom::is_touch()) {
        (true, ..) if view.useless[usize::from(slot)] => return Refusal::Useless.to_string(),
        (true, ..) => "Nothing is in reach.",
        _ if caps::pad_in_use().get() => "Aim with the D-pad. A plays it.",
        (_, true, true) => "Tap a target.",
        (_, true, false) => "Click a target, or press Enter.",
        (_, false, true) => "Tap it again to play it.",
        (_, false, false) => "Click it again, or press Enter.",
    };
    hint.to_owned()
}

fn of_tile(view: &View, at: Point, figure: &str) -> Detail {
    let seen = view.inspect(at);
    let ground = match view.tile(at) {
        _ if at == view.hero.at => figure,
        Tile::Wall => "cards.wall_0",
        tile => sprite_of(tile).unwrap_or("cards.floor"),
    };
    let enemy = view.field().enemy_at(at);
    Detail {
        sprite: enemy.map_or_else(|| ground.to_owned(), |enemy| enemy.breed.sprite()),
        name: seen.name,
        facts: seen.facts,
        hint: seen.text.to_owned(),
    }
}

fn of_journey(view: &View, news: String, figure: &str) -> Detail {
    let sprite = if view.danger_at(view.hero.at) > 0 {
        "ui.warning"
    } else {
        figure
    };
    Detail {
        sprite: sprite.to_owned(),
        name: view.outlook(),
        facts: String::new(),
        hint: news,
    }
}
