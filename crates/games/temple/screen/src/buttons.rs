//! The buttons under the chamber.

use leptos::prelude::*;
use temple::controls::aim;
use temple::{Action, Room, View};
use ui::focus::keep_focus;
use ui::{Button, KeyCap, Sprite};

use crate::intents;
use crate::state::ScreenState;

#[derive(Clone, PartialEq)]
enum Row {
    Chamber,
    /// With the words for leaving.
    Shop(String),
    Gates,
}

#[component]
pub fn Buttons(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let row = table.select(|view| match view.room {
        Room::Shop(_) if view.can_bet() && !view.ruleset.has_gates() => {
            Row::Shop(format!("Keep {} mana", view.mana))
        }
        Room::Shop(_) => Row::Shop("Climb on".to_owned()),
        Room::Gates(_) => Row::Gates,
        Room::Chamber(_) | Room::Outside => Row::Chamber,
    });
    let has_belt = table.select(|view| !view.tools.is_empty());
    let is_won = table.select(|view| view.shop().is_some_and(|shop| shop.can_walk_free));
    let buttons = move || match row.get() {
        Row::Chamber => Some(view! { <ChamberButtons state /> }.into_any()),
        Row::Shop(label) => {
            let leave = move || _ = table.act(Action::Leave);
            let walk_free = move || _ = table.act(Action::WalkFree);
            let button = view! {
                <Show when=move || is_won.get()>
                    <Button icon="ui.flag" label="Walk free" key="F" disabled=table.is_watching() on_press=walk_free />
                </Show>
                <Button class="primary" icon="ui.up" label key="Enter" disabled=table.is_watching() on_press=leave />
            };
            Some(button.into_any())
        }
        Row::Gates => None,
    };
    view! {
        <div
            class="temple-controls"
            class:temple-crowded=move || has_belt.get() && (is_won.get() || row.get() == Row::Chamber)
            class:temple-lost=table.select(|view| view.chamber().is_some_and(|chamber| chamber.is_dead_end))
        >
            {buttons}
            <Belt state />
        </div>
    }
}

#[component]
fn ChamberButtons(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let act = move |action| move || _ = table.act(action);
    let (ended, is_watching) = (table.ended(), table.is_watching());
    let cannot = move |can: fn(&View) -> bool| {
        Signal::derive(move || is_watching || ended.get() || !can(&table.view()))
    };
    let is_unmoved = cannot(|view| view.can_undo);
    let is_silent = cannot(|view| view.can_ask_oracle);
    let oracle = table.select(|view| match view.oracle_cost {
        0 => "Oracle".to_owned(),
        cost => format!("Oracle -{cost}"),
    });
    let icon = table.select(|view| match view.oracle_cost {
        0 => "temple.oracle",
        _ => "temple.mana",
    });
    view! {
        <Button silent=true class="temple-undo" icon="ui.undo" label="Undo" key="U"
            disabled=is_unmoved on_press=act(Action::Undo) />
        <Button silent=true icon="ui.again" label="Restart" key="R"
            disabled=is_unmoved on_press=act(Action::Restart) />
        <Button silent=true icon=move || icon.get() label=move || oracle.get() key="H"
            disabled=is_silent on_press=act(Action::Oracle) />
    }
}

/// The tools. Where one cannot be used, its button tells what it does.
#[component]
fn Belt(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let tools = table.select(|view| view.tools.clone());
    let press = move |place| {
        intents::carry_out(
            state,
            aim::take_up(&table.peek(), state.aimed.get_untracked(), place),
        )
    };
    let slot = move |(place, tool): (u8, Option<_>)| {
        let Some(ware) = tool.map(temple::Ware::Tool) else {
            return view! { <span class="temple-slot well"></span> }.into_any();
        };
        let is_usable = move || table.peek().chamber().is_some() && state.accepts_input();
        view! {
            <button
                type="button"
                class="button temple-slot"
                data-held=ware.id()
                aria-label=ware.name()
                aria-pressed=move || (state.aimed.get() == Some(place)).to_string()
                title=ware.text()
                on:mousedown=keep_focus
                on:click=move |_| if is_usable() { press(place) } else { state.tell_of(ware) }
            >
                <Sprite id=ware.sprite() />
                <KeyCap name=(place + 1).to_string() />
            </button>
        }
        .into_any()
    };
    move || {
        let slots: Vec<_> = (0..).zip(tools.get()).map(slot).collect();
        (!slots.is_empty()).then(|| view! { <div class="temple-belt">{slots}</div> })
    }
}
