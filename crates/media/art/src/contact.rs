//! A contact sheet: many sprites on one picture, each with its id or a number under it.

use crate::sprite::svg_document;
use crate::{Bitmap, Paint, Palette, Sprite, font};

const WIDTH: usize = 1440;
const GAP: usize = 16;
const SPRITE_SCALE: usize = 5;
const LABEL_SCALE: usize = 2;
const LABEL_LINES: usize = 2;
const LINE_HEIGHT: usize = (font::HEIGHT + 1) * LABEL_SCALE;
const LEAST_CELL_WIDTH: usize = 16 * SPRITE_SCALE;

pub struct ContactSheet {
    height: usize,
    placed: Vec<Placed>,
}

struct Placed {
    bitmap: Bitmap,
    x: usize,
    y: usize,
    scale: usize,
}

impl ContactSheet {
    /// Each sprite over its id.
    pub fn labelled<'a>(sprites: impl IntoIterator<Item = &'a Sprite>) -> Self {
        Self::lay_out(
            sprites
                .into_iter()
                .map(|sprite| (sprite, sprite.id.clone())),
        )
    }

    /// Each sprite over its number, to test whether it can be named without its label.
    pub fn numbered<'a>(sprites: impl IntoIterator<Item = &'a Sprite>) -> Self {
        Self::lay_out(
            sprites
                .into_iter()
                .zip(1..)
                .map(|(sprite, number)| (sprite, format!("{number}"))),
        )
    }

    fn lay_out<'a>(cells: impl Iterator<Item = (&'a Sprite, String)>) -> Self {
        let mut sheet = ContactSheet {
            height: GAP,
            placed: Vec::new(),
        };
        let (mut x, mut y) = (GAP, GAP);
        for (sprite, label) in cells {
            let scale = SPRITE_SCALE.min((WIDTH - 2 * GAP) / sprite.width());
            let width = LEAST_CELL_WIDTH.max(sprite.width() * scale);
            if x + width + GAP > WIDTH {
                (x, y) = (GAP, sheet.height);
            }
            sheet.placed.push(Placed {
                bitmap: sprite.bitmap(0).clone(),
                x,
                y,
                scale,
            });
            let label_top = y + sprite.height() * scale + LABEL_SCALE * 2;
            let lines = sheet.write(&label, x, label_top, width);
            sheet.height = sheet
                .height
                .max(label_top + lines.max(LABEL_LINES) * LINE_HEIGHT + GAP / 2);
            x += width + GAP;
        }
        sheet
    }

    /// Writes a label, breaking it after the owner's prefix and wherever it is too wide. Returns its lines.
    fn write(&mut self, label: &str, x: usize, top: usize, width: usize) -> usize {
        let per_line = (width + GAP / 2) / (font::ADVANCE * LABEL_SCALE);
        let characters: Vec<char> = label.chars().collect();
        let parts = characters.split_inclusive(|&character| character == '.');
        let lines: Vec<&[char]> = parts.flat_map(|part| part.chunks(per_line)).collect();
        for (number, line) in lines.iter().enumerate() {
            let bitmap = font::lettering(
                &String::from_iter(*line),
                Paint::named("silver").unwrap_or(Paint::INK),
            );
            self.placed.push(Placed {
                bitmap,
                x,
                y: top + number * LINE_HEIGHT,
                scale: LABEL_SCALE,
            });
        }
        lines.len()
    }

    /// About as bright as a lit floor.
    fn backdrop() -> Paint {
        Paint::named("dusk").unwrap_or(Paint::INK)
    }

    pub fn svg(&self, palette: &Palette) -> String {
        let (height, fill) = (self.height, palette.hex(Self::backdrop()));
        let mut body = format!(r#"<rect width="{WIDTH}" height="{height}" fill="{fill}"/>"#);
        for Placed {
            bitmap,
            x,
            y,
            scale,
        } in &self.placed
        {
            let paths = bitmap.svg_paths(palette);
            body += &format!(r#"<g transform="translate({x} {y})scale({scale})">{paths}</g>"#);
        }
        svg_document(WIDTH, height, &body)
    }

    #[cfg(feature = "png")]
    pub fn png(&self, palette: &Palette) -> Result<Vec<u8>, png::EncodingError> {
        let mut indexes = vec![Self::backdrop().index() as u8; WIDTH * self.height];
        for placed in &self.placed {
            for (x, y, paint) in placed.bitmap.painted() {
                for row in 0..placed.scale {
                    let start =
                        (placed.y + y * placed.scale + row) * WIDTH + placed.x + x * placed.scale;
                    indexes[start..start + placed.scale].fill(paint.index() as u8);
                }
            }
        }

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, self.height as u32);
        let colours = Paint::all().flat_map(|paint| palette.rgba(paint).into_iter().take(3));
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colours.collect::<Vec<u8>>());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&indexes)?;
        writer.finish()?;
        Ok(file)
    }
}
