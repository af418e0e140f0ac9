//! The rooms of a floor of room fights, in the order in which they are met, and who holds each.

use engine::content::Handle;
use engine::{Seed, Stream};

use super::draws::roll_band;
use super::layout::Plan;
use super::roles::{Wanted, roll_common};
use crate::content::{Band, EnemyKind, Key, Mind, Purpose, RoomKind, Ruleset, Tile};

/// The first fight of a run has no more enemies than this.
const FIRST_BAND: usize = 2;
const DOOR_CHANCE: u32 = 40;

/// A room, before it has a shape or a place.
#[derive(Clone, Debug)]
pub struct Stop {
    pub kind: Handle<RoomKind>,
    pub purpose: Purpose,
    /// The earlier stop from which it is reached.
    pub host: usize,
    /// What stands in the host's wall and in its own, on the way in.
    pub doors: [Tile; 2],
    /// The leader first.
    pub enemies: Vec<Handle<EnemyKind>>,
    pub keys: Vec<Key>,
    pub seals: bool,
    pub has_a_prize: bool,
    pub is_exit: bool,
}

/// A chain from the entrance to the exit, with fights and quiet rooms by turns. A vault or a secret room
/// opens off it.
pub fn plan(
    ruleset: &Ruleset,
    seed: Seed,
    plan: Plan,
    wanted: &Wanted,
    stream: &mut Stream,
) -> Vec<Stop> {
    let mut planner = Planner {
        ruleset,
        seed,
        plan,
        stream,
        stops: Vec::new(),
        met: Vec::new(),
    };
    planner.add(ruleset.entrance, 0).purpose = Purpose::Entrance;

    let reward = plan.theme.reward.filter(|_| plan.number > 1);
    let all_specials: Vec<_> = wanted.specials.iter().copied().chain(reward).collect();
    let mut specials = all_specials.iter().copied();
    let mut commons = Vec::new();
    for _ in 1..plan.size.fights {
        commons.push(planner.add_common());
        if let Some(kind) = specials.next() {
            planner.add_next(kind);
        }
    }
    for kind in specials {
        planner.add_next(kind);
    }
    let last = planner.stops.len() - 1;
    planner.add_exit();

    let keeper = commons[planner.stream.index(commons.len())];
    planner.stops[keeper].keys.push(Key::Red);
    // One fight off the way is enough for a floor.
    let has_a_side_fight = all_specials.iter().any(|kind| kind.sees_a_fight());
    if let Some(kind) = wanted.vault.filter(|_| !has_a_side_fight) {
        planner.stops[commons[0]].keys.push(Key::Gold);
        let host = commons[planner.stream.index(commons.len())];
        planner.add(kind, host).doors = [Tile::Floor, Tile::GoldDoor];
    }
    if let Some(kind) = wanted.secret {
        let host = 1 + planner.stream.index(last);
        planner.add(kind, host).doors = [Tile::Secret, Tile::Floor];
    }
    planner.stops
}

struct Planner<'a> {
    ruleset: &'a Ruleset,
    seed: Seed,
    plan: Plan,
    stream: &'a mut Stream,
    stops: Vec<Stop>,
    met: Vec<Handle<Band>>,
}

impl Planner<'_> {
    fn add(&mut self, kind: Handle<RoomKind>, host: usize) -> &mut Stop {
        let enemies = if kind.band {
            self.roll_enemies()
        } else {
            Vec::new()
        };
        // A band can be seen from the passage, so that nobody walks into a fight blind.
        let has_a_door = !kind.band && self.stream.percent(DOOR_CHANCE);
        let seal_chance = self.ruleset.tuning.fights.seal_chance;
        self.stops.push(Stop {
            kind,
            purpose: if kind.sees_a_fight() {
                Purpose::Fight
            } else {
                Purpose::Quiet
            },
            host,
            doors: [
                Tile::Floor,
                if has_a_door { Tile::Door } else { Tile::Floor },
            ],
            enemies,
            keys: Vec::new(),
            seals: !kind.band || self.stream.percent(seal_chance),
            has_a_prize: false,
            is_exit: false,
        });
        let newest = self.stops.len() - 1;
        &mut self.stops[newest]
    }

    fn add_next(&mut self, kind: Handle<RoomKind>) -> &mut Stop {
        self.add(kind, self.stops.len() - 1)
    }

    /// Gives its number.
    fn add_common(&mut self) -> usize {
        let kind =
            roll_common(self.ruleset, self.stream).expect("the loader has seen a common room");
        let is_first_of_the_run = self.plan.number == 1 && self.met.is_empty();
        let has_a_prize =
            self.stream.percent(self.ruleset.tuning.fights.prize_chance) && self.plan.number > 1;
        let stop = self.add_next(kind);
        stop.has_a_prize = has_a_prize;
        stop.seals |= has_a_prize;
        if is_first_of_the_run {
            stop.enemies.truncate(FIRST_BAND);
        }
        self.stops.len() - 1
    }

    fn add_exit(&mut self) {
        let (ruleset, floor) = (self.ruleset, self.plan.number);
        let guards =
            |kind: &Handle<EnemyKind>| kind.mind == Mind::Boss && kind.weight_on(floor) > 0;
        let (kind, boss) = if self.plan.warden {
            (ruleset.throne, Some(ruleset.warden))
        } else {
            // From a stream of its own, so that both themes of a floor have the same boss.
            let bosses: Vec<_> = ruleset.enemies.iter().filter(guards).collect();
            (
                ruleset.exit,
                self.seed
                    .stream("bosses", floor as u32)
                    .pick(&bosses)
                    .copied(),
            )
        };
        let stop = self.add_next(kind);
        (stop.doors, stop.is_exit) = ([Tile::Floor, Tile::RedDoor], true);
        if let Some(boss) = boss {
            (stop.purpose, stop.enemies, stop.seals) = (Purpose::Lair(boss), vec![boss], true);
        }
    }

    fn roll_enemies(&mut self) -> Vec<Handle<EnemyKind>> {
        let Some(band) = roll_band(self.ruleset, self.seed, self.plan, &self.met, self.stream)
        else {
            return Vec::new();
        };
        self.met.push(band);
        let sizes = &self.ruleset.tuning.fights.band_sizes;
        let size = sizes[(self.plan.number as usize - 1).min(sizes.len() - 1)];
        band.members.iter().take(size.into()).copied().collect()
    }
}
