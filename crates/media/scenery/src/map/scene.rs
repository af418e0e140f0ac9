//! What a screen tells the map about one turn. Colours are palette names.

use grid::{Grid, Point, Rect};

use super::Stamp;

/// How much red, green and blue a light gives. 1 shows a sprite as it is drawn.
pub type Tint = [f32; 3];

/// Stays with an actor from scene to scene, so that it glides.
pub type ActorId = u32;

#[derive(Clone, Debug)]
pub struct Scene {
    /// When this changes the map cuts to the new place instead of gliding.
    pub level: u32,
    pub tiles: Grid<Tile>,
    /// The camera follows the hero, who is drawn above the others.
    pub hero: Actor,
    pub others: Vec<Actor>,
    /// The light that the hero carries.
    pub lantern: Lamp,
    /// The light on tiles that are in sight but far from any lamp.
    pub ambient: Tint,
    /// Tiles about to be struck, and the sprite that marks each.
    pub threats: Vec<(Point, Stamp)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub sight: Sight,
    pub ground: Ground,
    /// Lies flat and is lit with the ground: a door, stairs, bones.
    pub feature: Option<Stamp>,
    /// Stands on the ground, or hangs on the wall.
    pub prop: Option<Stamp>,
    /// The prop is used up, and drawn dull.
    pub spent: bool,
    /// Hovers, asking to be picked up.
    pub item: Option<Stamp>,
    pub lamp: Option<Lamp>,
    /// Its colour on the minimap, if it is more than wall or floor.
    pub chart: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Unseen,
    Remembered,
    Visible,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Wall,
    Floor(Stamp),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub tint: Tint,
    /// In tiles.
    pub reach: f32,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub id: ActorId,
    pub at: Point,
    pub sprite: Stamp,
    /// Present and most health, shown as a bar once they differ.
    pub health: Option<(i32, i32)>,
    /// What it is about to do, shown at its head.
    pub badge: Option<Stamp>,
    /// A figure beside the badge, such as the damage to come.
    pub figure: Option<i32>,
    /// Shown by turns at its other shoulder.
    pub statuses: Vec<Stamp>,
    /// The colour of a glow round it.
    pub halo: Option<&'static str>,
    /// Where it looks when it is not moving.
    pub watching: Option<Point>,
}

impl Actor {
    pub fn new(id: ActorId, at: Point, sprite: Stamp) -> Self {
        Self {
            id,
            at,
            sprite,
            health: None,
            badge: None,
            figure: None,
            statuses: Vec::new(),
            halo: None,
            watching: None,
        }
    }
}

impl Scene {
    pub(super) fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.others.iter().chain([&self.hero])
    }

    /// The least rectangle that holds the hero and each tile that counts.
    pub(super) fn extent(&self, counts: impl Fn(&Tile) -> bool) -> Rect {
        let (mut min, mut max) = (self.hero.at, self.hero.at);
        for (at, _) in self.tiles.iter().filter(|(_, tile)| counts(tile)) {
            min = Point::new(min.x.min(at.x), min.y.min(at.y));
            max = Point::new(max.x.max(at.x), max.y.max(at.y));
        }
        Rect::spanning(min, max)
    }

    /// Whether the player knows that there is floor here.
    pub(super) fn is_open(&self, at: Point) -> bool {
        self.tiles
            .get(at)
            .is_some_and(|tile| tile.sight != Sight::Unseen && tile.ground != Ground::Wall)
    }
}
