//! One stone under one pointer. Distances are in cells, along the stone's length.

use std::collections::VecDeque;

use super::intent::Intent;
use crate::rules::compass::Slide;
use crate::rules::stone::{Nature, Stone};
use crate::view::View;

const MAIN_BUTTON: i16 = 0;
const SECOND_BUTTON: i16 = 2;

/// Cells a second, over the last moments before the release, that make a drag a flick.
const FLICK_SPEED: f64 = 11.0;
const FLICK_MILLIS: f64 = 70.0;
/// A shorter movement is a tap with an unsteady finger.
const LEAST_TRAVEL: f64 = 0.2;
/// A stone let go this near to a cell was put there, however quickly.
const PLACED: f64 = 0.03;
/// A stone must come this far off what it hit before it can hit it again.
const REBOUND: f64 = 0.25;
const ICE_PUSH: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Drag {
    pub pointer: i32,
    pub stone: Stone,
    /// Where the pointer went down.
    start: f64,
    /// The pointer's recent times, and its distances from `start`.
    trail: VecDeque<(f64, f64)>,
    has_travelled: bool,
    /// The side on which it was last pushed against something.
    pressed: Option<i8>,
}

/// What a movement of the pointer did to the stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    /// It passed from one cell to the next.
    Ground,
    /// It ran into something, on its east or south side (1) or the other (-1).
    Hit(i8),
}

/// A button or a finger going down on a stone.
#[derive(Clone, Copy, Debug)]
pub struct PointerDown {
    pub pointer: i32,
    /// As the DOM numbers them.
    pub button: i16,
    pub letter: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Drag(Stone),
    Inspect(Stone),
}

/// What a pointer does with the stone under it. While one pointer drags, the others do nothing.
pub fn grab(view: &View, drag: Option<&Drag>, can_play: bool, down: PointerDown) -> Option<Grab> {
    if drag.is_some_and(|drag| drag.pointer != down.pointer) {
        return None;
    }
    let stone = view.stone(down.letter)?;
    match down.button {
        MAIN_BUTTON if can_play => Some(Grab::Drag(stone)),
        MAIN_BUTTON | SECOND_BUTTON => Some(Grab::Inspect(stone)),
        _ => None,
    }
}

impl Drag {
    pub fn new(pointer: i32, stone: Stone, start: f64, time: f64) -> Self {
        Self {
            pointer,
            stone,
            start,
            trail: VecDeque::from([(time, 0.0)]),
            has_travelled: false,
            pressed: None,
        }
    }

    /// How far the stone is from its place: as far as the pointer, unless something stops it.
    pub fn offset(&self) -> f64 {
        let (least, most) = self.reach();
        self.pull().clamp(least, most)
    }

    pub fn follow(&mut self, position: f64, time: f64) -> Contact {
        let cell_before = self.offset().round();
        self.trail.push_back((time, position - self.start));
        while self.trail.len() > 2 && time - self.trail[1].0 > FLICK_MILLIS {
            self.trail.pop_front();
        }
        let (pull, (least, most)) = (self.pull(), self.reach());
        self.has_travelled |= pull.abs() > LEAST_TRAVEL;

        let side = if pull > 0.0 { 1 } else { -1 };
        let is_stopped = (pull >= most || pull <= least) && pull.abs() > LEAST_TRAVEL;
        if is_stopped && self.pressed != Some(side) {
            self.pressed = Some(side);
            return Contact::Hit(side);
        }
        if pull < most - REBOUND && pull > least + REBOUND {
            self.pressed = None;
        }
        if self.offset().round() == cell_before {
            Contact::None
        } else {
            Contact::Ground
        }
    }

    /// A tap inspects the stone, and a drag plays it, unless it ends where it began.
    pub fn release(&self, time: f64) -> Option<Intent> {
        if !self.has_travelled {
            return Some(Intent::Inspect(self.stone));
        }
        let (offset, (least, most)) = (self.offset(), self.reach());
        let speed = self.speed(time);
        let is_placed = (offset - offset.round()).abs() < PLACED;
        let is_flick = speed.abs() > FLICK_SPEED && speed * offset > 0.0 && !is_placed;
        let cells = match is_flick {
            true if speed > 0.0 => most,
            true => least,
            false => self.nearest_cell(),
        } as i8;
        (cells != 0).then(|| Intent::Drop {
            slide: self.stone.slide(cells),
            has_struck: self.pressed == Some(cells.signum()),
        })
    }

    /// The slide that would be made if the stone were let go at rest.
    pub fn landing(&self) -> Option<Slide> {
        let cells = self.nearest_cell() as i8;
        (cells != 0).then(|| self.stone.slide(cells))
    }

    /// Ice needs only a push.
    fn nearest_cell(&self) -> f64 {
        match self.offset() {
            offset if self.stone.nature == Nature::Ice && offset.abs() > ICE_PUSH => {
                offset.signum()
            }
            offset => offset.round(),
        }
    }

    fn pull(&self) -> f64 {
        self.trail.back().map_or(0.0, |&(_, distance)| distance)
    }

    fn reach(&self) -> (f64, f64) {
        (
            -f64::from(self.stone.room_before),
            f64::from(self.stone.room_after),
        )
    }

    /// A pointer that is still sends nothing, so it is taken to have stayed where it was last seen.
    fn speed(&self, time: f64) -> f64 {
        let earlier = self
            .trail
            .iter()
            .rfind(|(seen, _)| time - seen >= FLICK_MILLIS)
            .or(self.trail.front());
        earlier.map_or(0.0, |(seen, distance)| {
            (self.pull() - distance) * 1000.0 / (time - seen).clamp(1.0, FLICK_MILLIS)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It has one free cell before it, and three after.
    const STONE: Stone = Stone {
        letter: 'B',
        x: 1,
        y: 0,
        length: 2,
        upright: false,
        room_before: 1,
        room_after: 3,
        nature: Nature::Plain,
    };

    /// Drags the stone through these times and distances.
    fn dragged(path: &[(f64, f64)]) -> (Drag, Vec<Contact>) {
        let mut drag = Drag::new(1, STONE, 10.0, 0.0);
        let mut contacts = Vec::new();
        for &(time, distance) in path {
            contacts.push(drag.follow(10.0 + distance, time));
        }
        (drag, contacts)
    }

    fn dropped(cells: i8, has_struck: bool) -> Option<Intent> {
        let slide = STONE.slide(cells);
        Some(Intent::Drop { slide, has_struck })
    }

    #[test]
    fn a_stone_follows_exactly_until_it_hits_something_once() {
        let (drag, _) = dragged(&[(100.0, 1.25)]);
        assert_eq!(drag.offset(), 1.25);
        let (drag, contacts) = dragged(&[(100.0, 0.75), (200.0, 3.5), (300.0, 2.9), (400.0, 9.0)]);
        assert_eq!(drag.offset(), 3.0);
        assert_eq!(
            contacts,
            [
                Contact::Ground,
                Contact::Hit(1),
                Contact::None,
                Contact::None
            ]
        );
    }

    #[test]
    fn a_slow_drag_snaps_to_the_nearest_cell() {
        assert_eq!(
            dragged(&[(200.0, 1.3), (300.0, 1.4)]).0.release(310.0),
            dropped(1, false)
        );
        assert_eq!(
            dragged(&[(200.0, 1.5), (300.0, 1.6)]).0.release(310.0),
            dropped(2, false)
        );
        assert_eq!(
            dragged(&[(200.0, 0.3), (300.0, 0.4)]).0.release(310.0),
            None
        );
    }

    #[test]
    fn a_flick_goes_all_the_way_unless_the_finger_rested() {
        let (drag, _) = dragged(&[(16.0, 0.3), (32.0, 0.8)]);
        assert_eq!(drag.release(40.0), dropped(3, false));
        assert_eq!(drag.release(200.0), dropped(1, false));
    }

    #[test]
    fn a_stone_let_go_against_a_wall_has_struck_it() {
        let (drag, _) = dragged(&[(200.0, -4.0)]);
        assert_eq!(drag.release(400.0), dropped(-1, true));
    }

    #[test]
    fn ice_goes_all_the_way_from_a_push() {
        let ice = Stone {
            nature: Nature::Ice,
            ..STONE
        };
        let mut drag = Drag::new(1, ice, 0.0, 0.0);
        drag.follow(0.4, 500.0);
        assert_eq!(drag.release(900.0), dropped(3, false));
    }

    #[test]
    fn a_tremor_is_a_tap() {
        assert_eq!(
            dragged(&[(5.0, 0.15)]).0.release(8.0),
            Some(Intent::Inspect(STONE))
        );
    }
}
