//! What the screen decides.

use engine::Millis;
use input::{Dashboard, Figure, Gauge, Remote};

use super::rules::MOST_STARS;
use super::view::{HERO, View};
use crate::controls::dashboard_of_game;

pub fn dashboard(view: &View, now: Millis) -> Dashboard {
    let place = match view.rooms.get(view.present) {
        Some(room) => format!(
            "Stage {} of {}: {}",
            view.present + 1,
            view.rooms.len(),
            room.kind
        ),
        None => "All five are played".to_owned(),
    };
    let mut shown = match view.playing() {
        Some(stage) => dashboard_of_game(&stage.game, now.saturating_sub(stage.began)),
        None => Dashboard {
            buttons: vec![Remote::new("Go in", "ui.down", "Enter")],
            ..Dashboard::default()
        },
    };
    let health = Gauge::health(view.health.cast_signed(), view.max_health.cast_signed());
    shown.gauges.retain(|gauge| gauge.label != health.label);
    shown.gauges.insert(0, health);
    if !view.is_prologue {
        let stars = format!("{}/{MOST_STARS}", view.stars);
        shown
            .figures
            .insert(0, Figure::new("Stars", "ui.star", stars));
    }
    Dashboard {
        place,
        sprite: HERO.to_owned(),
        ..shown
    }
}
