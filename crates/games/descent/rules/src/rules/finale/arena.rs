//! One turn on one board. Play, previews and the search all go through [`Arena::play`].

use engine::Modifiers;
use grid::{Dir, Point};
use schemars::JsonSchema;
use serde::Serialize;

use super::action::{Action, Refusal};
use crate::content::finale::{BEATS, Blow, Board, Ruleset, SIZE, Tiles, is_on_floor, tile_id};

pub(super) const PRESSURE: &str = "pressure";
const PIERCING: &str = "piercing";
const RESTLESS: &str = "restless";
const LAVA: &str = "lava";
const PARRY: &str = "parry";
/// Crypt's fugitive, which does as `restless` does.
const STALKER: &str = "stalker";
pub const MODIFIERS: &[&str] = &[PRESSURE, PIERCING, RESTLESS, LAVA, PARRY, STALKER];

/// The tiles that a stone shelters from a piercing blow.
const SHORT_SHELTER: i32 = 2;

/// Each only adds to the danger, so a board that is proved under all of them is proved under any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Twists {
    /// A stone shelters only the nearest tiles.
    pub piercing: bool,
    /// The hero's own tile is always marked.
    pub restless: bool,
    /// The tile just left is marked.
    pub lava: bool,
    /// No stone hits the Warden while his blow comes from the side.
    pub parry: bool,
}

impl Twists {
    pub(super) const ALL: Self = Self {
        piercing: true,
        restless: true,
        lava: true,
        parry: true,
    };

    pub(super) fn of(modifiers: &Modifiers) -> Self {
        Self {
            piercing: modifiers.get(PIERCING) > 0,
            restless: modifiers.get(RESTLESS) > 0 || modifiers.get(STALKER) > 0,
            lava: modifiers.get(LAVA) > 0,
            parry: modifiers.get(PARRY) > 0,
        }
    }
}

/// What stays the same on a board.
#[derive(Clone, Copy)]
pub struct Arena {
    pub ruleset: &'static Ruleset,
    pub board: Board,
    pub twists: Twists,
}

/// What a turn changes.
#[derive(Clone, Copy)]
pub struct Position {
    pub stones: Tiles,
    pub hero: Point,
    /// The place in the cycle of the blow that follows the hero's move.
    pub beat: u8,
    pub burning: Option<Point>,
    /// The blows still to be held back.
    pub stalled: u8,
}

impl Position {
    /// At the start of the cycle.
    pub(super) fn new(stones: Tiles, hero: Point) -> Self {
        Self {
            stones,
            hero,
            beat: 0,
            burning: None,
            stalled: 0,
        }
    }

    /// All of it, in the lowest 58 bits.
    pub(super) fn key(&self) -> u64 {
        let burning = self.burning.map_or(0, |tile| tile_id(tile) + 1);
        self.stones.bits()
            | u64::from(tile_id(self.hero)) << 36
            | u64::from(burning) << 42
            | u64::from(self.beat) << 48
            | u64::from(self.stalled) << 50
    }

    /// A turn later, with nothing moved.
    #[must_use]
    pub fn later(self) -> Self {
        Self {
            beat: (self.beat + 1) % BEATS,
            burning: None,
            stalled: self.stalled.saturating_sub(1),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Slide {
    pub from: Point,
    /// The last tile of the floor that the stone reaches.
    pub to: Point,
    pub landing: Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    Rests,
    Parried,
    Hits,
}

pub struct Turn {
    pub after: Position,
    pub slide: Option<Slide>,
    /// The blow falls on the hero.
    pub is_struck: bool,
}

impl Turn {
    pub fn wins(&self) -> bool {
        self.slide
            .is_some_and(|slide| slide.landing == Landing::Hits)
    }
}

impl Arena {
    pub(super) fn start(&self) -> Position {
        Position::new(self.board.stones, self.board.hero)
    }

    pub fn blow(&self, position: &Position) -> &'static Blow {
        &self.ruleset.cycle[usize::from(position.beat)]
    }

    pub fn is_guarded(&self, position: &Position) -> bool {
        self.twists.parry && position.stalled == 0 && self.blow(position).is_from_side()
    }

    /// The hero moves, and then the blow falls, unless a stone has hit the Warden.
    pub fn play(&self, before: &Position, action: Action) -> Result<Turn, Refusal> {
        let mut turn = Turn {
            after: before.later(),
            slide: None,
            is_struck: false,
        };
        if let Action::Move(dir) = action {
            let hero = before.hero.step(dir);
            if !is_on_floor(hero) {
                return Err(Refusal::Wall);
            }
            turn.after.hero = hero;
            turn.after.burning = self.twists.lava.then_some(before.hero);
            if before.stones.contains(hero) {
                let slide = self.slide(before, hero, dir)?;
                turn.slide = Some(slide);
                turn.after.stones = before.stones.without(hero).with(slide.to);
            }
        }
        turn.is_struck = !turn.wins() && self.is_marked(before, turn.after.stones, turn.after.hero);
        Ok(turn)
    }

    /// The tiles that this turn's blow strikes, if the stones then lie so.
    pub fn marks(&self, position: &Position, stones: Tiles) -> Tiles {
        Tiles::matching(|tile| !stones.contains(tile) && self.is_marked(position, stones, tile))
    }

    /// Those that the blow reaches along its lanes, which do not depend on where the hero goes.
    pub fn swept(&self, position: &Position) -> Tiles {
        let (stones, blow) = (position.stones, self.blow(position));
        Tiles::matching(|tile| {
            position.stalled == 0 && !stones.contains(tile) && self.reaches(blow, stones, tile)
        })
    }

    fn is_marked(&self, position: &Position, stones: Tiles, tile: Point) -> bool {
        let is_hunted = self.twists.restless && tile == position.hero;
        let is_burning = position.burning == Some(tile);
        position.stalled == 0
            && (is_hunted || is_burning || self.reaches(self.blow(position), stones, tile))
    }

    fn reaches(&self, blow: &Blow, stones: Tiles, tile: Point) -> bool {
        let shelter = match self.twists.piercing {
            true => SHORT_SHELTER,
            false => SIZE,
        };
        let is_stone_at = |steps| stones.contains(tile.stride(blow.from, steps));
        blow.crosses(tile) && !(1..=shelter).any(is_stone_at)
    }

    fn slide(&self, position: &Position, from: Point, dir: Dir) -> Result<Slide, Refusal> {
        let mut to = from;
        while is_on_floor(to.step(dir)) && !position.stones.contains(to.step(dir)) {
            to = to.step(dir);
        }
        let warden = self.board.warden;
        let meets_him = dir == Dir::North && to.y == 0 && (warden..=warden + 1).contains(&to.x);
        let landing = match (meets_him, self.is_guarded(position)) {
            (false, _) => Landing::Rests,
            (true, true) => Landing::Parried,
            (true, false) => Landing::Hits,
        };
        match landing {
            Landing::Rests if to == from => Err(Refusal::Wedged),
            Landing::Parried if to == from => Err(Refusal::Guarded),
            _ => Ok(Slide { from, to, landing }),
        }
    }
}
