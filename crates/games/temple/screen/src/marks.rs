//! What is laid over a chamber's stones: advice, its gem, and the targets of a tool.

use leptos::prelude::*;
use temple::controls::aim::{self, Spot};
use temple::controls::guide::Guide;
use temple::controls::labels;
use temple::{Action, Nature, Target};
use ui::Sprite;

use crate::pieces;
use crate::state::ScreenState;

/// The oracle's answer, or in a chamber that teaches, a hand that shows the drag.
#[component]
pub fn Guidance(state: ScreenState) -> impl IntoView {
    let shown = state.table.select(Guide::of);
    move || {
        let Guide {
            stone,
            slide,
            is_oracle,
        } = shown.get()?;
        let (across, down) = slide.way.step();
        let cells = f64::from(slide.cells);
        let travel = format!(
            "--across:{};--down:{}",
            f64::from(across) * cells,
            f64::from(down) * cells
        );
        let sprite = if is_oracle {
            format!("temple.arrow_{}", slide.way)
        } else {
            "temple.hand".to_owned()
        };
        let ghost = pieces::style(&stone, f64::from(across + down) * cells);
        Some(view! {
            {is_oracle.then(|| view! { <div class="temple-piece temple-ghost" style=ghost></div> })}
            <div
                class="temple-piece temple-guide"
                class:temple-hand=!is_oracle
                style=format!("{};{travel}", pieces::style(&stone, 0.0))
            >
                <Sprite id=sprite />
            </div>
        })
    }
}

/// Where the ice that is being pushed will stop.
#[component]
pub fn IceGhost(state: ScreenState) -> impl IntoView {
    let style = Memo::new(move |_| {
        let drag = state.drag.read();
        let drag = drag
            .as_ref()
            .filter(|drag| drag.stone.nature == Nature::Ice)?;
        let slide = drag.landing()?;
        let (across, down) = slide.way.step();
        let cells = f64::from(across + down) * f64::from(slide.cells);
        Some(pieces::style(&drag.stone, cells))
    });
    move || Some(view! { <div class="temple-piece temple-ghost" style=style.get()?></div> })
}

/// It glints through the stone that covers it, with the moves that it takes.
#[component]
pub fn Gem(state: ScreenState) -> impl IntoView {
    let gem = state.table.select(|view| view.chamber()?.gem);
    move || {
        let gem = gem.get().filter(|gem| !gem.is_in_hand)?;
        Some(view! {
            <div
                class="temple-piece temple-overlay temple-gem"
                style=pieces::cell_style((gem.x, gem.y))
                role="img"
                aria-label=labels::gem_label(&gem)
            >
                <Sprite id="temple.gem" idle=true />
                <b>{format!("par+{}", gem.offer.extra_moves)}</b>
            </div>
        })
    }
}

/// A button on each thing that the tool in hand can work on.
#[component]
pub fn Targets(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let spots = Memo::new(move |_| {
        let aimed = state.aimed.get();
        aimed.map_or_else(Vec::new, |place| aim::spots(&table.view(), place))
    });
    Effect::new(move || {
        if !spots.read().is_empty() {
            state.focus(".temple-target");
        }
    });
    let button = move |spot: Spot| {
        let ((x, y), (width, height), action) = (spot.corner, spot.size, spot.action);
        let is_whole = matches!(
            action,
            Action::Use {
                target: Target::Chamber,
                ..
            }
        );
        view! {
            <button
                type="button"
                class="temple-piece temple-target"
                style=format!("--x:{x};--y:{y};--wide:{width};--tall:{height}")
                aria-label=spot.label.clone()
                on:click=move |_| _ = table.act(action)
            >
                {spot.swing.map(|way| view! { <Sprite id=format!("temple.arrow_{way}") /> })}
                {is_whole.then(|| view! { <span class="panel">{spot.label.clone()}</span> })}
            </button>
        }
    };
    move || spots.get().into_iter().map(button).collect_view()
}
