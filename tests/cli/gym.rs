//! What programs get: resets, saves, lean turns, and `sim` with a bot of their own.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{games, path_in, played, undercroft, undercroft_with_input};

fn converse(flags: &[&str], requests: &[Value]) -> Vec<Value> {
    let input: String = requests
        .iter()
        .map(|request| format!("{request}\n"))
        .collect();
    undercroft_with_input(&[&["play", "--json"], flags].concat(), input).json_lines()
}

#[test]
fn a_reset_is_a_new_process_and_a_load_goes_back_as_practice() {
    for (id, _) in games() {
        let fresh = converse(&[id, "--seed", "2"], &[]).remove(0);
        let first = fresh["actions"][0].clone();
        let requests = [
            json!("give_up"),
            json!({ "reset": { "seed": 2 } }),
            json!({ "save": "a" }),
            first.clone(),
            json!({ "load": "a" }),
            first,
            json!({ "load": "b" }),
            json!({ "reset": { "seed": "2" } }),
        ];
        let turns = converse(&[id, "--seed", "1"], &requests);
        for (turn, like) in [(2, &fresh), (3, &fresh), (8, &fresh)] {
            assert_eq!(turns[turn], *like, "{id}");
        }
        assert_eq!(turns[5]["view"], fresh["view"], "{id}");
        assert_eq!(turns[6]["view"], turns[4]["view"], "{id}");
        assert_eq!(
            [&turns[4]["practice"], &turns[6]["practice"]],
            [false, true]
        );
        assert_eq!(turns[7], json!({ "error": "there is no save `b`" }));
    }
}

#[test]
fn a_loaded_run_is_recorded_as_practice_and_never_over_the_file_that_was_resumed() {
    let folder = tempdir().unwrap();
    let file = &path_in(&folder, "run.txt");
    let requests = [json!({ "save": 1 }), json!({ "load": 1 }), json!("wait")];
    converse(&["crypt", "--record", file], &requests);
    assert_eq!(
        undercroft(&["replay", file, "--json"]).json()["options"]["practice"],
        "0"
    );
    let before = fs::read(file).unwrap();
    converse(
        &["--resume", file],
        &[json!({ "reset": {} }), json!("give_up")],
    );
    assert_eq!(fs::read(file).unwrap(), before);
}

/// Gathers what is in `lean` but not in `full`, and its sentences.
fn compare(lean: &Value, full: &Value, path: &str, faults: &mut Vec<String>) {
    match lean {
        Value::Object(fields) => {
            for (key, field) in fields {
                compare(field, &full[key], &format!("{path}.{key}"), faults);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                compare(item, &full[index], path, faults);
            }
        }
        Value::String(text)
            if text.ends_with('.')
                && text
                    .split(' ')
                    .filter(|word| word.starts_with(char::is_alphabetic))
                    .count()
                    > 2
                && !path.ends_with("map") =>
        {
            faults.push(format!("{path} is a sentence"));
        }
        _ if lean != full => faults.push(format!("{path} differs")),
        _ => {}
    }
}

#[test]
fn a_lean_turn_is_part_of_the_full_one_with_no_sentence_and_no_mark() {
    use engine::lean::Detail;
    let mut faults = Vec::new();
    for (id, game) in games() {
        let record = played(game, "careful", 2).record();
        let mut look = |run: &dyn engine::AnyRun| {
            if !run.log().len().is_multiple_of(7) {
                return;
            }
            let [lean, full] =
                [Detail::Lean, Detail::Full].map(|detail| run.turn_json(detail, &[], 0));
            assert!(
                !lean.contains(r#"{"mark":{"#) && !lean.contains(r#""events""#),
                "{id}"
            );
            let [lean, full]: [Value; 2] = [lean, full].map(|line| line.parse().unwrap());
            compare(&lean["view"], &full["view"], id, &mut faults);
        };
        game.retrace(&record, &mut look).unwrap();
    }
    faults.sort();
    faults.dedup();
    assert_eq!(faults, [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_program_that_lapses_loses_that_run_with_the_cause() {
    for (command, ending) in [
        (r#"read -r turn; echo '"give_up"' # a, b"#, "gave up"),
        ("exit 3", "bot crashed: exit status: 3"),
        ("sleep 60", "bot stalled: no answer in 1s"),
        ("echo hello", "bot talked nonsense: not a line of JSON"),
        ("echo 7", "bot talked nonsense: not one of the actions"),
    ] {
        let bots = format!("random,exec:{command}");
        let flags = ["--runs", "2", "--threads", "2", "--patience", "1", "--json"];
        let reports =
            undercroft(&[&["sim", "doors", "--bot", &bots], &flags[..]].concat()).json_lines();
        assert_eq!([&reports[0]["bot"], &reports[1]["bot"]], ["random", "exec"]);
        assert_eq!(reports[1]["endings"], json!({ ending: 2 }));
    }
}

#[test]
fn the_terminal_takes_short_ways_in_and_explores() {
    let folder = tempdir().unwrap();
    let files = ["crypt", "cards"].map(|game| {
        let file = path_in(&folder, game);
        let flags = [
            game,
            "--seed",
            "1",
            "--difficulty",
            "easy",
            "--record",
            &file,
        ];
        assert!(
            undercroft_with_input(&flags, "explore\n")
                .ok()
                .contains("difficulty=easy")
        );
        assert!(
            undercroft(&["--resume", &file])
                .ok()
                .contains("difficulty=easy")
        );
        file
    });
    for run in undercroft(&["replay", &files[0], &files[1], "--json"]).json_lines() {
        assert!(run["actions"].as_u64().unwrap() > 1, "{run}");
    }
    let reviewed = undercroft(&["review", &files[0], "missing.txt", &files[1], "--json"]);
    reviewed.fails(1, "1 of 3 records");
    assert_eq!(reviewed.stdout.lines().count(), 2);

    let dates = |at| engine::Seed::daily("doors", 2, &server::calendar::date(at)).code();
    let before = dates(server::calendar::now());
    let daily = undercroft(&["doors", "--daily"]).ok();
    assert!(daily.contains(&before) || daily.contains(&dates(server::calendar::now())));
}
