//! The first expedition's lessons, each given when its subject comes up.

use crate::rules::{Event, HAND_SIZE, Tile};
use crate::view::View;

/// The id and the line of each lesson that is due after `events`.
pub fn due_lessons(
    events: &[Event],
    view: &View,
    is_stage: bool,
    is_touch: bool,
) -> Vec<(&'static str, &'static str)> {
    let by_input = |touch, keys| if is_touch { touch } else { keys };
    let sees = |tile| view.visible.iter().any(|at| view.tile(at) == tile);
    let has = |test: fn(&Event) -> bool| events.iter().any(test);
    let can_hit = || {
        let mut plays = (0..HAND_SIZE as u8).flat_map(|slot| view.plays(slot));
        plays.any(|(_, forecast)| !forecast.hits.is_empty())
    };
    let is_cornered = view.danger_at(view.hero.at) > 0;
    let lessons = [
        (
            "move",
            view.turn == 0,
            by_input(
                "Tap where you want to go. Tap a chest to open it.",
                "Arrows or a click move you. Walk into a chest to open it.",
            ),
        ),
        (
            "explore",
            !is_stage
                && view.enemies.is_empty()
                && has(|event| matches!(event, Event::OpenedChest(_))),
            by_input(
                "Finds join your deck. Now tap the compass to explore.",
                "Finds join your deck. Now look round, or press {E} to explore.",
            ),
        ),
        (
            "play",
            !view.enemies.is_empty() && can_hit(),
            by_input(
                "Drag a card onto the enemy, or tap the card and then the enemy.",
                "Drag a card onto the enemy, or raise it with {Q} and press {Enter}.",
            ),
        ),
        (
            "marks",
            !view.marks.is_empty(),
            "Marked tiles are hit next turn. Step off them.",
        ),
        (
            "intent",
            is_cornered,
            "The icon over an enemy is its next move, with the damage.",
        ),
        (
            "discard",
            is_cornered && !can_hit(),
            "No card fits? Drop one on the discard pile to draw another.",
        ),
        (
            "toll",
            view.draw.len() == 1,
            "The deck is nearly out. Reshuffling costs health, more each time.",
        ),
        (
            "bonfire",
            sees(Tile::Bonfire),
            "A bonfire burns once: it heals you and returns your discards.",
        ),
        (
            "ladder",
            sees(Tile::Ladder),
            "A ladder takes your loot home. Die, and only sealed cards are kept.",
        ),
        (
            "lair",
            sees(Tile::LairDoor),
            "The Dealer waits behind the skull door. Rest before you knock.",
        ),
    ];
    let due = lessons.into_iter().filter(|(_, is_due, _)| *is_due);
    due.map(|(id, _, line)| (id, line)).collect()
}
