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

#[test]
fn a_site_has_all_that_its_page_names_and_never_replaces_another() {
    let folder = tempfile::tempdir().unwrap();
    let site = path_in(&folder, "site");
    let flags = [
        "export",
        "--site",
        &site,
        "--server",
        "https://example.org/scores/",
    ];
    undercroft(&flags).ok();
    undercroft(&flags).ok();
    let page = std::fs::read_to_string(path_in(&site, "index.html")).unwrap();
    assert!(page.contains(r#"name="undercroft-server" content="https://example.org/scores""#));
    for name in ["manifest.webmanifest", "icon-192.png", "preview.png"] {
        assert!(page.contains(&format!("\"{name}\"")), "{name}");
        assert!(std::fs::metadata(path_in(&site, name)).unwrap().len() > 100);
    }
    std::fs::write(path_in(&site, "index.html"), "My blog").unwrap();
    undercroft(&flags).fails(1, "another site's page");
}
