//! The player of a run without stakes, in which supplies are the budget.

mod chores;
mod worth;

use engine::content::Handle;

use self::chores::Chores;
use self::worth::Prices;
use super::policy::{FAIR_ENOUGH, Policy, best_by};
use crate::content::{Effect, Item, Rank};
use crate::rules::{Command, Door};
use crate::view::{Band, Odds, View};

/// At a greater chance of death the bot rests first.
const REST_ABOVE: f64 = 0.001;
/// A potion or scroll is used if it takes this much off the chance of death.
const WORTH_AN_ITEM: f64 = 0.02;

#[derive(Default)]
pub struct Forager {
    chores: Chores,
}

/// A door that can be opened, as the bot sees it.
#[derive(Clone, Copy)]
struct Prospect {
    index: u8,
    odds: Odds,
    /// Its reward less the supplies that it costs, leaving death aside.
    profit: f64,
}

impl Forager {
    pub fn decide(&mut self, view: &View, policy: &mut Policy) -> Option<Command> {
        if let Policy::Aimless(whim) = policy
            && !view.offer().is_empty()
        {
            return whim.any(&view.legal_commands());
        }
        self.chores.next(view).or_else(|| face_doors(view, policy))
    }
}

fn face_doors(view: &View, policy: &mut Policy) -> Option<Command> {
    let prices = Prices::new(view);
    let open = (0..)
        .zip(&view.room.doors)
        .filter(|(index, _)| view.check(Command::Open(*index)).is_ok());
    let prospects: Vec<Prospect> = open
        .map(|(index, door)| {
            let odds = view.hero.odds(door);
            Prospect {
                index,
                odds,
                profit: prices.door(door, &odds),
            }
        })
        .collect();
    let all = || prospects.iter().copied();
    // Among equally safe doors, even the timid take the better.
    let safest = best_by(all(), |door| {
        -door.odds.death * 1e3 - door.odds.loss + door.profit * 1e-6
    })?;
    let richest = best_by(all(), |door| door.profit)?;
    let chosen = match policy {
        Policy::Careful | Policy::Hasty(_) => best_by(all(), |door| {
            door.profit * door.odds.win - door.odds.death * prices.life
        })?,
        Policy::Timid => safest,
        Policy::Greedy => richest,
        Policy::Simple => {
            let fair = all().filter(|door| door.odds.win > FAIR_ENOUGH);
            best_by(fair, |door| door.profit).unwrap_or(safest)
        }
        Policy::Aimless(whim) => {
            let drawn = whim.door(&all().map(|door| door.index).collect::<Vec<_>>())?;
            all().find(|door| door.index == drawn)?
        }
    };
    let wanted = match policy {
        Policy::Careful | Policy::Hasty(_) => richest,
        _ => chosen,
    };

    if wanted.odds.death.max(chosen.odds.death) > REST_ABOVE
        && prices.can_afford_rest(chosen.odds.death)
    {
        return Some(Command::Rest);
    }
    if let Some(item) = aid(view, chosen, wanted, &prices) {
        return Some(Command::Use(item));
    }
    policy.note_door_opened();
    Some(Command::Open(chosen.index))
}

/// An item worth using before opening a door.
fn aid(view: &View, chosen: Prospect, wanted: Prospect, prices: &Prices) -> Option<Handle<Item>> {
    let usable = || {
        view.hero
            .inventory
            .items()
            .filter(|item| view.check(Command::Use(*item)).is_ok())
    };
    let with = |effect: Effect| usable().find(|item| item.effects.contains(&effect));
    let door = |prospect: Prospect| &view.room.doors[usize::from(prospect.index)];
    let is_slippable = |door: &Door| door.foe().is_some_and(|foe| foe.monster.rank != Rank::Boss);
    let is_rich = door(wanted)
        .prize()
        .is_some_and(|prize| prices.item(prize) > prices.level / 2.0);
    let is_cornered = chosen.odds.band() > Band::Fair;
    if is_slippable(door(wanted))
        && (is_cornered || is_rich && wanted.odds.band() > Band::Safe)
        && let Some(item) = with(Effect::Slip)
    {
        return Some(item);
    }
    if is_cornered && let Some(item) = with(Effect::Redeal) {
        return Some(item);
    }
    if chosen.odds.death < WORTH_AN_ITEM {
        return None;
    }
    let is_boost = |effect: &Effect| {
        matches!(
            effect,
            Effect::Heal(_) | Effect::Prepare(_) | Effect::Cast(_)
        )
    };
    let death_for = |after: View| after.hero.odds(door(chosen)).death;
    let boosts = usable().filter(|item| item.effects.iter().any(is_boost));
    let tried =
        boosts.filter_map(|item| Some((item, death_for(view.preview(Command::Use(item))?))));
    let (item, death) = tried.min_by(|one, other| one.1.total_cmp(&other.1))?;
    (chosen.odds.death - death >= WORTH_AN_ITEM * prices.thrift).then_some(item)
}
