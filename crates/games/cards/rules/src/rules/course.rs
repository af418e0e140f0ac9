//! All that is settled before an expedition starts.

use engine::{BadOptions, Options};

use crate::about::{DECK, DIFFICULTY, EXPEDITION, REFERENCE, SIZE};
use crate::content::tuning;
use crate::generate::Plan;
use crate::{Card, Collection, Hero};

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
    pub fn from_options(options: &Options) -> Result<Self, BadOptions> {
        let (challenges, sizes) = (&tuning().challenges, &tuning().sizes);
        let is_chosen = |id: &str, key| id == options.get(key);
        let tier = (challenges.iter()).position(|known| is_chosen(&known.id, DIFFICULTY.key));
        let tier = tier.unwrap_or(0);
        let size = sizes.iter().find(|(id, ..)| is_chosen(id, SIZE.key));
        let &(_, width, height) = size.unwrap_or(&sizes[0]);
        let deck = match options.get(DECK.key) {
            text if text.eq_ignore_ascii_case(REFERENCE) => challenges[tier].deck.clone(),
            text => read_deck(text)?,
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
            ticket: options.get(EXPEDITION.key).to_owned(),
            ..Self::plain(plan, deck)
        })
    }

    pub fn plain(plan: Plan, deck: Vec<Card>) -> Self {
        let hero = Hero {
            health: tuning().health,
            max_health: tuning().health,
            sight: tuning().sight,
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

fn read_deck(text: &str) -> Result<Vec<Card>, BadOptions> {
    let refuse = |cause| BadOptions::Value {
        key: DECK.key,
        cause,
    };
    let deck = Card::read_deck(text).map_err(|fault| refuse(fault.to_string()))?;
    Collection::check_deck(&deck).map_err(|fault| refuse(fault.to_string()))?;
    Ok(deck)
}
