//! The state of an expedition, and how actions change it.

mod cheats;
mod course;
mod enemy_turn;
mod minds;
mod play;
mod report;
mod stage;
#[cfg(test)]
mod tests;
mod turn;
mod wounds;

use engine::Seed;
use grid::{BitGrid, Grid, Point, Rect, cast_sight};
use serde::{Serialize, Serializer};

pub(crate) use cheats::CHEATS;
pub(crate) use course::Course;
pub(crate) use report::{ACHIEVEMENTS, Deeds};

use crate::content::{Breed, tuning};
use crate::generate::{Layout, generate};
use crate::piles::Piles;
use crate::{Card, Collection, Enemy, Event, Field, Hero, Tile};

/// One expedition.
#[derive(Clone)]
pub struct Cards {
    pub(crate) course: Course,
    pub(crate) seed: Seed,
    pub(crate) map: Grid<Tile>,
    /// The map as the hero knows it.
    pub(crate) known: Grid<Tile>,
    pub(crate) visible: BitGrid,
    /// Rooms that the hero has yet to enter.
    unvisited: Vec<Rect>,
    chests: Vec<(Point, Vec<Card>)>,
    pub(crate) enemies: Vec<Enemy>,
    last_enemy_id: u32,
    pub(crate) hero: Hero,
    pub(crate) piles: Piles,
    /// Since the last bonfire.
    reshuffles: i32,
    pub(crate) in_camp: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) deeds: Deeds,
    /// What the action in hand has caused so far.
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    BossKilled,
    DenCleared,
    Climbed,
    Roped,
    Slain(&'static Breed),
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::BossKilled | Self::DenCleared)
    }

    /// Whether the loot comes home.
    pub fn is_safe(self) -> bool {
        !matches!(self, Self::Slain(_))
    }

    pub fn cause(self) -> String {
        match self {
            Self::BossKilled => format!("beat the {}", Breed::boss().name),
            Self::DenCleared => "cleared the den".to_owned(),
            Self::Climbed => "climbed out".to_owned(),
            Self::Roped => "escaped by rope".to_owned(),
            Self::Slain(breed) if breed.is_boss() => format!("slain by the {}", breed.name),
            Self::Slain(breed) if breed.name.starts_with(['a', 'e', 'i', 'o', 'u']) => {
                format!("slain by an {}", breed.name)
            }
            Self::Slain(breed) => format!("slain by a {}", breed.name),
        }
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.cause())
    }
}

impl Cards {
    pub(crate) fn begin(seed: Seed, course: Course) -> Self {
        Self::begin_in(generate(seed, &course.plan), seed, course)
    }

    fn begin_in(layout: Layout, seed: Seed, course: Course) -> Self {
        let (width, height) = (layout.map.width(), layout.map.height());
        let mut game = Self {
            known: Grid::new(width, height, Tile::Unknown),
            visible: BitGrid::new(width, height),
            map: layout.map,
            unvisited: layout.rooms,
            chests: layout.chests,
            last_enemy_id: layout.enemies.len() as u32,
            enemies: layout.enemies,
            hero: Hero {
                at: layout.start,
                ..course.hero
            },
            piles: Piles::new(&course.deck, seed.stream("shuffle", 0)),
            reshuffles: 0,
            in_camp: false,
            ending: None,
            deeds: Deeds::default(),
            events: Vec::new(),
            course,
            seed,
        };
        for enemy in &mut game.enemies {
            enemy.damage = (enemy.damage + game.course.enemy_damage).max(1);
        }
        game.course
            .deck
            .iter()
            .for_each(|card| game.deeds.meet_card(*card));
        game.look();
        game
    }

    /// The deck that the expedition set out with.
    pub(crate) fn carried(&self) -> &[Card] {
        &self.course.deck
    }

    pub(crate) fn ticket(&self) -> &str {
        &self.course.ticket
    }

    /// What would come home if the run ended as it stands: everything, or else only what is sealed.
    pub(crate) fn homecoming(&self) -> Collection {
        let is_safe = self.ending.is_some_and(Ending::is_safe);
        let is_kept = |card: &Card| is_safe || card.is_sealed();
        let spare = self.piles.pack.iter().chain(&self.piles.spent).copied();
        let deck = self.piles.deck().filter(is_kept).collect();
        Collection::new(deck, spare.filter(is_kept).collect())
    }

    pub(crate) fn field(&self) -> Field<'_> {
        Field {
            map: &self.known,
            visible: &self.visible,
            hero: &self.hero,
            enemies: &self.enemies,
        }
    }

    pub(crate) fn quarry(&self) -> Vec<Point> {
        let is_wanted = |enemy: &&Enemy| {
            !self.course.plan.has_boss || enemy.breed.is_boss() && self.deeds.opened_lair
        };
        let places = self.enemies.iter().filter(is_wanted).map(|enemy| enemy.at);
        places.filter(|at| self.known[*at].is_open()).collect()
    }

    /// The health that the next reshuffle costs. It never takes the last point.
    pub(crate) fn toll(&self) -> i32 {
        (tuning().toll * (self.reshuffles + 1))
            .min(self.hero.health - 1)
            .max(0)
    }

    /// Runs `change`, and hands over the events that it causes.
    pub(crate) fn telling<T>(
        &mut self,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let result = change(self);
        events.append(&mut self.events);
        result
    }

    fn look(&mut self) {
        let Hero { at, sight, .. } = self.hero;
        cast_sight(at, sight, |at| self.map[at].is_opaque(), &mut self.visible);
        for seen in self.visible.iter() {
            self.known[seen] = self.map[seen];
        }
        let entered = self.unvisited.extract_if(.., |room| room.contains(at));
        self.deeds.rooms += entered.count() as u32;
        for enemy in &self.enemies {
            if self.visible.contains(enemy.at) {
                self.deeds.meet_enemy(enemy.breed);
            }
        }
    }

    fn set_tile(&mut self, at: Point, tile: Tile) {
        self.map[at] = tile;
        self.known[at] = tile;
    }

    fn is_free(&self, at: Point) -> bool {
        self.map[at].is_open()
            && at != self.hero.at
            && self.enemies.iter().all(|enemy| enemy.at != at)
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.events.push(Event::Ended(ending));
        }
    }
}
