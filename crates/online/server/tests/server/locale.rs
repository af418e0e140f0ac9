//! Redis's scripts compare text by its locale, in which, for example, Danish puts `aa` after `z`.

use std::fs;
use std::path::Path;
use std::process::Command;

use server::calendar;

use crate::store::{contents, daily, item, run};
use crate::support::{Backend, block_on};

const LOCALE: &str = "backwards";

/// Compiles a locale whose hex digits sort backwards. It needs no locale or character map to be installed.
fn compile_locale(folder: &Path) {
    let entry = |code: u8| format!("<U{code:04X}> \\x{code:02x}\n");
    let characters: String = (0..128).map(entry).collect();
    let map = format!("<code_set_name> ASCII\nCHARMAP\n{characters}END CHARMAP\n");
    let order = b"fedcba9876543210"
        .map(|code| format!("<U{code:04X}>\n"))
        .concat();
    let source =
        format!("LC_COLLATE\norder_start forward\n{order}UNDEFINED\norder_end\nEND LC_COLLATE\n");
    fs::write(folder.join("map"), map).unwrap();
    fs::write(folder.join("source"), source).unwrap();
    // It exits with 1, for the categories that are left out.
    Command::new("localedef")
        .args([
            "-c",
            "-f",
            "./map",
            "-i",
            "./source",
            &format!("./{LOCALE}"),
        ])
        .current_dir(folder)
        .output()
        .unwrap();
}

#[test]
fn rows_and_dates_keep_their_order_in_any_locale() {
    let (folder, mut backend) = (tempfile::tempdir().unwrap(), Backend::redis());
    compile_locale(folder.path());
    let redis = backend.redis.as_mut().unwrap();
    redis.set_variable("LOCPATH", folder.path().to_str().unwrap());
    redis.set_variable("LC_ALL", LOCALE);
    redis.restart();
    assert!(redis.command::<bool>(&["EVAL", "return '2' < '1'", "0"]));

    let items = vec![
        item(run(1, 1, 50, 1), &["score/all"]),
        item(run(2, 1, 60, 1), &["score/all"]),
        item(run(3, 1, 55, 1), &["score/all"]),
        item(daily(4, 2, "2026-01-29"), &["score/2026-01-29"]),
        item(daily(5, 3, "2026-01-31"), &["score/2026-01-31"]),
    ];
    let sqlite = backend.other();
    for address in [&backend.address, &sqlite.address] {
        let store = address.open().unwrap();
        block_on(store.import(items.clone())).unwrap();
        block_on(store.expire(calendar::now(), "2026-01-30")).unwrap();
    }
    assert_eq!(contents(&backend.address), contents(&sqlite.address));
}
