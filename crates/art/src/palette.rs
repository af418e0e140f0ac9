//! The one palette. A sprite's grid names each colour by its letter; the style sheet by its name.

/// One colour of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub letter: char,
    pub name: &'static str,
    /// `0xRRGGBB`.
    pub rgb: u32,
}

const fn colour(letter: char, name: &'static str, rgb: u32) -> Colour {
    Colour { letter, name, rgb }
}

/// Ramps run from dark to light.
pub const COLOURS: [Colour; 32] = [
    colour('k', "ink", 0x14101f),
    colour('1', "night", 0x221c35),
    colour('2', "dusk", 0x36304d),
    colour('3', "slate", 0x524d6b),
    colour('4', "stone", 0x7d7c96),
    colour('5', "silver", 0xb0b4c8),
    colour('w', "white", 0xf4f1e8),
    colour('n', "umber", 0x3f2626),
    colour('N', "oak", 0x6e4230),
    colour('t', "tan", 0xa56b42),
    colour('T', "sand", 0xd6a468),
    colour('b', "bone", 0xeed9ab),
    colour('m', "wine", 0x661c38),
    colour('r', "red", 0xb82e3e),
    colour('R', "coral", 0xee6055),
    colour('o', "rust", 0xc4561f),
    colour('O', "orange", 0xf2912c),
    colour('y', "gold", 0xfbcb43),
    colour('Y', "cream", 0xfff3a3),
    colour('f', "pine", 0x1d4238),
    colour('g', "green", 0x35804a),
    colour('G', "lime", 0x7fc552),
    colour('e', "teal", 0x237c85),
    colour('c', "cyan", 0x5fd3cf),
    colour('u', "navy", 0x243672),
    colour('U', "blue", 0x3a6fd0),
    colour('i', "sky", 0x8fbcf7),
    colour('p', "plum", 0x46246b),
    colour('P', "violet", 0x8548bd),
    colour('v', "lilac", 0xc790f0),
    colour('h', "pink", 0xe77ba3),
    colour('s', "skin", 0xf2b08c),
];
