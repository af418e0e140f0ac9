//! The edition of each of the five games in which its stages are played.

use cards::Cards;
use crypt::Crypt;
use doors::Doors;
use engine::content::{ContentError, Loader};
use engine::{Edition, Game, Rules};
use serde::Deserialize;
use sweeper::Sweeper;
use temple::Temple;

const FILE: &str = "guests.ron";

/// A game's ruleset is not loaded until its first stage begins.
pub struct GuestEditions {
    pub crypt: &'static Edition<Crypt>,
    pub cards: &'static Edition<Cards>,
    pub doors: &'static Edition<Doors>,
    pub sweeper: &'static Edition<Sweeper>,
    pub temple: &'static Edition<Temple>,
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
