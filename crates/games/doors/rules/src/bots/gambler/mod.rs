//! The player of a run for stakes. All that it weighs is reckoned in coins.

mod appraisal;
mod bets;

use engine::content::Handle;

use self::appraisal::Appraisal;
use self::bets::Bets;
use super::policy::{FAIR_ENOUGH, Policy, best_by};
use crate::content::{Effect, Item};
use crate::rules::{Command, Door, Prompt};
use crate::view::View;

/// Coins are kept for the next camp, unless they buy at least this share of their worth.
const BARGAIN: f64 = 0.55;
/// The room is dealt again if its best door gains less than this.
const POOR_ROOM: f64 = 12.0;
/// `simple` camps after so many wins.
const ENOUGH_WINS: usize = 2;

pub fn decide(view: &View, policy: &mut Policy, wins_since_camp: usize) -> Option<Command> {
    let appraisal = Appraisal::new(view);
    let is_rash = policy.roll_rashness();
    match (view.prompt(), policy) {
        (None, _) if is_rash => {
            let open = open_doors(view);
            let richest = fixed_choice(view, &open, &mut Policy::Greedy, wins_since_camp);
            richest.or(open.first().copied()).map(Command::Open)
        }
        (Some(Prompt::Nerve), _) if is_rash => Some(Command::FightOn),
        (None, policy) => face_doors(view, &appraisal, policy, wins_since_camp),
        (Some(Prompt::Nerve), _) => Some(Bets::new(view, &appraisal).answer_nerve()),
        (Some(prompt), Policy::Aimless(whim)) => {
            let mut answers = view.legal_commands();
            let is_refusal = |answer: &Command| match answer {
                Command::Leave => true,
                Command::Sell => prompt == Prompt::Pick,
                _ => false,
            };
            answers.retain(|answer| !is_refusal(answer));
            whim.any(&answers).or(Some(Command::Leave))
        }
        (Some(Prompt::Camp), _) => Some(shop(view, &appraisal)),
        (Some(_), _) => best_by(view.legal_commands(), |answer| appraisal.gain_by(*answer)),
    }
}

fn shop(view: &View, appraisal: &Appraisal) -> Command {
    let bargain = |command: &Command| {
        let price = match command {
            Command::Raise(_) => view.hero.training_price().unwrap_or_default(),
            Command::Buy(index) => view.wares()[usize::from(*index)].price,
            Command::Leave => return BARGAIN,
            _ => 0,
        };
        // The gain already has the price taken off.
        let gain = appraisal.gain_by(*command);
        if price == 0 {
            gain
        } else {
            1.0 + gain / f64::from(price)
        }
    };
    best_by(view.legal_commands(), bargain).unwrap_or(Command::Leave)
}

fn face_doors(
    view: &View,
    appraisal: &Appraisal,
    policy: &mut Policy,
    wins: usize,
) -> Option<Command> {
    let bets = Bets::new(view, appraisal);
    let open = open_doors(view);
    let candidates = match fixed_choice(view, &open, policy, wins) {
        Some(door) => vec![door],
        None => open,
    };
    let best_in = |view: &View| {
        let valued = candidates
            .iter()
            .map(|door| (*door, bets.door(view, *door)));
        best_by(valued, |(_, value)| *value)
    };
    let (door, value) = best_in(view)?;

    let is_poor = candidates.len() > 1 && value - bets.standing_still() < POOR_ROOM;
    let help = |item: &Handle<Item>| {
        if item.effects.contains(&Effect::Redeal) {
            return f64::from(is_poor);
        }
        let after = view
            .preview(Command::Use(*item))
            .and_then(|after| best_in(&after));
        after.map_or(0.0, |(_, helped)| helped - value - bets.cost_of_using(item))
    };
    let usable = view
        .hero
        .inventory
        .items()
        .filter(|item| view.check(Command::Use(*item)).is_ok());
    if let Some((item, gain)) = best_by(usable.map(|item| (item, help(&item))), |(_, gain)| *gain)
        && gain > 0.0
    {
        return Some(Command::Use(item));
    }
    policy.note_door_opened();
    Some(Command::Open(door))
}

fn open_doors(view: &View) -> Vec<u8> {
    let doors = 0..view.room.doors.len() as u8;
    doors
        .filter(|door| view.check(Command::Open(*door)).is_ok())
        .collect()
}

/// The door that a policy opens whatever it is worth; `None` for one that weighs them.
fn fixed_choice(view: &View, open: &[u8], policy: &mut Policy, wins: usize) -> Option<u8> {
    let door = |index: &u8| &view.room.doors[usize::from(*index)];
    let chance = |index: &u8| view.hero.odds(door(index)).win;
    let riches = |index: &u8| f64::from(view.pays(door(index))) - chance(index);
    let is_camp = |index: &u8| matches!(door(index), Door::Camp);
    let all = || open.iter().copied();
    let others = || all().filter(|index| !is_camp(index));
    // The last door is taken for the win that it is.
    if let Some(altar) = all().find(|index| matches!(door(index), Door::Altar)) {
        let can_spare_a_candle =
            view.hero.candles > 1 && matches!(policy, Policy::Careful | Policy::Hasty(_));
        let keeper = all().find(|index| *index != altar && can_spare_a_candle);
        return Some(keeper.unwrap_or(altar));
    }
    match policy {
        Policy::Careful | Policy::Hasty(_) => None,
        Policy::Timid => best_by(all(), chance),
        Policy::Aimless(whim) => whim.door(open),
        Policy::Greedy => best_by(others(), riches),
        Policy::Simple => {
            let fair = others().filter(|index| wins < ENOUGH_WINS && chance(index) > FAIR_ENOUGH);
            best_by(fair, riches).or_else(|| best_by(all(), chance))
        }
    }
}
