//! Records, at each layer: random bytes would seldom get past a checksum or a decompressor.

use catalog::GAMES;
use engine::base32::BASE32;
use engine::{AnyGame, AnyRun, Millis, Options, Record, Seed};

use crate::{Target, frames, texts};

const CHECKSUM_BYTES: usize = 4;
const PREFIX: &str = "UC1-";
const EXAMPLE_MOVES: usize = 60;
/// A wait of 255 units outlasts any deadline.
const MILLIS_A_UNIT: Millis = 1000;

/// A code as it is pasted.
pub const CODES: Target = Target {
    name: "codes",
    feed: |input| open(&String::from_utf8_lossy(input)),
    examples: || texts(&short_codes()),
};

/// A code's bytes, given a true checksum.
pub const ENVELOPES: Target = Target {
    name: "envelopes",
    feed: |input| {
        let sealed = [input, &crc32fast::hash(input).to_le_bytes()].concat();
        open(&format!("{PREFIX}{}", BASE32.encode(&sealed)))
    },
    examples: || short_codes().iter().map(|code| envelope_of(code)).collect(),
};

/// A byte for the game and its edition, and then its moves as [`frames`].
pub const MOVES: Target = Target {
    name: "moves",
    feed: play_moves,
    examples: || {
        let numbered = editions().into_iter().zip(0..);
        numbered
            .map(|(game, index)| moves_of(game, index))
            .collect()
    },
};

fn editions() -> Vec<&'static dyn AnyGame> {
    GAMES.iter().flat_map(|game| game.editions()).collect()
}

fn open(code: &str) -> bool {
    let Ok(run) = catalog::open(code) else {
        return false;
    };
    assert_eq!(Record::from_code(&run.record().to_code()), Ok(run.record()));
    true
}

fn start(game: &dyn AnyGame) -> Box<dyn AnyRun> {
    let started = game.start(Seed(1), &Options::default());
    started.expect("a game starts on its default options")
}

/// The first moves of a bot's run.
fn opening(game: &dyn AnyGame) -> Box<dyn AnyRun> {
    let mut whole = start(game);
    whole
        .play_out("careful", Some(3))
        .expect("every game has `careful`");
    let mut opening = start(game);
    for (at, encoded) in whole.log().iter().take(EXAMPLE_MOVES) {
        opening
            .act_encoded(at, encoded)
            .expect("the bot made this move");
    }
    opening
}

fn short_codes() -> Vec<String> {
    let openings = editions().into_iter().map(opening);
    openings.map(|run| run.record().to_code()).collect()
}

fn envelope_of(code: &str) -> Vec<u8> {
    let body = &code.as_bytes()[PREFIX.len()..];
    let mut bytes = BASE32.decode(body).expect("a code is base 32");
    bytes.truncate(bytes.len() - CHECKSUM_BYTES);
    bytes
}

fn moves_of(game: &dyn AnyGame, index: u8) -> Vec<u8> {
    let mut input = vec![index];
    for (_, encoded) in opening(game).log().iter() {
        input.extend([0, encoded.len() as u8]);
        input.extend(encoded);
    }
    input
}

fn play_moves(input: &[u8]) -> bool {
    let Some((index, rest)) = input.split_first() else {
        return false;
    };
    let editions = editions();
    let mut run = start(editions[usize::from(*index) % editions.len()]);
    let mut at = 0;
    for (wait, encoded) in frames(rest) {
        at += Millis::from(wait) * MILLIS_A_UNIT;
        run.pass_time(at);
        let before = run.check();
        if run.act_encoded(at, encoded).is_err() {
            assert_eq!(run.check(), before, "a refused move changes nothing");
        }
    }
    assert!(!run.view_text().is_empty());
    !run.log().is_empty()
}
