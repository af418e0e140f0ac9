//! A card as it is played: what it does depends on its place in a chain.

use super::card::Card;
use super::effect::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub card: Card,
    /// From 1, for a card that follows nothing.
    pub link: i32,
}

impl Cast {
    pub fn alone(card: Card) -> Self {
        Self { card, link: 1 }
    }

    /// All that it does, each with its amount.
    pub fn effects(self) -> impl Iterator<Item = (&'static Effect, i32)> {
        let level = self.card.level();
        let own = self.card.kind().effects.iter();
        own.map(move |effect| (effect, effect.amount(level)))
            .chain(self.riders())
    }

    /// What its upgrade and the chain add.
    pub fn riders(self) -> impl Iterator<Item = (&'static Effect, i32)> {
        let level = self.card.level();
        let upgraded = self.card.upgrade().map_or(&[][..], |added| &added.effects);
        let upgraded = upgraded
            .iter()
            .map(move |effect| (effect, effect.amount(level)));
        upgraded.chain(self.bonus())
    }

    /// A chain's second card is paid once, its third twice, and so on.
    pub fn bonus(self) -> impl Iterator<Item = (&'static Effect, i32)> {
        let (level, times) = (self.card.level(), self.link - 1);
        let paid = self.card.chain().filter(move |_| times > 0);
        paid.map(move |effect| (effect, effect.amount(level) * times))
    }

    pub fn has(self, test: impl Fn(&Effect) -> bool) -> bool {
        self.effects().any(|(effect, _)| test(effect))
    }

    pub fn amount(self, test: impl Fn(&Effect) -> bool) -> i32 {
        let passing = self.effects().filter(|(effect, _)| test(effect));
        passing.map(|(_, amount)| amount).sum()
    }
}
