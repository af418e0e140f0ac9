//! From Crypt's view to what the map draws.

use crypt::{Cell, EnemyView, Item, Key, Ruleset, Tile, View};
use grid::{Dir, Grid, Point};
use ui::map::{self, Actor, ActorId, Ground, Lamp, Masonry, Scene, Sight, Stamp, Tint};

/// No enemy has this id.
pub const HERO: ActorId = u32::MAX;

const LANTERN: Tint = [1.05, 0.72, 0.32];
const FIRE: Tint = [0.8, 0.44, 0.08];
const MAGIC: Tint = [0.1, 0.6, 0.7];
/// Props whose light is not that of fire.
const COLD_LIGHTS: [&str; 3] = ["crystal", "altar", "fountain"];

const ROOM_LIGHT: f32 = 0.22;
const GLOOM: Tint = [0.6, 0.66, 0.84];
/// Themes that colour the gloom.
const MOODS: [(&str, Tint); 5] = [
    ("red_vigil", [0.76, 0.54, 0.68]),
    ("lightless", [0.42, 0.46, 0.62]),
    ("rot", [0.46, 0.72, 0.7]),
    ("gilded", [0.8, 0.7, 0.58]),
    ("baying", [0.46, 0.68, 0.94]),
];

pub fn masonry() -> Masonry {
    let stamps = |ids: &[&str]| ids.iter().map(|id| Stamp::of(id)).collect();
    let rims = [
        (Dir::North, "crypt.rim_north"),
        (Dir::East, "crypt.rim_east"),
        (Dir::West, "crypt.rim_west"),
    ];
    Masonry {
        faces: stamps(&["crypt.wall", "crypt.wall_2", "crypt.wall_3", "crypt.wall_4"]),
        tops: stamps(&["crypt.wall_top", "crypt.wall_top_2", "crypt.wall_top_3"]),
        rims: rims.map(|(dir, id)| (dir, Stamp::of(id))),
        rim_corner: Stamp::of("crypt.rim_corner"),
        bedrock: stamps(&[
            "crypt.bedrock",
            "crypt.bedrock_2",
            "crypt.bedrock_3",
            "crypt.bedrock_4",
        ]),
        wear: stamps(&[
            "crypt.wear_specks",
            "crypt.wear_crack",
            "crypt.wear_pebbles",
        ]),
    }
}

pub fn of(view: &View, figure: &str) -> Scene {
    let mut tiles = Grid::from_fn(view.map.width(), view.map.height(), |at| tile(view, at));
    for pickup in &view.items {
        tiles[pickup.at].item = Some(Stamp::of(pickup.item.sprite()));
        tiles[pickup.at].chart = Some(if pickup.item == Item::Key(Key::Red) {
            "red"
        } else {
            "cream"
        });
    }
    let is_alive = view.hero.health > 0;
    if !is_alive {
        tiles[view.hero.at].feature = Some(Stamp::of("crypt.bones"));
    }
    let mood = MOODS.iter().find(|(theme, _)| *theme == view.theme.id);
    // A room that is seen whole is lit whole, so that its far side can be read.
    let daylight = if view.ruleset.has_room_fights() {
        ROOM_LIGHT
    } else {
        0.0
    };
    Scene {
        level: view.floor as u32,
        tiles,
        hero: hero(view, figure),
        others: view
            .enemies
            .iter()
            .map(|seen| enemy(seen, view.hero.at))
            .collect(),
        lantern: Lamp {
            tint: LANTERN,
            reach: if is_alive {
                view.hero.sight as f32 + 0.5
            } else {
                2.0
            },
        },
        ambient: mood
            .map_or(GLOOM, |(_, tint)| *tint)
            .map(|light| light + daylight),
        threats: view
            .marks
            .iter()
            .map(|mark| (mark.at, Stamp::of("crypt.threat")))
            .collect(),
    }
}

fn tile(view: &View, at: Point) -> map::Tile {
    let cell = view.map[at];
    let Some(ground) = cell.ground(view.ruleset) else {
        return map::Tile::default();
    };
    let is_wall = matches!(cell.tile, Tile::Wall | Tile::Secret);
    let terrain = cell.terrain(view.ruleset);
    let is_upright =
        terrain.is_some_and(|terrain| terrain.tile == Tile::Obstacle || terrain.burns > 0);
    let stands = is_upright || !cell.tile.is_walkable() && cell.has_prop();
    let feature = cell.feature(view.ruleset).map(Stamp::of);
    map::Tile {
        sight: if view.visible.contains(at) {
            Sight::Visible
        } else {
            Sight::Remembered
        },
        ground: if is_wall {
            Ground::Wall
        } else {
            Ground::Floor(Stamp::of(ground))
        },
        feature: feature.filter(|_| !stands),
        prop: feature.filter(|_| stands),
        spent: cell.tile == Tile::SpentStation,
        item: None,
        lamp: lamp(cell, view.ruleset),
        chart: chart_colour(cell.tile),
    }
}

fn lamp(cell: Cell, ruleset: &Ruleset) -> Option<Lamp> {
    let prop = cell.prop(ruleset);
    let is_cold = prop.is_some_and(|prop| COLD_LIGHTS.contains(&prop.id.as_str()));
    let tint = if is_cold { MAGIC } else { FIRE };
    let glow = cell.terrain(ruleset).map_or(0, |terrain| terrain.light);
    match (cell.tile, prop.map_or(glow, |prop| prop.light)) {
        (Tile::SpentStation, _) => None,
        (Tile::Secret | Tile::Stairs, _) => Some(Lamp {
            tint: MAGIC,
            reach: 1.8,
        }),
        (Tile::Station, 0) => Some(Lamp { tint, reach: 2.2 }),
        (_, 0) => None,
        (_, radius) => Some(Lamp {
            tint,
            reach: radius as f32 * 0.8,
        }),
    }
}

fn chart_colour(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Stairs => Some("lime"),
        Tile::RedDoor => Some("red"),
        Tile::GoldDoor => Some("gold"),
        Tile::Pit => Some("ink"),
        Tile::Door | Tile::Chest => Some("tan"),
        Tile::Station | Tile::VisitedStation | Tile::Secret => Some("cyan"),
        _ => None,
    }
}

/// The hero hides the mark underfoot, and so wears it.
fn hero(view: &View, figure: &str) -> Actor {
    let hero = &view.hero;
    let is_marked = hero.health > 0 && view.marks.iter().any(|mark| mark.at == hero.at);
    Actor {
        health: view.in_danger().then_some((hero.health, hero.max_health)),
        halo: is_marked.then_some("coral"),
        ..Actor::new(HERO, hero.at, Stamp::of(figure))
    }
}

fn enemy(enemy: &EnemyView, hero: Point) -> Actor {
    use crypt::Intent::{Flee, Strike, WindUp};

    Actor {
        health: Some((enemy.health, enemy.max_health)),
        badge: enemy
            .intent
            .sprite()
            .or(enemy.elite.then_some("crypt.elite"))
            .map(Stamp::of),
        figure: matches!(enemy.intent, Strike | WindUp(_)).then_some(enemy.damage),
        statuses: enemy
            .statuses
            .iter()
            .map(|(status, _)| Stamp::of(status.sprite()))
            .collect(),
        halo: enemy.elite.then_some("gold"),
        watching: (enemy.hunting && enemy.intent != Flee).then_some(hero),
        ..Actor::new(enemy.id, enemy.at, Stamp::of(enemy.sprite()))
    }
}
