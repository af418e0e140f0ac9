use engine::{Options, Seed};

use crate::support::{editions, games, undercroft};

#[test]
fn json_has_a_line_for_each_seed_across_the_end_of_the_range() {
    let last = u64::MAX.to_string();
    for (id, rules, game) in editions() {
        let (typed, key, value) = match game.competition().daily_only {
            true => ("Course=DAILY", "course", "daily"),
            false => ("Difficulty=HARD", "difficulty", "hard"),
        };
        let arguments = [
            "show", id, &rules, "--seed", &last, "--count", "2", "--set", typed, "--json",
        ];
        let options = Options::default().with(key, value);
        let expected = [Seed(u64::MAX), Seed(0)].map(|seed| {
            let mut levels = game.show(seed, &options).unwrap().json;
            levels["seed"] = seed.to_string().into();
            levels
        });
        assert_eq!(undercroft(&arguments).json_lines(), expected);
    }
}

#[test]
fn text_is_the_same_for_a_seed_and_its_code() {
    for (id, game) in games() {
        let text = undercroft(&["show", id, "--seed", "21"]).ok();
        assert!(
            text.contains(
                game.show(Seed(21), &Options::default())
                    .unwrap()
                    .text
                    .trim()
            )
        );
        assert_eq!(
            undercroft(&["show", &id.to_uppercase(), "--seed", "bbb-bbb-bcc"]).ok(),
            text
        );
    }
}
