use std::fs;

use engine::sim::{Contrast, Signs, Tally};
use engine::{Options, Seed};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Ran, editions, games, path_in, played, undercroft};

fn sim(id: &str, runs: &str, more: &[&str]) -> Ran {
    undercroft(&[&["sim", id, "--runs", runs], more].concat())
}

#[test]
fn json_is_the_sum_of_the_runs_with_the_games_figures() {
    for (id, rules, game) in editions() {
        let mut tally = Tally::default();
        for seed in 5..8 {
            let mut run = game.start(Seed(seed), &Options::default()).unwrap();
            tally.add(&run.play_out("careful", None).unwrap());
        }
        let mut expected = json!({
            "runs": 3,
            "wins": tally.wins,
            "stuck": 0,
            "actions": tally.actions,
            "endings": tally.endings,
        });
        for figure in game.sim_figures(&tally) {
            // Through text as the report is, since reading a float back may change its last digit.
            expected[figure.key] = json!(figure.value).to_string().parse().unwrap();
        }
        let signs = Signs::new(&tally.winners, &game.codex(), &Contrast::default());
        expected["signs"] = json!(signs).to_string().parse().unwrap();
        assert_eq!(
            sim(id, "3", &[&rules, "--seed", "5", "--json"]).json(),
            expected
        );
    }
}

#[test]
fn a_runs_line_gives_its_build_and_what_it_met() {
    let report = played(catalog::find("crypt").unwrap(), "careful", 1).report();
    assert!(!report.build.is_empty());
    let line = &sim("crypt", "1", &["--each", "--json"]).json_lines()[0];
    assert_eq!(line["build"], json!(report.build));
    assert_eq!(line["met"], json!(report.met));
}

#[test]
fn the_signs_compare_careful_with_aimless_and_the_heroes_with_each_other() {
    let flags = ["--study", "8", "--bot", "careful,aimless"];
    let reports = sim("doors", "8", &[&flags[..], &["--json"]].concat()).json_lines();
    let [careful, aimless] = [0, 1].map(|bot| reports[bot]["wins"].as_f64().unwrap());
    let signs = &reports[0]["signs"];
    assert_eq!(signs["picks_matter"], 12.5 * (careful - aimless));
    assert_eq!(signs["heroes"]["win_rates"]["knight"], 12.5 * careful);
    assert_eq!(reports[1].get("signs"), None);

    let text = sim("doors", "8", &flags).ok();
    for sign in ["Signs of depth", "seen", "picks matter", "heroes"] {
        assert!(text.contains(sign), "no `{sign}` in:\n{text}");
    }
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    for (id, _) in games() {
        let [one, three] =
            ["1", "3"].map(|threads| sim(id, "5", &["--each", "--threads", threads]).ok());
        assert_eq!(one, three);
        for part in [
            "seed 5: ",
            "win rate",
            "95% interval",
            "Endings",
            "Survival",
            "100.0% ████",
        ] {
            assert!(one.contains(part), "no `{part}` in:\n{one}");
        }
    }
}

#[test]
fn runs_are_listed_in_seed_order_across_batches() {
    let (id, _) = games().next().unwrap();
    let mut lines = sim(
        id,
        "130",
        &["--bot", "random", "--threads", "1", "--each", "--json"],
    )
    .json_lines();
    assert_eq!(lines.pop().unwrap()["runs"], 130);
    let seeds: Vec<Value> = lines.iter().map(|line| line["seed"].clone()).collect();
    assert_eq!(
        seeds,
        (1..=130)
            .map(|seed| json!(seed.to_string()))
            .collect::<Vec<_>>()
    );
}

#[test]
fn bots_are_compared_in_one_chart_and_each_run_gets_a_file() {
    for (id, game) in games() {
        let folder = tempdir().unwrap();
        let (records, chart) = (path_in(&folder, "new/runs"), path_in(&folder, "chart.svg"));
        let lines = sim(
            id,
            "2",
            &[
                "--bot",
                "Random,all",
                "--json",
                "--records",
                &records,
                "--chart",
                &chart,
            ],
        );
        let (lines, svg) = (lines.json_lines(), fs::read_to_string(&chart).unwrap());
        assert_eq!(
            (lines.len(), &lines[0]["bot"]),
            (game.bots().len(), &json!("random"))
        );
        assert!(svg.starts_with("<svg") && svg.trim_end().ends_with("</svg>"));
        assert!(game.bots().iter().all(|(bot, _)| svg.contains(bot)));

        assert_eq!(fs::read_dir(&records).unwrap().count(), 2 * lines.len());
        let code = fs::read_to_string(path_in(&records, &format!("{id}-random-2.txt"))).unwrap();
        assert_eq!(
            catalog::open(&code).unwrap().record(),
            played(game, "random", 2).record()
        );
    }
}

#[test]
fn a_study_compares_each_relic_with_none_on_the_same_seeds() {
    let folder = tempdir().unwrap();
    let chart = path_in(&folder, "chart.svg");
    let flags = ["--study", "1", "--json", "--chart", &chart];
    let report = sim("descent", "1", &flags).json();
    let svg = fs::read_to_string(&chart).unwrap();
    assert!(svg.contains("deaths") && svg.contains("sweeper"));

    let wins = |relics: &str| {
        let options = Options::default().with("relics", relics);
        let game = catalog::find("descent").unwrap();
        let mut run = game.start(Seed(1), &options).unwrap();
        f64::from(run.play_out("careful", None).unwrap().won)
    };
    let effects = report["study"]["effects"].as_array().unwrap();
    assert!(effects.len() >= 30);
    for effect in [&effects[0], &effects[effects.len() - 1]] {
        let relic = effect["value"].as_str().unwrap();
        assert_eq!(effect["points"], 100.0 * (wins(relic) - wins("")));
        assert!(svg.contains(relic));
    }
}

#[test]
fn bad_arguments_fail_before_any_run_is_played() {
    let (id, _) = games().next().unwrap();
    let (endless, chart) = (
        "1000000000",
        path_in(tempdir().unwrap(), "missing/chart.svg"),
    );
    sim(id, endless, &["--bot", "careful,bold"]).fails(2, "unknown bot `bold`; choose from: ");
    sim(id, endless, &["--threads", "0"]).fails(2, "--threads");
    sim(id, endless, &["--chart", &chart]).fails(1, "cannot write");
    sim(id, "0", &[]).fails(2, "1 or more");
}
