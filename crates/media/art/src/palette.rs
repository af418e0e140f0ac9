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

/// The index in [`COLOURS`] of each ASCII letter, or `u8::MAX`. Grids are read through it at page start.
const INDEXES: [u8; 128] = {
    let mut indexes = [u8::MAX; 128];
    let mut index = 0;
    while index < COLOURS.len() {
        indexes[COLOURS[index].letter as usize] = index as u8;
        index += 1;
    }
    indexes
};

/// A place in the palette. Sprites hold these, so that an edited palette recolours all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Paint(u8);

impl Paint {
    /// The outline's colour.
    pub const INK: Paint = Paint(0);

    pub fn from_letter(letter: char) -> Option<Paint> {
        let index = *INDEXES.get(letter as usize)?;
        (index != u8::MAX).then_some(Paint(index))
    }

    pub fn named(name: &str) -> Option<Paint> {
        Paint::all().find(|paint| paint.name() == name)
    }

    pub fn all() -> impl Iterator<Item = Paint> {
        (0..COLOURS.len() as u8).map(Paint)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn letter(self) -> char {
        COLOURS[self.index()].letter
    }

    pub fn name(self) -> &'static str {
        COLOURS[self.index()].name
    }
}

/// The colours in use: those of [`COLOURS`] until the workshop edits them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([u32; COLOURS.len()]);

impl Default for Palette {
    fn default() -> Self {
        Palette(COLOURS.map(|colour| colour.rgb))
    }
}

impl Palette {
    /// `0xRRGGBB`.
    pub fn rgb(&self, paint: Paint) -> u32 {
        self.0[paint.index()]
    }

    pub fn set(&mut self, paint: Paint, rgb: u32) {
        self.0[paint.index()] = rgb & 0xff_ffff;
    }

    /// `#rrggbb`.
    pub fn hex(&self, paint: Paint) -> String {
        format!("#{:06x}", self.rgb(paint))
    }

    pub fn rgba(&self, paint: Paint) -> [u8; 4] {
        let [_, red, green, blue] = self.rgb(paint).to_be_bytes();
        [red, green, blue, u8::MAX]
    }

    /// How bright the colour is in greyscale, from 0 to 255.
    pub fn luma(&self, paint: Paint) -> u32 {
        let [red, green, blue, _] = self.rgba(paint).map(u32::from);
        (299 * red + 587 * green + 114 * blue) / 1000
    }

    /// `--ink:#14101f;--night:#221c35;…`, for a `style` attribute.
    pub fn css_variables(&self) -> String {
        Paint::all()
            .map(|paint| format!("--{}:{};", paint.name(), self.hex(paint)))
            .collect()
    }
}
