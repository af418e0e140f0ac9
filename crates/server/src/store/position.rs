//! A row's place in its board's order.

use ranking::By;

use super::{Row, Run};
use crate::Id;

const RUN_STARTS: usize = 14;
const LENGTH: usize = RUN_STARTS + 16;

/// Bytes that sort best first: the two figures, the time of arrival, and the run's id.
/// Both stores keep them, so their layout is part of the stores' format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position(pub [u8; LENGTH]);

impl Position {
    pub(super) fn of(run: &Run, by: By) -> Self {
        let (first, second) = match by {
            By::Score => (!run.score, run.millis),
            By::Time => (run.millis, !run.score),
        };
        let mut bytes = [0; LENGTH];
        bytes[..4].copy_from_slice(&first.to_be_bytes());
        bytes[4..8].copy_from_slice(&second.to_be_bytes());
        bytes[8..RUN_STARTS].copy_from_slice(&run.sent.to_be_bytes()[2..]);
        bytes[RUN_STARTS..].copy_from_slice(&run.id.0);
        Self(bytes)
    }

    pub(super) fn run(self) -> Id {
        Id(*self.0.last_chunk().expect("a position ends in an id"))
    }

    pub(super) fn row(self, by: By, name: String) -> Row {
        let (figures, _) = self.0.as_chunks();
        let [first, second] = [figures[0], figures[1]].map(u32::from_be_bytes);
        let (score, millis) = match by {
            By::Score => (!first, second),
            By::Time => (!second, first),
        };
        Row {
            name,
            score,
            millis,
            run: self.run(),
        }
    }
}
