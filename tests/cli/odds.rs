use crate::support::undercroft;

const PLAIN: &str = "hp=20,attack=8,defense=5,armor=2,speed=6";

fn odds(hero: &str, foe: &str) -> String {
    undercroft(&["odds", "--hero", hero, "--foe", foe])
        .ok()
        .to_string()
}

#[test]
fn prints_a_bare_chance_to_nine_decimals() {
    // The first wound decides, and the hero attacks in three rounds of four.
    let frail = "hp=1,attack=1,defense=0,armor=0,speed=1";
    assert_eq!(odds(frail, frail), "0.750000000\n");
}

#[test]
fn a_stand_off_is_zero() {
    let harmless = "hp=5,attack=0,defense=1,armor=1,speed=1";
    assert_eq!(odds(harmless, harmless), "0.000000000\n");
    assert_eq!(odds(PLAIN, harmless), "1.000000000\n");
}

#[test]
fn reads_either_spelling_in_any_order_and_case() {
    let untidy = " Speed=6, ARMOUR = 2,defence=5,\r\nattack=8,health=20,";
    assert_eq!(odds(untidy, PLAIN), odds(PLAIN, PLAIN));
}

#[test]
fn takes_stats_at_their_limits() {
    let giant = "hp=10000,attack=1000,defense=1000,armor=1000,speed=1000";
    let chance: f64 = odds(giant, giant).trim().parse().unwrap();
    assert!(
        (0.5..0.52).contains(&chance),
        "only the ties favour the hero: {chance}"
    );
}

#[test]
fn traits_bend_the_dice_of_either_side() {
    // With a ward, the foe must deal the first two wounds.
    let frail = "hp=1,attack=1,defense=0,armor=0,speed=1";
    assert_eq!(odds(&format!("{frail},ward=1"), frail), "0.937500000\n");
    let pierced = "hp=20,attack=8,defense=5,armor=0,speed=6";
    assert_eq!(
        odds(PLAIN, &format!("{PLAIN},pierce=2")),
        odds(pierced, PLAIN)
    );
    let furious = "hp=20,attack=10,defense=5,armor=2,speed=6";
    assert_eq!(
        odds(&format!("{PLAIN},max_hp=40,fury=4"), PLAIN),
        odds(furious, PLAIN)
    );
}

#[test]
fn a_charm_counts_as_what_it_gives() {
    let with = |more: &str| odds(&format!("{PLAIN},{more}"), PLAIN);
    assert_eq!(
        with("charm=cat_mask,charm=tortoise_shell"),
        with("wary,plated=1")
    );
    assert_ne!(with("wary"), odds(PLAIN, PLAIN));
    let stronger = "hp=20,attack=12,defense=5,armor=2,speed=6";
    assert_eq!(with("charm=hot_coal,streak=2"), odds(stronger, PLAIN));
}

#[test]
fn checks_the_doors_of_a_real_room() {
    for rules in ["1", "2"] {
        let played = undercroft(&["play", "doors", "--seed", "1", "--rules", rules, "--json"]);
        let output = played.ok().to_string();
        let first: serde_json::Value =
            serde_json::from_str(output.lines().next().unwrap()).unwrap();
        let doors = first["view"]["doors"].as_array().unwrap();
        let door = doors.iter().find(|door| door["kind"] == "foe").unwrap();
        let [hero, foe] = ["hero", "foe"].map(|side| door["fight"][side].as_str().unwrap());
        let shown = door["odds"]["win"].as_f64().unwrap();
        assert_eq!(odds(hero, foe), format!("{shown:.9}\n"));
    }
}

#[test]
fn names_the_stat_that_is_wrong() {
    for (foe, cause) in [
        ("hp=20,attack=8,armor=2", "missing defense, speed"),
        (
            "hp=20,attack=-8,defense=5,armor=2,speed=6",
            "attack is negative",
        ),
        ("hp=20,luck=3", "unknown stat `luck`"),
        ("hp=10001", "hp is over the limit of 10000"),
        ("hp=1,speed=1001", "speed is over the limit of 1000"),
        ("armor=99999999999999999999", "armor is over the limit"),
        ("hp=2.5", "hp needs a whole number"),
        ("hp", "hp needs a whole number"),
        ("hp=1,health=2", "hp is given twice"),
        ("venom", "venom needs a whole number"),
        ("charm=loaf", "unknown charm `loaf`"),
        ("charm=pot_lid,charm=pot_lid", "pot_lid is given twice"),
        (
            "hp=2,max_hp=1,attack=1,defense=1,armor=1,speed=1",
            "hp is more than max_hp",
        ),
    ] {
        undercroft(&["odds", "--hero", PLAIN, "--foe", foe]).fails(2, cause);
    }
}
