//! What all the commands have in common.

use crate::support::{command, finish, games, undercroft};

#[test]
fn every_command_has_help_with_examples() {
    let overview = undercroft(&["--help"]).ok();
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1);
    let names: Vec<&str> = listed
        .map_while(|line| line.split_whitespace().next())
        .collect();
    assert!(names.contains(&"sim"), "{overview}");
    for name in names.into_iter().filter(|name| *name != "help") {
        let help = undercroft(&[name, "--help"]).ok();
        assert!(help.contains(&format!("  undercroft {name}")), "{help}");
    }
}

#[test]
fn bad_usage_gets_status_2_and_the_choices() {
    undercroft(&["dance"]).fails(2, "dance");
    for name in ["play", "sim", "show"] {
        undercroft(&[name]).fails(2, "<GAME>");
        for (id, game) in games() {
            undercroft(&[name, "chess"]).fails(2, id);
            if game.competition().daily_only {
                undercroft(&[name, id, "--set", "colour=red"]).fails(2, "course, day");
                undercroft(&[name, id, "--set", "day=soon"]).fails(2, "YYYY-MM-DD");
            } else {
                undercroft(&[name, id, "--set", "colour=red"]).fails(2, "difficulty");
                undercroft(&[name, id, "--set", "difficulty=epic"]).fails(2, "easy, normal, hard");
                undercroft(&[name, id, "--set", "locks=11"]).fails(2, "from 0 to 10");
            }
            undercroft(&[name, id, "--set", "hard"]).fails(2, "KEY=VALUE");
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (id, _) = games().next().unwrap();
    for arguments in [
        &["show", id, "--count", "1000000000"][..],
        &[
            "sim",
            id,
            "--bot",
            "random",
            "--runs",
            "1000000000",
            "--threads",
            "1",
            "--each",
        ],
        &["play", id],
        &["play", id, "--json"],
        &["export", "-"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(command(arguments).stdout(writer).spawn().unwrap());
        assert_eq!(
            (ran.status, ran.stderr.as_str()),
            (Some(0), ""),
            "{arguments:?}"
        );
    }
}

#[test]
fn check_passes_and_lists_every_game() {
    let said = undercroft(&["check"]).ok();
    for (id, _) in games() {
        assert!(said.contains(&format!("ok  {id}")), "{said}");
    }
}
