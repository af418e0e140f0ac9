//! Choosing a gate.

use engine::Stream;

use super::estimate::{self, FAMILIAR, MANA, STRANGE, seconds};
use crate::content::{Condition, Gating, Profile, Trigger};
use crate::rules::gate::{HARD, Sign};
use crate::view::View;

/// What being caught is worth, beside the seconds that a gate gains or loses.
const DEATH: f64 = 250.0;
/// A chamber that is expected to take less than this share of the lead is thought safe.
const SAFE_SHARE: f64 = 0.5;
/// What a tool on the belt adds to the lead, in a pinch.
const TOOL_IN_HAND: f64 = 15.0;

pub(super) fn choose(profile: &Profile, view: &View, signs: &[Sign], stream: &mut Stream) -> u8 {
    match profile.gates {
        Gating::Quick => 0,
        Gating::Hard => HARD,
        Gating::Whim => stream.index(signs.len()) as u8,
        Gating::Weighs => {
            let worths = (0..).zip(signs);
            let worths = worths.map(|(gate, sign)| (gate, worth(profile, view, gate, sign)));
            let best = worths.max_by(|one, other| one.1.total_cmp(&other.1));
            best.map_or(0, |(gate, _)| gate)
        }
    }
}

fn worth(profile: &Profile, view: &View, gate: u8, sign: &Sign) -> f64 {
    let mut percent = 100 + STRANGE * sign.stones.len() as u32;
    if sign.variation {
        percent = percent * FAMILIAR / 100;
    }
    let time_for = |par| estimate::time_to_clear(profile, par) * f64::from(percent) / 100.0;
    let time = time_for(sign.par);
    let gem = sign.gem.map_or(0.0, |gem| {
        MANA * f64::from(gem.mana) - (time_for(sign.par + gem.extra_moves) - time)
    });
    let reward = sign.reward;
    let pay = seconds(reward.time)
        + MANA * f64::from(reward.mana)
        + reward.tool.map_or(0.0, |tool| estimate::tool_worth(&tool))
        + gem.max(0.0)
        + from_blessings(view, gate, sign);
    pay - time - DEATH * danger(view, time)
}

/// From 0 to 1.
fn danger(view: &View, time: f64) -> f64 {
    let tools = view.tools.iter().flatten().count() as f64;
    let lead = estimate::lead(view).map_or(f64::MAX, seconds);
    let margin = lead + TOOL_IN_HAND * tools + f64::from(view.mana.min(9));
    let excess = (time / margin - SAFE_SHARE).clamp(0.0, 1.0);
    excess * excess
}

fn from_blessings(view: &View, gate: u8, sign: &Sign) -> f64 {
    let chance = |condition: &Condition| match condition {
        Condition::Quick => (gate != HARD).into(),
        Condition::Hard => (gate == HARD).into(),
        Condition::SameGate => (view.last_gate == Some(gate)).into(),
        Condition::OtherGate => (view.last_gate != Some(gate)).into(),
        Condition::Special => (!sign.stones.is_empty()).into(),
        Condition::Echo => sign.variation.into(),
        Condition::Gem => sign.gem.is_some().into(),
        unknown => estimate::likelihood(*unknown),
    };
    let mut worth = 0.0;
    for blessing in &view.blessings {
        if let (Some(Trigger::Enter | Trigger::Clear), Some(effect)) = (blessing.on, blessing.then)
        {
            let share: f64 = blessing.only.iter().map(chance).product();
            worth += share * estimate::effect_worth(effect);
        }
    }
    worth
}
