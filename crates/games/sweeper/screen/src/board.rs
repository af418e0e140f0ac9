//! The board in play, fitted to the room that it is given.

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::Tile;
use sweeper::controls::{Role, Spotlight};
use ui::dom;

use crate::look::Look;
use crate::pointer;
use crate::state::{REMAINDERS, ScreenState};
use crate::tile::{TileView, stonework};

/// A small hall's tiles stop growing here.
const LARGEST_TILE: f64 = 96.0;

/// The CSS variables of a grid of tiles `tile` pixels wide.
pub fn grid_style(tile: f64, width: u8, height: u8) -> String {
    let scale = dom::whole_scale((tile / 16.0).max(1.0));
    format!("--tile:{tile}px;--tile-scale:{scale};--width:{width};--height:{height}")
}

#[component]
pub fn Board(state: ScreenState) -> impl IntoView {
    let (room, grid) = (NodeRef::<Div>::new(), state.board);
    let size = dom::size_of(room);
    let extent = state
        .table
        .select(|view| (view.sight.shape().width, view.sight.shape().height));
    let style = move || {
        let ((width, height), (room_width, room_height)) = (extent.get(), size.get());
        let (across, down) = if state.turned.get() {
            (height, width)
        } else {
            (width, height)
        };
        let fit = (room_width / f64::from(across)).min(room_height / f64::from(down));
        grid_style(fit.min(LARGEST_TILE).floor(), width, height)
    };
    let spotlight = Memo::new(move |_| match state.page() {
        Some(page) => page.spotlight,
        None => Spotlight::counted_by(&state.table.view(), state.cursor.get()),
    });
    let marking = Memo::new(move |_| state.menu.with(|menu| menu.as_ref().map(|menu| menu.tile)));
    let pointed = Memo::new(move |_| marking.get().or(state.cursor.get()));
    let remainders = Memo::new(|_| ui::settings::is_on(REMAINDERS));

    let tiles = move || {
        extent.track();
        let view = state.table.peek();
        let draw = |tile: Tile| {
            let look = Memo::new(move |_| {
                Look::new(
                    &state.table.view(),
                    tile,
                    state.turned.get(),
                    remainders.get(),
                )
            });
            let role = Memo::new(move |_| spotlight.with(|spotlight| spotlight.role(tile)));
            let pointed = Memo::new(move |_| pointed.get() == Some(tile));
            let name = Memo::new(move |_| {
                look.track();
                let note = match role.get() {
                    Role::Ringed => " The hint points here.",
                    Role::Clue => " A clue to the hint.",
                    _ => "",
                };
                format!("{tile}. {}{note}", state.table.peek().describe(tile))
            });
            view! { <TileView tile stone=stonework(view.sight.shape(), tile) look name role pointed /> }
        };
        view.sight.shape().frame.iter().map(draw).collect_view()
    };
    Effect::new(move || {
        if let Some(grid) = grid.get() {
            pointer::own(state, &grid);
        }
    });
    view! {
        <div node_ref=room class="sweeper-room">
            <div
                node_ref=grid
                class="sweeper-grid sweeper-board owns-touch"
                class:turned=state.turned
                class:aiming=move || state.aiming.get().is_some()
                style=style
                role="application"
                aria-label="The hall. Arrow keys move, Enter presses, and digits mark."
                tabindex="0"
            >
                {tiles}
            </div>
        </div>
    }
}
