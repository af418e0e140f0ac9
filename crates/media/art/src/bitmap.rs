//! A rectangle of palette colours, and the ways to transform and output one.

use std::fmt::Write;

use crate::{COLOURS, Fault, Paint, Palette};

/// The longest side that a grid may have.
pub const MAX_SIDE: usize = 256;

const CLEAR: char = '.';

/// One frame of a sprite. `None` is a clear pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<Option<Paint>>,
}

impl Bitmap {
    pub fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> Option<Paint>,
    ) -> Self {
        let pixels = (0..width * height)
            .map(|at| pixel(at % width, at / width))
            .collect();
        Bitmap {
            width,
            height,
            pixels,
        }
    }

    /// Reads rows of palette letters. Indentation and blank lines are ignored.
    pub fn parse(grid: &str) -> Result<Self, Fault> {
        let mut pixels = Vec::with_capacity(grid.len().min(MAX_SIDE * MAX_SIDE));
        let (mut width, mut height) = (0, 0);
        for line in grid.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let row = height + 1;
            if row > MAX_SIDE || line.len() > MAX_SIDE {
                return Err(Fault::TooLarge);
            }
            for (letter, column) in line.chars().zip(1..) {
                let paint = Paint::from_letter(letter);
                if paint.is_none() && letter != CLEAR {
                    return Err(Fault::UnknownLetter {
                        row,
                        column,
                        letter,
                    });
                }
                pixels.push(paint);
            }
            if row > 1 && line.len() != width {
                return Err(Fault::Ragged {
                    row,
                    found: line.len(),
                    expected: width,
                });
            }
            (width, height) = (line.len(), row);
        }
        if pixels.is_empty() {
            return Err(Fault::Empty);
        }
        Ok(Bitmap {
            width,
            height,
            pixels,
        })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Everything outside the bitmap is clear.
    pub fn get(&self, x: usize, y: usize) -> Option<Paint> {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x]
        } else {
            None
        }
    }

    /// Does nothing outside the bitmap.
    pub fn set(&mut self, x: usize, y: usize, paint: Option<Paint>) {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x] = paint;
        }
    }

    /// Each pixel that is not clear, with its column and row.
    pub fn painted(&self) -> impl Iterator<Item = (usize, usize, Paint)> + '_ {
        let placed = |(at, pixel): (usize, &Option<Paint>)| {
            Some((at % self.width, at / self.width, (*pixel)?))
        };
        self.pixels.iter().enumerate().filter_map(placed)
    }

    /// The grid as it is written in a sprite file, one string a row.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        let letter = |pixel: &Option<Paint>| pixel.map_or(CLEAR, Paint::letter);
        self.pixels
            .chunks(self.width)
            .map(move |row| row.iter().map(letter).collect())
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self, palette: &Palette) -> Vec<u8> {
        let bytes = |pixel: &Option<Paint>| pixel.map_or([0; 4], |paint| palette.rgba(paint));
        self.pixels.iter().flat_map(bytes).collect()
    }

    /// One `<path>` a colour, with one rectangle for each horizontal run.
    pub fn svg_paths(&self, palette: &Palette) -> String {
        let mut outlines = vec![String::new(); COLOURS.len()];
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let length = run.len();
                if let Some(paint) = run[0] {
                    let _ = write!(outlines[paint.index()], "M{x} {y}h{length}v1h-{length}z");
                }
                x += length;
            }
        }
        Paint::all()
            .zip(outlines)
            .filter(|(_, outline)| !outline.is_empty())
            .map(|(paint, outline)| {
                format!(r#"<path fill="{}" d="{outline}"/>"#, palette.hex(paint))
            })
            .collect()
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    fn redrawn(&self, pixel: impl Fn(usize, usize) -> Option<Paint>) -> Self {
        Self::from_fn(self.width, self.height, pixel)
    }

    pub fn mirrored(&self) -> Self {
        self.redrawn(|x, y| self.get(self.width - 1 - x, y))
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| {
            self.get(y, self.height - 1 - x)
        })
    }

    /// This as the left half of a symmetric whole.
    pub(crate) fn unfolded(&self) -> Self {
        let width = self.width * 2;
        Self::from_fn(width, self.height, |x, y| self.get(x.min(width - 1 - x), y))
    }

    /// Inks each clear pixel beside a coloured one. Lines that are ink already do not thicken.
    pub(crate) fn outlined(&self) -> Self {
        self.redrawn(|x, y| {
            let beside = [
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ];
            let coloured = |(x, y)| self.get(x, y).is_some_and(|paint| paint != Paint::INK);
            self.get(x, y)
                .or_else(|| beside.into_iter().any(coloured).then_some(Paint::INK))
        })
    }

    /// All pairs apply at once, so two colours can be swapped.
    pub(crate) fn recoloured(&self, pairs: &[(Paint, Option<Paint>)]) -> Self {
        self.redrawn(|x, y| {
            let paint = self.get(x, y)?;
            pairs
                .iter()
                .find(|(from, _)| *from == paint)
                .map_or(Some(paint), |(_, to)| *to)
        })
    }

    pub(crate) fn under(&self, top: &Bitmap) -> Self {
        self.redrawn(|x, y| top.get(x, y).or(self.get(x, y)))
    }

    /// The body sinks a pixel while the feet stay put, like a breath.
    pub(crate) fn bobbed(&self) -> Self {
        let ground = self.painted().last().map_or(0, |(_, y, _)| y);
        let knees = ground.saturating_sub(self.height / 4);
        self.redrawn(|x, y| self.get(x, if y <= knees { y.wrapping_sub(1) } else { y }))
    }

    /// The whole shape rises a pixel, or sinks one when it already touches the top.
    pub(crate) fn floated(&self) -> Self {
        let touches_top = self.painted().next().is_some_and(|(_, y, _)| y == 0);
        self.redrawn(|x, y| {
            self.get(
                x,
                if touches_top {
                    y.wrapping_sub(1)
                } else {
                    y + 1
                },
            )
        })
    }
}
