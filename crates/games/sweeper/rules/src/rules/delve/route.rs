//! What a seed puts behind each door. None of it depends on what the player picks.

use std::sync::Arc;

use engine::{Difficulty, Seed, Stream};

use crate::content::{DealError, DelveTables, Door, Family, Size, Stranger};
use crate::rules::deduce::Depth;
use crate::rules::proof::{self, Deal, Terms};

/// A custom hall is given up after so many boards, as its player is waiting for an answer.
const CUSTOM_TRIES: u32 = 1_000;

/// For each hall of a delve, the doors that lead to it: one for the first, and then two.
///
/// Families come off one shuffled deck, which starts again when it runs out. So a pair of doors shares none,
/// and one is seldom met twice.
pub fn doors(tables: &DelveTables, seed: Seed) -> Vec<Vec<Door>> {
    let mut stream = seed.stream("doors", 0);
    let mut deck = shuffled(tables.families.as_slice(), &mut stream)
        .into_iter()
        .cycle();
    let mut route = Vec::new();
    for &size in &tables.tuning.halls {
        let count = if route.is_empty() { 1 } else { 2 };
        let mut doors = plain_doors(size, count, &mut stream);
        for turn in 0..count * usize::from(size.families) {
            doors[turn % count].families.extend(deck.next());
        }
        if count > 1 {
            doors[stream.index(count)].gilded = true;
        }
        route.push(doors);
    }
    for door in route.last_mut().into_iter().flatten() {
        door.has_stranger = !tables.strangers.is_empty();
    }
    route
}

/// With no families, the seed draws as many as a delve's hall of that size has.
pub fn custom(tables: &DelveTables, seed: Seed, size: Size, families: Vec<Family>) -> Door {
    let mut stream = seed.stream("doors", 0);
    let mut door = plain_doors(size, 1, &mut stream).remove(0);
    door.families = families;
    if door.families.is_empty() {
        door.families = shuffled(tables.families.as_slice(), &mut stream);
        door.families.truncate(size.families.into());
    }
    door
}

/// A hall, dealt and proved.
#[derive(Clone, Debug)]
pub struct Dealt {
    pub deal: Deal,
    pub terms: Terms,
    /// How its strangers stand, if it has any.
    pub stranger: Option<Stranger>,
}

/// The seed of the hall behind one door. Both are counted from 0.
pub fn seed_of(seed: Seed, hall: usize, door: u8) -> Seed {
    Seed(
        seed.stream("hall", 2 * hall as u32 + u32::from(door))
            .bits(),
    )
}

/// What the proof of a hall must show. It has base hearts, and no tools.
pub fn terms(tables: &DelveTables, door: &Door, difficulty: Difficulty) -> Terms {
    let depth = match difficulty {
        Difficulty::Easy | Difficulty::Normal => Depth::Tells,
        Difficulty::Hard => Depth::Overlaps,
    };
    let spare = u32::from(door.size.spare.on(difficulty)) * u32::from(!door.is_lean);
    Terms {
        hearts: tables.tuning.hearts.on(difficulty),
        depth,
        beyond: None,
        uses_all: difficulty != Difficulty::Easy,
        spare: if door.gilded { spare / 2 } else { spare },
        ..Terms::of(difficulty)
    }
}

pub fn custom_terms(tables: &DelveTables, door: &Door, difficulty: Difficulty) -> Terms {
    Terms {
        tries: CUSTOM_TRIES,
        ..terms(tables, door, difficulty)
    }
}

/// `seed` is the hall's own.
pub fn deal(
    tables: &'static DelveTables,
    door: &Door,
    seed: Seed,
    difficulty: Difficulty,
    terms: Terms,
) -> Result<Dealt, DealError> {
    let drawn = seed.stream("stranger", 0).pick(tables.strangers.as_slice());
    let stranger = drawn.copied().filter(|_| door.has_stranger);
    let mut secrets = vec![&tables.tuning.opening];
    secrets.extend(stranger.map(|stranger| &stranger.get().rule));
    let plan = Arc::new(tables.plan(door, difficulty, &[])?);
    let secret = tables.plan(door, difficulty, &secrets)?;
    let deal = proof::deal_with_secrets(&plan, &secret, &terms, seed)?;
    Ok(Dealt {
        deal,
        terms,
        stranger,
    })
}

/// Doors with no families yet. They differ in shape and master, where the size has enough of them.
pub(crate) fn plain_doors(size: Size, count: usize, stream: &mut Stream) -> Vec<Door> {
    let shapes = shuffled(&size.floors, stream).into_iter().cycle();
    let masters = shuffled(&size.masters, stream).into_iter().cycle();
    let door = |(shape, master)| Door {
        size,
        shape,
        master,
        families: Vec::new(),
        gilded: false,
        has_stranger: false,
        is_lean: false,
        twists: Vec::new(),
    };
    shapes.zip(masters).take(count).map(door).collect()
}

pub(crate) fn shuffled<T: Copy>(items: &[T], stream: &mut Stream) -> Vec<T> {
    let mut items = items.to_vec();
    stream.shuffle(&mut items);
    items
}
