//! Deals boards until one is proved fair. No unproved board is ever returned.

use std::sync::Arc;

use engine::{Difficulty, Seed};

use super::deduce::{Deducer, Depth};
use super::hall::{Ending, Hall};
use super::placer::{self, DealStep};
use super::planner::{self, Step};
use crate::content::{DealError, Plan};

const STREAM: &str = "board";
/// Far more than any of our halls needs: at one board in twenty, the odds of running out are
/// below 1 in 10^100.
const MAX_BOARDS: u32 = 5_000;
/// So many failed searches in a row mean that the rules cannot be met.
const MAX_FAILED_SEARCHES: u32 = 25;

/// What the hero starts with, and what the proof must show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub hearts: u8,
    /// Experience in hand. It is no part of the score.
    pub xp: u8,
    /// Hidden tiles that are turned up before play.
    pub lit: u8,
    /// The deepest reasoning that the proof may use.
    pub depth: Depth,
    /// A board that this shallower reasoning clears is too easy.
    pub beyond: Option<Depth>,
    /// The hearts that the proof must have to spare at its end.
    pub spare: u32,
}

impl Terms {
    pub fn of(difficulty: Difficulty) -> Self {
        let (hearts, depth, beyond, spare) = match difficulty {
            Difficulty::Easy => (7, Depth::Numbers, None, 70),
            Difficulty::Normal => (6, Depth::Tells, Some(Depth::Numbers), 35),
            Difficulty::Hard => (5, Depth::Overlaps, Some(Depth::Tells), 0),
        };
        Self {
            hearts,
            xp: 0,
            lit: 0,
            depth,
            beyond,
            spare,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub hall: Hall,
    /// How many boards were laid out, this one included.
    pub boards: u32,
    /// The hearts that the proof had to spare.
    pub spare: u32,
}

pub fn deal(plan: &Arc<Plan>, terms: &Terms, seed: Seed) -> Result<Deal, DealError> {
    let mut failed_searches = 0;
    for board in 0..MAX_BOARDS {
        let hall = match lay_out(plan, terms, seed, board) {
            Ok(hall) => hall,
            Err(error) if failed_searches == MAX_FAILED_SEARCHES => return Err(error),
            Err(_) => {
                failed_searches += 1;
                continue;
            }
        };
        failed_searches = 0;
        let too_easy = terms
            .beyond
            .is_some_and(|depth| prove(&hall, depth).is_some());
        if !too_easy
            && let Some(spare) = prove(&hall, terms.depth)
            && spare >= terms.spare
        {
            return Ok(Deal {
                hall,
                boards: board + 1,
                spare,
            });
        }
    }
    Err(DealError::Unproved(MAX_BOARDS))
}

impl Deal {
    /// The placer's every move in laying out this board.
    pub fn steps(&self, seed: Seed) -> Vec<DealStep> {
        let mut steps = Vec::new();
        let mut stream = seed.stream(STREAM, self.boards - 1);
        let placed = placer::place(&self.hall.sight.plan, &mut stream, |step| steps.push(step));
        if placed.is_ok() { steps } else { Vec::new() }
    }
}

/// One of a seed's candidates, not yet proved.
pub fn lay_out(plan: &Arc<Plan>, terms: &Terms, seed: Seed, board: u32) -> Result<Hall, DealError> {
    let mut stream = seed.stream(STREAM, board);
    let layout = placer::place(plan, &mut stream, |_| {})?;
    let mut hall = Hall::new(plan.clone(), layout, terms.hearts, &mut stream);
    hall.sight.hero.xp = terms.xp.into();
    if terms.lit > 0 {
        let mut hidden: Vec<_> = hall.sight.hidden.iter().collect();
        stream.shuffle(&mut hidden);
        hall.turn_up_all(hidden.into_iter().take(terms.lit.into()).collect());
    }
    Ok(hall)
}

/// Plays the hall from its sight alone, with no press that could kill. If that wins with a full
/// clear, gives the hearts to spare: those in hand after the last fight, and in unneeded refills.
pub fn prove(hall: &Hall, depth: Depth) -> Option<u32> {
    let mut hall = hall.clone();
    let mut deducer = Deducer::new(hall.sight.plan.clone(), depth);
    let mut events = Vec::new();
    // Counts from the last step that cost anything.
    let mut spare = 0;
    while hall.ending.is_none() {
        let step = planner::next_step(&hall.sight, &mut deducer)?;
        let before = hall.sight.hero.hearts;
        events.clear();
        step.take(&mut hall, &mut events).ok()?;
        let hero = hall.sight.hero;
        if hero.hearts < before {
            spare = u32::from(hero.hearts);
        } else if matches!(step, Step::Heal(_)) {
            spare += u32::from(hero.max_hearts);
        }
    }
    let Hall { sight, .. } = &mut hall;
    while sight.hero.can_level_up() {
        sight.hero.level_up(&sight.plan.blueprint);
        spare += u32::from(sight.hero.max_hearts);
    }
    (hall.ending == Some(Ending::Won { cleared: true })).then_some(spare)
}
