//! All that is settled before an expedition starts.

use engine::{BadOptions, OptionSpec, Options};

use super::collection::Collection;
use super::generate::Plan;
use super::hero::Hero;
use crate::content::{Card, Ruleset, Tuning};

pub const SIZE: &str = "size";
pub const DECK: &str = "deck";
/// The value of [`DECK`] that stands for the difficulty's own deck.
pub const REFERENCE: &str = "reference";
/// Written by the stash, which knows its own run by it. Empty for a run on loan.
pub const EXPEDITION: &str = "expedition";

#[derive(Clone, Debug)]
pub struct Course {
    pub plan: Plan,
    pub hero: Hero,
    /// Sorted.
    pub deck: Vec<Card>,
    /// Names the stash that the deck came from; empty if it is on loan.
    pub ticket: String,
    /// Added to every enemy's damage.
    pub enemy_damage: i32,
    /// Added to the distance at which enemies wake.
    pub alertness: i32,
    /// Added, in percent, to the gold that a den's loot fetches.
    pub gold_bonus: i32,
}

impl Course {
    /// `options` has been resolved, so its choices are known ones.
    pub fn from_options(ruleset: &Ruleset, options: &Options) -> Result<Self, BadOptions> {
        let (challenges, sizes) = (&ruleset.tuning.challenges, &ruleset.tuning.sizes);
        let difficulty = options.get(OptionSpec::DIFFICULTY.key);
        let tier = challenges.iter().position(|known| known.id == difficulty);
        let tier = tier.unwrap_or(0);
        let size = sizes.iter().find(|(id, ..)| id == options.get(SIZE));
        let &(_, width, height) = size.unwrap_or(&sizes[0]);
        let deck = match options.get(DECK) {
            text if text.eq_ignore_ascii_case(REFERENCE) => challenges[tier].deck.clone(),
            text => read_deck(ruleset, text)?,
        };
        let plan = Plan {
            width,
            height,
            challenge: challenges[tier].clone(),
            tier: tier as u8,
            has_boss: true,
            is_den: false,
        };
        Ok(Self {
            ticket: options.get(EXPEDITION).to_owned(),
            ..Self::plain(&ruleset.tuning, plan, deck)
        })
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
            deck,
            ticket: String::new(),
            enemy_damage: 0,
            alertness: 0,
            gold_bonus: 0,
        }
    }
}

fn read_deck(ruleset: &Ruleset, text: &str) -> Result<Vec<Card>, BadOptions> {
    let refuse = |cause| BadOptions::Value { key: DECK, cause };
    let deck = ruleset
        .read_deck(text)
        .map_err(|fault| refuse(fault.to_string()))?;
    Collection::check_deck(&deck).map_err(|fault| refuse(fault.to_string()))?;
    Ok(deck)
}
