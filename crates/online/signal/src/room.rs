//! A room's secret, which is also the code that its host reads out.

use std::fmt::{self, Write};
use std::str::FromStr;

use data_encoding::HEXLOWER;
use engine::base32::SYMBOLS;
use sha2::{Digest, Sha256};

use crate::text::{MAX_PASTED_BYTES, tidy};

/// Eleven random symbols, which are 55 bits, and one that checks them.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// Relays see the room's hash. This many rounds make a search for its secret cost 2⁶⁸ hashes.
const STRETCH: u32 = 1 << 13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room([u8; LENGTH]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRoom {
    #[error("Type or paste the room's code first.")]
    Empty,
    #[error("A room's code has 12 letters and digits, and this has {0}.")]
    Length(usize),
    #[error("A room's code never has “{0}” in it.")]
    Symbol(char),
    #[error("That code has a slip in it. Check each letter and digit.")]
    Mistyped,
    #[error("That is far too long to be a room's code.")]
    TooLong,
}

impl Room {
    pub fn new(entropy: [u8; LENGTH - 1]) -> Self {
        let mut symbols = [0; LENGTH];
        for (symbol, byte) in symbols.iter_mut().zip(entropy) {
            *symbol = byte % 32;
        }
        symbols[LENGTH - 1] = remainder(&symbols);
        Self(symbols)
    }

    fn read(typed: &str) -> Result<Self, BadRoom> {
        // The alphabet has no U, so one can only be a V in somebody's handwriting.
        let code = tidy(typed).replace('U', "V");
        match code.chars().count() {
            LENGTH => {}
            0 => return Err(BadRoom::Empty),
            length => return Err(BadRoom::Length(length)),
        }
        let mut symbols = [0; LENGTH];
        for (symbol, letter) in symbols.iter_mut().zip(code.chars()) {
            *symbol = SYMBOLS.find(letter).ok_or(BadRoom::Symbol(letter))? as u8;
        }
        match remainder(&symbols) {
            0 => Ok(Self(symbols)),
            _ => Err(BadRoom::Mistyped),
        }
    }

    /// The hash by which relays know the room, and the key that its letters are encrypted under.
    pub(crate) fn topic_and_key(&self) -> (String, [u8; 32]) {
        let mut stretched = hash(b"undercroft room 1", &self.0);
        for _ in 0..STRETCH {
            stretched = hash(&stretched, &self.0);
        }
        let topic = HEXLOWER.encode(&hash(b"topic", &stretched));
        (topic, hash(b"key", &stretched))
    }
}

pub(crate) fn hash(first: &[u8], second: &[u8]) -> [u8; 32] {
    let hasher = Sha256::new().chain_update(first).chain_update(second);
    hasher.finalize().into()
}

/// The symbols as a polynomial over GF(32), at a generator. Any one wrong symbol changes it, as does any swap of two.
fn remainder(symbols: &[u8; LENGTH]) -> u8 {
    const MODULUS: u8 = 0b10_0101;
    let doubled = |sum: u8| {
        if sum < 16 {
            sum << 1
        } else {
            (sum << 1) ^ MODULUS
        }
    };
    symbols.iter().fold(0, |sum, symbol| doubled(sum) ^ symbol)
}

impl fmt::Display for Room {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, &symbol) in self.0.iter().enumerate() {
            if place > 0 && place % GROUP == 0 {
                out.write_char('-')?;
            }
            out.write_char(SYMBOLS.as_bytes()[usize::from(symbol)].into())?;
        }
        Ok(())
    }
}

impl FromStr for Room {
    type Err = BadRoom;

    /// Reads a code as it is typed, a link that ends in one, or a message with such a link in it.
    fn from_str(typed: &str) -> Result<Self, BadRoom> {
        if typed.len() > MAX_PASTED_BYTES {
            return Err(BadRoom::TooLong);
        }
        let link = typed.split_whitespace().find(|word| word.contains("#/"));
        // A link that is wrapped over lines only reads as a whole.
        match link.map(Self::read) {
            Some(Ok(room)) => Ok(room),
            _ => Self::read(typed),
        }
    }
}
