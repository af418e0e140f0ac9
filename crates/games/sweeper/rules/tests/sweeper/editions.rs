//! A further edition beside the newest, and tables that do not load.

use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Game, Run, Seed};
use sweeper::{Ruleset, Sweeper};

use crate::support::{newest, options};

const FIRST_MONSTER: &str = r#"(id: "imp","#;

/// The first level is cheaper, and a bat takes the place of a moth.
fn second() -> &'static Edition<Sweeper> {
    let bat = r#"(id: "bat", name: "bat", strength: 2, xp: 4, text: ""), (id: "imp","#;
    next_edition(&[
        ("kinds.ron", FIRST_MONSTER, bat),
        ("halls.ron", "levels: [4, 5, 7,", "levels: [3, 5, 7,"),
        (
            "halls.ron",
            r#"("moth", 12)"#,
            r#"("moth", 11), ("bat", 1)"#,
        ),
    ])
}

fn load(file: &str, old: &str, new: &str) -> Result<&'static Ruleset, String> {
    let edition = next_edition::<Sweeper>(&[(file, old, new)]);
    edition.load().map_err(|error| error.to_string())
}

#[test]
fn two_editions_play_in_one_process() {
    assert_editions_stand_apart(second(), "bat", &options("easy").with("hall", "great"));
}

#[test]
fn an_edition_s_numbers_show_in_play() {
    let figures = |edition: &Edition<Sweeper>| {
        let run = Run::under(edition, Seed(1), &options("easy").with("hall", "great")).unwrap();
        let view = run.game().view();
        (view.hero().next_level, view.sight.plan.top_score())
    };
    assert_eq!(figures(second()), (3, 367));
    assert_eq!(figures(Edition::newest()), (4, 365));
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    #[rustfmt::skip]
    let cases = [
        ("kinds.ron", r#"leaves: "slime_scroll""#, r#"leaves: "scrol""#, "7: `slime_mage.leaves`: there is no kind `scrol`"),
        ("rules.ron", r#"about: "lich""#, r#"about: "lych""#, "14: `corner.about`: there is no kind `lych`"),
        ("halls.ron", r#"["heals"]"#, r#"["heels"]"#, "15: `cell.waives[0]`: there is no rule `heels`"),
        ("lesson.ron", "whelp", "welp", "8: `map`: there is no kind `welp`"),
    ];
    for (file, old, new, error) in cases {
        assert_eq!(
            load(file, old, new).unwrap_err(),
            format!("test/{file}:{error}")
        );
    }
}

#[test]
fn values_that_cannot_be_played_are_errors_of_the_loader() {
    #[rustfmt::skip]
    let cases = [
        ("kinds.ron", "strength: 13", "strength: 16", "`dragon.strength`: it must be under 16"),
        ("kinds.ron", "strength: 100", "strength: 99", "`mine.strength`: a mine's must be 100"),
        ("kinds.ron", "nature: Empty", "nature: Chest", "`empty.nature`: the first kind"),
        ("kinds.ron", "Wall(3)", "Wall(0)", "`wall.nature`: a wall must take a blow"),
        ("halls.ron", r#"id: "vault""#, r#"id: "crypt""#, "the game needs a hall `vault`"),
        ("halls.ron", "width: 5", "width: 50", "`cell.width`: a board cannot be 50 by 7"),
        ("halls.ron", "[4, 5, 7,", "[0, 5, 7,", "`great.levels`: a level must cost"),
        ("halls.ron", r#"("imp", 13)"#, r#"("imp", 255), ("imp", 255)"#, "`great.roster`: the placement rules"),
        ("halls.ron", r#"("imp", 13)"#, r#"("empty", 13)"#, "`great.roster`: empty tiles"),
        ("halls.ron", r#"("chest", 2, "heal")"#, r#"("chest", 6, "heal")"#, "`great.caches`: the roster has too few"),
        ("kinds.ron", "counts: 10", "counts: 16", "`bullfrog.counts`: it must be under 16"),
        ("families.ron", r#"about: "crab""#, r#"about: "rat""#, "`crabs.about`: a family's rule must be about"),
        ("families.ron", r#"("crab", 4)"#, r#"("crab", 4), ("mine", 1)"#, "`crabs.members`: each must be a monster"),
        ("families.ron", r#"1, 1, "mine""#, r#"1, 2, "mine""#, "`kobolds.laws`: a member that faces something"),
        ("families.ron", "cub  .     cub", "cub  .", "it is not a rectangle"),
        ("masters.ron", r#"about: "ogre""#, r#"about: "rat""#, "`ogre.about`: a master is a monster"),
        ("floors.ron", "# . . . . . #", "# . x . . . #", "`x` is neither a tile nor rock"),
        ("sizes.ron", "families: 4", "families: 8", "`large.families`: it must be at most half"),
        ("sizes.ron", r#"["weaver", "ogre"]"#, "[]", "`small.masters`: it needs at least one"),
        ("tools.ron", "when: Aim, does: Slay", "when: Level, does: Slay", "`sling.when`: a tool that changes the board"),
        ("tools.ron", "does: Forgive, uses: 1", "does: Forgive", "`charm.uses`: it needs a limit"),
        ("delve.ron", "hearts: (6,", "hearts: (0,", "`hearts`: each must be from 1 to 20"),
        ("delve.ron", r#"fillers: ["ghoul""#, r#"fillers: ["heal""#, "`fillers`: each must be a monster"),
        ("puzzles.ron", "presses: 1", "presses: 0", "`[0].presses`: it needs at least one"),
        ("lesson.ron", "hearts: 4", "hearts: 40", "`hearts`: it must be from 1 to 20"),
        ("lesson.ron", "mine_scroll", "", "`map`: it is not a rectangle"),
    ];
    for (file, old, new, cause) in cases {
        let error = load(file, old, new).unwrap_err();
        assert!(
            error.starts_with(&format!("test/{file}:")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn there_are_no_more_kinds_than_a_set_holds() {
    let with_more = |count: usize| {
        let entry = |number| format!(r#"(id: "bat{number}", name: "bat", text: ""),"#);
        let entries: String = (0..count).map(entry).collect();
        load("kinds.ron", FIRST_MONSTER, &(entries + FIRST_MONSTER))
    };
    let room = 128 - newest().kinds.iter().count();
    let full = with_more(room).unwrap();
    assert_eq!(full.kinds.iter().count(), 128);
    assert!(Sweeper::start(full, Seed(1), &options("easy")).is_ok());
    let error = with_more(room + 1).unwrap_err();
    assert!(
        error.ends_with("`stalker.id`: there can be at most 128 kinds"),
        "{error}"
    );
}

#[test]
fn a_kind_that_no_run_can_meet_is_a_content_fault() {
    let edition = next_edition::<Sweeper>(&[("halls.ron", r#"("map", 1),"#, "")]);
    assert_eq!(
        edition.check_content().unwrap(),
        ["kind `map` can never appear"]
    );
}
