use art::{Palette, Sheet};
use grid::{Dir, Grid, Point};

use super::geometry::TILE;
use super::*;

const HERO: ActorId = 0;
const FOE: ActorId = 1;
const BEAT: f64 = 100.0;
/// Bedrock is drawn unlit, so it must be dark in itself.
const INK: &str = r#"[(id: "ink", grid: "k")]"#;

/// One row: `.` is in sight, `,` remembered and a space unseen. `@` is the hero and `f` a foe.
fn scene(row: &str) -> Scene {
    let actor = |id, letter| {
        let at = Point::new(row.find(letter)? as i32, 0);
        Some(Actor::new(id, at, Stamp::of("ui.hero")))
    };
    let tile = |at: Point| Tile {
        sight: match row.as_bytes()[at.x as usize] {
            b' ' => Sight::Unseen,
            b',' => Sight::Remembered,
            _ => Sight::Visible,
        },
        ground: Ground::Floor(Stamp::of("ui.floor")),
        ..Tile::default()
    };
    Scene {
        level: 1,
        tiles: Grid::from_fn(row.len() as i32, 1, tile),
        hero: actor(HERO, '@').unwrap(),
        others: actor(FOE, 'f').into_iter().collect(),
        lantern: Lamp {
            tint: [1.0; 3],
            reach: 5.0,
        },
        ambient: [0.7; 3],
        threats: Vec::new(),
    }
}

fn renderer(row: &str, length: fn(crate::Beat) -> f64) -> Renderer {
    let wall = Stamp::of("ui.wall");
    let rims = [Dir::North, Dir::East, Dir::West].map(|dir| (dir, wall));
    let masonry = Masonry {
        faces: vec![wall],
        tops: vec![wall],
        rims,
        rim_corner: wall,
        bedrock: vec![Stamp::of("ink")],
        wear: Vec::new(),
    };
    let mut renderer = Renderer::new(
        masonry,
        scene(row),
        Pace {
            now: 0.0,
            length,
            calm: true,
        },
    );
    renderer.atlas.catch_up(
        &Sheet::parse(&[art::COMMON, &[INK]].concat()).unwrap(),
        &Palette::default(),
        |_| {},
    );
    renderer.camera.size = WorldPoint::new(20.0, 3.0) * TILE as f32;
    renderer.advance(BEAT * 20.0);
    renderer
}

/// The sum of the channels of each of the first `tiles` tiles.
fn brightness(renderer: &Renderer, tiles: i32) -> Vec<u32> {
    let mut surface = Surface::default();
    paint(
        renderer,
        &Shades::new(renderer.atlas.colour("ink")),
        &mut surface,
    );
    let mut row = |x, y| {
        surface
            .row(Point::new(x * TILE, y), TILE)
            .1
            .iter()
            .flatten()
            .map(|&c| u32::from(c))
            .sum::<u32>()
    };
    (0..tiles)
        .map(|x| (0..TILE).map(|y| row(x, y)).sum())
        .collect()
}

fn hero_x(renderer: &Renderer) -> f32 {
    renderer.cast.get(HERO).unwrap().place(renderer.pace.now).x
}

#[test]
fn tiles_are_whole_device_pixels_and_never_under_32() {
    for ratio in [1.0, 1.25, 1.5, 2.0, 2.625, 3.0] {
        for size in [
            (360.0, 300.0),
            (390.0, 560.0),
            (560.0, 340.0),
            (1000.0, 670.0),
            (3400.0, 1400.0),
        ] {
            let scale = scale_for(size, ratio);
            assert!(scale * f64::from(TILE) >= 32.0, "{size:?} at {ratio}");
            assert!(
                (scale * ratio - (scale * ratio).round()).abs() < 1e-9,
                "{size:?} at {ratio}"
            );
        }
    }
}

#[test]
fn light_falls_off_and_memory_is_dimmer_than_sight() {
    let tiles = brightness(&renderer("@.....,,, ", |_| BEAT), 10);
    let (near, far, remembered, unseen) = (tiles[1], tiles[4], tiles[7], tiles[9]);
    assert!(
        near > far && far > remembered && remembered > unseen,
        "{tiles:?}"
    );
}

#[test]
fn a_step_glides_and_comes_to_rest() {
    let mut renderer = renderer("@..", |_| BEAT);
    renderer.show(scene(".@."));
    assert!(renderer.advance(BEAT / 2.0));
    assert!((9.0..23.0).contains(&hero_x(&renderer)));
    renderer.advance(BEAT * 20.0);
    assert!(!renderer.advance(1.0));
    assert_eq!(hero_x(&renderer), 24.0);
}

#[test]
fn at_instant_speed_nothing_is_ever_in_motion() {
    let mut renderer = renderer("@.f", |_| 0.0);
    renderer.show(scene(".@."));
    let (from, to) = (Point::new(1, 0), Point::new(2, 0));
    for cue in [
        Cue::Lunge(HERO, to),
        Cue::Shatter(FOE, from),
        Cue::Shake {
            from,
            to,
            pixels: 3.0,
        },
        Cue::HitStop,
    ] {
        renderer.play(cue);
    }
    assert!(!renderer.advance(0.0));
    assert_eq!(hero_x(&renderer), 24.0);
}

#[test]
fn hit_stop_freezes_the_picture_until_the_next_scene() {
    let mut renderer = renderer("@..", |_| BEAT);
    renderer.show(scene(".@."));
    renderer.play(Cue::HitStop);
    renderer.advance(BEAT / 2.0);
    assert_eq!(hero_x(&renderer), 8.0);
    renderer.show(scene("..@"));
    renderer.advance(BEAT / 4.0);
    assert!(hero_x(&renderer) > 8.0);
}

#[test]
fn the_camera_leans_to_keep_a_foe_in_view_but_never_loses_the_hero() {
    for (row, sees_foe) in [
        ("@.............f", true),
        ("@........................f", false),
    ] {
        let renderer = renderer(row, |_| BEAT);
        let view = renderer.camera.tiles_in_view(renderer.pace.now).grown(-1);
        assert!(view.contains(renderer.scene.hero.at));
        assert_eq!(view.contains(renderer.scene.others[0].at), sees_foe);
    }
}

#[test]
fn the_minimap_shows_nothing_unseen() {
    let mut chart = chart(&renderer("@.., ", |_| BEAT));
    let mut is_drawn = |x| chart.row(Point::new(x * 2, 0), 1).1[0][3] > 0;
    assert!(is_drawn(3));
    assert!(!is_drawn(4));
}
