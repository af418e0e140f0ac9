//! Every game keeps the engine's promises and passes the content checks.

#[path = "../../engine/tests/engine/toy.rs"]
mod toy;

use std::thread;

use catalog::GAMES;
use engine::{AnyGame, Options, RecordError, Seed, harness};

/// The harness on the game's defaults, and one run of it on each other difficulty.
fn assert_keeps_promises(game: &dyn AnyGame) {
    harness::assert_keeps_promises(game, &Options::default());

    if game.competition().daily_only {
        return;
    }
    let spec = game.edition().option("difficulty");
    let spec = spec.expect("every other game has difficulties");
    let difficulties = ranking::difficulties(game.edition());
    assert!(difficulties.len() > 1, "difficulty is a choice");
    for difficulty in difficulties.iter().filter(|other| **other != spec.default) {
        let options = Options::default().with(spec.key, difficulty);
        for (bot, _) in game.bots() {
            let record = harness::assert_finishes(game, bot, Seed(7), &options);
            harness::assert_replays(game, &record);
            harness::assert_accepts_only_listed_moves(game, &record);
        }
    }
}

#[test]
fn every_game_keeps_the_promises_on_every_difficulty() {
    // A thread for each game puts its name on a failure, and lets the others finish.
    thread::scope(|scope| {
        for game in GAMES.iter().flat_map(|game| game.editions()) {
            let name = format!("{}, rules {}", game.about().id, game.rules());
            let named = thread::Builder::new().name(name);
            named
                .spawn_scoped(scope, move || assert_keeps_promises(game))
                .unwrap();
        }
    });
}

#[test]
fn the_content_has_no_faults() {
    let faults = catalog::check();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The content checks see only the sprites of the codex, and not those of choices or rewards.
#[test]
fn every_sprite_that_a_table_names_exists() {
    let sheet = catalog::sprites().unwrap();
    let editions = GAMES.iter().flat_map(|game| game.editions());
    for file in editions.flat_map(|game| game.edition().files) {
        for rest in file.text.split("sprite: \"").skip(1) {
            let (sprite, _) = rest.split_once('"').unwrap();
            assert!(sheet.get(sprite).is_some(), "{}: {sprite}", file.path());
        }
    }
}

#[test]
fn the_checks_find_what_a_game_lacks() {
    assert_eq!(
        catalog::check_game(toy::GAME, &catalog::sprites().unwrap()),
        [
            "it is only a toy",
            "game `ladder` names the sprite `ladder.emblem`, which does not exist",
            "it has 0 achievements, and needs at least 8",
            "it has no `aimless` bot",
        ]
    );
}

#[test]
fn an_edition_that_does_not_load_has_that_fault_alone() {
    let broken = harness::next_edition::<toy::Ladder>(&[("candles.ron", "3", "many")]);
    let faults = catalog::check_game(broken, &catalog::sprites().unwrap());
    assert_eq!(
        faults,
        ["test/candles.ron:1: expected a whole number, 0 or more, and found `many`"]
    );
}

#[test]
fn games_are_found_in_any_letter_case() {
    let error = catalog::find("chess").err().unwrap().to_string();
    assert!(error.starts_with("unknown game `chess`; choose from: "));
    for id in GAMES.iter().map(|game| game.about().id) {
        assert_eq!(catalog::find(&id.to_uppercase()).unwrap().about().id, id);
        assert!(error.contains(id));
    }
}

#[test]
fn a_code_opens_in_its_own_game() {
    let record = |game: &dyn AnyGame| game.start(Seed(3), &Options::default()).unwrap().record();
    for record in GAMES.iter().map(|game| record(*game)) {
        assert_eq!(catalog::open(&record.to_code()).unwrap().record(), record);
    }
    let stranger = catalog::open(&record(toy::GAME).to_code());
    assert_eq!(
        stranger.err(),
        Some(RecordError::UnknownGame("ladder".to_owned()))
    );
}
