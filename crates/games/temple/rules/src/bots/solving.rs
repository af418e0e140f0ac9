//! Playing one chamber. A player knows the solution, but takes time to find it, and sometimes loses the way.

use engine::{Decision, Millis, Stream};
use rush::{Board, Move, Solver};

use super::estimate::{self, FAMILIAR, HORIZON, STRANGE, seconds};
use super::tools;
use crate::content::{Profile, Trait};
use crate::rules::action::Action;
use crate::rules::compass::{SIDE, Slide, from_cell};
use crate::view::{ChamberView, View};

/// The walk from one chamber to the next.
const WALK: Millis = 800;
/// The chance in a thousand of going astray is never above this.
const MOST_SLIP: u32 = 300;
/// A gem is left alone unless the lead is this many times what the chamber should take with it.
const GEM_MARGIN: f64 = 1.4;

/// What the player is in the middle of.
#[derive(Clone, Copy, Default)]
enum Mood {
    #[default]
    Solving,
    Wandering {
        left: u32,
        moves_before: u32,
    },
    Undoing {
        moves_before: u32,
    },
}

/// What lasts from one move to the next.
#[derive(Default)]
pub(super) struct Mind {
    solver: Solver,
    /// The chamber last studied.
    number: u32,
    /// The percentage of the usual thought that this chamber takes: some just do not click.
    form: u32,
    /// The rest of a solution, last move first, and the board that it starts from.
    plan: Vec<Move>,
    planned_from: Option<Board>,
    mood: Mood,
    has_looked_to_belt: bool,
}

/// One decision in a chamber.
pub(super) struct Turn<'a> {
    pub mind: &'a mut Mind,
    pub stream: &'a mut Stream,
    pub profile: Profile,
    pub view: &'a View,
    pub chamber: &'a ChamberView,
}

impl Turn<'_> {
    pub fn decide(mut self) -> Option<Decision<Action>> {
        let is_new = self.view.number != self.mind.number;
        let study = if is_new { self.study() } else { 0 };
        Some(after(study, self.play()?))
    }

    /// Takes the first look at a chamber, and returns how long that took.
    fn study(&mut self) -> Millis {
        let mut form = (self.stream.roll(70..=130) * self.stream.roll(70..=130) / 100) as u32;
        if self.chamber.variation {
            form = form * FAMILIAR / 100;
        }
        let kinds = self.chamber.board.specials().count() as u32;
        self.mind.form = form * (100 + STRANGE * kinds) / 100;
        self.mind.number = self.view.number;
        self.mind.mood = Mood::Solving;
        self.mind.has_looked_to_belt = false;
        WALK + self.thought(self.profile.study * self.chamber.par)
    }

    fn thought(&mut self, usual: Millis) -> Millis {
        usual * self.mind.form / 100 * self.stream.roll(50..=150) as u32 / 100
    }

    fn play(&mut self) -> Option<Decision<Action>> {
        if self.chamber.is_dead_end {
            return Some(decision(self.profile.hand, Action::Undo));
        }
        match self.mind.mood {
            Mood::Wandering {
                left: 0,
                moves_before,
            } => self.come_round(moves_before),
            Mood::Wandering { left, moves_before } => {
                let left = left - 1;
                self.mind.mood = Mood::Wandering { left, moves_before };
                self.wander()
            }
            Mood::Undoing { moves_before }
                if self.chamber.moves > moves_before && self.view.can_undo =>
            {
                let action = match moves_before {
                    0 => Action::Restart,
                    _ => Action::Undo,
                };
                Some(decision(self.profile.hand / 2, action))
            }
            Mood::Undoing { .. } | Mood::Solving => {
                self.mind.mood = Mood::Solving;
                self.solve()
            }
        }
    }

    fn wander(&mut self) -> Option<Decision<Action>> {
        let moves: Vec<Move> = self.chamber.board.moves().collect();
        let step = *self.stream.pick(&moves)?;
        let delay = self.profile.hand + self.thought(self.profile.hand);
        Some(decision(delay, self.slide(step)))
    }

    /// Finds that the last moves were wrong. One who is shown the moves left is not puzzled for long.
    fn come_round(&mut self, moves_before: u32) -> Option<Decision<Action>> {
        self.mind.mood = match self.stream.percent(self.profile.undoes) {
            true => Mood::Undoing { moves_before },
            false => Mood::Solving,
        };
        let mut puzzled = self.thought(self.profile.puzzled);
        if self.chamber.moves_left.is_some() {
            puzzled /= 2;
        }
        Some(after(puzzled, self.play()?))
    }

    fn solve(&mut self) -> Option<Decision<Action>> {
        let profile = self.profile;
        if let Some(hint) = self.chamber.hint {
            return Some(decision(2 * profile.hand, Action::Slide(hint.slide)));
        }
        if self.mind.planned_from != Some(self.chamber.board) || self.mind.plan.is_empty() {
            self.make_plan()?;
        }
        let moves_left = self.mind.plan.len() as u32;
        if let Some(with_tool) = self.reach_for_tool(moves_left) {
            return Some(with_tool);
        }
        if self.chamber.glowing.is_some() && self.chamber.moves == 0 {
            return Some(decision(profile.hand, self.follow_plan()?));
        }
        // The sarcophagus makes the last move by itself.
        let to_go = (moves_left - 1).min(HORIZON);
        let thinking = self.thought(profile.think * to_go);
        let slip = (profile.slip * to_go * self.mind.form / 100).min(MOST_SLIP);
        if self.stream.below(1000) >= slip {
            return Some(decision(thinking + profile.hand, self.follow_plan()?));
        }
        self.mind.planned_from = None;
        if self.would_ask() {
            return Some(decision(thinking + profile.hand, Action::Oracle));
        }
        let mut left = self.stream.roll(profile.wander.0..=profile.wander.1) as u32;
        if self.chamber.moves_left.is_some() {
            left = 1;
        }
        let moves_before = self.chamber.moves;
        self.mind.mood = Mood::Wandering { left, moves_before };
        Some(after(thinking, self.play()?))
    }

    fn make_plan(&mut self) -> Option<()> {
        let board = self.chamber.board;
        let by_gem = self.plan_for_gem();
        self.mind.plan = by_gem.or_else(|| self.mind.solver.solve(&board))?;
        self.mind.plan.reverse();
        self.mind.planned_from = Some(board);
        Some(())
    }

    fn plan_for_gem(&mut self) -> Option<Vec<Move>> {
        let gem = self.chamber.gem.filter(|gem| !gem.is_in_hand)?;
        let (row, column) = from_cell(gem.x, gem.y)?;
        let solver = &mut self.mind.solver;
        let plan = solver.solve_uncovering(&self.chamber.board, row * SIDE + column)?;
        let time = estimate::time_to_clear(&self.profile, plan.len() as u32);
        let lead = seconds(estimate::lead(self.view)?);
        (lead > GEM_MARGIN * time).then_some(plan)
    }

    fn follow_plan(&mut self) -> Option<Action> {
        let step = self.mind.plan.pop()?;
        let mut next = self.chamber.board;
        next.apply(step).ok()?;
        self.mind.planned_from = Some(next);
        Some(self.slide(step))
    }

    fn reach_for_tool(&mut self, moves_left: u32) -> Option<Decision<Action>> {
        let (profile, view, chamber) = (&self.profile, self.view, self.chamber);
        if self.mind.has_looked_to_belt || !tools::is_needed(profile, view, chamber, moves_left) {
            return None;
        }
        self.mind.has_looked_to_belt = true;
        tools::choose(profile, view, chamber, moves_left, self.stream)
    }

    fn would_ask(&self) -> bool {
        let view = self.view;
        let is_pressed = estimate::lead(view).is_some_and(|lead| lead < self.profile.asks);
        let mut traits = view.traits();
        let is_free =
            view.oracle_cost == 0 && traits.any(|given| matches!(given, Trait::FreeQuestions(_)));
        view.can_ask_oracle && (is_pressed || is_free)
    }

    fn slide(&self, step: Move) -> Action {
        Action::Slide(Slide::of(&self.chamber.board, step))
    }
}

fn decision(delay: Millis, action: Action) -> Decision<Action> {
    Decision { delay, action }
}

fn after(pause: Millis, next: Decision<Action>) -> Decision<Action> {
    decision(pause + next.delay, next.action)
}
