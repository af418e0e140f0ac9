//! `review`, and `play --resume --at`.

use std::fs;

use serde_json::Value;

use crate::support::{editions, games, path_in, played, undercroft, undercroft_with_input};

#[test]
fn each_better_action_is_taken_by_play_where_review_says() {
    let mut tried = 0;
    for (id, _, game) in editions() {
        let code = played(game, "hasty", 4).record().to_code();
        let lines = undercroft(&["replay", &code, "--actions"]).json_lines();
        let review = undercroft(&["review", &code, "--json"]).json();
        let all = undercroft(&["review", &code, "--json", "--all"]).json();
        let moments = review["moments"].as_array().unwrap();
        assert!(moments.len() <= 5);
        for moment in moments {
            assert!(all["moments"].as_array().unwrap().contains(moment));
            let action = moment["action"].as_u64().unwrap();
            assert!((action as usize) < lines.len());
            assert_eq!(moment["better"].is_null(), moment["kind"] != "mistake");
            if moment["kind"] == "mistake" {
                let arguments = [
                    "play",
                    id,
                    "--json",
                    "--resume",
                    &code,
                    "--at",
                    &action.to_string(),
                ];
                let turns =
                    undercroft_with_input(&arguments, moment["better"].to_string()).json_lines();
                assert_eq!(turns[1]["error"], Value::Null, "{id}: {moment}");
                tried += 1;
            }
        }
    }
    assert!(tried > 10);
}

#[test]
fn playing_from_an_action_is_practice_and_leaves_its_source_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (source, branch) = (path_in(&folder, "run.txt"), path_in(&folder, "branch.txt"));
    let (id, game) = games().next().unwrap();
    let code = played(game, "careful", 1).record().to_code();
    fs::write(&source, &code).unwrap();
    let play = |more: &[&str]| {
        let arguments = [&["play", id, "--json", "--resume", &source], more].concat();
        undercroft_with_input(&arguments, "\"give_up\"")
    };

    play(&["--at", "5"]).ok();
    play(&["--at", "5", "--record", &branch]).ok();
    let replayed = undercroft(&["replay", &branch, "--json"]).json();
    assert_eq!(
        (&replayed["actions"], &replayed["options"]["practice"]),
        (&6.into(), &"5".into())
    );

    play(&["--at", "5", "--record", &source]).fails(2, "another file");
    let length = undercroft(&["replay", &code, "--actions"])
        .json_lines()
        .len();
    play(&["--at", "999999"]).fails(1, &format!("only {length} actions"));
    undercroft(&["play", id, "--at", "5"]).fails(2, "--resume");
    assert_eq!(fs::read_to_string(&source).unwrap(), code);
}

#[test]
fn a_damaged_record_is_not_reviewed() {
    let (_, game) = games().next().unwrap();
    let code = played(game, "careful", 1).record().to_code();
    undercroft(&["review", &code[..code.len() - 9]]).fails(1, "cut short");
}
