//! Internal to Undercroft: the screen of Crypt.

mod controls;
mod hud;
mod lessons;
mod log;
mod look;
mod offer;
mod pack;
mod pad;
mod play;
mod scene;
mod show;
mod sounds;
mod travel;

use crypt::{Crypt, View};
use leptos::prelude::*;
use ui::{Screen, Table};

pub struct CryptScreen;

impl Screen for CryptScreen {
    type Game = Crypt;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("Arrows or WASD", "Step, strike or use"),
        ("Space", "Wait a turn"),
        ("P", "Drink a potion"),
        ("E", "Explore until something turns up"),
        (
            "X",
            "Look: arrows move, X picks the next thing, Enter walks there",
        ),
        ("B", "Weapon, boons and theme"),
        ("L", "The log"),
        ("1 to 9", "Choose a reward"),
    ];
    const MUSIC: &'static str = sounds::THEME;
    const GLOW: &'static str = "violet";
    const ENDING_MILLIS: f64 = 1700.0;

    fn play(table: Table<Crypt>) -> AnyView {
        view! { <play::Play table /> }.into_any()
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(pack::build_of(&view.hero).into_any())
    }
}
