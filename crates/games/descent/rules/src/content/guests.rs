//! The edition of each of the five games in which its stages are played.

use std::sync::OnceLock;

use cards::Cards;
use crypt::Crypt;
use doors::Doors;
use engine::content::{ContentError, Loader};
use engine::{AnyGame, CodexEntry, Edition, Game, Rules};
use serde::Deserialize;
use sweeper::Sweeper;
use temple::Temple;

use super::badge::Badge;
use super::kind::Kind;

const FILE: &str = "guests.ron";

/// A game's ruleset is not loaded until its first stage begins.
pub struct GuestEditions {
    pub crypt: &'static Edition<Crypt>,
    pub cards: &'static Edition<Cards>,
    pub doors: &'static Edition<Doors>,
    pub sweeper: &'static Edition<Sweeper>,
    pub temple: &'static Edition<Temple>,
    /// In the order of [`Kind::ALL`], each once it has been needed.
    codices: [OnceLock<Vec<CodexEntry>>; 5],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Numbers {
    crypt: Rules,
    cards: Rules,
    doors: Rules,
    sweeper: Rules,
    temple: Rules,
}

impl GuestEditions {
    pub(super) fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let numbers: Numbers = loader.value(FILE)?;
        Ok(Self {
            crypt: edition(loader, numbers.crypt)?,
            cards: edition(loader, numbers.cards)?,
            doors: edition(loader, numbers.doors)?,
            sweeper: edition(loader, numbers.sweeper)?,
            temple: edition(loader, numbers.temple)?,
            codices: Default::default(),
        })
    }

    /// An entry of one game's codex.
    pub fn badge(&'static self, kind: Kind, id: &str) -> Option<Badge> {
        let game: &dyn AnyGame = match kind {
            Kind::Crypt => self.crypt,
            Kind::Cards => self.cards,
            Kind::Doors => self.doors,
            Kind::Sweeper => self.sweeper,
            Kind::Temple => self.temple,
            Kind::Finale => return None,
        };
        let codex = self.codices[kind as usize].get_or_init(|| game.codex());
        let entry = codex.iter().find(|entry| entry.id == id)?;
        Some(Badge {
            id: &entry.id,
            sprite: &entry.sprite,
            name: &entry.name,
            text: &entry.text,
        })
    }
}

fn edition<G: Game>(
    loader: &Loader<'_>,
    rules: Rules,
) -> Result<&'static Edition<G>, ContentError> {
    Edition::numbered(rules).map_err(|_| {
        let cause = format!("{} has no edition {rules}", G::ABOUT.name);
        loader.fault(FILE, "", G::ABOUT.id, &cause)
    })
}
