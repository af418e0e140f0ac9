//! Rules in words, made from the tables so that the two cannot disagree.

use std::collections::BTreeMap;

use engine::text::sentence_case;

use super::deeds::Deed;
use super::games::{Effects, Games, Terms};
use super::kind::Kind;
use super::powers::Cue;
use super::relics::{Perk, Relic, When};
use super::tuning::{Tuning, WARDEN};
use super::twists::Twist;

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
    if relic.rule.is_empty() {
        relic.here = effects(&relic.effects, relic.when, games);
        relic.condition = relic.when.map(When::heading).unwrap_or_default();
        relic.always = sentence(relic.perks.iter().map(|perk| perk.words()));
        return;
    }
    let suited = games
        .iter()
        .filter(|(kind, terms)| relic.suits(*kind, terms));
    let meanings = suited.map(|(kind, terms)| (kind, meaning(relic, kind, terms)));
    relic.here = meanings.collect();
}

/// What the words of a relic's sentence come to in one game.
fn meaning(relic: &Relic, kind: Kind, terms: &Terms) -> String {
    let cues = relic.cues().iter().filter_map(|cue| match *cue {
        Cue::On(moment) => terms.moment(moment),
        Cue::Did(verb) => terms.verb(verb),
        Cue::Start | Cue::Hand => None,
    });
    let verbs = relic.verbs().filter_map(|verb| terms.verb(verb));
    let modifiers = relic.does.get(&kind).map(String::as_str);
    let mut sentences: Vec<&str> = Vec::new();
    for sentence in cues.chain(verbs).chain(modifiers) {
        if !sentence.is_empty() && !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences.join(" ")
}

/// Explains each of the glossary's words that a rule uses. A rule with a colon explains itself.
pub(super) fn gloss(rule: &str, glossary: &[(String, String)]) -> Vec<String> {
    let is_used = |stem: &str| rule.split(' ').any(|word| word.starts_with(stem));
    let used = glossary
        .iter()
        .filter(|(stem, _)| !rule.contains(':') && is_used(stem));
    used.map(|(_, sentence)| sentence.clone()).collect()
}

pub(super) fn describe_twist(twist: &mut Twist, games: &Games) {
    twist.bends = effects(&twist.effects, None, games);
    for (kind, _) in games.iter() {
        let bends = twist.bends.get(&kind).map_or("", String::as_str);
        let does = format!("{} {bends}", twist.rule).trim().to_owned();
        if !does.is_empty() {
            twist.does.insert(kind, does);
        }
    }
}

fn effects(effects: &Effects, when: Option<When>, games: &Games) -> BTreeMap<Kind, String> {
    let mut does = BTreeMap::new();
    for (kind, amounts) in effects {
        let clauses = amounts.iter().map(|(name, amount)| {
            let words = games.get(*kind).and_then(|terms| terms.words.get(name));
            let pattern = words.unwrap_or(name);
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
        WARDEN if blow == 0 => "If you fail here, he must be faced again.".to_owned(),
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
            Self::Marked => "if the last stage has left its mark".to_owned(),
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
            Self::Picks(amount) => format!("{amount:+} pick before each stage"),
            Self::Stakes(_) => "stakes the last stage's gold".to_owned(),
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
            Self::Picks(1) => "a pick for your kit before the next stage".to_owned(),
            Self::Picks(count) => format!("{count} picks for your kit before the next stage"),
            Self::Strike => "strike out a twist of the Warden's".to_owned(),
            Self::Sequel(site) => format!("a new halt further down ({})", site.name),
            Self::Vase(_) => String::new(),
        }
    }
}
