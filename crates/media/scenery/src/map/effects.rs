//! Short-lived things on the map: sparks, missiles, swipes and flares.

use std::f32::consts::TAU;

use grid::{Dir, Point};

use super::atlas::{Atlas, Image, Rgba};
use super::geometry::{TILE, WorldPoint, corner_of, scramble};
use super::pace::{Pace, Span};
use super::surface::{Brush, Surface};
use super::{Lamp, Stamp};
use crate::Beat;

/// Beyond this many at once, more add nothing but cost.
const MOST_EFFECTS: usize = 600;
/// How far a spark falls in its life.
const FALL_PIXELS: f32 = 12.0;
const TRAIL_PIXELS: i32 = 12;

enum Shape {
    Spark {
        from: WorldPoint,
        travel: WorldPoint,
        fall: f32,
        colour: Rgba,
    },
    Missile {
        from: WorldPoint,
        to: WorldPoint,
        colour: Rgba,
    },
    Swipe {
        at: Point,
        dir: Dir,
        sprite: Stamp,
    },
    Blast {
        at: Point,
        colour: Rgba,
    },
    Flare {
        at: WorldPoint,
        lamp: Lamp,
    },
    Wash {
        colour: Rgba,
    },
}

#[derive(Default)]
pub struct Effects {
    live: Vec<(Span, Shape)>,
    /// Counts draws, for chance that owes nothing to the rules' streams.
    draws: i32,
}

impl Effects {
    /// Sparks thrown from a tile, mostly along `push`.
    pub fn burst(
        &mut self,
        at: Point,
        push: WorldPoint,
        colours: &[Rgba],
        count: usize,
        pace: Pace,
    ) {
        for &colour in colours.iter().cycle().take(count) {
            let travel = self.scatter(14.0) + push * (14.0 * self.chance());
            self.spark(WorldPoint::centre_of(at), travel, FALL_PIXELS, colour, pace);
        }
    }

    /// Motes that drift up from a tile.
    pub fn rise(&mut self, at: Point, colours: &[Rgba], count: usize, pace: Pace) {
        for &colour in colours.iter().cycle().take(count) {
            let from = WorldPoint::centre_of(at) + self.scatter(9.0);
            self.spark(from, WorldPoint::new(0.0, -3.0), -FALL_PIXELS, colour, pace);
        }
    }

    /// Breaks a figure into its own pixels.
    pub fn shatter(&mut self, image: &Image, place: WorldPoint, push: WorldPoint, pace: Pace) {
        let middle = WorldPoint::new(image.width as f32 / 2.0, (image.height - TILE / 2) as f32);
        for (&colour, index) in image
            .frame(0)
            .iter()
            .zip(0..)
            .filter(|(colour, _)| colour[3] > 0)
        {
            let (x, y) = (index % image.width, index / image.width);
            if (x + y) % 2 == 0 {
                let offset = WorldPoint::new(x as f32, y as f32) - middle;
                let travel =
                    offset * self.chance() + self.scatter(7.0) + push * (16.0 * self.chance());
                self.spark(place + offset, travel, FALL_PIXELS, colour, pace);
            }
        }
    }

    pub fn missile(&mut self, from: Point, to: Point, colour: Rgba, pace: Pace) {
        let (from, to) = (WorldPoint::centre_of(from), WorldPoint::centre_of(to));
        self.add(
            pace.begin(Beat::Recoil),
            Shape::Missile { from, to, colour },
            pace,
        );
    }

    pub fn swipe(&mut self, at: Point, dir: Dir, sprite: Stamp, pace: Pace) {
        self.add(
            pace.begin(Beat::Flash),
            Shape::Swipe { at, dir, sprite },
            pace,
        );
    }

    pub fn blast(&mut self, at: Point, colour: Rgba, pace: Pace) {
        self.add(pace.begin(Beat::Shake), Shape::Blast { at, colour }, pace);
    }

    pub fn flare(&mut self, at: Point, colour: Rgba, pace: Pace) {
        let lamp = Lamp {
            tint: [0, 1, 2].map(|channel| f32::from(colour[channel]) / 255.0),
            reach: 3.5,
        };
        self.add(
            pace.begin(Beat::Particle),
            Shape::Flare {
                at: WorldPoint::centre_of(at),
                lamp,
            },
            pace,
        );
    }

    pub fn wash(&mut self, colour: Rgba, pace: Pace) {
        self.add(pace.begin(Beat::Shake), Shape::Wash { colour }, pace);
    }

    /// Drops what is over, and says whether anything is left.
    pub fn sweep(&mut self, now: f64) -> bool {
        self.live.retain(|(span, _)| !span.is_over(now));
        !self.live.is_empty()
    }

    /// The light that flares give.
    pub fn lamps(&self, now: f64) -> impl Iterator<Item = (WorldPoint, Lamp)> {
        self.live
            .iter()
            .filter_map(move |(span, shape)| match *shape {
                Shape::Flare { at, lamp } => Some((
                    at,
                    Lamp {
                        tint: lamp.tint.map(|full| full * span.left(now)),
                        ..lamp
                    },
                )),
                _ => None,
            })
    }

    pub fn paint(&self, surface: &mut Surface, atlas: &Atlas, now: f64) {
        for (span, shape) in &self.live {
            let (done, left) = (span.done(now), span.left(now));
            match *shape {
                Shape::Spark {
                    from,
                    travel,
                    fall,
                    colour,
                } => {
                    let place = from
                        + travel * (1.0 - left.powi(3))
                        + WorldPoint::new(0.0, fall * done * done);
                    let side = if done < 0.35 { 2 } else { 1 };
                    surface.fill(place.pixel(), (side, side), colour, (left * 4.0).min(1.0));
                }
                Shape::Missile { from, to, colour } => {
                    let back = (from - to) * (1.0 / (from - to).length().max(1.0));
                    for behind in 0..TRAIL_PIXELS {
                        let place = from.towards(to, (done * 1.5).min(1.0)) + back * behind as f32;
                        surface.fill(
                            place.pixel(),
                            (2, 2),
                            colour,
                            1.0 - behind as f32 / TRAIL_PIXELS as f32,
                        );
                    }
                }
                Shape::Swipe { at, dir, sprite } => {
                    let brush = Brush {
                        mirror: matches!(dir, Dir::West | Dir::North),
                        transpose: matches!(dir, Dir::North | Dir::South),
                        opacity: (left * 2.0).min(1.0),
                        ..Brush::default()
                    };
                    let middle = WorldPoint::centre_of(at)
                        + WorldPoint::heading(at, at.step(dir)) * (done * 6.0 - 6.0);
                    surface.figure(
                        atlas.image(sprite),
                        middle.pixel() + Point::new(0, TILE / 2),
                        &brush,
                    );
                }
                Shape::Blast { at, colour } => {
                    surface.fill(corner_of(at), (TILE, TILE), colour, left * left * 0.9)
                }
                Shape::Wash { colour } => paint_border(surface, colour, left * 0.35),
                Shape::Flare { .. } => {}
            }
        }
    }

    fn spark(&mut self, from: WorldPoint, travel: WorldPoint, fall: f32, colour: Rgba, pace: Pace) {
        let span = pace
            .begin(Beat::Particle)
            .stretched(f64::from(0.6 + 0.7 * self.chance()));
        self.add(
            span,
            Shape::Spark {
                from,
                travel,
                fall,
                colour,
            },
            pace,
        );
    }

    fn add(&mut self, span: Span, shape: Shape, pace: Pace) {
        if !span.is_over(pace.now) && self.live.len() < MOST_EFFECTS {
            self.live.push((span, shape));
        }
    }

    /// From 0 to 1.
    fn chance(&mut self) -> f32 {
        self.draws = self.draws.wrapping_add(1);
        (scramble(Point::new(self.draws, 1)) % 1024) as f32 / 1024.0
    }

    fn scatter(&mut self, reach: f32) -> WorldPoint {
        let (sin, cos) = (self.chance() * TAU).sin_cos();
        WorldPoint::new(cos, sin) * (reach * self.chance().sqrt())
    }
}

/// A glow that fades from the edges of the view inwards.
fn paint_border(surface: &mut Surface, colour: Rgba, opacity: f32) {
    let (origin, width, height) = (surface.origin, surface.width, surface.height);
    for depth in 0..TILE {
        let opacity = opacity * (1.0 - depth as f32 / TILE as f32);
        for y in [depth, height - 1 - depth] {
            surface.fill(origin + Point::new(0, y), (width, 1), colour, opacity);
        }
        for x in [depth, width - 1 - depth] {
            surface.fill(origin + Point::new(x, 0), (1, height), colour, opacity);
        }
    }
}
