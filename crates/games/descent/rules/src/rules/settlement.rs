//! Coming out of a stage with what it gave.

use engine::StageExit;

use super::event::Event;
use super::node::Trial;
use super::result::StageResult;
use super::state::{Descent, Ending, Usage};
use crate::content::{Badged, Kind, Perk, WARDEN};

impl Descent {
    /// Everything is paid in the move that ends the stage, so that no reload can repeat or skip it.
    pub(super) fn settle(&mut self, exit: &StageExit, events: &mut Vec<Event>) {
        let Some(stage) = self.playing() else { return };
        let (trial, game, cleared) = (stage.trial, stage.guest.game(), exit.cleared);
        let (cause, is_assisted) = (game.cause(), game.is_assisted());
        let (harm, left_with) = (stage.harm, exit.health + stage.late_healing);
        self.ledger.assisted |= is_assisted;
        events.push(Event::StageEnded { cleared });
        let told = events.len();

        let is_failed_puzzle = !cleared && trial.kind.is_puzzle();
        let blows = &self.ruleset.tuning.blows;
        let blow = blows[usize::from(trial.danger - 1)] * u32::from(is_failed_puzzle);
        let health = left_with.min(self.hero.max_health).saturating_sub(blow);
        let change = health.cast_signed() - self.hero.health.cast_signed();
        self.hero.health = health;
        self.ledger.close_stage(trial, cleared, change, health);
        *self.ledger.harm.entry(trial.kind).or_default() += harm;
        self.settle_stake(cleared, harm, events);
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
            self.pay_on_leaving(events);
            self.take_out(trial, exit, events);
        }

        let is_warden = trial.danger == WARDEN;
        self.failed_tries = if is_warden && !cleared {
            self.failed_tries + 1
        } else {
            0
        };
        if self.failed_tries == 0 {
            self.usage = Usage::default();
        }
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

    fn settle_stake(&mut self, cleared: bool, harm: u32, events: &mut Vec<Event>) {
        let stake = std::mem::take(&mut self.hero.stake);
        let is_won = cleared && harm.cast_signed() <= self.hero.perk(Perk::Stakes);
        if stake > 0 && is_won {
            events.push(Event::Told("The pot is doubled."));
            self.hero.earn(2 * stake.cast_signed(), events);
        } else if stake > 0 {
            events.push(Event::Told("The pot is lost."));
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

    /// The kit and the stage's mark come out of any stage that is survived; finds and the reward need a clear.
    fn take_out(&mut self, trial: Trial, exit: &StageExit, events: &mut Vec<Event>) {
        let tuning = &self.ruleset.tuning;
        if tuning.kits.is_some() && !exit.kit.is_empty() {
            self.hero.kits.insert(trial.kind, exit.kit.clone());
        }
        let wage = self.hero.perk(Perk::Wage) * i32::from(exit.cleared);
        let is_paid = exit.cleared || !tuning.one_health;
        let mut gold = self.carried_out(trial.kind, exit.gold) * u32::from(is_paid);
        if let Some(leak) = self.ruleset.games[trial.kind].leak
            && exit.leaks
        {
            self.hero.gain(leak, events);
            if leak.perk(Perk::Stakes) > 0 {
                self.hero.stake = std::mem::take(&mut gold);
            }
        }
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
