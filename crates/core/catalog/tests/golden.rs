//! Released rules never change: a run of each game, released edition and difficulty replays as it was recorded.
//!
//! `UNDERCROFT_WRITE_GOLDEN=1` writes the records that a new game or a newly released edition lacks, and never replaces one.

use std::path::{Path, PathBuf};
use std::{env, fs};

use catalog::GAMES;
use engine::{AnyGame, Options, Rules, Seed};

/// Later editions may still change, so they have no golden records.
const NEWEST_RELEASED: Rules = 2;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

/// Of `careful`'s first runs, the one that meets most of the game.
fn fullest_run(game: &dyn AnyGame, options: &Options) -> String {
    let runs = (1..=30).map(|seed| {
        let mut run = game.start(Seed(seed), options).unwrap();
        run.play_out("careful", None).unwrap();
        run
    });
    let fullest = runs.max_by_key(|run| {
        let won = run.outcome().unwrap().won;
        (won, run.report().met.len(), run.depth())
    });
    fullest.unwrap().record().to_code()
}

#[test]
fn every_game_released_edition_and_difficulty_has_a_record_that_replays() {
    let mut opened = 0;
    for newest in GAMES {
        let editions = newest.editions().into_iter();
        for game in editions.filter(|game| game.rules() <= NEWEST_RELEASED) {
            let (id, rules) = (game.about().id, game.rules());
            for difficulty in ranking::difficulties(game.edition()) {
                let name = format!("{id}-{rules}-{difficulty}.run");
                let options = match game.edition().option("difficulty") {
                    Some(_) => Options::default().with("difficulty", difficulty),
                    None => Options::default(),
                };
                let path = folder().join(&name);
                if !path.exists() && env::var_os("UNDERCROFT_WRITE_GOLDEN").is_some() {
                    fs::write(&path, fullest_run(game, &options) + "\n").unwrap();
                }
                let code =
                    fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
                let run = catalog::open(&code).unwrap_or_else(|error| panic!("{name}: {error}"));
                let record = run.record();
                assert_eq!((&*record.game, record.rules), (id, rules), "{name}");
                let chosen = options.get("difficulty");
                assert_eq!(record.options.get("difficulty"), chosen, "{name}");
                assert!(record.outcome.is_some(), "{name} is of a whole run");
                opened += 1;
            }
        }
    }
    let kept = folder().read_dir().unwrap().count();
    assert_eq!(
        opened, kept,
        "a record is of no released edition or difficulty"
    );
}
