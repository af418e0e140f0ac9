//! What a stage or a choice lost and won, a line each.

use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::event::Event;
use super::node::Trial;
use crate::content::{GUARDIAN, WARDEN};

const HEART: &str = "ui.heart";

/// A sprite and a few words for a thing lost or won, as in "-4 health".
pub type Line = (&'static str, String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct StageResult {
    pub cleared: bool,
    #[serde(skip_serializing_if = "lean::omits")]
    pub title: &'static str,
    pub lines: Vec<Line>,
}

impl StageResult {
    /// `change` is what the stage itself did to health, and `events` are what followed.
    pub(super) fn new(trial: Trial, cleared: bool, change: i32, events: &[Event]) -> Self {
        let title = match (trial.danger, cleared) {
            (WARDEN, true) => "The Warden reels",
            (WARDEN, false) => "The Warden holds",
            (GUARDIAN, true) => "Guardian defeated",
            (_, true) => "Stage cleared",
            (_, false) => "Stage lost",
        };
        let toll = match change {
            0 => "No health lost".to_owned(),
            _ => format!("{change:+} health in the stage"),
        };
        let mut lines = vec![(HEART, toll)];
        lines.extend(events.iter().filter_map(|event| match event {
            Event::Told(text) => Some(("ui.dice", text.trim_end_matches('.').to_owned())),
            _ => None,
        }));
        lines.extend(lines_of(events));
        Self {
            cleared,
            title,
            lines,
        }
    }
}

/// What these events lost and won, with all their healing and hurt in one line.
pub fn lines_of(events: &[Event]) -> Vec<Line> {
    let change = health_change(events);
    let health = (change != 0).then(|| (HEART, format!("{change:+} health")));
    let others = events.iter().filter_map(|event| match event {
        Event::MaxHealth(amount) => Some((HEART, format!("{amount:+} maximum health"))),
        Event::Gold(amount) => Some(("ui.coin", format!("{amount:+} gold"))),
        Event::Gained(badge) => Some((badge.sprite, badge.name.to_owned())),
        Event::Picks(count) => Some(("descent.kit", format!("{count:+} to your next picks"))),
        Event::Foretold(badge) => Some((badge.sprite, format!("On the map: {}", badge.name))),
        Event::Lost(badge) => Some((badge.sprite, format!("-{}", badge.name))),
        _ => None,
    });
    health.into_iter().chain(others).collect()
}

pub(super) fn health_change(events: &[Event]) -> i32 {
    let amounts = events.iter().map(|event| match event {
        Event::Health(amount) => *amount,
        _ => 0,
    });
    amounts.sum()
}
