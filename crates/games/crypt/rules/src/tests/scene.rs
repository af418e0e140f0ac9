//! A run of the first edition, set up from a text map, on floor 1 of normal, with the theme cancelled out.

use engine::content::{Entry, Handle, Table};
use engine::{Game, Options, Seed};
use grid::{Dir, Grid, Point, Rect};

use crate::content::{Effect, RoomKind, Stat, Weapon};
use crate::controls::Controls;
use crate::rules::floor::Floor;
use crate::rules::generate::{Layout, Room, Spawn};
use crate::rules::{Course, Enemy};
use crate::{Action, Cell, Crypt, Event, Good, Item, Key, Pickup, Refusal, Ruleset, Tile, View};

pub const NORTH: Action = Action::Move(Dir::North);
pub const EAST: Action = Action::Move(Dir::East);
pub const SOUTH: Action = Action::Move(Dir::South);
pub const WEST: Action = Action::Move(Dir::West);
pub const WAIT: Action = Action::Wait;

/// `z` is a sleeping rat; `d` is a dummy, a rat with 100 health that never runs.
const ENEMIES: [(char, &str); 14] = [
    ('c', "rat"),
    ('z', "rat"),
    ('d', "rat"),
    ('v', "robber"),
    ('k', "goblin"),
    ('A', "archer"),
    ('n', "skeleton"),
    ('b', "ghoul"),
    ('O', "ogre"),
    ('M', "minotaur"),
    ('t', "hound"),
    ('w', "wraith"),
    ('a', "spider"),
    ('W', "warden"),
];

pub struct Scene {
    pub crypt: Crypt,
    pub events: Vec<Event>,
}

pub fn ruleset() -> &'static Ruleset {
    Crypt::EDITIONS[0].ruleset()
}

pub fn named<T: Entry>(table: &Table<T>, id: &str) -> Handle<T> {
    table
        .named(id)
        .unwrap_or_else(|| panic!("no {} `{id}`", T::KIND))
}

/// Those of a player with a mouse, who is inspecting nothing.
pub fn controls(view: &View) -> Controls<'_> {
    Controls {
        view,
        subject: None,
        aim: None,
        is_watching: false,
        has_ended: false,
        is_touch: false,
    }
}

impl Scene {
    /// Tiles and items are drawn as in the text view. `,` is corridor, `o` a pillar and `&` the room's station.
    pub fn new(map: &str) -> Self {
        Self::build(map, "hall", None, &[])
    }

    pub fn in_room(room: &str, map: &str) -> Self {
        Self::build(map, room, None, &[])
    }

    pub fn themed(theme: &str, map: &str) -> Self {
        Self::build(map, "hall", Some(theme), &[])
    }

    /// The boons are held before the enemies are placed.
    pub fn blessed(boons: &[&str], map: &str) -> Self {
        Self::build(map, "hall", None, boons)
    }

    fn build(map: &str, room: &str, theme: Option<&str>, boons: &[&str]) -> Self {
        let map = Grid::parse(map).expect("the map is a rectangle");
        let layout = lay_out(&map, named(&ruleset().rooms, room));
        let mut course =
            Course::from_options(ruleset(), &Options::default().with("size", "medium")).unwrap();
        if theme.is_none() {
            course.effects = vec![
                Effect::Add(Stat::EnemyHealth, -15),
                Effect::Add(Stat::Awake, 30),
            ];
        }
        let mut crypt = Crypt::begin(ruleset(), Seed(1), course);
        let (start, spawns) = (layout.start, layout.spawns.clone());
        crypt.floor = Floor::new(
            1,
            named(&ruleset().themes, theme.unwrap_or("bonefields")),
            layout,
        );
        crypt.hero.at = start;
        for boon in boons {
            crypt.receive(Good::Boon(named(&ruleset().boons, boon)));
        }
        crypt.settle_in(start, &spawns);
        for dummy in crypt
            .floor
            .enemies
            .iter_mut()
            .filter(|enemy| map[enemy.at] == 'd')
        {
            (dummy.health, dummy.max_health, dummy.flight) = (100, 100, 0);
        }
        let events = std::mem::take(&mut crypt.events);
        Self { crypt, events }
    }

    pub fn wielding(mut self, weapon: &str) -> Self {
        self.crypt.hero.weapon = Weapon {
            kind: named(&ruleset().weapons, weapon),
            plus: 0,
        };
        self.crypt.refresh_traits();
        self
    }

    pub fn with_health(mut self, health: i32) -> Self {
        self.crypt.hero.health = health;
        self
    }

    /// Keeps the events of the last action.
    #[track_caller]
    pub fn play(&mut self, actions: &[Action]) -> &mut Self {
        for action in actions {
            self.attempt(*action).expect("the action is allowed");
        }
        self
    }

    pub fn attempt(&mut self, action: Action) -> Result<(), Refusal> {
        self.events.clear();
        self.crypt.apply(0, action, &mut self.events)
    }

    pub fn view(&self) -> View {
        self.crypt.view()
    }

    /// Enemies are numbered in reading order.
    pub fn enemy(&self, index: usize) -> &Enemy {
        &self.crypt.floor.enemies[index]
    }

    /// The health that an enemy has lost.
    pub fn dealt(&self, index: usize) -> i32 {
        self.enemy(index).max_health - self.enemy(index).health
    }

    /// The health that the hero has lost.
    pub fn taken(&self) -> i32 {
        self.crypt.hero.max_health - self.crypt.hero.health
    }

    pub fn gap(&self, index: usize) -> i32 {
        self.enemy(index).at.steps_to(self.crypt.hero.at)
    }

    pub fn log(&self) -> Vec<String> {
        self.events
            .iter()
            .map(Event::to_string)
            .filter(|line| !line.is_empty())
            .collect()
    }
}

fn lay_out(map: &Grid<char>, kind: Handle<RoomKind>) -> Layout {
    let cells = map.map(|glyph| {
        let mut cell = Cell::floor_of(kind);
        let bare = [
            Tile::Wall,
            Tile::Door,
            Tile::RedDoor,
            Tile::GoldDoor,
            Tile::Secret,
            Tile::Stairs,
        ];
        match glyph {
            ',' => cell = Cell::bare(Tile::Floor),
            'o' => cell.put(named(&ruleset().props, "pillar")),
            'a' => cell.put(named(&ruleset().props, "cocoon")),
            '=' => cell.put(named(&ruleset().props, "chest")),
            '&' => cell.put(kind.station.as_ref().expect("the room has a station").prop),
            _ => {
                cell = bare
                    .into_iter()
                    .find(|tile| tile.glyph() == *glyph)
                    .map_or(cell, Cell::bare)
            }
        }
        cell
    });
    let axe = Item::Weapon(Weapon {
        kind: named(&ruleset().weapons, "axe"),
        plus: 1,
    });
    let items = [
        Item::Gold,
        Item::Potion,
        Item::Key(Key::Red),
        Item::Key(Key::Gold),
        axe,
    ];
    let pickup = |(at, glyph): (Point, &char)| {
        items
            .into_iter()
            .find(|item| item.glyph() == *glyph)
            .map(|item| Pickup { at, item })
    };
    let spawn = |(at, glyph): (Point, &char)| {
        let (_, name) = ENEMIES.iter().find(|(own, _)| own == glyph)?;
        let drowsiness = if *glyph == 'z' {
            99
        } else {
            50 * i32::from(*glyph == 'c')
        };
        Some(Spawn {
            drowsiness,
            ..Spawn::awake(named(&ruleset().enemies, name), at)
        })
    };
    let start = map.find(|glyph| *glyph == '@').expect("the map has a hero");
    let room_floor = cells
        .iter()
        .filter(|(_, cell)| cell.is_in_room())
        .map(|(at, _)| at);
    let corridor_begins = map
        .find(|glyph| *glyph == ',')
        .map_or(map.width(), |at| at.x);
    let last = room_floor
        .filter(|at| at.x < corridor_begins)
        .last()
        .unwrap_or(start);
    Layout {
        rooms: vec![Room::new(kind, Rect::spanning(Point::new(1, 1), last))],
        start,
        goal: start,
        spawns: map.iter().filter_map(spawn).collect(),
        pickups: map.iter().filter_map(pickup).collect(),
        cells,
    }
}

/// One row of a room, walled in, with `rows` of bare floor above and below it.
pub fn room(row: &str, rows: usize) -> String {
    let wall = "#".repeat(row.len() + 2);
    let floor = format!("#{}#\n", ".".repeat(row.len())).repeat(rows);
    format!("{wall}\n{floor}#{row}#\n{floor}{wall}")
}
