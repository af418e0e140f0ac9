//! The picture behind the stones: halls, light and lava.

mod halls;
mod lava;
mod light;
mod shot;
mod sprite_cache;

use grid::Point;
use temple::controls::layout::{Layout, NORTH_WALL, PITCH};
use ui::map::Surface;

use self::lava::Flow;
use self::light::Lighting;
pub use self::shot::{Kind, Setting, Shot};
use self::sprite_cache::SpriteCache;

#[derive(Default)]
pub struct Painter {
    surface: Surface,
    cache: SpriteCache,
    lighting: Lighting,
    flow: Flow,
}

impl Painter {
    pub fn paint(&mut self, shot: &Shot) -> &Surface {
        let Layout { origin, size, .. } = shot.layout;
        let corner = Point::new(-origin.x, shot.camera - origin.y);
        self.cache.refresh();
        self.surface
            .reset(corner, size, self.cache.atlas.colour("ink"));

        let band = |y: i32| (y + NORTH_WALL).div_euclid(PITCH);
        for index in band(corner.y)..=band(corner.y + size.1) {
            let setting = if index > 0 { shot.behind } else { shot.here };
            let frame = (shot.time * 5.0) as usize;
            halls::RoomPainter {
                surface: &mut self.surface,
                cache: &mut self.cache,
                setting,
                top: index * PITCH,
                frame,
            }
            .build();
        }
        self.lighting.apply(&mut self.surface, shot);
        if let Some(edge) = shot.edge {
            let edges = lava::edges(&self.surface, edge, shot.lava_time());
            if !shot.is_frozen {
                light::glow(&mut self.surface, &edges, shot);
            }
            self.flow
                .paint(&mut self.surface, &edges, &self.cache.atlas, shot);
        }
        &self.surface
    }
}
