//! The tables of one edition, and what must hold of them before a run can start.

use engine::content::{self, ContentError, Handle, Loader, Table};

use super::breed::{Breed, Mind};
use super::card::Card;
use super::kind::Kind;
use super::plain_card::{BadCard, LONGEST_ID, PlainCard, deck_words};
use super::scale::TOP_LEVEL;
use super::tuning::Tuning;

const CARDS: &str = "cards.ron";
const ENEMIES: &str = "enemies.ron";
const TUNING: &str = "tuning.ron";

/// A journey has this many difficulties, and this many lengths of stage.
const STAGE_CHOICES: usize = 3;
/// The largest room, and its walls.
const SHORTEST_SIDE: i32 = 9;

#[derive(Debug)]
pub struct Ruleset {
    pub kinds: Table<Kind>,
    pub breeds: Table<Breed>,
    pub boss: Handle<Breed>,
    /// Its decks are sorted.
    pub tuning: Tuning,
}

impl Ruleset {
    /// One of each kind, at level 1.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.kinds.iter().map(Card::of)
    }

    /// `None` if there is no such kind here, or it has no such level.
    pub fn card(&self, plain: PlainCard) -> Option<Card> {
        let kind = self.kinds.named(plain.kind_id())?;
        Some(Card::like(plain, kind)).filter(|card| card.has_valid_level())
    }

    pub fn read_card(&self, text: &str) -> Result<Card, BadCard> {
        let plain: PlainCard = text.parse()?;
        if self.kinds.named(plain.kind_id()).is_none() {
            return Err(BadCard::Unknown(text.to_owned()));
        }
        let card = self.card(plain);
        card.ok_or_else(|| BadCard::Level(text.to_owned()))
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
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let kinds: Table<Kind> = loader.table(CARDS)?;
        let breeds: Table<Breed> = loader.table(ENEMIES)?;
        let mut tuning: Tuning = loader.value(TUNING)?;
        loader.link()?;

        check_card_ids(loader, &kinds)?;
        check_breeds(loader, &breeds)?;
        check_tuning(loader, &tuning)?;
        for challenge in &mut tuning.challenges {
            let fault = |cause: String| loader.fault(TUNING, &challenge.id, "deck", &cause);
            challenge.deck = sorted_deck(&challenge.deck).map_err(fault)?;
        }
        let fault = |cause: String| loader.fault(TUNING, "", "den", &cause);
        tuning.den.deck = sorted_deck(&tuning.den.deck).map_err(fault)?;

        let boss = breeds.iter().find(|breed| breed.is_boss());
        let boss = boss.ok_or_else(|| loader.fault(ENEMIES, "", "mind", "no enemy is a boss"))?;
        Ok(Self {
            kinds,
            breeds,
            boss,
            tuning,
        })
    }
}

/// An id must read back from a deck as itself, and not as a level, a seal or a count.
fn check_card_ids(loader: &Loader<'_>, kinds: &Table<Kind>) -> Result<(), ContentError> {
    for kind in kinds {
        let is_letter = |letter: char| letter.is_ascii_lowercase() || letter == '_';
        if !(1..=LONGEST_ID).contains(&kind.id.len()) || !kind.id.chars().all(is_letter) {
            let cause = format!("it must be 1 to {LONGEST_ID} small letters or underscores");
            return Err(loader.fault(CARDS, &kind.id, "id", &cause));
        }
    }
    Ok(())
}

fn check_breeds(loader: &Loader<'_>, breeds: &Table<Breed>) -> Result<(), ContentError> {
    for breed in breeds {
        let fault = |field, cause| Err(loader.fault(ENEMIES, &breed.id, field, cause));
        if matches!(&breed.mind, Mind::Boss(script) if script.is_empty()) {
            return fault("mind", "a boss needs a script");
        }
        // A room is filled until its budget is spent.
        if let Some(spawn) = &breed.spawn
            && (spawn.cost < 1 || spawn.group < 1)
        {
            return fault("spawn", "its cost and its group must be at least 1");
        }
    }
    Ok(())
}

fn check_tuning(loader: &Loader<'_>, tuning: &Tuning) -> Result<(), ContentError> {
    let fault = |id, field, cause: &str| Err(loader.fault(TUNING, id, field, cause));
    let is_side = |side: i32| side >= SHORTEST_SIDE && side % 2 == 1;
    let is_map = |width, height| is_side(width) && is_side(height);
    let sides = format!("with odd sides of {SHORTEST_SIDE} or more");
    let (sizes, dens) = (&tuning.sizes, &tuning.den.sizes);

    if tuning.health < 1 {
        return fault("", "health", "it must be at least 1");
    }
    if sizes.is_empty()
        || !sizes
            .iter()
            .all(|(_, width, height)| is_map(*width, *height))
    {
        return fault("", "sizes", &format!("it needs sizes, {sides}"));
    }
    if dens.len() != STAGE_CHOICES || !dens.iter().all(|(width, height)| is_map(*width, *height)) {
        return fault(
            "",
            "den",
            &format!("it needs {STAGE_CHOICES} sizes, {sides}"),
        );
    }
    if tuning.hoard.chance() < 100 || tuning.hoard.amount().0 == 0 {
        return fault("", "hoard", "it must always hold a card, to bear its seal");
    }
    if tuning.challenges.len() < STAGE_CHOICES {
        return fault(
            "",
            "challenges",
            &format!("it needs at least {STAGE_CHOICES}"),
        );
    }
    for challenge in &tuning.challenges {
        if !(1..=TOP_LEVEL).contains(&challenge.boss_level) {
            let cause = format!("it must be from 1 to {TOP_LEVEL}");
            return fault(&challenge.id, "boss_level", &cause);
        }
    }
    Ok(())
}

fn sorted_deck(written: &[Card]) -> Result<Vec<Card>, String> {
    if let Some(card) = written.iter().find(|card| !card.has_valid_level()) {
        return Err(BadCard::Level(card.to_string()).to_string());
    }
    let mut deck = written.to_vec();
    deck.sort();
    Ok(deck)
}
