//! Internal to Undercroft: the screen of Temple.
//!
//! The halls and the lava are painted on a canvas, a pixel for each pixel of a sprite. The stones are elements above
//! it, so that they follow a finger more finely than that, and can take the focus.

mod builder;
mod buttons;
mod calm;
mod feedback;
mod frames;
mod gates;
mod hud;
mod intents;
mod journey;
mod keyboard;
mod marks;
mod pieces;
mod play;
mod pointer;
mod rewards;
mod room;
mod scene;
mod shop;
mod slides;
mod stands;
mod state;

use engine::Millis;
use leptos::prelude::*;
use tables::Node;
use temple::options::{BOARD, CALM, CUSTOM, MODE};
use temple::{Ruleset, Temple, View, controls};
use ui::{Dashboard, Editor, Lobby, Screen, Table, Workbench};

pub struct TempleScreen;

impl Screen for TempleScreen {
    type Game = Temple;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "Arrows or W A S D",
            "Choose a stone or a gate, or slide a held stone",
        ),
        ("Enter or Space", "Take hold of it, or let go"),
        ("Shift with Arrows", "Slide it all the way"),
        ("Tab", "Next stone"),
        ("U or Z", "Undo"),
        ("R", "Restart the chamber"),
        ("H or O", "Ask the oracle"),
        ("I", "Inspect the stone"),
        ("C", "Tell of the next thing you carry"),
        ("1 2 3", "Take up a tool, pick a gate, or bet on a vase"),
        ("B N V", "In the shop: blessings, tools, vases"),
        ("F", "Walk free, once the run is won"),
    ];
    const MUSIC: &'static str = "temple.theme";
    const WORKBENCHES: &'static [Workbench] = &[Workbench {
        is_from_example: true,
        ..Workbench::new("set of boards", "temple.pillar", "path/legs.ron")
    }];
    const WALL: &'static str = "temple.sand_wall";
    const ENDING_MILLIS: f64 = 2000.0;

    fn subject(action: &temple::Action) -> Option<String> {
        match action {
            temple::Action::Slide(slide) => Some(format!("[data-stone='{}']", slide.stone)),
            _ => None,
        }
    }

    fn dashboard(view: &View, now: Millis) -> Dashboard {
        controls::dashboard(view, now)
    }

    fn play(table: Table<Temple>) -> AnyView {
        play::play(table).into_any()
    }

    fn editor(ruleset: &'static Ruleset, record: RwSignal<Node>) -> Option<Editor> {
        builder::editor(ruleset, record)
    }

    fn start_panel(lobby: Lobby<Temple>) -> Option<AnyView> {
        let options = lobby.options();
        let mode = Memo::new(move |_| options.read().get(MODE).to_owned());
        let panel = move || {
            match mode.get().as_str() {
            CALM => view! { <calm::Shelves lobby /> }.into_any(),
            CUSTOM => view! { <builder::Builder lobby /> }.into_any(),
            _ => view! { <p>"Chamber after chamber, ahead of the lava. Clear 24 to win, and climb on for as long as you can."</p> }.into_any(),
        }
        };
        // A board left among the options would make any run a custom one.
        Effect::new(move || {
            if mode.get() != CUSTOM {
                options.write().set(BOARD, "");
            }
        });
        Some(panel.into_any())
    }
}
