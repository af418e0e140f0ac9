//! The course of a run: its start, its floors, and the enemies that each is given.

use engine::{BadOptions, Options, Seed};

use super::report::Ledger;
use super::{Crypt, Ending, Enemy, Floor, Hero, Traits};
use crate::content::{Challenge, Effect, Mind, Size, Stat, Trigger, percent_of, tuning};
use crate::generate::{Plan, Spawn, generate, theme_of};
use crate::{Event, Intent};

/// How far a coward runs before it turns to fight.
const FLIGHT: i32 = 10;

/// What is settled before the first turn.
#[derive(Clone, Debug)]
pub struct Course {
    pub size: &'static Size,
    pub rooms: u8,
    pub challenge: &'static Challenge,
    pub first_floor: i32,
    pub last_floor: i32,
    /// The last floor ends in the Warden, not in stairs.
    pub warden: bool,
    /// A stage's modifiers.
    pub effects: Vec<Effect>,
}

impl Course {
    pub fn from_options(options: &Options) -> Result<Self, BadOptions> {
        let (sizes, wanted) = (&tuning().sizes, options.get("size"));
        let unknown =
            || BadOptions::unknown("size", wanted, sizes.iter().map(|size| size.id.as_str()));
        let size = sizes
            .iter()
            .find(|size| size.id == wanted)
            .ok_or_else(unknown)?;
        Ok(Self {
            size,
            rooms: size.rooms,
            challenge: tuning().challenge(options.difficulty()),
            first_floor: 1,
            last_floor: tuning().floors,
            warden: true,
            effects: Vec::new(),
        })
    }

    pub fn plan(&self, number: i32) -> Plan {
        let warden = self.warden && number == self.last_floor;
        Plan {
            number,
            size: self.size,
            // The way to the Warden is kept short.
            rooms: if warden {
                self.rooms.min(7)
            } else {
                self.rooms
            },
            warden,
        }
    }
}

impl Crypt {
    pub(crate) fn begin(seed: Seed, course: Course) -> Self {
        let hero = Hero::new(course.challenge);
        Self::begin_as(hero, seed, course)
    }

    pub(super) fn begin_as(hero: Hero, seed: Seed, course: Course) -> Self {
        let number = course.first_floor;
        let layout = generate(seed, course.plan(number));
        let (start, spawns) = (layout.start, layout.spawns.clone());
        let mut crypt = Self {
            seed,
            course,
            hero,
            floor: Floor::new(number, theme_of(seed, number), layout),
            traits: Traits::default(),
            offers: Vec::new(),
            ledger: Ledger::default(),
            ending: None,
            events: Vec::new(),
        };
        crypt.settle_in(start, &spawns);
        crypt.events.clear();
        crypt
    }

    pub(super) fn descend(&mut self) {
        self.ledger.leave_floor();
        if self.floor.number == self.course.last_floor {
            return self.win();
        }
        self.enter_floor(self.floor.number + 1);
        self.heal(tuning().hero.stair_heal);
        self.fire(Trigger::Arrive, None);
    }

    pub(super) fn win(&mut self) {
        if self.ending.is_none() {
            self.ending = Some(Ending::Won);
            self.tell(Event::Won);
        }
    }

    pub(super) fn enter_floor(&mut self, number: i32) {
        let layout = generate(self.seed, self.course.plan(number));
        let (start, spawns) = (layout.start, layout.spawns.clone());
        self.floor = Floor::new(number, theme_of(self.seed, number), layout);
        self.settle_in(start, &spawns);
    }

    pub(super) fn settle_in(&mut self, start: grid::Point, spawns: &[Spawn]) {
        let (floor, theme) = (self.floor.number, self.floor.theme);
        self.tell(Event::Arrived { floor, theme });
        self.ledger.themes.add(theme);
        self.ledger.weapons.add(self.hero.weapon.kind);
        self.hero.at = start;
        self.hero.keys.clear();
        self.hero.poison = 0;
        self.offers.clear();
        self.refresh_traits();
        for spawn in spawns {
            self.spawn(*spawn);
        }
        if let Some(site) = self.floor.site_at(start) {
            self.floor.sites[site].entered = true;
            self.ledger.rooms.add(self.floor.sites[site].room.kind);
        }
        self.look();
        self.plan_enemies();
    }

    /// Adds an enemy with the numbers for this floor, difficulty and theme, and returns its index.
    pub(super) fn spawn(&mut self, spawn: Spawn) -> usize {
        let Spawn {
            kind,
            at,
            elite,
            drowsiness,
        } = spawn;
        let (growth, rank, challenge) = (
            &tuning().growth,
            &tuning().elite,
            &self.course.challenge.enemies,
        );
        let scale = |base: i32, growth: i32, rank: i32, challenge: i32, bonus: i32| {
            let grown = 100 + growth * (self.floor.number - 1);
            let multipliers = [if elite { rank } else { 100 }, challenge, 100 + bonus];
            percent_of(base, multipliers.into_iter().fold(grown, percent_of)).max(1)
        };
        let health = scale(
            kind.health,
            growth.health,
            rank.health,
            challenge.health,
            self.stat(Stat::EnemyHealth),
        );
        let damage = scale(
            kind.damage,
            growth.damage,
            rank.damage,
            challenge.damage,
            self.stat(Stat::EnemyDamage),
        );
        let gold = scale(kind.gold, growth.gold, rank.gold, challenge.gold, 0);
        let intent = match kind.mind {
            Mind::Ambusher if !self.floor.tile(at).is_walkable() => Intent::Hide,
            Mind::Sentinel => Intent::Guard,
            Mind::Stalker | Mind::Warden => Intent::Watch,
            _ if drowsiness >= tuning().awake + self.stat(Stat::Awake) => Intent::Sleep,
            _ => Intent::Watch,
        };
        self.ledger.spawned += 1;
        self.floor.occupied.insert(at);
        self.floor.enemies.push(Enemy {
            id: self.ledger.spawned,
            kind,
            elite,
            at,
            post: at,
            health,
            max_health: health,
            damage,
            gold,
            stolen: 0,
            intent,
            marks: Vec::new(),
            memory: 0,
            rest: 0,
            bleed: 0,
            burn: 0,
            flight: FLIGHT,
            hopped_on: None,
            champion: false,
            phase: None,
            cue: 0,
        });
        self.floor.enemies.len() - 1
    }

    /// Raises an enemy that is already hunting, on the nearest free tile at least `gap` steps away.
    pub(super) fn raise(&mut self, spawn: Spawn, gap: i32) -> Option<usize> {
        let Floor {
            search,
            cells,
            occupied,
            ..
        } = &mut self.floor;
        let hero = self.hero.at;
        let walkable = |at| cells[at].tile.is_walkable();
        let suits = |at| {
            cells[at].tile == crate::Tile::Floor
                && !occupied.contains(at)
                && hero.steps_to(at) >= gap
        };
        let at = search.nearest(spawn.at, i32::MAX, walkable, suits)?.goal;
        let enemy = self.spawn(Spawn { at, ..spawn });
        self.floor.enemies[enemy].intent = Intent::Advance;
        self.rouse(enemy);
        self.tell_of(enemy, |foe| Event::Appeared { foe });
        Some(enemy)
    }

    /// Keeps a hero from lingering for ever.
    pub(super) fn stir(&mut self) {
        let stirring = &tuning().stirring;
        let overdue = self.floor.turns - stirring.turns_per_room * i32::from(self.course.rooms);
        if overdue < 0 || overdue % stirring.every != 0 {
            return;
        }
        self.tell(Event::Stirred);
        if let Some(hunter) = self.raise(Spawn::awake(stirring.hunter, self.hero.at), 4) {
            let hunter = &mut self.floor.enemies[hunter];
            let wave = overdue / stirring.every;
            hunter.damage += wave;
            hunter.max_health += wave * hunter.max_health / 4;
            hunter.health = hunter.max_health;
            hunter.gold = 0;
        }
    }
}
