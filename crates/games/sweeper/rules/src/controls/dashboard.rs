//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::view::View;

pub fn dashboard(view: &View) -> Dashboard {
    let hero = view.hero();
    let advice = match (&view.hint, view.stall) {
        (Some(hint), _) => hint.advice.as_str(),
        (None, Some(stall)) => stall.sentence(),
        (None, None) => "Each number is the sum of the strengths around it.",
    };
    let (xp, next_level) = (hero.xp.cast_signed(), hero.next_level.cast_signed());
    let hint = if view.hint.is_some() { "Why?" } else { "Hint" };
    let hinted = view.hint.as_ref().and_then(|hint| hint.target());
    Dashboard {
        sprite: "ui.hero".to_owned(),
        place: format!("Level {}", hero.level),
        advice: advice.to_owned(),
        surroundings: hinted.map_or_else(String::new, |tile| format!("The hint points at {tile}.")),
        gauges: vec![
            Gauge::of(
                "Hearts",
                "sweeper.heart",
                "red",
                hero.hearts.into(),
                hero.max_hearts.into(),
            ),
            Gauge::of("Experience", "sweeper.spark", "blue", xp, next_level),
        ],
        figures: vec![
            Figure::new("Score", "ui.star", hero.score),
            Figure::new("Hints taken", "ui.hint", view.hints_taken),
        ],
        buttons: vec![
            Remote::new("Level up", "ui.up", "L")
                .primary()
                .enabled(hero.can_level_up()),
            Remote::new(hint, "ui.hint", "H"),
            Remote::new("Monster book", "ui.book", "B"),
            Remote::new("Remainders", "sweeper.pencil", "R"),
        ],
        ..Dashboard::default()
    }
}
