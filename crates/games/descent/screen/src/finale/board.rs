//! The Warden, the floor and the hero.

use descent::finale::{Action, Dir, Landing, Point, SIZE, Tiles, View, all_tiles, tile_id};
use engine::Verb;
use leptos::html::Div;
use leptos::prelude::*;
use ui::{Aim, Sprite};

use super::input;
use super::state::ScreenState;

pub fn board(state: ScreenState) -> AnyView {
    let (shown, board) = (state.shown, NodeRef::<Div>::new());
    Effect::new(move || {
        if let Some(board) = board.get() {
            input::listen_to_pointer(state, &board);
        }
    });
    let class = move || {
        let view = shown.get();
        let states = [
            ("finale-board", true),
            ("odd", view.beat % 2 == 1),
            ("guarded", view.is_guarded),
            ("stalled", view.stalled > 0),
            ("warded", view.wards > 0),
        ];
        format!("{} {}", classes(&states), view.blow().from)
    };
    let places = move || {
        let view = shown.get();
        let Point { x, y } = view.hero;
        format!("--warden:{};--x:{x};--y:{y}", view.warden)
    };
    let tiles = move || {
        let (view, struck, aim) = (shown.get(), state.struck.get(), state.aim());
        let aim = aim.filter(|aim| aim.verb == Verb::Destroy);
        let tile = |at| {
            let class = tile_class(&view, at, struck, aim.as_ref());
            view! { <div class=class><i></i><b>{price(&view, at)}</b></div> }
        };
        all_tiles().map(tile).collect_view()
    };
    let hero = state.table.hero_sprite("descent.pilgrim");
    view! {
        <div class=class style=places node_ref=board role="img" aria-label=move || shown.get().surroundings()>
            <div class="finale-floor" node_ref=state.floor>
                {tiles}
                <span class="finale-warden"><Sprite id=move || shown.get().warden_sprite idle=true /></span>
                <span class="finale-hero"><Sprite id=hero idle=true /></span>
            </div>
        </div>
    }
    .into_any()
}

fn classes(states: &[(&str, bool)]) -> String {
    let present = states.iter().filter(|(_, is_so)| *is_so);
    present.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

fn tile_class(view: &View, tile: Point, struck: Tiles, aim: Option<&Aim>) -> String {
    let (id, preview) = (tile_id(tile), view.move_to(tile).filter(|_| aim.is_none()));
    let mut slides = view.moves.iter().filter_map(|each| each.slide);
    let own_slide = preview.and_then(|preview| preview.slide);
    let is_target = |aim: &Aim| aim.targets.iter().any(|target| target.id == id);
    let states = classes(&[
        ("stone", view.stones.contains(tile)),
        ("marked", view.marks.contains(tile)),
        ("next", view.next_marks.contains(tile)),
        ("burning", view.burning == Some(tile)),
        ("struck", struck.contains(tile)),
        ("source", is_source(view, tile)),
        (
            "landing",
            slides.any(|slide| slide.to == tile && slide.landing != Landing::Hits),
        ),
        (
            "hits",
            own_slide.is_some_and(|slide| slide.landing == Landing::Hits),
        ),
        ("costly", preview.is_some_and(|preview| preview.is_struck)),
        (
            "best",
            preview.is_some_and(|preview| view.hint == Some(preview.action)),
        ),
        ("target", aim.is_some_and(is_target)),
        ("focused", aim.is_some_and(|aim| aim.focused == id)),
    ]);
    match preview.map(|preview| preview.action) {
        Some(Action::Move(dir)) => format!("{states} way way-{dir}"),
        _ => states,
    }
}

/// The blow enters the floor here.
fn is_source(view: &View, tile: Point) -> bool {
    let blow = view.blow();
    let is_at_wall = match blow.from {
        Dir::North => tile.y == 0,
        Dir::East => tile.x == SIZE - 1,
        Dir::South => tile.y == SIZE - 1,
        Dir::West => tile.x == 0,
    };
    is_at_wall && blow.crosses(tile) && view.stalled == 0 && !view.moves.is_empty()
}

fn price(view: &View, tile: Point) -> String {
    match view.move_to(tile).filter(|preview| preview.is_struck) {
        Some(preview) if preview.cost == 0 => "ward".to_owned(),
        Some(preview) => format!("-{}", preview.cost),
        None => String::new(),
    }
}
