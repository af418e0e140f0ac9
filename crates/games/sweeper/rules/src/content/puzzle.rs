//! Small positions with one safe way on, from `puzzles.ron`.

use serde::Deserialize;

use super::drawing::{BadDrawing, Drawing, Drawn};
use super::family::Family;
use super::kinds::Kinds;

/// What a puzzle cannot be solved without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Topic {
    Numbers,
    Mines,
    Counts,
    Overlaps,
    Law(Family),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleSpec {
    pub teaches: Topic,
    pub grade: u8,
    /// How many safe presses in a row solve it.
    pub presses: u8,
    pub hearts: u8,
    /// As in a [`Drawing`].
    pub map: String,
}

#[derive(Debug)]
pub struct Puzzle {
    /// From 1.
    pub number: u32,
    pub teaches: Topic,
    pub grade: u8,
    pub presses: u8,
    pub position: Drawn,
}

impl Topic {
    pub fn title(self) -> &'static str {
        match self {
            Self::Numbers => "One number",
            Self::Mines => "Mines",
            Self::Counts => "The book's counts",
            Self::Overlaps => "Two numbers",
            Self::Law(family) => &family.get().name,
        }
    }

    /// What to know before starting.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Numbers => "No tile holds more than a number beside it has left to count.",
            Self::Mines => "A mine adds 100. Find the mine, and the rest of a number is plain.",
            Self::Counts => {
                "The book says what is left. What is found in one place is in no other."
            }
            Self::Overlaps => "Where two numbers share tiles, their difference lies on the others.",
            Self::Law(family) => &family.get().rule.text,
        }
    }

    pub fn sprite(self) -> String {
        match self {
            Self::Numbers => "sweeper.empty".to_owned(),
            Self::Mines => "sweeper.mark_mine".to_owned(),
            Self::Counts => "ui.book".to_owned(),
            Self::Overlaps => "sweeper.pencil".to_owned(),
            Self::Law(family) => family.rule.about.sprite(),
        }
    }
}

impl PuzzleSpec {
    pub fn read(&self, number: u32, kinds: &'static Kinds) -> Result<Puzzle, BadDrawing> {
        if self.presses == 0 {
            return Err(BadDrawing::new("presses", "it needs at least one"));
        }
        let families = match self.teaches {
            Topic::Law(family) => vec![family],
            _ => Vec::new(),
        };
        let drawing = Drawing {
            hearts: self.hearts,
            levels: Vec::new(),
            levels_a_heart: 1,
            brisk: true,
            families,
            map: self.map.clone(),
        };
        Ok(Puzzle {
            number,
            teaches: self.teaches,
            grade: self.grade,
            presses: self.presses,
            position: drawing.read(kinds)?,
        })
    }
}
