//! A second edition beside the first, the guests' editions, and files that do not load.

use std::ptr;

use crypt::Crypt;
use descent::{Descent, Kind};
use doors::Doors;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{Edition, Game, Options, Run, Seed, TerminalGame};
use temple::Temple;

use crate::support::{DebugRun, game};

const LODESTONE: &str = r#"(id: "lodestone", name: "Lodestone", sprite: "ui.compass", creed: "iron", price: 70,
    text: "It points down.", effects: {crypt: {"armour": 1}, cards: {"armour": 1}, doors: {"armour": 1}}),
    (id: "rivets""#;

/// Why an edition with this one change does not load.
fn fault(file: &str, old: &str, new: &str) -> String {
    let edition = next_edition::<Descent>(&[(file, old, new)]);
    edition.load().err().unwrap().to_string()
}

#[test]
fn a_second_edition_plays_beside_the_first() {
    let second = next_edition::<Descent>(&[
        ("heroes.ron", "health: 32", "health: 40"),
        ("relics.ron", r#"(id: "rivets""#, LODESTONE),
    ]);
    assert_eq!(second.check_content(), Ok(Vec::new()));
    assert_editions_stand_apart(second, "relic.lodestone", &Options::default());

    let health = |edition| {
        let run = Run::<Descent>::under(edition, Seed(1), &Options::default());
        run.unwrap().game().view().hero.health
    };
    assert_eq!([health(Edition::newest()), health(second)], [32, 40]);
}

/// Only these three games show their ruleset in their views.
#[test]
fn stages_are_played_in_the_edition_that_the_table_names() {
    fn is_first<G: Game>(ruleset: &G::Ruleset) -> bool {
        ptr::eq(ruleset, Edition::<G>::numbered(1).unwrap().ruleset())
    }
    let stage = |kind| DebugRun::in_stage(kind, &[]);
    assert!(is_first::<Crypt>(game!(stage(Kind::Crypt), Crypt).ruleset));
    assert!(is_first::<Doors>(game!(stage(Kind::Doors), Doors).ruleset));
    assert!(is_first::<Temple>(
        game!(stage(Kind::Temple), Temple).ruleset
    ));
}

#[test]
fn an_edition_that_a_game_does_not_have_is_an_error() {
    assert_eq!(
        fault("guests.ron", "doors: 1", "doors: 99"),
        "test/guests.ron:5: `doors`: Doors has no edition 99"
    );
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    assert_eq!(
        fault("heroes.ron", r#""spade""#, r#""shovel""#),
        "test/heroes.ron:5: `[1].gear[1]`: there is no relic `shovel`"
    );
    assert_eq!(
        fault("rewards.ron", "Gold(25)", r#"Grant("luck")"#),
        "test/rewards.ron:3: `[0].deeds[0].Grant`: there is no relic `luck`"
    );
}

#[test]
fn a_value_that_no_run_could_be_played_with_is_an_error() {
    let cases = [
        (
            "finds.ron",
            r#"id: "sword""#,
            r#"id: "fang""#,
            ":7: `fang.id`",
        ),
        (
            "heroes.ron",
            "health: 30",
            "health: 0",
            ":5: `sexton.health`",
        ),
        ("tuning.ron", "[2, 2, 3]", "[2, 2, 0]", ":6: `dangers`"),
        ("tuning.ron", "easy: -20, ", "", ":3: `pressure`"),
        (
            "acts.ron",
            "[event, event, vases]",
            "[]",
            ":7: `cellars.rows`",
        ),
        ("acts.ron", "Warden(15)", "Stages(15)", ":71: `gaol.rows`"),
        ("halts.ron", "kind: spoils", "kind: camp", ":3: `kind`"),
    ];
    for (file, old, new, place) in cases {
        let fault = fault(file, old, new);
        assert!(fault.starts_with(&format!("test/{file}{place}")), "{fault}");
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
