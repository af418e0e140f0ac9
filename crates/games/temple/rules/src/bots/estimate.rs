//! What a player expects things to cost and to be worth, in seconds of lead.

use engine::Millis;

use crate::content::{Blessing, Condition, Effect, Profile, Tool, Trait, Trigger, Work};
use crate::rules::lava::{Lava, SECONDS_A_MOVE};
use crate::view::View;

/// Nobody looks further ahead than this, so longer boards are no harder move for move.
pub(super) const HORIZON: u32 = 16;
/// A variation takes this percentage of the usual thought.
pub(super) const FAMILIAR: u32 = 65;
/// Each kind of special stone on a board adds this percentage to the thought.
pub(super) const STRANGE: u32 = 10;
/// About what the oracle saves with it.
pub(super) const MANA: f64 = 4.0;
/// The share of an average chamber in a blessing that pays only once.
const ONCE: f64 = 0.08;

pub(super) fn seconds(millis: Millis) -> f64 {
    f64::from(millis) / 1000.0
}

pub(super) fn lead(view: &View) -> Option<Millis> {
    match view.lava {
        Lava::Counting { moves_left } => Some(moves_left * SECONDS_A_MOVE * 1000),
        by_clock => Some(by_clock.lead(view.now)? + by_clock.frost(view.now)),
    }
}

/// The first look at a chamber, and all its moves.
pub(super) fn time_to_clear(profile: &Profile, par: u32) -> f64 {
    seconds(profile.study * par) + time_to_finish(profile, par)
}

/// From a position that has been studied.
pub(super) fn time_to_finish(profile: &Profile, moves_left: u32) -> f64 {
    let wrong_moves = f64::from(profile.wander.0 + profile.wander.1) / 2.0;
    let astray = seconds(profile.puzzled) + 2.5 * wrong_moves * seconds(profile.hand);
    let per_move_to_go = seconds(profile.think) + astray * f64::from(profile.slip) / 1000.0;
    let each_move =
        |to_go: u32| seconds(profile.hand) + per_move_to_go * f64::from(to_go.min(HORIZON));
    (1..moves_left).map(each_move).sum()
}

pub(super) fn tool_worth(tool: &Tool) -> f64 {
    match tool.does {
        Work::Lift => 32.0,
        Work::Freeze(frost) => 0.7 * f64::from(frost),
        Work::Guide(_) => 24.0,
        Work::Turn => 20.0,
        Work::Chip => 16.0,
        Work::BreakPillar | Work::MakePlain => 10.0,
    }
}

/// In an average chamber.
pub(super) fn blessing_worth(blessing: &Blessing) -> f64 {
    let always: f64 = blessing.always.iter().copied().map(trait_worth).sum();
    let (Some(trigger), Some(effect)) = (blessing.on, blessing.then) else {
        return always;
    };
    let share: f64 = blessing.only.iter().copied().map(likelihood).product();
    let often = if blessing.once {
        ONCE
    } else {
        frequency(trigger)
    };
    always + often * share * effect_worth(effect)
}

pub(super) fn effect_worth(effect: Effect) -> f64 {
    match effect {
        Effect::Time(time) | Effect::Freeze(time) => time.into(),
        Effect::Mana(mana) => MANA * f64::from(mana),
        Effect::Tool => 15.0,
        Effect::Burn(time) => 6.0 * f64::from(time),
    }
}

fn trait_worth(given: Trait) -> f64 {
    match given {
        Trait::NoUndo => -3.0,
        Trait::NoOracle => -3.5,
        Trait::Doubles => 7.5,
        Trait::Glow | Trait::Distance => 4.5,
        Trait::GemsEverywhere => 3.0,
        Trait::FellsPillar => 8.0,
        Trait::Patience(wait) => 0.85 * f64::from(wait),
        Trait::Foresight(answers) => 1.5 * f64::from(answers),
        Trait::FreeQuestions(_) => 6.0,
        Trait::Tames(_) => 3.2,
    }
}

/// Times a chamber.
fn frequency(trigger: Trigger) -> f64 {
    match trigger {
        Trigger::Enter | Trigger::Clear => 1.0,
        Trigger::Ask => 0.35,
        Trigger::UseTool | Trigger::Shop | Trigger::LavaArrives => 0.16,
        Trigger::LoseBet => 0.05,
    }
}

pub(super) fn likelihood(condition: Condition) -> f64 {
    match condition {
        Condition::Quick
        | Condition::Hard
        | Condition::SameGate
        | Condition::OtherGate
        | Condition::Special
        | Condition::AtPar => 0.5,
        Condition::Swift(_) => 0.4,
        Condition::Gem | Condition::LeadUnder(_) => 0.22,
        Condition::Echo => 0.15,
    }
}
