//! The simulator's output for programs.

use std::collections::BTreeMap;

use engine::sim::{Figure, Signs, Summary, Tally};
use engine::{Millis, Seed};
use serde::Serialize;

use super::study::Findings;

#[derive(Serialize)]
struct ReportLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<&'a str>,
    runs: u64,
    wins: u64,
    stuck: u64,
    actions: u64,
    endings: &'a BTreeMap<String, u64>,
    #[serde(flatten)]
    figures: BTreeMap<&'a str, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signs: Option<&'a Signs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<&'a Findings>,
}

#[derive(Serialize)]
struct RunLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<&'a str>,
    seed: Seed,
    won: bool,
    ending: &'a str,
    depth: u32,
    score: u32,
    actions: u64,
    millis: Millis,
    stats: BTreeMap<&'a str, i64>,
    build: &'a [String],
    met: &'a [String],
}

pub fn report(
    bot: Option<&str>,
    tally: &Tally,
    figures: &[Figure],
    signs: Option<&Signs>,
    study: Option<&Findings>,
) -> serde_json::Result<String> {
    serde_json::to_string(&ReportLine {
        bot,
        runs: tally.runs,
        wins: tally.wins,
        stuck: tally.stuck,
        actions: tally.actions,
        endings: &tally.endings,
        signs,
        study,
        figures: figures
            .iter()
            .map(|figure| (figure.key, figure.value))
            .collect(),
    })
}

pub fn run(bot: Option<&str>, run: &Summary) -> serde_json::Result<String> {
    serde_json::to_string(&RunLine {
        bot,
        seed: run.seed,
        won: run.won,
        ending: &run.ending,
        depth: run.depth,
        score: run.score,
        actions: run.actions,
        millis: run.millis,
        stats: run
            .stats
            .iter()
            .map(|stat| (stat.label, stat.value))
            .collect(),
        build: &run.build,
        met: &run.met,
    })
}
