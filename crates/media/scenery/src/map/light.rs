//! The two fogs, and lamplight.
//!
//! Light is worked out every half tile and blended between, in dithered steps.

use std::array::from_fn;

use grid::{Grid, Point, Rect};

use super::atlas::Rgba;
use super::geometry::{TILE, WorldPoint};
use super::surface::Surface;
use super::{Lamp, Scene, Sight, Tint};

/// The cold light of a tile that is only remembered.
const MEMORY: Tint = [0.34, 0.42, 0.56];
const CELL: i32 = TILE / 2;
/// Steps of brightness from darkness to a sprite's own colours. As many again lie above.
const STEPS: usize = 32;
const SHADES: usize = STEPS * 2;
const DITHER: [[i32; 4]; 4] = [
    [0, 128, 32, 160],
    [192, 64, 224, 96],
    [48, 176, 16, 144],
    [240, 112, 208, 80],
];

/// How far a tile has come out of each fog, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Clearing {
    pub known: f32,
    pub visible: f32,
}

pub struct Fog(Grid<Clearing>);

impl Fog {
    pub fn over(scene: &Scene) -> Self {
        Self(scene.tiles.map(|_| Clearing::default()))
    }

    pub fn at(&self, tile: Point) -> Clearing {
        self.0.get(tile).copied().unwrap_or_default()
    }

    /// Goes `share` of the way to what the scene says, and says whether there is further to go.
    pub fn drift(&mut self, scene: &Scene, share: f32) -> bool {
        let mut unsettled = false;
        let mut approach = |value: &mut f32, goal: bool| {
            let goal = f32::from(goal);
            let near = (goal - *value).abs() < 0.02;
            unsettled |= !near;
            *value = if near {
                goal
            } else {
                *value + (goal - *value) * share
            };
        };
        for (at, tile) in scene.tiles.iter() {
            approach(&mut self.0[at].known, tile.sight != Sight::Unseen);
            approach(&mut self.0[at].visible, tile.sight == Sight::Visible);
        }
        unsettled
    }
}

/// The light of one frame.
pub struct Lighting<'a> {
    pub fog: &'a Fog,
    pub ambient: Tint,
    pub lamps: Vec<(WorldPoint, Lamp)>,
}

impl Lighting<'_> {
    /// The light on something that stands on a tile. It is kept near 1, so that sprites stay legible.
    pub fn on_figure(&self, place: WorldPoint) -> Tint {
        let visible = self.fog.at(place.tile()).visible;
        let lit = self
            .lamplight(place)
            .map(|light| (0.55 + light * 0.4).min(1.05));
        blend(MEMORY.map(|light| light * 1.25), lit, visible)
    }

    /// Lights the ground that has been laid on `tiles`.
    pub fn shade(&self, surface: &mut Surface, tiles: Rect, shades: &Shades) {
        let first = Point::new(tiles.min.x * 2, tiles.min.y * 2);
        let (across, down) = (tiles.width() * 2, tiles.height() * 2);
        let knots = Grid::from_fn(across + 1, down + 1, |knot| self.at_knot(first + knot));
        for cell in Rect::new(Point::default(), across, down).points() {
            let knot = first + cell;
            if self.fog.at(Point::new(knot.x >> 1, knot.y >> 1)).known > 0.0 {
                let corners =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| knots[cell + Point::new(x, y)]);
                shades.apply(surface, Point::new(knot.x * CELL, knot.y * CELL), corners);
            }
        }
    }

    fn lamplight(&self, place: WorldPoint) -> Tint {
        let mut light = self.ambient;
        for (source, lamp) in &self.lamps {
            let nearness = 1.0 - (place - *source).length() / (lamp.reach * TILE as f32);
            if nearness > 0.0 {
                let strength = nearness * nearness * (3.0 - 2.0 * nearness);
                light = [0, 1, 2].map(|channel| light[channel] + lamp.tint[channel] * strength);
            }
        }
        light
    }

    /// The light at a tile's middle, edge or corner, in 256ths of a step.
    fn at_knot(&self, knot: Point) -> [i32; 3] {
        let (mut known, mut visible) = (0.0, 0.0);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let clearing = self
                .fog
                .at(Point::new((knot.x - x) >> 1, (knot.y - y) >> 1));
            known += clearing.known / 4.0;
            visible += clearing.visible / 4.0;
        }
        let light = if visible > 0.0 {
            let place = WorldPoint::new(knot.x as f32, knot.y as f32) * CELL as f32;
            blend(MEMORY, self.lamplight(place), visible / known)
        } else {
            MEMORY
        };
        light.map(|light| (light.min(1.9) * known * known * (STEPS * 256) as f32) as i32)
    }
}

fn blend(from: Tint, to: Tint, share: f32) -> Tint {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

/// What each value of each channel becomes at each step of brightness. The number of steps is a power of two,
/// so that a mask stands in for a bounds check.
pub struct Shades(Box<[[[u8; 256]; SHADES]; 3]>);

impl Shades {
    /// Darkness tends to `ink`. Bright light lifts dark colours more than pale ones, so that none burns out.
    pub fn new(ink: Rgba) -> Self {
        let shade = |ink: f32, light: f32, value: f32| {
            if light <= 1.0 {
                ink + (value - ink) * light
            } else {
                value * (1.0 + (light - 1.0) * (1.0 - value / 255.0))
            }
        };
        let table = |ink: u8, step: usize| {
            from_fn(|value| shade(ink.into(), step as f32 / STEPS as f32, value as f32) as u8)
        };
        Self(Box::new(from_fn(|channel| {
            from_fn(|step| table(ink[channel], step))
        })))
    }

    /// Lights one cell from the light at its corners, which are in reading order.
    fn apply(&self, surface: &mut Surface, corner: Point, corners: [[i32; 3]; 4]) {
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(Light::from);
        let (mut left, mut right) = (top_left, top_right);
        let (left_fall, right_fall) = (
            top_left.slope_to(bottom_left),
            top_right.slope_to(bottom_right),
        );
        let [reds, greens, blues] = &*self.0;
        for y in 0..CELL {
            let (cut, row) = surface.row(corner + Point::new(0, y), CELL);
            let (dither, slope) = (&DITHER[y as usize % 4], left.slope_to(right));
            let mut light = left.plus(slope, cut as i32);
            for (pixel, x) in row.iter_mut().zip(cut..) {
                let step = |light: i32| (light.wrapping_add(dither[x % 4]) >> 8) as usize % SHADES;
                pixel[0] = reds[step(light.red)][usize::from(pixel[0])];
                pixel[1] = greens[step(light.green)][usize::from(pixel[1])];
                pixel[2] = blues[step(light.blue)][usize::from(pixel[2])];
                light = light.plus(slope, 1);
            }
            (left, right) = (left.plus(left_fall, 1), right.plus(right_fall, 1));
        }
    }
}

/// In 256ths of a step. Its methods run for every pixel, in a page that is otherwise built for size.
#[derive(Clone, Copy)]
struct Light {
    red: i32,
    green: i32,
    blue: i32,
}

impl From<[i32; 3]> for Light {
    fn from([red, green, blue]: [i32; 3]) -> Self {
        Self { red, green, blue }
    }
}

impl Light {
    /// The change for each pixel of a cell.
    #[inline(always)]
    fn slope_to(self, other: Self) -> Self {
        Self {
            red: (other.red - self.red) / CELL,
            green: (other.green - self.green) / CELL,
            blue: (other.blue - self.blue) / CELL,
        }
    }

    #[inline(always)]
    fn plus(self, slope: Self, pixels: i32) -> Self {
        Self {
            red: self.red + slope.red * pixels,
            green: self.green + slope.green * pixels,
            blue: self.blue + slope.blue * pixels,
        }
    }
}
