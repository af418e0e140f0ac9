//! What `careful` thinks that doors and offers are worth, in points of health.

use crate::content::{Choice, Deed, Kind, Relic, RelicClass, Ruleset};
use crate::rules::Action;
use crate::view::{ChoiceView, DoorView, HaltView, NodeKind, NodeView, Scene, View};

/// A relic of the usual price, and a better weapon, with the whole run ahead.
const RELIC: f64 = 11.0;
const USUAL_PRICE: f64 = 70.0;
const WEAPON: f64 = 7.0;
const GOLD: f64 = 0.11;
const MOST_HEALTH: f64 = 0.8;
/// For each relic of its creed that is held already.
const KINSHIP: f64 = 0.2;
/// What a mild stage of the first act costs, and what each point of danger and each act add.
const LOSS: (f64, f64, f64) = (2.0, 3.3, 1.0);
/// The share of a stage's cost that each relic acting there saves.
const RELIEF: f64 = 0.05;
/// A first visit to a game may bring its find.
const FIND: f64 = 2.0;
const DEATH: f64 = 60.0;
/// A puzzle kills only those who fail it.
const PUZZLE_PERIL: f64 = 0.4;

pub struct Evaluator<'a> {
    ruleset: &'static Ruleset,
    view: &'a View,
    health: f64,
    wounds: f64,
    /// How much of their worth lasting gains still have.
    future: f64,
}

impl<'a> Evaluator<'a> {
    pub fn new(view: &'a View) -> Self {
        Self {
            ruleset: view.ruleset,
            view,
            health: view.hero.health.into(),
            wounds: (view.hero.max_health - view.hero.health).into(),
            future: 1.0 - 0.6 * f64::from(view.stage) / f64::from(view.stages),
        }
    }

    pub fn action(&self, action: &Action) -> f64 {
        let worth = match (&self.view.scene, action) {
            (Scene::Fork(doors), Action::Enter(lane)) => doors
                .iter()
                .find(|door| door.lane == *lane)
                .map(|door| self.door(door)),
            (Scene::Halt(halt), Action::Choose(index)) => {
                self.offer(halt, &halt.choices[usize::from(*index)])
            }
            _ => None,
        };
        worth.unwrap_or(0.0)
    }

    /// The door itself, and half of the best that lies behind it.
    fn door(&self, door: &DoorView) -> f64 {
        let rows = self.view.acts.iter().flat_map(|act| &act.rows);
        let below = rows.into_iter().nth(self.view.path.len() + 1);
        let next = door
            .node
            .next
            .iter()
            .filter_map(|lane| below?.get(usize::from(*lane)));
        let beyond = next.map(|node| self.node(node, 0)).reduce(f64::max);
        let briefing = door.briefing.as_ref();
        let find = FIND * f64::from(briefing.is_some_and(|briefing| briefing.first_visit));
        let acting = briefing.map_or(0, |briefing| briefing.relics.len());
        self.node(&door.node, acting) + find + beyond.unwrap_or(0.0) / 2.0
    }

    fn node(&self, node: &NodeView, acting_relics: usize) -> f64 {
        if node.kind == NodeKind::Merchant {
            let spending = f64::from(self.view.hero.gold.min(150));
            return spending * (RELIC * self.future / USUAL_PRICE - self.gold(1.0));
        }
        if node.kind.game().is_none() {
            let site = self.ruleset.sites.named(node.badge.id);
            let choices = site.iter().flat_map(|site| &site.choices);
            let affordable = choices.filter(|choice| choice.price <= self.view.hero.gold);
            let worths =
                affordable.map(|choice| self.choice(choice) - self.gold(choice.price.into()));
            return worths.fold(0.0, f64::max);
        }
        let usual = LOSS.0 + LOSS.1 * f64::from(node.danger - 1) + LOSS.2 * self.view.act as f64;
        let loss = usual * (1.0 - RELIEF).powi(acting_relics as i32);
        let reward = node
            .reward
            .and_then(|badge| self.ruleset.rewards.named(badge.id));
        let prize = reward.map_or(0.0, |reward| self.deeds(&reward.deeds));
        let is_puzzle = node.kind.game().is_some_and(Kind::is_puzzle);
        let peril = (-1.2 * self.health / loss).exp() * if is_puzzle { PUZZLE_PERIL } else { 1.0 };
        prize - loss - DEATH * peril
    }

    fn offer(&self, halt: &HaltView, offer: &ChoiceView) -> Option<f64> {
        let worth = match &offer.relic {
            Some(relic) => self.relic(self.ruleset.relics.named(relic.badge.id)?.get()),
            None => {
                let site = self.ruleset.sites.named(halt.badge.id)?;
                let mut choices = site.choices.iter();
                self.choice(choices.find(|choice| choice.label == offer.label)?)
            }
        };
        Some(worth - self.gold(offer.price.into()))
    }

    fn relic(&self, relic: &Relic) -> f64 {
        let held = self
            .view
            .relics
            .iter()
            .filter_map(|held| self.ruleset.relics.named(held.badge.id));
        let kin = held.filter(|held| held.creed == relic.creed).count() % 3;
        let quality = match relic.class {
            RelicClass::Cursed => 0.9,
            _ => f64::from(relic.price) / USUAL_PRICE,
        };
        RELIC * self.future * (quality + KINSHIP * kin as f64)
    }

    fn choice(&self, choice: &Choice) -> f64 {
        let upshots = choice.outcomes.iter();
        upshots
            .map(|upshot| self.deeds(&upshot.deeds) * f64::from(upshot.chance) / 100.0)
            .sum()
    }

    /// Gold is worth nothing past the last merchant.
    fn gold(&self, amount: f64) -> f64 {
        let is_last_act = self.view.act + 1 == self.view.acts.len();
        amount * GOLD * self.future * f64::from(!is_last_act)
    }

    /// Health is dearer to those who lack it.
    fn health(&self, amount: f64) -> f64 {
        amount.min(self.wounds) * (0.6 + self.wounds / (self.health + self.wounds))
    }

    fn deeds(&self, deeds: &[Deed]) -> f64 {
        let (hero, relic) = (&self.view.hero, RELIC * self.future);
        let is_cursed = self
            .view
            .relics
            .iter()
            .any(|held| held.class == RelicClass::Cursed);
        let worths = deeds.iter().map(|deed| match *deed {
            Deed::Health(amount) => self.health(amount.into()),
            Deed::Heal(percent) | Deed::Rest(percent) => {
                self.health(f64::from(hero.max_health) * f64::from(percent) / 100.0)
            }
            Deed::MaxHealth(amount) => f64::from(amount) * (0.6 + MOST_HEALTH * self.future),
            Deed::Gold(amount) => self.gold(amount.into()),
            Deed::Stake(times) => {
                let stake = hero.gold.min(self.ruleset.tuning.most_stake);
                self.gold(f64::from(times) * f64::from(stake))
            }
            Deed::Hone => WEAPON * self.future,
            Deed::Relic => relic,
            Deed::Pick(count) => relic * (0.9 + 0.1 * f64::from(count)),
            Deed::Curse | Deed::PickCurse(_) => relic * 0.9,
            Deed::LoseRelic => -relic,
            Deed::LoseCurse if is_cursed => -relic * 0.9,
            Deed::LoseCurse => -DEATH,
            Deed::Grant(omen) => omen.boon.into(),
            Deed::Vase(_) => 0.0,
        });
        worths.sum()
    }
}
