//! What a run has amounted to, and what is kept of past days.

use std::collections::BTreeMap;

use engine::text::counted;
use engine::{Options, Outcome, Progress, Report, Stat};
use serde::{Deserialize, Serialize};

use super::content::Ruleset;
use super::rules::{Five, MOST_STARS, Room, STARS_A_STAGE};
use crate::content::Kind;

/// The id and label of the statistic for each of [`Kind::ALL`].
const STARS_IN: [(&str, &str); 5] = [
    ("stars_in_crypt", "Stars in Crypt"),
    ("stars_in_cards", "Stars in Cards"),
    ("stars_in_doors", "Stars in Doors"),
    ("stars_in_sweeper", "Stars in Sweeper"),
    ("stars_in_temple", "Stars in Temple"),
];

engine::achievements! {
    of Five:
    "full_hand", "ui.calendar", "Full Hand", "Clear all five stages.",
        Five::has_won;
    "thirteen", "ui.star", "Baker's Dozen", "Earn thirteen stars in a day.",
        |run| run.stars() >= 13;
    "fourteen", "ui.star", "One Short", "Earn fourteen stars in a day.",
        |run| run.stars() >= 14;
    "fifteen", "ui.trophy", "Constellation", "Earn all fifteen stars.",
        |run| run.stars() == MOST_STARS;
    "unhurt", "ui.heart", "Not a Scratch", "Clear all five stages without losing health.",
        |run| run.has_won() && run.marks.iter().all(|mark| mark.harm == 0);
    "feats", "ui.dice", "Show-Off", "Clear all five stages, each with its feat.",
        |run| run.has_won() && run.marks.iter().all(|mark| mark.has_feat);
    "close_call", "ui.skull", "By a Whisker", "Clear a stage with 3 health or less.",
        |run| run.marks.iter().any(|mark| mark.cleared == Some(true) && mark.health <= 3);
    "rally", "ui.again", "Shrug It Off", "Lose a stage, and earn ten stars all the same.",
        |run| run.marks.iter().any(|mark| mark.cleared == Some(false)) && run.stars() >= 10;
    "late", "ui.hourglass", "Better Late", "Clear all five stages of a past day.",
        |run| run.has_won() && run.day.is_some();
}

/// In a row: the star for clearing, for health and for the feat, and one that was not earned.
const EARNED: [char; STARS_A_STAGE as usize] = ['✅', '💚', '⭐'];
const MISSED: char = '⬛';

impl Five {
    fn has_won(&self) -> bool {
        self.is_over() && self.marks.iter().all(|mark| mark.cleared == Some(true))
    }

    fn stars_in(&self, kind: Kind) -> u32 {
        let rooms = self.entered().filter(|(room, _)| room.kind == kind);
        rooms.map(|(room, mark)| room.stars(mark)).sum()
    }

    pub(super) fn outcome_so_far(&self) -> Outcome {
        let table = &self.ruleset.table;
        let cleared = self.marks.iter().filter(|mark| mark.cleared == Some(true));
        let health: u32 = cleared.map(|mark| mark.health).sum();
        let cause = match self.is_prologue() {
            true => "found the hall".to_owned(),
            false => format!("{} of {MOST_STARS}", counted(self.stars(), "star")),
        };
        Outcome {
            won: self.has_won(),
            score: table.points_a_star * self.stars() + table.points_a_health * health,
            cause,
        }
    }

    pub(super) fn summary(&self) -> Report {
        let harm: u32 = self.marks.iter().map(|mark| mark.harm).sum();
        let mut stats = vec![
            Stat::new("stars", "Stars", self.stars()),
            Stat::new("health_lost", "Health lost", harm),
        ];
        for (kind, (id, label)) in Kind::ALL.into_iter().zip(STARS_IN) {
            stats.push(Stat::new(id, label, self.stars_in(kind)));
        }
        Report {
            stats,
            achievements: match self.is_prologue() {
                true => Vec::new(),
                false => earned(self),
            },
            ..Report::default()
        }
    }

    /// Each names its game and its count, so that a screen reader needs no legend.
    pub(super) fn rows(&self) -> Vec<String> {
        let row = |(index, room): (usize, &Room)| {
            let cleared = self
                .marks
                .get(index)
                .filter(|mark| mark.cleared == Some(true));
            let earned = cleared.map(|mark| room.goals(*mark)).unwrap_or_default();
            let symbol = |(symbol, is_earned)| if is_earned { symbol } else { MISSED };
            let symbols: String = EARNED.into_iter().zip(earned).map(symbol).collect();
            let stars = self.stars_in(room.kind);
            format!("{symbols} {} {stars}/{STARS_A_STAGE}", room.kind)
        };
        self.rooms.iter().enumerate().map(row).collect()
    }
}

impl Ruleset {
    /// Health never adds up to a star, so a score tells its stars.
    pub fn stars_of(&self, outcome: &Outcome) -> u32 {
        outcome.score / self.table.points_a_star.max(1)
    }
}

/// The most stars that each past day has been played for, after its time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LateDays {
    pub stars: BTreeMap<String, u32>,
}

impl Progress<Five> for LateDays {
    const VERSION: u32 = 1;

    fn begin(&self, _ruleset: &'static Ruleset, _options: &mut Options) {}

    fn absorb(&mut self, other: &Self, _ruleset: &'static Ruleset) {
        for (day, stars) in &other.stars {
            let best = self.stars.entry(day.clone()).or_default();
            *best = *stars.max(best);
        }
    }

    fn settle(&mut self, game: &Five, _outcome: &Outcome) {
        if let Some(day) = &game.day {
            let best = self.stars.entry(day.clone()).or_default();
            *best = game.stars().max(*best);
        }
    }
}
