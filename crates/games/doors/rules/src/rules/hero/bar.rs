//! A journey's health, of which a stage takes only tolls.

use engine::Digest;

use crate::content::percent_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub health: u32,
    pub most: u32,
    /// Each cancels one toll.
    pub wards: u32,
    /// With every candle lit, and what each that is out adds.
    pub(crate) toll: (i32, i32),
    /// In percent, on the toll.
    pub(crate) pressure: i32,
}

impl Bar {
    pub(super) fn toll(&self, snuffed: i32) -> u32 {
        let (least, per_candle) = self.toll;
        let toll = percent_of(least + per_candle * snuffed, 100 + self.pressure);
        toll.max(1).unsigned_abs()
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.number(self.health).number(self.wards);
    }
}
