//! Going into a stage with all that the hero carries, and coming out with what it gave.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::{Millis, Modifiers, Seed, StageEntry, StageExit};

use super::{Descent, Ending, Guest, Place};
use crate::content::{ACTS, Amounts, Badged, Manner, Perk, RELICS, TUNING};
use crate::map::{GUARDIAN, Trial, WARDEN};
use crate::{Briefing, Event, Kind, StageResult};

/// `games.ron` gives each modifier's amount for this much pressure.
const PRESSURE_UNIT: i32 = 100;

/// What failing a puzzle costs besides its own toll, for each danger.
static WARNINGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let warn = |(danger, blow): (u8, &u32)| match danger {
        _ if *blow == 0 => "Failing here forfeits the reward.".to_owned(),
        WARDEN => format!("Failing here costs {blow} more health, and he must be faced again."),
        _ => format!("Failing here costs {blow} more health, and the reward."),
    };
    (1..).zip(&TUNING.blows).map(warn).collect()
});

#[derive(Clone)]
pub struct Stage {
    pub serial: u32,
    pub trial: Trial,
    /// As it stood at the door.
    pub briefing: Briefing,
    pub began: Millis,
    pub guest: Guest,
    pub result: Option<StageResult>,
}

impl Descent {
    pub(crate) fn stage_in_play(&mut self) -> Option<&mut Stage> {
        match &mut self.place {
            Place::Stage(stage) if stage.result.is_none() => Some(stage),
            _ => None,
        }
    }

    pub(crate) fn playing(&self) -> Option<&Stage> {
        match &self.place {
            Place::Stage(stage) if stage.result.is_none() => Some(stage),
            _ => None,
        }
    }

    /// In a stage, what the hero would leave it with now.
    pub(crate) fn health(&self) -> u32 {
        let in_stage = self.playing().map(|stage| stage.guest.game().health());
        in_stage
            .unwrap_or(self.hero.health)
            .min(self.hero.max_health)
    }

    fn manner(&self, kind: Kind) -> &'static Manner {
        let terms = kind.terms();
        let by_moves = terms.manner_by_moves.as_ref().filter(|_| self.by_moves);
        by_moves.unwrap_or(&terms.manner)
    }

    /// The terms on which the hero would enter now.
    pub(crate) fn briefing(&self, trial: Trial) -> Briefing {
        let Trial {
            kind, twist, boss, ..
        } = trial;
        let (act, manner) = (&ACTS[trial.act], self.manner(kind));
        let mut modifiers = BTreeMap::new();
        let mut add = |amounts: Option<&'static Amounts>, times: i32, unit: i32| {
            for (name, amount) in amounts.into_iter().flatten() {
                *modifiers.entry(name.as_str()).or_default() += amount * times / unit;
            }
        };
        // A boss's own modifiers stand in for its danger.
        let above_mild = i32::from(trial.danger - 1) * i32::from(trial.danger < GUARDIAN);
        let pressure =
            TUNING.pressure[&self.difficulty] + act.pressure + TUNING.danger_pressure * above_mild;
        add(Some(&kind.terms().pressure), pressure, PRESSURE_UNIT);
        add(Some(&manner.base), 1, 1);
        add(act.effects.get(&kind), 1, 1);
        add(twist.and_then(|twist| twist.effects.get(&kind)), 1, 1);
        add(boss.map(|boss| &boss.modifiers), 1, 1);
        let mut relics = Vec::new();
        for relic in &self.hero.relics {
            let potency = self.hero.potency(relic, boss.is_some());
            if let Some(does) = relic.does_when.get(&kind).filter(|_| potency > 0) {
                add(relic.effects.get(&kind), potency, 1);
                relics.push((relic.badge(), does.as_str()));
            }
        }
        let mut lesson: Vec<&str> = manner.lesson.iter().map(String::as_str).collect();
        if kind.is_puzzle() {
            lesson.push(&WARNINGS[usize::from(trial.danger - 1)]);
        }
        Briefing {
            exchange: &manner.exchange,
            reward: trial.reward.map(|reward| self.reward_words(reward)),
            lesson,
            first_visit: !self.ledger.played.contains(&kind),
            relics,
            modifiers,
        }
    }

    pub(super) fn begin_stage(&mut self, began: Millis, trial: Trial, events: &mut Vec<Event>) {
        let (kind, briefing) = (trial.kind, self.briefing(trial));
        let amounts = briefing.modifiers.iter();
        let entry = StageEntry {
            health: self.hero.health,
            max_health: self.hero.max_health,
            length: trial.boss.map_or(kind.terms().length, |boss| boss.length),
            depth: trial.depth,
            difficulty: self.difficulty,
            modifiers: amounts.fold(Modifiers::default(), |all, (name, amount)| {
                all.with(name, *amount)
            }),
        };
        let seed = Seed(self.stream("stage").bits()).plus(self.failed_tries.into());
        self.ledger.played.push(kind);
        self.place = Place::Stage(Box::new(Stage {
            serial: self.ledger.played.len() as u32,
            guest: Guest::start(kind, seed, &entry),
            trial,
            briefing,
            began,
            result: None,
        }));
        let name = trial.badge().name;
        events.push(Event::StageBegan { kind, name });
    }

    pub(crate) fn settle_if_over(&mut self, events: &mut Vec<Event>) {
        if let Some(exit) = self.playing().and_then(|stage| stage.guest.game().exit()) {
            self.settle(&exit, events);
        }
    }

    /// Everything is paid in the move that ends the stage, so that no reload can repeat or skip it.
    pub(super) fn settle(&mut self, exit: &StageExit, events: &mut Vec<Event>) {
        let Some(stage) = self.playing() else { return };
        let (trial, game, cleared) = (stage.trial, stage.guest.game(), exit.cleared);
        let (cause, is_assisted) = (game.cause(), game.is_assisted());
        self.ledger.assisted |= is_assisted;
        events.push(Event::StageEnded { cleared });
        let told = events.len();

        let is_failed_puzzle = !cleared && trial.kind.is_puzzle();
        let blow = TUNING.blows[usize::from(trial.danger - 1)] * u32::from(is_failed_puzzle);
        let health = exit.health.min(self.hero.max_health).saturating_sub(blow);
        let change = health.cast_signed() - self.hero.health.cast_signed();
        self.hero.health = health;
        self.ledger.close_stage(trial, cleared, change, health);
        while let Some(omen) = self.hero.with_perk(Perk::Fleeting) {
            self.hero.lose(omen, &mut Vec::new());
        }
        if health == 0 && !self.revive(events) {
            self.ending = Some(Ending::Died(trial.kind, cause));
            events.push(Event::Died);
        } else {
            self.take_out(trial, exit, events);
        }

        let is_warden = trial.danger == WARDEN;
        self.failed_tries = if is_warden && !cleared {
            self.failed_tries + 1
        } else {
            0
        };
        if cleared && self.ending.is_none() && self.path.len() == self.map.rows.len() {
            self.ending = Some(Ending::Won);
            events.push(Event::Won);
        }
        if let Some(visit) = self.path.last_mut() {
            (visit.cleared, visit.health) = (cleared, self.hero.health);
        }
        self.take_stock();
        let result = StageResult::new(trial, cleared, change, &events[told..]);
        if let Some(stage) = self.stage_in_play() {
            stage.result = Some(result);
        }
    }

    fn revive(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(relic) = self.hero.with_perk(Perk::Revive) else {
            return false;
        };
        events.push(Event::Revived(relic.badge()));
        self.hero.lose(relic, events);
        self.hero
            .mend(self.hero.share(TUNING.revival.cast_signed()), events);
        true
    }

    /// Gold is kept from any stage that is survived; finds and the reward need a clear.
    fn take_out(&mut self, trial: Trial, exit: &StageExit, events: &mut Vec<Event>) {
        let wage = self.hero.perk(Perk::Wage) * i32::from(exit.cleared);
        let gold = exit.gold * trial.kind.terms().gold / 100;
        self.hero.earn(gold.cast_signed() + wage, events);
        if !exit.cleared {
            return;
        }
        self.hero.mend(self.hero.perk(Perk::Mend), events);
        for find in RELICS.iter() {
            if let Some((kind, sources)) = &find.from
                && *kind == trial.kind
                && (sources.is_empty() || sources.iter().any(|id| exit.finds.contains(id)))
            {
                self.hero.gain(find, events);
            }
        }
        self.enact(trial.reward.map_or(&[], |reward| &reward.deeds), events);
    }
}
