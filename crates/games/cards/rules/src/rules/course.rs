//! All that is settled before an expedition starts.

use engine::content::Handle;
use engine::{BadOptions, OptionSpec, Options};

use super::collection::Collection;
use super::enemy::Enemy;
use super::generate::Plan;
use super::hero::Hero;
use super::stage::terms::Terms;
use crate::content::{Card, Decree, Ruleset, StartingDeck, Tuning};

pub const SIZE: &str = "size";
pub const DECK: &str = "deck";
/// The value of [`DECK`] that stands for the first named deck, or else for the difficulty's own.
pub const REFERENCE: &str = "reference";
/// Written by the stash, which knows its own run by it. Empty for a run on loan.
pub const EXPEDITION: &str = "expedition";
/// The cards that a drafted run takes from the stash.
pub const STASH: &str = "stash";
/// [`ON`] for a drafted run whose finds go to the stash.
pub const BANK: &str = "bank";
pub const ON: &str = "on";
pub const OFF: &str = "off";
/// How many cards [`STASH`] may list.
pub const KIT_LIMIT: usize = 3;

#[derive(Clone, Debug)]
pub struct Course {
    pub plan: Plan,
    pub hero: Hero,
    /// Sorted.
    pub deck: Vec<Card>,
    pub named_deck: Option<Handle<StartingDeck>>,
    /// The part of the deck that is the player's own.
    pub staked: Vec<Card>,
    pub stake: Stake,
    /// Added to every enemy's damage.
    pub enemy_damage: i32,
    /// Added to the distance at which enemies wake.
    pub alertness: i32,
    /// Added, in percent, to a stage's gold.
    pub gold_bonus: i32,
    /// Only a gauntlet has any.
    pub terms: Option<Terms>,
    /// Those of a gauntlet's twists, or of the locks.
    pub decrees: Vec<Decree>,
}

/// Which stash the run can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stake {
    /// None.
    Loan,
    /// The one that wrote this.
    Ticket(String),
    /// The player's, if it holds the staked cards.
    Bank,
}

impl Course {
    /// `options` has been resolved, so its choices are known ones.
    pub fn from_options(ruleset: &Ruleset, options: &Options) -> Result<Self, BadOptions> {
        let plan = plan_of(&ruleset.tuning, options);
        let written = options.get(DECK);
        let is_reference = written.eq_ignore_ascii_case(REFERENCE);
        let mut named_deck = match is_reference {
            true => ruleset.decks.iter().next(),
            false => ruleset.decks.named(written),
        };
        let mut deck = match named_deck {
            Some(named) => named.cards.clone(),
            None if is_reference => plan.challenge.deck.clone(),
            None => read_deck(ruleset, written)?,
        };
        let decrees: Vec<Decree> = ruleset.ladder.rules(options).cloned().collect();
        for decree in &decrees {
            if let Decree::Deck(cards) = decree {
                (deck, named_deck) = (cards.clone(), None);
            }
        }
        let kit = read_kit(ruleset, options.get(STASH))?;
        deck.extend(&kit);
        deck.sort();
        let stake = match options.get(EXPEDITION) {
            "" if options.get(BANK) == ON => Stake::Bank,
            "" => Stake::Loan,
            ticket => Stake::Ticket(ticket.to_owned()),
        };
        let mut course = Self {
            named_deck,
            stake,
            decrees,
            ..Self::plain(&ruleset.tuning, plan, deck)
        };
        if ruleset.tuning.drafts {
            course.staked = kit;
        }
        Ok(course)
    }

    pub fn plain(tuning: &Tuning, plan: Plan, deck: Vec<Card>) -> Self {
        let hero = Hero {
            health: tuning.health,
            max_health: tuning.health,
            sight: tuning.sight,
            ..Hero::default()
        };
        Self {
            plan,
            hero,
            staked: deck.clone(),
            deck,
            named_deck: None,
            stake: Stake::Loan,
            enemy_damage: 0,
            alertness: 0,
            gold_bonus: 0,
            terms: None,
            decrees: Vec::new(),
        }
    }

    /// The number that the first decree of some kind gives.
    pub fn decreed(&self, number: fn(&Decree) -> Option<u8>) -> Option<u8> {
        self.decrees.iter().find_map(number)
    }

    /// Gives a new enemy what the difficulty and a journey add.
    pub fn harden(&self, enemy: &mut Enemy) {
        let (health, damage) = self.plan.challenge.vigour;
        let share = |amount: i32, percent: i32| (amount * percent + 50) / 100;
        enemy.max_health = share(enemy.max_health, health).max(1);
        enemy.health = enemy.max_health;
        enemy.damage = (share(enemy.damage, damage) + self.enemy_damage).max(1);
    }
}

fn plan_of(tuning: &Tuning, options: &Options) -> Plan {
    let (challenges, sizes) = (&tuning.challenges, &tuning.sizes);
    let difficulty = options.get(OptionSpec::DIFFICULTY.key);
    let tier = challenges.iter().position(|known| known.id == difficulty);
    let tier = tier.unwrap_or(0);
    let size = sizes.iter().find(|(id, ..)| id == options.get(SIZE));
    let &(_, width, height) = size.unwrap_or(&sizes[0]);
    Plan {
        width,
        height,
        challenge: challenges[tier].clone(),
        tier: tier as u8,
        has_boss: true,
        is_den: false,
    }
}

fn read_deck(ruleset: &Ruleset, text: &str) -> Result<Vec<Card>, BadOptions> {
    let deck = read_cards(ruleset, DECK, text)?;
    Collection::check_deck(&deck).map_err(|fault| BadOptions::Value {
        key: DECK,
        cause: fault.to_string(),
    })?;
    Ok(deck)
}

fn read_kit(ruleset: &Ruleset, text: &str) -> Result<Vec<Card>, BadOptions> {
    let kit = read_cards(ruleset, STASH, text)?;
    if kit.len() > KIT_LIMIT {
        let cause = format!("it lists {} cards, and may list {KIT_LIMIT}", kit.len());
        return Err(BadOptions::Value { key: STASH, cause });
    }
    Ok(kit)
}

fn read_cards(ruleset: &Ruleset, key: &'static str, text: &str) -> Result<Vec<Card>, BadOptions> {
    let refuse = |cause| BadOptions::Value { key, cause };
    let cards = ruleset.read_deck(text);
    let cards = cards.map_err(|fault| refuse(fault.to_string()))?;
    match cards.iter().find(|card| card.is_curse()) {
        Some(curse) => Err(refuse(format!("`{curse}` is a curse, which no deck holds"))),
        None => Ok(cards),
    }
}
