//! The screen's parts, put together.

use crypt::controls::{Sheet, Subject, due_lessons, relic_signs, signs};
use crypt::{Crypt, Event, View};
use leptos::prelude::*;
use ui::map::{Map, MapView, Minimap};
use ui::{Table, dom, guard};

use crate::hud::{Arrival, BossBar, Goal, Vitals, Whereabouts};
use crate::inventory::{InventorySheet, Kit};
use crate::log::{Log, LogSheet, RecentLines};
use crate::look::LookCard;
use crate::offer::Offer;
use crate::pad::{Actions, Pad};
use crate::skills::{AimCard, SkillBar};
use crate::state::{Pockets, ScreenState};
use crate::{feedback, input, notes, scene, sounds};

/// The largest room, and a little of its walls.
const TILES_OF_A_ROOM: f64 = 8.1;

#[component]
pub fn Play(table: Table<Crypt>) -> impl IntoView {
    let first = table.peek();
    let (figure, is_stage) = (table.hero_sprite(first.hero.sprite()), table.is_stage());
    let map = Map::new(scene::masonry(), scene::of(&first, figure));
    let (log, pockets) = (Log::new(table), Pockets::of(table));
    let state = ScreenState::new(table, map);
    let has_rooms = first.ruleset.has_room_fights();
    if has_rooms {
        map.close_up(TILES_OF_A_ROOM);
    }
    map.focus(first.arena);
    Effect::new(move || {
        let pointed = state.subject.read().as_ref().and_then(Subject::tile);
        let view = table.view();
        let signs = match state.relic() {
            Some(relic) => relic_signs(&view, relic.verb, &relic.targets, relic.focused),
            None => signs(&view, state.aim.get(), pointed),
        };
        map.annotate(notes::of(signs, |sprite| state.dress(sprite)));
    });
    Effect::new(move || {
        if state.relic().is_some() {
            state.walker.halt();
            state.aim.set(None);
        }
    });
    // A second tap on a skill's target must not walk or strike there.
    guard::watch(move || state.aim.get().is_some());
    input::listen(state);
    sounds::set_music(&first, is_stage);
    teach(table, &[], &first);
    table.on_events(move |events, view| {
        map.focus(view.arena);
        map.show(scene::of(view, figure));
        feedback::perform(map, pockets, events, view);
        sounds::set_music(view, is_stage);
        log.note(events);
        state.stop_inspecting();
        state.aim.set(None);
        teach(table, events, view);
    });

    let surroundings = table.select(|view| view.surroundings().join(" "));
    let is_tense = table.select(|view| !view.enemies.is_empty() || !view.marks.is_empty());
    let is_low = table.select(|view| view.hero.is_failing());
    let is_fighting = table.select(|view| view.arena.is_some());
    let label = move || format!("The map. {}", surroundings.get());
    let close = move || state.sheet.set(None);
    view! {
        <div class="crypt" class:staged=is_stage class:failing=is_low class:rooms=has_rooms class:fighting=is_fighting>
            <div class="crypt-board">
                <MapView
                    map
                    label=Signal::derive(label)
                    resting=table.paused()
                    on_gesture=move |gesture| input::gesture(state, gesture)
                />
                <Goal table />
                {(!has_rooms).then(|| view! { <BossBar table /> })}
            </div>
            <div class="crypt-hud">
                {first.stage.is_none().then(|| view! { <Vitals table pockets /> })}
                <Kit state pockets />
            </div>
            <div class="crypt-chart">
                <Whereabouts state />
                {has_rooms.then(|| view! { <BossBar table /> })}
                <div class="crypt-minimap"><Minimap map /></div>
            </div>
            <RecentLines log state />
            <Arrival table />
            <AimCard state />
            <LookCard state />
            {has_rooms.then(|| view! { <SkillBar state pockets /> })}
            <Actions state pockets />
            <Pad state />
            <p class="spoken" aria-live="polite">{move || is_tense.get().then(|| surroundings.get())}</p>
        </div>
        <Offer state />
        {move || state.sheet.get().map(|sheet| match sheet {
            Sheet::Inventory => view! { <InventorySheet state on_close=close /> }.into_any(),
            Sheet::Log => view! { <LogSheet log on_close=close /> }.into_any(),
        })}
    }
}

fn teach(table: Table<Crypt>, events: &[Event], view: &View) {
    for (id, line) in due_lessons(view, events, dom::is_touch()) {
        table.teach(id, line);
    }
}
