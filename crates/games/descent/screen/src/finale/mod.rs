//! The screen of the Warden's last phase.

mod board;
mod feedback;
mod input;
mod panel;
mod state;

use descent::finale::{Finale, SIZE};
use leptos::prelude::*;
use ui::{Screen, Table, dom, sprites};

use self::state::ScreenState;
use crate::room;

/// A tile's pixels, and the room that the board needs in tiles, with its walls and the Warden.
const TILE: f64 = 16.0;
const ACROSS: f64 = SIZE as f64 + 0.5;
const DOWN: f64 = SIZE as f64 + 2.4;

/// The style sheet's pictures, by the names of its variables.
const PICTURES: [(&str, &str); 6] = [
    ("floor", "descent.last_floor"),
    ("stone", "descent.last_stone"),
    ("mark", "crypt.threat"),
    ("fire", "crypt.fire"),
    ("slash", "crypt.slash"),
    ("wall", "descent.wall_gaol"),
];

pub struct FinaleScreen;

impl Screen for FinaleScreen {
    type Game = Finale;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("Arrows or W A S D", "Step, or slide the stone in your way"),
        ("Space or Enter", "Wait a turn"),
    ];
    const MUSIC: &'static str = "descent.guardian";
    const GLOW: &'static str = "lilac";
    const ENDING_MILLIS: f64 = 2400.0;

    fn play(table: Table<Finale>) -> AnyView {
        let state = ScreenState::new(table);
        input::listen(state);
        table.on_events(move |events, _| feedback::perform(state, events));

        let arena = NodeRef::new();
        let size = dom::size_of(arena);
        let scale = move || {
            let (width, height) = size.get();
            let scale = dom::whole_scale((width / ACROSS).min(height / DOWN) / TILE);
            format!("--scale:{scale}")
        };
        let pictures =
            PICTURES.map(|(name, id)| format!("--last-{name}:{};", sprites::css_url(id)));
        view! {
            <div class="finale" style=pictures.concat() data-hits=move || state.shown.get().hits.to_string()>
                {room::air()}
                {panel::title(state)}
                <div class="finale-arena" node_ref=arena style=scale>{board::board(state)}</div>
                {panel::panel(state)}
            </div>
        }
        .into_any()
    }
}
