//! What a run has amounted to: its score, statistics, achievements and digest.

use engine::{Difficulty, Digest, Outcome, Report, Stat};

use super::{Descent, Ending, Offer, Place};
use crate::codex::page_id;
use crate::content::{ACTS, HEROES, Relic, TUNING};
use crate::hero::Hero;
use crate::map::{GUARDIAN, Trial, Venue, WARDEN};
use crate::{Kind, RelicClass};

pub const CLEARED: &str = "Stages cleared";
pub const LOST: &str = "Stages lost";

const GRIM: u8 = 3;
const CLOSE_CALL: u32 = 2;

#[derive(Clone, Default)]
pub struct Ledger {
    /// The game of each stage started, second tries included.
    pub played: Vec<Kind>,
    pub assisted: bool,
    pub doubled: bool,
    met: Vec<&'static Relic>,
    failed: u32,
    health_lost: u32,
    had_close_call: bool,
}

impl Ledger {
    pub fn of(hero: &Hero) -> Self {
        Self {
            met: hero.relics.clone(),
            ..Self::default()
        }
    }

    pub fn meet(&mut self, relics: &[&'static Relic]) {
        for relic in relics {
            if !self.met.contains(relic) {
                self.met.push(relic);
            }
        }
    }

    /// `change` is what the stage did to health, and `health` what it left.
    pub fn close_stage(&mut self, trial: Trial, cleared: bool, change: i32, health: u32) {
        self.failed += u32::from(!cleared);
        self.health_lost += change.min(0).unsigned_abs();
        self.had_close_call |= cleared && trial.boss.is_some() && health <= CLOSE_CALL;
    }
}

engine::achievements! {
    of Descent:
    "guardian", "descent.cellars", "Below the Cellars", "Defeat a guardian.",
        |run| run.cleared_of(GUARDIAN) >= 1;
    "gaol", "descent.gaol", "Visiting Hours", "Face the Warden.",
        |run| run.trials().any(|(trial, _)| trial.danger == WARDEN);
    "win", "ui.key", "Every Lock", "Defeat the Warden.",
        |run| run.has_won();
    "win_hard", "ui.trophy", "The Long Way Down", "Defeat the Warden on hard.",
        |run| run.has_won() && run.difficulty == Difficulty::Hard;
    "all_five", "ui.star", "Jack of All Trades", "Clear a stage of each game in one run.",
        |run| Kind::ALL.iter().all(|kind| run.cleared().any(|trial| trial.kind == *kind));
    "only_three", "ui.compass", "Set in Your Ways", "Win, having played only three of the games.",
        |run| run.has_won() && Kind::ALL.iter().filter(|kind| run.ledger.played.contains(kind)).count() <= 3;
    "creed", "descent.relic", "True Believer", "Complete a creed.",
        |run| run.ledger.met.iter().any(|relic| relic.class == RelicClass::Creed);
    "two_creeds", "ui.book", "Broad Church", "Have two creeds complete at once.",
        |run| run.hero.count(RelicClass::Creed) >= 2;
    "cursed", "descent.curse", "Terms and Conditions", "Win while carrying three curses.",
        |run| run.has_won() && run.hero.count(RelicClass::Cursed) >= 3;
    "grim", "ui.skull", "Asking for It", "Clear five grim stages in one run.",
        |run| run.cleared_of(GRIM) >= 5;
    "close_call", "ui.heart", "Not Today", "Defeat a guardian or a phase of the Warden with 2 health or less.",
        |run| run.ledger.had_close_call;
    "doubled", "temple.vase_gilded", "Pot Luck", "Have a vase double your stake.",
        |run| run.ledger.doubled;
    "other_hero", "descent.sexton", "Understudy", "Win as a hero whom you have unlocked.",
        |run| run.has_won() && run.hero.origin.id != HEROES[0].id;
}

impl Descent {
    pub(crate) fn has_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    fn cleared(&self) -> impl Iterator<Item = Trial> {
        self.trials()
            .filter(|(_, visit)| visit.cleared)
            .map(|(trial, _)| trial)
    }

    fn cleared_of(&self, danger: u8) -> usize {
        self.cleared()
            .filter(|trial| trial.danger == danger)
            .count()
    }

    pub(crate) fn relics_held(&self) -> u32 {
        (self.hero.count(RelicClass::Relic) + self.hero.count(RelicClass::Cursed)) as u32
    }

    pub(crate) fn score(&self) -> u32 {
        let danger: u32 = self.cleared().map(|trial| u32::from(trial.danger)).sum();
        let for_winning =
            TUNING.points_a_win + TUNING.points_a_health * self.hero.health + self.hero.gold;
        TUNING.points_a_danger * danger + for_winning * u32::from(self.has_won())
    }

    pub(crate) fn outcome_as(&self, cause: String) -> Outcome {
        Outcome {
            won: self.has_won(),
            score: self.score(),
            cause,
        }
    }

    pub(crate) fn summary(&self) -> Report {
        let ledger = &self.ledger;
        let earned = ACHIEVEMENTS
            .iter()
            .zip(TESTS)
            .filter(|(_, test)| test(self));
        let is_assisted_now = self
            .playing()
            .is_some_and(|stage| stage.guest.game().is_assisted());
        Report {
            stats: vec![
                Stat::new(CLEARED, self.cleared().count() as u32),
                Stat::new(LOST, ledger.failed),
                Stat::new("Health lost", ledger.health_lost),
                Stat::new("Relics", self.relics_held()),
                Stat::new("Creeds", self.hero.count(RelicClass::Creed) as u32),
                Stat::new("Gold left", self.hero.gold),
            ],
            met: self.met(),
            achievements: earned.map(|(achievement, _)| achievement.id).collect(),
            assisted: ledger.assisted || is_assisted_now,
        }
    }

    fn met(&self) -> Vec<String> {
        let acts = ACTS[..=self.map.rows[self.row()].act].iter();
        let mut met: Vec<String> = acts.map(|act| page_id("act", &act.id)).collect();
        met.extend(
            self.ledger
                .met
                .iter()
                .map(|relic| page_id("relic", &relic.id)),
        );
        for (node, _) in self.visited() {
            match node.venue {
                Venue::Halt(site) => met.push(page_id("halt", &site.id)),
                Venue::Stage(trial) => {
                    met.extend(trial.twist.map(|twist| page_id("twist", &twist.id)));
                    met.extend(trial.boss.map(|boss| page_id("boss", &boss.id)));
                }
            }
        }
        met.sort_unstable();
        met.dedup();
        met
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        let hero = &self.hero;
        for number in [
            hero.health,
            hero.max_health,
            hero.gold,
            self.score(),
            self.failed_tries,
        ] {
            digest.number(number);
        }
        for relic in hero.relics.iter().chain(&self.spoils) {
            digest.text(&relic.id);
        }
        for visit in &self.path {
            digest.number(visit.lane).number(visit.health);
        }
        match &self.place {
            Place::Fork => _ = digest.text("fork"),
            Place::Stage(stage) => stage.guest.game().feed(digest.number(stage.began)),
            Place::Halt(halt) => {
                digest.text(&halt.site.id);
                for offer in &halt.offers {
                    digest.text(match offer {
                        Offer::Relic(relic) => &relic.id,
                        Offer::Choice(_) => "choice",
                        Offer::Sold(_) => "sold",
                    });
                }
            }
        }
    }
}
