//! What the bots count, and the simulator's figures that come of it.

use engine::sim::{Figure, Tally};
use engine::{Millis, Stat};

use crate::content::{Card, Family};

pub const MEDIAN_WALK: &str = "median_walk";
const QUIET: &str = "quiet_actions";
const PLAYS_IN_CHAINS: &str = "chances_to_follow";
const FOLLOWS: &str = "follows";
const WIN_SECONDS: &str = "win_seconds";
/// In percent of wins.
const NOTABLE_SHARE: f64 = 8.0;

/// For each of [`Family::ALL`]: its key, the statistic's label and the figure's.
const LEADS: [(&str, &str, &str); Family::ALL.len()] = [
    (
        "led_by_throwing",
        "Won by throwing",
        "Percent of wins led by throwing",
    ),
    (
        "led_by_traps",
        "Won by traps",
        "Percent of wins led by traps",
    ),
    (
        "led_by_shields",
        "Won by shields",
        "Percent of wins led by shields",
    ),
    (
        "led_by_discards",
        "Won by discards",
        "Percent of wins led by discards",
    ),
    (
        "led_by_helpers",
        "Won by helpers",
        "Percent of wins led by helpers",
    ),
    (
        "led_by_chains",
        "Won by chains",
        "Percent of wins led by chains",
    ),
    ("led_by_fire", "Won by fire", "Percent of wins led by fire"),
];

/// Of one drafted run.
#[derive(Default)]
pub struct Measures {
    /// Actions with no enemy in sight.
    pub quiet: u32,
    /// Actions at which a card could have followed suit, and those at which one did.
    pub chances: u32,
    pub follows: u32,
    /// Its length, and the family that led its deck.
    pub win: Option<(Millis, Option<Family>)>,
}

impl Measures {
    pub fn stats(&self) -> Vec<Stat> {
        let (millis, lead) = self.win.unwrap_or_default();
        let mut stats = vec![
            Stat::new(QUIET, "Actions with no enemy in sight", self.quiet),
            Stat::new(PLAYS_IN_CHAINS, "Chances to follow suit", self.chances),
            Stat::new(FOLLOWS, "Suits followed", self.follows),
            Stat::new(WIN_SECONDS, "Seconds, if won", millis / 1000),
        ];
        for (family, (id, label, _)) in Family::ALL.into_iter().zip(LEADS) {
            stats.push(Stat::new(id, label, lead == Some(family)));
        }
        stats
    }
}

/// The family that most of the cards are of. Of equals, the one whose cards are worth most.
pub fn leading_family(cards: &[Card]) -> Option<Family> {
    let weight = |family: &Family| {
        let members = (cards.iter()).filter(|card| card.kind().families.contains(family));
        (
            members.clone().count(),
            members.map(|card| card.worth()).sum::<u32>(),
        )
    };
    let lead = Family::ALL.into_iter().max_by_key(weight);
    lead.filter(|family| weight(family).0 > 0)
}

pub fn figures(tally: &Tally) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut add = |key, label, value| figures.push(Figure { key, label, value });
    let sum = |id: &str| tally.stats.get(id).map(|stat| stat.value as f64);
    let minutes = tally.per_run(tally.millis as f64) / 60_000.0;
    add(
        "minutes",
        "Minutes an expedition, at a person's pace",
        minutes,
    );
    if sum(MEDIAN_WALK).is_some() {
        let label = "Median steps between enemies, averaged over runs";
        add(MEDIAN_WALK, label, tally.mean(MEDIAN_WALK));
    }
    if let Some(quiet) = sum(QUIET) {
        let share = 100.0 * quiet / tally.actions.max(1) as f64;
        add("quiet", "Percent of actions with no enemy in sight", share);
    }
    if let (Some(follows), Some(chances)) = (sum(FOLLOWS), sum(PLAYS_IN_CHAINS)) {
        let share = 100.0 * follows / chances.max(1.0);
        add(
            "followed",
            "Percent of chances to follow suit that are taken",
            share,
        );
    }
    if let Some(seconds) = sum(WIN_SECONDS).filter(|_| tally.wins > 0) {
        let wins = tally.wins as f64;
        add(
            "win_minutes",
            "Minutes a win, at a person's pace",
            seconds / 60.0 / wins,
        );
        let mut notable = 0.0;
        for (key, _, label) in LEADS {
            let share = 100.0 * sum(key).unwrap_or(0.0) / wins;
            notable += f64::from(share >= NOTABLE_SHARE);
            add(key, label, share);
        }
        add(
            "leading_families",
            "Families that lead at least 8% of wins",
            notable,
        );
    }
    figures
}
