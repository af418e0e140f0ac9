//! A 3×5 font, for a contact sheet's labels and the small figures on a map.

use crate::{Bitmap, Paint};

/// A glyph and the gap after it.
pub(crate) const ADVANCE: usize = 4;
pub(crate) const HEIGHT: usize = 5;

/// Strips of glyphs, each under the characters that it draws.
const STRIPS: [(&str, [&str; HEIGHT]); 2] = [
    (
        "abcdefghijklmnopqrst",
        [
            ".#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #.# ##. .#. ##. .#. ##. .## ###",
            "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ### #.# #.# #.# #.# #.# #.. .#.",
            "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ### #.# #.# ##. #.# ##. .#. .#.",
            "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.# #.# #.# #.. ### #.# ..# .#.",
            "#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #.# #.# .#. #.. .## #.# ##. .#.",
        ],
    ),
    (
        "uvwxyz0123456789._-",
        [
            "#.# #.# #.# #.# #.# ### ### .#. ##. ##. #.# ### .## ### ### ### ... ... ...",
            "#.# #.# #.# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ... ...",
            "#.# #.# ### .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### ... ... ###",
            "#.# #.# ### #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... ... ...",
            "### .#. #.# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ##. .#. ### ...",
        ],
    ),
];

/// One line of text. A character without a glyph is left blank.
pub fn lettering(text: &str, paint: Paint) -> Bitmap {
    let text: Vec<char> = text.chars().collect();
    Bitmap::from_fn(text.len() * ADVANCE, HEIGHT, |x, y| {
        let character = text[x / ADVANCE].to_ascii_lowercase();
        let lit = STRIPS.iter().any(|(characters, rows)| {
            let column = characters
                .find(character)
                .map(|glyph| glyph * ADVANCE + x % ADVANCE);
            column.is_some_and(|column| rows[y].as_bytes().get(column) == Some(&b'#'))
        });
        lit.then_some(paint)
    })
}
