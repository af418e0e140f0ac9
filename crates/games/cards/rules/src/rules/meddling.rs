//! What enemies do to the deck.

use engine::content::Handle;
use grid::Point;

use super::enemy::Foe;
use super::event::{Event, Style};
use super::state::Cards;
use crate::content::{Card, Effect, Kind, Suit};

/// Of the hero's.
pub const HINDERED_TURNS: i32 = 3;

impl Cards {
    pub(super) fn loosen_hindrances(&mut self) {
        fn loosened<T>((what, turns): (T, i32)) -> Option<(T, i32)> {
            (turns > 1).then_some((what, turns - 1))
        }
        self.fight.pinned = self.fight.pinned.and_then(loosened);
        self.fight.banned = self.fight.banned.and_then(loosened);
    }

    pub(super) fn curse(&mut self, foe: Foe, kind: Handle<Kind>) {
        let card = Card::of(kind);
        self.piles.draw.push(card);
        self.deeds.meet_card(card);
        self.events.push(Event::Cursed { foe, card });
    }

    /// A card that has left the slot in time escapes.
    pub(super) fn pin(&mut self, foe: Foe, slot: u8) {
        if let Some(card) = self.piles.hand[usize::from(slot)] {
            self.fight.pinned = Some((slot, HINDERED_TURNS));
            self.events.push(Event::Pinned { foe, card });
        }
    }

    pub(super) fn snatch(&mut self, foe: Foe, at: Point) {
        let mut lying = self.piles.lying.iter();
        if let Some(index) = lying.position(|lying| lying.at == at && !lying.is_helper()) {
            let card = self.piles.lying.remove(index).card;
            self.piles.snatched.push((foe.id, card));
            self.events.push(Event::Snatched { foe, card, at });
        }
    }

    pub(super) fn forbid(&mut self, foe: Foe, suit: Suit) {
        self.fight.banned = Some((suit, HINDERED_TURNS));
        self.events.push(Event::Forbade { foe, suit });
    }

    /// The damage on the face of the card that an echo would play back.
    pub(crate) fn echoed_damage(&self) -> i32 {
        self.fight.last_played.map_or(0, Card::damage)
    }

    /// The card's damage goes to the hero, and its shield and healing mend the enemy.
    pub(super) fn echo(&mut self, foe: Foe) {
        let Some(card) = self.fight.last_played else {
            return;
        };
        self.events.push(Event::Echoed { foe, card });
        let care = card.amount(|effect| matches!(effect, Effect::Shield(_) | Effect::Heal(_)));
        if care > 0 {
            self.mend(foe.id, care);
        }
        if self.echoed_damage() > 0 {
            let style = Style::Shot;
            self.events.push(Event::Attacked { foe, style });
            self.hurt_hero(foe, self.echoed_damage());
        }
    }

    pub(super) fn web_best_card(&mut self) {
        let held = self.piles.hand.iter_mut().zip(0..);
        let best = held.max_by_key(|(card, _)| card.map(|card| card.worth()));
        if let Some((held, slot)) = best
            && let Some(card) = held.take()
        {
            self.piles.discards.push(card);
            self.events.push(Event::Webbed { card, slot });
        }
    }
}
