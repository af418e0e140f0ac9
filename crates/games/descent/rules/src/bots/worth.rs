//! What `careful` thinks that doors and offers are worth, in points of health.

use crate::content::{Choice, Deed, HaltKind, Kind, Relic, RelicClass, Ruleset};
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
/// A pick for a game's kit, with the whole run ahead.
const PICK: f64 = 4.0;
/// An event's sequel, which is better than the event that it replaces.
const SEQUEL: f64 = 3.0;
/// How often a puzzle is answered rightly, as it is judged from the map.
const SOLVED: f64 = 0.8;
/// The share of its worth that a relic keeps if another must go for it, and if nothing held can cue it.
const TRADING_UP: f64 = 0.3;
const UNSUPPORTED: f64 = 0.4;
const DISLIKE: f64 = 1000.0;

pub struct Evaluator<'a> {
    ruleset: &'static Ruleset,
    view: &'a View,
    disliked: Option<Kind>,
    health: f64,
    wounds: f64,
    /// How much of their worth lasting gains still have.
    future: f64,
}

impl<'a> Evaluator<'a> {
    pub fn new(view: &'a View, disliked: Option<Kind>) -> Self {
        Self {
            ruleset: view.ruleset,
            view,
            disliked,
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
        if node.kind.game().is_some() && node.kind.game() == self.disliked {
            return -DISLIKE;
        }
        if node.kind == NodeKind::Merchant {
            let spending = f64::from(self.view.hero.gold.min(150));
            return spending * (self.new_relic() / USUAL_PRICE - self.gold(1.0));
        }
        if node.kind.game().is_none() {
            let site = self.ruleset.sites.named(node.badge.id);
            let choices = site.iter().flat_map(|site| &site.choices);
            let affordable = choices.filter(|choice| choice.price <= self.view.hero.gold);
            let worths =
                affordable.map(|choice| self.choice(choice) - self.gold(choice.price.into()));
            let puzzle = site.and_then(|site| site.get().puzzle.as_ref());
            let prize = puzzle.map_or(0.0, |puzzle| SOLVED * self.deeds(&puzzle.right.deeds));
            return worths.fold(prize, f64::max);
        }
        let usual = LOSS.0 + LOSS.1 * f64::from(node.danger - 1) + LOSS.2 * self.view.act as f64;
        let loss = usual * (1.0 - RELIEF).powi(acting_relics as i32);
        let reward = node
            .reward
            .and_then(|badge| self.ruleset.rewards.named(badge.id));
        let prize = reward.map_or(0.0, |reward| self.deeds(&reward.deeds));
        let is_puzzle = !self.view.one_health && node.kind.game().is_some_and(Kind::is_puzzle);
        let peril = (-1.2 * self.health / loss).exp() * if is_puzzle { PUZZLE_PERIL } else { 1.0 };
        prize - loss - DEATH * peril
    }

    fn offer(&self, halt: &HaltView, offer: &ChoiceView) -> Option<f64> {
        let site = self.ruleset.sites.named(halt.badge.id)?.get();
        let relic = offer.relic.as_ref();
        let relic = relic.and_then(|relic| self.ruleset.relics.named(relic.badge.id));
        let worth = match (halt.kind, relic) {
            (HaltKind::Overload, Some(relic)) => -self.relic(&relic),
            (_, Some(relic)) => self.relic(&relic) - self.displaced(&relic),
            (HaltKind::Writ, _) => self.twist(offer.label)?,
            _ => match site.choices.iter().find(|one| one.label == offer.label) {
                Some(choice) => self.choice(choice),
                None => {
                    let puzzle = site.puzzle.as_ref()?;
                    let riddle = puzzle.riddles.get(halt.puzzle.as_ref()?.riddle)?;
                    self.deeds(&puzzle.upshot(riddle.answers[0] == offer.label).deeds)
                }
            },
        };
        Some(worth - self.gold(offer.price.into()))
    }

    /// What one of the Warden's twists would cost: one for each phase that it bends, and each relic that it stills.
    fn twist(&self, name: &str) -> Option<f64> {
        let shown = self
            .view
            .warden
            .iter()
            .find(|twist| twist.badge.name == name)?;
        let twist = self.ruleset.twists.named(shown.badge.id)?;
        let stilled = self
            .held()
            .filter(|relic| relic.verbs().any(|verb| twist.bans.contains(&verb)));
        Some((shown.effects.len() + 2 * stilled.count()) as f64)
    }

    fn held(&self) -> impl Iterator<Item = &'static Relic> {
        let relics = self.view.relics.iter();
        let held = relics.filter_map(|held| self.ruleset.relics.named(held.badge.id));
        held.map(|held| held.get()).filter(|held| held.is_dealt())
    }

    fn is_full(&self) -> bool {
        self.view.most_relics == Some(self.view.relic_count)
    }

    /// The worth of the relic that would be left behind for this one.
    fn displaced(&self, relic: &Relic) -> f64 {
        let by_hand = self.held().filter(|held| held.hand.is_some()).count();
        let hands = self.view.most_by_hand.map(|most| most as usize);
        let needs_a_hand = relic.hand.is_some() && hands == Some(by_hand);
        let rivals = self.held().filter(|held| match needs_a_hand {
            true => held.hand.is_some(),
            false => self.is_full(),
        });
        rivals
            .map(|held| self.relic(held))
            .reduce(f64::min)
            .unwrap_or(0.0)
    }

    /// A relic that is not yet known.
    fn new_relic(&self) -> f64 {
        RELIC * self.future * if self.is_full() { TRADING_UP } else { 1.0 }
    }

    fn relic(&self, relic: &Relic) -> f64 {
        let others = self.held().filter(|held| held.id != relic.id);
        let kin = others.filter(|held| held.creed == relic.creed).count() % 3;
        let quality = match relic.class {
            RelicClass::Cursed => 0.9,
            _ => f64::from(relic.price) / USUAL_PRICE,
        };
        RELIC * self.future * (quality * self.support(relic) + KINSHIP * kin as f64)
    }

    /// A relic that answers others is worth little without them.
    fn support(&self, relic: &Relic) -> f64 {
        match relic.is_supported_by(self.held()) {
            true => 1.0,
            false => UNSUPPORTED,
        }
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
        let (hero, relic) = (&self.view.hero, self.new_relic());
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
            Deed::LoseRelic => -RELIC * self.future,
            Deed::LoseCurse if is_cursed => -relic * 0.9,
            Deed::LoseCurse => -DEATH,
            Deed::Grant(omen) => omen.boon.into(),
            Deed::Picks(count) => PICK * self.future * f64::from(count),
            Deed::Sequel(_) => SEQUEL,
            Deed::Strike | Deed::Vase(_) => 0.0,
        });
        worths.sum()
    }
}
