//! A second edition, for tests alone, beside the first.

use crypt::Crypt;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{Edition, Game, Options, Run, Seed, TerminalGame};

const SLINGER_THEN_RAT: &str = r#"id: "slinger", name: "slinger", sprite: "crypt.goblin", mind: Skirmisher,
    floors: (1, 5), health: 9, damage: 4, sight: 6, gold: 2,
    attack: (name: "stone", shape: Spot, range: 4, rest: 2, reloads: true),
    text: "It throws whatever the crypt has let fall.",
), (id: "rat","#;

fn second() -> &'static Edition<Crypt> {
    next_edition(&[
        ("tuning.ron", "health: 60", "health: 75"),
        ("enemies.ron", r#"id: "rat","#, SLINGER_THEN_RAT),
    ])
}

fn faults(file: &str, old: &str, new: &str) -> Vec<String> {
    next_edition::<Crypt>(&[(file, old, new)]).check_content()
}

#[test]
fn two_editions_play_in_one_process() {
    let options = Options::default().with("size", "small");
    assert_editions_stand_apart(second(), "enemy.slinger", &options);
}

#[test]
fn a_changed_number_shows_in_play() {
    let health = |edition| {
        let run = Run::<Crypt>::under(edition, Seed(1), &Options::default()).unwrap();
        run.game().view().hero.health
    };
    assert_eq!((health(second()), health(Edition::newest())), (75, 60));
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    assert_eq!(
        faults("tuning.ron", r#""wraith""#, r#""ghost""#),
        ["test/tuning.ron:15: `stirring.hunter`: there is no enemy `ghost`"]
    );
}

#[test]
fn tables_that_cannot_be_played_do_not_load() {
    for (file, old, new, cause) in [
        (
            "enemies.ron",
            "mind: Warden",
            "mind: Brute",
            "no enemy has the mind `Warden`",
        ),
        (
            "enemies.ron",
            r#"id: "ogre""#,
            r#"id: "troll""#,
            "`ogre.id`: a stage needs",
        ),
        (
            "rooms.ron",
            "role: Throne",
            "role: Exit",
            "no room has the role `Throne`",
        ),
        (
            "weapons.ron",
            "Every(3)",
            "Every(0)",
            "`mace.effects`: `Every` needs 1 or more",
        ),
        (
            "tuning.ron",
            "every: 30",
            "every: 0",
            ":15: `every`: it must be 1 or more",
        ),
    ] {
        let error = next_edition::<Crypt>(&[(file, old, new)])
            .load()
            .unwrap_err()
            .to_string();
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn the_sizes_must_be_those_of_the_option() {
    assert_eq!(
        faults("tuning.ron", r#""large""#, r#""huge""#),
        ["the sizes in tuning.ron must be those of the option: small, medium, large"]
    );
}
