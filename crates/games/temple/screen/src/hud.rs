//! The figures, the caption and the buttons around the chamber.

use leptos::prelude::*;
use temple::controls::caption::{self, Caption};
use temple::controls::tide::{FLOOD_SECONDS, nearness};
use temple::{Action, Clear, Lava, Room, View};
use ui::{Button, Counter, Sprite};

use crate::state::ScreenState;

const PAR_TEXT: &str = "Par is the fewest moves. The dash through the gate counts as one.";
const LAVA_TEXT: &str = "Until the lava arrives. Each chamber cleared gains more.";
const MANA_TEXT: &str = "Mana pays the oracle. Chambers earn it, up to 24.";
const CHAMBER_TEXT: &str = "Chambers behind you, and the number to the next resting place.";
const SCORE_TEXT: &str = "Longer chambers and fewer moves score more.";
const STARS_TEXT: &str = "A star for each board cleared at par without the oracle.";

#[component]
pub fn Status(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let has_mana = table.peek().mode.has_mana();
    let place = table.select(|view| match (&view.room, view.shelf_number) {
        (Room::Shop(_), _) => ("Vase shop", "Safe".to_owned()),
        (_, Some(number)) => ("Board", format!("{number} ({}/{})", view.number, view.goal)),
        _ => ("Chamber", format!("{}/{}", view.number, view.goal)),
    });
    let moves = table.select(|view| {
        view.chamber()
            .map(|chamber| (chamber.moves, chamber.par, chamber.hinted))
    });
    let is_on_par = move || {
        moves
            .get()
            .is_some_and(|(moves, par, hinted)| moves < par && !hinted)
    };
    let score = table.select(|view| view.score);
    let mana = table.select(|view| view.mana as i32);
    let stars = table.select(|view| view.stars as i32);
    view! {
        <div class="temple-status">
            <Plate state class="temple-place" sprite="temple.emblem" about=CHAMBER_TEXT>
                <span class="dim">{move || place.get().0}</span>
                <b>{move || place.get().1}</b>
            </Plate>
            <Plate state class="temple-moves" sprite="ui.star" about=PAR_TEXT>
                <span class="dim">"Moves/par"</span>
                <b class:temple-over=move || !is_on_par() class:temple-idle=move || moves.get().is_none()>
                    {move || moves.get().map(|(moves, par, _)| format!("{moves}/{par}"))}
                    <Sprite id="ui.star" scale=1.0 />
                </b>
            </Plate>
            {(!table.is_stage()).then(|| view! {
                <Plate state class="temple-score" sprite="ui.trophy" about=SCORE_TEXT>
                    <span class="dim">"Score"</span>
                    <b>{score}</b>
                </Plate>
            })}
            {if has_mana {
                view! {
                    <Plate state class="temple-mana" sprite="temple.mana" about=MANA_TEXT>
                        <span class="dim">"Mana"</span>
                        <Counter label="Mana" icon="temple.mana" value=mana node_ref=state.mana_counter />
                    </Plate>
                    <Gauge state />
                }.into_any()
            } else {
                view! {
                    <Plate state class="temple-mana" sprite="ui.star" about=STARS_TEXT>
                        <span class="dim">"Stars"</span>
                        <Counter label="Stars" icon="ui.star" value=stars />
                    </Plate>
                }.into_any()
            }}
        </div>
    }
}

/// A figure that explains itself when pointed at or tapped.
#[component]
fn Plate(
    state: ScreenState,
    class: &'static str,
    sprite: &'static str,
    about: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("temple-plate {class}") title=about on:click=move |_| state.note(sprite, about)>
            {children()}
        </div>
    }
}

#[component]
fn Gauge(state: ScreenState) -> impl IntoView {
    let lava = state.table.select(|view| view.lava);
    let seconds = move || state.seconds.get().unwrap_or(0);
    let reading = move || match lava.get() {
        Lava::Counting { moves_left } => format!("{moves_left} moves"),
        Lava::Absent => "Safe".to_owned(),
        Lava::Held { .. } | Lava::Rising { .. } => format!("{} s", seconds()),
    };
    let filled = move || {
        state
            .seconds
            .get()
            .map_or(0.0, |left| nearness(left.into()))
    };
    view! {
        <div
            node_ref=state.gauge
            class="temple-gauge"
            class:temple-urgent=move || state.seconds.get().is_some_and(|left| f64::from(left) <= FLOOD_SECONDS)
            role="timer"
            aria-label="Lava"
            title=LAVA_TEXT
            on:click=move |_| state.note("temple.lava", LAVA_TEXT)
        >
            <Sprite id="temple.lava" idle=true />
            <span class="temple-track" style=move || format!("--near:{:.3}", filled())></span>
            <Sprite id="temple.emblem" />
            <span class="temple-until dim">{move || if lava.get() == Lava::Absent { "" } else { "Lava in" }}</span>
            <b class="temple-seconds">{reading}</b>
        </div>
    }
}

/// The line under the chamber: passing news, or else whatever holds for now.
#[component]
pub fn CaptionLine(state: ScreenState) -> impl IntoView {
    let standing = state.table.select(caption::standing);
    let caption = Memo::new(move |_| state.caption.get().or(standing.get()));
    let is_scored = !state.table.is_stage();
    let line = move |caption| match caption {
        Caption::Cleared(clear) => view! { <Verdict clear is_scored /> }.into_any(),
        Caption::Note { sprite, line } => {
            view! { <p class="panel"><Sprite id=sprite />{line}</p> }.into_any()
        }
    };
    view! { <div class="temple-caption">{move || caption.get().map(line)}</div> }
}

#[component]
fn Verdict(clear: Clear, is_scored: bool) -> impl IntoView {
    let (sprite, word) = match clear {
        Clear { perfect: true, .. } => ("ui.star", "Perfect!"),
        Clear {
            efficient: true, ..
        } => ("ui.check", "Efficient"),
        _ => ("temple.emblem", "Cleared"),
    };
    view! {
        <p class="panel temple-verdict">
            <Sprite id=sprite />
            <b>{word}</b>
            <span>{format!("{} moves, par {}", clear.moves, clear.par)}</span>
            {is_scored.then(|| view! { <span class="good">{format!("+{}", clear.points)}</span> })}
        </p>
    }
}

#[component]
pub fn Controls(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let act = move |action| move || _ = table.act(action);
    let shop = table.select(|view| match view.room {
        Room::Shop(_) if view.can_bet() => Some(format!("Keep {} mana", view.mana)),
        Room::Shop(_) => Some("Climb on".to_owned()),
        _ => None,
    });
    let (ended, is_watching) = (table.ended(), table.is_watching());
    let cannot = move |can: fn(&View) -> bool| {
        Signal::derive(move || is_watching || ended.get() || !can(&table.view()))
    };
    let is_unmoved = cannot(View::can_undo);
    let is_silent = cannot(View::can_ask_oracle);
    let oracle = match table.peek().oracle_cost {
        0 => "Oracle".to_owned(),
        cost => format!("Oracle ({cost})"),
    };
    let buttons = move || {
        match shop.get() {
        Some(label) => view! {
            <Button class="primary" icon="ui.up" label key="Enter" disabled=is_watching on_press=act(Action::Leave) />
        }.into_any(),
        None => view! {
            <Button silent=true icon="ui.undo" label="Undo" key="U" disabled=is_unmoved on_press=act(Action::Undo) />
            <Button silent=true icon="ui.again" label="Restart" key="R"
                disabled=is_unmoved on_press=act(Action::Restart) />
            <Button silent=true icon="temple.oracle" label=oracle.clone() key="H"
                disabled=is_silent on_press=act(Action::Oracle) />
        }.into_any(),
    }
    };
    view! { <div class="temple-controls">{buttons}</div> }
}
