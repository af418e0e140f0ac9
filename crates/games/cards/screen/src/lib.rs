//! Internal to Undercroft: the screen of Cards, and the panels that manage its stash.

mod armoury;
mod details;
mod dialogs;
mod face;
mod feedback;
mod hand;
mod home;
mod hud;
mod input;
mod kit;
mod overlay;
mod play;
mod prompt;
mod scene;
mod spread;
mod state;

use cards::{Cards, Ending, View, controls};
use engine::Millis;
use leptos::prelude::*;
use ui::{Dashboard, Lobby, Screen, Table, Workbench};

pub use home::{StashPanel, WorkbenchPanel};

pub struct CardsScreen;

impl Screen for CardsScreen {
    type Game = Cards;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "Arrows or W A S D",
            "Step or nudge; hold to run. With a card raised, aim it",
        ),
        (
            "1 2 3 4 5",
            "Raise a card; again to play it. Or pick one on offer",
        ),
        ("C or Q", "Raise the next card"),
        ("Enter", "Play the raised card"),
        ("Tab", "Next target"),
        ("X", "Discard the raised card, or take none on offer"),
        ("Esc", "Put it back"),
        ("Space or .", "Wait a turn"),
        ("E", "Explore until something turns up"),
        ("I", "Inspect the next thing in sight"),
        ("B", "Your cards, pile by pile"),
    ];
    const MUSIC: &'static str = "cards.theme";
    const WORKBENCHES: &'static [Workbench] = &[
        Workbench::new("enemy", "cards.hound", "enemies.ron"),
        Workbench::new("card", "ui.sword", "cards.ron"),
    ];
    const WALL: &'static str = "cards.bricks";
    const GLOW: &'static str = "lime";
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[("difficulty", "easy")];
    const ENDING_MILLIS: f64 = 1600.0;

    fn dashboard(view: &View, _now: Millis) -> Dashboard {
        controls::dashboard(view)
    }

    fn play(table: Table<Cards>) -> AnyView {
        view! { <play::Play table /> }.into_any()
    }

    fn start_panel(lobby: Lobby<Cards>) -> Option<AnyView> {
        Some(view! { <home::StartPanel lobby /> }.into_any())
    }

    fn hub_panel(fixture: &str, lobby: Lobby<Cards>) -> Option<AnyView> {
        match fixture {
            "stash" => Some(view! { <StashPanel lobby /> }.into_any()),
            "workbench" => Some(view! { <WorkbenchPanel lobby /> }.into_any()),
            _ => None,
        }
    }

    fn retreat(view: &View) -> Option<(&'static str, &'static str)> {
        let is_safe = view.ending.is_some_and(Ending::is_safe);
        is_safe.then_some(("Home safe", "cards.ladder"))
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(home::reckoning(view))
    }
}
