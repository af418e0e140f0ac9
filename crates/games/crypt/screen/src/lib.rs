//! Internal to Undercroft: the screen of Crypt.

mod feedback;
mod hud;
mod input;
mod inventory;
mod log;
mod look;
mod notes;
mod offer;
mod pad;
mod play;
mod room_painter;
mod scene;
mod skills;
mod sounds;
mod state;

use crypt::{Crypt, Ruleset, View, controls};
use engine::Millis;
use leptos::prelude::*;
use tables::Node;
use ui::{Dashboard, Editor, Screen, Table, Workbench};

pub struct CryptScreen;

impl Screen for CryptScreen {
    type Game = Crypt;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("Arrows or W A S D", "Step, strike or use"),
        (
            "1 2 3",
            "Raise a skill; arrows then aim it, Enter uses it and Esc puts it away",
        ),
        ("F", "Raise the next skill"),
        ("Space or .", "Wait a turn"),
        ("P", "Drink a potion"),
        ("E", "Explore until something turns up"),
        (
            "I",
            "Inspect the next thing in sight; arrows then move, and Enter walks there",
        ),
        ("B", "Weapon, skills, boons and theme"),
        ("L", "The log"),
        ("1 2 3 4 5 6", "Choose a reward"),
    ];
    const MUSIC: &'static str = sounds::THEME;
    const WORKBENCHES: &'static [Workbench] = &[
        Workbench::new("enemy", "crypt.goblin", "enemies.ron"),
        Workbench::new("room", "crypt.column", "templates.ron"),
        Workbench::new("boon", "crypt.boon_ember", "boons.ron"),
    ];
    const GLOW: &'static str = "violet";
    const ENDING_MILLIS: f64 = 1700.0;

    fn dashboard(view: &View, _now: Millis) -> Dashboard {
        controls::dashboard(view)
    }

    fn play(table: Table<Crypt>) -> AnyView {
        view! { <play::Play table /> }.into_any()
    }

    fn editor(ruleset: &'static Ruleset, record: RwSignal<Node>) -> Option<Editor> {
        room_painter::editor(ruleset, record)
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(inventory::last_weapon(&view.hero).into_any())
    }
}
