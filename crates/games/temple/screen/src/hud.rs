//! The figures and the caption around the chamber.

use engine::text::counted;
use leptos::prelude::*;
use temple::controls::aim;
use temple::controls::caption::{self, Caption};
use temple::controls::tide::{FLOOD_SECONDS, nearness};
use temple::{Clear, Lava, Room, Ware};
use ui::{Counter, Sprite};

use crate::journey::{Toll, Twists};
use crate::state::ScreenState;

const PAR_TEXT: &str = "Par is the fewest moves. The dash through the gate counts as one. The star goes when all are spent.";
const LAVA_TEXT: &str = "Until the lava arrives. Each chamber cleared gains more.";
const MANA_TEXT: &str = "Mana pays the oracle and the shop. Chambers earn it, up to 24.";
const CHAMBER_TEXT: &str = "This chamber, and the last of its cycle.";
const SCORE_TEXT: &str = "Longer chambers and fewer moves score more.";
const STARS_TEXT: &str = "A star for each board cleared at par without the oracle.";

#[component]
pub fn Status(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let has_mana = table.peek().mode.has_mana();
    let place = table.select(|view| match (&view.room, view.shelf_number) {
        (Room::Shop(_), _) => ("Shop", "Safe".to_owned()),
        (Room::Gates(_), _) => ("Next", (view.number + 1).to_string()),
        (_, Some(number)) => ("Board", format!("{number} ({}/{})", view.number, view.goal)),
        _ => ("Chamber", format!("{}/{}", view.number, view.goal)),
    });
    let moves = table.select(|view| match (view.chamber(), view.next_shop) {
        (Some(chamber), _) => Some(("Moves/par", format!("{}/{}", chamber.moves, chamber.target))),
        (None, Some(shop)) if view.gates().is_some() => {
            Some(("Shop in", (shop - view.number).to_string()))
        }
        (None, _) => None,
    });
    let is_on_par = table.select(|view| {
        view.chamber().is_some_and(|chamber| {
            chamber.moves < chamber.target && !chamber.hinted && !chamber.is_tool_used
        })
    });
    let has_gem = table.select(|view| {
        view.chamber()
            .and_then(|chamber| chamber.gem)
            .is_some_and(|gem| gem.is_in_hand)
    });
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
                <span class="dim">{move || moves.get().map(|(label, _)| label)}</span>
                <b class:temple-over=move || !is_on_par.get()>
                    {move || moves.get().map(|(_, figure)| figure)}
                    <Sprite id="ui.star" scale=1.0 />
                    <Show when=move || has_gem.get()>
                        <span class="temple-in-hand"><Sprite id="temple.gem" scale=1.0 label="With the gem" /></span>
                    </Show>
                </b>
            </Plate>
            {(!table.is_stage()).then(|| view! {
                <Plate state class="temple-score" sprite="ui.trophy" about=SCORE_TEXT>
                    <span class="dim">"Score"</span>
                    <b>{score}</b>
                </Plate>
            })}
            <Toll state />
            {if has_mana {
                view! {
                    <Plate state class="temple-mana" sprite="temple.mana" about=MANA_TEXT>
                        <span class="dim">"Mana"</span>
                        <Counter label="Mana" icon="temple.mana" value=mana node_ref=state.mana_counter />
                    </Plate>
                    <div class="temple-watch"><Twists state /><Blessings state /><Gauge state /></div>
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
fn Blessings(state: ScreenState) -> impl IntoView {
    let held = state.table.select(|view| view.blessings.clone());
    let icon = move |ware: Ware| {
        view! {
            <span data-held=ware.id() title=caption::about(ware) on:click=move |_| state.tell_of(ware)>
                <Sprite id=ware.sprite() label=ware.name() />
            </span>
        }
    };
    view! {
        <div class="temple-blessings">
            {move || held.get().into_iter().map(Ware::Blessing).map(icon).collect_view()}
        </div>
    }
}

#[component]
fn Gauge(state: ScreenState) -> impl IntoView {
    let lava = state.table.select(|view| view.lava);
    let seconds = move || state.seconds.get().unwrap_or(0);
    let reading = move || match lava.get() {
        Lava::Counting { moves_left } => counted(moves_left, "move"),
        Lava::Absent => "Safe".to_owned(),
        Lava::Held { .. } | Lava::Rising { .. } | Lava::Frozen { .. } => format!("{} s", seconds()),
    };
    let until = move || match (lava.get(), state.frost.get()) {
        (Lava::Absent, _) => String::new(),
        (_, 0) => "Lava in ".to_owned(),
        (_, frost) => format!("Frost {frost}"),
    };
    let quarry = match state.table.peek().stage {
        Some(_) => state.table.hero_sprite("temple.emblem"),
        None => "temple.emblem",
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
            class:temple-frozen=move || state.frost.get() != 0
            role="timer"
            aria-label="Lava"
            title=LAVA_TEXT
            on:click=move |_| state.note("temple.lava", LAVA_TEXT)
        >
            <Sprite id="temple.lava" idle=true />
            <span class="temple-track" style=move || format!("--near:{:.3}", filled())></span>
            <Sprite id=quarry />
            <span class="temple-until dim">{until}</span>
            <b class="temple-seconds">{reading}</b>
        </div>
    }
}

/// The line under the chamber: passing news, or else whatever holds for now.
#[component]
pub fn CaptionLine(state: ScreenState) -> impl IntoView {
    let standing = state.table.select(caption::standing);
    let caption = Memo::new(move |_| match state.aimed.get() {
        Some(place) => aim::caption(&state.table.view(), place),
        None => state.caption.get().or(standing.get()),
    });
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
            {clear.gem.then(|| view! { <Sprite id="temple.gem" scale=1.0 label="With the gem" /> })}
            {is_scored.then(|| view! { <span class="good">{format!("+{}", clear.points)}</span> })}
        </p>
    }
}
