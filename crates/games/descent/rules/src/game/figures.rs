//! Descent's additions to the simulator's report.

use engine::sim::{Figure, Tally};

use crate::bots::AVOIDS;
use crate::content::Kind;
use crate::rules::{CLEARED, HEALTH_LOST, LOST, LOST_IN};

/// Keys and labels, in the order of [`Kind::ALL`].
const DEATHS: [(&str, &str); 5] = [
    ("deaths_crypt", "Percent of deaths in Crypt"),
    ("deaths_cards", "Percent of deaths in Cards"),
    ("deaths_doors", "Percent of deaths in Doors"),
    ("deaths_sweeper", "Percent of deaths in Sweeper"),
    ("deaths_temple", "Percent of deaths in Temple"),
];

const HARM: [(&str, &str); 5] = [
    ("harm_crypt", "Percent of health lost in Crypt"),
    ("harm_cards", "Percent of health lost in Cards"),
    ("harm_doors", "Percent of health lost in Doors"),
    ("harm_sweeper", "Percent of health lost in Sweeper"),
    ("harm_temple", "Percent of health lost in Temple"),
];

const WINS_WITHOUT: [(&str, &str); 5] = [
    ("wins_without_crypt", "Percent won without Crypt"),
    ("wins_without_cards", "Percent won without Cards"),
    ("wins_without_doors", "Percent won without Doors"),
    ("wins_without_sweeper", "Percent won without Sweeper"),
    ("wins_without_temple", "Percent won without Temple"),
];

const MILLIS_A_MINUTE: f64 = 60_000.0;

pub fn figures(tally: &Tally) -> Vec<Figure> {
    let deaths = Kind::ALL.map(|kind| deaths_in(tally, kind));
    let all = (deaths.iter().sum::<f64>() + deaths_in(tally, Kind::Finale)).max(1.0);
    let mut figures = Vec::new();
    for ((key, label), there) in DEATHS.into_iter().zip(deaths) {
        let value = 100.0 * there / all;
        figures.push(Figure { key, label, value });
    }
    for ((key, label), (id, _)) in HARM.into_iter().zip(LOST_IN) {
        if tally.stats.contains_key(id) {
            let value = 100.0 * tally.mean(id) / tally.mean(HEALTH_LOST).max(1.0);
            figures.push(Figure { key, label, value });
        }
    }
    for ((key, label), (id, _)) in WINS_WITHOUT.into_iter().zip(AVOIDS) {
        if let Some(runs) = tally.stats.get(id).filter(|runs| runs.value > 0) {
            let wins = tally.stats_in_wins.get(id).copied().unwrap_or(0);
            let value = 100.0 * wins as f64 / runs.value as f64;
            figures.push(Figure { key, label, value });
        }
    }
    let stages = tally.mean(CLEARED) + tally.mean(LOST);
    figures.push(Figure {
        key: "minutes_a_stage",
        label: "Minutes a stage and its halt, at a person's pace",
        value: tally.per_run(tally.millis as f64) / MILLIS_A_MINUTE / stages.max(1.0),
    });
    if tally.wins > 0 {
        figures.push(Figure {
            key: "minutes_a_win",
            label: "Minutes a win, at a person's pace",
            value: tally.millis_in_wins as f64 / MILLIS_A_MINUTE / tally.wins as f64,
        });
    }
    figures
}

fn deaths_in(tally: &Tally, kind: Kind) -> f64 {
    let endings = tally.endings.iter();
    let there = endings.filter(|(ending, _)| kind.is_named_in(ending));
    there.map(|(_, count)| count).sum::<u64>() as f64
}
