//! Going into a stage with all that the hero carries, and coming out with what it gave.

use engine::{Millis, Seed, StageEntry, StageExit};

use super::briefing::Briefing;
use super::event::Event;
use super::guest::Guest;
use super::map::Trial;
use super::result::StageResult;
use super::state::{Descent, Ending, Location, Stage};
use crate::content::{Badged, Kind, Manner, Perk, WARDEN};

impl Descent {
    fn manner(&self, kind: Kind) -> &'static Manner {
        let terms = &self.ruleset.games[kind];
        let by_moves = terms.manner_by_moves.as_ref().filter(|_| self.by_moves);
        by_moves.unwrap_or(&terms.manner)
    }

    /// The terms on which the hero would enter now.
    pub(crate) fn briefing(&self, trial: Trial) -> Briefing {
        let manner = self.manner(trial.kind);
        let mut briefing = Briefing::new(self.ruleset, self.difficulty, manner, trial);
        briefing.add_relics(&self.hero, trial);
        briefing.reward = trial.reward.map(|reward| self.reward_words(&reward));
        briefing.first_visit = !self.ledger.played.contains(&trial.kind);
        briefing
    }

    pub(super) fn begin_stage(&mut self, began: Millis, trial: Trial, events: &mut Vec<Event>) {
        let (kind, briefing) = (trial.kind, self.briefing(trial));
        let usual_length = self.ruleset.games[kind].length;
        let entry = StageEntry {
            health: self.hero.health,
            max_health: self.hero.max_health,
            length: trial.boss.map_or(usual_length, |boss| boss.length),
            depth: trial.depth,
            difficulty: self.difficulty,
            modifiers: briefing.stage_modifiers(),
            ..StageEntry::default()
        };
        let seed = Seed(self.stream("stage").bits()).plus(self.failed_tries.into());
        self.ledger.played.push(kind);
        self.location = Location::Stage(Box::new(Stage {
            serial: self.ledger.played.len() as u32,
            guest: Guest::start(&self.ruleset.guests, kind, seed, &entry),
            trial,
            briefing,
            began,
            result: None,
        }));
        let name = trial.badge(self.ruleset).name;
        events.push(Event::StageBegan { kind, name });
    }

    /// When time alone would act in the stage in play, on the run's clock.
    pub(crate) fn stage_deadline(&self) -> Option<Millis> {
        let stage = self.playing()?;
        Some(stage.began.saturating_add(stage.guest.game().due()?))
    }

    pub(crate) fn reach_stage_deadline(&mut self, events: &mut Vec<Event>) {
        if let Some(stage) = self.stage_in_play() {
            stage.guest.reach_deadline(events);
            self.settle_if_over(events);
        }
    }

    pub(super) fn settle_if_over(&mut self, events: &mut Vec<Event>) {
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
        let blows = &self.ruleset.tuning.blows;
        let blow = blows[usize::from(trial.danger - 1)] * u32::from(is_failed_puzzle);
        let health = exit.health.min(self.hero.max_health).saturating_sub(blow);
        let change = health.cast_signed() - self.hero.health.cast_signed();
        self.hero.health = health;
        self.ledger.close_stage(trial, cleared, change, health);
        while let Some(omen) = self.hero.with_perk(Perk::Fleeting) {
            self.hero.lose(omen, &mut Vec::new());
        }
        if self.hero.health == 0 {
            self.revive(events);
        }
        if self.hero.health == 0 {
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

    /// Spends a relic that turns death aside, if the hero has one.
    fn revive(&mut self, events: &mut Vec<Event>) {
        let Some(relic) = self.hero.with_perk(Perk::Revive) else {
            return;
        };
        events.push(Event::Revived(relic.badge()));
        self.hero.lose(relic, events);
        let health = self.hero.share(self.ruleset.tuning.revival.cast_signed());
        self.hero.mend(health, events);
    }

    /// What a game's own gold adds to the purse.
    pub(crate) fn carried_out(&self, kind: Kind, gold: u32) -> u32 {
        gold * self.ruleset.games[kind].gold / 100
    }

    /// Gold is kept from any stage that is survived; finds and the reward need a clear.
    fn take_out(&mut self, trial: Trial, exit: &StageExit, events: &mut Vec<Event>) {
        let wage = self.hero.perk(Perk::Wage) * i32::from(exit.cleared);
        let gold = self.carried_out(trial.kind, exit.gold);
        self.hero.earn(gold.cast_signed() + wage, events);
        if !exit.cleared {
            return;
        }
        self.hero.mend(self.hero.perk(Perk::Mend), events);
        for find in &self.ruleset.relics {
            if find.is_found_in(trial.kind, &exit.finds) {
                self.hero.gain(find, events);
            }
        }
        if let Some(reward) = trial.reward {
            self.enact(&reward.deeds, events);
        }
    }
}
