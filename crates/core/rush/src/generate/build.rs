//! Building a library: enumerate some shards, grow more puzzles from those, and keep an even spread.

use rayon::prelude::*;

use super::candidates::Shard;
use super::census::{SHARDS_BY_WALLS, Tally, enumerate};
use super::collection::{Collection, FEWEST_MOVES};
use super::judge::Judge;
use super::mutation::{Dice, mutate};
use super::store::{Harvest, Store};
use super::{Find, GenerateError, Progress};
use crate::{Library, Puzzle, SIZE, batch};

const SHARDS_PER_ROUND: u32 = 16;
const MUTANTS_PER_SHARD: u32 = 500;

/// The search leaves larger clusters to the enumeration: they are costly, and seldom hold a long puzzle.
const MOST_STATES: usize = 30_000;

/// How much work a build does. The same plan always gives the same bytes, and the default gives the embedded library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Shards to enumerate for each number of walls. From 65,521 up, that is every board.
    pub shards: u32,
    /// Rounds of search. Each tries 8,000 changes to the puzzles found before it.
    pub rounds: u32,
    /// The seed of the search, and of the choice among common puzzles.
    pub seed: u64,
    /// The most puzzles to keep.
    pub boards: u32,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            shards: 6,
            rounds: 70,
            seed: 1,
            boards: 130_000,
        }
    }
}

/// A finished build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    /// The packed library, for [`Library::from_bytes`].
    pub bytes: Vec<u8>,
    /// The number of distinct puzzles that it was chosen from.
    pub found: usize,
}

/// Builds a library of interesting puzzles with up to two walls.
///
/// # Errors
/// The store fails, or a puzzle cannot be packed.
pub fn build(plan: Plan, store: &Store, progress: Progress) -> Result<Built, GenerateError> {
    let shards: Vec<Shard> = (0..)
        .zip(SHARDS_BY_WALLS)
        .flat_map(|(walls, of)| {
            (0..plan.shards.min(of)).map(move |turn| Shard::scattered(walls, turn, of))
        })
        .collect();
    let tally = Tally::new(
        shards.len() as u64 + u64::from(plan.rounds) * u64::from(SHARDS_PER_ROUND),
        progress,
    );

    let mut collection = Collection::default();
    collection.extend(finds(enumerate(SIZE, &shards, store, &tally)?));
    for round in 0..plan.rounds {
        let run = |shard| {
            let name = format!(
                "search-from{}-seed{}-round{round}-shard{shard}",
                plan.shards, plan.seed
            );
            let stream = 1 + u64::from(round) * u64::from(SHARDS_PER_ROUND) + u64::from(shard);
            store
                .recall_or(&name, || search(&collection, Dice::new(plan.seed, stream)))
                .inspect(|_| tally.count_one())
        };
        let harvests = (0..SHARDS_PER_ROUND)
            .into_par_iter()
            .with_max_len(1)
            .map(run)
            .collect::<Result<_, _>>()?;
        collection.extend(finds(harvests));
    }

    let found = collection.len();
    let chosen = collection.select(plan.boards as usize, &mut Dice::new(plan.seed, 0));
    let analysed = batch::map(&chosen, |solver, find| Puzzle::analyse(solver, &find.board));
    let puzzles: Vec<Puzzle> = analysed.into_iter().flatten().collect();
    Ok(Built {
        bytes: Library::pack(&puzzles)?,
        found,
    })
}

fn finds(harvests: Vec<Harvest>) -> impl Iterator<Item = Find> {
    harvests.into_iter().flat_map(|harvest| harvest.finds)
}

/// Every niche is equally likely to give the parent, which spends most of the effort on rare kinds: the very long, the
/// very short, the sparse and the packed.
fn search(collection: &Collection, mut dice: Dice) -> Harvest {
    let niches = collection.niches();
    let mut judge = Judge::default();
    let is_wanted = |find: &Find| find.moves >= FEWEST_MOVES && !collection.contains(&find.board);
    let mut try_one = || {
        let niche = niches.get(dice.below(niches.len()))?;
        let mutant = mutate(niche[dice.below(niche.len())].board, &mut dice)?;
        judge.refine(mutant, MOST_STATES, is_wanted)
    };
    Harvest {
        finds: (0..MUTANTS_PER_SHARD).filter_map(|_| try_one()).collect(),
        ..Harvest::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Rigour, audit};
    use crate::{Filter, Solver};

    #[test]
    fn the_search_grows_new_interesting_puzzles_from_its_seed_alone() {
        let parents = Library::embedded().matching(&Filter::new()).step_by(1000);
        let mut collection = Collection::default();
        collection.extend(parents.map(|Puzzle { moves, board, .. }| Find { moves, board }));
        let grow = |seed| search(&collection, Dice::new(seed, 1)).finds;

        let finds = grow(1);
        assert!(finds.len() > 100 && finds.iter().all(|find| !collection.contains(&find.board)));
        assert!(grow(1) == finds && grow(2) != finds);

        let mut distinct = Collection::default();
        distinct.extend(finds);
        let mut solver = Solver::new();
        let listed = |Find { moves, board }| Puzzle {
            moves,
            ..Puzzle::analyse(&mut solver, &board).unwrap()
        };
        let puzzles: Vec<Puzzle> = distinct
            .select(usize::MAX, &mut Dice::new(1, 0))
            .into_iter()
            .map(listed)
            .collect();
        let bytes = Library::pack(&puzzles).unwrap();
        assert_eq!(
            audit(
                &Library::from_bytes(&bytes).unwrap(),
                Rigour::Clusters,
                || {}
            ),
            []
        );
    }
}
