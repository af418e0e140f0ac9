//! When a bot uses a relic by hand.

use engine::{Millis, Seat, Verb};

use crate::content::GUARDIAN;
use crate::rules::{Action, Descent};
use crate::view::{HandView, View};

/// The whole view is dear, so it looks at its relics only once in so many moves.
const MOVES_A_LOOK: u32 = 3;
/// It heals only wounds of this much, so that little is wasted.
const DEEP_WOUND: u32 = 4;
/// It pays gold for a use only with this much to spare, or in a boss's stage.
const SPARE_GOLD: u32 = 30;

/// For one stage.
pub struct Hands {
    moves: u32,
    /// The health with which it last dealt again, or came in.
    health: u32,
}

impl Hands {
    pub fn new(view: &View) -> Self {
        Self {
            moves: 0,
            health: view.hero.health,
        }
    }

    pub fn choose(&mut self, seat: &Seat<'_, Descent>) -> Option<Action> {
        self.moves += 1;
        if !self.moves.is_multiple_of(MOVES_A_LOOK) || seat.within(with_a_use_left).is_none() {
            return None;
        }
        let view = seat.view();
        let mut hands = view.relics.iter().filter_map(|relic| relic.hand.as_ref());
        let hand = hands.find(|hand| !hand.targets.is_empty() && self.wants(hand, &view))?;
        if hand.verb == Verb::Redeal {
            self.health = view.hero.health;
        }
        Some(Action::Use {
            slot: hand.slot,
            target: hand.targets[0].id,
        })
    }

    fn wants(&self, hand: &HandView, view: &View) -> bool {
        let hero = &view.hero;
        let is_boss = view
            .scene
            .stage()
            .is_some_and(|stage| stage.node.danger >= GUARDIAN);
        let can_afford = hand.price == 0 || is_boss || hero.gold >= hand.price + SPARE_GOLD;
        can_afford
            && match hand.verb {
                Verb::Heal => hero.max_health - hero.health >= DEEP_WOUND,
                Verb::Redeal => hero.health < self.health,
                _ => true,
            }
    }
}

fn with_a_use_left(run: &Descent) -> Option<(&Descent, Millis)> {
    let mut slots = 0..run.hero.by_hand().count() as u8;
    slots
        .any(|slot| run.targets(slot).is_ok())
        .then_some((run, 0))
}
