//! What input asks of the screen.

use super::choice::Choice;
use super::shop::Counter;
use crate::rules::action::Action;
use crate::rules::compass::Slide;
use crate::rules::stone::Stone;
use crate::view::{Offer, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Plays the slide of a dragged stone. One that has struck something has made its noise already.
    Drop {
        slide: Slide,
        has_struck: bool,
    },
    Choose(Choice),
    /// Chooses, with the sound of a hand on the stone.
    Grip(Choice),
    /// Knocks a stone against what stops it on its east or south side (1), or on the other (-1).
    Knock {
        stone: Stone,
        side: i8,
    },
    Inspect(Stone),
    /// Takes up the tool in this place, or puts it away.
    Aim(Option<u8>),
    Open(Counter),
    /// Tells of the next blessing or tool that is held.
    Review,
    /// Puts the sarcophagus in its new room at once.
    FinishWalk,
}

impl Intent {
    /// Buys a ware, or first asks what it is to replace. The rules refuse one that is too dear.
    pub fn picking(view: &View, offer: Offer) -> Self {
        if offer.has_room || offer.price > view.mana {
            Self::Act(Action::Buy {
                ware: offer.place,
                replacing: None,
            })
        } else {
            Self::Open(Counter::Replacing(offer))
        }
    }
}
