//! Ground that takes part in a fight, and the blasts in which it, skills, boons and enemies all act.

use engine::content::Handle;
use grid::{BitGrid, Point, Rect, reachable};
use serde::Deserialize;

use super::tile::Tile;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub id: String,
    /// As it stands in a sentence, after "the".
    pub name: String,
    pub sprite: String,
    pub text: String,
    /// What stands for it in a template, and in the terminal.
    pub glyph: char,
    /// `Floor` can be crossed, `Obstacle` stands in the way, and `Pit` swallows what is pushed in.
    pub tile: Tile,
    /// Damage to whoever enters it. At a pit, to whoever is pushed at it and does not fall.
    #[serde(default)]
    pub harm: i32,
    /// Damage each turn to whoever stands in it. It also lights the tiles beside it.
    #[serde(default)]
    pub burns: i32,
    /// The turns until it is gone; 0 for never.
    #[serde(default)]
    pub lasts: i32,
    /// What is pushed onto it slides on.
    #[serde(default)]
    pub slippery: bool,
    /// It stops what is pushed into it, and a step out of it only tears it.
    #[serde(default)]
    pub holds: bool,
    /// No attack is wound up and no skill used in it. It puts fire out, and carries a shock.
    #[serde(default)]
    pub wet: bool,
    /// What fire turns it into.
    pub lit: Option<Handle<Terrain>>,
    /// What it does, once: when it is stepped on, or if it stands, when it is struck.
    pub blast: Option<Blast>,
    /// Fire sets its blast off.
    #[serde(default)]
    pub volatile: bool,
    /// When pushed, it rolls until something stops it, and goes off there.
    #[serde(default)]
    pub rolls: bool,
    /// The radius that it lights; 0 for none.
    #[serde(default)]
    pub light: i32,
}

engine::entry!(Terrain, "terrain");

impl Terrain {
    pub fn hurts(&self) -> bool {
        self.harm > 0 || self.burns > 0
    }

    /// What it deals on the first floor, in whichever way it does.
    pub fn damage(&self) -> i32 {
        self.harm
            .max(self.burns)
            .max(self.blast.map_or(0, |blast| blast.damage))
    }

    /// Nobody who has a choice walks onto it.
    pub fn is_shunned(&self) -> bool {
        self.hurts() || self.holds || self.wet || self.blast.is_some()
    }
}

/// What is done to some tiles, and to whoever and whatever is on them. The hero's own spare the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Blast {
    pub area: Area,
    /// It grows with depth, unless the blast is the hero's.
    pub damage: i32,
    /// Further damage, in percent of the hero's own.
    pub weapon: i32,
    /// So many tiles, outwards. Below zero it pulls.
    pub push: i32,
    /// An enemy loses this turn, and is open on the next.
    pub stuns: bool,
    pub element: Option<Element>,
    pub lays: Option<Handle<Terrain>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Area {
    #[default]
    Spot,
    /// A tile and the four beside it.
    Cross,
    /// A tile and the eight round it.
    Square,
    /// So many tiles onwards, as far as the first obstacle.
    Ahead(u8),
    /// The rest of the row and the column, as far as the first obstacles.
    Rays,
    /// The whole room.
    Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Element {
    /// It lights the ground.
    Fire,
    /// It runs on through water, and from one body to the next.
    Shock,
}

/// Whether all of a room's floor is connected, and all that stands in it can be walked up to.
pub fn is_whole(room: Rect, tile: impl Fn(Point) -> Tile) -> bool {
    let is_floor = |at| room.contains(at) && tile(at) == Tile::Floor;
    let Some(start) = room.points().find(|at| is_floor(*at)) else {
        return false;
    };
    let mut reached = BitGrid::new(room.max.x + 1, room.max.y + 1);
    reachable(start, is_floor, &mut reached);
    room.points().all(|at| match tile(at) {
        Tile::Floor => reached.contains(at),
        Tile::Wall | Tile::Pit => true,
        _ => at.neighbours().iter().any(|near| reached.contains(*near)),
    })
}
