//! The screen's parts, put together.

use std::cell::RefCell;

use cards::controls::due_lessons;
use cards::{Cards, Event, View};
use leptos::prelude::*;
use ui::map::{Map, MapView, Minimap};
use ui::{Table, dom};

use crate::details::Details;
use crate::dialogs::Dialogs;
use crate::feedback;
use crate::hand::Hand;
use crate::hud::{Piles, Vitals};
use crate::overlay::Overlay;
use crate::scene::Scenery;
use crate::spread::{Spread, Standing};
use crate::state::ScreenState;

/// How many of a turn's last sentences stay on the screen.
const NEWS_LINES: usize = 3;
/// Across the largest room, with its walls.
const ROOM_TILES: f64 = 9.0;

#[component]
pub fn Play(table: Table<Cards>) -> impl IntoView {
    let first = table.peek();
    let hero = table.hero_sprite("ui.hero");
    let scenery = RefCell::new(untrack(|| Scenery::load(hero, first.floor)));
    let map = Map::new(Scenery::masonry(), scenery.borrow().scene(&first));
    if first.is_drafted() {
        map.close_up(ROOM_TILES);
    }
    map.focus(first.barred_room());
    let state = ScreenState::new(table, map);
    state.listen_to_keys();
    let news = RwSignal::new(String::new());
    teach(table, &[], &first);
    table.on_events(move |events, view| {
        if scenery.borrow().floor != view.floor {
            scenery.replace(Scenery::load(hero, view.floor));
        }
        map.focus(view.barred_room());
        map.show(scenery.borrow().scene(view));
        state.lower();
        state.look_away();
        feedback::perform(map, state.anchors, events, view);
        teach(table, events, view);
        if let Some(told) = told(events) {
            news.set(told);
        }
    });

    Effect::new(move || {
        if state.relic_aim().is_some() {
            state.stop();
        }
    });

    let surroundings = table.select(|view| view.surroundings());
    let is_tense = table.select(|view| !view.enemies.is_empty());
    let is_failing = table.select(|view| view.hero.health * 4 <= view.hero.max_health);
    let label = Signal::derive(move || format!("The map. {}", surroundings.get()));
    let put_back = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        // A long touch raises this event too, and must leave the card in the finger.
        if event.button() == 2 {
            state.lower();
        }
    };
    view! {
        <div
            class="cards"
            class:failing=is_failing
            class:fighting=table.select(|view| view.is_drafted() && view.is_hunted)
            class:reading=move || state.raised_slot.get().or(state.hovered.get()).is_some() || state.looked_at.get().is_some()
            class:staged=table.is_stage()
            data-turn=table.select(|view| view.turn)
            on:contextmenu=put_back
        >
            <Vitals state />
            <div class="cards-board" node_ref=state.anchors.board>
                <MapView map label resting=table.paused() on_gesture=move |gesture| state.gesture(gesture) />
                <Overlay state />
            </div>
            <div class="cards-chart"><Minimap map /><Standing state /></div>
            <Details state news />
            <Spread state />
            <div class="cards-table">
                <Hand state />
                <Piles state />
            </div>
            <p class="spoken" aria-live="polite">{move || is_tense.get().then(|| surroundings.get())}</p>
        </div>
        <Dialogs state />
    }
}

fn teach(table: Table<Cards>, events: &[Event], view: &View) {
    for (id, line) in due_lessons(events, view, table.is_stage(), dom::is_touch()) {
        table.teach(id, line);
    }
}

fn told(events: &[Event]) -> Option<String> {
    let sentences = events.iter().map(ToString::to_string);
    let sentences: Vec<String> = sentences.filter(|line| !line.is_empty()).collect();
    let last = &sentences[sentences.len().saturating_sub(NEWS_LINES)..];
    (!last.is_empty()).then(|| last.join(" "))
}
