//! The picture behind the stones: halls, light and lava.

mod halls;
mod lava;
mod light;

use grid::Point;
use temple::screen::layout::{Layout, NORTH_WALL, PITCH};
use temple::{Room, View, Wing};
use ui::map::{Atlas, Stamp, Surface};
use ui::sprites;

use self::lava::Flow;
use self::light::Lighting;

/// What a room is, as far as its scenery goes.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub wing: &'static Wing,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Chamber,
    Shop,
    Desert,
}

impl Setting {
    pub fn of(view: &View) -> Self {
        let kind = match view.room {
            Room::Chamber(_) => Kind::Chamber,
            Room::Shop(_) => Kind::Shop,
            Room::Outside => Kind::Desert,
        };
        Self {
            wing: view.wing,
            kind,
        }
    }
}

/// One moment of the scene.
pub struct Shot {
    pub layout: Layout,
    pub here: Setting,
    pub behind: Setting,
    /// How far south of the present room the camera is.
    pub camera: i32,
    /// The lava's edge, if there is lava.
    pub edge: Option<f64>,
    pub danger: f64,
    /// Seconds, for what flows and flickers. It stands still under reduced motion.
    pub time: f64,
}

#[derive(Default)]
pub struct Painter {
    surface: Surface,
    gallery: Gallery,
    lighting: Lighting,
    flow: Flow,
}

impl Painter {
    pub fn paint(&mut self, shot: &Shot) -> &Surface {
        let Layout { origin, size, .. } = shot.layout;
        let corner = Point::new(-origin.x, shot.camera - origin.y);
        self.gallery.refresh();
        self.surface
            .reset(corner, size, self.gallery.atlas.colour("ink"));

        let band = |y: i32| (y + NORTH_WALL).div_euclid(PITCH);
        for index in band(corner.y)..=band(corner.y + size.1) {
            let setting = if index > 0 { shot.behind } else { shot.here };
            let frame = (shot.time * 5.0) as usize;
            halls::Mason {
                surface: &mut self.surface,
                gallery: &mut self.gallery,
                setting,
                top: index * PITCH,
                frame,
            }
            .build();
        }
        self.lighting.apply(&mut self.surface, shot);
        if let Some(edge) = shot.edge {
            let edges = lava::edges(&self.surface, edge, shot.time);
            light::glow(&mut self.surface, &edges, shot);
            self.flow
                .paint(&mut self.surface, &edges, &self.gallery.atlas, shot);
        }
        &self.surface
    }
}

/// Sprites as pixels, fetched when first asked for and again after an edit in the workshop.
#[derive(Default)]
struct Gallery {
    atlas: Atlas,
    edition: u32,
    stamps: std::collections::HashMap<String, Stamp>,
}

impl Gallery {
    fn refresh(&mut self) {
        let edition = sprites::edition();
        if edition != self.edition {
            *self = Self {
                edition,
                ..Self::default()
            };
        }
    }

    fn image(&mut self, id: &str) -> &ui::map::Image {
        if !self.stamps.contains_key(id) {
            self.stamps.insert(id.to_owned(), Stamp::of(id));
            sprites::stock(&mut self.atlas);
        }
        self.atlas.image(self.stamps[id])
    }
}
