//! The board in play, fitted to the room that it is given.

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::controls::{Role, Spotlight};
use sweeper::{Shape, Tile};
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
    let spotlight = Memo::new(move |_| match (state.relic_tiles(), state.page()) {
        (Some((targets, focused)), _) => Spotlight::over(targets, focused),
        (None, Some(page)) => page.spotlight,
        (None, None) => Spotlight::counted_by(&state.table.view(), state.cursor.get()),
    });
    let marking = Memo::new(move |_| state.menu.with(|menu| menu.as_ref().map(|menu| menu.tile)));
    let pointed = Memo::new(move |_| marking.get().or(state.cursor.get()));
    let remainders = Memo::new(|_| ui::settings::is_on(REMAINDERS));

    let tiles = move || {
        extent.track();
        let view = state.table.peek();
        let shape = view.sight.shape();
        let (turned, aided) = (state.turned.get_untracked(), remainders.get_untracked());
        let slot = |tile| Slot::new(tile, Look::new(&view, tile, turned, aided));
        let slots: Vec<Slot> = shape.frame.iter().map(slot).collect();
        let drawn = slots
            .iter()
            .map(|slot| slot.draw(state, shape))
            .collect_view();
        // One effect serves every tile: a hundred that each followed the view took most of a frame.
        Effect::new(move || {
            let (view, turned, aided) = (state.table.view(), state.turned.get(), remainders.get());
            let (spotlight, pointed) = (spotlight.get(), pointed.get());
            for slot in &slots {
                change(slot.look, Look::new(&view, slot.tile, turned, aided));
                change(slot.role, spotlight.role(slot.tile));
                change(slot.is_pointed, pointed == Some(slot.tile));
            }
        });
        drawn
    };
    let is_swept = state.table.select(|view| view.sight.spare.is_some());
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
                class:swept=is_swept
                class:turned=state.turned
                class:aiming=move || state.aiming.get().is_some() || state.relic().is_some()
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

/// What one tile of the board shows.
#[derive(Clone, Copy)]
struct Slot {
    tile: Tile,
    look: RwSignal<Look>,
    role: RwSignal<Role>,
    is_pointed: RwSignal<bool>,
}

impl Slot {
    fn new(tile: Tile, look: Look) -> Self {
        Self {
            tile,
            look: RwSignal::new(look),
            role: RwSignal::new(Role::None),
            is_pointed: RwSignal::new(false),
        }
    }

    fn draw(self, state: ScreenState, shape: &Shape) -> AnyView {
        let Self {
            tile,
            look,
            role,
            is_pointed,
        } = self;
        let name = Memo::new(move |_| {
            look.track();
            let note = match role.get() {
                Role::Ringed | Role::Involved if untrack(|| state.relic()).is_some() => {
                    " Your relic can be used here."
                }
                Role::Ringed => " The hint points here.",
                Role::Clue => " A clue to the hint.",
                _ => "",
            };
            format!("{tile}. {}{note}", state.table.peek().describe(tile))
        });
        view! { <TileView tile stone=stonework(shape, tile) look name role pointed=is_pointed /> }
            .into_any()
    }
}

/// Wakes a signal's readers only if the value is new.
fn change<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
