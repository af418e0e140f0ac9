//! The plan of the hub's hall, read from its table.

use std::sync::LazyLock;

use engine::content::{self, Source};
use grid::{Grid, Point, Rect, Search};
use serde::Deserialize;

/// A tile's side in sprite pixels.
const TILE: f64 = 16.0;
const WALKABLE: &str = ".=^@qj";
/// The places of freed prisoners, on the floor and on the rug.
const LODGINGS: &str = "qj";
pub const GREAT_GATE: char = '0';

const SOURCES: &[Source] = engine::sources!("content": "hall.ron");
static TABLE: LazyLock<Table> =
    LazyLock::new(|| content::parse(SOURCES[0]).expect("the hall is checked by tests"));
static HALLS: LazyLock<Vec<Hall>> =
    LazyLock::new(|| TABLE.maps.iter().map(|map| Hall::read(map)).collect());

#[derive(Deserialize)]
struct Table {
    fixtures: Vec<Fixture>,
    maps: Vec<String>,
}

#[derive(Deserialize)]
pub struct Fixture {
    letter: char,
    pub sprite: String,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub purpose: Purpose,
    #[serde(default)]
    pub glows: bool,
    #[serde(default)]
    pub lit_by: Light,
}

/// A fixture stands dark and unnamed until it is of use.
#[derive(Default, Deserialize)]
pub enum Light {
    #[default]
    Always,
    /// So many runs have ended.
    Runs(u32),
    /// The game with this id has been opened.
    Visited(String),
}

/// What nudging a fixture does.
#[derive(Default, Deserialize)]
pub enum Purpose {
    #[default]
    Scenery,
    Remark(String),
    Link(String),
    /// Opens one of a game's own panels.
    Panel {
        game: String,
        id: String,
    },
    Difficulty,
    Leave,
}

/// A rectangle of one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub letter: char,
    pub area: Rect,
}

impl Block {
    pub fn fixture(&self) -> Option<&'static Fixture> {
        TABLE
            .fixtures
            .iter()
            .find(|fixture| fixture.letter == self.letter)
    }

    pub fn is_gate(&self) -> bool {
        self.letter.is_ascii_digit()
    }
}

pub struct Hall {
    pub map: Grid<char>,
    /// Gates and fixtures, in reading order.
    pub blocks: Vec<Block>,
    /// A tile for each prisoner, in reading order.
    pub lodgings: Vec<Point>,
}

impl Hall {
    /// The index of the hall that covers most of a window, and the scale at which it does.
    pub fn fit((width, height): (f64, f64), whole_scale: impl Fn(f64) -> f64) -> (usize, f64) {
        let scaled = HALLS.iter().enumerate().map(|(index, hall)| {
            let (across, down) = (f64::from(hall.map.width()), f64::from(hall.map.height()));
            let scale = whole_scale((width / across).min(height / down) / TILE);
            (index, scale, across * down * scale * scale)
        });
        let best = scaled.max_by(|one, other| one.2.total_cmp(&other.2));
        best.map_or((0, 1.0), |(index, scale, _)| (index, scale))
    }

    pub fn get(index: usize) -> &'static Self {
        &HALLS[index]
    }

    pub fn is_walkable(&self, at: Point) -> bool {
        self.map
            .get(at)
            .is_some_and(|letter| WALKABLE.contains(*letter))
    }

    pub fn block_at(&self, at: Point) -> Option<Block> {
        self.blocks
            .iter()
            .copied()
            .find(|block| block.area.contains(at))
    }

    /// Where the hero stands on coming back from what `letter` marks, or on first arriving.
    pub fn start(&self, letter: Option<char>) -> Point {
        let block = self
            .blocks
            .iter()
            .find(|block| Some(block.letter) == letter);
        let before = block.map(|block| Point::new(block.area.centre().x, block.area.max.y + 1));
        let first = || self.map.find(|letter| *letter == '@').unwrap_or_default();
        before
            .filter(|at| self.is_walkable(*at))
            .unwrap_or_else(first)
    }

    /// The next tile on a shortest walk to `goal`, which may be a fixture. It goes round the `taken`.
    pub fn step_towards(&self, from: Point, goal: Point, taken: &[Point]) -> Option<Point> {
        let (width, height) = (self.map.width(), self.map.height());
        let route = Search::new(width, height).nearest(
            from,
            width * height,
            |at| self.is_walkable(at) && !taken.contains(&at),
            |at| at == goal,
        );
        Some(from.step(route?.first))
    }

    /// Each row's stretches of tiles that pass `test`.
    pub fn stretches(&self, test: impl Fn(char) -> bool) -> Vec<Rect> {
        let passes = |at| self.map.get(at).is_some_and(|letter| test(*letter));
        let starts = self
            .map
            .iter()
            .filter(|(at, _)| passes(*at) && !passes(*at + Point::new(-1, 0)));
        let stretch = |(corner, _)| {
            let width = (1..).find(|x| !passes(corner + Point::new(*x, 0)));
            Rect::new(corner, width.unwrap_or(1), 1)
        };
        starts.map(stretch).collect()
    }

    fn read(text: &str) -> Self {
        let map = Grid::parse(text).expect("a hall is rectangular");
        let mut blocks: Vec<Block> = Vec::new();
        for (corner, &letter) in map.iter() {
            if letter == '#'
                || WALKABLE.contains(letter)
                || blocks.iter().any(|block| block.area.contains(corner))
            {
                continue;
            }
            // Small letters are one tile each, however many stand together.
            let extent =
                |x, y| (1..).find(|n| map.get(corner + Point::new(x * n, y * n)) != Some(&letter));
            let (width, height) = match letter.is_lowercase() {
                true => (1, 1),
                false => (extent(1, 0).unwrap_or(1), extent(0, 1).unwrap_or(1)),
            };
            let area = Rect::new(corner, width, height);
            blocks.push(Block { letter, area });
        }
        let lodgings = map.iter().filter(|(_, letter)| LODGINGS.contains(**letter));
        let lodgings = lodgings.map(|(at, _)| at).collect();
        Self {
            map,
            blocks,
            lodgings,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hall_has_every_useful_fixture_and_gate_within_reach() {
        let useful = TABLE
            .fixtures
            .iter()
            .filter(|fixture| !fixture.name.is_empty());
        let letters: Vec<char> = useful
            .map(|fixture| fixture.letter)
            .chain(GREAT_GATE..='5')
            .collect();
        for hall in HALLS.iter() {
            for letter in &letters {
                let block = hall
                    .blocks
                    .iter()
                    .find(|block| block.letter == *letter)
                    .expect("it is there");
                assert!(
                    block.area.points().any(|at| hall
                        .step_towards(hall.start(None), at, &hall.lodgings)
                        .is_some()),
                    "{letter}"
                );
            }
            assert_eq!(hall.lodgings.len(), 12);
            for at in &hall.lodgings {
                let way = hall.step_towards(hall.start(None), *at, &hall.lodgings);
                assert!(way.is_some(), "{at:?}");
            }
            assert!(
                hall.blocks
                    .iter()
                    .all(|block| block.is_gate() || block.fixture().is_some())
            );
        }
    }

    #[test]
    fn tiles_are_at_least_32_pixels_on_every_screen() {
        let fit = |window| Hall::fit(window, f64::floor);
        // Each is a screen, less the strip of deeds.
        assert_eq!(fit((1920.0, 1000.0)), (0, 5.0));
        assert_eq!(fit((1280.0, 670.0)), (0, 3.0));
        assert_eq!(fit((844.0, 390.0)), (0, 2.0));
        assert_eq!(fit((360.0, 578.0)), (1, 2.0));
        assert_eq!(fit((390.0, 756.0)), (2, 2.0));
    }
}
