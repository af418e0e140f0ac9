//! The tables of one edition.

use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use serde::de::DeserializeOwned;

use super::breed::Breed;
use super::card::Card;
use super::floor::Floor;
use super::gauntlet::Gauntlet;
use super::kind::Kind;
use super::limits;
use super::plain_card::{BadCard, PlainCard, deck_words};
use super::tuning::{StartingDeck, Tuning};
use super::upgrade::Upgrade;

pub(super) const CARDS: &str = "cards.ron";
pub(super) const ENEMIES: &str = "enemies.ron";
pub(super) const TUNING: &str = "tuning.ron";
pub(super) const FLOORS: &str = "floors.ron";
pub(super) const UPGRADES: &str = "upgrades.ron";
pub(super) const STAGE: &str = "stage.ron";
const DECKS: &str = "decks.ron";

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

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let kinds: Table<Kind> = loader.table(CARDS)?;
        let breeds: Table<Breed> = loader.table(ENEMIES)?;
        let mut tuning: Tuning = loader.value(TUNING)?;
        let decks: Table<StartingDeck> = drafting_table(loader, &tuning, DECKS)?;
        let floors = drafting_table(loader, &tuning, FLOORS)?;
        let upgrades = drafting_table(loader, &tuning, UPGRADES)?;
        let gauntlet = match tuning.drafts {
            true => Some(loader.value(STAGE)?),
            false => None,
        };
        loader.link()?;

        for challenge in &mut tuning.challenges {
            let fault = |cause: String| loader.fault(TUNING, &challenge.id, "deck", &cause);
            challenge.deck = sorted_deck(&challenge.deck).map_err(fault)?;
        }
        if let Some(den) = &mut tuning.den {
            let fault = |cause: String| loader.fault(TUNING, "", "den", &cause);
            den.deck = sorted_deck(&den.deck).map_err(fault)?;
        }
        for deck in &decks {
            let fault = |cause: String| loader.fault(DECKS, &deck.id, "cards", &cause);
            sorted_deck(&deck.cards).map_err(fault)?;
        }

        let boss = breeds.iter().find(|breed| breed.is_boss());
        let boss = boss.ok_or_else(|| loader.fault(ENEMIES, "", "mind", "no enemy is a boss"))?;
        let ruleset = Self {
            kinds,
            breeds,
            boss,
            decks,
            floors,
            upgrades,
            gauntlet,
            tuning,
        };
        limits::check(loader, &ruleset)?;
        Ok(ruleset)
    }
}

fn drafting_table<T: Entry + DeserializeOwned>(
    loader: &mut Loader<'_>,
    tuning: &Tuning,
    file: &str,
) -> Result<Table<T>, ContentError> {
    if tuning.drafts {
        loader.table(file)
    } else {
        loader.define(file, Vec::new())
    }
}

fn sorted_deck(written: &[Card]) -> Result<Vec<Card>, String> {
    if let Some(card) = written.iter().find(|card| !card.has_valid_level()) {
        return Err(BadCard::Level(card.to_string()).to_string());
    }
    let mut deck = written.to_vec();
    deck.sort();
    Ok(deck)
}
