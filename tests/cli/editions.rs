use tempfile::tempdir;

use crate::support::{games, path_in, undercroft};

#[test]
fn the_newest_rules_are_the_default() {
    for (id, game) in games() {
        let newest = game.rules().to_string();
        for command in ["show", "codex"] {
            let named = undercroft(&[command, id, "--rules", &newest, "--json"]).ok();
            assert_eq!(undercroft(&[command, id, "--json"]).ok(), named);
        }
    }
}

#[test]
fn a_run_is_recorded_under_the_rules_that_were_asked_for() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "run.txt");
    undercroft(&["play", "crypt", "--rules", "1", "--json", "--record", &file]).ok();
    assert_eq!(undercroft(&["replay", &file, "--json"]).json()["rules"], 1);
    undercroft(&["play", "crypt", "--rules", "1", "--resume", &file]).fails(2, "--rules");
}

#[test]
fn rules_that_do_not_exist_get_the_choices() {
    for command in ["play", "sim", "show", "codex"] {
        for rules in ["0", "999", "-1", "first"] {
            let cause = format!("unknown rules `{rules}`; choose from: 1, 2");
            undercroft(&[command, "crypt", "--rules", rules]).fails(2, &cause);
        }
    }
}
