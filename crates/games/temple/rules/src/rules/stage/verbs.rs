//! What a journey's relics can do here, and wait for. A stone's id as a target is its letter.

use engine::{Millis, Moment, Target, Verb};
use rush::{Board, Solver};

use crate::rules::chamber::Chamber;
use crate::rules::compass::{letter, name};
use crate::rules::event::{Event, StageEvent};
use crate::rules::state::{Location, Temple};

pub(crate) const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Redeal,
    Verb::Stall,
    Verb::Refresh,
    Verb::Heal,
];

pub(crate) const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

impl Temple {
    pub(crate) fn targets_of(&self, verb: Verb) -> Result<Vec<Target>, &'static str> {
        let visit = self.visit.as_ref().filter(|_| self.ending().is_none());
        let visit = visit.ok_or("Nothing here answers to it.")?;
        let chamber = self.chamber().map_err(|_| "It works only in a chamber.");
        let name = match verb {
            Verb::Destroy => return breakable_stones(chamber?),
            Verb::Reveal if chamber?.position.is_dead_end => {
                return Err("There is no way out to show.");
            }
            Verb::Reveal if chamber?.hint.is_some() => return Err("The best move is on show."),
            Verb::Reveal => "the best moves",
            Verb::Redeal if chamber?.deal.is_lesson => {
                return Err("This chamber is a lesson, and will not change.");
            }
            Verb::Redeal => "this chamber",
            Verb::Stall => "the lava",
            Verb::Refresh if visit.last_tool_used.is_none() => {
                return Err("You have used no tool here.");
            }
            Verb::Refresh if !self.kit.has_room_for_tool(self.ruleset) => {
                return Err("You have no room for another tool.");
            }
            Verb::Refresh => "the tool that you last used",
            Verb::Heal if visit.health >= visit.max_health => return Err("Your health is full."),
            Verb::Heal | Verb::Ward => "you",
        };
        let name = name.to_owned();
        Ok(vec![Target { id: 0, name }])
    }

    pub(crate) fn carry_out(&mut self, at: Millis, verb: Verb, id: u32, events: &mut Vec<Event>) {
        let targets = self.targets_of(verb).unwrap_or_default();
        let is_offered = targets.iter().any(|target| target.id == id);
        let Some(visit) = self.visit.as_mut().filter(|_| is_offered) else {
            return;
        };
        self.now = self.now.max(at);
        let mut tell = |event| events.push(Event::Stage(event));
        match (verb, &mut self.location) {
            (Verb::Destroy, Location::Chamber(chamber)) => {
                events.extend(shatter(chamber, id).map(Event::Stage));
            }
            (Verb::Reveal, Location::Chamber(chamber)) => {
                let moves = visit.rules.revealed_moves.into();
                chamber.answers_owed = chamber.answers_owed.max(moves);
            }
            (Verb::Redeal, _) => {
                tell(StageEvent::Redealt);
                self.deal_chamber_again(events);
            }
            (Verb::Stall, _) => {
                self.frost += Millis::from(visit.rules.stall) * 1000;
                tell(StageEvent::Stalled);
            }
            (Verb::Refresh, _) => {
                if let Some(tool) = visit.last_tool_used.take() {
                    self.receive_tool(tool);
                    tell(StageEvent::Returned(tool));
                }
            }
            (Verb::Ward, _) => {
                visit.wards += 1;
                tell(StageEvent::Shielded);
            }
            (Verb::Heal, _) => {
                visit.health += 1;
                tell(StageEvent::Mended);
            }
            (Verb::Destroy | Verb::Reveal, _) => {}
        }
        self.settle_turn(events);
    }
}

/// Those without which the way out is no longer, the one that saves most first.
fn breakable_stones(chamber: &Chamber) -> Result<Vec<Target>, &'static str> {
    let (board, mut solver) = (chamber.board(), Solver::new());
    let Some(to_go) = solver.fewest_moves(board) else {
        return Err("There is no way out from here. Undo first.");
    };
    let mut stones = Vec::new();
    for piece in 1..board.block_count() {
        if let Some(rest) = board.lifted(piece)
            && let Some(moves) = solver.fewest_moves_within(&rest, to_go)
        {
            stones.push((moves, letter(board, piece)));
        }
    }
    if stones.is_empty() {
        return Err("Every stone here is needed.");
    }
    stones.sort_unstable();
    let target = |(_, stone): (u32, char)| Target {
        id: stone.into(),
        name: name(stone),
    };
    Ok(stones.into_iter().map(target).collect())
}

/// Par falls by the moves that this saves.
fn shatter(chamber: &mut Chamber, id: u32) -> Option<StageEvent> {
    let (stone, before) = (char::from_u32(id)?, *chamber.board());
    let board: Board = before.lifted(before.piece_labelled(stone)?)?;
    let mut solver = Solver::new();
    let to_go = solver.fewest_moves(&board)?;
    let saved = solver.fewest_moves(&before)?.saturating_sub(to_go);
    chamber.deal.par = chamber.deal.par.saturating_sub(saved).max(to_go);
    chamber.reshape(board);
    Some(StageEvent::Shattered { stone, board })
}

pub(crate) fn moments(events: &[Event]) -> Vec<Moment> {
    let is_redealt = events.contains(&Event::Stage(StageEvent::Redealt));
    let mut moments = Vec::new();
    for event in events {
        match event {
            Event::Entered { .. } if !is_redealt => moments.push(Moment::Opening),
            Event::Cleared(clear) => {
                moments.push(Moment::Clear);
                moments.extend(clear.perfect.then_some(Moment::Flawless));
                moments.extend(clear.gem.then_some(Moment::Feat));
            }
            Event::Stage(StageEvent::Tolled(_)) => moments.push(Moment::Harm),
            Event::Stage(StageEvent::Warded) => moments.push(Moment::Warded),
            _ => {}
        }
    }
    moments
}
