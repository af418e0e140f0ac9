//! Reading an edition's files into its ruleset.

use engine::Ladder;
use engine::content::{self, ContentError, Entry, Loader, Table};
use serde::de::DeserializeOwned;

use super::breed::Breed;
use super::card::Card;
use super::kind::Kind;
use super::limits;
use super::plain_card::BadCard;
use super::ruleset::{CARDS, DECKS, ENEMIES, FLOORS, Ruleset, STAGE, TUNING, UPGRADES};
use super::tuning::{StartingDeck, Tuning};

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
        let ladder = Ladder::read(loader)?;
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
            ladder,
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
