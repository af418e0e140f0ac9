//! Plays a hall by the steps of its proof.
//!
//! It pays no heed to soundings or the reserve, and changes the board with a tool only where that cannot
//! lead it off the proof's path. So it wins whatever it carries.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::{Bot, Decision, Millis, Seat, Stream};

use super::picks;
use crate::content::{KindSet, Tile, Trigger, Verb};
use crate::rules::planner::{Step, last_resort, next_step};
use crate::rules::{Action, Deducer, Delve, Depth, Face, Mark, Sight, Sweeper};
use crate::view::View;

#[derive(Default)]
pub struct Prover {
    deducer: Option<Deducer>,
    /// What it has settled on, and not yet done.
    queue: VecDeque<Decision<Action>>,
    /// With this it picks tools at random, and doors too unless it minds them.
    whim: Option<Stream>,
    minds_doors: bool,
    is_blind: bool,
}

impl Prover {
    pub fn aimless(stream: Stream) -> Self {
        Self {
            whim: Some(stream),
            ..Self::default()
        }
    }

    pub fn heedless(stream: Stream) -> Self {
        Self {
            minds_doors: true,
            ..Self::aimless(stream)
        }
    }

    pub fn blind() -> Self {
        Self {
            is_blind: true,
            ..Self::default()
        }
    }

    fn plan(&mut self, view: &View) -> Vec<Action> {
        let (sight, plan) = (&view.sight, &view.sight.plan);
        let ignored = if self.is_blind {
            plan.kin
        } else {
            KindSet::EMPTY
        };
        let deducer = match &mut self.deducer {
            Some(deducer) if Arc::ptr_eq(deducer.plan(), plan) => deducer,
            stale => stale.insert(Deducer::ignoring(plan.clone(), view.depth, ignored)),
        };
        let Some(step) = next_step(sight, deducer) else {
            let action = match (view.stall, self.is_blind) {
                (Some(_), _) => None,
                (None, true) => best_gamble(sight, deducer).map(Action::Press),
                // Deeper thought is needed only when it takes over from somebody else.
                (None, false) => {
                    last_resort(sight, &mut Deducer::new(plan.clone(), Depth::DEEPEST))
                        .map(Step::action)
                }
            };
            return vec![action.unwrap_or(Action::Retire)];
        };
        match (view.delve(), step) {
            (Some(delve), Step::Press(tile)) => press_with_tools(view, delve, deducer, tile),
            _ => vec![step.action()],
        }
    }
}

impl Bot<Sweeper> for Prover {
    fn choose(&mut self, seat: Seat<'_, Sweeper>) -> Option<Decision<Action>> {
        // A journey's relic may have changed the board since.
        if let Some(next) = self.queue.front()
            && !seat.actions().contains(&next.action)
        {
            self.queue.clear();
        }
        if self.queue.is_empty() {
            let view = seat.view();
            let actions = match (view.landing(), &mut self.whim) {
                (Some(landing), Some(whim)) if !(self.minds_doors && landing.tools.is_empty()) => {
                    vec![*whim.pick(&seat.actions())?]
                }
                (Some(landing), _) if view.stage().is_some() => vec![picks::safest(landing)],
                (Some(landing), _) => vec![picks::best(landing)],
                (None, _) => {
                    name_stranger(&view).map_or_else(|| self.plan(&view), |name| vec![name])
                }
            };
            let decide = |action| Decision {
                delay: thinking_time(&view.sight, action),
                action,
            };
            self.queue.extend(actions.into_iter().map(decide));
        }
        self.queue.pop_front()
    }
}

/// As soon as only one picture fits what has been seen.
fn name_stranger(view: &View) -> Option<Action> {
    match view.open_riddle()?.unbroken(&view.sight)[..] {
        [law] => Some(Action::Name(law)),
        _ => None,
    }
}

/// The proof's press, with whatever tools can add to it.
fn press_with_tools(view: &View, delve: &Delve, deducer: &Deducer, tile: Tile) -> Vec<Action> {
    let sight = &view.sight;
    let costs = deducer.costs(sight, tile);
    let is_master = matches!(sight.face(tile), Face::Standing(kind) if kind.keeps_prize());
    let mut actions = Vec::new();
    for (tool, held) in delve.aimable() {
        match held.tool.does {
            // The master's fall will disarm them all in a moment.
            Verb::Defuse(_) if is_master => {
                let is_mine = |tile| deducer.known(tile).is_some_and(|kind| kind.is_mine());
                let mines = held.targets(sight).filter(is_mine).iter();
                let lifted = mines.take(held.uses.unwrap_or(0).into());
                actions.extend(lifted.map(|tile| Action::Use { tool, tile }));
            }
            // With at most one fight to come, more hearts can only help.
            Verb::Slay if !is_master && costs.best() > 0 && sight.monsters <= 2 => {
                return vec![Action::Use { tool, tile }];
            }
            // The rest are about to be routed, and this one need not be paid for.
            Verb::Slay if is_master => {
                let dearest = held.targets(sight).iter().max_by_key(|tile| {
                    let costs = deducer.costs(sight, *tile);
                    if costs.may_be_mine { 0 } else { costs.best() }
                });
                actions.extend(dearest.map(|tile| Action::Use { tool, tile }));
            }
            _ => {}
        }
    }
    let mark = costs.iter().find(|cost| *cost > 0).map(Mark::Strength);
    let calls_pay = delve
        .belt
        .iter()
        .any(|held| held.tool.when == Trigger::Called);
    if calls_pay
        && view.allows_marks()
        && sight.hidden.contains(tile)
        && mark.is_some()
        && view.marks[tile] != mark
    {
        actions.push(Action::Mark { tile, mark });
    }
    actions.push(Action::Press(tile));
    actions
}

/// The tile in doubt on which the greatest share of what may lie there is bearable.
fn best_gamble(sight: &Sight, deducer: &Deducer) -> Option<Tile> {
    let odds = |tile: &Tile| {
        let (mut bearable, mut all) = (0, 0);
        for kind in sight.kinds().members(deducer.could(*tile)) {
            let count = sight.left(kind).max(1);
            all += count;
            if kind.strength <= sight.hero.means() {
                bearable += count;
            }
        }
        1000 * bearable / all.max(1)
    };
    let in_doubt = sight.shape().tiles.filter(|tile| sight.is_in_doubt(tile));
    in_doubt.iter().max_by_key(odds)
}

/// How long a person would take.
fn thinking_time(sight: &Sight, action: Action) -> Millis {
    match action {
        Action::Press(tile) if sight.hidden.contains(tile) => 4_000,
        Action::Press(tile) if sight.is_pickup(tile) => 500,
        Action::Take(_) | Action::Enter(_) | Action::Name(_) => 15_000,
        _ => 1_500,
    }
}
