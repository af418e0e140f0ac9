//! The line under the chamber.

use crate::rules::compass::SARCOPHAGUS;
use crate::rules::event::Clear;
use crate::rules::oracle::Hint;
use crate::rules::shop::Fortune;
use crate::view::{Room, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Cleared(Clear),
    Note { sprite: String, line: String },
}

/// What holds for now, and shows while there is no news.
pub fn standing(view: &View) -> Option<Caption> {
    let (sprite, line) = match &view.room {
        Room::Chamber(chamber) if !view.caught => match chamber.hint {
            Some(hint) => ("temple.oracle", reason(hint)),
            None if chamber.variation && chamber.moves == 0 => (
                "ui.eye",
                "The same stones as last time, in new places.".to_owned(),
            ),
            None => return None,
        },
        Room::Shop(shop) => {
            let line = match shop.wager.map(|wager| wager.fortune) {
                None if view.mana == 0 => {
                    "No mana, no vase. Rest a while: the lava waits.".to_owned()
                }
                None => format!(
                    "The lava waits. Bet your {} mana on a vase, or keep it.",
                    view.mana
                ),
                Some(Fortune::Lost) => "Empty! No refunds.".to_owned(),
                Some(Fortune::Returned) => "Your mana, back again. Do call next time.".to_owned(),
                Some(Fortune::Doubled) => "Doubled! You will ruin me.".to_owned(),
            };
            ("temple.keeper", line)
        }
        Room::Chamber(_) | Room::Outside => return None,
    };
    Some(Caption::Note {
        sprite: sprite.to_owned(),
        line,
    })
}

fn reason(hint: Hint) -> String {
    let whom = if hint.frees == SARCOPHAGUS {
        "the sarcophagus"
    } else {
        "the dashed stone"
    };
    format!(
        "Slide it {} to make room for {whom}. {} moves to go.",
        hint.slide.way, hint.moves_left
    )
}
