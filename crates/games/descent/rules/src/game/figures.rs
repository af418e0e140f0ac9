//! Descent's additions to the simulator's report.

use engine::sim::{Figure, Tally};

use crate::content::Kind;
use crate::rules::{CLEARED, LOST};

/// Keys and labels, in the order of [`Kind::ALL`].
const DEATHS: [(&str, &str); 5] = [
    ("deaths_crypt", "Percent of deaths in Crypt"),
    ("deaths_cards", "Percent of deaths in Cards"),
    ("deaths_doors", "Percent of deaths in Doors"),
    ("deaths_sweeper", "Percent of deaths in Sweeper"),
    ("deaths_temple", "Percent of deaths in Temple"),
];

pub fn figures(tally: &Tally) -> Vec<Figure> {
    let deaths = Kind::ALL.map(|kind| deaths_in(tally, kind));
    let all = deaths.iter().sum::<f64>().max(1.0);
    let mut figures = Vec::new();
    for ((key, label), there) in DEATHS.into_iter().zip(deaths) {
        let value = 100.0 * there / all;
        figures.push(Figure { key, label, value });
    }
    let stages = tally.mean(CLEARED) + tally.mean(LOST);
    figures.push(Figure {
        key: "minutes_a_stage",
        label: "Minutes a stage and its halt, at a person's pace",
        value: tally.per_run(tally.millis as f64) / 60_000.0 / stages.max(1.0),
    });
    figures
}

fn deaths_in(tally: &Tally, kind: Kind) -> f64 {
    let endings = tally.endings.iter();
    let there = endings.filter(|(ending, _)| kind.is_named_in(ending));
    there.map(|(_, count)| count).sum::<u64>() as f64
}
