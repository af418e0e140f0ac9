//! Using a relic by hand, and aiming it.

use engine::{Target, Verb};
use input::{Arrow, Press};

use crate::content::Kind;
use crate::view::{HandView, RelicView, View};

/// The key of each slot, by the name on its cap.
pub const KEYS: [&str; 2] = ["[", "]"];
/// The same keys by their place, as many layouts have other signs there.
const CODES: [&str; 2] = ["BracketLeft", "BracketRight"];
/// The ids of two of Sweeper's tiles differ by this when one lies under the other.
const SWEEPER_ROW: u32 = 12;
/// What the shell does with these goes on while a relic is aimed.
const SHELL_KEYS: [&str; 7] = ["?", "m", "t", "tab", "pause", "f8", "f9"];

/// A relic that waits for its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aiming {
    pub slot: u8,
    /// The id of the target in focus.
    pub target: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Use(Aiming),
    Aim(Aiming),
    Cancel,
    /// The press must not reach the stage while a relic is aimed.
    Nothing,
}

pub fn held(view: &View, slot: u8) -> Option<(&RelicView, &HandView)> {
    let mut relics = view.relics.iter();
    relics.find_map(|relic| Some((relic, relic.hand.as_ref().filter(|hand| hand.slot == slot)?)))
}

pub fn in_focus(view: &View, aiming: Aiming) -> Option<&Target> {
    let (_, hand) = held(view, aiming.slot)?;
    let mut targets = hand.targets.iter();
    targets.find(|target| target.id == aiming.target)
}

/// A relic with no target is tried all the same, so that the player hears why not. Nothing is destroyed unseen.
pub fn raise(view: &View, slot: u8) -> Intent {
    let Some((_, hand)) = held(view, slot) else {
        return Intent::Use(Aiming { slot, target: 0 });
    };
    let target = hand.targets.first().map_or(0, |target| target.id);
    match hand.targets.len() {
        0 => Intent::Use(Aiming { slot, target }),
        1 if hand.verb != Verb::Destroy => Intent::Use(Aiming { slot, target }),
        _ => Intent::Aim(Aiming { slot, target }),
    }
}

/// `None` leaves the press to others.
pub fn key(view: &View, aiming: Option<Aiming>, press: &Press) -> Option<Intent> {
    let slot = slot_of(press).filter(|_| view.most_relics.is_some());
    let Some(aiming) = aiming else {
        return slot.filter(|_| !press.repeat).map(|slot| raise(view, slot));
    };
    if let Some(arrow) = press.arrow() {
        return Some(Intent::Aim(step(view, aiming, arrow)));
    }
    match slot {
        _ if SHELL_KEYS.contains(&press.key.as_str()) => None,
        _ if press.repeat => Some(Intent::Nothing),
        _ if press.cancels() => Some(Intent::Cancel),
        _ if press.confirms() || slot == Some(aiming.slot) => Some(Intent::Use(aiming)),
        Some(other) => Some(raise(view, other)),
        None => Some(Intent::Nothing),
    }
}

/// Goes round the targets in the order of their ids. Among Sweeper's tiles, up and down keep to the column if they can.
pub fn step(view: &View, aiming: Aiming, arrow: Arrow) -> Aiming {
    let targets = held(view, aiming.slot).map_or(&[][..], |(_, hand)| &hand.targets);
    let mut ids: Vec<u32> = targets.iter().map(|target| target.id).collect();
    ids.sort_unstable();
    if matches!(arrow, Arrow::Left | Arrow::Up) {
        ids.reverse();
    }
    let place = ids.iter().position(|id| *id == aiming.target);
    let (before, after) = ids.split_at(place.map_or(0, |place| place + 1));

    let is_on_tiles = view.scene.stage().map(|stage| stage.kind) == Some(Kind::Sweeper);
    let column = |id: u32| id % SWEEPER_ROW;
    let in_column = after
        .iter()
        .find(|id| column(**id) == column(aiming.target))
        .filter(|_| is_on_tiles && matches!(arrow, Arrow::Up | Arrow::Down));
    let next = in_column.or(after.first()).or(before.first());
    Aiming {
        target: next.copied().unwrap_or(aiming.target),
        ..aiming
    }
}

/// For the live region.
pub fn spoken(view: &View, aiming: Aiming) -> Option<String> {
    let (relic, target) = (held(view, aiming.slot)?.0, in_focus(view, aiming)?);
    Some(format!("{} is aimed at {}.", relic.badge.name, target.name))
}

fn slot_of(press: &Press) -> Option<u8> {
    let is_pressed = |slot: &u8| {
        let slot = usize::from(*slot);
        press.code == CODES[slot] || press.key == KEYS[slot]
    };
    [0, 1].into_iter().find(is_pressed)
}
