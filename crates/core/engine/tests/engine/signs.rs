use engine::harness::next_edition;
use engine::sim::{Contrast, Signs, Winners};
use engine::{AnyGame, Seed};

use crate::toy::Ladder;

/// Each win's rewards and what it met, as words.
fn signs_of(wins: &[(&str, &str)], contrast: &Contrast) -> Signs {
    let birds = r#"[(id: "owl", rung: 1), (id: "jay", rung: 2)]"#;
    let codex = next_edition::<Ladder>(&[("birds.ron", "[]", birds)]).codex();
    let ids = |words: &str| -> Vec<String> { words.split_whitespace().map(Into::into).collect() };
    let mut winners = Winners::default();
    for ((build, met), seed) in wins.iter().zip(0..) {
        winners.add(Seed(seed), &ids(build), &ids(met));
    }
    Signs::new(&winners, &codex, contrast)
}

#[test]
fn overlap_staple_and_seen_are_as_worked_by_hand() {
    let wins = [
        ("a b", "bird.owl bird.jay"),
        ("a c", "bird.owl a"),
        ("a b c d", ""),
    ];
    let signs = signs_of(&wins, &Contrast::default());
    let by_hand = (1.0 / 3.0 + 2.0 / 4.0 + 2.0 / 4.0) / 3.0;
    assert!((signs.overlap.unwrap() - by_hand).abs() < 1e-12);
    let staple = signs.staple.unwrap();
    assert_eq!((staple.id.as_str(), staple.share), ("a", 1.0));
    assert_eq!(signs.seen, Some(0.5));
}

#[test]
fn a_sign_that_cannot_be_told_is_left_out() {
    let signs = signs_of(&[("", ""), ("", "")], &Contrast::default());
    assert_eq!((signs.overlap, signs.staple), (None, None));
    assert_eq!((signs.picks_matter, signs.heroes), (None, None));
    assert_eq!(signs_of(&[], &Contrast::default()).seen, None);
}

#[test]
fn picks_and_heroes_are_compared_in_points() {
    let half = Contrast {
        runs: 10,
        careful: 5,
        aimless: 2,
        heroes: [("knight", 5), ("thief", 4), ("witch", 6)].into(),
    };
    let signs = signs_of(&[], &half.clone().plus(half));
    assert_eq!((signs.picks_matter, signs.contrast_runs), (Some(30.0), 20));
    let heroes = signs.heroes.unwrap();
    assert_eq!((heroes.spread, heroes.win_rates["thief"]), (20.0, 40.0));
}
