//! The cards that a player owns between expeditions.
//!
//! Beginning a run takes nothing out of the stash. Settling it applies the difference between what
//! went down and what came back, once. So no moment exists at which a card is in two places or none.

mod warning;
mod withdraw;

use std::collections::BTreeSet;

use engine::{Digest, Game, Options, Outcome, Progress, Seed};
use serde::{Deserialize, Serialize};

use self::withdraw::Pile;
use crate::about::{DECK, EXPEDITION};
use crate::card::{difference, take};
use crate::collection::Merge;
use crate::content::tuning;
use crate::{BadEdit, Card, Cards, Collection, DECK_LIMIT, Edit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stash {
    cards: Collection,
    /// How many have been settled.
    expeditions: u32,
    /// A digest of them all, so that a run is settled only by the stash that began it.
    history: u32,
    /// Made since the last expedition was settled, oldest first. The next may have to undo some.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merges: Vec<Merge>,
    /// Of the settled expeditions. Each dungeon pays once.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    seeds: BTreeSet<Seed>,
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
            merges: Vec::new(),
            seeds: BTreeSet::new(),
        }
    }

    pub fn cards(&self) -> &Collection {
        &self.cards
    }

    pub fn expeditions(&self) -> u32 {
        self.expeditions
    }

    /// Safe while a run is in progress.
    pub fn edit(&mut self, edit: Edit) -> Result<(), BadEdit> {
        let merges = self.cards.apply(edit)?;
        self.merges.extend(merges);
        Ok(())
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

    /// The cards if the run ended as it stands. `None` if it is not this stash's run.
    fn after(&self, game: &Cards) -> Option<Collection> {
        if game.ticket() != self.ticket() || self.is_repeat(game.seed) {
            return None;
        }
        let (carried, home) = (game.carried(), game.homecoming());
        let returned: Vec<Card> = home.cards().collect();
        let cards = self.exchange(carried, &returned)?;

        // A deck arranged at home in the meantime outranks the one that came back.
        let is_untouched = self.cards.deck() == carried;
        let arranged = if is_untouched { &home } else { &self.cards };
        Some(arrange(cards, arranged.deck(), home.deck()))
    }

    /// Every card, with `returned` in place of `carried`. `None` if those were never this stash's.
    fn exchange(&self, carried: &[Card], returned: &[Card]) -> Option<Vec<Card>> {
        let pile = Pile::new(self.cards.cards().collect(), self.merges.clone());
        let stayed = pile
            .without(carried)
            .or_else(|| pile.without_by_inference(carried))?;
        // Taking out only what is gone lets the other merges stand.
        Some(match pile.without(&difference(carried, returned)) {
            Some(rest) => [rest, difference(returned, carried)].concat(),
            None => [&stayed, returned].concat(),
        })
    }
}

/// Makes the `wanted` deck out of `cards`. Where one is gone, `reserves` of its kind take its place.
fn arrange(cards: Vec<Card>, wanted: &[Card], reserves: &[Card]) -> Collection {
    let gone = difference(wanted, &cards);
    let mut deck = difference(wanted, &gone);
    let mut spare = difference(&cards, &deck);
    for card in difference(reserves, &deck) {
        let is_needed = gone.iter().any(|gone| gone.is_same_kind(card));
        if is_needed && deck.len() < DECK_LIMIT && take(&mut spare, card) {
            deck.push(card);
        }
    }
    Collection::new(deck, spare)
}

impl Progress<Cards> for Stash {
    const VERSION: u32 = 1;

    fn begin(&self, options: &mut Options) {
        options.set(DECK.key, &Card::write_deck(self.cards.deck()));
        options.set(EXPEDITION.key, &self.ticket());
    }

    fn settle(&mut self, game: &Cards, _outcome: &Outcome) {
        let Some(cards) = self.after(game) else {
            return;
        };
        let mut digest = Digest::default();
        game.digest(digest.number(self.history));
        self.cards = cards;
        self.expeditions = self.expeditions.saturating_add(1);
        self.history = digest.finish() as u32;
        self.merges.clear();
        self.seeds.insert(game.seed);
    }

    fn lend(options: &mut Options) {
        options.set(EXPEDITION.key, EXPEDITION.default);
    }

    fn is_repeat(&self, seed: Seed) -> bool {
        self.seeds.contains(&seed)
    }

    fn cost_of_giving_up(&self, game: &Cards) -> Option<String> {
        let after: Vec<Card> = self.after(game)?.cards().collect();
        let returned: Vec<Card> = game.homecoming().cards().collect();
        let held: Vec<Card> = game.piles.all().collect();
        let destroyed = difference(&held, &returned);

        // Whatever else leaves the stash is a merged card that has to be taken apart.
        let owned: Vec<Card> = self.cards.cards().collect();
        let lost = difference(game.carried(), &returned);
        let unmerged = difference(&difference(&owned, &lost), &after);
        warning::write(destroyed, unmerged)
    }
}
