//! Merging the profiles of two devices that began as one, over the real games.

use std::collections::BTreeSet;

use catalog::GAMES;
use engine::{Options, Progress, Record, Seed};
use profile::{Backup, Save};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const RELEASED: [&str; 3] = [
    include_str!("../../../page/profile/tests/golden/profile-1.json"),
    include_str!("../../../page/profile/tests/golden/profile-2.json"),
    include_str!("../../../page/profile/tests/golden/second-edition.json"),
];

#[derive(Clone, Debug)]
struct Sitting {
    game: &'static str,
    seed: u64,
    day: u8,
    ends: bool,
    /// The key with which the player joins a leaderboard.
    key: Option<u8>,
}

fn sittings() -> impl Strategy<Value = Vec<Sitting>> {
    let game = prop::sample::select(&["cards", "cards", "doors", "temple", "crypt"][..]);
    let parts = (
        game,
        0..4u64,
        1..5u8,
        prop::bool::weighted(0.7),
        prop::option::weighted(0.2, 1..3u8),
    );
    let sitting = parts.prop_map(|(game, seed, day, ends, key)| Sitting {
        game,
        seed,
        day,
        ends,
        key,
    });
    prop::collection::vec(sitting, 0..5)
}

fn after(mut backup: Backup, sittings: &[Sitting]) -> Backup {
    for sitting in sittings {
        let game = catalog::find(sitting.game).unwrap();
        let mut options = Options::default();
        if sitting.game == "temple" {
            options.set("mode", "calm");
        }
        game.begin(
            &backup.profile.career_mut(sitting.game).progress,
            &mut options,
        )
        .unwrap();
        let mut run = match backup.saves.remove(sitting.game) {
            Some(save) => catalog::open(&save.code).unwrap(),
            None => game.start(Seed(sitting.seed), &options).unwrap(),
        };
        let depth = run.depth() + if sitting.ends { 3 } else { 1 };
        run.play_out("careful", Some(depth)).unwrap();
        if sitting.ends || run.outcome().is_some() {
            run.give_up(run.log().millis()).ok();
            let date = format!("2027-01-0{}", sitting.day);
            backup.profile.settle(&*run, Some(&date), &date);
        } else {
            let save =
                serde_json::json!({ "code": run.record().to_code(), "clock": 0, "depth": depth });
            backup.saves.insert(
                sitting.game.to_owned(),
                Save::from_json(&save.to_string()).unwrap(),
            );
        }
        if let Some(key) = sitting.key {
            backup
                .profile
                .online
                .account_mut("https://example.org")
                .join(key.into());
        }
    }
    backup
}

/// All that can be united.
fn earned(backup: &Backup) -> BTreeSet<String> {
    let mut earned = BTreeSet::new();
    for (game, career) in &backup.profile.games {
        let marks = career
            .achievements
            .iter()
            .chain(&career.met)
            .map(String::as_str);
        let days = career.daily_dates(1).chain(career.daily_dates(2));
        earned.extend(marks.chain(days).map(|mark| format!("{game} {mark}")));
    }
    let account = backup.profile.online.account("https://example.org");
    earned.extend(
        account
            .into_iter()
            .flat_map(|account| account.keys())
            .filter(|key| !key.is_empty()),
    );
    earned
}

fn stash_of(backup: &Backup) -> Vec<String> {
    let career = backup
        .profile
        .games
        .get("cards")
        .cloned()
        .unwrap_or_default();
    let stash = career.progress.read::<cards::Cards>().unwrap();
    let mut cards = Vec::from_iter(stash.owned().iter().map(ToString::to_string));
    cards.sort();
    cards
}

fn check_merge(ours: &Backup, theirs: &Backup, takes_theirs: bool) {
    let merge = |backup: &Backup| backup.merged(theirs, GAMES, &[takes_theirs; 16]);
    let merged = merge(ours);
    assert_eq!(merge(&merged), merged);
    assert_eq!(earned(&merged), &earned(ours) | &earned(theirs));
    assert!([stash_of(ours), stash_of(theirs)].contains(&stash_of(&merged)));
    for (game, career) in &merged.profile.games {
        let runs = |side: &Backup| side.profile.games.get(game).map_or(0, |career| career.runs);
        assert_eq!(career.runs, runs(ours).max(runs(theirs)));
    }
    for run in ours.profile.history.iter().chain(&theirs.profile.history) {
        assert!(
            merged
                .profile
                .history
                .iter()
                .any(|kept| kept.code == run.code)
        );
    }
    for save in merged.saves.values() {
        let begun = Record::from_code(&save.code).unwrap();
        let ended = merged
            .profile
            .history
            .iter()
            .map(|run| Record::from_code(&run.code).unwrap());
        let mut same_start = ended.filter(|run| {
            (run.seed, &run.game, &run.options) == (begun.seed, &begun.game, &begun.options)
        });
        assert!(!same_start.any(|run| run.log.iter().take(begun.log.len()).eq(begun.log.iter())));
    }
    assert_eq!(Backup::from_file(&merged.to_file()).unwrap(), merged);
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn merging_twice_is_merging_once_and_nothing_is_lost_or_doubled(
        before in sittings(), here in sittings(), there in sittings(), takes_theirs: bool,
    ) {
        let common = after(Backup::default(), &before);
        check_merge(&after(common.clone(), &here), &after(common, &there), takes_theirs);
    }
}

#[test]
fn released_profiles_merge_with_each_other_and_with_a_new_one() {
    let [first, second, third] = RELEASED.map(|file| {
        let mut backup = Backup::from_file(file).unwrap();
        backup.profile.online.bind(Some("https://example.org"));
        backup
    });
    for (ours, theirs) in [
        (&first, &second),
        (&second, &first),
        (&first, &third),
        (&third, &second),
        (&Backup::default(), &first),
    ] {
        let merged = ours.merged(theirs, GAMES, &[]);
        assert_eq!(merged.merged(theirs, GAMES, &[]), merged);
        assert!(earned(&merged).is_superset(&earned(theirs)));
    }
    assert_eq!(first.disputes(&first, GAMES), []);
}

#[test]
fn two_runs_in_progress_and_two_keys_are_each_asked_about() {
    let device = |seed| {
        let (game, key) = ("crypt", Some(seed as u8));
        after(
            Backup::default(),
            &[Sitting {
                game,
                seed,
                day: 1,
                ends: false,
                key,
            }],
        )
    };
    let (ours, theirs) = (device(1), device(2));
    let topics = Vec::from_iter(
        ours.disputes(&theirs, GAMES)
            .into_iter()
            .map(|dispute| dispute.topic),
    );
    assert_eq!(
        topics,
        [
            "Your key for https://example.org",
            "A run of Crypt in progress"
        ]
    );
    assert_eq!(
        ours.merged(&theirs, GAMES, &[false, true]).saves,
        theirs.saves
    );
    assert_eq!(
        ours.merged(&theirs, GAMES, &[true, false]).saves,
        ours.saves
    );
}

#[test]
fn a_star_that_was_spent_on_both_devices_buys_one_skill() {
    let ruleset = engine::Edition::<doors::Doors>::newest().ruleset();
    let cheapest = ruleset
        .skills
        .iter()
        .filter(|skill| skill.cost == 1 && skill.after.is_none());
    let mut devices = cheapest.map(|skill| {
        let mut unlocks = doors::Unlocks::default();
        unlocks.earn(["first"]);
        assert!(unlocks.buy(ruleset, skill));
        unlocks
    });
    let (mut ours, mut theirs) = (devices.next().unwrap(), devices.next().unwrap());
    let skills = |unlocks: &doors::Unlocks| {
        serde_json::to_value(unlocks).unwrap()["skills"]
            .as_array()
            .unwrap()
            .len()
    };
    ours.absorb(&theirs, ruleset);
    assert_eq!((skills(&ours), ours.stars(ruleset)), (1, 0));
    theirs.earn(["second"]);
    ours.absorb(&theirs, ruleset);
    assert_eq!((skills(&ours), ours.stars(ruleset)), (2, 0));
}
