use std::fs;

use tempfile::tempdir;

use crate::support::{path_in, undercroft};

#[test]
fn draws_every_sprite_into_a_new_folder() {
    let folder = tempdir().unwrap();
    let out = path_in(&folder, "new/sheets");
    let said = undercroft(&["art", "--out", &out]).ok();
    let sheet = catalog::sprites().unwrap();
    let count = sheet.sprites().count() + sheet.samplers().len();
    assert!(said.starts_with(&format!("Drew {count} sprites")), "{said}");
    let read = |name| fs::read(path_in(&out, name)).unwrap();
    assert!(read("sprites.png").starts_with(b"\x89PNG"));
    assert!(read("sprites.svg").starts_with(b"<svg"));
}

#[test]
fn draws_one_owner_or_names_the_owners() {
    let folder = tempdir().unwrap();
    let out = path_in(&folder, "sheets");
    let said = undercroft(&["art", "--out", &out, "--only", "UI", "--no-labels"]).ok();
    let common = art::Sheet::parse(art::COMMON).unwrap();
    let count = common
        .sprites()
        .filter(|sprite| sprite.id.starts_with("ui."))
        .count();
    assert!(said.starts_with(&format!("Drew {count} sprites")), "{said}");
    undercroft(&["art", "--out", &out, "--only", "chess"])
        .fails(2, "choose from: cards, crypt, descent");
}
