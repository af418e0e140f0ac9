//! One HUD, over whichever scene the journey has come to.

use descent::controls::result::Panel;
use descent::{Descent, HaltKind, NodeKind, Scene, View};
use leptos::prelude::*;
use ui::{Table, guard};

use crate::host::StageListener;
use crate::state::ScreenState;
use crate::{aim, feedback, fork, halt, hud, input, journal, room, stage};

/// A scene is built afresh when this changes.
#[derive(Clone, Copy, PartialEq)]
enum SceneKey {
    Fork { steps: usize },
    Stage { serial: u32 },
    Halt { steps: usize, site: &'static str },
}

fn scene_key(view: &View) -> SceneKey {
    let steps = view.path.len();
    match &view.scene {
        Scene::Fork(_) => SceneKey::Fork { steps },
        Scene::Stage(stage) => SceneKey::Stage {
            serial: stage.serial,
        },
        Scene::Halt(halt) => SceneKey::Halt {
            steps,
            site: halt.badge.id,
        },
    }
}

pub fn play(table: Table<Descent>) -> AnyView {
    let state = ScreenState::new(table);
    table.on_events(move |events, view| {
        state.aiming.set(None);
        StageListener::tell::<Descent>(state.stage_listener, events, view);
        feedback::perform(state, events, view);
    });
    input::bind_journey(state);
    aim::bind(state);
    let score = table.select(score_for);
    Effect::new(move || sound_web::music(Some(&score.get())));

    let key = table.select(scene_key);
    guard::watch(move || key.get());
    let scene = move || {
        // Tracking alone would leave the memo unworked, and so asleep.
        key.with(|_| ());
        untrack(|| scene(state, &table.peek()))
    };
    let act = table.select(room::act_id);
    view! {
        <div class="descent" data-act=act style=move || room::tiles(act.get())>
            {hud::hud(state)}
            <div node_ref=state.scene class="descent-scene">{scene}</div>
            {move || state.journal.get().map(|page| untrack(|| journal::journal(state, page)))}
        </div>
    }
    .into_any()
}

fn scene(state: ScreenState, view: &View) -> AnyView {
    state.table.drop_lessons();
    state.stage_health.set(None);
    state.result_panel.set(Panel::NotYet);
    let wounds = 1.0 - view.hero.health as f32 / view.hero.max_health.max(1) as f32;
    // A stage sets the danger itself, as it goes.
    sound_web::set_danger(wounds * 0.6);
    match &view.scene {
        Scene::Fork(doors) => fork::fork(state, view, doors),
        Scene::Stage(present) => stage::stage(state, present),
        Scene::Halt(present) => halt::halt(state, view, present),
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
