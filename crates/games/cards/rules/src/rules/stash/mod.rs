//! The cards that a player owns between expeditions.
//!
//! Beginning a run takes nothing out of the stash. Settling it applies the difference between what
//! went down and what came back, once. So no moment exists at which a card is in two places or none.

mod holdings;
mod warning;
mod withdraw;

use std::collections::BTreeSet;

use engine::text::counted;
use engine::{Digest, Options, Outcome, Progress, Seed};
use serde::{Deserialize, Serialize};

use self::holdings::{Holdings, known, plain};
use self::withdraw::{PastMerge, Pile};
use super::collection::{BadEdit, Collection, Edit};
use super::course::{BANK, DECK, EXPEDITION, KIT_LIMIT, ON, STASH, Stake};
use super::multiset::{difference, take};
use super::state::Cards;
use crate::content::{Card, DECK_LIMIT, PlainCard, Ruleset};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stash {
    cards: Holdings,
    /// How many have been settled.
    expeditions: u32,
    /// A digest of them all, so that a run is settled only by the stash that began it.
    history: u32,
    /// Made since the last expedition was settled, oldest first. The next may have to undo some.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merges: Vec<PastMerge>,
    /// Of the settled expeditions. Each dungeon pays once.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    seeds: BTreeSet<Seed>,
    /// The cards that are to go with the next run that drafts its deck. They stay among `cards`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kit: Vec<PlainCard>,
}

impl Stash {
    pub fn holding(cards: &Collection) -> Self {
        Self {
            cards: Holdings::of(cards),
            ..Self::default()
        }
    }

    /// The cards that this ruleset knows. The others are kept for the editions that do.
    pub fn cards(&self, ruleset: &Ruleset) -> Collection {
        self.cards.known(ruleset)
    }

    /// Every card, whatever its edition.
    pub fn owned(&self) -> Vec<PlainCard> {
        self.cards.all()
    }

    pub fn expeditions(&self) -> u32 {
        self.expeditions
    }

    /// Safe while a run is in progress.
    pub fn edit(&mut self, ruleset: &Ruleset, edit: Edit) -> Result<(), BadEdit> {
        let mut cards = self.cards(ruleset);
        for merge in cards.apply(edit)? {
            self.merges.push(PastMerge::of(merge.parts));
        }
        self.cards = self.cards.rearranged(ruleset, &cards, &self.owned());
        Ok(())
    }

    /// Those of the chosen cards that the stash still holds.
    pub fn kit(&self, ruleset: &Ruleset) -> Vec<Card> {
        let gone = difference(&self.kit, &self.owned());
        known(ruleset, &difference(&self.kit, &gone))
    }

    /// Those that this ruleset knows, and that stay at home.
    pub fn beside_kit(&self, ruleset: &Ruleset) -> Vec<Card> {
        known(ruleset, &difference(&self.owned(), &self.kit))
    }

    /// Chooses the cards for the next run that drafts its deck. Safe while a run is in progress.
    pub fn choose_kit(&mut self, cards: &[Card]) -> Result<(), BadEdit> {
        let kit = plain(cards);
        if kit.len() > KIT_LIMIT {
            Err(BadEdit::KitFull)
        } else if !difference(&kit, &self.owned()).is_empty() {
            Err(BadEdit::Missing)
        } else {
            self.kit = kit;
            Ok(())
        }
    }

    /// The deck's worth, in percent of the reference deck's on that difficulty.
    pub fn readiness(&self, ruleset: &Ruleset, difficulty: &str) -> Option<u32> {
        let worth = |deck: &[Card]| deck.iter().map(|card| card.worth()).sum::<u32>();
        let reference = &ruleset.tuning.challenge(difficulty)?.deck;
        (100 * worth(self.cards(ruleset).deck())).checked_div(worth(reference))
    }

    fn is_unplayed(&self) -> bool {
        self.expeditions == 0 && difference(&self.owned(), &Holdings::default().all()).is_empty()
    }

    /// `own` are the cards that another stash lacks.
    fn in_brief(&self, own: &[PlainCard]) -> String {
        const MOST_NAMED: usize = 6;
        let (cards, runs) = (
            counted(self.owned().len() as u64, "card"),
            counted(self.expeditions, "run"),
        );
        let names = Vec::from_iter(own.iter().take(MOST_NAMED).map(ToString::to_string));
        match own.len() {
            0 => format!("{cards}, after {runs}"),
            1..=MOST_NAMED => format!("{cards}, after {runs}. Only it has {}", names.join(", ")),
            _ => format!(
                "{cards}, after {runs}. Only it has {} and more",
                names.join(", ")
            ),
        }
    }

    /// Names the one run that may change this stash.
    fn ticket(&self) -> String {
        format!("{}-{:x}", u64::from(self.expeditions) + 1, self.history)
    }

    /// The cards if the run ended as it stands. `None` if it is not this stash's run.
    fn after(&self, game: &Cards) -> Option<Holdings> {
        let is_ours = match &game.course.stake {
            Stake::Loan => false,
            Stake::Ticket(ticket) => *ticket == self.ticket(),
            Stake::Bank => true,
        };
        if !is_ours || self.is_repeat(game.seed) {
            return None;
        }
        let (ruleset, carried, home) = (game.ruleset, &game.course.staked[..], game.homecoming());
        let owned = self.exchange(&plain(carried), &Holdings::of(&home).all())?;

        // A deck arranged at home in the meantime outranks the one that came back.
        let stayed = self.cards(ruleset);
        let is_untouched = stayed.deck() == carried && !game.is_drafted();
        let wanted = if is_untouched { &home } else { &stayed };
        let cards = arrange(known(ruleset, &owned), wanted.deck(), home.deck());
        Some(self.cards.rearranged(ruleset, &cards, &owned))
    }

    /// Every card, with `returned` in place of `carried`. `None` if those were never this stash's.
    fn exchange(&self, carried: &[PlainCard], returned: &[PlainCard]) -> Option<Vec<PlainCard>> {
        let pile = Pile::new(self.owned(), self.merges.clone());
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
        if is_needed && deck.len() < DECK_LIMIT && spare.contains(&card) {
            take(&mut spare, card);
            deck.push(card);
        }
    }
    Collection::new(deck, spare)
}

impl Progress<Cards> for Stash {
    const VERSION: u32 = 1;

    fn begin(&self, ruleset: &'static Ruleset, options: &mut Options) {
        if ruleset.tuning.drafts {
            let mut kit = self.kit(ruleset);
            kit.sort();
            options.set(STASH, &Card::write_deck(&kit));
            options.set(BANK, ON);
        } else {
            options.set(DECK, &Card::write_deck(self.cards(ruleset).deck()));
            options.set(EXPEDITION, &self.ticket());
        }
    }

    fn absorb(&mut self, other: &Self, _ruleset: &'static Ruleset) {
        if self.is_unplayed() && !other.is_unplayed() {
            self.clone_from(other);
        }
        self.seeds.extend(&other.seeds);
    }

    /// Uniting two stashes would double the cards that both began with.
    fn dispute(&self, other: &Self) -> Option<(&'static str, [String; 2])> {
        let (ours, theirs) = (self.owned(), other.owned());
        let only = [difference(&ours, &theirs), difference(&theirs, &ours)];
        if self.is_unplayed() || other.is_unplayed() || only.iter().all(Vec::is_empty) {
            return None;
        }
        Some(("stash", [self.in_brief(&only[0]), other.in_brief(&only[1])]))
    }

    fn settle(&mut self, game: &Cards, _outcome: &Outcome) {
        let Some(cards) = self.after(game) else {
            return;
        };
        let mut digest = Digest::default();
        game.feed(digest.number(self.history));
        self.cards = cards;
        self.expeditions = self.expeditions.saturating_add(1);
        self.history = digest.finish() as u32;
        self.merges.clear();
        self.kit = difference(&self.kit, &difference(&self.kit, &self.owned()));
        self.seeds.insert(game.seed);
    }

    fn lend(options: &mut Options) {
        let is_stake = |(key, _): &(&str, &str)| [EXPEDITION, BANK].contains(key);
        *options = options.iter().filter(|option| !is_stake(option)).collect();
    }

    fn is_repeat(&self, seed: Seed) -> bool {
        self.seeds.contains(&seed)
    }

    fn cost_of_giving_up(&self, game: &Cards) -> Option<String> {
        let after = known(game.ruleset, &self.after(game)?.all());
        let returned: Vec<Card> = game.homecoming().cards().collect();
        let destroyed = difference(&game.belongings(), &returned);

        // Whatever else leaves the stash is a merged card that has to be taken apart.
        let owned = known(game.ruleset, &self.owned());
        let lost = difference(&game.course.staked, &returned);
        let unmerged = difference(&difference(&owned, &lost), &after);
        warning::write(destroyed, unmerged)
    }
}
