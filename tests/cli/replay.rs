use std::fs;
use std::io::Write;

use serde_json::json;
use tempfile::tempdir;

use crate::support::{
    editions, finish, games, path_in, played, spawn, undercroft, undercroft_with_input, utf16,
};

fn any_record() -> engine::Record {
    played(games().next().unwrap().1, "random", 5).record()
}

#[test]
fn reports_what_the_run_was() {
    for (id, _, game) in editions() {
        let record = played(game, "random", u64::MAX).record();
        let report = undercroft_with_input(&["replay", "-", "--json"], record.to_code()).json();
        let expected = json!({
            "game": id,
            "rules": game.rules(),
            "seed": "18446744073709551615",
            "actions": record.log.len(),
            "outcome": record.outcome,
            "options": record.options,
        });
        assert_eq!(report, expected);
        let text = undercroft_with_input(&["replay", "-"], record.to_code()).ok();
        assert!(text.contains(&record.outcome.unwrap().cause), "{text}");
    }
}

#[test]
fn reads_codes_links_and_files_as_people_bring_them() {
    let code = any_record().to_code();
    let expected = undercroft(&["replay", &code]).ok();
    let (head, tail) = code.split_at(30);
    let link = format!("http://localhost:8417/#/replay/{code}");
    assert_eq!(undercroft(&["replay", &link]).ok(), expected);
    assert_eq!(undercroft(&["replay", head, tail]).ok(), expected);

    let folder = tempdir().unwrap();
    let file = path_in(&folder, "my run.txt");
    let wrapped = format!("\"{head}\r\n{tail}\"\r\n\r\n");
    for contents in [
        format!("\u{feff}{wrapped}").into_bytes(),
        utf16(&wrapped, u16::to_le_bytes),
        utf16(&wrapped, u16::to_be_bytes),
        utf16(&wrapped, u16::to_le_bytes)[2..].to_vec(),
    ] {
        fs::write(&file, contents).unwrap();
        assert_eq!(undercroft(&["replay", &file]).ok(), expected);
    }
}

#[test]
fn a_bad_record_gets_status_1_and_the_cause() {
    let code = any_record().to_code();
    let forged = |change: fn(&mut engine::Record)| {
        let mut record = any_record();
        change(&mut record);
        record.to_code()
    };
    for (text, cause) in [
        (String::new(), "empty"),
        (code[..code.len() - 8].to_owned(), "cut short or altered"),
        (code.replacen("UC1", "UC9", 1), "newer Undercroft"),
        (forged(|record| record.check ^= 1), "altered"),
        (forged(|record| record.rules = 999), "rules 999"),
        (
            forged(|record| record.options.set("colour", "red")),
            "unknown option",
        ),
        (
            forged(|record| record.game = "\u{1b}[2J".into()),
            "`\u{fffd}[2J`",
        ),
    ] {
        undercroft_with_input(&["replay", "-", "--json"], text).fails(1, cause);
    }
    undercroft_with_input(&["replay", "-"], b"\x89PNG\xff\0").fails(1, "not a run code");
    undercroft(&["replay", "no-such-run.txt"]).fails(1, "no file `no-such-run.txt`");
    undercroft(&["replay", "."]).fails(1, "cannot read .");
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let mut child = spawn(&["replay", "-"]);
    let mut stdin = child.stdin.take().unwrap();
    let kilobytes = (0..100_000)
        .take_while(|_| stdin.write_all(&[b'A'; 1000]).is_ok())
        .count();
    assert!(kilobytes < 23_000, "it read {kilobytes} kB");
    finish(child).fails(1, "the limit is 20 MB");
}

#[test]
fn a_build_is_given_by_its_names() {
    let crypt = catalog::find("crypt").unwrap().under(1).unwrap();
    let run = played(crypt, "careful", 1);
    let text = undercroft_with_input(&["replay", "-"], run.record().to_code()).ok();
    let first = &run.report().build[0];
    let entry = crypt.codex().into_iter().find(|entry| entry.id == *first);
    assert!(
        text.contains(&format!("Build: {}", entry.unwrap().name)),
        "{text}"
    );
}
