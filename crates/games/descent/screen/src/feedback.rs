//! Motion and sound for the journey's own events. A stage's screen performs the stage's.

use descent::{Event, Fortune, HaltKind, Scene, View};
use leptos::html::Span;
use leptos::prelude::*;
use ui::dom::centre_of;
use ui::feel::{self, Motion};

use crate::play::Trip;
use crate::{parts, stage};

const GOLDS: [&str; 3] = ["cream", "gold", "orange"];
const CLAY: [&str; 3] = ["tan", "rust", "sand"];
const MOST_COINS: i32 = 6;

pub fn perform(trip: Trip, events: &[Event], view: &View) {
    // A stage's takings are told with its result, once its last moment has been seen.
    if stage::of(view).is_some_and(|stage| stage.result.is_some()) {
        return events.iter().for_each(|event| close(trip, event));
    }
    if matches!(view.scene, Scene::Fork(_)) {
        sound_web::effect("descent.steps");
    }
    let source = source(trip);
    for event in events {
        match *event {
            Event::ActBegan { .. } => sound_web::effect("descent.act"),
            Event::StageBegan { .. } => begin(trip, view),
            Event::Halted { .. } => sound_web::effect(greeting(view)),
            Event::Told(_) => sound_web::effect("ui.choose"),
            Event::Health(amount) => health(trip, amount, ""),
            Event::MaxHealth(amount) => health(trip, amount, " most"),
            Event::Gold(amount) => gold(trip, source, amount),
            Event::Gained(badge) => {
                sound_web::effect("descent.relic");
                feel::burst(source, &GOLDS, 14, 80.0);
                if let Some(strip) = trip.relics.get_untracked() {
                    feel::fly(badge.sprite, source, &strip);
                }
            }
            Event::Lost(badge) => {
                sound_web::effect("descent.lose");
                float_under(trip.relics, &format!("-{}", badge.name), "coral");
            }
            Event::Wagered(fortune) => {
                sound_web::effect("descent.smash");
                feel::burst(source, &CLAY, 18, 90.0);
                if fortune == Fortune::Doubled {
                    sound_web::effect("ui.reward");
                }
            }
            _ => close(trip, event),
        }
    }
}

/// The events that may end a stage or the run.
fn close(trip: Trip, event: &Event) {
    match event {
        Event::Revived(badge) => {
            sound_web::effect("descent.revive");
            trip.table.notify(badge.sprite, &event.to_string());
        }
        Event::Died => sound_web::effect("descent.death"),
        Event::Won => {
            sound_web::effect("descent.victory");
            feel::burst(source(trip), &GOLDS, 60, 260.0);
        }
        _ => {}
    }
}

/// Where gains come from: a halt's subject, or else the middle of the scene.
fn source(trip: Trip) -> (f64, f64) {
    let Some(scene) = trip.scene.get_untracked() else {
        return (0.0, 0.0);
    };
    let subject = scene.query_selector(".descent-subject").ok().flatten();
    centre_of(subject.as_ref().unwrap_or(&scene))
}

fn begin(trip: Trip, view: &View) {
    let Some(node) = stage::of(view).map(|stage| &stage.node) else {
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
        trip.table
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

fn health(trip: Trip, amount: i32, what: &str) {
    let is_loss = amount < 0;
    sound_web::effect(if is_loss {
        "descent.hurt"
    } else {
        "descent.heal"
    });
    float_under(
        trip.heart,
        &format!("{amount:+}{what}"),
        if is_loss { "coral" } else { "lime" },
    );
    if let Some(scene) = trip.scene.get_untracked().filter(|_| is_loss) {
        feel::play(&scene, Motion::Shake(6.0, 0.0));
    }
}

fn gold(trip: Trip, source: (f64, f64), amount: i32) {
    sound_web::effect("descent.coins");
    float_under(trip.purse, &format!("{amount:+}"), "gold");
    if let Some(purse) = trip.purse.get_untracked() {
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
