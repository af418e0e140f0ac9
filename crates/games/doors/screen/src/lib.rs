//! Internal to Undercroft: the screen of Doors.

mod attributes;
mod companion;
mod director;
mod dock;
mod doorway;
mod duel;
mod feedback;
mod hall;
mod hud;
mod inspect;
mod lessons;
mod lobby;
mod pack;
mod parts;
mod recipes;
mod summary;

use doors::{Action, Doors, View};
use engine::Millis;
use leptos::prelude::*;
use ui::keys::{self, Press};
use ui::{Dashboard, Lobby, Pad, Screen, Table, caps};

use director::{Director, Panel};

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "E"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "C"),
    (Pad::LeftTrigger, "W"),
    (Pad::RightTrigger, "R"),
];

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
        companion::dashboard(view)
    }

    fn play(table: Table<Doors>) -> AnyView {
        let director = Director::new(table);
        caps::bind_pad(PAD_KEYS);
        keys::on_press(move |press| take_key(director, press));
        lessons::teach_as_things_come_up(director);
        view! {
            <div class="doors" class:staged=table.is_stage()>
                <hud::Hud director />
                <hall::Hall director />
                <aside class="doors-side" aria-label="Hero">
                    <attributes::Attributes director />
                    <pack::Outfit director />
                </aside>
                <dock::Dock director />
            </div>
            <Panels director />
            <inspect::Offer director />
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
fn Panels(director: Director) -> impl IntoView {
    let panel = Memo::new(move |_| director.panel.get());
    move || {
        Some(match panel.get()? {
            Panel::Pack => view! { <pack::Pack director /> }.into_any(),
            Panel::Recipes => view! { <recipes::Recipes director /> }.into_any(),
            Panel::Character => view! { <attributes::Character director /> }.into_any(),
            Panel::Door(index) => view! { <inspect::DoorDetails director index /> }.into_any(),
            Panel::LastFight => view! { <duel::FightLog director /> }.into_any(),
        })
    }
}

fn take_key(director: Director, press: &Press) -> bool {
    match press
        .digit()
        .and_then(|digit| u8::try_from(digit).ok()?.checked_sub(1))
    {
        Some(_) if press.repeat => {}
        Some(index) if press.shift => director.show(Panel::Door(index)),
        Some(index) => director.open_door(index),
        None if press.confirms() => return director.finish(),
        None if press.key == "i" => director.show(Panel::Door(doorway::focused().unwrap_or(0))),
        None => return take_letter(director, press),
    }
    true
}

/// The keys that work in the room and in its panels alike.
fn take_letter(director: Director, press: &Press) -> bool {
    let action = match press.key.as_str() {
        "e" => Some(Action::WearBest),
        "." => Some(Action::Rest),
        key => Action::from_key(key).filter(|action| !matches!(action, Action::Open(_))),
    };
    match (Panel::from_key(&press.key), action) {
        (None, None) => return false,
        _ if press.repeat => {}
        (Some(panel), _) if director.panel.get_untracked() == Some(panel) => director.close(),
        (Some(panel), _) => director.show(panel),
        (_, Some(action)) => director.act(action),
    }
    true
}
