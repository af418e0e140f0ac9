use std::fs;

use tempfile::tempdir;

use crate::support::{path_in, undercroft};

pub const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/undercroft.html"));

#[test]
fn writes_the_page_to_a_file_or_standard_output() {
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "my games.html");
    assert!(undercroft(&["export", &file]).ok().contains(&file));
    assert!(fs::read_to_string(&file).unwrap() == PAGE);
    assert!(undercroft(&["export", "-"]).ok() == PAGE);
}

#[test]
fn names_a_path_that_it_cannot_write() {
    let file = path_in(tempdir().unwrap(), "missing/page.html");
    undercroft(&["export", &file]).fails(1, &format!("cannot write {file}"));
}
