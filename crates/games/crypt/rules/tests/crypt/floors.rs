//! Generation, checked from what `show` prints.

use std::collections::BTreeSet;
use std::fmt::Write;

use crypt::content::Purpose;
use crypt::{Crypt, Ruleset};
use engine::{Game, Options, Seed};
use grid::{BitGrid, Grid, Point, reachable};
use serde_json::Value;

use crate::{SECOND, ruleset};

/// Of the first edition.
fn floors(seed: u64, size: &str) -> Vec<Value> {
    floors_under(ruleset(), seed, size)
}

fn floors_under(ruleset: &'static Ruleset, seed: u64, size: &str) -> Vec<Value> {
    let shown = Crypt::show(ruleset, Seed(seed), &Options::default().with("size", size)).unwrap();
    list(&shown.json["floors"]).to_vec()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

fn texts<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<&'a str> {
    values.into_iter().filter_map(Value::as_str).collect()
}

fn map_of(floor: &Value) -> Grid<char> {
    Grid::parse(&texts(list(&floor["map"])).join("\n")).unwrap()
}

fn all(map: &Grid<char>, glyphs: &str) -> Vec<Point> {
    map.iter()
        .filter(|(_, glyph)| glyphs.contains(**glyph))
        .map(|(at, _)| at)
        .collect()
}

fn flood(map: &Grid<char>, blocking: &str) -> BitGrid {
    let mut reached = BitGrid::new(map.width(), map.height());
    reachable(
        all(map, "@")[0],
        |at| !blocking.contains(map[at]),
        &mut reached,
    );
    reached
}

fn assert_is_sound(map: &Grid<char>, goal: &str) {
    let drawing = map.rows().join("\n");
    for single in ["@", "R", "r", goal] {
        assert_eq!(all(map, single).len(), 1, "{single} in\n{drawing}");
    }
    assert_eq!(all(map, "G").len(), all(map, "g").len(), "{drawing}");
    let without_keys = flood(map, "#RGS");
    assert!(
        all(map, "rg")
            .into_iter()
            .all(|key| without_keys.contains(key)),
        "{drawing}"
    );
    let goal = all(map, goal)[0];
    assert!(
        !flood(map, "#R").contains(goal) && flood(map, "#GS").contains(goal),
        "{drawing}"
    );
    let open_tiles = map.iter().filter(|(_, glyph)| **glyph != '#').count();
    assert_eq!(flood(map, "#").count() as usize, open_tiles, "{drawing}");
    for door in all(map, "+RGS") {
        let walls = door.neighbours().map(|at| map[at] == '#');
        assert!(
            walls == [true, false, true, false] || walls == [false, true, false, true],
            "{door:?} in\n{drawing}"
        );
    }
}

#[test]
fn every_floor_of_every_size_is_sound() {
    for size in ["small", "medium", "large"] {
        for seed in (0..40).chain([u64::MAX]) {
            for edition in Crypt::EDITIONS {
                let floors = floors_under(edition.ruleset(), seed, size);
                assert_eq!(floors.len(), 10);
                for (floor, number) in floors.iter().zip(1..) {
                    assert_is_sound(&map_of(floor), if number == 10 { "W" } else { ">" });
                }
            }
        }
    }
}

#[test]
fn every_room_and_enemy_appears_at_every_size_and_28_percent_of_floors_have_a_vault() {
    for size in ["small", "medium", "large"] {
        let floors: Vec<Value> = (0..150).flat_map(|seed| floors(seed, size)).collect();
        let rooms = texts(floors.iter().flat_map(|floor| list(&floor["rooms"])));
        let enemies = texts(
            floors
                .iter()
                .flat_map(|floor| list(&floor["enemies"]))
                .map(|enemy| &enemy["kind"]),
        );
        let vaults = rooms.iter().filter(|room| **room == "vault").count();
        assert!(
            (375..=465).contains(&vaults),
            "{vaults} vaults on 1,500 {size} floors"
        );
        assert_eq!(
            BTreeSet::from_iter(rooms),
            ruleset().rooms.ids().iter().map(String::as_str).collect()
        );
        assert_eq!(
            BTreeSet::from_iter(enemies),
            ruleset().enemies.ids().iter().map(String::as_str).collect()
        );
    }
}

#[test]
fn the_merchant_keeps_his_word_at_every_size() {
    for (size, seed) in ["small", "medium", "large"]
        .into_iter()
        .flat_map(|size| (0..20).map(move |seed| (size, seed)))
    {
        let trades = |(floor, _): &(&Value, i32)| texts(list(&floor["rooms"])).contains(&"market");
        let markets: Vec<i32> = floors(seed, size)
            .iter()
            .zip(1..)
            .filter(trades)
            .map(|(_, number)| number)
            .collect();
        assert_eq!(markets, [3, 6, 8, 10]);
    }
}

#[test]
fn a_run_opens_on_an_enemy_and_a_find_of_a_low_tier() {
    for seed in 0..100 {
        let view = Crypt::start(
            ruleset(),
            Seed(seed),
            &Options::default().with("size", "medium"),
        )
        .unwrap()
        .view();
        assert!(
            !view.enemies.is_empty() && !view.items.is_empty(),
            "seed {seed}:\n{view}"
        );
        let first = &floors(seed, "medium")[0];
        let weapons = texts(
            list(&first["items"])
                .iter()
                .map(|pickup| &pickup["item"]["weapon"]["kind"]),
        );
        assert!(!weapons.is_empty() && weapons.iter().all(|kind| *kind == "sword"));
    }
}

#[test]
fn seed_catalogue() {
    let mut catalogue = String::new();
    for seed in 1..=5 {
        for (floor, number) in floors(seed, "medium").iter().zip(1..) {
            let rooms = texts(list(&floor["rooms"])).join(" ");
            let enemies =
                texts(list(&floor["enemies"]).iter().map(|enemy| &enemy["kind"])).join(" ");
            writeln!(
                catalogue,
                "seed {seed}, floor {number}, {}\n  {rooms}\n  {enemies}",
                floor["theme"]
            )
            .unwrap();
            if seed == 1 {
                writeln!(catalogue, "{}", map_of(floor).rows().join("\n")).unwrap();
            }
        }
    }
    insta::assert_snapshot!(catalogue);
}

#[test]
fn a_medium_floor_of_rooms_has_three_or_four_fights_and_its_boss() {
    let ruleset = SECOND.ruleset();
    let is_a_fight = |id: &&str| *id == "throne" || ruleset.rooms.named(id).unwrap().sees_a_fight();
    let mut met = BTreeSet::new();
    for seed in 0..60 {
        for (floor, number) in floors_under(ruleset, seed, "medium").iter().zip(1..) {
            let (map, fights) = (
                map_of(floor),
                texts(list(&floor["rooms"]))
                    .into_iter()
                    .filter(is_a_fight)
                    .count(),
            );
            assert!((3..=4).contains(&fights), "{floor}");
            assert_eq!(
                all(&map, "B").len(),
                usize::from(number == 4 || number == 7)
            );
            let without_harm = flood(&map, "#^GS");
            assert!(
                all(&map, "r>W")
                    .into_iter()
                    .all(|goal| without_harm.contains(goal)),
                "{floor}"
            );
            met.extend(
                texts(list(&floor["enemies"]).iter().map(|enemy| &enemy["kind"]))
                    .into_iter()
                    .map(str::to_owned),
            );
        }
    }
    let mut unmet = ruleset.enemies.ids();
    unmet.retain(|id| !met.contains(id));
    assert_eq!(unmet, ["wraith"]);
    assert!(
        ruleset
            .templates
            .iter()
            .filter(|template| template.purpose == Purpose::Fight)
            .count()
            >= 40
    );
}

#[test]
fn second_seed_catalogue() {
    let options = Options::default().with("size", "small");
    let shown = Crypt::show(SECOND.ruleset(), Seed(1), &options)
        .unwrap()
        .text;
    let first_floors: Vec<&str> = shown.split("\n\n").take(4).collect();
    insta::assert_snapshot!(first_floors.join("\n\n"));
}
