//! The moves of a run, each with its time, in a form that needs no knowledge of the game.

use super::{MAX_ACTIONS, MAX_MOVE_BYTES, RecordError};
use crate::{Millis, Move};

/// Stops a small code from swelling into a huge one. Beside the moves that [`Log::has_room_for`] counts,
/// each place may take 4 bytes for a length, 5 for a wait, and 1 for a deadline or for giving up.
pub(super) const MAX_DECOMPRESSED_BYTES: usize = MAX_MOVE_BYTES + 10 * (MAX_ACTIONS + 1);
const DEFLATE_LEVEL: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    times: Vec<Millis>,
    /// Where each move ends in `bytes`.
    ends: Vec<u32>,
    bytes: Vec<u8>,
}

impl Log {
    pub fn len(&self) -> usize {
        self.times.len()
    }

    pub fn is_empty(&self) -> bool {
        self.times.is_empty()
    }

    /// The time of the last move.
    pub fn millis(&self) -> Millis {
        self.times.last().copied().unwrap_or(0)
    }

    /// A move's time, and its [`Move::encode`](crate::Move::encode)d form.
    pub fn get(&self, index: usize) -> Option<(Millis, &[u8])> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some((self.times[index], &self.bytes[start as usize..end as usize]))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Millis, &[u8])> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// Where each of the player's actions lies among the moves. A deadline counts as one only if it comes last.
    pub fn actions(&self) -> Vec<usize> {
        let is_action = |index: &usize| match self
            .get(*index)
            .map(|(_, encoded)| Move::<()>::decode(encoded))
        {
            Some(Ok(Move::Deadline)) => index + 1 == self.len(),
            Some(Ok(Move::Cheat { .. })) => false,
            _ => true,
        };
        (0..self.len()).filter(is_action).collect()
    }

    /// How many moves it takes to play so many actions.
    pub fn position_after(&self, at: usize) -> Result<usize, RecordError> {
        let (actions, Some(last)) = (self.actions(), at.checked_sub(1)) else {
            return Ok(0);
        };
        let length = actions.len();
        let place = actions
            .get(last)
            .ok_or(RecordError::PastEnd { at, length })?;
        Ok(place + 1)
    }

    pub(crate) fn has_room_for(&self, encoded: &[u8]) -> bool {
        self.bytes.len() + encoded.len() <= MAX_MOVE_BYTES
    }

    /// Adds a move without checking it: [`Run`](crate::Run) does that.
    pub fn push(&mut self, at: Millis, encoded: &[u8]) {
        self.bytes.extend_from_slice(encoded);
        self.ends.push(self.bytes.len() as u32);
        self.times.push(at);
    }

    /// Moves and waits go in separate columns, which compress better than they would mixed.
    pub(super) fn compress(&self) -> Vec<u8> {
        let moves: Vec<&[u8]> = self.iter().map(|(_, encoded)| encoded).collect();
        let before = [0].iter().chain(&self.times);
        let waits: Vec<Millis> = (self.times.iter().zip(before))
            .map(|(at, before)| at.wrapping_sub(*before))
            .collect();
        let columns = postcard::to_allocvec(&(moves, waits)).expect("columns are plain data");
        miniz_oxide::deflate::compress_to_vec(&columns, DEFLATE_LEVEL)
    }

    pub(super) fn decompress(compressed: &[u8], count: u32) -> Result<Self, RecordError> {
        if count as usize > MAX_ACTIONS {
            return Err(RecordError::TooManyActions(count));
        }
        let columns =
            miniz_oxide::inflate::decompress_to_vec_with_limit(compressed, MAX_DECOMPRESSED_BYTES)
                .map_err(|_| RecordError::Malformed("its actions do not decompress"))?;
        let miscounted = RecordError::Malformed("its actions are not as many as it says");
        // A list starts with its length: look at that before building one.
        if !matches!(postcard::take_from_bytes::<u32>(&columns), Ok((listed, _)) if listed == count)
        {
            return Err(miscounted);
        }
        let (moves, waits): (Vec<&[u8]>, Vec<Millis>) = postcard::from_bytes(&columns)
            .map_err(|_| RecordError::Malformed("its actions cannot be read"))?;
        if waits.len() != moves.len() {
            return Err(miscounted);
        }
        let mut log = Self::default();
        for (encoded, wait) in moves.into_iter().zip(waits) {
            let at = log.millis().checked_add(wait);
            log.push(
                at.ok_or(RecordError::Malformed("its times run backwards"))?,
                encoded,
            );
        }
        Ok(log)
    }
}
