//! Reaching for a tool. A player tries only a few of its targets in mind, and takes the best of those.

use engine::{Decision, Millis, Stream};
use rush::Solver;

use super::estimate::{self, seconds};
use crate::content::{Profile, Work};
use crate::rules::action::Action;
use crate::rules::tool::Target;
use crate::view::{ChamberView, View};

const TARGETS_TRIED: usize = 3;
/// A tool is not worth its forfeit unless it saves this many seconds more.
const LEAST_SAVING: f64 = 5.0;
/// With a lead under this many times what the rest should take, a tool that forfeits nothing is used.
const UNEASY: f64 = 2.2;

/// Whether a player who has `moves_left` would now look to the belt.
pub(super) fn is_needed(
    profile: &Profile,
    view: &View,
    chamber: &ChamberView,
    moves_left: u32,
) -> bool {
    if !view.can_use_tool() || view.tools.iter().flatten().next().is_none() {
        return false;
    }
    let Some(lead) = estimate::lead(view).map(seconds) else {
        return false;
    };
    let rest = estimate::time_to_finish(profile, moves_left) + seconds(profile.puzzled);
    let forfeits = chamber.reward.is_some_and(|reward| reward.mana > 0);
    lead < rest * if forfeits { 1.0 } else { UNEASY }
}

pub(super) fn choose(
    profile: &Profile,
    view: &View,
    chamber: &ChamberView,
    moves_left: u32,
    stream: &mut Stream,
) -> Option<Decision<Action>> {
    let rest = estimate::time_to_finish(profile, moves_left);
    let (mut best, mut most_saved, mut tries) = (None, LEAST_SAVING, 0);
    for (place, tool) in (0..).zip(&view.tools) {
        let Some(tool) = tool else { continue };
        let mut targets = tool.does.targets(&chamber.board);
        stream.shuffle(&mut targets);
        for target in targets.into_iter().take(TARGETS_TRIED) {
            tries += 1;
            let Some(after) = time_after(profile, tool.does, chamber, target) else {
                continue;
            };
            if rest - after > most_saved {
                most_saved = rest - after;
                best = Some(Action::Use {
                    tool: place,
                    target,
                });
            }
        }
    }
    let delay: Millis = 2 * profile.hand + tries * profile.study / 2;
    best.map(|action| Decision { delay, action })
}

/// The lead that the rest of the chamber would then cost, if it could still be cleared.
fn time_after(profile: &Profile, work: Work, chamber: &ChamberView, target: Target) -> Option<f64> {
    let moves_left = Solver::new().fewest_moves(&work.done(&chamber.board, target)?)?;
    let rest = estimate::time_to_finish(profile, moves_left);
    Some(match work {
        Work::Freeze(frost) => (rest - f64::from(frost)).max(0.0),
        Work::Guide(_) => seconds(2 * profile.hand * moves_left),
        _ => rest,
    })
}
