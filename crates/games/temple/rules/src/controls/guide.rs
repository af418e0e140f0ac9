//! The move that the screen points out.

use crate::rules::compass::{GATE_COLUMN, Slide};
use crate::rules::oracle::Hint;
use crate::rules::stone::Stone;
use crate::view::{ChamberView, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    pub stone: Stone,
    pub slide: Slide,
    pub is_oracle: bool,
}

impl Guide {
    /// The oracle's answer, or the slide that teaches the drag, or one that sets a new kind of stone going.
    pub fn of(view: &View) -> Option<Self> {
        let chamber = view.chamber().filter(|_| !view.caught)?;
        let is_first_lesson = chamber.idea == Some(view.ruleset.first_lesson.get());
        let slide = match chamber.hint {
            Some(hint) => hint.slide,
            None if is_first_lesson => out_of_the_lane(chamber)?,
            None if chamber.is_lesson && chamber.moves == 0 => Hint::find(&chamber.board)?.slide,
            None => return None,
        };
        Some(Self {
            stone: view.stone(slide.stone)?,
            slide,
            is_oracle: chamber.hint.is_some(),
        })
    }
}

/// The slide that takes the one stone in the way out of the lane.
fn out_of_the_lane(chamber: &ChamberView) -> Option<Slide> {
    let head = chamber.stones[0].y;
    let stone = chamber
        .stones
        .iter()
        .find(|stone| (0..head).any(|y| stone.covers(GATE_COLUMN, y)))?;
    let (east, west) = (
        GATE_COLUMN + 1 - stone.x,
        stone.x + stone.length - GATE_COLUMN,
    );
    Some(stone.slide(if east <= stone.room_after {
        east as i8
    } else {
        -(west as i8)
    }))
}
