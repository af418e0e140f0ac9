//! The tables of one edition.

use engine::Ladder;
use engine::content::{Handle, Table};

use super::breed::Breed;
use super::card::Card;
use super::decree::Decree;
use super::floor::Floor;
use super::gauntlet::Gauntlet;
use super::kind::Kind;
use super::plain_card::{BadCard, PlainCard, deck_words};
use super::tuning::{StartingDeck, Tuning};
use super::upgrade::Upgrade;

pub(super) const CARDS: &str = "cards.ron";
pub(super) const ENEMIES: &str = "enemies.ron";
pub(super) const TUNING: &str = "tuning.ron";
pub(super) const FLOORS: &str = "floors.ron";
pub(super) const UPGRADES: &str = "upgrades.ron";
pub(super) const STAGE: &str = "stage.ron";
pub(super) const DECKS: &str = "decks.ron";

#[derive(Debug)]
pub struct Ruleset {
    pub kinds: Table<Kind>,
    pub breeds: Table<Breed>,
    /// The boss of a dungeon that has no floors, and of a den.
    pub boss: Handle<Breed>,
    /// These three are empty unless the edition [drafts](Tuning::drafts).
    pub decks: Table<StartingDeck>,
    pub floors: Table<Floor>,
    pub upgrades: Table<Upgrade>,
    /// The stage of an edition that drafts.
    pub gauntlet: Option<Gauntlet>,
    pub ladder: Ladder<Decree>,
    /// Its decks are sorted.
    pub tuning: Tuning,
}

impl Ruleset {
    /// One of each kind, at level 1.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.kinds.iter().map(Card::of)
    }

    /// `None` if there is no such kind here, or it has no such level or upgrade.
    pub fn card(&self, plain: PlainCard) -> Option<Card> {
        self.resolve(plain).ok()
    }

    pub fn read_card(&self, text: &str) -> Result<Card, BadCard> {
        let resolved = self.resolve(text.parse()?);
        resolved.map_err(|fault| fault(text.to_owned()))
    }

    /// Reads and sorts cards parted by commas or spaces, each with an optional count: `knife2*3, salve!`.
    pub fn read_deck(&self, text: &str) -> Result<Vec<Card>, BadCard> {
        let mut cards = Vec::new();
        for word in deck_words(text)? {
            cards.push(self.read_card(word)?);
        }
        cards.sort();
        Ok(cards)
    }

    /// The error wants the card as it was written.
    fn resolve(&self, plain: PlainCard) -> Result<Card, fn(String) -> BadCard> {
        let Some(kind) = self.kinds.named(plain.kind_id()) else {
            return Err(BadCard::Unknown);
        };
        let card = Card::like(plain, kind);
        if !card.has_valid_level() {
            return Err(BadCard::Level);
        }
        match plain.upgrade_id().map(|id| self.upgrades.named(id)) {
            None => Ok(card),
            Some(Some(upgrade)) if upgrade.suits(&kind) => Ok(card.with_upgrade(upgrade)),
            Some(_) => Err(BadCard::Upgrade),
        }
    }
}
