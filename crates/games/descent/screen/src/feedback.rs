//! Motion and sound for the journey's own events. A stage's screen performs the stage's.

use descent::{Event, Fortune, HaltKind, Scene, View};
use leptos::html::Span;
use leptos::prelude::*;
use ui::dom::centre_of;
use ui::feel::{self, Motion};

use crate::parts;
use crate::state::ScreenState;

const GOLDS: [&str; 3] = ["cream", "gold", "orange"];
const CLAY: [&str; 3] = ["tan", "rust", "sand"];
const MOST_COINS: i32 = 6;

pub fn perform(state: ScreenState, events: &[Event], view: &View) {
    // A stage's takings are told with its result, once its last moment has been seen.
    if view
        .scene
        .stage()
        .is_some_and(|stage| stage.result.is_some())
    {
        for event in events {
            close(state, event);
        }
        return;
    }
    if matches!(view.scene, Scene::Fork(_)) {
        sound_web::effect("descent.steps");
    }
    let source = source(state);
    for event in events {
        match *event {
            Event::ActBegan { .. } => sound_web::effect("descent.act"),
            Event::StageBegan { .. } => begin(state, view),
            Event::Halted { .. } => sound_web::effect(greeting(view)),
            Event::Told(_) => sound_web::effect("ui.choose"),
            Event::Health(amount) => health(state, amount, ""),
            Event::MaxHealth(amount) => health(state, amount, " most"),
            Event::Gold(amount) => gold(state, source, amount),
            Event::Gained(badge) => {
                sound_web::effect("descent.relic");
                feel::burst(source, &GOLDS, 14, 80.0);
                if let Some(strip) = state.relics.get_untracked() {
                    feel::fly(badge.sprite, source, &strip);
                }
            }
            Event::Lost(badge) => {
                sound_web::effect("descent.lose");
                float_under(state.relics, &format!("-{}", badge.name), "coral");
            }
            Event::Wagered(fortune) => {
                sound_web::effect("descent.smash");
                feel::burst(source, &CLAY, 18, 90.0);
                if fortune == Fortune::Doubled {
                    sound_web::effect("ui.reward");
                }
            }
            _ => close(state, event),
        }
    }
}

/// The events that may end a stage or the run.
fn close(state: ScreenState, event: &Event) {
    match event {
        Event::Revived(badge) => {
            sound_web::effect("descent.revive");
            state.table.notify(badge.sprite, &event.to_string());
        }
        Event::Died => sound_web::effect("descent.death"),
        Event::Won => {
            sound_web::effect("descent.victory");
            feel::burst(source(state), &GOLDS, 60, 260.0);
        }
        _ => {}
    }
}

/// Where gains come from: a halt's subject, or else the middle of the scene.
fn source(state: ScreenState) -> (f64, f64) {
    let Some(scene) = state.scene.get_untracked() else {
        return (0.0, 0.0);
    };
    let subject = scene.query_selector(".descent-subject").ok().flatten();
    centre_of(subject.as_ref().unwrap_or(&scene))
}

fn begin(state: ScreenState, view: &View) {
    let Some(node) = view.scene.stage().map(|stage| &stage.node) else {
        return;
    };
    let (sound, news) = match parts::is_boss(node.kind) {
        true => (
            "descent.challenge",
            Some((node.badge, "No way but through.")),
        ),
        false => (
            "descent.door",
            node.twist.map(|twist| (twist.badge, twist.effect)),
        ),
    };
    sound_web::effect(sound);
    if let Some((badge, text)) = news {
        state
            .table
            .notify(badge.sprite, &format!("{}. {text}", badge.name));
    }
}

fn greeting(view: &View) -> &'static str {
    match &view.scene {
        Scene::Halt(halt) if halt.kind == HaltKind::Camp => "descent.fire",
        Scene::Halt(halt) if halt.kind == HaltKind::Spoils => "ui.reward",
        _ => "descent.door",
    }
}

fn health(state: ScreenState, amount: i32, what: &str) {
    let is_loss = amount < 0;
    sound_web::effect(if is_loss {
        "descent.hurt"
    } else {
        "descent.heal"
    });
    float_under(
        state.heart,
        &format!("{amount:+}{what}"),
        if is_loss { "coral" } else { "lime" },
    );
    if let Some(scene) = state.scene.get_untracked().filter(|_| is_loss) {
        feel::play(&scene, Motion::Shake(6.0, 0.0));
    }
}

fn gold(state: ScreenState, source: (f64, f64), amount: i32) {
    sound_web::effect("descent.coins");
    float_under(state.purse, &format!("{amount:+}"), "gold");
    if let Some(purse) = state.purse.get_untracked() {
        for coin in 0..amount.min(MOST_COINS) {
            let aside = f64::from(coin - MOST_COINS / 2) * 14.0;
            feel::fly("ui.coin", (source.0 + aside, source.1), &purse);
        }
    }
}

/// It rises into its place in the HUD.
fn float_under(place: NodeRef<Span>, text: &str, colour: &str) {
    if let Some((x, y)) = place.get_untracked().map(|place| centre_of(&place)) {
        feel::float((x, y + 60.0), text, colour);
    }
}
