//! What a run has amounted to: its score, statistics and achievements.

use engine::content::Handle;
use engine::{Difficulty, GAVE_UP, Outcome, Report, Stat};

use super::node::{Trial, Venue};
use super::state::{Descent, Ending};
use crate::content::{Boss, GRIM, GUARDIAN, HaltKind, Kind, RelicClass, WARDEN};

/// The ids of three statistics.
pub const CLEARED: &str = "stages_cleared";
pub const LOST: &str = "stages_lost";
pub const HEALTH_LOST: &str = "health_lost";

/// The id and label of the statistic for each of [`Kind::ALL`], in an edition with one health.
pub const LOST_IN: [(&str, &str); 5] = [
    ("lost_in_crypt", "Health lost in Crypt"),
    ("lost_in_cards", "Health lost in Cards"),
    ("lost_in_doors", "Health lost in Doors"),
    ("lost_in_sweeper", "Health lost in Sweeper"),
    ("lost_in_temple", "Health lost in Temple"),
];

engine::achievements! {
    of Descent, with locks:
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
        |run| run.ledger.met.within(&run.ruleset.relics).any(|relic| relic.class == RelicClass::Creed);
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
        |run| run.has_won() && run.hero.origin != run.ruleset.default_hero();
    "sexton", "descent.tomb", "Six Feet Further", "Win as the Sexton.",
        |run| run.has_won() && run.hero.origin.id == "sexton";
    "gambler", "descent.gambler", "House Advantage", "Win as the Gambler.",
        |run| run.has_won() && run.hero.origin.id == "gambler";
    "scholar", "descent.scholar", "Peer Reviewed", "Win as the Scholar.",
        |run| run.has_won() && run.hero.origin.id == "scholar";
    "rich", "ui.coin", "Can't Take It With You", "Win with 400 gold unspent.",
        |run| run.has_won() && run.hero.gold >= 400;
    "unscathed", "ui.shield", "Model Prisoner", "Win having lost at most 15 health in all the stages.",
        |run| run.has_won() && run.ledger.harm.values().sum::<u32>() <= 15;
    "ascetic", "descent.overload", "Nothing to Declare", "Win with three relics or fewer.",
        |run| run.has_won() && run.hero.dealt().count() <= 3;
    "sleepless", "descent.camp", "No Rest for the Wicked", "Win, stopping at one camp at most.",
        |run| run.has_won() && run.halts_of(HaltKind::Camp) <= 1;
    "window", "descent.merchant", "Just Looking", "Win, visiting no merchant.",
        |run| run.has_won() && run.halts_of(HaltKind::Merchant) == 0;
}

pub fn report(run: &Descent) -> Report {
    let ledger = &run.ledger;
    let is_assisted_now = run
        .playing()
        .is_some_and(|stage| stage.guest.game().is_assisted());
    let one_health = run.ruleset.tuning.one_health;
    let health_lost = match one_health {
        true => ledger.harm.values().sum::<u32>() + run.hero.hurt,
        false => ledger.health_lost,
    };
    let mut stats = vec![
        Stat::new(CLEARED, "Stages cleared", run.cleared().count() as u32),
        Stat::new(LOST, "Stages lost", ledger.failed),
        Stat::new(HEALTH_LOST, "Health lost", health_lost),
        Stat::new("relics", "Relics", run.relics_held()),
        Stat::new("creeds", "Creeds", run.hero.count(RelicClass::Creed) as u32),
        Stat::new("gold_left", "Gold left", run.hero.gold),
    ];
    if one_health {
        let lost_in = |kind| ledger.harm.get(&kind).copied().unwrap_or(0);
        for (kind, (id, label)) in Kind::ALL.into_iter().zip(LOST_IN) {
            stats.push(Stat::new(id, label, lost_in(kind)));
        }
        stats.extend([
            Stat::new(
                "lost_in_finale",
                "Health lost in the finale",
                lost_in(Kind::Finale),
            ),
            Stat::new("lost_between", "Health lost between stages", run.hero.hurt),
        ]);
    }
    Report {
        stats,
        met: run.met(),
        build: run.build(),
        achievements: earned(run),
        assisted: ledger.assisted || is_assisted_now,
    }
}

impl Descent {
    fn halts_of(&self, kind: HaltKind) -> usize {
        let venues = self.visited().map(|(node, _)| node.venue);
        let is_such = |venue: &Venue| matches!(venue, Venue::Halt(site) if site.kind == kind);
        venues.filter(is_such).count()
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
        self.hero.dealt().count() as u32
    }

    pub(crate) fn score(&self) -> u32 {
        let tuning = &self.ruleset.tuning;
        let danger: u32 = self.cleared().map(|trial| u32::from(trial.danger)).sum();
        let for_winning =
            tuning.points_a_win + tuning.points_a_health * self.hero.health + self.hero.gold;
        tuning.points_a_danger * danger + for_winning * u32::from(self.has_won())
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let cause = match self.ending.as_ref()? {
            Ending::Won => "defeated the Warden".to_owned(),
            Ending::Died(kind, cause) => kind.ending(cause),
        };
        Some(self.outcome_as(cause))
    }

    pub(crate) fn resignation(&self) -> Outcome {
        self.outcome_as(GAVE_UP.to_owned())
    }

    fn outcome_as(&self, cause: String) -> Outcome {
        Outcome {
            won: self.has_won(),
            score: self.score(),
            cause,
        }
    }

    /// Finds and creeds are left out, as nobody picks them.
    fn build(&self) -> Vec<String> {
        let dealt = self.hero.dealt();
        let gained = dealt.filter(|relic| !self.ledger.starting_kit.contains(*relic));
        gained.map(Handle::codex_id).collect()
    }

    fn met(&self) -> Vec<String> {
        let tuning = &self.ruleset.tuning;
        let acts = self.ruleset.acts.iter().filter(|act| *act <= self.act());
        let acts = acts.filter(|_| tuning.lists("act"));
        let relics = self.ledger.met.within(&self.ruleset.relics);
        let relics = relics.filter(|relic| tuning.lists(relic.codex_kind()));
        let mut met: Vec<String> = acts.map(Handle::codex_id).collect();
        met.extend(relics.map(Handle::codex_id));
        met.extend(self.map.writ.iter().map(|twist| twist.codex_id()));
        for (node, _) in self.visited() {
            match node.venue {
                Venue::Halt(site) if tuning.lists(site.codex_kind()) => met.push(site.codex_id()),
                Venue::Halt(_) => {}
                Venue::Stage(trial) => {
                    met.extend(trial.twist.map(Handle::codex_id));
                    met.extend(trial.boss.map(Boss::codex_id));
                }
            }
        }
        met.sort_unstable();
        met.dedup();
        met
    }
}
