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
    ] {
        undercroft(&["odds", "--hero", PLAIN, "--foe", foe]).fails(2, cause);
    }
}
