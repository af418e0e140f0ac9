//! What a screen draws over a scene to say what would happen: targets, paths and figures.

use art::Paint;
use grid::Point;

use super::atlas::{Atlas, Rgba};
use super::geometry::{TILE, WorldPoint, corner_of};
use super::{Brush, Stamp, Surface};

/// The size of a glyph of the small font, with the gap after it.
const GLYPH: Point = Point::new(4, 5);

/// Colours are palette names.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// A wash of colour on a tile's ground.
    Tint(Point, &'static str),
    /// A line round a tile's ground.
    Outline(Point, &'static str),
    /// A faint figure of what would be there.
    Ghost(Point, Stamp),
    /// A small sprite in the middle of a tile, above whoever stands there.
    Icon(Point, Stamp),
    /// A dotted line that ends in a block.
    Path(Point, Point, &'static str),
    Label(Label),
}

/// A few digits on a plate.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Point,
    pub text: String,
    pub colour: &'static str,
    pub plate: &'static str,
    /// In the tile's top left corner, and not its bottom right.
    pub is_high: bool,
}

impl Note {
    /// The part that lies under the actors.
    pub(super) fn paint_below(&self, surface: &mut Surface, atlas: &Atlas) {
        match *self {
            Self::Tint(at, colour) => {
                surface.fill(corner_of(at), (TILE, TILE), atlas.colour(colour), 0.3);
            }
            Self::Outline(at, colour) => {
                let (corner, colour) = (corner_of(at), atlas.colour(colour));
                for edge in [0, TILE - 1] {
                    surface.fill(corner + Point::new(0, edge), (TILE, 1), colour, 0.9);
                    surface.fill(corner + Point::new(edge, 0), (1, TILE), colour, 0.9);
                }
            }
            Self::Ghost(at, sprite) => {
                let faint = Brush {
                    opacity: 0.6,
                    ..Brush::default()
                };
                let foot = corner_of(at) + Point::new(TILE / 2, TILE);
                surface.figure(atlas.image(sprite), foot, &faint);
            }
            Self::Icon(..) | Self::Path(..) | Self::Label(_) => {}
        }
    }

    /// The part that nothing may cover.
    pub(super) fn paint_above(&self, surface: &mut Surface, atlas: &Atlas) {
        match *self {
            Self::Icon(at, sprite) => {
                let image = atlas.image(sprite);
                let foot = WorldPoint::centre_of(at).pixel() + Point::new(0, image.height / 2);
                surface.figure(image, foot, &Brush::default());
            }
            Self::Path(from, to, colour) => paint_path(surface, from, to, atlas.colour(colour)),
            Self::Label(ref label) => label.paint(surface, atlas),
            Self::Tint(..) | Self::Outline(..) | Self::Ghost(..) => {}
        }
    }
}

fn paint_path(surface: &mut Surface, from: Point, to: Point, colour: Rgba) {
    const DOT_SPACING: f32 = 3.0;
    let (from, to) = (WorldPoint::centre_of(from), WorldPoint::centre_of(to));
    let dots = ((to - from).length() / DOT_SPACING) as i32;
    for dot in 2..dots {
        let place = from.towards(to, dot as f32 / dots as f32);
        surface.fill(place.pixel(), (1, 1), colour, 1.0);
    }
    surface.fill(to.pixel() - Point::new(1, 1), (3, 3), colour, 1.0);
}

impl Label {
    fn paint(&self, surface: &mut Surface, atlas: &Atlas) {
        let size = Point::new(GLYPH.x * self.text.len() as i32 + 1, GLYPH.y + 2);
        let corner = if self.is_high {
            corner_of(self.at)
        } else {
            corner_of(self.at) + Point::new(TILE, TILE) - size
        };
        surface.fill(corner, (size.x, size.y), atlas.colour(self.plate), 0.9);
        let colour = atlas.colour(self.colour);
        for (x, y, _) in art::lettering(&self.text, Paint::INK).painted() {
            let dot = corner + Point::new(x as i32 + 1, y as i32 + 1);
            surface.fill(dot, (1, 1), colour, 1.0);
        }
    }
}
