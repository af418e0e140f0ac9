//! What a journey's relics can do in a gauntlet, and what they can wait for.

use std::cmp::Reverse;

use engine::{Moment, Target, Verb};

use crate::rules::enemy::{Enemy, EnemyId, Intent};
use crate::rules::event::{Event, Harm};
use crate::rules::piles::SLOTS;
use crate::rules::state::Cards;

pub const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Redeal,
    Verb::Stall,
    Verb::Refresh,
    Verb::Heal,
];

pub const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Kill,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

/// In one room, only so many whole chains are feats, or dragging a fight out would pay.
const MOST_CHAIN_FEATS: u32 = 3;

pub fn moments(events: &[Event]) -> Vec<Moment> {
    let moment = |event: &Event| match event {
        Event::Barred => Some(Moment::Opening),
        // What no room is stocked with was summoned or split off.
        Event::Killed(foe) if foe.breed.spawn.is_some() || foe.breed.is_boss() => {
            Some(Moment::Kill)
        }
        Event::Cleared => Some(Moment::Clear),
        Event::Unscathed => Some(Moment::Flawless),
        Event::Hurt { damage: 1.., .. }
        | Event::Suffered { damage: 1.., .. }
        | Event::Reshuffled { toll: 1.. } => Some(Moment::Harm),
        Event::Warded => Some(Moment::Warded),
        Event::WholeChain
        | Event::Hit {
            harm: Harm::Fall, ..
        } => Some(Moment::Feat),
        _ => None,
    };
    events.iter().filter_map(moment).collect()
}

impl Cards {
    pub(in crate::rules) fn note_whole_chain(&mut self) {
        if self.terms().is_some() && self.stage.whole_chains < MOST_CHAIN_FEATS {
            self.stage.whole_chains += 1;
            self.events.push(Event::WholeChain);
        }
    }

    /// An enemy's id is its own. Any other target's is 0.
    pub(crate) fn targets_of(&self, verb: Verb) -> Result<Vec<Target>, &'static str> {
        let piles = &self.piles;
        let name = match verb {
            _ if self.terms().is_none() => return Err("Nothing here answers to it."),
            _ if self.ending.is_some() => return Err("The stage is over."),
            Verb::Heal if self.hero.wounds() == 0 => return Err("You are unhurt."),
            Verb::Heal | Verb::Ward => "yourself",
            Verb::Reveal if self.stage.is_face_up => return Err("Your deck is face up already."),
            Verb::Reveal => "your deck",
            _ if !self.prompts.is_empty() => return Err("Make your choice first."),
            _ if !self.fight.is_on => return Err("That is for a fight."),
            Verb::Destroy => return self.destructible(),
            Verb::Redeal if piles.draw.is_empty() => return Err("There is no card left to deal."),
            Verb::Redeal => "your hand",
            Verb::Stall => "every enemy",
            Verb::Refresh if piles.discards.is_empty() && piles.resting.is_empty() => {
                return Err("You have no discards to take back.");
            }
            Verb::Refresh => "your discards",
        };
        let name = name.to_owned();
        Ok(vec![Target { id: 0, name }])
    }

    /// The healthiest first.
    fn destructible(&self) -> Result<Vec<Target>, &'static str> {
        let mut enemies: Vec<&Enemy> = self.seen().filter(|one| !one.breed.is_boss()).collect();
        if enemies.is_empty() {
            return Err("A boss cannot be destroyed.");
        }
        enemies.sort_by_key(|enemy| Reverse(enemy.health));
        let target = |enemy: &Enemy| Target {
            id: enemy.id,
            name: format!("the {}, {}", enemy.breed.name, self.bearing(enemy.at)),
        };
        Ok(enemies.into_iter().map(target).collect())
    }

    /// Does nothing to what is not one of the verb's targets.
    pub(crate) fn use_verb(&mut self, verb: Verb, id: u32) {
        let targets = self.targets_of(verb).unwrap_or_default();
        if targets.iter().all(|target| target.id != id) {
            return;
        }
        self.triggers_fired = 0;
        match verb {
            Verb::Destroy => self.destroy(id),
            Verb::Reveal => {
                self.stage.is_face_up = true;
                self.events.push(Event::Revealed);
            }
            Verb::Ward => {
                self.stage.wards += 1;
                self.events.push(Event::GainedWard);
            }
            Verb::Redeal => self.redeal(),
            Verb::Stall => self.stall(),
            Verb::Refresh => {
                self.piles.wake_resting();
                self.piles.reshuffle();
                self.piles.fill_hand();
                self.events.push(Event::Reshuffled { toll: 0 });
            }
            Verb::Heal => self.heal(1),
        }
    }

    fn destroy(&mut self, id: EnemyId) {
        if let Some(index) = self.index_of(id) {
            self.wound(id, self.enemies[index].health, Harm::Card);
        }
        for index in 0..self.enemies.len() {
            if self.enemies[index].intent == Intent::Mend(id) {
                self.enemies[index].intent = Intent::Rest(1);
            }
        }
        self.settle_fight();
        // A power may have answered the death with a quickness, which is not the next action's.
        self.fight.is_quick = false;
    }

    /// A pinned card stays.
    fn redeal(&mut self) {
        for slot in 0..SLOTS as u8 {
            if let Ok(card) = self.loose_card(slot) {
                self.piles.hand[usize::from(slot)] = None;
                self.piles.draw.insert(0, card);
            }
        }
        self.piles.fill_hand();
        self.events.push(Event::Regrouped);
    }

    fn stall(&mut self) {
        let turns = self.terms().map_or(0, |terms| terms.table.stall);
        for enemy in &mut self.enemies {
            let left = match enemy.intent {
                Intent::Stunned(left) => left,
                _ => 0,
            };
            enemy.intent = Intent::Stunned(left + turns);
            self.events.push(Event::Stunned(enemy.foe()));
        }
        if self.stage.lava_in > 0 {
            self.stage.lava_in += turns;
        }
    }
}
