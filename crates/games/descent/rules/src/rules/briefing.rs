//! The terms of a stage: all that bends it, and what the player is told of that.

use std::collections::BTreeMap;

use engine::content::Handle;
use engine::lean;
use engine::{Difficulty, Modifiers};
use schemars::JsonSchema;
use serde::Serialize;

use super::hero::Hero;
use super::node::Trial;
use crate::content::{
    Amounts, Badge, Badged, GUARDIAN, Kind, Manner, Perk, Relic, RelicClass, Ruleset, Twist,
};

/// `games.ron` gives each modifier's amount for this much pressure.
const PRESSURE_UNIT: i32 = 100;

/// What to know of a stage before going in. The lava's clock starts with the stage, so show it at the door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Briefing {
    /// How health goes in and comes out.
    #[serde(skip_serializing_if = "lean::omits")]
    pub exchange: &'static str,
    /// What clearing it gives this hero, whose relics may widen or narrow a choice.
    #[serde(skip_serializing_if = "lean::omits")]
    pub reward: Option<String>,
    /// A few lines that teach the game.
    #[serde(skip_serializing_if = "lean::omits")]
    pub lesson: Vec<&'static str>,
    /// This run has had no stage of the game before.
    pub first_visit: bool,
    /// Each relic that acts there, and what it does.
    #[serde(skip_serializing_if = "lean::omits")]
    pub relics: Vec<(Badge, &'static str)>,
    /// The mark that follows the hero in from the last stage, and what it does here.
    #[serde(skip_serializing_if = "lean::omits")]
    pub leak: Option<(Badge, String)>,
    /// The mark that this stage may leave on the next. Its text tells how.
    pub leaves: Option<Badge>,
    /// Those of the Warden's twists, or a lock's, that act here, and what they do.
    #[serde(skip_serializing_if = "lean::omits")]
    pub twists: Vec<(Badge, &'static str)>,
    /// How many of the game's own rewards are picked before play.
    pub picks: u32,
    /// The sum of all that bends the stage, by the names that its game gives them.
    pub modifiers: BTreeMap<&'static str, i32>,
}

impl Briefing {
    /// The terms that are the same for any hero on any path.
    pub(super) fn new(
        ruleset: &'static Ruleset,
        difficulty: Difficulty,
        manner: &'static Manner,
        trial: Trial,
    ) -> Self {
        let (kind, act, tuning) = (trial.kind, trial.act.get(), &ruleset.tuning);
        let mut briefing = Self {
            exchange: &manner.exchange,
            reward: None,
            lesson: manner.lesson.iter().map(String::as_str).collect(),
            first_visit: false,
            relics: Vec::new(),
            leak: None,
            leaves: ruleset.games[kind].leak.map(Badged::badge),
            twists: Vec::new(),
            picks: 0,
            modifiers: BTreeMap::new(),
        };
        if trial.boss.is_some() {
            let champion = ruleset.games[kind].champions.get(trial.act.index());
            briefing.lesson.extend(champion.map(String::as_str));
        }
        if kind.is_puzzle() && !tuning.one_health {
            let warning = &ruleset.warnings[usize::from(trial.danger - 1)];
            briefing.lesson.push(warning);
        }

        // A boss's own modifiers stand in for its danger.
        let above_mild = i32::from(trial.danger - 1) * i32::from(trial.danger < GUARDIAN);
        let pressure =
            tuning.pressure[&difficulty] + act.pressure + tuning.danger_pressure * above_mild;
        briefing.add_pressure(ruleset, kind, pressure);
        let plain_amounts = [
            Some(&manner.base),
            act.effects.get(&kind),
            trial.twist.and_then(|twist| twist.get().effects.get(&kind)),
            trial.boss.map(|boss| &boss.modifiers),
        ];
        for amounts in plain_amounts.into_iter().flatten() {
            briefing.add(amounts, 1, 1);
        }
        briefing
    }

    /// Adds who the hero is, and each of their relics that would act if they went in now.
    pub(super) fn add_hero(
        &mut self,
        hero: &Hero,
        trial: Trial,
        stilled_by: impl Fn(&Relic) -> Option<&'static str>,
    ) {
        if let Some(amounts) = hero.origin.get().effects.get(&trial.kind) {
            self.add(amounts, 1, 1);
        }
        for held in &hero.relics {
            let relic = held.get();
            let potency = hero.potency(relic, hero.health, trial.boss.is_some());
            if let Some(amounts) = relic.effects.get(&trial.kind)
                && potency > 0
            {
                self.add(amounts, potency, 1);
            }
            let Some(here) = relic.here.get(&trial.kind).filter(|_| potency > 0) else {
                continue;
            };
            match (relic.class, stilled_by(relic)) {
                (RelicClass::Leak, Some(ban)) => {
                    let words = format!("It does nothing here, as {ban} forbids it.");
                    self.leak = Some((held.badge(), words));
                }
                (RelicClass::Leak, None) => {
                    let words = leak_words(relic, trial.kind, hero.stake);
                    self.leak = Some((held.badge(), words));
                }
                (_, Some(_)) => {}
                _ if relic.rule.is_empty() => self.relics.push((held.badge(), here)),
                _ => self.relics.push((held.badge(), &relic.rule)),
            }
        }
    }

    pub(super) fn add_pressure(&mut self, ruleset: &'static Ruleset, kind: Kind, pressure: i32) {
        self.add(&ruleset.games[kind].pressure, pressure, PRESSURE_UNIT);
    }

    pub(super) fn add_twist(&mut self, twist: Handle<Twist>, kind: Kind) {
        if let Some(amounts) = twist.get().effects.get(&kind) {
            self.add(amounts, 1, 1);
        }
        if let Some(does) = twist.get().does.get(&kind) {
            self.twists.push((twist.badge(), does));
        }
    }

    /// As the stage's game takes them.
    pub(super) fn stage_modifiers(&self) -> Modifiers {
        let mut modifiers = Modifiers::default();
        for (name, amount) in &self.modifiers {
            modifiers = modifiers.with(name, *amount);
        }
        modifiers
    }

    fn add(&mut self, amounts: &'static Amounts, times: i32, unit: i32) {
        for (name, amount) in amounts {
            *self.modifiers.entry(name.as_str()).or_default() += amount * times / unit;
        }
    }
}

fn leak_words(leak: &Relic, kind: Kind, stake: u32) -> String {
    match (leak.does.get(&kind), leak.perk(Perk::Stakes)) {
        (Some(does), _) => does.clone(),
        (None, 0) => leak.rule.clone(),
        (None, most) => format!(
            "Lose at most {most} health here, and your {stake} gold is doubled. Lose more, and it is gone."
        ),
    }
}
