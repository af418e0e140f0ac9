//! Firelight in the halls, and the lava's glow on them, in dithered steps.

use temple::controls::layout::{FLOOR, NORTH_WALL, PITCH, WALL};
use ui::map::Surface;

use super::halls::FLAMES;
use super::shot::{Kind, Shot};

/// Full light, at which a sprite has its own colours.
const FULL: i32 = 256;
const STEP: i32 = 16;
const DARKEST: f64 = 0.3;
const FLAME_REACH: f64 = 34.0;

/// Rounds to a step, up or down by an ordered dither.
pub fn stepped(value: i32, step: i32, x: usize, y: usize) -> i32 {
    const ORDER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (value + ORDER[y % 4][x % 4] * step / 16) & -step
}

/// The light on one room and its surroundings, which is the same for them all.
#[derive(Default)]
pub struct Lighting {
    width: usize,
    levels: Vec<i32>,
}

impl Lighting {
    pub fn apply(&mut self, surface: &mut Surface, shot: &Shot) {
        let width = surface.width as usize;
        if self.width != width {
            let level = |index: usize| {
                let (x, y) = (index % width, index / width);
                let light = light_at(
                    f64::from(surface.origin.x + x as i32),
                    f64::from(y as i32 - NORTH_WALL),
                );
                stepped((light * f64::from(FULL)) as i32, STEP, x, y)
            };
            *self = Self {
                width,
                levels: (0..width * PITCH as usize).map(level).collect(),
            };
        }
        // The fires sink as the lava nears, until its glow is most of the light.
        let strength = (f64::from(FULL) * (1.0 - 0.35 * shot.danger * shot.danger)) as i32;
        for (row, y) in surface
            .pixels
            .chunks_mut(width.max(1))
            .zip(surface.origin.y + NORTH_WALL..)
        {
            if shot.here.kind == Kind::Desert && y < PITCH {
                continue;
            }
            for (pixel, level) in row
                .iter_mut()
                .zip(&self.levels[y.rem_euclid(PITCH) as usize * width..])
            {
                let level = level * strength / FULL;
                // Shadows are cold: blue is dimmed least.
                let blue = (3 * level + FULL) / 4;
                *pixel = [
                    lit(pixel[0], level, 0),
                    lit(pixel[1], level, 0),
                    lit(pixel[2], blue, 0),
                    u8::MAX,
                ];
            }
        }
    }
}

fn light_at(x: f64, y: f64) -> f64 {
    let outside =
        |at: f64, from: i32, to: i32| (f64::from(from) - at).max(at - f64::from(to)).max(0.0);
    let from_room =
        |y| outside(x, -WALL, FLOOR + WALL).hypot(outside(y, -NORTH_WALL, FLOOR + WALL));
    let distance = from_room(y).min(from_room(y - f64::from(PITCH)));
    let ambient = if distance == 0.0 {
        0.86
    } else {
        DARKEST + 0.3 * (-distance / 45.0).exp()
    };
    let flames = FLAMES.iter().map(|flame| {
        let nearness = 1.0 - (x - f64::from(flame.x)).hypot(y - f64::from(flame.y)) / FLAME_REACH;
        0.62 * nearness.max(0.0).powi(2)
    });
    ambient + flames.sum::<f64>()
}

/// Reddens what lies north of the lava, further and harder as the danger grows.
pub fn glow(surface: &mut Surface, edges: &[i32], shot: &Shot) {
    let throb =
        1.0 + (0.06 + 0.14 * shot.danger) * (shot.time * (2.0 + 4.0 * shot.danger.round())).sin();
    let reach = (38.0 + 95.0 * shot.danger * shot.danger) * throb;
    let strength =
        |distance: i32| (f64::from(FULL) * (1.0 - f64::from(distance) / reach).powi(2)) as i32;
    let by_distance: Vec<i32> = (0..reach as i32).map(strength).collect();
    for (y, row) in surface.pixels.chunks_mut(edges.len().max(1)).enumerate() {
        for (x, (pixel, edge)) in row.iter_mut().zip(edges).enumerate() {
            // Under the lava the distance is negative, and so out of range too.
            if let Some(&heat) = by_distance.get((edge - y as i32) as usize) {
                let heat = stepped(heat, 2 * STEP, x, y);
                let [red, green, blue, _] = *pixel;
                *pixel = [
                    lit(red, FULL + heat, heat / 3),
                    lit(green, FULL, heat / 16),
                    lit(blue, FULL - heat / 2, 0),
                    u8::MAX,
                ];
            }
        }
    }
}

fn lit(channel: u8, level: i32, added: i32) -> u8 {
    (i32::from(channel) * level / FULL + added).min(255) as u8
}
