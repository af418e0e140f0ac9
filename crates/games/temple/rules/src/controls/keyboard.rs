//! What a key means.

use input::{Arrow, Press};

use super::aim;
use super::choice::{Choice, neighbour};
use super::intent::Intent;
use super::shop::{Counter, Stand};
use crate::rules::action::Action;
use crate::rules::compass::SARCOPHAGUS;
use crate::rules::gate::HARD;
use crate::rules::stone::Stone;
use crate::view::{Room, ShopView, View};

/// The part of the screen's own state on which a key's meaning depends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub choice: Option<Choice>,
    /// The sarcophagus is still on its way from the last room.
    pub is_walking: bool,
    /// The place of the tool that is being aimed.
    pub aimed: Option<u8>,
}

impl Controls {
    /// What to do, in order, which may be nothing. `None` leaves the press to the page.
    pub fn key(self, view: &View, press: &Press) -> Option<Vec<Intent>> {
        if press.key == "c" && !press.repeat {
            return Some(vec![Intent::Review]);
        }
        match &view.room {
            Room::Shop(shop) => Some(self.on_arrival(press, in_shop(view, shop, press)?)),
            Room::Gates(_) => Some(self.on_arrival(press, at_gates(press)?)),
            _ => match (press.index(), self.aimed) {
                (Some(place), _) if place < view.tools.len() => {
                    let intent = aim::take_up(view, self.aimed, place as u8);
                    Some(self.on_arrival(press, intent))
                }
                (_, Some(_)) if press.cancels() => Some(vec![Intent::Aim(None)]),
                // The page moves the focus among the targets, and presses the one that has it.
                (_, Some(_)) => None,
                (_, None) => in_chamber(view, self, press),
            },
        }
    }

    /// A key that was meant for the last stone must not choose a gate, or walk past the vases.
    fn on_arrival(self, press: &Press, intent: Intent) -> Vec<Intent> {
        let is_early = self.is_walking && (press.confirms() || press.arrow().is_some());
        match press.repeat || is_early {
            true => vec![Intent::FinishWalk],
            false => vec![Intent::FinishWalk, intent],
        }
    }
}

fn at_gates(press: &Press) -> Option<Intent> {
    let gate = match (press.arrow(), press.index()) {
        (Some(Arrow::Left), _) | (_, Some(0)) => 0,
        (Some(Arrow::Right), _) | (_, Some(1)) => HARD,
        _ => return None,
    };
    Some(Intent::Act(Action::Enter { gate }))
}

/// The digits count the vases, and then the wares.
fn in_shop(view: &View, shop: &ShopView, press: &Press) -> Option<Intent> {
    let opens = |stand: &Stand| stand.key().eq_ignore_ascii_case(&press.key);
    if let Some(stand) = Stand::ALL.into_iter().find(opens) {
        let has_stands = view.ruleset.has_gates();
        return has_stands.then_some(Intent::Open(Counter::Browsing(stand)));
    }
    if press.key == "f" && shop.can_walk_free {
        return Some(Intent::Act(Action::WalkFree));
    }
    let Some(index) = press.index() else {
        return press.confirms().then_some(Intent::Act(Action::Leave));
    };
    let ware = index.checked_sub(shop.vases.len());
    Some(match ware.and_then(|place| shop.offer(place as u8)) {
        Some(offer) => Intent::picking(view, offer),
        None if ware.is_some() => return None,
        None => Intent::Act(Action::Bet { vase: index as u8 }),
    })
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
