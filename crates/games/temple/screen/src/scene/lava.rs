//! The lava: plates of crust adrift on a melt that is hottest at its edge, and the embers above it.

use std::f64::consts::TAU;

use engine::Digest;
use grid::Point;
use temple::controls::layout::{CELL, FLOOR, LANE, WALL};
use ui::map::{Atlas, Surface};

use super::light::stepped;
use super::shot::Shot;

/// The side of the repeating textures. A power of two.
const SIDE: i32 = 128;
/// The width and height of a plate of crust. Both divide [`SIDE`].
const PLATE: (i32, i32) = (16, 8);
/// Palette names, from cold to hot.
const HEAT: [&str; 8] = [
    "night", "umber", "wine", "red", "rust", "orange", "gold", "cream",
];
const FROST: [&str; 8] = [
    "night", "navy", "navy", "blue", "blue", "sky", "cyan", "white",
];
const HEAT_STEP: i32 = 32;
/// How far behind the edge the crust has fully formed.
const MOLTEN_DEPTH: i32 = 22;
/// In the open hall the lava runs this far ahead of itself, and closes round the chamber.
const FLANKS: f64 = 74.0;
/// Art pixels of width to each ember or bubble.
const EMBER_SPACING: i32 = 4;
const BUBBLE_SPACING: i32 = 14;

/// The row of the surface at which the lava begins, for each column.
pub fn edges(surface: &Surface, edge: f64, time: f64) -> Vec<i32> {
    let row = |column: i32| {
        let x = f64::from(surface.origin.x + column);
        let beyond_walls =
            ((x - f64::from(FLOOR / 2)).abs() - f64::from(FLOOR / 2 + WALL)).max(0.0);
        let flank = FLANKS * (1.0 - (-(beyond_walls / 70.0).powf(1.4)).exp());
        let lobes = 2.6 * (x * 0.11 + time * 0.7).sin() + 1.7 * (x * 0.27 - time * 1.1).sin();
        // It is level in the lane, so that it meets the sarcophagus when the rules say so.
        let freedom = ((x - f64::from(LANE + CELL / 2)).abs() / 20.0).min(1.0);
        (edge - flank + lobes * freedom).round() as i32 - surface.origin.y
    };
    (0..surface.width).map(row).collect()
}

/// A number from 0 to 1 that depends only on its arguments.
fn scatter(index: i32, salt: i32) -> f64 {
    (Digest::default().number(index).number(salt).finish() >> 40) as f64 / f64::from(1 << 24)
}

pub struct Flow {
    /// How far inside a plate of crust each point is.
    crust: Vec<u8>,
    /// Slow swells of heat.
    swell: Vec<u8>,
}

impl Default for Flow {
    fn default() -> Self {
        let texture = |at: &dyn Fn(i32, i32) -> f64| {
            (0..SIDE * SIDE)
                .map(|index| at(index % SIDE, index / SIDE) as u8)
                .collect()
        };
        let swell = |x: i32, y: i32| {
            let (x, y) = (
                f64::from(x) * TAU / f64::from(SIDE),
                f64::from(y) * TAU / f64::from(SIDE),
            );
            40.0 + 22.0 * (2.0 * x + 1.5 * (2.0 * y).sin()).sin()
                + 18.0 * (3.0 * y + 1.3 * (3.0 * x).sin()).sin()
        };
        Self {
            crust: texture(&depth_in_plate),
            swell: texture(&swell),
        }
    }
}

/// Cellular noise: the gap between the distances to the two nearest plates' centres, which is zero in a crack.
fn depth_in_plate(x: i32, y: i32) -> f64 {
    let (columns, rows) = (SIDE / PLATE.0, SIDE / PLATE.1);
    let mut nearest = [f64::MAX; 2];
    for neighbour in 0..9 {
        let (column, row) = (
            x / PLATE.0 + neighbour % 3 - 1,
            y / PLATE.1 + neighbour / 3 - 1,
        );
        let plate = row.rem_euclid(rows) * columns + column.rem_euclid(columns);
        let across = f64::from(column) + scatter(plate, 0) - f64::from(x) / f64::from(PLATE.0);
        let down = f64::from(row) + scatter(plate, 1) - f64::from(y) / f64::from(PLATE.1);
        let distance = (across * across + down * down * 0.6).sqrt();
        nearest = [
            nearest[0].min(distance),
            nearest[1].min(nearest[0].max(distance)),
        ];
    }
    ((nearest[1] - nearest[0]) * 620.0).min(170.0)
}

impl Flow {
    pub fn paint(&self, surface: &mut Surface, edges: &[i32], atlas: &Atlas, shot: &Shot) {
        let names = if shot.is_frozen { FROST } else { HEAT };
        let colours = names.map(|name| atlas.colour(name));
        let at = |texture: &[u8], x: i32, y: i32| {
            i32::from(texture[((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize])
        };
        // The crust rides north with the edge, and a little faster.
        let carried = surface.origin.y - shot.edge.unwrap_or(0.0).round() as i32;
        let (drift, churn) = (
            carried + (shot.lava_time() * 2.5) as i32,
            (shot.lava_time() * 9.0) as i32,
        );
        let fever = 150 + (24.0 * shot.danger) as i32;
        let first = edges.iter().copied().min().unwrap_or(0).max(0);
        for (row, y) in surface
            .pixels
            .chunks_mut(edges.len().max(1))
            .zip(0..)
            .skip(first as usize)
        {
            let sway = (1.6 * (f64::from(y + carried) * 0.17 + shot.lava_time() * 1.3).sin())
                .round() as i32;
            for ((pixel, edge), x) in row
                .iter_mut()
                .zip(edges)
                .zip(0..)
                .filter(|((_, edge), _)| y >= **edge)
            {
                let depth = (y - edge).min(MOLTEN_DEPTH);
                let crust = at(&self.crust, x + sway, y + drift) * (depth + 2) / (MOLTEN_DEPTH + 2);
                let swell = at(&self.swell, x + churn / 2, y + carried + churn);
                let heat = fever + swell - crust + (4 - depth).max(0) * 22;
                let band = stepped(heat, HEAT_STEP / 4, x as usize, y as usize) / HEAT_STEP;
                *pixel = colours[band.clamp(0, HEAT.len() as i32 - 1) as usize];
            }
        }
        if shot.lava_time() > 0.0 {
            bubbles(surface, edges, atlas, shot.lava_time());
            embers(surface, edges, atlas, shot);
        }
    }
}

/// How far through its life a spark is, from 0 to 1, and a number that is new for each life.
fn life(index: i32, time: f64, seconds: f64) -> (f64, i32) {
    let age = time / (seconds * (0.7 + 0.6 * scatter(index, -1))) + scatter(index, -2);
    (age.fract(), 2 * age as i32)
}

fn bubbles(surface: &mut Surface, edges: &[i32], atlas: &Atlas, time: f64) {
    for index in 0..surface.width / BUBBLE_SPACING {
        let (age, salt) = life(-1 - index, time, 1.7);
        let column = (scatter(index, salt) * edges.len() as f64) as usize;
        let depth = 7 + (scatter(index, salt + 1) * 44.0) as i32;
        let centre = surface.origin + Point::new(column as i32, edges[column] + depth);
        if age < 0.75 {
            let radius = 1 + (age * 4.0) as i32;
            for rise in 0..radius {
                let half = radius - (rise * rise / radius);
                surface.fill(
                    centre + Point::new(-half, -rise),
                    (2 * half, 1),
                    atlas.colour("gold"),
                    1.0,
                );
            }
            surface.fill(
                centre + Point::new(-radius, 1),
                (2 * radius, 1),
                atlas.colour("red"),
                1.0,
            );
            surface.fill(
                centre + Point::new(-1, 1 - radius),
                (1, 1),
                atlas.colour("white"),
                1.0,
            );
        } else {
            let flight = (age - 0.75) * 4.0;
            for drop in -2..=2_i32 {
                let rise = f64::from(34 - 8 * drop.abs()) * flight * (1.0 - flight);
                let offset = Point::new((f64::from(drop) * 3.5 * flight) as i32, -rise as i32);
                surface.fill(centre + offset, (1, 2), atlas.colour("cream"), 1.0);
            }
        }
    }
}

fn embers(surface: &mut Surface, edges: &[i32], atlas: &Atlas, shot: &Shot) {
    let count = f64::from(surface.width / EMBER_SPACING) * (0.4 + 0.6 * shot.danger);
    for index in 0..count as i32 {
        let (age, salt) = life(index, shot.lava_time(), 2.4);
        let column = (scatter(index, salt) * edges.len() as f64) as usize;
        let rise = age * (20.0 + 70.0 * scatter(index, salt + 1));
        let sway = 3.0 * (age * 7.0 + f64::from(index)).sin();
        let place = Point::new(column as i32 + sway as i32, edges[column] + 3 - rise as i32);
        let colour = atlas.colour(HEAT[HEAT.len() - 1 - (age * 4.0) as usize]);
        surface.fill(surface.origin + place, (1, 1), colour, 1.0);
    }
}
