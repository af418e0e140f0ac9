//! Internal to Undercroft: the screen of Sweeper.

mod board;
mod book;
mod codex;
mod ending;
mod feedback;
mod hud;
mod keyboard;
mod landing;
mod laws;
mod look;
mod menu;
mod panel;
mod picture;
mod play;
mod pointer;
mod question;
mod stamps;
mod start;
mod state;
mod tile;

use engine::Millis;
use leptos::prelude::*;
use sweeper::{Ruleset, Sweeper, View, controls};
use ui::{Dashboard, Lobby, Screen, Table, Workbench};

pub struct SweeperScreen;

impl Screen for SweeperScreen {
    type Game = Sweeper;

    const KEYS: &'static [(&'static str, &'static str)] = keyboard::KEYS;
    const MUSIC: &'static str = "sweeper.theme";
    const WORKBENCHES: &'static [Workbench] = &[
        Workbench::new("tool", "sweeper.tool_plumb", "tools.ron"),
        Workbench::new("shape of hall", "ui.compass", "floors.ron"),
    ];
    const WALL: &'static str = "sweeper.backdrop";
    const GLOW: &'static str = "cyan";
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[("difficulty", "easy")];
    const ENDING_MILLIS: f64 = 1800.0;

    fn subject(action: &sweeper::Action) -> Option<String> {
        match action {
            sweeper::Action::Press(tile) => Some(format!("[data-tile={tile}]")),
            _ => None,
        }
    }

    fn dashboard(view: &View, _now: Millis) -> Dashboard {
        controls::dashboard(view)
    }

    fn play(table: Table<Sweeper>) -> AnyView {
        view! { <play::Play table /> }.into_any()
    }

    fn start_panel(lobby: Lobby<Sweeper>) -> Option<AnyView> {
        Some(start::start_panel(lobby))
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        ending::end_panel(view)
    }

    fn codex_panel(ruleset: &'static Ruleset) -> Option<AnyView> {
        Some(view! { <codex::CodexPanel ruleset /> }.into_any())
    }
}
