//! A try at a puzzle. Each press must be one that is sure to be safe, and there is only ever one.

use engine::BadOptions;

use super::action::Refusal;
use super::deduce::{Deducer, Depth};
use super::event::Event;
use super::hall::{Ending, Hall};
use super::options::NUMBER;
use crate::content::{DelveTables, Puzzle, Tile, TileSet};

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub puzzle: &'static Puzzle,
    pub presses_left: u8,
}

impl Attempt {
    /// `number` is as it was typed. With none, it is the first puzzle.
    pub(super) fn at(tables: &'static DelveTables, number: &str) -> Result<Self, BadOptions> {
        let wanted = if number.is_empty() {
            Some(1)
        } else {
            number.parse().ok()
        };
        let mut puzzles = tables.puzzles.iter();
        let found = puzzles.find(|puzzle| Some(puzzle.number) == wanted);
        let puzzle = found.ok_or_else(|| BadOptions::Value {
            key: NUMBER,
            cause: format!(
                "the puzzles are numbered from 1 to {}",
                tables.puzzles.len()
            ),
        })?;
        Ok(Self {
            puzzle,
            presses_left: puzzle.presses,
        })
    }

    /// What is left to do.
    pub fn task(self) -> String {
        match self.presses_left {
            0 => "The puzzle is solved.".to_owned(),
            1 => "Exactly one press is sure to be safe. Find it.".to_owned(),
            left => format!("Make {left} safe presses in a row. Each time, only one is sure."),
        }
    }

    pub(super) fn press(
        &mut self,
        hall: &mut Hall,
        tile: Tile,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let hearts = hall.sight.hero.hearts;
        let mut deducer = Deducer::new(hall.sight.plan.clone(), Depth::DEEPEST);
        deducer.study(&hall.sight);
        let is_gamble = deducer.costs(&hall.sight, tile).worst() > hearts;
        if is_gamble && hall.true_cost(tile) <= hearts {
            hall.turn_up_all(TileSet::of(tile));
            hall.ending = Some(Ending::Guessed { tile });
            events.push(Event::Guessed { tile });
            return Ok(());
        }
        hall.press(tile, events)?;
        if !is_gamble {
            self.presses_left = self.presses_left.saturating_sub(1);
        }
        if self.presses_left == 0 {
            hall.ending = Some(Ending::Solved);
            events.push(Event::Solved);
        }
        Ok(())
    }
}
