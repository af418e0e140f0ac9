//! Drawing themes, weapons and enemies from their tables.

use engine::content::Handle;
use engine::{Seed, Stream};

use crate::content::{EnemyKind, Ruleset, Theme, Weapon, WeaponKind};

/// Never the same on two floors running.
pub fn theme_of(ruleset: &Ruleset, seed: Seed, floor: i32) -> Handle<Theme> {
    let mut stream = seed.stream("themes", 0);
    let mut themes = ruleset.themes.as_slice().to_vec();
    stream.shuffle(&mut themes);
    themes.sort_by_key(|theme| !theme.gentle);
    for _ in 1..floor {
        let next = 1 + stream.index(themes.len() - 1);
        themes.swap(0, next);
    }
    themes[0]
}

/// Up to `count` weapons of different kinds, of the tiers that this floor allows.
pub fn roll_weapons(ruleset: &Ruleset, floor: i32, count: u8, stream: &mut Stream) -> Vec<Weapon> {
    let allowed = |kind: &Handle<WeaponKind>| (kind.floors.0..=kind.floors.1).contains(&floor);
    let mut kinds: Vec<_> = ruleset.weapons.iter().filter(allowed).collect();
    let mut weapons = Vec::new();
    for _ in 0..count {
        let Some(&kind) = stream.pick_weighted(&kinds, |kind| kind.weight) else {
            break;
        };
        kinds.retain(|other| *other != kind);
        let plus = (floor - 1 + stream.roll(0..=2)) / 3;
        weapons.push(Weapon { kind, plus });
    }
    weapons
}

/// An enemy that lives on this floor and passes the test.
pub fn roll_enemy(
    ruleset: &Ruleset,
    floor: i32,
    test: impl Fn(&EnemyKind) -> bool,
    stream: &mut Stream,
) -> Option<Handle<EnemyKind>> {
    let weight = |kind: &Handle<EnemyKind>| if test(kind) { kind.weight_on(floor) } else { 0 };
    stream
        .pick_weighted(ruleset.enemies.as_slice(), weight)
        .copied()
}
