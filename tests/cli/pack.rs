//! `undercroft pack`, and `--pack` on the other commands.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::support::{path_in, undercroft, undercroft_with_input, utf16};

fn example(game: &str) -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let pack = path_in(&folder, "pack");
    undercroft(&["pack", "new", game, &pack]).ok();
    (folder, pack)
}

fn built(folder: &TempDir, pack: &str) -> Vec<u8> {
    let file = path_in(folder, "built.pack");
    undercroft(&["pack", "build", pack, "--out", &file]).ok();
    fs::read(file).unwrap()
}

#[test]
fn our_three_packs_have_no_fault_and_can_be_won() {
    for name in ["the-hive", "black-ice", "devils-bargains"] {
        let pack = format!("{}/packs/{name}", env!("CARGO_MANIFEST_DIR"));
        let report = undercroft(&["pack", "check", &pack, "--runs", "20"]).ok();
        assert!(
            report.contains("No faults.") && report.ends_with(", 0 stuck.\n"),
            "{report}"
        );
        assert!(
            !report.contains(": 0 wins") && !report.contains("warning"),
            "{report}"
        );
    }
}

#[test]
fn a_folder_builds_to_the_same_bytes_after_unpacking_and_as_windows_saves_it() {
    let (folder, pack) = example("crypt");
    let first = built(&folder, &pack);
    let again = path_in(&folder, "again");
    undercroft(&["pack", "unpack", &path_in(&folder, "built.pack"), &again]).ok();
    assert_eq!(built(&folder, &again), first);

    let enemies = path_in(&pack, "enemies.ron");
    let text = fs::read_to_string(&enemies).unwrap().replace('\n', "\r\n");
    fs::write(&enemies, utf16(&text, u16::to_le_bytes)).unwrap();
    fs::write(path_in(&pack, "Thumbs.db"), [0xd0, 0xcf]).unwrap();
    assert_eq!(built(&folder, &pack), first);
}

#[test]
fn a_fault_is_listed_with_its_place_and_nothing_is_overwritten() {
    let (_folder, pack) = example("crypt");
    let enemies = path_in(&pack, "enemies.ron");
    let text = fs::read_to_string(&enemies).unwrap();
    fs::write(&enemies, text.replace("health: 4", "helth: 4")).unwrap();
    let checked = undercroft(&["pack", "check", &pack]);
    checked.fails(1, "the pack has");
    assert!(checked.stdout.contains("enemies.ron:5:") && checked.stdout.contains("helth"));
    undercroft(&["pack", "new", "crypt", &pack]).fails(1, "is not empty");
}

#[test]
fn a_run_on_a_pack_replays_with_it_and_names_it_without() {
    let (folder, pack) = example("crypt");
    let code = &path_in(&folder, "run.txt");
    let arguments = ["play", "crypt", "--json", "--record", code, "--pack", &pack];
    undercroft_with_input(&arguments, "\"give_up\"\n").ok();
    undercroft(&["replay", code, "--pack", &pack]).ok();
    undercroft(&["review", code, "--pack", &pack]).ok();
    let hash = undercroft(&["pack", "check", &pack, "--runs", "1"]).ok();
    let hash = &hash.split("pack=").nth(1).unwrap()[..8];
    undercroft(&["replay", code]).fails(1, hash);
}

#[test]
fn the_other_commands_show_what_a_pack_adds() {
    let (folder, pack) = example("crypt");
    let with_pack = |arguments: &[&str]| undercroft(&[arguments, &["--pack", &pack]].concat());
    assert!(with_pack(&["codex", "crypt"]).ok().contains("Tomb wasp"));
    with_pack(&["show", "crypt", "--seed", "1"]).ok();
    with_pack(&["sim", "crypt", "--runs", "2"]).ok();
    with_pack(&["show", "doors"]).fails(2, "is for `crypt`");
    let page = path_in(&folder, "mine.html");
    with_pack(&["export", &page]).ok();
    let code = String::from_utf8(built(&folder, &pack)).unwrap();
    assert!(fs::read_to_string(page).unwrap().contains(code.trim()));
}
