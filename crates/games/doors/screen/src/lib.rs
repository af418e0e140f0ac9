//! Internal to Undercroft: the screen of Doors.

mod attributes;
mod dock;
mod doorway;
mod duel;
mod feedback;
mod hall;
mod hud;
mod inspect;
mod inventory;
mod keyboard;
mod lobby;
mod parts;
mod recipes;
mod state;
mod summary;

use doors::controls::{self, Panel};
use doors::{Doors, View};
use engine::Millis;
use leptos::prelude::*;
use ui::{Dashboard, Lobby, Screen, Table};

use state::ScreenState;

pub struct DoorsScreen;

impl Screen for DoorsScreen {
    type Game = Doors;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("1 2 3 4", "Open a door; with Shift, inspect it"),
        ("Arrows and Enter", "Choose a door or a button"),
        ("I", "Inspect the chosen door"),
        ("Space", "Skip the dice"),
        ("W or .", "Wait and rest until healed"),
        ("E", "Wear your best"),
        ("X", "Scrap outclassed gear"),
        ("B", "Pack: arrows choose, Enter uses"),
        ("R", "Recipes"),
        ("C", "Character, with each point previewed"),
        (
            "S F G A V N",
            "Raise Strength, Finesse, Grit, Agility, Vigour, Insight",
        ),
        ("L", "The dice of the last fight"),
    ];
    const MUSIC: &'static str = "doors.theme";
    const WALL: &'static str = "doors.wall_cellars";
    const GLOW: &'static str = "gold";
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[("difficulty", "easy")];
    const ENDING_MILLIS: f64 = 3400.0;
    const REPLAY_OPENS_AT_END: bool = true;

    fn dashboard(view: &View, _now: Millis) -> Dashboard {
        controls::dashboard(view)
    }

    fn play(table: Table<Doors>) -> AnyView {
        let state = ScreenState::new(table);
        keyboard::listen_in_room(state);
        teach_as_things_come_up(state);
        view! {
            <div class="doors" class:staged=table.is_stage()>
                <hud::Hud state />
                <hall::Hall state />
                <aside class="doors-side" aria-label="Hero">
                    <attributes::Attributes state />
                    <inventory::Outfit state />
                </aside>
                <dock::Dock state />
            </div>
            <Panels state />
            <inspect::Offer state />
        }
        .into_any()
    }

    fn start_panel(lobby: Lobby<Doors>) -> Option<AnyView> {
        Some(view! { <lobby::Start lobby /> }.into_any())
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(view! { <summary::Summary hero=view.hero.clone() ending=view.ending /> }.into_any())
    }
}

#[component]
fn Panels(state: ScreenState) -> impl IntoView {
    let panel = Memo::new(move |_| state.panel.get());
    move || {
        Some(match panel.get()? {
            Panel::Inventory => view! { <inventory::Inventory state /> }.into_any(),
            Panel::Recipes => view! { <recipes::Recipes state /> }.into_any(),
            Panel::Character => view! { <attributes::Character state /> }.into_any(),
            Panel::Door(index) => view! { <inspect::DoorDetails state index /> }.into_any(),
            Panel::LastFight => view! { <duel::FightLog state /> }.into_any(),
        })
    }
}

fn teach_as_things_come_up(state: ScreenState) {
    Effect::new(move || {
        let view = state.view();
        for lesson in controls::due_lessons(&view) {
            untrack(|| state.table.teach(lesson.id, lesson.line));
        }
    });
}
