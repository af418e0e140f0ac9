//! The cards in the hand, as they would play now.

use grid::Point;

use super::snapshot::View;
use crate::content::{Card, Cast, Effect, Fate};
use crate::rules::{Action, Forecast, Refusal};

/// The number that matters most on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Before the target's armour, and any opening that it gives.
    Damage(i32),
    Shield(i32),
    Heal(i32),
    Other(i32),
}

impl Figure {
    /// As it is printed.
    pub fn of(card: Card) -> Option<Self> {
        Self::of_cast(Cast::alone(card))
    }

    fn of_cast(cast: Cast) -> Option<Self> {
        let (card, level) = (cast.card, cast.card.level());
        let sort = |effect: &Effect| -> Option<fn(i32) -> Self> {
            match effect {
                Effect::Damage(_) => Some(Self::Damage),
                Effect::Shield(_) => Some(Self::Shield),
                Effect::Heal(_) => Some(Self::Heal),
                Effect::Hone(_) | Effect::Chart(_) | Effect::Burn(_) => Some(Self::Other),
                _ => None,
            }
        };
        let like = |lead: &'static Effect| {
            move |other: &Effect| std::mem::discriminant(lead) == std::mem::discriminant(other)
        };
        let played = card.kind().effects.iter().find_map(|effect| {
            let amount = cast.amount(like(effect));
            Some(sort(effect)?(amount))
        });
        let mut later = (card.kind().triggers.iter()).flat_map(|trigger| &trigger.effects);
        let later = later.find_map(|effect| {
            let riders = cast.riders().filter(|(rider, _)| like(effect)(rider));
            let added: i32 = match effect {
                Effect::Damage(_) | Effect::Burn(_) => riders.map(|(_, amount)| amount).sum(),
                _ => 0,
            };
            Some(sort(effect)?(effect.amount(level) + added))
        });
        match card.kind().fate {
            Fate::Trap | Fate::Helper { .. } => later.or(played),
            _ => played.or(later),
        }
    }
}

impl View {
    pub fn card_in(&self, slot: u8) -> Option<Card> {
        *self.hand.get(usize::from(slot))?
    }

    pub fn slots(&self) -> impl Iterator<Item = u8> + use<> {
        0..self.hand.len() as u8
    }

    /// The place in a chain that the card in a slot would take: 1 if it would follow nothing.
    pub fn link(&self, slot: u8) -> i32 {
        let card = self.card_in(slot);
        card.map_or(1, |card| self.game.cast(card).link)
    }

    pub fn longest_chain(&self) -> i32 {
        self.game.longest_chain()
    }

    /// With all that the chain, the shield, honing and the floor would add now.
    pub fn figure(&self, slot: u8) -> Option<Figure> {
        let cast = self.game.cast(self.card_in(slot)?);
        if cast.card.damage() > 0 {
            Some(Figure::Damage(self.game.punch_of(cast).damage.max(1)))
        } else {
            Figure::of_cast(cast)
        }
    }

    /// Why the card in a slot cannot be played anywhere.
    pub fn hindrance(&self, slot: u8) -> Option<Refusal> {
        self.game.playable_card(slot).err()
    }

    /// The tiles that the card in a slot can be aimed at, whether or not anything is there to hit.
    pub fn reach(&self, slot: u8) -> Vec<Point> {
        let card = self.game.playable_card(slot);
        card.map_or_else(|_| Vec::new(), |card| self.game.reach(card))
    }

    /// Every legal way to play the card in a slot.
    pub fn plays(&self, slot: u8) -> Vec<(Option<Point>, Forecast)> {
        self.game.plays(slot)
    }

    /// The legal answers to the prompt.
    pub fn answers(&self) -> Vec<Action> {
        let prompt = self.prompt.as_ref();
        prompt.map_or_else(Vec::new, |prompt| self.game.answers(prompt))
    }
}
