//! Released editions are pinned: hundreds of their runs replay move for move, and their seeds deal what they dealt.
//!
//! `UNDERCROFT_WRITE_GOLDEN=1` writes the files that a new game or edition lacks, and never replaces one.

mod pin;
mod sampling;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::{env, fs, thread};

use catalog::GAMES;
use engine::{AnyGame, OptionKind, Record, Rules};

use self::pin::{PinnedDeal, PinnedRun};

/// Later editions may still change.
const NEWEST_RELEASED: Rules = 2;

/// The lines of one of a game's files.
fn pins<T>(game: &dyn AnyGame, extension: &str, sample: fn(&dyn AnyGame) -> Vec<T>) -> Vec<T>
where
    T: Display + FromStr<Err = String>,
{
    let name = format!(
        "tests/pinned/edition-{}/{}.{extension}",
        game.rules(),
        game.about().id
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
    if !path.exists() && env::var_os("UNDERCROFT_WRITE_GOLDEN").is_some() {
        let lines: Vec<_> = sample(game).iter().map(T::to_string).collect();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, lines.join("\n") + "\n").unwrap();
    }
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
    let read = |line: &str| {
        line.parse()
            .unwrap_or_else(|error| panic!("{name}: {error}"))
    };
    text.lines().map(read).collect()
}

fn for_each_game(check: fn(&dyn AnyGame)) {
    thread::scope(|scope| {
        let editions = GAMES.iter().flat_map(|newest| newest.editions());
        for game in editions.filter(|game| game.rules() <= NEWEST_RELEASED) {
            scope.spawn(move || check(game));
        }
    });
}

#[test]
fn pinned_runs_replay_move_for_move_and_cover_their_game() {
    for_each_game(|game| {
        let id = game.about().id;
        let runs = pins(game, "runs", sampling::runs);
        let mut met = BTreeSet::new();
        for (pinned, line) in runs.iter().zip(1..) {
            match pinned.replay(game) {
                Ok(run) => met.extend(run.report().met),
                Err(fault) => panic!("{id}.runs, line {line}: {fault}"),
            }
        }
        let codex = game.codex().into_iter();
        let unmet = codex.filter(|entry| !entry.known && !met.contains(&entry.id));
        let unmet: Vec<_> = unmet.map(|entry| entry.id).collect();
        assert!(unmet.is_empty(), "no run of {id} meets {unmet:?}");
        assert_has_every_option_and_ending(game, &runs);
    });
}

fn assert_has_every_option_and_ending(game: &dyn AnyGame, runs: &[PinnedRun]) {
    let id = game.about().id;
    let has = |wanted: &dyn Fn(&Record) -> bool| runs.iter().any(|run| wanted(&run.record));
    for spec in game.edition().options {
        let key = spec.key;
        let is_changed = has(&|record| record.options.get(key) != spec.default);
        assert!(is_changed, "no run of {id} sets {key}");
        if let OptionKind::Choice(values) = spec.kind {
            for value in values {
                let is_used = has(&|record| record.options.get(key) == *value);
                assert!(is_used, "no run of {id} has {key}={value}");
            }
        }
    }
    for ending in ["won", "lost", "given up", "unfinished"] {
        let is_pinned = has(&|record| sampling::ending(record) == ending);
        assert!(is_pinned, "no run of {id} is {ending}");
    }
}

#[test]
fn pinned_seeds_deal_what_they_dealt() {
    for_each_game(|game| {
        let deals = pins(game, "deals", sampling::deals);
        assert!(deals.len() >= sampling::DEALS);
        for pinned in deals {
            let now = PinnedDeal::of(game, pinned.seed, pinned.options.clone());
            assert_eq!(now, pinned, "{}", game.about().id);
        }
    });
}

#[test]
fn a_run_that_drifts_is_caught_at_its_move() {
    let game = GAMES[0].under(1).unwrap();
    let mut run = game.start(engine::Seed(1), &Default::default()).unwrap();
    run.play_out("careful", Some(2)).unwrap();
    let mut pinned = PinnedRun::of(game, "careful", run.record());
    pinned.checks[6] ^= 1;
    let fault = pinned.replay(game).err().unwrap();
    assert!(fault.starts_with("move 7, "), "{fault}");
}
