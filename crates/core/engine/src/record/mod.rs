//! A run written down: the autosave, the share code and the replay. See `docs/records.md`.

mod code;
mod log;

use serde::{Deserialize, Serialize};

pub use self::log::Log;
use self::log::MAX_DECOMPRESSED_BYTES;
use crate::text::counted;
use crate::{BadOptions, Options, Outcome, Refused, Rules, Seed};

/// The version of the envelope, which a code gives in its prefix.
pub const FORMAT: u32 = 1;
pub const MAX_ACTIONS: usize = 200_000;
/// Of all a run's moves, encoded. Only cheats with long arguments come near it.
pub const MAX_MOVE_BYTES: usize = 8 << 20;
/// Of all the values of a run's options.
pub const MAX_OPTION_BYTES: usize = 1_000_000;
/// Enough for any run within the limits above, even one that does not compress at all.
pub const MAX_CODE_BYTES: usize = 20_000_000;

// Base 32 writes 5 bytes as 8. A twentieth more is for the rest of the envelope and for DEFLATE's headers,
// and leaves room for line breaks.
const _: () =
    assert!((MAX_DECOMPRESSED_BYTES + MAX_OPTION_BYTES) / 5 * 8 / 20 * 21 < MAX_CODE_BYTES);

/// Nothing in a record is to be believed until [`AnyGame::resume`](crate::AnyGame::resume) has replayed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: String,
    pub rules: Rules,
    pub seed: Seed,
    pub options: Options,
    /// The summary of the result.
    pub outcome: Option<Outcome>,
    /// The digest of the final state.
    pub check: u64,
    pub log: Log,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("there is no run code here: it is empty")]
    Empty,
    #[error("this is not a run code: those start with `UC{FORMAT}-`")]
    NotACode,
    #[error("the record is too large: the limit is 20 MB")]
    TooLarge,
    #[error("the record has {0} actions: the limit is {MAX_ACTIONS}")]
    TooManyActions(u32),
    #[error(
        "the record is from a newer Undercroft: it has format {0}, and this one reads {FORMAT}"
    )]
    NewerFormat(u32),
    #[error("the record is cut short or altered: its checksum does not match")]
    Damaged,
    #[error("the record is malformed: {0}")]
    Malformed(&'static str),
    #[error("the record is of `{0}`, a game that this Undercroft does not have")]
    UnknownGame(String),
    #[error("the record cannot be started: {0}")]
    Start(#[from] BadOptions),
    #[error("the record breaks the rules at action {number}: {}", cause.to_string().trim_end_matches('.'))]
    Illegal { number: usize, cause: Refused },
    #[error("the record is altered: replaying it gives another result than it claims")]
    Mismatch,
    #[error("`at` is {at}, and the run has only {}", counted(*length as u64, "action"))]
    PastEnd { at: usize, length: usize },
}

impl RecordError {
    /// The record may be sound, for a version that knows its format and rules.
    pub fn is_from_newer_version(&self) -> bool {
        match self {
            Self::Start(BadOptions::Rules { given, newest }) => given > newest,
            other => matches!(other, Self::NewerFormat(_)),
        }
    }
}

/// Format 1, field by field. Postcard writes no names, so the order is the format.
#[derive(Serialize, Deserialize)]
struct Envelope {
    game: String,
    rules: Rules,
    seed: Seed,
    options: Options,
    outcome: Option<Outcome>,
    check: [u8; 8],
    actions: u32,
    compressed_log: Vec<u8>,
}

impl Record {
    pub fn to_code(&self) -> String {
        let envelope = Envelope {
            game: self.game.clone(),
            rules: self.rules,
            seed: self.seed,
            options: self.options.clone(),
            outcome: self.outcome.clone(),
            check: self.check.to_le_bytes(),
            actions: self.log.len() as u32,
            compressed_log: self.log.compress(),
        };
        code::write(postcard::to_allocvec(&envelope).expect("an envelope is plain data"))
    }

    /// Reads a code as people paste it: wrapped, quoted, in either letter case, or as a whole link.
    pub fn from_code(pasted: &str) -> Result<Self, RecordError> {
        let payload = code::read(pasted)?;
        let envelope: Envelope = match postcard::take_from_bytes(&payload) {
            Ok((envelope, [])) => envelope,
            _ => return Err(RecordError::Malformed("its envelope cannot be read")),
        };
        Ok(Self {
            log: Log::decompress(&envelope.compressed_log, envelope.actions)?,
            game: envelope.game,
            rules: envelope.rules,
            seed: envelope.seed,
            options: envelope.options,
            outcome: envelope.outcome,
            check: u64::from_le_bytes(envelope.check),
        })
    }
}
