//! Motion and sound for the journey's own events. A stage's screen performs the stage's.

use descent::{Badge, Event, Fortune, HaltKind, Scene, View};
use leptos::html::Span;
use leptos::prelude::*;
use ui::dom::centre_of;
use ui::feel::{self, Motion};
use web_sys::Element;

use crate::parts;
use crate::state::ScreenState;

const GOLDS: [&str; 3] = ["cream", "gold", "orange"];
const CLAY: [&str; 3] = ["tan", "rust", "sand"];
const WAX: [&str; 3] = ["coral", "red", "bone"];
const MOST_COINS: i32 = 6;
/// Words float this far under the HUD, a line apart, and no nearer to the window's side.
const FLOAT_DROP: f64 = 60.0;
const FLOAT_LINE: f64 = 26.0;
const FLOAT_MARGIN: f64 = 100.0;

pub fn perform(state: ScreenState, events: &[Event], view: &View) {
    show_relics_acting(state, events);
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
            // The HUD shows what a stage costs, once the stage itself has.
            Event::Health(_) if view.one_health && view.scene.stage().is_some() => {}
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
            Event::Struck(badge) => {
                sound_web::effect("descent.strike");
                feel::burst(source, &WAX, 18, 90.0);
                state.table.notify(badge.sprite, &event.to_string());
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

/// Each relic that has acted flashes in its place, and is named there once.
fn show_relics_acting(state: ScreenState, events: &[Event]) {
    let mut acting = Vec::new();
    for event in events {
        let (relic, sound) = match *event {
            Event::Used(relic) => (relic, "descent.use"),
            Event::Triggered(relic) => (relic, "descent.trigger"),
            _ => continue,
        };
        if !acting.contains(&relic) {
            sound_web::effect(sound);
            acting.push(relic);
        }
    }
    for (line, relic) in acting.into_iter().enumerate() {
        // By then the HUD is drawn for the new view.
        let is_muted = ui::muted::is_muted();
        request_animation_frame(move || {
            if !is_muted {
                flash(state, relic, line);
            }
        });
    }
}

fn flash(state: ScreenState, relic: Badge, line: usize) {
    let hud = state.hud.try_get_untracked().flatten();
    let selector = format!("[data-relic='{}']", relic.id);
    let token = hud.and_then(|hud| hud.query_selector(&selector).ok()?);
    let strip = || Some(state.relics.try_get_untracked()??.into());
    let Some(place): Option<Element> = token.or_else(strip) else {
        return;
    };
    feel::play(&place, Motion::Flash);
    feel::play(&place, Motion::Pop);
    let (x, y) = centre_of(&place);
    feel::burst((x, y), &GOLDS, 8, 36.0);
    let at = (on_screen(x), y + FLOAT_DROP + FLOAT_LINE * line as f64);
    feel::float(at, relic.name, "cream");
}

fn on_screen(x: f64) -> f64 {
    let width = window().inner_width().ok().and_then(|width| width.as_f64());
    x.min(width.unwrap_or(x) - FLOAT_MARGIN).max(FLOAT_MARGIN)
}

/// A toll or a healing within a stage, whose own screen makes the sound.
pub fn show_health_change(state: ScreenState, amount: i32) {
    let colour = if amount < 0 { "coral" } else { "lime" };
    float_under(state.heart, &format!("{amount:+}"), colour);
    if let Some(heart) = state.heart.get_untracked().filter(|_| amount < 0) {
        feel::play(&heart, Motion::Shake(6.0, 0.0));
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
            Some((
                node.badge,
                node.twist
                    .map_or("No way but through.", |twist| twist.effect),
            )),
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
        Scene::Halt(halt) if halt.kind == HaltKind::Overload => "descent.overload",
        Scene::Halt(halt) if halt.kind == HaltKind::Writ => "descent.writ",
        Scene::Halt(halt) if halt.puzzle.is_some() => "descent.riddle",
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
        feel::float((on_screen(x), y + FLOAT_DROP), text, colour);
    }
}
