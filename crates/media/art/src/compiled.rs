//! A compiled sheet as bytes, which the build writes and the page reads. Nothing stores them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bitmap, Paint, Sheet};

/// The name of the section of the page's module that holds them.
pub const SECTION: &str = "sprites";

impl Sheet {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(&self.sprites, &self.joins)).expect("a sheet is plain data")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (sprites, joins) = postcard::from_bytes(bytes).ok()?;
        Some(Self::of(sprites, joins))
    }
}

/// Its width, and a letter for each pixel.
impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.width(), String::from_iter(self.rows())).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, letters): (usize, &[u8]) = Deserialize::deserialize(deserializer)?;
        let paint = |letter: &u8| Paint::from_letter(char::from(*letter));
        Ok(Self {
            width,
            height: letters.len() / width.max(1),
            pixels: letters.iter().map(paint).collect(),
        })
    }
}
