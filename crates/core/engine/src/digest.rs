//! A small hash that is the same on every machine and in every release.

/// Hashes values fed to it in order. It detects drift; it is not cryptographic.
#[derive(Clone, Debug, Default)]
pub struct Digest(u64);

impl Digest {
    /// Takes any integer up to `i64` or `u32`, or a `bool`. `usize` is left out on purpose.
    pub fn number(&mut self, value: impl Into<i64>) -> &mut Self {
        self.bits(value.into().cast_unsigned())
    }

    pub fn bits(&mut self, value: u64) -> &mut Self {
        // One step of SplitMix64, in which every input bit reaches every output bit.
        let mut mixed = (self.0 ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.0 = mixed ^ (mixed >> 31);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bits(text.len() as u64);
        for chunk in text.as_bytes().chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.bits(u64::from_le_bytes(word));
        }
        self
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}
