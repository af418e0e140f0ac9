//! The deck, as a journey carries it from stage to stage.

use engine::KitPiece;

use super::terms::Terms;
use crate::content::{Aim, Card, Effect, Ruleset};
use crate::rules::multiset::difference;
use crate::rules::state::Cards;

/// Followed by a digit, it is the trait of a card above the first level.
const LEVEL: &str = "level";

impl Cards {
    pub(super) fn kit(&self, terms: &Terms) -> Vec<KitPiece> {
        let deck: Vec<Card> = self.piles.deck().filter(|card| belongs(*card)).collect();
        let mut deck = difference(&deck, &terms.lent());
        deck.sort();
        deck.into_iter().map(piece_of).collect()
    }
}

/// A kit that could not win a fight has `starting` added to it.
pub fn deck_of(ruleset: &Ruleset, kit: &[KitPiece], starting: &[Card]) -> Vec<Card> {
    let known = kit.iter().filter_map(|piece| card_of(ruleset, piece));
    let mut deck: Vec<Card> = known.filter(|card| belongs(*card)).collect();
    if !deck.iter().any(|card| card.is_attack()) {
        deck.extend(starting);
    }
    deck.sort();
    deck
}

/// A gauntlet has no lock and no way out, and a curse ends with its fight.
pub fn belongs(card: Card) -> bool {
    let escapes = card.has(|effect| matches!(effect, Effect::Escape));
    !(escapes || card.is_curse() || card.kind().aim == Aim::Lock)
}

fn piece_of(card: Card) -> KitPiece {
    let level = (card.level() > 1).then(|| format!("{LEVEL}{}", card.level()));
    let upgrade = card.upgrade().map(|upgrade| upgrade.id.clone());
    KitPiece {
        id: card.handle().codex_id(),
        traits: level.into_iter().chain(upgrade).collect(),
    }
}

/// A trait that is unknown, or does not suit the card, is left off.
fn card_of(ruleset: &Ruleset, piece: &KitPiece) -> Option<Card> {
    let (_, id) = piece.id.split_once('.')?;
    let kind = ruleset.kinds.named(id)?;
    let mut card = Card::of(kind);
    for name in &piece.traits {
        let level = name.strip_prefix(LEVEL);
        if let Some(level) = level.and_then(|digit| digit.parse().ok()) {
            card = card.at_level(level);
        } else if let Some(upgrade) = ruleset.upgrades.named(name)
            && upgrade.suits(&kind)
        {
            card = card.with_upgrade(upgrade);
        }
    }
    Some(card)
}
