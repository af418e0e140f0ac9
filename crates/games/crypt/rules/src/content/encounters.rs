//! What a fight is made of: a room drawn as text, and a band of enemies to hold it.

use std::ops::RangeInclusive;

use engine::content::{Handle, Table};
use grid::{Dir, Grid, Point, Rect};
use serde::{Deserialize, Deserializer};

use super::bestiary::EnemyKind;
use super::ground::{Terrain, is_whole};
use super::places::Theme;
use super::tile::Tile;

/// The sides of a template. A larger room would not fit a phone.
pub const SIDES: RangeInclusive<i32> = 3..=7;

/// Enemies chosen to work together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub id: String,
    /// The first and last floor on which it is met.
    pub floors: (i32, i32),
    /// Where it is met; if there are none, anywhere, but less often.
    #[serde(default)]
    pub themes: Vec<Handle<Theme>>,
    /// The leader first. A floor takes as many as its bands hold.
    pub members: Vec<Handle<EnemyKind>>,
}

engine::entry!(Band, "band");

/// A room without its walls and doors. It may be turned and mirrored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub id: String,
    #[serde(default)]
    pub purpose: Purpose,
    /// See [`Glyph`].
    #[serde(deserialize_with = "from_rows")]
    pub map: Grid<char>,
}

engine::entry!(Template, "template");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Purpose {
    #[default]
    Fight,
    Quiet,
    Entrance,
    /// The room of this boss.
    Lair(Handle<EnemyKind>),
}

fn from_rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<char>, D::Error> {
    Grid::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl Template {
    /// Four turns, each mirrored or not.
    pub const ORIENTATIONS: u32 = 8;

    pub fn oriented(&self, orientation: u32) -> Grid<char> {
        let [flips_x, flips_y, transposes] = [1, 2, 4].map(|bit| orientation & bit != 0);
        let (width, height) = (self.map.width(), self.map.height());
        let glyph = |x: i32, y: i32| {
            let x = if flips_x { width - 1 - x } else { x };
            let y = if flips_y { height - 1 - y } else { y };
            self.map[Point::new(x, y)]
        };
        if transposes {
            Grid::from_fn(height, width, |at| glyph(at.y, at.x))
        } else {
            Grid::from_fn(width, height, |at| glyph(at.x, at.y))
        }
    }

    /// Why it cannot be played in this theme, if it cannot.
    pub(super) fn fault(&self, theme: &Theme, terrains: &Table<Terrain>) -> Option<&'static str> {
        let (map, bounds) = (&self.map, self.map.bounds());
        if !SIDES.contains(&map.width()) || !SIDES.contains(&map.height()) {
            return Some("each side must be 3 to 7 tiles long");
        }
        let glyphs = map.map(|glyph| Glyph::read(*glyph, theme, terrains));
        if glyphs.find(Option::is_none).is_some() {
            return Some("it has a character that stands for nothing");
        }
        let tile = |at: Point, if_it_hurts: Tile| match glyphs[at] {
            Some(Glyph::Floor) => Tile::Floor,
            Some(Glyph::Ground(terrain)) if terrain.tile == Tile::Floor && terrain.hurts() => {
                if_it_hurts
            }
            Some(Glyph::Ground(terrain)) => terrain.tile,
            Some(Glyph::Prop) => Tile::Obstacle,
            Some(Glyph::Wall) | None => Tile::Wall,
        };
        if !is_whole(bounds, |at| tile(at, Tile::Floor))
            || !is_whole(bounds, |at| tile(at, Tile::Pit))
        {
            return Some("all of its floor and furniture must be reachable without harm");
        }
        let has_a_threshold = |side| thresholds(bounds, side).any(|at| map[at] == Glyph::FLOOR);
        (!Dir::ALL.into_iter().all(has_a_threshold))
            .then_some("each side needs bare floor for a door")
    }
}

/// The tiles along one side of a room at which a door may open: all but the corners.
pub fn thresholds(room: Rect, side: Dir) -> impl Iterator<Item = Point> {
    let Rect { min, max } = room;
    let (first, last) = match side {
        Dir::North => ((min.x + 1, min.y), (max.x - 1, min.y)),
        Dir::South => ((min.x + 1, max.y), (max.x - 1, max.y)),
        Dir::West => ((min.x, min.y + 1), (min.x, max.y - 1)),
        Dir::East => ((max.x, min.y + 1), (max.x, max.y - 1)),
    };
    Rect::spanning(Point::new(first.0, first.1), Point::new(last.0, last.1)).points()
}

/// What a character of a template stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `o`: one of the room's props that stand.
    Prop,
    /// A terrain's own glyph, or `x` and `X` for the theme's flat and standing ground.
    Ground(Handle<Terrain>),
}

impl Glyph {
    pub const FLOOR: char = '.';

    pub fn read(glyph: char, theme: &Theme, terrains: &Table<Terrain>) -> Option<Self> {
        match glyph {
            Self::FLOOR => Some(Self::Floor),
            '#' => Some(Self::Wall),
            'o' => Some(Self::Prop),
            'x' => theme.flat.map(Self::Ground),
            'X' => theme.standing.map(Self::Ground),
            _ => {
                let mut lasting = terrains.iter().filter(|terrain| terrain.lasts == 0);
                lasting
                    .find(|terrain| terrain.glyph == glyph)
                    .map(Self::Ground)
            }
        }
    }
}
