use engine::CodexEntry;
use shell::{build, choices};

use crate::fixtures::options;
use crate::toy::{FIRST, SECOND, climbed};

fn names(entries: Vec<CodexEntry>) -> Vec<String> {
    entries.into_iter().map(|entry| entry.name).collect()
}

#[test]
fn a_hero_has_the_entry_with_its_id_and_by_preference_the_options_prefix() {
    let mut heroes = build::heroes(SECOND);
    assert!(heroes.pop().unwrap().is_none());
    assert_eq!(
        names(heroes.into_iter().flatten().collect()),
        ["The Goat", "Old Ivy"]
    );
    assert!(build::heroes(FIRST).is_empty());
}

#[test]
fn an_unlisted_default_is_the_first_choice_and_other_text_is_none() {
    let spec = SECOND.edition().hero_option().unwrap();
    for (value, index, name) in [
        ("", Some(0), "The Goat"),
        ("usual", Some(0), "The Goat"),
        ("ivy", Some(1), "Old Ivy"),
        ("ghost", Some(2), "Ghost"),
        ("a, long, list", None, "Custom"),
    ] {
        let chosen = options(&[("climber", value)]);
        assert_eq!(choices::picked(spec, &chosen), index, "{value}");
        assert_eq!(build::choice_name(SECOND, spec, &chosen), name);
    }
}

#[test]
fn a_build_is_the_hero_and_then_the_rewards_as_the_run_lists_them() {
    let run = climbed(SECOND, 1, &options(&[("climber", "ivy")]), 12);
    assert_eq!(
        names(build::of(SECOND, &*run)),
        ["Old Ivy", "Red Flag", "Chalk"]
    );
}
