//! Drawing themes, weapons and enemies from their tables.

use engine::content::Handle;
use engine::{Seed, Stream};

use super::layout::Plan;
use crate::content::{Band, EnemyKind, Ruleset, Theme, Weapon, WeaponKind};

/// A band is so many times as likely in a theme of its own as one that may be met anywhere.
const AT_HOME: u32 = 12;

/// The two that the stairs to a floor offer. Neither was offered for the floor above.
pub fn themes_of(ruleset: &Ruleset, seed: Seed, floor: i32) -> [Handle<Theme>; 2] {
    let mut stream = seed.stream("themes", 0);
    let mut themes = ruleset.themes.as_slice().to_vec();
    stream.shuffle(&mut themes);
    themes.sort_by_key(|theme| !theme.gentle);
    for _ in 1..floor {
        stream.shuffle(&mut themes[2..]);
        themes.rotate_left(2);
    }
    [themes[0], themes[1]]
}

/// A floor's theme, or the first of those offered for it. Never the same on two floors running.
pub fn theme_of(ruleset: &Ruleset, seed: Seed, floor: i32) -> Handle<Theme> {
    if ruleset.has_room_fights() {
        return themes_of(ruleset, seed, floor)[0];
    }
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

/// A band for this floor and theme, other than those `met`. Some leaders stay away for a whole run, so that one
/// run shows only a part of the enemies. With no bands in the edition, it draws nothing.
pub fn roll_band(
    ruleset: &Ruleset,
    seed: Seed,
    plan: Plan,
    met: &[Handle<Band>],
    stream: &mut Stream,
) -> Option<Handle<Band>> {
    let lives_here = |band: &Handle<Band>| (band.floors.0..=band.floors.1).contains(&plan.number);
    let is_abroad = |leader: Handle<EnemyKind>| {
        let mut chance = seed.stream("leaders", leader.index() as u32);
        chance.percent(ruleset.tuning.fights.leader_chance)
    };
    let weighed = |band: Handle<Band>| {
        let weight = match band.themes.contains(&plan.theme) {
            true => AT_HOME,
            false => u32::from(band.themes.is_empty()),
        };
        let is_due = weight > 0 && !met.contains(&band) && is_abroad(band.members[0]);
        (band, if is_due { weight } else { 0 })
    };
    let bands: Vec<_> = ruleset
        .bands
        .iter()
        .filter(lives_here)
        .map(weighed)
        .collect();
    let usual = stream.pick_weighted(&bands, |(_, weight)| *weight);
    let fallback = |(band, _): &(Handle<Band>, u32)| {
        u32::from(band.themes.is_empty() || band.themes.contains(&plan.theme))
    };
    usual
        .or_else(|| stream.pick_weighted(&bands, fallback))
        .map(|(band, _)| *band)
}
