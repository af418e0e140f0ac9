//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::rules::Landing;
use crate::view::View;

/// The keys of the first two tools that are carried.
pub const TOOL_KEYS: [&str; 2] = ["F", "G"];

pub fn dashboard(view: &View) -> Dashboard {
    let hero = view.hero();
    let hinted = view.hint.as_ref().and_then(|hint| hint.target());
    let (hearts, most) = (hero.hearts.into(), hero.max_hearts.into());
    let mut gauges = vec![Gauge::of("Hearts", "sweeper.heart", "red", hearts, most)];
    if view.attempt().is_none() {
        let (xp, next_level) = (hero.xp.cast_signed(), hero.next_level.cast_signed());
        gauges.push(Gauge::of(
            "Experience",
            "sweeper.spark",
            "blue",
            xp,
            next_level,
        ));
    }
    let mut figures = vec![
        Figure::new("Score", "ui.star", view.score),
        Figure::new("Hints taken", "ui.hint", view.hints_taken),
    ];
    if hero.reserve > 0 {
        figures.push(Figure::new(
            "Reserve",
            "sweeper.heart_reserve",
            hero.reserve,
        ));
    }
    Dashboard {
        sprite: "ui.hero".to_owned(),
        place: whereabouts(view),
        advice: advice(view),
        surroundings: hinted.map_or_else(String::new, |tile| format!("The hint points at {tile}.")),
        gauges,
        figures,
        buttons: view
            .landing()
            .map_or_else(|| hall_buttons(view), landing_buttons),
        ..Dashboard::default()
    }
}

fn whereabouts(view: &View) -> String {
    let level = view.hero().level;
    match (view.attempt(), view.delve()) {
        (Some(attempt), _) => format!("Puzzle {}", attempt.puzzle.number),
        (_, Some(delve)) if view.stage().is_none() => format!(
            "Hall {} of {}, level {level}",
            delve.ledger.len(),
            delve.halls
        ),
        _ => format!("Level {level}"),
    }
}

fn advice(view: &View) -> String {
    let laws: Vec<&str> = view.laws().iter().map(|rule| rule.text.as_str()).collect();
    match (view.landing(), &view.hint, view.stall) {
        (Some(landing), ..) if landing.tools.is_empty() => "Choose a door.".to_owned(),
        (Some(_), ..) => "Take a tool.".to_owned(),
        (_, Some(hint), _) => hint.advice.clone(),
        (.., Some(stall)) => stall.sentence().to_owned(),
        _ if laws.is_empty() => "Each number is the sum of the strengths around it.".to_owned(),
        _ => laws.join(" "),
    }
}

fn hall_buttons(view: &View) -> Vec<Remote> {
    let hint = if view.hint.is_some() { "Why?" } else { "Hint" };
    let mut buttons = vec![
        Remote::new("Level up", "ui.up", "L")
            .primary()
            .enabled(view.hero().can_level_up()),
        Remote::new(hint, "ui.hint", "H").enabled(view.allows_hint()),
        Remote::new("Monster book", "ui.book", "B"),
        Remote::new("Remainders", "sweeper.pencil", "R"),
    ];
    for (position, held) in view.delve().into_iter().flat_map(|delve| delve.aimable()) {
        if let Some(key) = TOOL_KEYS.get(usize::from(position)) {
            buttons.push(Remote::new(&held.tool.name, &held.tool.sprite(), key));
        }
    }
    if view.open_riddle().is_some() {
        buttons.push(Remote::new(
            "Name the strangers' law",
            "sweeper.stranger",
            "N",
        ));
    }
    buttons
}

fn landing_buttons(landing: &Landing) -> Vec<Remote> {
    let choices: Vec<(String, String)> = if landing.tools.is_empty() {
        landing
            .doors
            .iter()
            .map(|door| (door.title(), door.sprite().to_owned()))
            .collect()
    } else {
        landing
            .tools
            .iter()
            .map(|tool| (tool.name.clone(), tool.sprite()))
            .collect()
    };
    let button = |(number, (label, sprite)): (u32, (String, String))| {
        Remote::new(&label, &sprite, &number.to_string())
    };
    (1..).zip(choices).map(button).collect()
}
