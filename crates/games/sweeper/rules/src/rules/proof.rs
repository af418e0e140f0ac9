//! Deals boards until one is proved fair. No unproved board is ever returned.

use std::sync::Arc;

use engine::{Difficulty, Seed};

use super::deduce::{Deducer, Depth};
use super::event::Event;
use super::hall::{Ending, Hall};
use super::placer::{self, DealStep};
use super::planner::{self, Step};
use crate::content::{DealError, Family, KindSet, Plan};

const STREAM: &str = "board";
/// Far more than any of our halls needs: even at one board in 200, the odds of running out are
/// below 1 in 10^43.
const MAX_BOARDS: u32 = 20_000;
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
    /// The proof must use the law of each family, and compare two numbers if its depth lets it.
    pub uses_all: bool,
    /// The hearts that the proof must have to spare at its end.
    pub spare: u32,
    /// How many boards are tried.
    pub tries: u32,
}

impl Terms {
    /// For the great hall.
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
            uses_all: false,
            spare,
            tries: MAX_BOARDS,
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

/// A way to clear a hall with no press that could kill.
struct Proof {
    steps: Vec<Step>,
    spare: u32,
    /// The kinds whose fall changed the board.
    felt: KindSet,
}

pub fn deal(plan: &Arc<Plan>, terms: &Terms, seed: Seed) -> Result<Deal, DealError> {
    deal_with_secrets(plan, plan, terms, seed)
}

/// The placer keeps the laws of `secret`, while the player and the proof know only those of `plan`.
pub fn deal_with_secrets(
    plan: &Arc<Plan>,
    secret: &Plan,
    terms: &Terms,
    seed: Seed,
) -> Result<Deal, DealError> {
    let mut failed_searches = 0;
    for board in 0..terms.tries {
        let hall = match lay_out(plan, secret, terms, seed, board) {
            Ok(hall) => hall,
            Err(error) if failed_searches == MAX_FAILED_SEARCHES => return Err(error),
            Err(_) => {
                failed_searches += 1;
                continue;
            }
        };
        failed_searches = 0;
        if let Some(spare) = judge(&hall, terms) {
            return Ok(Deal {
                hall,
                boards: board + 1,
                spare,
            });
        }
    }
    Err(DealError::Unproved(terms.tries))
}

impl Deal {
    /// The placer's every move in laying out this board, which must have been dealt without secrets.
    pub fn steps(&self, seed: Seed) -> Vec<DealStep> {
        let mut steps = Vec::new();
        let mut stream = seed.stream(STREAM, self.boards - 1);
        let placed = placer::place(&self.hall.sight.plan, &mut stream, |step| steps.push(step));
        if placed.is_ok() { steps } else { Vec::new() }
    }
}

/// One of a seed's candidates, not yet proved.
pub fn lay_out(
    plan: &Arc<Plan>,
    secret: &Plan,
    terms: &Terms,
    seed: Seed,
    board: u32,
) -> Result<Hall, DealError> {
    let mut stream = seed.stream(STREAM, board);
    let layout = placer::place(secret, &mut stream, |_| {})?;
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
    Proof::find(hall, depth).map(|proof| proof.spare)
}

/// The hearts to spare, if the hall meets the terms.
fn judge(hall: &Hall, terms: &Terms) -> Option<u32> {
    if terms
        .beyond
        .is_some_and(|depth| prove(hall, depth).is_some())
    {
        return None;
    }
    let proof = Proof::find(hall, terms.depth).filter(|proof| proof.spare >= terms.spare)?;
    let is_thorough = !terms.uses_all || proof.uses_all(hall, terms.depth);
    is_thorough.then_some(proof.spare)
}

impl Proof {
    fn find(hall: &Hall, depth: Depth) -> Option<Self> {
        let mut hall = hall.clone();
        let mut deducer = Deducer::new(hall.sight.plan.clone(), depth);
        let (mut steps, mut events, mut felt) = (Vec::new(), Vec::new(), KindSet::EMPTY);
        // Counts from the last step that cost anything.
        let mut spare = 0;
        while hall.ending.is_none() {
            let before = hall.sight.hero.hearts;
            let step = planner::next_step(&hall.sight, &mut deducer)?;
            events.clear();
            step.take(&mut hall, &mut events).ok()?;
            steps.push(step);
            for event in &events {
                if let Event::Followed { kind, .. } = event {
                    felt = felt | KindSet::of(*kind);
                }
            }
            let hero = hall.sight.hero;
            if hero.hearts < before {
                spare = u32::from(hero.hearts);
            } else if matches!(step, Step::Heal(_)) {
                spare += u32::from(hero.max_hearts);
            }
        }
        let (hero, blueprint) = (hall.sight.hero, &hall.sight.plan.blueprint);
        let in_levels = hero.spare(blueprint, 0) - u32::from(hero.hearts);
        let spare = hall.sight.spare.unwrap_or(spare + in_levels);
        let is_cleared = hall.ending == Some(Ending::Won { cleared: true });
        is_cleared.then_some(Self { steps, spare, felt })
    }

    fn uses_all(&self, hall: &Hall, depth: Depth) -> bool {
        let plan = &hall.sight.plan;
        let compares = || self.outdoes(hall, Deducer::new(plan.clone(), Depth::Tells));
        let mut families = plan.families.iter();
        families.all(|family| self.uses(hall, *family, depth))
            && (depth < Depth::Overlaps || compares())
    }

    /// Whether a fall in the family changed the board, or some press is safe only by the family's law.
    fn uses(&self, hall: &Hall, family: Family, depth: Depth) -> bool {
        let kinds = family.kinds();
        if family.rule.has_aftermath() {
            return self.felt.meets(kinds);
        }
        self.outdoes(
            hall,
            Deducer::ignoring(hall.sight.plan.clone(), depth, kinds),
        )
    }

    /// Whether it makes a press that a lesser deducer could not show to be safe.
    fn outdoes(&self, hall: &Hall, mut lesser: Deducer) -> bool {
        let mut hall = hall.clone();
        let mut events = Vec::new();
        for step in &self.steps {
            if let Step::Press(tile) = *step
                && hall.sight.hidden.contains(tile)
            {
                lesser.study(&hall.sight);
                if lesser.costs(&hall.sight, tile).worst() > hall.sight.hero.hearts {
                    return true;
                }
            }
            events.clear();
            if step.take(&mut hall, &mut events).is_err() {
                break;
            }
        }
        false
    }
}
