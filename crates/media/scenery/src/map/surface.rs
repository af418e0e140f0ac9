//! The picture in memory, and the marks that can be made on it. Positions are the map's pixels.

use grid::Point;

use super::Tint;
use super::atlas::{Image, Rgba};

#[derive(Default)]
pub struct Surface {
    /// The map's pixel that is at the top left.
    pub origin: Point,
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Rgba>,
}

/// How a figure is drawn.
#[derive(Clone, Copy)]
pub struct Brush {
    pub frame: usize,
    pub mirror: bool,
    /// Swaps across and down, so that what points east points south.
    pub transpose: bool,
    pub tint: Tint,
    /// A colour, and the share of it that replaces the sprite's own.
    pub wash: (Rgba, f32),
    pub opacity: f32,
    /// Wider and shorter by this share; taller and thinner when it is negative.
    pub squash: f32,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            frame: 0,
            mirror: false,
            transpose: false,
            tint: [1.0; 3],
            wash: ([0; 4], 0.0),
            opacity: 1.0,
            squash: 0.0,
        }
    }
}

impl Surface {
    pub fn reset(&mut self, origin: Point, (width, height): (i32, i32), colour: Rgba) {
        (self.origin, self.width, self.height) = (origin, width, height);
        self.pixels.clear();
        self.pixels.resize((width * height) as usize, colour);
    }

    /// The part of a row of `length` pixels that is on the surface, and how many were cut from its start.
    pub fn row(&mut self, start: Point, length: i32) -> (usize, &mut [Rgba]) {
        let Point { x, y } = start - self.origin;
        let (left, right) = (x.max(0), (x + length).min(self.width));
        if y < 0 || y >= self.height || left >= right {
            return (0, &mut []);
        }
        let pixels = (y * self.width + left) as usize..(y * self.width + right) as usize;
        ((left - x) as usize, &mut self.pixels[pixels])
    }

    pub fn fill(&mut self, corner: Point, (width, height): (i32, i32), colour: Rgba, opacity: f32) {
        for y in 0..height {
            for pixel in self.row(corner + Point::new(0, y), width).1 {
                *pixel = mix(*pixel, colour, opacity);
            }
        }
    }

    /// Copies an image as it is.
    pub fn copy(&mut self, image: &Image, frame: usize, corner: Point) {
        for (source, y) in image
            .frame(frame)
            .chunks(image.width.max(1) as usize)
            .zip(0..)
        {
            let (cut, row) = self.row(corner + Point::new(0, y), image.width);
            let source = &source[cut..cut + row.len()];
            if image.solid {
                row.copy_from_slice(source);
                continue;
            }
            for (pixel, colour) in row
                .iter_mut()
                .zip(source)
                .filter(|(_, colour)| colour[3] > 0)
            {
                *pixel = *colour;
            }
        }
    }

    /// Draws an image with the middle of its lower edge at `foot`.
    pub fn figure(&mut self, image: &Image, foot: Point, brush: &Brush) {
        let width = (image.width as f32 * (1.0 + brush.squash)).round() as i32;
        let height = (image.height as f32 * (1.0 - brush.squash)).round() as i32;
        let source = image.frame(brush.frame);
        for y in 0..height {
            let (cut, row) = self.row(foot + Point::new(-width / 2, y - height), width);
            for (pixel, x) in row.iter_mut().zip(cut as i32..) {
                let (across, down) = (x * image.width / width, y * image.height / height);
                let (across, down) = if brush.transpose {
                    (down, across)
                } else {
                    (across, down)
                };
                let across = if brush.mirror {
                    image.width - 1 - across
                } else {
                    across
                };
                if let Some(&[red, green, blue, 255]) =
                    source.get((down * image.width + across) as usize)
                {
                    let lit = |channel: u8, light: f32| (f32::from(channel) * light) as u8;
                    let colour = [
                        lit(red, brush.tint[0]),
                        lit(green, brush.tint[1]),
                        lit(blue, brush.tint[2]),
                        255,
                    ];
                    *pixel = mix(
                        *pixel,
                        mix(colour, brush.wash.0, brush.wash.1),
                        brush.opacity,
                    );
                }
            }
        }
    }
}

fn mix(under: Rgba, over: Rgba, share: f32) -> Rgba {
    let share = (share * 256.0) as i32;
    let channel = |index: usize| {
        let (under, over) = (i32::from(under[index]), i32::from(over[index]));
        (under + (((over - under) * share) >> 8)) as u8
    };
    [channel(0), channel(1), channel(2), 255]
}
