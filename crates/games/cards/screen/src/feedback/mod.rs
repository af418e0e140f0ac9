//! Acting out a turn's events: the hero's card at once, then each attacker in a moment of its own.

mod cues;
mod figures;
mod sounds;
mod table;

use cards::{Event, View};
use ui::map::Map;

use self::cues::Feedback;
use self::sounds::sound_of;
use crate::state::Anchors;

/// However many attack, the last is no more than this many moments late.
const MOST_MOMENTS: f64 = 3.0;

pub fn perform(map: Map, anchors: Anchors, events: &[Event], view: &View) {
    let mut feedback = Feedback {
        map,
        anchors,
        hero: view.hero.at,
        is_drafted: view.is_drafted(),
        moment: 0.0,
        written: Vec::new(),
    };
    for event in events {
        if matches!(
            event,
            Event::Attacked { .. } | Event::Found { .. } | Event::Triggered { .. }
        ) {
            feedback.moment = (feedback.moment + 1.0).min(MOST_MOMENTS);
        }
        if let Some(sound) = sound_of(event) {
            feedback.later(move || sound_web::effect(sound));
        }
        feedback.on_the_table(event);
        feedback.on_the_floor(event);
        feedback.on_meddling(event);
        feedback.on_the_hero(event);
        feedback.on_enemies(event);
    }
    let menace = view.enemies.iter().filter(|enemy| enemy.is_awake());
    let menace: f32 = menace
        .map(|enemy| if enemy.breed.is_boss() { 1.0 } else { 0.25 })
        .sum();
    sound_web::set_danger(menace.min(1.0));
}
