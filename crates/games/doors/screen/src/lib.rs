//! Internal to Undercroft: the screen of Doors.

mod attributes;
mod camp;
mod choices;
mod dice;
mod dock;
mod doorway;
mod duel;
mod feedback;
mod hall;
mod hud;
mod inspect;
mod inventory;
mod journey;
mod keyboard;
mod lobby;
mod parts;
mod plaque;
mod recipes;
mod stakes;
mod state;
mod summary;

use doors::controls::{self, Panel};
use doors::{Command, Doors, View};
use engine::Millis;
use leptos::prelude::*;
use ui::{Dashboard, Lobby, Screen, Table, Workbench};

use state::ScreenState;

pub struct DoorsScreen;

impl Screen for DoorsScreen {
    type Game = Doors;

    const KEYS: &'static [(&'static str, &'static str)] = &[
        (
            "1 2 3 4",
            "Open a door, answer or buy; with Shift, inspect a door",
        ),
        ("Arrows and Enter", "Choose a door or a button"),
        ("I", "Inspect the chosen door"),
        ("Space", "Skip the dice"),
        ("W or .", "Make camp, or leave it; first edition: rest"),
        ("O", "The boss ahead"),
        ("P", "The pot and the candles"),
        ("B", "Pack: arrows choose, Enter uses"),
        ("R", "Recipes"),
        ("C", "Character, with each point previewed"),
        (
            "S F G A V N",
            "Raise Strength, Finesse, Grit, Agility, Vigour, Insight",
        ),
        ("L", "The dice of the last fight"),
        ("E", "First edition: wear your best"),
        ("X", "First edition: scrap outclassed gear"),
    ];
    const MUSIC: &'static str = "doors.theme";
    const WORKBENCHES: &'static [Workbench] = &[
        Workbench::new("monster", "doors.cellar_rat", "monsters/keep.ron"),
        Workbench::new("charm", "doors.hawk_feather", "items.ron"),
    ];
    const WALL: &'static str = "doors.wall_cellars";
    const GLOW: &'static str = "gold";
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[("difficulty", "easy")];
    const ENDING_MILLIS: f64 = 4800.0;
    const REPLAY_OPENS_AT_END: bool = true;

    fn subject(action: &doors::Action) -> Option<String> {
        match action {
            doors::Action::Open(door) => Some(format!("[data-door='{door}']")),
            _ => None,
        }
    }

    fn dashboard(view: &View, _now: Millis) -> Dashboard {
        controls::dashboard(view)
    }

    fn play(table: Table<Doors>) -> AnyView {
        let state = ScreenState::new(table);
        keyboard::listen_in_room(state);
        teach_as_things_come_up(state);
        guard_what_is_on_offer(state);
        journey::follow(state);
        let has_stakes = state.ruleset.stakes().is_some();
        let build = match has_stakes {
            true => view! { <stakes::CharmList state /> }.into_any(),
            false => view! { <attributes::Attributes state /> }.into_any(),
        };
        view! {
            <div class="doors" class:staged=table.is_stage() && !has_stakes class:staked=has_stakes>
                <hud::Hud state />
                <hall::Hall state />
                <aside class="doors-side" aria-label="Hero">
                    {build}
                    <inventory::Outfit state />
                </aside>
                <dock::Dock state />
            </div>
            <Panels state />
            <choices::Choices state />
        }
        .into_any()
    }

    fn start_panel(lobby: Lobby<Doors>) -> Option<AnyView> {
        Some(view! { <lobby::Start lobby /> }.into_any())
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(summary::reckoning(view).into_any())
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
            Panel::LastFight => view! { <dice::FightLog state /> }.into_any(),
            Panel::Boss => view! { <stakes::BossDetails state /> }.into_any(),
            Panel::Stakes => view! { <stakes::StakesDetails state /> }.into_any(),
        })
    }
}

/// A new room, a purchase, or a button that comes or goes, changes what lies under the finger.
fn guard_what_is_on_offer(state: ScreenState) {
    ui::guard::watch(move || {
        let view = state.view();
        let doors: Vec<String> = view.room.doors.iter().map(ToString::to_string).collect();
        let scene = std::mem::discriminant(&state.scene.get());
        let chores = (view.hero.points > 0, view.check(Command::WearBest).is_ok());
        let held = (
            view.hero.coins,
            view.hero.candles,
            view.hero.inventory.clone(),
        );
        (
            view.location.number(),
            doors,
            scene,
            view.prompt(),
            chores,
            held,
        )
    });
}

fn teach_as_things_come_up(state: ScreenState) {
    Effect::new(move || {
        let view = state.view();
        for lesson in controls::due_lessons(&view) {
            untrack(|| state.table.teach(lesson.id, lesson.line));
        }
    });
}
