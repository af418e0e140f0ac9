//! The state of an expedition.

use std::sync::Arc;

use engine::Seed;
use engine::content::Handle;
use grid::{BitGrid, Grid, Point, Rect, cast_sight};

use super::collection::Collection;
use super::course::Course;
use super::deeds::Deeds;
use super::ending::Ending;
use super::enemy::{Enemy, EnemyId};
use super::event::Event;
use super::generate::{Arena, Layout, generate};
use super::hero::Hero;
use super::multiset::difference;
use super::piles::Piles;
use super::prompt::{Fight, Prompt};
use super::stage::progress::Progress;
use super::tile::Tile;
use crate::content::{Card, Floor, Ruleset};

/// One expedition.
#[derive(Clone)]
pub struct Cards {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) course: Arc<Course>,
    pub(crate) seed: Seed,
    /// From 0.
    pub(crate) floor: u8,
    pub(crate) map: Grid<Tile>,
    /// The map as the hero knows it.
    pub(crate) known: Grid<Tile>,
    pub(crate) visible: BitGrid,
    /// Rooms that the hero has yet to enter.
    pub(super) unvisited: Vec<Rect>,
    /// Rooms that have yet to be cleared.
    pub(crate) arenas: Vec<Arena>,
    pub(super) chests: Vec<(Point, Vec<Card>)>,
    pub(crate) enemies: Vec<Enemy>,
    pub(super) last_enemy_id: EnemyId,
    pub(crate) unseen: Unseen,
    pub(crate) hero: Hero,
    pub(crate) piles: Piles,
    /// Since the last bonfire, or in this fight.
    pub(crate) reshuffles: i32,
    pub(crate) fight: Fight,
    /// The last is the one being asked.
    pub(crate) prompts: Vec<Prompt>,
    pub(crate) stage: Progress,
    pub(crate) in_camp: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) deeds: Deeds,
    /// What the action in hand has caused so far.
    pub(crate) events: Vec<Event>,
    /// How many triggers the action in hand has fired.
    pub(super) triggers_fired: u32,
}

/// What the hero knows of enemies that a redacted copy has lost. A true run leaves it empty.
#[derive(Clone, Debug, Default)]
pub struct Unseen {
    /// Tiles in sight that they are about to hit, each with the blow.
    pub marks: Vec<(Point, i32)>,
    pub is_hunting: bool,
    /// In a den, how many there are.
    pub left: u32,
    pub quarry: Vec<Point>,
}

impl Cards {
    pub(crate) fn begin(ruleset: &'static Ruleset, seed: Seed, course: Course) -> Self {
        let layout = generate(ruleset, seed, &course.plan, 0);
        Self::begin_in(ruleset, layout, seed, course)
    }

    pub(super) fn begin_in(
        ruleset: &'static Ruleset,
        layout: Layout,
        seed: Seed,
        course: Course,
    ) -> Self {
        let mut game = Self {
            floor: 0,
            map: Grid::new(0, 0, Tile::Wall),
            known: Grid::new(0, 0, Tile::Unknown),
            visible: BitGrid::default(),
            unvisited: Vec::new(),
            arenas: Vec::new(),
            chests: Vec::new(),
            enemies: Vec::new(),
            last_enemy_id: 0,
            unseen: Unseen::default(),
            hero: course.hero,
            piles: Piles::new(&course.deck, seed.stream("shuffle", 0)),
            reshuffles: 0,
            fight: Fight::default(),
            prompts: Vec::new(),
            stage: Progress::default(),
            in_camp: false,
            ending: None,
            deeds: Deeds::default(),
            events: Vec::new(),
            triggers_fired: 0,
            ruleset,
            course: Arc::new(course),
            seed,
        };
        for card in &game.course.deck {
            game.deeds.meet_card(*card);
        }
        game.arrive(layout);
        game
    }

    pub(super) fn arrive(&mut self, layout: Layout) {
        let (width, height) = (layout.map.width(), layout.map.height());
        self.known = Grid::new(width, height, Tile::Unknown);
        self.visible = BitGrid::new(width, height);
        self.map = layout.map;
        self.unvisited = layout.rooms;
        self.arenas = layout.arenas;
        self.chests = layout.chests;
        self.last_enemy_id = layout.enemies.len() as u32;
        self.enemies = layout.enemies;
        self.hero.at = layout.start;
        for enemy in &mut self.enemies {
            self.course.harden(enemy);
        }
        // Where rooms bar their doors, the way between them is no secret.
        if !self.arenas.is_empty() {
            self.chart(self.hero.at, width + height);
        }
        self.look();
    }

    /// `None` in a dungeon that has no floors.
    pub(crate) fn floor_entry(&self) -> Option<Handle<Floor>> {
        let floors = self.ruleset.floors.as_slice();
        let floor = floors.get(usize::from(self.floor)).copied();
        floor.filter(|_| !self.course.plan.is_den)
    }

    pub(crate) fn is_drafted(&self) -> bool {
        self.floor_entry().is_some()
    }

    /// The cards that are the player's to keep or lose. What a run does to a drafted deck ends with it.
    pub(crate) fn belongings(&self) -> Vec<Card> {
        if !self.is_drafted() {
            return self.piles.all().collect();
        }
        let gained = [&self.course.staked[..], &self.deeds.finds].concat();
        difference(&gained, &self.deeds.used_up)
    }

    /// Those of its belongings that the run did not set out with.
    pub(crate) fn haul(&self) -> Vec<Card> {
        let mut haul = difference(&self.belongings(), &self.course.staked);
        haul.sort_unstable();
        haul
    }

    /// What would come home if the run ended as it stands: everything, or else only what is sealed.
    pub(crate) fn homecoming(&self) -> Collection {
        let is_safe = self.ending.is_some_and(Ending::is_safe);
        let is_kept = |card: &Card| is_safe || card.is_sealed();
        let kept: Vec<Card> = self.belongings().into_iter().filter(is_kept).collect();
        let deck = match self.is_drafted() {
            true => Vec::new(),
            false => self.piles.deck().filter(is_kept).collect(),
        };
        let spare = difference(&kept, &deck);
        Collection::new(deck, spare)
    }

    /// Where, on the hero's map, those that must be killed can be heard.
    pub(crate) fn quarry(&self) -> Vec<Point> {
        let is_wanted = |enemy: &&Enemy| {
            !self.course.plan.has_boss || enemy.breed.is_boss() && self.deeds.opened_lair
        };
        let spots = self.enemies.iter().filter(is_wanted).map(|enemy| enemy.at);
        let mut spots: Vec<Point> = spots.filter(|at| self.known[*at].is_open()).collect();
        spots.extend(&self.unseen.quarry);
        spots.sort_unstable();
        spots
    }

    /// Something is awake and on its way, in sight or not.
    pub(crate) fn is_hunted(&self) -> bool {
        self.unseen.is_hunting || self.enemies.iter().any(Enemy::is_awake)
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

    pub(crate) fn look(&mut self) {
        // A barred room is all in sight, from the moment that it is entered.
        if self.fight.arena.is_none() {
            let Hero { at, sight, .. } = self.hero;
            cast_sight(at, sight, |at| self.map[at].is_opaque(), &mut self.visible);
            self.take_in_sight();
        }
    }

    pub(super) fn take_in_sight(&mut self) {
        for seen in self.visible.iter() {
            self.known[seen] = self.map[seen];
        }
        let at = self.hero.at;
        let entered = self.unvisited.extract_if(.., |room| room.contains(at));
        self.deeds.rooms += entered.count() as u32;
        for enemy in &self.enemies {
            if self.visible.contains(enemy.at) {
                self.deeds.enemies_met.insert(enemy.breed);
            }
        }
    }

    /// The enemies in sight.
    pub(crate) fn seen(&self) -> impl Iterator<Item = &Enemy> {
        (self.enemies.iter()).filter(|enemy| self.visible.contains(enemy.at))
    }

    /// In sight.
    pub(crate) fn enemy_at(&self, at: Point) -> Option<&Enemy> {
        let enemy = self.enemies.iter().find(|enemy| enemy.at == at);
        enemy.filter(|_| self.visible.contains(at))
    }

    /// From the hero, as in "2 north and 1 east".
    pub(crate) fn bearing(&self, at: Point) -> String {
        let Point { x, y } = at - self.hero.at;
        let leg = |steps: i32, back, forth| {
            let way = if steps < 0 { back } else { forth };
            (steps != 0).then(|| format!("{} {way}", steps.abs()))
        };
        let legs = [leg(y, "north", "south"), leg(x, "west", "east")];
        legs.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }

    pub(super) fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.id == id)
    }

    pub(super) fn set_tile(&mut self, at: Point, tile: Tile) {
        self.map[at] = tile;
        self.known[at] = tile;
    }

    pub(crate) fn is_free(&self, at: Point) -> bool {
        self.map[at].is_open()
            && at != self.hero.at
            && self.enemies.iter().all(|enemy| enemy.at != at)
            && self.piles.helper_at(at).is_none()
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.events.push(Event::Ended(ending));
        }
    }
}
