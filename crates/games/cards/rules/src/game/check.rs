//! Faults that lie between the tables and the rest of the game: its decks, its options and the stash.

use engine::{EditionSpec, OptionSpec};

use crate::content::{self, Ruleset};
use crate::rules::{Collection, DECK, MODIFIERS, SIZE, Stash};

pub fn faults(ruleset: &Ruleset, edition: &EditionSpec) -> Vec<String> {
    let tuning = &ruleset.tuning;
    let mut faults = content::faults(ruleset);

    let decks = tuning.challenges.iter();
    let decks = decks.filter(|_| !tuning.drafts);
    let decks = decks.map(|challenge| (challenge.id.as_str(), &challenge.deck));
    let named = (ruleset.decks.iter()).map(|deck| (deck.get().id.as_str(), &deck.get().cards));
    let den = tuning.den.iter().map(|den| ("den", &den.deck));
    for (id, deck) in decks.chain(named).chain(den) {
        if let Err(fault) = Collection::check_deck(deck) {
            faults.push(format!("the {id} deck is not legal: {fault}"));
        }
    }

    for twist in ruleset.gauntlet.iter().flat_map(|stage| &stage.twists) {
        if !MODIFIERS.contains(&twist.id.as_str()) {
            faults.push(format!("twist `{}` is not listed as a modifier", twist.id));
        }
    }

    let difficulties = tuning.challenges.iter().map(|challenge| &challenge.id);
    faults.extend(edition.choices_fault(OptionSpec::DIFFICULTY.key, difficulties));
    faults.extend(edition.choices_fault(DECK, ruleset.decks.ids()));
    let mut smallest_first = tuning.sizes.clone();
    smallest_first.sort_by_key(|(_, width, height)| width * height);
    faults.extend(edition.choices_fault(SIZE, smallest_first.iter().map(|(id, ..)| id)));

    for card in Stash::default().owned() {
        if ruleset.card(card).is_none() {
            faults.push(format!("a new stash holds `{card}`, which is not defined"));
        }
    }
    faults
}
