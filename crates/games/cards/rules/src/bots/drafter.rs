//! The bot for a run that drafts its deck: it clears each room, picks, rests, and then faces the boss.

use engine::{Bot, Decision, Seat, Stat, Stream};
use grid::{Point, Route};

use super::duel::Duel;
use super::measures::{Measures, leading_family};
use super::pace::at_a_persons_pace;
use super::picks;
use super::temper::Temper;
use crate::content::Effect;
use crate::rules::{Action, Cards, Ending, Prompt, SLOTS, Tile, difference};
use crate::view::{Errand, View};

/// In percent of its health: below the first it goes back to the bonfire early, and below the second
/// a prudent one climbs out.
const REST_BELOW: i32 = 40;
const NERVE: i32 = 60;

pub struct Drafter {
    temper: Temper,
    stream: Stream,
    duel: Duel,
    /// Where an aimless one is going.
    goal: Option<Point>,
    measures: Measures,
}

impl Bot<Cards> for Drafter {
    fn choose(&mut self, seat: Seat<'_, Cards>) -> Option<Decision<Action>> {
        let game = seat.redacted();
        if game.enemies.is_empty() || !game.prompts.is_empty() {
            self.measures.quiet += 1;
            self.duel = Duel::default();
            let action = self.between_fights(&View::of(&game))?;
            return Some(at_a_persons_pace(action, false));
        }
        let (action, after) = (self.duel).best_action(&game, self.temper, &mut self.stream);
        let decision = at_a_persons_pace(action, true);
        self.count_following(&game, action);
        if after.is_some_and(Ending::is_win) {
            let gained = difference(&View::of(&game).deck(), &game.course.deck);
            self.measures.win = Some((seat.now() + decision.delay, leading_family(&gained)));
        }
        Some(decision)
    }

    fn stats(&self) -> Vec<Stat> {
        self.measures.stats()
    }
}

impl Drafter {
    pub fn new(temper: Temper, stream: Stream) -> Self {
        Self {
            temper,
            stream,
            duel: Duel::default(),
            goal: None,
            measures: Measures::default(),
        }
    }

    fn count_following(&mut self, game: &Cards, action: Action) {
        let follows = |slot| (game.playable_card(slot)).is_ok_and(|card| game.cast(card).link > 1);
        let Action::Play { slot, .. } = action else {
            return;
        };
        let could = |slot| follows(slot) && !game.plays(slot).is_empty();
        self.measures.follows += u32::from(follows(slot));
        self.measures.chances += u32::from(follows(slot) || (0..SLOTS as u8).any(could));
    }

    fn between_fights(&mut self, view: &View) -> Option<Action> {
        let health = 100 * view.hero.health / view.hero.max_health;
        match &view.prompt {
            Some(Prompt::Ladder) if self.temper.is_prudent && health < NERVE => Some(Action::Climb),
            Some(Prompt::Ladder) => Some(Action::Descend),
            Some(prompt) if self.temper.is_aimless => {
                picks::at_random(view, prompt, &mut self.stream)
            }
            Some(prompt) => Some(picks::with_care(view, prompt)),
            None => healing(view).or_else(|| Some(Action::Move(self.way(view, health)?.first))),
        }
    }

    fn way(&mut self, view: &View, health: i32) -> Option<Route> {
        let (nearest, errand) = view.explore()?;
        if (health < REST_BELOW || errand == Errand::Lair)
            && let Some(fire) = view.route(|at| view.tile(at) == Tile::Bonfire)
        {
            return Some(fire);
        }
        if !self.temper.is_aimless || errand == Errand::Lair {
            return Some(nearest);
        }
        let to = |goal: Point| {
            view.route(|at| at == goal)
                .filter(|_| view.is_unexplored(goal))
        };
        let kept = self.goal.and_then(to);
        let way = kept.unwrap_or_else(|| {
            let rooms = view.game.arenas.iter().map(|arena| arena.bounds);
            let mut ways: Vec<Route> =
                (rooms.filter_map(|room| view.route(|at| room.contains(at)))).collect();
            ways.push(nearest);
            ways[self.stream.index(ways.len())]
        });
        self.goal = Some(way.goal);
        Some(way)
    }
}

/// A card that heals, if none of it would be wasted.
fn healing(view: &View) -> Option<Action> {
    let is_timely = |slot: &u8| {
        let card = view.game.playable_card(*slot).ok();
        let healed = card.map_or(0, |card| {
            card.amount(|effect| matches!(effect, Effect::Heal(_)))
        });
        (1..=view.hero.wounds()).contains(&healed) && !view.plays(*slot).is_empty()
    };
    let slot = view.slots().find(is_timely)?;
    Some(Action::Play { slot, target: None })
}
