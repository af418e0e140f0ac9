//! Building the library of special boards, by changing plain ones until a special rule matters.

mod breeder;
mod selection;

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::build::Built;
use super::mutation::Dice;
use super::store::{Harvest, Store};
use super::{GenerateError, Progress};
use crate::Special::{Ice, Plate, Ratchet, Yoke};
use crate::{Board, Library, Puzzle, Special, batch};
use breeder::{Breeder, LONGEST_PARENT};
use selection::select;

/// Each rule alone, and each pair.
const FAMILIES: [&[Special]; 10] = [
    &[Ice],
    &[Ratchet],
    &[Yoke],
    &[Plate],
    &[Ice, Ratchet],
    &[Yoke, Ice],
    &[Plate, Ice],
    &[Yoke, Ratchet],
    &[Plate, Ratchet],
    &[Yoke, Plate],
];
const PAIRS: u32 = 6;

const SHARDS_PER_ROUND: u64 = 4;
const TRIES_PER_SHARD: u32 = 250;
/// How many boards are found for each that is kept.
const SURPLUS: usize = 3;

/// What a build of special boards makes. The same plan always gives the same bytes, and the default gives
/// [`Library::special`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecialPlan {
    /// The seed of the search.
    pub seed: u64,
    /// The boards to keep with each rule alone, and with two rules.
    pub boards: u32,
}

impl Default for SpecialPlan {
    fn default() -> Self {
        Self {
            seed: 1,
            boards: 3_000,
        }
    }
}

/// Builds a library of special boards. Each is the hardest position of its cluster, and its
/// [special rules matter](crate::Solver::specials_matter).
///
/// # Errors
/// The store fails, or a puzzle cannot be packed.
pub fn build_special(
    plan: SpecialPlan,
    store: &Store,
    progress: Progress,
) -> Result<Built, GenerateError> {
    let (mut found, mut puzzles) = (0, Vec::new());
    for (number, family) in (0..).zip(FAMILIES) {
        progress(number, FAMILIES.len() as u64);
        let wanted = match family {
            [_] => plan.boards,
            _ => plan.boards.div_ceil(PAIRS),
        } as usize;
        let boards = gather(number, plan.seed, wanted * SURPLUS, store)?;
        found += boards.len();
        let analysed = batch::map(&boards, Puzzle::analyse);
        // With plates, the hardest position may have the primary piece at the exit, which no library holds.
        let can_be_packed = |puzzle: &Puzzle| Library::pack(&[*puzzle]).is_ok();
        puzzles.extend(select(
            analysed.into_iter().flatten().filter(can_be_packed),
            wanted,
        ));
    }
    let bytes = Library::pack(&puzzles)?;
    Ok(Built { bytes, found })
}

/// At least `wanted` distinct boards of the family with this number.
fn gather(
    family: u64,
    seed: u64,
    wanted: usize,
    store: &Store,
) -> Result<Vec<Board>, GenerateError> {
    let (mut boards, mut known) = (Vec::new(), HashSet::new());
    let mut parents = BTreeMap::<u32, Vec<Board>>::new();
    let mut shards = 0..SHARDS_PER_ROUND;
    while boards.len() < wanted {
        let by_length: Vec<&[Board]> = parents.values().map(Vec::as_slice).collect();
        let run = |shard: u64| {
            let dice = Dice::new(seed, shard * FAMILIES.len() as u64 + family);
            let breeder = Breeder::new(FAMILIES[family as usize], dice);
            let name = format!("special-seed{seed}-family{family}-shard{shard}");
            store.recall_or(&name, || search(breeder, &by_length))
        };
        let round: Vec<Harvest> = shards
            .clone()
            .into_par_iter()
            .map(run)
            .collect::<Result<_, _>>()?;
        for find in round.into_iter().flat_map(|harvest| harvest.finds) {
            if known.insert(find.board) {
                boards.push(find.board);
                if find.moves <= LONGEST_PARENT {
                    parents.entry(find.moves).or_default().push(find.board);
                }
            }
        }
        shards = shards.end..shards.end + SHARDS_PER_ROUND;
    }
    Ok(boards)
}

fn search(mut breeder: Breeder, parents: &[&[Board]]) -> Harvest {
    Harvest {
        finds: (0..TRIES_PER_SHARD)
            .filter_map(|_| breeder.breed(parents))
            .collect(),
        ..Harvest::default()
    }
}
