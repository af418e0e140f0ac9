//! How a tile looks: its sprite, its pose and its figures.

use sweeper::{Bearing, Ending, Face, Kind, Mark, Mood, Nature, Seen, Sight, Tell, Tile, View};

/// A way across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

/// A sprite as it stands on a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub sprite: String,
    pub mirrored: bool,
    /// A class for a figure that needs more room than most.
    pub stature: &'static str,
    /// Arrows at the tile's edges repeat the pose, so that it reads at any size.
    pub pointers: Vec<Way>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Nothing,
    Number {
        value: u16,
        remainder: Option<i32>,
        settled: bool,
    },
    Fog,
    Ink,
    Rock,
    Standing {
        strength: u8,
        deadly: bool,
    },
    Beaten {
        xp: u8,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub hidden: bool,
    pub content: Content,
    /// On an open tile, the faint trace of an occupant whose pose or place is still a clue.
    pub figure: Option<Figure>,
    pub mark: Option<Mark>,
    /// It was face down until the run ended.
    pub unveiled: bool,
    pub killer: bool,
    pub lava: bool,
}

impl Look {
    pub fn new(view: &View, tile: Tile, turned: bool, remainders: bool) -> Self {
        let sight = &view.sight;
        let seen = sight.tiles[tile];
        let pose = |kind| Some(Figure::new(kind, seen, sight.mood(tile), turned));
        let trace = || {
            let figure = view.clue_on(tile).and_then(pose)?;
            // A family's clue matters too much to be left faint.
            Some(match sight.plan.families.is_empty() {
                true => figure,
                false => Figure {
                    stature: "token",
                    ..figure
                },
            })
        };
        let lava = sight.plan.blueprint.lava.contains(tile);
        let (content, figure) = match seen.face {
            Face::Hidden => sounding(seen.sounded, sight),
            Face::Rock => (Content::Rock, None),
            Face::Fog if lava => (Content::Nothing, trace()),
            Face::Fog if sight.plan.families.is_empty() => (Content::Fog, None),
            Face::Fog => (Content::Ink, trace()),
            Face::Number(0) => (Content::Nothing, trace()),
            Face::Number(value) => {
                let settled = !has_doubt_beside(sight, tile);
                let remainder = view
                    .remainder(tile)
                    .filter(|rest| *rest != i32::from(value));
                let remainder =
                    remainder.filter(|_| remainders && !settled && view.ending.is_none());
                (
                    Content::Number {
                        value,
                        remainder,
                        settled,
                    },
                    trace(),
                )
            }
            Face::Standing(kind) => (standing(kind, sight), pose(kind)),
            Face::Beaten(kind) => (Content::Beaten { xp: kind.xp }, pose(kind)),
        };
        Self {
            hidden: seen.face == Face::Hidden,
            content,
            figure,
            lava,
            mark: view.marks[tile].filter(|_| view.ending.is_none() && seen.sounded.is_none()),
            unveiled: view.unveiled.contains(tile),
            killer: matches!(view.ending, Some(Ending::Killed { tile: fatal, .. } | Ending::Guessed { tile: fatal }) if fatal == tile),
        }
    }
}

fn standing(kind: Kind, sight: &Sight) -> Content {
    let strength = if kind.is_mine() { 0 } else { kind.strength };
    let deadly = strength > sight.hero.means();
    Content::Standing { strength, deadly }
}

/// What shows through the slab of a face-down tile.
fn sounding(sounded: Option<Kind>, sight: &Sight) -> (Content, Option<Figure>) {
    let Some(kind) = sounded else {
        return (Content::Nothing, None);
    };
    let mut figure = Figure::plain(kind);
    if kind.is_empty() {
        figure.sprite = "sweeper.mark_safe".to_owned();
    }
    (standing(kind, sight), Some(figure))
}

fn has_doubt_beside(sight: &Sight, tile: Tile) -> bool {
    sight
        .shape()
        .beside(tile)
        .iter()
        .any(|other| sight.is_in_doubt(other))
}

impl Way {
    pub fn of(bearing: Bearing) -> Option<Self> {
        match (bearing.x, bearing.y) {
            (-1, _) => Some(Self::Left),
            (1, _) => Some(Self::Right),
            (_, -1) => Some(Self::Up),
            (_, 1) => Some(Self::Down),
            _ => None,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

impl Figure {
    pub fn plain(kind: Kind) -> Self {
        Self::posed(kind, "")
    }

    fn posed(kind: Kind, pose: &str) -> Self {
        let stature = match kind.tell {
            _ if kind.keeps_prize() => "looming",
            Some(Tell::ShowsQuarter) => "shielded",
            _ => "",
        };
        Self {
            sprite: kind.sprite() + pose,
            mirrored: false,
            stature,
            pointers: Vec::new(),
        }
    }

    fn facing(kind: Kind, way: Way) -> Self {
        let pose = match way {
            _ if matches!(kind.tell, Some(Tell::Faces(..))) => "",
            Way::Left | Way::Right => "",
            Way::Up => "_up",
            Way::Down => "_down",
        };
        Self {
            mirrored: way == Way::Left,
            pointers: vec![way],
            ..Self::posed(kind, pose)
        }
    }

    fn new(kind: Kind, seen: Seen, mood: Mood, turned: bool) -> Self {
        let bearing = seen.bearing.map(|Bearing { x, y }| match turned {
            true => Bearing { x: y, y: x },
            false => Bearing { x, y },
        });
        match (kind.tell, bearing) {
            (Some(tell), Some(bearing)) => Self::telling(kind, tell, bearing, mood, turned),
            (Some(Tell::PointsAt(_)), None) => Self::posed(kind, "_still"),
            _ => Self::posed(kind, damage(kind, seen)),
        }
    }

    fn telling(kind: Kind, tell: Tell, bearing: Bearing, mood: Mood, turned: bool) -> Self {
        match (tell, mood, Way::of(bearing)) {
            (Tell::ShowsQuarter, ..) => {
                let (north, west) = (bearing.y < 0, bearing.x < 0);
                let corner = format!(
                    "_{}{}",
                    if north { 'n' } else { 's' },
                    if west { 'w' } else { 'e' }
                );
                Self::posed(kind, &corner)
            }
            (_, Mood::Startled, _) => Self::posed(kind, "_startled"),
            (_, Mood::Grieving, _) => Self::posed(kind, "_grief"),
            (_, Mood::Free, _) => Self::posed(kind, "_still"),
            (_, Mood::Calm, None) => {
                let line = if turned {
                    [Way::Left, Way::Right]
                } else {
                    [Way::Up, Way::Down]
                };
                Self {
                    pointers: line.to_vec(),
                    ..Self::posed(kind, "_still")
                }
            }
            (Tell::Guards(_), Mood::Calm, Some(way)) => Self::facing(kind, way.opposite()),
            (_, Mood::Calm, Some(way)) => Self::facing(kind, way),
        }
    }
}

fn damage(kind: Kind, seen: Seen) -> &'static str {
    match (&kind.nature, seen.face, seen.cracks) {
        (Nature::Wall(_), _, 1) => "_cracked",
        (Nature::Wall(_), _, 2..) => "_broken",
        (Nature::Mine, Face::Beaten(_), _) => "_disarmed",
        (Nature::Monster, Face::Beaten(_), _) if kind.strength == 0 => "_broken",
        _ => "",
    }
}

/// The sprite that stands beside a tile's description.
pub fn portrait(view: &View, tile: Tile) -> String {
    if let Some(kind) = view.sight.tiles[tile]
        .sounded
        .or_else(|| view.clue_on(tile))
    {
        return kind.sprite();
    }
    match view.sight.face(tile) {
        Face::Standing(kind) | Face::Beaten(kind) => kind.sprite(),
        Face::Rock => "sweeper.wall".to_owned(),
        Face::Fog if view.sight.plan.blueprint.lava.contains(tile) => "sweeper.lava".to_owned(),
        Face::Fog => "sweeper.fog".to_owned(),
        Face::Number(_) => "sweeper.empty".to_owned(),
        Face::Hidden => "ui.help".to_owned(),
    }
}
