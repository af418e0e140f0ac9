//! A further edition beside the newest, the guests' editions, and files that do not load.

use std::ptr;

use crypt::Crypt;
use descent::{Descent, Kind};
use doors::Doors;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Game, Options, Rules, Run, Seed};
use temple::Temple;

use crate::support::{DebugRun, game};

const LODESTONE: &str = r#"(id: "lodestone", name: "Lodestone", sprite: "ui.compass", creed: "iron", price: 70,
    rule: "Your first kill of each stage earns a ward.", trigger: (on: [On(kill)], does: [Do(ward)]),
    text: "It points down."),
    (id: "rivets""#;

/// Why an edition with this one change does not load.
fn fault(file: &str, old: &str, new: &str) -> String {
    let edition = next_edition::<Descent>(&[(file, old, new)]);
    edition.load().err().unwrap().to_string()
}

#[test]
fn a_further_edition_plays_beside_the_newest() {
    let second = next_edition::<Descent>(&[
        ("heroes.ron", "health: 30", "health: 45"),
        ("relics.ron", r#"(id: "rivets""#, LODESTONE),
    ]);
    assert_eq!(second.check_content(), Ok(Vec::new()));
    assert_editions_stand_apart(second, "relic.lodestone", &Options::default());

    let health = |edition| {
        let run = Run::<Descent>::under(edition, Seed(1), &Options::default());
        run.unwrap().game().view().hero.health
    };
    assert_eq!([health(Edition::newest()), health(second)], [30, 45]);
}

/// Only these three games show their ruleset in their views.
#[test]
fn stages_are_played_in_the_edition_that_the_table_names() {
    fn assert_is<G: Game>(ruleset: &G::Ruleset, rules: Rules) {
        assert!(ptr::eq(
            ruleset,
            Edition::<G>::numbered(rules).unwrap().ruleset()
        ));
    }
    for rules in [1, 2] {
        let stage = |kind| {
            let mut run = DebugRun::under(rules, 1, &[]);
            run.enter_stage(kind);
            run
        };
        assert_is::<Crypt>(game!(stage(Kind::Crypt), Crypt).ruleset, rules);
        assert_is::<Doors>(game!(stage(Kind::Doors), Doors).ruleset, rules);
        assert_is::<Temple>(game!(stage(Kind::Temple), Temple).ruleset, rules);
    }
}

#[test]
fn an_edition_that_a_game_does_not_have_is_an_error() {
    assert_eq!(
        fault("guests.ron", "doors: 2", "doors: 99"),
        "test/guests.ron:5: `doors`: Doors has no edition 99"
    );
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    assert_eq!(
        fault("heroes.ron", r#""spade""#, r#""shovel""#),
        "test/heroes.ron:7: `sexton.gear[0]`: there is no relic `shovel`"
    );
    assert_eq!(
        fault("rewards.ron", "Gold(20)", r#"Grant("luck")"#),
        "test/rewards.ron:8: `purse.deeds[0].Grant`: there is no relic `luck`"
    );
}

#[test]
fn a_value_that_no_run_could_be_played_with_is_an_error() {
    let cases = [
        ("finds.ron", r#"id: "frenzy""#, r#"id: "leech""#, "leech.id"),
        ("heroes.ron", "health: 30", "health: 0", "pilgrim.health"),
        ("tuning.ron", "[2, 2, 3]", "[2, 2, 0]", "dangers"),
        ("tuning.ron", "easy:", "hard:", "pressure"),
        ("acts.ron", "[event, event, vases]", "[]", "cellars.rows"),
        ("acts.ron", "Finale(15)", "Stages(15)", "gaol.rows"),
        ("halts.ron", "kind: spoils", "kind: camp", "kind"),
        ("halts.ron", "kind: writ", "kind: camp", "kind"),
    ];
    for (file, old, new, field) in cases {
        let fault = fault(file, old, new);
        assert!(fault.starts_with(&format!("test/{file}:")), "{fault}");
        assert!(fault.contains(&format!("`{field}`")), "{fault}");
    }
}

#[test]
fn the_option_must_list_the_heroes_of_the_table() {
    let renamed = next_edition::<Descent>(&[("heroes.ron", r#""scholar""#, r#""clerk""#)]);
    assert_eq!(
        renamed.check_content().unwrap(),
        ["option `hero` must list: pilgrim, sexton, gambler, clerk"]
    );
}
