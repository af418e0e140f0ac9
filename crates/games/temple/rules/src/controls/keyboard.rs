//! What a key means.

use input::{Arrow, Press};

use super::choice::{Choice, neighbour};
use super::intent::Intent;
use crate::rules::action::Action;
use crate::rules::compass::{SARCOPHAGUS, Stone};
use crate::view::View;

/// The part of the screen's own state on which a key's meaning depends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub choice: Option<Choice>,
    /// The sarcophagus is still on its way from the last room.
    pub is_walking: bool,
}

impl Controls {
    /// What to do, in order, which may be nothing. `None` leaves the press to the page.
    pub fn key(self, view: &View, press: &Press) -> Option<Vec<Intent>> {
        if view.shop().is_some() {
            in_shop(self, press)
        } else {
            in_chamber(view, self, press)
        }
    }
}

fn in_shop(controls: Controls, press: &Press) -> Option<Vec<Intent>> {
    let action = match press.index() {
        Some(vase) => Action::Bet { vase: vase as u8 },
        _ if press.confirms() => Action::Leave,
        _ => return None,
    };
    // A key that was meant for the last stone must not walk past the vases.
    let is_early = action == Action::Leave && controls.is_walking;
    let mut intents = vec![Intent::FinishWalk];
    if !press.repeat && !is_early {
        intents.push(Intent::Act(action));
    }
    Some(intents)
}

fn in_chamber(view: &View, controls: Controls, press: &Press) -> Option<Vec<Intent>> {
    let chosen = controls.choice.and_then(|choice| view.stone(choice.letter));
    let is_held = controls.choice.is_some_and(|choice| choice.is_held);
    if let Some(arrow) = press.arrow() {
        let Some(stone) = chosen else {
            return Some(vec![Intent::Choose(Choice::loose(SARCOPHAGUS))]);
        };
        // A key still down from the last chamber moves nothing in this one.
        if press.repeat && controls.is_walking {
            return Some(Vec::new());
        }
        let mut intents = vec![Intent::FinishWalk];
        intents.extend(steer(view, stone, is_held, arrow, press));
        return Some(intents);
    }
    let intent = match (press.key.as_str(), chosen) {
        ("u" | "z" | "backspace", _) => Intent::Act(Action::Undo),
        ("r", _) => Intent::Act(Action::Restart),
        ("h" | "o", _) => Intent::Act(Action::Oracle),
        ("i", Some(stone)) => Intent::Inspect(stone),
        (_, Some(stone)) if press.cancels() && is_held => {
            Intent::Choose(Choice::loose(stone.letter))
        }
        _ if press.confirms() => Intent::Grip(Choice {
            letter: chosen.map_or(SARCOPHAGUS, |stone| stone.letter),
            is_held: !is_held,
        }),
        _ => return None,
    };
    match intent {
        Intent::Act(_) | Intent::Grip(_) if press.repeat => Some(Vec::new()),
        _ => Some(vec![intent]),
    }
}

/// Along a held stone an arrow slides it. Any other lets go, and chooses the next stone that way.
fn steer(view: &View, stone: Stone, is_held: bool, arrow: Arrow, press: &Press) -> Option<Intent> {
    let (across, down) = arrow.step();
    let side = if stone.upright { down } else { across } as i8;
    let is_sliding = side != 0 && (is_held || press.shift);
    if !is_sliding {
        let next = neighbour(&view.chamber()?.stones, &stone, (across, down));
        return Some(Intent::Grip(Choice::loose(next.unwrap_or(stone.letter))));
    }
    let cells = match stone.room(side) {
        0 if press.repeat => return None,
        0 => return Some(Intent::Knock { stone, side }),
        room if press.shift => room as i8,
        _ => 1,
    };
    Some(Intent::Act(Action::Slide(stone.slide(side * cells))))
}
