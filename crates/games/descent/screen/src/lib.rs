//! Internal to Undercroft: the screens of Descent and the Daily Five.
//!
//! It draws the journey's own scenes, and lends the rest of its room to the five games' screens, and the finale's, for their stages.

mod aim;
mod briefing;
mod chart;
mod ending;
mod feedback;
mod finale;
mod five;
mod fork;
mod guest;
mod halt;
mod hand;
mod host;
mod hud;
mod input;
mod journal;
mod kits;
mod lobby;
mod parts;
mod play;
mod puzzle;
mod relic;
mod room;
mod stage;
mod state;
mod tokens;
mod warden;

use descent::{Descent, View, controls};
use leptos::prelude::*;
use ui::{Lobby, Screen, StageKeys, Table, Workbench};

pub use self::five::FiveScreen;

pub struct DescentScreen;

impl Screen for DescentScreen {
    type Game = Descent;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("1 2 3 4 5 6 7", "Go through a door, or take a choice"),
        ("Arrows", "Move among doors, choices and the map"),
        ("Enter", "Take the one in focus, or go on"),
        ("I", "Inspect the door in focus"),
        (
            "[ ]",
            "Use a relic by hand: arrows aim it, and Enter uses it",
        ),
        ("J", "Journal: this stage, your relics and the whole map"),
    ];
    const MUSIC: &'static str = "descent.cellars";
    const WORKBENCHES: &'static [Workbench] = &[
        Workbench::new("event", "descent.well", "events.ron"),
        Workbench::new("relic", "descent.relic", "relics.ron"),
    ];
    const WALL: &'static str = "descent.wall_cellars";
    const GLOW: &'static str = "gold";
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[("difficulty", "easy")];
    const ENDING_MILLIS: f64 = 2600.0;

    fn play(table: Table<Descent>) -> AnyView {
        play::play(table)
    }

    fn subject(action: &descent::Action) -> Option<String> {
        guest::subject(action)
    }

    fn dashboard(view: &View, now: engine::Millis) -> ui::Dashboard {
        controls::dashboard(view, now)
    }

    fn start_panel(lobby: Lobby<Descent>) -> Option<AnyView> {
        Some(lobby::heroes(lobby))
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(ending::panel(view))
    }

    fn stage_keys(view: &View) -> Option<StageKeys> {
        let kind = view.scene.stage()?.kind;
        Some((kind.about().name, guest::of(kind).keys))
    }
}
