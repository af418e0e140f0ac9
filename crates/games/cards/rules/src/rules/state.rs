//! The state of an expedition.

use engine::Seed;
use grid::{BitGrid, Grid, Point, Rect, cast_sight};

use super::aim::Field;
use super::collection::Collection;
use super::course::Course;
use super::deeds::Deeds;
use super::ending::Ending;
use super::enemy::Enemy;
use super::event::Event;
use super::generate::{Layout, generate};
use super::hero::Hero;
use super::piles::Piles;
use super::tile::Tile;
use crate::content::{Card, Ruleset};

/// One expedition.
#[derive(Clone)]
pub struct Cards {
    pub(super) ruleset: &'static Ruleset,
    pub(crate) course: Course,
    pub(crate) seed: Seed,
    pub(crate) map: Grid<Tile>,
    /// The map as the hero knows it.
    pub(crate) known: Grid<Tile>,
    pub(crate) visible: BitGrid,
    /// Rooms that the hero has yet to enter.
    unvisited: Vec<Rect>,
    pub(super) chests: Vec<(Point, Vec<Card>)>,
    pub(crate) enemies: Vec<Enemy>,
    pub(super) last_enemy_id: u32,
    pub(crate) hero: Hero,
    pub(crate) piles: Piles,
    /// Since the last bonfire.
    pub(super) reshuffles: i32,
    pub(crate) in_camp: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) deeds: Deeds,
    /// What the action in hand has caused so far.
    pub(super) events: Vec<Event>,
}

impl Cards {
    pub(crate) fn begin(ruleset: &'static Ruleset, seed: Seed, course: Course) -> Self {
        let layout = generate(ruleset, seed, &course.plan);
        Self::begin_in(ruleset, layout, seed, course)
    }

    pub(super) fn begin_in(
        ruleset: &'static Ruleset,
        layout: Layout,
        seed: Seed,
        course: Course,
    ) -> Self {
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
            ruleset,
            course,
            seed,
        };
        for enemy in &mut game.enemies {
            enemy.damage = (enemy.damage + game.course.enemy_damage).max(1);
        }
        for card in &game.course.deck {
            game.deeds.meet_card(*card);
        }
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
        let spare = self.piles.spare.iter().chain(&self.piles.spent).copied();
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
        let spots = self.enemies.iter().filter(is_wanted).map(|enemy| enemy.at);
        spots.filter(|at| self.known[*at].is_open()).collect()
    }

    /// The health that the next reshuffle costs. It never takes the last point.
    pub(crate) fn toll(&self) -> i32 {
        (self.ruleset.tuning.toll * (self.reshuffles + 1))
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

    pub(super) fn look(&mut self) {
        let Hero { at, sight, .. } = self.hero;
        cast_sight(at, sight, |at| self.map[at].is_opaque(), &mut self.visible);
        for seen in self.visible.iter() {
            self.known[seen] = self.map[seen];
        }
        let entered = self.unvisited.extract_if(.., |room| room.contains(at));
        self.deeds.rooms += entered.count() as u32;
        for enemy in &self.enemies {
            if self.visible.contains(enemy.at) {
                self.deeds.enemies_met.insert(enemy.breed);
            }
        }
    }

    pub(super) fn set_tile(&mut self, at: Point, tile: Tile) {
        self.map[at] = tile;
        self.known[at] = tile;
    }

    pub(super) fn is_free(&self, at: Point) -> bool {
        self.map[at].is_open()
            && at != self.hero.at
            && self.enemies.iter().all(|enemy| enemy.at != at)
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.events.push(Event::Ended(ending));
        }
    }
}
