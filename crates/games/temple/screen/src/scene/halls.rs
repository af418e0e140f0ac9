//! The masonry of one room: the great hall around it, its walls and floor, and the causeway from the last.

use grid::Point;
use temple::controls::layout::{CELL, DOORWAYS, FLOOR, LANE, NORTH_WALL, PITCH, WALL};
use ui::map::Surface;

use super::shot::{Kind, Setting};
use super::sprite_cache::SpriteCache;

/// The height of the north wall's carved face.
const FRIEZE: i32 = 20;
/// The rooms' south side, where the causeway begins.
const SOUTH: i32 = FLOOR + WALL;
const CAUSEWAY: i32 = PITCH - NORTH_WALL - SOUTH;
const KERB: i32 = 5;
/// The colonnades start this far from the floor, and repeat at this distance.
const AISLE: i32 = 22;
const BAY: i32 = 52;

/// The middle of each brazier's flame: two by the gate, and two by the causeway.
pub const FLAMES: [Point; 4] = [
    Point::new(12, -14),
    Point::new(68, -14),
    Point::new(14, SOUTH + 18),
    Point::new(66, SOUTH + 18),
];

pub struct RoomPainter<'a> {
    pub surface: &'a mut Surface,
    pub cache: &'a mut SpriteCache,
    pub setting: Setting,
    /// Where the room's floor begins. All other positions here are from there.
    pub top: i32,
    pub frame: usize,
}

impl RoomPainter<'_> {
    pub fn build(mut self) {
        if self.setting.kind == Kind::Desert {
            return self.desert();
        }
        self.great_hall();
        self.causeway();
        self.walls();
        self.floor();
        for flame in self.flames() {
            self.put("temple.brazier", flame.x - 6, flame.y - 5);
        }
    }

    fn desert(&mut self) {
        self.tile(
            "temple.dunes",
            (self.surface.origin.x, -NORTH_WALL),
            (self.surface.width, PITCH),
        );
        self.tile(&self.part("cap"), (LANE, -NORTH_WALL), (CELL, PITCH));
        self.put("temple.pool", 54, 30);
        self.put("temple.lotus", 66, 28);
        self.put("temple.jackal", 4, 72);
        for (x, y) in [
            (2, -8),
            (58, 4),
            (-6, 34),
            (70, 58),
            (-56, 10),
            (-88, 70),
            (122, 22),
            (150, 84),
            (0, 96),
        ] {
            self.put("temple.palm", x, y);
        }
    }

    fn great_hall(&mut self) {
        let (west, width) = (self.surface.origin.x, self.surface.width);
        self.tile(&self.part("paving"), (west, -NORTH_WALL), (width, PITCH));
        let column = self.part("column");
        for bay in 0..=(-west / BAY) {
            let away = AISLE + bay * BAY;
            for (x, jackal) in [
                (-away - CELL, "temple.jackal"),
                (FLOOR + away, "temple.jackal_west"),
            ] {
                for y in [-22, 66] {
                    self.shade((x + 3, y + 38), (CELL + 2, 6), 0.4);
                    self.put(&column, x, y);
                }
                if bay % 2 == 0 {
                    self.put(jackal, x - 4, 28);
                } else {
                    self.put("temple.bones", x, 42);
                }
            }
        }
    }

    fn causeway(&mut self) {
        self.shade(
            (LANE - KERB - 1, SOUTH),
            (CELL + 2 * KERB + 5, CAUSEWAY),
            0.5,
        );
        self.tile(
            &self.part("cap"),
            (LANE - KERB, SOUTH),
            (CELL + 2 * KERB, CAUSEWAY),
        );
        self.lane(LANE, SOUTH, CAUSEWAY);
        self.put("temple.jackal", -18, SOUTH + 10);
        self.put("temple.jackal_west", 80, SOUTH + 10);
    }

    fn walls(&mut self) {
        let (corner, width) = ((-WALL, -NORTH_WALL), FLOOR + 2 * WALL);
        self.shade(
            (corner.0 - 1, corner.1),
            (width + 2, NORTH_WALL + SOUTH),
            1.0,
        );
        self.tile(&self.part("cap"), corner, (width, NORTH_WALL + SOUTH));
        self.tile(
            &self.part("wall"),
            (-WALL, SOUTH),
            (LANE + WALL - KERB, WALL - 1),
        );
        self.tile(
            &self.part("wall"),
            (LANE + CELL + KERB, SOUTH),
            (SOUTH - LANE - CELL - KERB, WALL - 1),
        );
        self.shade((-1, -FRIEZE - 1), (FLOOR + 2, FRIEZE + FLOOR + 2), 1.0);
        self.tile(&self.part("frieze"), (0, -FRIEZE), (FLOOR, FRIEZE));
        for flame in self.flames().iter().filter(|flame| flame.y < 0) {
            self.tile(
                &self.part("wall"),
                (flame.x - 8, -FRIEZE),
                (CELL, FRIEZE - 4),
            );
            self.shade((flame.x - 8, -FRIEZE), (CELL, FRIEZE - 4), 0.45);
        }
        match self.setting.kind {
            Kind::Landing => DOORWAYS.into_iter().for_each(|x| self.doorway(x)),
            _ => self.doorway(LANE),
        }
    }

    /// It is dark at its head, and the way on shows through it.
    fn doorway(&mut self, x: i32) {
        self.lane(x, -NORTH_WALL, NORTH_WALL);
        self.shade((x, -NORTH_WALL), (CELL, 14), 0.55);
        self.shade((x, -NORTH_WALL), (CELL, 19), 0.35);
        self.put(&self.part("gate"), x - 8, -NORTH_WALL);
    }

    /// Two gates leave room for only one brazier, between them.
    fn flames(&self) -> Vec<Point> {
        match self.setting.kind {
            Kind::Landing => vec![Point::new(FLOOR / 2, FLAMES[0].y), FLAMES[2], FLAMES[3]],
            _ => FLAMES.to_vec(),
        }
    }

    fn floor(&mut self) {
        self.tile(&self.part("floor"), (0, 0), (FLOOR, FLOOR));
        self.shade((0, 0), (FLOOR, FLOOR), 0.3);
        self.shade((0, 0), (FLOOR, 3), 0.4);
        self.shade((0, 3), (2, FLOOR - 3), 0.4);
        if self.setting.kind == Kind::Landing {
            return self.fork();
        }
        self.lane(LANE, 0, FLOOR);
        if self.setting.kind == Kind::Shop {
            self.furnish_shop();
        }
    }

    /// The way parts, towards each gate.
    fn fork(&mut self) {
        const PARTING: i32 = 4 * CELL;
        for x in DOORWAYS {
            self.lane(x, 0, PARTING);
        }
        let width = DOORWAYS[1] + CELL - DOORWAYS[0];
        self.tile(&self.part("floor"), (DOORWAYS[0], PARTING), (width, CELL));
        self.lane(LANE, PARTING + CELL, CELL);
    }

    fn furnish_shop(&mut self) {
        for x in [0, FLOOR / 2] {
            self.put("temple.rug", x, 6);
        }
        self.put("temple.rug", FLOOR / 2, FLOOR - 24);
        let wares = [
            ("temple.vase_clay", 0, 58),
            ("temple.vase_clay", 12, 62),
            ("temple.vase_glazed", 1, 72),
            ("temple.shards", 15, 78),
            ("ui.chest", 78, 60),
            ("temple.keeper", 60, 68),
        ];
        for (id, x, y) in wares {
            self.put(id, x, y);
        }
    }

    /// The marked way north.
    fn lane(&mut self, x: i32, y: i32, length: i32) {
        self.tile(&self.part("floor"), (x, y), (CELL, length));
        self.tile("temple.lane", (x, y), (CELL, length));
    }

    fn part(&self, name: &str) -> String {
        self.setting.wing.sprite(name)
    }

    fn put(&mut self, id: &str, x: i32, y: i32) {
        self.surface.copy(
            self.cache.image(id),
            self.frame,
            Point::new(x, self.top + y),
        );
    }

    fn shade(&mut self, (x, y): (i32, i32), size: (i32, i32), opacity: f32) {
        self.surface.fill(
            Point::new(x, self.top + y),
            size,
            self.cache.atlas.colour("ink"),
            opacity,
        );
    }

    /// Fills a rectangle with a sprite, repeated from its corner.
    fn tile(&mut self, id: &str, (x, y): (i32, i32), (width, height): (i32, i32)) {
        let image = self.cache.image(id);
        let rows = image.frame(0).chunks(image.width.max(1) as usize).cycle();
        for (source, down) in rows.zip(0..height) {
            let (cut, row) = self.surface.row(Point::new(x, self.top + y + down), width);
            for (pixel, colour) in row.iter_mut().zip(source.iter().cycle().skip(cut)) {
                if colour[3] > 0 {
                    *pixel = *colour;
                }
            }
        }
    }
}
