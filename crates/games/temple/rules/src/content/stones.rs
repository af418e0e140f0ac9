//! The special stones, and the boards that are written out to teach them.

use std::fmt::Display;
use std::str::FromStr;

use engine::content::{ContentError, Handle, Loader, Table};
use engine::entry;
use rush::{Board, Solver, Special};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::entries::Idea;

const FOLDER: &str = "stones/";
/// No board of this size needs more.
const LONGEST_PAR: u32 = 250;
pub(super) const LONGEST_LESSON: u32 = 3;

/// One kind of special stone, or the plates.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialStone {
    pub id: String,
    pub name: String,
    pub text: String,
    #[serde(deserialize_with = "parsed")]
    pub(crate) rule: Special,
    /// The chambers that bring it in: some for the quick gate, and some for the hard one.
    pub(crate) lessons: [Vec<FixedBoard>; 2],
}

entry!(SpecialStone, "stone");

impl SpecialStone {
    pub fn sprite(&self) -> String {
        format!("temple.stone_{}", self.id)
    }
}

/// A part of Calm's path.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub id: String,
    pub name: String,
    pub(crate) boards: Vec<FixedBoard>,
}

entry!(Leg, "leg");

/// A board that a table writes out.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "WrittenBoard")]
pub(crate) struct FixedBoard {
    pub par: u32,
    pub puzzle: Board,
    pub idea: Option<Handle<Idea>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenBoard {
    /// Our own tables give it, so that loading them solves nothing.
    par: Option<u32>,
    #[serde(deserialize_with = "parsed")]
    puzzle: Board,
    idea: Option<Handle<Idea>>,
}

impl TryFrom<WrittenBoard> for FixedBoard {
    type Error = String;

    fn try_from(WrittenBoard { par, puzzle, idea }: WrittenBoard) -> Result<Self, String> {
        match par.or_else(|| Solver::new().fewest_moves(&puzzle)) {
            Some(par @ 2..=LONGEST_PAR) => Ok(Self { par, puzzle, idea }),
            Some(_) => Err(format!("a par is from 2 to {LONGEST_PAR}")),
            None => Err("no moves can free the sarcophagus".to_owned()),
        }
    }
}

impl FixedBoard {
    /// It has a special stone, and is short enough to teach it without words.
    pub fn is_lesson(&self) -> bool {
        self.par <= LONGEST_LESSON && !self.puzzle.is_plain()
    }
}

pub(super) fn read(loader: &mut Loader<'_>) -> Result<Table<SpecialStone>, ContentError> {
    let stones: Table<SpecialStone> = loader.table(FOLDER)?;
    for stone in &stones {
        if stone.lessons.iter().any(Vec::is_empty) {
            return Err(loader.fault(FOLDER, &stone.id, "lessons", "each gate needs a lesson"));
        }
    }
    Ok(stones)
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(D::Error::custom)
}
