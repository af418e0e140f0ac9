//! Chooses the next step from what the deducer knows. It never chooses a press that could kill.
//!
//! A refill wastes the hearts that are left, so it picks fights that let the hearts end on exactly
//! nought, and among those the ones that teach the most.

use super::action::{Action, Refusal};
use super::deduce::{Costs, Deducer};
use super::event::Event;
use super::hall::Hall;
use super::sight::{Face, Sight};
use crate::content::{Aftermath, Effect, Kind, MAX_HEARTS, Nature, Plan, Tile, TileSet};

/// The weights by which fights are compared.
const PER_HEART_WASTED: i32 = -60;
const PER_HEART_IN_A_WALL: i32 = -25;
const PER_TILE_IN_DOUBT_BESIDE: i32 = 8;
const PER_STRENGTH: i32 = 3;
const FOR_A_SCROLL_OR_HEAL: i32 = 50;
const FOR_THE_MINES: i32 = 200;
const FOR_LIFTING_FOG: i32 = 40;
const FOR_AN_UNKNOWN: i32 = 10;
const FOR_AN_AFTERMATH: i32 = 50;
const FOR_A_FAMILY_FOUND_OUT: i32 = 30;
const FOR_ONE_THAT_WILL_WEAKEN: i32 = -100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Something face up that is free to take.
    Take(Tile),
    /// A press whose worst cost the hero can pay, which may be nothing.
    Press(Tile),
    Strike(Tile),
    LevelUp,
    Heal(Tile),
    Win(Tile),
}

impl Step {
    pub fn action(self) -> Action {
        match self {
            Self::LevelUp => Action::LevelUp,
            Self::Take(tile)
            | Self::Press(tile)
            | Self::Strike(tile)
            | Self::Heal(tile)
            | Self::Win(tile) => Action::Press(tile),
        }
    }

    pub fn take(self, hall: &mut Hall, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.action() {
            Action::Press(tile) => hall.press(tile, events),
            _ => hall.level_up(events),
        }
    }
}

/// `None` when no safe step is left. `deducer` must have followed this hall, or be new.
pub fn next_step(sight: &Sight, deducer: &mut Deducer) -> Option<Step> {
    if sight.spare.is_some() {
        return sight.item(&Effect::Win).map(Step::Win);
    }
    if let Some(tile) = sight.occupied.iter().find(|tile| sight.is_pickup(*tile)) {
        return Some(Step::Take(tile));
    }
    deducer.study(sight);
    let choices = Choices::new(sight, deducer, sight.hero.hearts);
    if let Some(tile) = choices.free.or_else(|| choices.best_fight()) {
        return Some(Step::Press(tile));
    }
    let hero = sight.hero;
    let weakest_wall = choices
        .walls
        .iter()
        .max_by_key(|wall| sight.tiles[*wall].cracks);
    if let Some(wall) = weakest_wall.filter(|_| hero.hearts > 0) {
        return Some(Step::Strike(wall));
    }
    let heal = sight.item(&Effect::Heal);
    let prize = sight.item(&Effect::Win);
    let more_to_pay = choices.any_too_dear || !choices.walls.is_empty();
    if more_to_pay && hero.can_level_up() {
        Some(Step::LevelUp)
    } else if !more_to_pay || hero.hearts < hero.max_hearts {
        heal.map(Step::Heal).or(prize.map(Step::Win))
    } else {
        prize.map(Step::Win)
    }
}

/// A safe press that may draw on the reserve, as no proof does.
pub fn press_with_reserve(sight: &Sight, deducer: &mut Deducer) -> Option<Tile> {
    deducer.study(sight);
    let choices = Choices::new(sight, deducer, sight.hero.means().min(MAX_HEARTS));
    choices.free.or_else(|| choices.best_fight())
}

/// The next step by any means. `deducer` should be of the deepest kind.
pub fn last_resort(sight: &Sight, deducer: &mut Deducer) -> Option<Step> {
    match next_step(sight, deducer) {
        None if sight.hero.reserve > 0 => press_with_reserve(sight, deducer).map(Step::Press),
        step => step,
    }
}

/// The presses that are safe with so many hearts.
struct Choices<'a> {
    sight: &'a Sight,
    deducer: &'a Deducer,
    hearts: u8,
    free: Option<Tile>,
    fights: Vec<(Tile, Costs)>,
    walls: TileSet,
    /// The blows that those walls can still take.
    blows: u8,
    any_too_dear: bool,
}

impl<'a> Choices<'a> {
    fn new(sight: &'a Sight, deducer: &'a Deducer, hearts: u8) -> Self {
        let mut choices = Self {
            sight,
            deducer,
            hearts,
            free: None,
            fights: Vec::new(),
            walls: TileSet::EMPTY,
            blows: 0,
            any_too_dear: false,
        };
        let mut targets = sight.hidden;
        for (tile, kind) in sight.standing() {
            match &kind.nature {
                Nature::Item(_) => {}
                Nature::Wall(blows) => {
                    choices.walls.insert(tile);
                    choices.blows += blows - sight.tiles[tile].cracks;
                }
                _ => targets.insert(tile),
            }
        }
        let mines = sight.kinds().scale.mines;
        for tile in targets.iter() {
            // Most face-down tiles could be mines, and need no weighing.
            if deducer.could(tile).meets(mines) {
                choices.any_too_dear = true;
                continue;
            }
            let costs = deducer.costs(sight, tile);
            match costs.worst() {
                0 => {
                    choices.free = Some(tile);
                    break;
                }
                worst if worst <= hearts => choices.fights.push((tile, costs)),
                _ => choices.any_too_dear = true,
            }
        }
        choices
    }

    fn best_fight(&self) -> Option<Tile> {
        let mut certain = [0u8; 16];
        for (_, costs) in self.fights.iter().filter(|(_, costs)| costs.is_certain()) {
            certain[usize::from(costs.worst())] += 1;
        }
        let with_all = payable(&certain);
        // By cost: the sums that are still payable once one fight of that cost is gone.
        let mut without = [None; 16];
        let mut best = None;
        for &(tile, costs) in &self.fights {
            let mut sums = with_all;
            if costs.is_certain() {
                let cost = usize::from(costs.worst());
                sums = *without[cost].get_or_insert_with(|| {
                    let mut others = certain;
                    others[cost] -= 1;
                    payable(&others)
                });
            }
            let (total, cases) = costs.iter().fold((0, 0), |(total, cases), cost| {
                (total + self.thrift(cost, sums), cases + 1)
            });
            best = best.max(Some((total / cases + self.worth(tile, costs), tile)));
        }
        best.map(|(_, tile)| tile)
    }

    /// How well the hearts left after paying `cost` can be spent on fights that add up to `sums`.
    fn thrift(&self, cost: u8, sums: u32) -> i32 {
        let hearts = self.hearts - cost;
        let spendable = (sums & ((2 << hearts) - 1)).ilog2() as u8;
        let odd = hearts - spendable;
        let in_walls = odd.min(self.blows);
        i32::from(in_walls) * PER_HEART_IN_A_WALL + i32::from(odd - in_walls) * PER_HEART_WASTED
    }

    fn worth(&self, tile: Tile, costs: Costs) -> i32 {
        let in_doubt = self.sight.shape().beside(tile) & self.deducer.unsettled();
        let mut worth = in_doubt.len().min(4).cast_signed() * PER_TILE_IN_DOUBT_BESIDE;
        worth += i32::from(costs.best()) * PER_STRENGTH;
        if !costs.is_certain() {
            worth += FOR_AN_UNKNOWN;
        }
        let known = match self.sight.face(tile) {
            Face::Standing(kind) => Some(kind),
            _ => self.deducer.known(tile),
        };
        let Some(kind) = known else {
            return worth;
        };
        let plan = &self.sight.plan;
        if plan.kin.contains(kind) && self.sight.hidden.contains(tile) {
            worth += FOR_A_FAMILY_FOUND_OUT;
        }
        worth + spoils(kind) + timing(plan, kind)
    }
}

/// Whether the hall's laws make a monster one to fight early, or late.
fn timing(plan: &Plan, kind: Kind) -> i32 {
    let weigh = |&(faller, aftermath): &(Kind, Aftermath)| match aftermath {
        _ if faller == kind => FOR_AN_AFTERMATH,
        Aftermath::Dazes(fierce, _) if fierce == kind => FOR_ONE_THAT_WILL_WEAKEN,
        _ => 0,
    };
    plan.laws.falls.iter().map(weigh).sum()
}

fn spoils(kind: Kind) -> i32 {
    match kind.leaves {
        Some(item) if item.has_effect(&Effect::Disarm) => FOR_THE_MINES,
        Some(_) => FOR_A_SCROLL_OR_HEAL,
        None if kind.fogs => FOR_LIFTING_FOG,
        None => 0,
    }
}

/// Bit `n` is set if some of the fights, counted by cost, add up to `n`.
fn payable(fights: &[u8; 16]) -> u32 {
    let mut sums = 1u32;
    for (cost, count) in fights.iter().enumerate() {
        for _ in 0..*count {
            sums |= sums << cost;
        }
    }
    sums
}
