//! The cards that a player owns between expeditions.
//!
//! Beginning a run takes nothing out of the stash. Settling it applies the difference between what
//! went down and what came back, once. So no moment exists at which a card is in two places or none.

use engine::{Digest, Game, Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use crate::about::{DECK, EXPEDITION};
use crate::card::take;
use crate::content::tuning;
use crate::{BadEdit, Card, Cards, Collection, Edit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stash {
    cards: Collection,
    /// How many have been settled.
    expeditions: u32,
    /// A digest of them all, so that another player's link does not pass for this one's next run.
    history: u32,
}

impl Default for Stash {
    fn default() -> Self {
        Self::holding(Collection::new(
            tuning().challenges[0].deck.clone(),
            Vec::new(),
        ))
    }
}

impl Stash {
    pub fn holding(cards: Collection) -> Self {
        Self {
            cards,
            expeditions: 0,
            history: 0,
        }
    }

    pub fn cards(&self) -> &Collection {
        &self.cards
    }

    pub fn expeditions(&self) -> u32 {
        self.expeditions
    }

    /// Safe while a run is in progress. Returns the cards that merging made.
    pub fn edit(&mut self, edit: Edit) -> Result<Vec<Card>, BadEdit> {
        self.cards.edit(edit)
    }

    /// The deck's worth, in percent of the reference deck's on that difficulty.
    pub fn readiness(&self, difficulty: &str) -> Option<u32> {
        let worth = |deck: &[Card]| deck.iter().map(|card| card.worth()).sum::<u32>();
        let mut challenges = tuning().challenges.iter();
        let challenge = challenges.find(|challenge| challenge.id == difficulty)?;
        Some(100 * worth(self.cards.deck()) / worth(&challenge.deck))
    }

    /// Names the one run that may change this stash.
    fn ticket(&self) -> String {
        format!("{}-{:x}", u64::from(self.expeditions) + 1, self.history)
    }

    /// `None` if the run carried cards that were never this stash's.
    fn after(&self, carried: &[Card], home: &Collection) -> Option<Collection> {
        withdraw(&mut self.cards.cards().collect(), carried)?;

        let mut gained: Vec<Card> = home.cards().collect();
        let mut lost = carried.to_vec();
        lost.retain(|card| !take(&mut gained, *card));
        let mut spare = self.cards.cards().collect();
        withdraw(&mut spare, &lost)?;
        spare.extend(gained);

        // A deck arranged at home in the meantime outranks the one that came back.
        let is_untouched = self.cards.deck() == carried;
        let mut deck = if is_untouched { home } else { &self.cards }
            .deck()
            .to_vec();
        deck.retain(|card| take(&mut spare, *card));
        Some(Collection::new(deck, spare))
    }
}

/// Takes cards out of a pile. One that has since been merged is got by undoing the merge.
fn withdraw(pile: &mut Vec<Card>, wanted: &[Card]) -> Option<()> {
    let mut merged = wanted.to_vec();
    merged.retain(|card| !take(pile, *card));
    // The highest go first, lest one of them be broken up for a lower.
    for card in merged.into_iter().rev() {
        while !take(pile, card) && !take(pile, card.with_seal(!card.is_sealed())) {
            let higher = pile.iter().copied();
            let higher =
                higher.filter(|held| held.is_same_kind(card) && held.level() > card.level());
            let whole = higher.min()?;
            take(pile, whole);
            let part = whole.at_level(whole.level() - 1);
            pile.extend([part, part.with_seal(false), part.with_seal(false)]);
        }
    }
    Some(())
}

impl Progress<Cards> for Stash {
    const VERSION: u32 = 1;

    fn begin(&self, options: &mut Options) {
        options.set(DECK.key, &Card::write_deck(self.cards.deck()));
        options.set(EXPEDITION.key, &self.ticket());
    }

    fn settle(&mut self, game: &Cards, _outcome: &Outcome) {
        if game.ticket() != self.ticket() {
            return;
        }
        let Some(cards) = self.after(game.carried(), &game.homecoming()) else {
            return;
        };
        let mut digest = Digest::default();
        game.digest(digest.number(self.history));
        *self = Self {
            cards,
            expeditions: self.expeditions.saturating_add(1),
            history: digest.finish() as u32,
        };
    }
}
