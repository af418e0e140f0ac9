//! The promises that every game keeps, as assertions. The catalog's tests make them of each game.

use std::collections::BTreeSet;

use crate::content::Source;
use crate::record::Log;
use crate::sim::{self, CAREFUL};
use crate::{
    AnyGame, AnyRun, BotSpec, Choice, Edition, EditionSpec, Game, Options, Playback, Record, Run,
    Seed,
};

/// The ends of the range are where seed arithmetic overflows.
pub const SEEDS: [Seed; 3] = [Seed(0), Seed(7), Seed(u64::MAX)];

/// How many positions of a run are examined closely.
const SAMPLES: usize = 12;
/// How many moves are tried at each of them.
const TRIES: usize = 40;

/// Makes every assertion of this module, for each bot and each of [`SEEDS`].
pub fn assert_keeps_promises(game: &dyn AnyGame, options: &Options) {
    for (bot, _) in game.bots() {
        for seed in SEEDS {
            let record = assert_finishes(game, bot, seed, options);
            assert_replays(game, &record);
            assert_accepts_only_listed_moves(game, &record);
            assert_resumes(game, &record);
            assert_refuses_forgeries(game, &record);
        }
    }
}

/// The bot reaches an outcome, and the run reports only ids that the game defines.
pub fn assert_finishes(game: &dyn AnyGame, bot: &str, seed: Seed, options: &Options) -> Record {
    let mut run = game.start(seed, options).expect("the options are valid");
    let summary = run.play_out(bot, None).expect("the bot exists");
    assert!(
        !summary.stuck,
        "{bot} is stuck on seed {seed}:\n{}",
        run.view_text()
    );

    let report = run.report();
    let codex: BTreeSet<String> = game.codex().into_iter().map(|entry| entry.id).collect();
    for id in &report.met {
        assert!(codex.contains(id), "`{id}` was met but is not in the codex");
    }
    for (index, id) in report.build.iter().enumerate() {
        assert!(codex.contains(id), "`{id}` is held but is not in the codex");
        assert!(!report.build[..index].contains(id), "`{id}` is held twice");
    }
    for id in report.achievements {
        let defined = game.about().achievements.iter().any(|known| known.id == id);
        assert!(defined, "achievement `{id}` is not defined");
    }
    run.record()
}

/// The record survives being a code, and replays to itself.
pub fn assert_replays(game: &dyn AnyGame, record: &Record) {
    let read = Record::from_code(&record.to_code()).expect("a fresh code is readable");
    let replayed = game.resume(&read).expect("a fresh record replays");
    assert_eq!(&replayed.record(), record);
}

/// Listed moves are accepted. Moves from elsewhere in the run are refused, and change nothing.
pub fn assert_accepts_only_listed_moves(game: &dyn AnyGame, record: &Record) {
    let positions = sample_positions(game, record);
    let every_move: Vec<Choice> = positions.iter().flat_map(|run| run.choices()).collect();
    let mut stream = record.seed.stream("harness", 0);
    for run in &positions {
        let at = run.log().millis();
        let listed = run.choices();
        let before = (run.check(), run.view_json(), run.log().len());
        for _ in 0..TRIES {
            if let Some(choice) = stream.pick(&listed) {
                let result = run.duplicate().act_encoded(at, &choice.encoded);
                assert_eq!(result, Ok(()), "`{}` is listed", choice.text);
            }
            if let Some(choice) = stream
                .pick(&every_move)
                .filter(|other| !listed.contains(other))
            {
                let mut tried = run.duplicate();
                let result = tried.act_encoded(at, &choice.encoded);
                assert!(
                    result.is_err(),
                    "`{}` is accepted but not listed",
                    choice.text
                );
                let after = (tried.check(), tried.view_json(), tried.log().len());
                assert!(
                    after == before,
                    "refusing `{}` changed the run",
                    choice.text
                );
            }
        }
    }
}

/// A run saved and resumed part of the way through ends as one played straight does.
pub fn assert_resumes(game: &dyn AnyGame, record: &Record) {
    for saved in sample_positions(game, record) {
        let read = Record::from_code(&saved.record().to_code()).expect("a save is readable");
        let mut resumed = game.resume(&read).expect("a save resumes");
        assert_eq!(resumed.view_json(), saved.view_json());
        for (at, encoded) in record.log.iter().skip(saved.log().len()) {
            resumed
                .act_encoded(at, encoded)
                .expect("the rest of the run is legal");
        }
        assert_eq!(resumed.check(), record.check);
    }
}

/// A record with a good checksum is still refused, without a panic, if its claims are false.
pub fn assert_refuses_forgeries(game: &dyn AnyGame, record: &Record) {
    let forge = |change: &dyn Fn(&mut Record)| {
        let mut forged = record.clone();
        change(&mut forged);
        game.resume(&forged).map(|run| run.check())
    };
    assert!(forge(&|forged| forged.check ^= 1).is_err());
    assert!(forge(&|forged| forged.outcome = None).is_err());
    assert!(forge(&|forged| forged.rules = crate::Rules::MAX).is_err());
    assert!(forge(&|forged| forged.log = Log::default()).is_err());

    let mut stream = record.seed.stream("harness", 1);
    for _ in 0..SAMPLES {
        let victim = stream.index(record.log.len());
        let mut log = Log::default();
        for (index, (at, encoded)) in record.log.iter().enumerate() {
            let mut encoded = encoded.to_vec();
            if index == victim {
                let byte = stream.index(encoded.len());
                encoded[byte] = stream.below(256) as u8;
            }
            log.push(at, &encoded);
        }
        // A changed move may happen to lead to the same end. Any other end must be refused.
        if let Ok(check) = forge(&|forged| forged.log = log.clone()) {
            assert_eq!(check, record.check);
        }
    }
}

/// Plays up to `most` of a bot's actions, and shows `visit` the game before each, the action, its
/// events and the game after it.
pub fn watch_bot<G: Game>(
    mut run: Run<G>,
    bot: &str,
    most: usize,
    mut visit: impl FnMut(&G, &G::Action, &[G::Event], &G),
) {
    let spec = BotSpec::<G>::named(bot).expect("the bot exists");
    let mut bot = (spec.make)(run.seed().stream("bot", 0));
    while run.outcome().is_none() && run.log().len() < most {
        let before = run.game().clone();
        if let Some(action) = sim::step(&mut run, &mut *bot).expect("the bot is not stuck") {
            visit(&before, &action, run.events(), run.game());
        }
    }
}

/// `twin_of` shuffles what is hidden. Each legal action along a run must get the same verdict in both, and some get one.
pub fn assert_twins_are_judged_alike<G: Game>(run: Run<G>, mut twin_of: impl FnMut(&G) -> G) {
    let mut verdicts = 0;
    watch_bot(run, CAREFUL, 200, |game, _, _, _| {
        let (own, twin) = (game.redacted(), twin_of(game).redacted());
        for action in game.actions() {
            let verdict = own.judge(0, Some(&action));
            assert_eq!(twin.judge(0, Some(&action)), verdict);
            verdicts += usize::from(verdict.is_some());
        }
    });
    assert!(verdicts > 0, "nothing was judged");
}

/// The view, with every preview in it, and the legal actions owe nothing to what is hidden.
pub fn assert_redaction_keeps_the_view<G: Game>(game: &G) {
    let redacted = game.redacted();
    let json = |game: &G| serde_json::to_value(game.view()).expect("a view is plain data");
    assert_eq!(json(&redacted), json(game));
    assert_eq!(redacted.actions(), game.actions());
}

/// An edition for tests alone, numbered after the newest. Each change names a file, a piece of its text
/// and what replaces that piece.
pub fn next_edition<G: Game>(changes: &[(&str, &str, &str)]) -> &'static Edition<G> {
    let newest = Edition::<G>::newest();
    let mut files = newest.files();
    let mut changed = Vec::new();
    for (name, old, new) in changes {
        let source = files.get(name).expect("the edition has this file");
        assert!(source.text.contains(old), "{name} has no `{old}`");
        let source = Source {
            folder: "test",
            text: source.text.replacen(old, new, 1).leak(),
            ..source
        };
        files = files.with(&[source]);
        changed.push(source);
    }
    let spec = Box::new(EditionSpec {
        rules: newest.spec().rules + 1,
        files: changed.leak(),
        ..*newest.spec()
    });
    Box::leak(Box::new(Edition::new(Box::leak(spec))))
}

/// `next` plays differently from the newest edition and brings the codex entry `added` into play, and
/// neither leaks into the other.
pub fn assert_editions_stand_apart<G: Game>(next: &Edition<G>, added: &str, options: &Options) {
    const MOST_SEEDS: u64 = 40;
    let newest = Edition::<G>::newest();
    let play = |game: &dyn AnyGame, seed| assert_finishes(game, CAREFUL, Seed(seed), options);
    let before = play(newest, 0);

    let lists_added = |game: &dyn AnyGame| game.codex().iter().any(|entry| entry.id == added);
    assert!(lists_added(next) && !lists_added(newest));
    let meets_added = |record: &Record| {
        let run = next.resume(record).expect("a fresh record replays");
        run.report().met.iter().any(|id| id == added)
    };
    let mut records = (0..MOST_SEEDS).map(|seed| play(next, seed));
    let record = records.find(meets_added);
    let record = record.unwrap_or_else(|| panic!("no run meets `{added}`"));
    assert_replays(next, &record);
    assert_resumes(next, &record);
    let refusal = newest.resume(&record).err();
    assert!(refusal.is_some_and(|error| error.is_from_newer_version()));
    let relabelled = Record {
        rules: newest.rules(),
        ..record
    };
    assert!(newest.resume(&relabelled).is_err(), "the two play alike");

    assert_eq!(play(newest, 0), before);
    assert_replays(next, &before);
}

/// The run at evenly spread positions, from its start to its end.
fn sample_positions(game: &dyn AnyGame, record: &Record) -> Vec<Box<dyn AnyRun>> {
    let mut playback = Playback::new(game, record.clone()).expect("a fresh record replays");
    (0..=SAMPLES)
        .map(|sample| {
            playback.seek(playback.end() * sample / SAMPLES);
            playback.run().duplicate()
        })
        .collect()
}
