//! Another edition, for tests alone, beside the newest.

use crypt::Crypt;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{
    AnyGame, Edition, EditionSpec, Game, OptionKind, OptionSpec, Options, Ranks, Run, Seed,
};

use crate::HEROES;

const SLINGER_THEN_RAT: &str = r#"id: "slinger", name: "slinger", sprite: "crypt.goblin", mind: Skirmisher,
    health: 9, damage: 4, sight: 6, gold: 2,
    attack: (name: "stone", shape: Spot, range: 4, rest: 2, reloads: true),
    text: "It throws whatever the crypt has let fall.",
), (id: "rat","#;

fn third() -> &'static Edition<Crypt> {
    next_edition(&[
        ("tuning.ron", "hero_health: 100", "hero_health: 200"),
        ("enemies.ron", r#"id: "rat","#, SLINGER_THEN_RAT),
        ("bands.ron", r#"members: ["rat""#, r#"members: ["slinger""#),
    ])
}

#[test]
fn two_editions_play_in_one_process() {
    let options = Options::default().with("size", "small");
    assert_editions_stand_apart(third(), "enemy.slinger", &options);
}

#[test]
fn a_changed_number_shows_in_play() {
    let health = |edition| {
        let run = Run::<Crypt>::under(edition, Seed(1), &Options::default()).unwrap();
        run.game().view().hero.health
    };
    assert_eq!(health(third()), 2 * health(Edition::newest()));
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    let broken = next_edition::<Crypt>(&[("tuning.ron", r#""wraith""#, r#""ghost""#)]);
    assert_eq!(
        broken.load().unwrap_err().to_string(),
        "test/tuning.ron:22: `stirring.hunter`: there is no enemy `ghost`"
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
            "every: 20",
            "every: 0",
            "`every`: it must be 1 or more",
        ),
        (
            "tuning.ron",
            "fights: 2",
            "fights: 0",
            "each needs 2 to 8 fights",
        ),
        (
            "enemies.ron",
            r#"Splits("oozeling")"#,
            r#"Splits("ooze")"#,
            "must not split",
        ),
        (
            "terrain.ron",
            "lasts: 3",
            "lasts: 0",
            "what burns needs `lasts`",
        ),
        (
            "skills.ron",
            "push: 2",
            "push: 2000000000",
            "a push must be",
        ),
        (
            "templates.ron",
            "...O...",
            "OOOOOOO",
            "reachable without harm",
        ),
        ("templates.ron", "...O...", "...?...", "stands for nothing"),
        (
            "templates.ron",
            r#"Lair("wyrm")"#,
            "Fight",
            "no template has the purpose",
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
fn the_sizes_must_be_those_of_their_own_editions_option() {
    const HUGE: OptionSpec = OptionSpec {
        key: "size",
        label: "Size",
        default: "medium",
        kind: OptionKind::Choice(&["small", "medium", "huge"]),
        offered: true,
        ranks: Ranks::OnlyDefault,
    };
    let renamed = next_edition::<Crypt>(&[("tuning.ron", r#""large""#, r#""huge""#)]);
    assert_eq!(
        renamed.check_content().unwrap(),
        ["option `size` must list: small, medium, huge"]
    );
    let hero = OptionSpec {
        key: "hero",
        default: "sexton",
        kind: OptionKind::Choice(&HEROES),
        ..HUGE
    };
    let mended = EditionSpec {
        options: Box::leak(Box::new([hero, OptionSpec::DIFFICULTY, HUGE])),
        ..*renamed.spec()
    };
    assert_eq!(Crypt::check_content(renamed.ruleset(), &mended), [""; 0]);
}
