use std::fs;
use std::io::{BufRead, BufReader, Write};

use engine::{AnyGame, AnyRun, Options, Seed};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{
    editions, finish, games, path_in, played, spawn, undercroft, undercroft_with_input, utf16,
};

fn start(game: &dyn AnyGame) -> Box<dyn AnyRun> {
    game.start(Seed(3), &Options::default()).unwrap()
}

fn play_json(id: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    undercroft_with_input(&["play", id, "--seed", "3", "--json"], input).json_lines()
}

fn read_run(file: &str) -> Box<dyn AnyRun> {
    catalog::open(&fs::read_to_string(file).unwrap()).unwrap()
}

#[test]
fn a_client_plays_turn_by_turn_and_gets_the_same_record() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "run.txt");
    for (id, rules, game) in editions() {
        let mut child = spawn(&[
            "play", id, &rules, "--seed", "3", "--json", "--record", &file,
        ]);
        let mut turns = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut twin = start(game);
        let script = played(game, "careful", 3);
        let mut moves = script.log().iter().take(60);
        loop {
            let turn: Value = serde_json::from_str(&turns.next().unwrap().unwrap()).unwrap();
            let choices = twin.choices();
            // Through text on both sides, as reading a float back may change its last bit.
            let view: Value = serde_json::from_str(&twin.view_json().to_string()).unwrap();
            assert_eq!(turn["view"], view);
            assert_eq!(
                turn["actions"],
                choices
                    .iter()
                    .map(|choice| choice.json.clone())
                    .collect::<Value>()
            );
            assert_eq!(turn["outcome"], json!(twin.outcome()));
            let Some((at, encoded)) = moves.next() else {
                break;
            };
            // A deadline is in the script too, but is no choice.
            let Some(choice) = choices.iter().find(|choice| choice.encoded == encoded) else {
                break;
            };
            let request = json!({ "at": at, "action": choice.json });
            writeln!(child.stdin.as_mut().unwrap(), "{request}").unwrap();
            twin.act_encoded(at, encoded).unwrap();
        }
        finish(child).ok();
        assert!(!twin.log().is_empty());
        assert_eq!(read_run(&file).record(), twin.record());
    }
}

#[test]
fn a_bad_line_gets_only_an_error_and_changes_nothing() {
    for (id, game) in games() {
        let action = &start(game).choices()[0].json;
        let first = format!("{}\n", json!({ "at": 10, "action": action }));
        let bad_lines = [
            b"north".to_vec(),
            b"null".to_vec(),
            br#"{"at":4000000000,"action":"fly"}"#.to_vec(),
            br#"{"at":9,"action":"give_up"}"#.to_vec(),
            br#"{"at":-1,"action":"give_up"}"#.to_vec(),
            br#"{"at":10.5,"action":"give_up"}"#.to_vec(),
            br#"{"at":4294967296,"action":"give_up"}"#.to_vec(),
            br#"{"at":9}"#.to_vec(),
            br#"{"at":50,"acton":"give_up"}"#.to_vec(),
            b"\"\xff\xfe\"".to_vec(),
            vec![b'['; 10_000],
            vec![b'x'; 200_000],
        ];
        let input = [first.as_bytes(), &bad_lines.join(&b'\n'), b"\n\"give_up\""].concat();
        let mut answers = play_json(id, input);
        for error in answers.drain(2..2 + bad_lines.len()) {
            assert_eq!(
                error.as_object().unwrap().keys().collect::<Vec<_>>(),
                ["error"]
            );
        }
        assert_eq!(answers, play_json(id, first + "\"give_up\""));
    }
}

#[test]
fn windows_input_reads_like_clean_input() {
    let (id, game) = games().next().unwrap();
    let action = &start(game).choices()[0].json;
    let clean = play_json(id, format!("{action}\n\"give_up\"\n\"give_up\"\n"));
    assert_eq!(clean[2]["outcome"]["won"], false);
    assert_eq!(clean[3], json!({ "error": "The run is over." }));
    let messy = format!("\r\n {action} \r\n\r\n\"give_up\"\r\"give_up\"");
    assert_eq!(play_json(id, format!("\u{feff}{messy}")), clean);
    assert_eq!(play_json(id, utf16(&messy, u16::to_le_bytes)), clean);
}

#[test]
fn text_play_helps_acts_and_resumes() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "run.txt");
    for (id, rules, game) in editions() {
        let run = start(game);
        // The bot's opening, as just any action might end the run.
        let (script, choices) = (played(game, "careful", 3), run.choices());
        let (_, opening) = script.log().get(0).unwrap();
        let action = choices
            .iter()
            .find(|choice| choice.encoded == opening)
            .unwrap();
        let typed = format!(
            "help\r\nxyzzy\n\n{}\nquit\ngive up\n",
            action.text.to_uppercase()
        );
        let said = undercroft_with_input(
            &["play", id, &rules, "--seed", "3", "--record", &file],
            typed,
        )
        .ok();
        for part in [
            run.view_text().trim(),
            "`xyzzy` is not an action",
            "list every action",
            "--resume",
        ] {
            assert!(said.contains(part), "no `{part}` in:\n{said}");
        }
        let saved = read_run(&file);
        assert_eq!(
            saved
                .log()
                .iter()
                .map(|(_, encoded)| encoded)
                .collect::<Vec<_>>(),
            [&action.encoded]
        );

        let said = undercroft_with_input(&["play", id, "--resume", &file], "give up\n").ok();
        let ended = read_run(&file);
        assert_eq!(ended.log().len(), 2);
        assert!(said.contains(&ended.outcome().unwrap().cause), "{said}");
    }
}

#[test]
fn a_bad_record_path_fails_before_play_starts() {
    let (id, _) = games().next().unwrap();
    let file = path_in(tempdir().unwrap(), "missing/run.txt");
    let ran = undercroft(&["play", id, "--record", &file]);
    ran.fails(1, &format!("cannot write {file}"));
    assert_eq!(ran.stdout, "");
}

#[test]
fn a_long_run_at_uneven_times_is_saved_as_a_record_that_opens() {
    let mut run = start(catalog::find("sweeper").unwrap().under(1).unwrap());
    let mut marks = run.choices();
    marks.retain(|choice| choice.json.get("mark").is_some());
    let mut chance = Seed(1).stream("marks", 0);
    while run.log().len() < 190_000 {
        let at = run.log().millis() + chance.below(21_000);
        // A mark that the tile has already is refused.
        let _ = run.act_encoded(at, &chance.pick(&marks).unwrap().encoded);
    }
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "run.txt");
    fs::write(&file, run.record().to_code()).unwrap();

    undercroft_with_input(&["play", "sweeper", "--resume", &file], "give up\n").ok();
    assert!(fs::metadata(&file).unwrap().len() > 1_000_000);
    assert_eq!(read_run(&file).log().len(), 190_001);
}
