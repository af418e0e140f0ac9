//! Rules in words, made from the tables so that the two cannot disagree.

use std::collections::BTreeMap;

use engine::text::sentence_case;

use super::{Deed, Effects, Perk, Relic, When};
use crate::Kind;

/// Empty if every clause is.
pub fn sentence(mut clauses: Vec<String>) -> String {
    clauses.retain(|clause| !clause.is_empty());
    if clauses.is_empty() {
        return String::new();
    }
    sentence_case(&clauses.join(", ")) + "."
}

pub(super) fn effects(effects: &Effects, when: Option<When>) -> BTreeMap<Kind, String> {
    let mut does = BTreeMap::new();
    for (kind, amounts) in effects {
        let clauses = amounts.iter().map(|(name, amount)| {
            let pattern = kind.terms().words.get(name).unwrap_or(name);
            pattern
                .replace("{+}", &format!("{amount:+}"))
                .replace("{-}", &format!("{:+}", -amount))
                .replace("{}", &amount.to_string())
        });
        let clauses = when.map(When::words).into_iter().chain(clauses);
        does.insert(*kind, sentence(clauses.collect()));
    }
    does
}

impl When {
    pub(super) fn heading(self) -> String {
        sentence_case(&self.words()) + ":"
    }

    fn words(self) -> String {
        match self {
            Self::Boss => "against a guardian or the Warden".to_owned(),
            Self::Hale(percent) => format!("if you go in at {percent}% health or more"),
            Self::Wounded(percent) => format!("if you go in at {percent}% health or less"),
            Self::Rich(gold) => format!("if you go in with {gold} gold"),
            Self::EachCurse => "for each curse you carry".to_owned(),
        }
    }
}

impl Perk {
    pub(super) fn words(self) -> String {
        match self {
            Self::MaxHealth(amount) => format!("{amount:+} maximum health"),
            Self::Choices(amount) => format!("{amount:+} relic to choose from"),
            Self::Camp(percent) => format!("{percent:+}% of your health from a camp's sleep"),
            Self::Mend(amount) => format!("{amount:+} health after each stage cleared"),
            Self::Wage(amount) => format!("{amount:+} gold after each stage cleared"),
            Self::Prices(percent) => format!("{percent:+}% on the merchant's prices"),
            Self::Revive => "turns death aside once".to_owned(),
            Self::Fleeting => "lasts for one stage".to_owned(),
        }
    }
}

impl Deed {
    /// As it can be told without knowing the hero. Empty if it changes nothing.
    pub fn words(&self) -> String {
        match self {
            Self::Health(amount) => format!("{amount:+} health"),
            Self::Heal(percent) | Self::Rest(percent) => format!("heal {percent}%"),
            Self::MaxHealth(amount) => format!("{amount:+} maximum health"),
            Self::Gold(amount) => format!("{amount:+} gold"),
            Self::Stake(times) => format!("{times:+} times the stake"),
            Self::Hone => "a better weapon".to_owned(),
            Self::Relic | Self::Pick(1) => "gain a relic".to_owned(),
            Self::Curse | Self::PickCurse(1) => "gain a cursed relic".to_owned(),
            Self::Pick(count) => format!("a choice of {count} relics"),
            Self::PickCurse(count) => format!("a choice of {count} cursed relics"),
            Self::LoseRelic => "lose a relic".to_owned(),
            Self::LoseCurse => "lose a curse".to_owned(),
            Self::Grant(id) => Relic::named(id)
                .map(|relic| format!("{} ({})", relic.name, relic.gist))
                .unwrap_or_default(),
            Self::Vase(_) => String::new(),
        }
    }
}
