//! Going into a stage with all that the hero carries, and playing it.

use engine::{Millis, Moment, Seed, StageEntry};

use super::briefing::Briefing;
use super::event::Event;
use super::guest::{Guest, Host};
use super::node::Trial;
use super::state::{Descent, Location, Stage};
use super::triggers::Prompt;
use crate::content::{Cue, Decree, GRIM, Kind, Manner, Perk};

impl Host for Descent {
    fn guest(&self) -> Option<(&Guest, Millis)> {
        self.playing().map(|stage| (&stage.guest, stage.began))
    }
}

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
        briefing.add_hero(&self.hero, trial, |relic| self.stilled_by(trial, relic));
        for twist in self.added_twists(trial) {
            briefing.add_twist(twist, trial.kind);
        }
        if let learned @ 1.. = self.learned_pressure(trial) {
            briefing.add_pressure(self.ruleset, trial.kind, learned);
        }
        briefing.reward = trial.reward.map(|reward| self.reward_words(&reward));
        briefing.first_visit = !self.ledger.played.contains(&trial.kind);
        briefing.picks = self.picks(trial, briefing.first_visit);
        briefing
    }

    fn picks(&self, trial: Trial, is_first_visit: bool) -> u32 {
        let kits = self.ruleset.tuning.kits.as_ref();
        let Some(kits) = kits.filter(|_| trial.kind != Kind::Finale) else {
            return 0;
        };
        let missed = kits.catch_up.iter().filter(|depth| **depth <= trial.depth);
        let is_owed = is_first_visit && !self.decrees.contains(&Decree::NoCatchingUp);
        let catch_up = missed.count() as u32 * u32::from(is_owed);
        let from_relics = self.hero.perk(Perk::Picks) * i32::from(self.failed_tries == 0);
        (catch_up + self.hero.picks).saturating_add_signed(from_relics)
    }

    pub(super) fn begin_stage(&mut self, began: Millis, trial: Trial, events: &mut Vec<Event>) {
        let (kind, briefing) = (trial.kind, self.briefing(trial));
        let longer = self.ruleset.tuning.grim_length * u32::from(trial.danger == GRIM);
        let usual_length = self.ruleset.games[kind].length + longer;
        let entry = StageEntry {
            health: self.hero.health,
            max_health: self.hero.max_health,
            length: trial.boss.map_or(usual_length, |boss| boss.length),
            depth: trial.depth,
            difficulty: self.difficulty,
            modifiers: briefing.stage_modifiers(),
            kit: self.hero.kits.get(&kind).cloned().unwrap_or_default(),
            picks: briefing.picks,
        };
        self.hero.picks = 0;
        self.owed.retain(|owed| self.hero.holds(owed.relic));
        let seed = Seed(self.stream("stage").bits()).plus(self.failed_tries.into());
        self.ledger.played.push(kind);
        self.location = Location::Stage(Box::new(Stage {
            serial: self.ledger.played.len() as u32,
            guest: Guest::start(&self.ruleset.guests, kind, seed, &entry),
            trial,
            briefing,
            began,
            health: entry.health,
            harm: 0,
            late_healing: 0,
            was_stirred: false,
            result: None,
        }));
        let name = trial.badge(self.ruleset).name;
        events.push(Event::StageBegan { kind, name });
        let prompts = vec![Prompt::of(Cue::Start), Prompt::at(Moment::Opening)];
        self.react(began, prompts, events);
    }

    /// When time alone would act in the stage in play, on the run's clock.
    pub(crate) fn stage_deadline(&self) -> Option<Millis> {
        let stage = self.playing()?;
        Some(stage.began.saturating_add(stage.guest.game().due()?))
    }

    pub(crate) fn reach_stage_deadline(&mut self, events: &mut Vec<Event>) {
        if let Some(at) = self.stage_deadline()
            && let Some(stage) = self.stage_in_play()
        {
            let moments = stage.guest.reach_deadline(events);
            self.after_move(at, moments, events);
        }
    }

    /// Follows each of the stage's own moves.
    pub(super) fn after_move(&mut self, at: Millis, moments: Vec<Moment>, events: &mut Vec<Event>) {
        if let Some(stage) = self.stage_in_play() {
            stage.note_health();
            stage.was_stirred = false;
        }
        self.react(at, moments.into_iter().map(Prompt::at).collect(), events);
    }
}
