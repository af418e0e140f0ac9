//! A row's place in its board's order.

use ranking::By;

use super::{Row, Run};
use crate::Id;

const SHORT: usize = 30;
const LONG: usize = 34;
/// In the place of a time, it sorts after every real one.
const NO_TIME: [u8; 4] = [u8::MAX; 4];

/// Bytes that sort best first. Both stores keep them, so their layout is part of the stores' format.
///
/// | Row                      | 4 bytes | 4 bytes | 6 bytes | 4 bytes | 16 bytes |
/// |--------------------------|---------|---------|---------|---------|----------|
/// | by time                  | time    | !score  | arrival |         | run      |
/// | by score                 | !score  | time    | arrival |         | run      |
/// | by score, and by arrival | !score  | NO_TIME | arrival | time    | run      |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    padded: [u8; LONG],
    length: usize,
}

impl Position {
    pub(super) fn of(run: &Run, by: By) -> Self {
        let (score, time) = ((!run.score).to_be_bytes(), run.millis.to_be_bytes());
        let (arrival, id) = (&run.sent.to_be_bytes()[2..], &run.id.0);
        let parts: &[&[u8]] = match by {
            By::Time => &[&time, &score, arrival, id],
            By::Score if run.ties_by_arrival => &[&score, &NO_TIME, arrival, &time, id],
            By::Score => &[&score, &time, arrival, id],
        };
        Self::from_bytes(&parts.concat()).expect("the parts make one of the two lengths")
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let length = bytes.len();
        if length != SHORT && length != LONG {
            return None;
        }
        let mut padded = [0; LONG];
        padded[..length].copy_from_slice(bytes);
        Some(Self { padded, length })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.padded[..self.length]
    }

    pub(super) fn run(self) -> Id {
        Id(*self.bytes().last_chunk().expect("a position ends in an id"))
    }

    pub(super) fn row(self, by: By, name: String) -> Row {
        let number_at = |start: usize| {
            u32::from_be_bytes(*self.padded[start..].first_chunk().expect("four bytes"))
        };
        let (score, millis) = match by {
            By::Time => (!number_at(4), number_at(0)),
            By::Score if self.length == LONG => (!number_at(0), number_at(14)),
            By::Score => (!number_at(0), number_at(4)),
        };
        Row {
            name,
            score,
            millis,
            run: self.run(),
        }
    }
}
