//! Faults that lie between the tables and the rest of the game: its decks, its options and the stash.

use std::collections::BTreeSet;

use engine::{OptionKind, OptionSpec};

use super::about::{DIFFICULTY_OPTION, SIZE_OPTION};
use crate::content::{self, Ruleset};
use crate::rules::{Collection, Stash};

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let tuning = &ruleset.tuning;
    let mut faults = content::faults(ruleset);

    let decks = tuning.challenges.iter();
    let decks = decks.map(|challenge| (challenge.id.as_str(), &challenge.deck));
    for (id, deck) in decks.chain([("den", &tuning.den.deck)]) {
        if let Err(fault) = Collection::check_deck(deck) {
            faults.push(format!("the {id} deck is not legal: {fault}"));
        }
    }

    let difficulties = tuning.challenges.iter().map(|known| known.id.as_str());
    faults.extend(option_fault(&DIFFICULTY_OPTION, difficulties.collect()));
    let sizes = tuning.sizes.iter().map(|(id, ..)| id.as_str());
    faults.extend(option_fault(&SIZE_OPTION, sizes.collect()));

    for card in Stash::default().owned() {
        if ruleset.card(card).is_none() {
            faults.push(format!("a new stash holds `{card}`, which is not defined"));
        }
    }
    faults
}

fn option_fault(option: &OptionSpec, defined: BTreeSet<&str>) -> Option<String> {
    let OptionKind::Choice(choices) = option.kind else {
        return None;
    };
    let offered: BTreeSet<&str> = choices.iter().copied().collect();
    let key = option.key;
    (offered != defined)
        .then(|| format!("`{key}` offers {offered:?}, and the tables have {defined:?}"))
}
