//! Temple's part in a [review](engine::review): the solver judges each slide, and the clock each pause.

use engine::Millis;
use engine::review::{FULL_WEIGHT, Kind, Verdict, Vitals, weight_of};
use engine::text::counted;
use rush::{Board, Solver};

use crate::rules::action::Action;
use crate::rules::chamber::Chamber;
use crate::rules::compass::{SIDE, Slide, name};
use crate::rules::event::Event;
use crate::rules::lava::{Lava, SECONDS_A_MOVE};
use crate::rules::oracle::Hint;
use crate::rules::state::Temple;

/// A pause is a stall beyond so many seconds, and so many more for each move to go.
const PATIENCE: (u32, u32) = (15, 2);
/// Time that is lost weighs against the lead, but never against less than so many seconds.
const LEAST_LEAD: u32 = 30;

pub fn judge(known: &Temple, at: Millis, action: Option<Action>) -> Option<Verdict<Action>> {
    let chamber = known.chamber().ok()?;
    let wasted = match action {
        Some(Action::Slide(slide)) => wasted_slide(known, chamber, slide),
        _ => None,
    };
    let verdicts = wasted.into_iter().chain(stall(known, chamber, at));
    verdicts.max_by_key(|verdict| verdict.weight)
}

/// What slides are measured against: the way out, and the way out by the gem while that lies buried.
struct Goal {
    solver: Solver,
    gem: Option<u8>,
    /// The search by the gem is the slow one, and one verdict asks it of the same boards many times.
    by_gem: Vec<(Board, Option<usize>)>,
}

impl Goal {
    fn of(chamber: &Chamber) -> Self {
        let buried = chamber.deal.gem.filter(|_| !chamber.position.has_gem);
        Self {
            solver: Solver::new(),
            gem: buried.map(|gem| gem.cell),
            by_gem: Vec::new(),
        }
    }

    fn moves_left(&mut self, board: &Board) -> Option<u32> {
        self.solver.fewest_moves(board)
    }

    fn is_nearer(&mut self, from: &Board, after: &Board) -> bool {
        let Some(left) = self.moves_left(from).and_then(|moves| moves.checked_sub(1)) else {
            return false;
        };
        if self.solver.fewest_moves_within(after, left).is_some() {
            return true;
        }
        let Some(was) = self.moves_by_gem(from) else {
            return false;
        };
        self.moves_by_gem(after).is_some_and(|is| is < was)
    }

    fn moves_by_gem(&mut self, board: &Board) -> Option<usize> {
        if let Some((_, moves)) = self.by_gem.iter().find(|(known, _)| known == board) {
            return *moves;
        }
        let moves = self
            .solver
            .solve_uncovering(board, self.gem?)
            .map(|solution| solution.len());
        self.by_gem.push((*board, moves));
        moves
    }

    /// Keys slide a stone a cell at a time, so a slide is sound if going on with it would be.
    fn is_sound(&mut self, origin: &Board, board: &Board, slide: Slide) -> bool {
        let mut further =
            (slide.cells..SIDE).filter_map(|cells| Slide { cells, ..slide }.made_on(*board));
        further.any(|after| self.is_nearer(origin, &after))
    }
}

fn wasted_slide(known: &Temple, chamber: &Chamber, slide: Slide) -> Option<Verdict<Action>> {
    let (board, mut goal) = (chamber.board(), Goal::of(chamber));
    let origin = chamber.start_of_move(slide);
    // A move that has gone wrong is one mistake, however many slides it goes on for.
    let was_sound = origin == *board || goal.is_nearer(&origin, board);
    if !was_sound || goal.is_sound(&origin, board, slide) || goal.is_sound(board, board, slide) {
        return None;
    }
    let (hint, after) = (Hint::find(board)?, slide.made_on(*board)?);
    let did = sliding(slide);
    let (topic, wasted, played) = match goal.moves_left(&after) {
        Some(left) => (
            "A wasted move",
            left + 1 - hint.moves_left,
            format!("Sliding {did} left {} to go", counted(left, "move")),
        ),
        None => (
            "A dead end",
            hint.moves_left,
            format!("Sliding {did} closed the last way out"),
        ),
    };
    let (other, left) = (sliding(hint.slide), hint.moves_left - 1);
    Some(Verdict {
        kind: Kind::Mistake,
        topic,
        weight: weight_of_time(known, wasted * SECONDS_A_MOVE),
        text: format!("{played}, where sliding {other} would have left {left}."),
        played: format!("Sliding {did} did not shorten the way out."),
        better: sound_slides(known, board, goal, hint),
    })
}

fn stall(known: &Temple, chamber: &Chamber, at: Millis) -> Option<Verdict<Action>> {
    let lost = known
        .lava
        .lead(known.now)?
        .saturating_sub(known.lava.lead(at)?)
        / 1000;
    if lost <= PATIENCE.0 {
        return None;
    }
    let hint = Hint::find(chamber.board())
        .filter(|hint| lost > PATIENCE.0 + PATIENCE.1 * hint.moves_left)?;
    let played = format!("The lava gained {lost} seconds while nothing moved");
    let (other, left) = (sliding(hint.slide), counted(hint.moves_left - 1, "move"));
    Some(Verdict {
        kind: Kind::Mistake,
        topic: "A long stall",
        weight: weight_of_time(known, lost),
        text: format!("{played}, and sliding {other} would have left {left} to go."),
        played: format!("{played}."),
        better: sound_slides(known, chamber.board(), Goal::of(chamber), hint),
    })
}

/// The oracle's first, and then every other that shortens the way or begins one that does.
fn sound_slides(known: &Temple, board: &Board, mut goal: Goal, hint: Hint) -> Vec<Action> {
    let mut better = vec![Action::Slide(hint.slide)];
    for action in known.legal_actions() {
        if let Action::Slide(slide) = action
            && slide != hint.slide
            && goal.is_sound(board, board, slide)
        {
            better.push(action);
        }
    }
    better
}

fn weight_of_time(temple: &Temple, seconds: u32) -> u32 {
    let at_stake = (temple.visit.as_ref())
        .map_or(FULL_WEIGHT, |visit| weight_of(visit.toll, visit.max_health));
    let lead = lead_in_seconds(temple).unwrap_or(0).max(LEAST_LEAD);
    // Only the lava's arrival weighs all that is at stake.
    at_stake * seconds.min(lead - 1) / lead
}

fn lead_in_seconds(temple: &Temple) -> Option<u32> {
    match temple.lava {
        Lava::Counting { moves_left } => Some(moves_left * SECONDS_A_MOVE),
        by_clock => Some(by_clock.lead(temple.now)? / 1000),
    }
}

fn sliding(Slide { stone, way, cells }: Slide) -> String {
    format!("{} {way} by {cells}", name(stone))
}

pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
    let clear = events.iter().find_map(|event| match event {
        Event::Cleared(clear) if clear.perfect && !clear.with_tool => Some(clear),
        _ => None,
    })?;
    let text = match clear.gem {
        true => format!(
            "You cleared a chamber of par {} with its gem, and wasted no move.",
            clear.par
        ),
        false => format!(
            "You cleared a chamber in its par of {}.",
            counted(clear.par, "move")
        ),
    };
    Some(Verdict::remark(
        Kind::Best,
        "A clear at par",
        5 * clear.moves,
        text,
    ))
}

pub fn vitals(temple: &Temple) -> Vitals {
    let (label, value) = match lead_in_seconds(temple) {
        Some(lead) => ("Seconds ahead of the lava", lead),
        None => ("Moves", temple.chamber().map_or(0, Chamber::moves)),
    };
    Vitals {
        label,
        value,
        faces_boss: false,
    }
}
