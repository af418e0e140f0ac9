//! The bot for one dungeon or a den: it explores, fights, rests, tends the deck and knows when to leave.

use engine::{Bot, Decision, Seat, Stat, Stream};
use grid::{Point, Route};

use super::deck::next_edit;
use super::measures::MEDIAN_WALK;
use super::pace::at_a_persons_pace;
use super::tactics::{LOW_DECK, best_action, danger_at};
use super::temper::Temper;
use super::whims::Whims;
use crate::content::Effect;
use crate::rules::{Action, Cards, Collection, Edit, Enemy, EnemyId, HAND_SIZE, Tile, is_recall};
use crate::view::{Errand, View};

/// With no bonfire left, it leaves below this much of its health, in percent.
const CAREFUL_NERVE: i32 = 12;
const PRUDENT_NERVE: i32 = 60;
/// It goes back to a bonfire below this much of its health, in percent, counting a reshuffle that is near.
const REST_BELOW: i32 = 50;
const LONGEST_VIGIL: i32 = 15;

pub struct Delver {
    /// With no bonfire left, it leaves below this much of its health, in percent.
    nerve: i32,
    stream: Stream,
    /// Set for a bot that leaves its deck and its way to chance.
    whims: Option<Whims>,
    met: Vec<EnemyId>,
    /// Where enemies were when they went out of sight.
    leads: Vec<Point>,
    /// Turns of fighting since it last played a card.
    idle: i32,
    /// Turns spent waiting for a hunter to show itself, so as to rest afterwards.
    vigil: i32,
    /// Steps with nothing in sight since a new enemy was last met, and the same for each walk so far.
    walk: u32,
    walks: Vec<u32>,
}

impl Bot<Cards> for Delver {
    fn choose(&mut self, seat: Seat<'_, Cards>) -> Option<Decision<Action>> {
        let view = seat.view();
        self.leads.retain(|at| !view.visible.contains(*at));
        self.leads.extend(view.enemies.iter().map(|enemy| enemy.at));
        let is_fighting = !view.enemies.is_empty() || !view.marks.is_empty();
        let already_met = self.met.len();
        for enemy in &view.enemies {
            if !self.met.contains(&enemy.id) {
                self.met.push(enemy.id);
            }
        }
        if self.met.len() > already_met && self.walk > 0 {
            self.walks.push(std::mem::take(&mut self.walk));
        }
        let action = match &view.camp {
            Some(camp) => self.edit(camp).map_or(Action::BreakCamp, Action::Edit),
            None if is_engaged(&view) => self.fight(&view),
            None => match housekeeping(&view) {
                Some(chore) => chore,
                None => self.travel(&view)?,
            },
        };
        self.walk += u32::from(!is_fighting && matches!(action, Action::Move(_)));
        Some(at_a_persons_pace(action, is_fighting))
    }

    fn stats(&self) -> Vec<Stat> {
        let mut walks = self.walks.clone();
        walks.sort_unstable();
        let median = walks.get(walks.len() / 2).copied().unwrap_or(0);
        vec![Stat::new(MEDIAN_WALK, "Median walk", median)]
    }
}

impl Delver {
    pub fn new(temper: Temper, stream: Stream) -> Self {
        Self {
            nerve: if temper.is_prudent {
                PRUDENT_NERVE
            } else {
                CAREFUL_NERVE
            },
            stream,
            whims: temper.is_aimless.then(Whims::default),
            met: Vec::new(),
            leads: Vec::new(),
            idle: 0,
            vigil: 0,
            walk: 0,
            walks: Vec::new(),
        }
    }

    fn edit(&mut self, camp: &Collection) -> Option<Edit> {
        match &mut self.whims {
            Some(whims) => whims.next_edit(camp, &mut self.stream),
            None => next_edit(camp),
        }
    }

    fn fight(&mut self, view: &View) -> Action {
        let is_doomed = danger_at(view, view.hero.at) >= view.hero.health + view.hero.shield;
        if let Some(rope) = slot_with(view, |effect| matches!(effect, Effect::Escape))
            && is_doomed
        {
            return play(rope);
        }
        let action = best_action(view, self.idle, &mut self.stream);
        let has_played = matches!(action, Action::Play { .. });
        self.idle = if has_played { 0 } else { self.idle + 1 };
        action
    }

    fn travel(&mut self, view: &View) -> Option<Action> {
        let health = 100 * view.hero.health / view.hero.max_health;
        let nearest = |tile| view.route(|at| view.tile(at) == tile);
        let errand = view.explore();
        let is_boss_next = matches!(errand, Some((_, Errand::Lair)));
        let toll = if view.draw.len() <= LOW_DECK {
            100 * view.toll / view.hero.max_health
        } else {
            0
        };
        let is_worn = health < 100 || view.discards.len() > LOW_DECK;
        if (health - toll < REST_BELOW || is_boss_next && is_worn)
            && let Some(fire) = nearest(Tile::Bonfire)
        {
            if !view.is_hunted {
                self.vigil = 0;
                return Some(step(fire));
            }
            self.vigil += 1;
            if self.vigil <= LONGEST_VIGIL {
                return Some(Action::Wait);
            }
        }
        let way_out = (health < self.nerve)
            .then(|| nearest(Tile::Ladder))
            .flatten();
        let lead = || view.route(|at| self.leads.contains(&at));
        if let Some(way) = way_out.or_else(lead) {
            return Some(step(way));
        }
        let (mut way, _) = errand?;
        if let Some(whims) = &mut self.whims {
            way = whims.wander(view, way, &mut self.stream);
        }
        Some(step(way))
    }
}

/// Something is awake, or a sleeper is within reach of a card or a hand.
fn is_engaged(view: &View) -> bool {
    let is_pressing = |enemy: &Enemy| enemy.is_awake() || enemy.at.steps_to(view.hero.at) == 1;
    let can_hit = |slot| {
        view.plays(slot)
            .iter()
            .any(|(_, forecast)| !forecast.hits.is_empty())
    };
    !view.marks.is_empty()
        || view.enemies.iter().any(is_pressing)
        || !view.enemies.is_empty() && (0..HAND_SIZE as u8).any(can_hit)
}

fn step(route: Route) -> Action {
    Action::Move(route.first)
}

fn play(slot: u8) -> Action {
    Action::Play { slot, target: None }
}

/// It can be played now, as it is.
fn needs_no_target(view: &View, slot: u8) -> bool {
    view.plays(slot).iter().any(|(target, _)| target.is_none())
}

fn slot_with(view: &View, test: impl Fn(&Effect) -> bool) -> Option<u8> {
    let has = |slot: &u8| view.card_in(*slot).is_some_and(|card| card.has(&test));
    (0..HAND_SIZE as u8)
        .filter(has)
        .find(|slot| needs_no_target(view, *slot))
}

/// Between fights, plays whatever is better used now than held.
fn housekeeping(view: &View) -> Option<Action> {
    let is_timely = |slot: &u8| {
        let Some(card) = view.card_in(*slot) else {
            return false;
        };
        let is_worthwhile = |effect: &Effect| match effect {
            Effect::Heal(_) => view.hero.wounds() >= effect.amount(card.level()),
            Effect::Recall => view.draw.len() < LOW_DECK,
            Effect::Shield(_) | Effect::Hone(_) | Effect::Chart(_) | Effect::Guide => true,
            _ => false,
        };
        // The last card of the deck is not worth a reshuffle, unless it is the one that spares it.
        let is_affordable = !view.draw.is_empty() || is_recall(card);
        is_affordable && card.has(is_worthwhile) && needs_no_target(view, *slot)
    };
    (0..HAND_SIZE as u8).find(is_timely).map(play)
}
