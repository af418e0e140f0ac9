//! Rules in words, made from the tables so that the two cannot disagree.

use std::collections::BTreeMap;

use engine::text::sentence_case;

use super::deeds::Deed;
use super::games::{Effects, Games};
use super::kind::Kind;
use super::relics::{Perk, Relic, When};
use super::tuning::{Tuning, WARDEN};

/// Empty if every clause is.
pub fn sentence(clauses: impl Iterator<Item = String>) -> String {
    let clauses: Vec<String> = clauses.filter(|clause| !clause.is_empty()).collect();
    if clauses.is_empty() {
        return String::new();
    }
    sentence_case(&clauses.join(", ")) + "."
}

pub(super) fn describe_relic(relic: &mut Relic, games: &Games) {
    relic.does = effects(&relic.effects, None, games);
    relic.does_when = effects(&relic.effects, relic.when, games);
    relic.condition = relic.when.map(When::heading).unwrap_or_default();
    relic.always = sentence(relic.perks.iter().map(|perk| perk.words()));
}

pub(super) fn effects(
    effects: &Effects,
    when: Option<When>,
    games: &Games,
) -> BTreeMap<Kind, String> {
    let mut does = BTreeMap::new();
    for (kind, amounts) in effects {
        let clauses = amounts.iter().map(|(name, amount)| {
            let pattern = games[*kind].words.get(name).unwrap_or(name);
            pattern
                .replace("{+}", &format!("{amount:+}"))
                .replace("{-}", &format!("{:+}", amount.saturating_neg()))
                .replace("{}", &amount.to_string())
        });
        let clauses = when.map(When::words).into_iter().chain(clauses);
        does.insert(*kind, sentence(clauses));
    }
    does
}

pub(super) fn warnings(tuning: &Tuning) -> Vec<String> {
    let warn = |(danger, blow): (u8, u32)| match danger {
        _ if blow == 0 => "Failing here forfeits the reward.".to_owned(),
        WARDEN => format!("Failing here costs {blow} more health, and he must be faced again."),
        _ => format!("Failing here costs {blow} more health, and the reward."),
    };
    (1..).zip(tuning.blows).map(warn).collect()
}

impl When {
    fn heading(self) -> String {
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
    fn words(self) -> String {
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
            Self::Stake(-1) => "lose the stake".to_owned(),
            Self::Stake(1) => "double the stake".to_owned(),
            Self::Stake(times) => format!("{times:+} times the stake"),
            Self::Hone => "a better weapon".to_owned(),
            Self::Relic | Self::Pick(1) => "gain a relic".to_owned(),
            Self::Curse | Self::PickCurse(1) => "gain a cursed relic".to_owned(),
            Self::Pick(count) => format!("a choice of {count} relics"),
            Self::PickCurse(count) => format!("a choice of {count} cursed relics"),
            Self::LoseRelic => "lose a relic".to_owned(),
            Self::LoseCurse => "lose a curse".to_owned(),
            Self::Grant(relic) => format!("{} ({})", relic.name, relic.gist),
            Self::Vase(_) => String::new(),
        }
    }
}
