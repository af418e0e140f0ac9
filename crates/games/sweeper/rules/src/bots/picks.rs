//! What `careful` takes between halls. In a delve it never slips and needs no sounding, so it goes by points alone.

use crate::content::{Amount, Tool, Trigger, Verb};
use crate::rules::{Action, Landing};

/// What a heart in reserve pays at the end, and what a fight that is saved does.
const POINTS_A_HEART: u32 = 3;
const POINTS_A_FIGHT_SAVED: u32 = 18;

/// In a stage health is at stake, and the tool that guards it best is taken.
pub fn safest(landing: &Landing) -> Action {
    let safety = |tool: Tool| match tool.does {
        Verb::Forgive => 4,
        Verb::Reserve(_) => 3,
        Verb::Sound(_) if tool.when != Trigger::Aim => 2,
        Verb::Sound(_) | Verb::Slay | Verb::Defuse(_) => 1,
        Verb::Score(_) => 0,
    };
    let tools = (0..).zip(&landing.tools);
    let safest = tools.max_by_key(|(_, tool)| safety(**tool));
    Action::Take(safest.map_or(0, |(position, _)| position))
}

pub fn best(landing: &Landing) -> Action {
    let tools = (0..).zip(&landing.tools);
    if let Some((position, _)) = tools.max_by_key(|(_, tool)| worth(**tool)) {
        return Action::Take(position);
    }
    let gilded = (0..).zip(&landing.doors).find(|(_, door)| door.gilded);
    Action::Enter(gilded.map_or(0, |(position, _)| position))
}

/// Roughly what a tool scores in one hall.
fn worth(tool: Tool) -> u32 {
    let times = match tool.when {
        Trigger::Slip => 0,
        Trigger::Aim => tool.uses.map_or(0, u32::from),
        Trigger::Enter | Trigger::Master | Trigger::Sweep => 1,
        Trigger::FamilyEnds => 4,
        Trigger::Matching => 10,
        Trigger::Quarry => 16,
        Trigger::Level | Trigger::Refill | Trigger::Exact | Trigger::Rising => 23,
        Trigger::Called => 41,
    };
    let each = match tool.does {
        Verb::Score(amount) => usual(amount),
        Verb::Reserve(amount) => POINTS_A_HEART * usual(amount),
        Verb::Defuse(points) => points.into(),
        Verb::Slay => POINTS_A_FIGHT_SAVED,
        Verb::Sound(_) | Verb::Forgive => 0,
    };
    times * each
}

fn usual(amount: Amount) -> u32 {
    match amount {
        Amount::Fixed(amount) | Amount::Carried(amount) | Amount::PerHeal(amount) => amount.into(),
        Amount::Experience => 5,
        // The proof seldom wastes a heart.
        Amount::Wasted(_) => 0,
        Amount::PerMonster(each) => 7 * u32::from(each),
    }
}
