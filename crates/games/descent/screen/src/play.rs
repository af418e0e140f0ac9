//! One HUD, over whichever scene the journey has come to.

use descent::{Action, Descent, HaltKind, NodeKind, Scene, View};
use leptos::html::{Div, Span};
use leptos::prelude::*;
use ui::{AnyListener, Pad, Table, caps, keys};
use web_sys::HtmlElement;
use web_sys::wasm_bindgen::JsCast;

use crate::stage::{self, Reckoning};
use crate::{feedback, fork, guest, halt, hud, journal, room};

/// A stage's screen binds its own.
const PAD_KEYS: caps::PadKeys = &[(Pad::Y, "I"), (Pad::LeftBumper, "J")];

/// What the journey's parts share.
#[derive(Clone, Copy)]
pub struct Trip {
    pub table: Table<Descent>,
    pub seated: StoredValue<Option<Seated>, LocalStorage>,
    /// Health and most health, from a stage that counts them in its own units.
    pub stage_health: RwSignal<Option<(i32, i32)>>,
    pub reckoning: RwSignal<Reckoning>,
    pub has_journal_open: RwSignal<bool>,
    pub scene: NodeRef<Div>,
    pub heart: NodeRef<Span>,
    pub purse: NodeRef<Span>,
    pub relics: NodeRef<Span>,
}

/// The screen of a stage, listening for that stage's events.
#[derive(Clone)]
pub struct Seated {
    pub serial: u32,
    pub listener: AnyListener,
}

impl Trip {
    pub fn act(self, action: Action) {
        self.table.act(action);
    }

    /// Puts the focus on the scene's first choice, once it is drawn, so that arrows and Enter work at once.
    pub fn focus_first(self) {
        if self.table.is_watching() {
            return;
        }
        request_animation_frame(move || {
            let scene = self.scene.try_get_untracked().flatten();
            let first = scene.and_then(|scene| scene.query_selector("[data-first]").ok()?);
            if let (Some(first), None) = (first, keys::topmost_dialog()) {
                let _ = first.unchecked_into::<HtmlElement>().focus();
            }
        });
    }
}

/// A scene is built afresh when this changes.
#[derive(PartialEq)]
enum Place {
    Fork { steps: usize },
    Stage { serial: u32 },
    Halt { steps: usize, kind: HaltKind },
}

fn place_of(view: &View) -> Place {
    let steps = view.path.len();
    match &view.scene {
        Scene::Fork(_) => Place::Fork { steps },
        Scene::Stage(stage) => Place::Stage {
            serial: stage.serial,
        },
        Scene::Halt(halt) => Place::Halt {
            steps,
            kind: halt.kind,
        },
    }
}

pub fn play(table: Table<Descent>) -> AnyView {
    let trip = Trip {
        table,
        seated: StoredValue::new_local(None),
        stage_health: RwSignal::new(None),
        reckoning: RwSignal::new(Reckoning::NotYet),
        has_journal_open: RwSignal::new(false),
        scene: NodeRef::new(),
        heart: NodeRef::new(),
        purse: NodeRef::new(),
        relics: NodeRef::new(),
    };
    table.on_events(move |events, view| {
        if let (Some(stage), Some(seated)) = (stage::of(view), trip.seated.get_value())
            && stage.serial == seated.serial
        {
            (seated.listener)(&*(guest::of(stage.kind).events)(events));
        }
        feedback::perform(trip, events, view);
    });
    caps::bind_pad(PAD_KEYS);
    keys::on_press(move |press| {
        let opens = press.key == journal::KEY && !press.repeat;
        if opens {
            trip.has_journal_open.set(true);
        }
        opens
    });
    let score = table.select(score_for);
    Effect::new(move || sound_web::music(Some(&score.get())));

    let place = table.select(place_of);
    let scene = move || {
        // Tracking alone would leave the memo unworked, and so asleep.
        place.with(|_| ());
        untrack(|| scene(trip, &table.peek()))
    };
    let act = table.select(room::act_id);
    view! {
        <div class="descent" data-act=act style=move || room::tiles(act.get())>
            {hud::hud(trip)}
            <div node_ref=trip.scene class="descent-scene">{scene}</div>
            {move || trip.has_journal_open.get().then(|| untrack(|| journal::journal(trip)))}
        </div>
    }
    .into_any()
}

fn scene(trip: Trip, view: &View) -> AnyView {
    trip.table.drop_lessons();
    trip.stage_health.set(None);
    trip.reckoning.set(Reckoning::NotYet);
    let wounds = 1.0 - view.hero.health as f32 / view.hero.max_health.max(1) as f32;
    // A stage sets the danger itself, as it goes.
    sound_web::set_danger(wounds * 0.6);
    match &view.scene {
        Scene::Fork(doors) => fork::fork(trip, view, doors),
        Scene::Stage(present) => stage::stage(trip, present),
        Scene::Halt(present) => halt::halt(trip, view, present),
    }
}

/// An act's music runs on through its stages, whichever game they are.
fn score_for(view: &View) -> String {
    let name = match &view.scene {
        Scene::Stage(stage) if matches!(stage.node.kind, NodeKind::Guardian(_)) => "guardian",
        Scene::Halt(halt) if matches!(halt.kind, HaltKind::Camp | HaltKind::Merchant) => "camp",
        _ => room::act_id(view),
    };
    format!("descent.{name}")
}
