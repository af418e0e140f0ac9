//! One frame, layer by layer: terrain, features, light, threats, things, actors, effects, marks.

use art::Paint;
use grid::{Point, Rect};

use super::atlas::Rgba;
use super::cast::Puppet;
use super::geometry::{TILE, WorldPoint, corner_of, scramble};
use super::light::{Lighting, Shades};
use super::renderer::Renderer;
use super::surface::{Brush, Surface};
use super::{Ground, Lamp, Stamp};

/// The periods of what moves by itself, in milliseconds.
const BREATH: f64 = 1100.0;
const FLAME: f64 = 380.0;
const PULSE: f64 = 700.0;
const STATUS_TURN: f64 = 900.0;

/// From the middle of a tile to the feet of what stands on it.
const FOOT: Point = Point::new(0, TILE / 2 - 1);

pub fn paint(renderer: &Renderer, shades: &Shades, surface: &mut Surface) {
    let now = renderer.pace.now;
    let (corner, size) = (renderer.camera.corner(now), renderer.camera.size);
    let origin = Point::new(corner.x.floor() as i32, corner.y.floor() as i32);
    let ink = renderer.atlas.colour("ink");
    // A pixel to spare each way lets the canvas slide by less than a whole one.
    surface.reset(
        origin,
        (size.x.ceil() as i32 + 1, size.y.ceil() as i32 + 1),
        ink,
    );

    let in_view = renderer.camera.tiles_in_view(now);
    let known: Vec<Point> = in_view
        .points()
        .filter(|&at| renderer.fog.at(at).known > 0.0)
        .collect();
    let lighting = Lighting {
        fog: &renderer.fog,
        ambient: renderer.scene.ambient,
        lamps: lamps(renderer),
    };
    let mut painter = Painter {
        renderer,
        surface,
        lighting,
        ink,
        now,
    };

    painter.ground(&known, in_view, shades);
    painter.threats();
    painter.route();
    for note in &renderer.notes {
        note.paint_below(painter.surface, &renderer.atlas);
    }
    // An actor that looms over other tiles goes first, so that it hides nothing on them.
    let looms = |puppet: &&Puppet| renderer.atlas.image(puppet.actor.sprite).height > TILE;
    let (looming, others): (Vec<_>, Vec<_>) = renderer.cast.puppets().iter().partition(looms);
    for puppet in looming {
        painter.actor(puppet);
    }
    for &at in known.iter() {
        painter.things(at);
    }
    for puppet in others {
        painter.actor(puppet);
    }
    // Drawn again, so as to show through anything tall that stands in front.
    if let Some(hero) = renderer.cast.get(renderer.scene.hero.id) {
        painter.body(hero, 0.55, None);
    }
    renderer
        .effects
        .paint(painter.surface, &renderer.atlas, now);
    let present = renderer
        .cast
        .puppets()
        .iter()
        .filter(|puppet| puppet.is_here());
    for puppet in present {
        painter.marks(puppet);
    }
    for note in &renderer.notes {
        note.paint_above(painter.surface, &renderer.atlas);
    }
    painter.cursor();
    painter.iris();
}

fn lamps(renderer: &Renderer) -> Vec<(WorldPoint, Lamp)> {
    let pace = renderer.pace;
    let flickering = |lamp: Lamp, phase: usize, depth: f32| {
        let flicker = pace.wave(FLAME * 2.3, phase) + 0.6 * pace.wave(FLAME * 0.9, phase);
        Lamp {
            reach: lamp.reach * (1.0 + depth * flicker),
            ..lamp
        }
    };
    let fixed = renderer.scene.tiles.iter().filter_map(|(at, tile)| {
        let lamp = tile.lamp.filter(|_| renderer.fog.at(at).visible > 0.0)?;
        let tint = lamp.tint.map(|full| full * renderer.fog.at(at).visible);
        Some((
            WorldPoint::centre_of(at),
            flickering(Lamp { tint, ..lamp }, scramble(at), 0.04),
        ))
    });
    let hero = renderer.cast.get(renderer.scene.hero.id);
    let carried = hero.map(|hero| {
        (
            hero.place(pace.now),
            flickering(renderer.scene.lantern, 0, 0.012),
        )
    });
    fixed
        .chain(carried)
        .chain(renderer.effects.lamps(pace.now))
        .collect()
}

struct Painter<'a> {
    renderer: &'a Renderer,
    surface: &'a mut Surface,
    lighting: Lighting<'a>,
    ink: Rgba,
    now: f64,
}

impl Painter<'_> {
    fn ground(&mut self, known: &[Point], in_view: Rect, shades: &Shades) {
        let Renderer {
            masonry,
            atlas,
            scene,
            pace,
            ..
        } = self.renderer;
        for at in in_view
            .points()
            .filter(|&at| self.renderer.fog.at(at).known == 0.0)
        {
            masonry.lay_bedrock(self.surface, atlas, at);
        }
        for &at in known {
            masonry.lay(self.surface, atlas, scene, at);
            if let Some(feature) = scene.tiles[at].feature {
                self.surface.copy(
                    atlas.image(feature),
                    pace.frame(BREATH, scramble(at)),
                    corner_of(at),
                );
            }
        }
        self.lighting.shade(self.surface, in_view, shades);
    }

    fn threats(&mut self) {
        let Renderer {
            atlas, scene, pace, ..
        } = self.renderer;
        let pulse = pace.wave(PULSE, 0);
        for &(at, sprite) in &scene.threats {
            self.surface.fill(
                corner_of(at),
                (TILE, TILE),
                atlas.colour("red"),
                0.22 + 0.08 * pulse,
            );
            let brush = Brush {
                opacity: 0.75 + 0.2 * pulse,
                ..Brush::default()
            };
            self.figure(sprite, corner_of(at) + Point::new(TILE / 2, TILE), &brush);
        }
    }

    fn route(&mut self) {
        let cream = self.renderer.atlas.colour("cream");
        for &at in &self.renderer.pointer.route {
            let middle = WorldPoint::centre_of(at).pixel();
            self.surface
                .fill(middle - Point::new(1, 0), (2, 2), self.ink, 0.6);
            self.surface
                .fill(middle - Point::new(1, 1), (2, 2), cream, 0.7);
        }
    }

    fn things(&mut self, at: Point) {
        let (tile, pace) = (&self.renderer.scene.tiles[at], self.renderer.pace);
        if tile.prop.is_none() && tile.item.is_none() {
            return;
        }
        let (place, clearing) = (WorldPoint::centre_of(at), self.renderer.fog.at(at));
        let is_seen = clearing.visible > 0.5;
        let period = if tile.lamp.is_some() { FLAME } else { BREATH };
        let brush = Brush {
            frame: if is_seen && !tile.spent {
                pace.frame(period, scramble(at))
            } else {
                0
            },
            tint: if is_seen && tile.lamp.is_some() {
                [1.0; 3]
            } else {
                self.lighting.on_figure(place)
            },
            opacity: clearing.known,
            ..Brush::default()
        };
        if let Some(prop) = tile.prop {
            if tile.ground != Ground::Wall {
                self.shadow(place, 12, clearing.known);
            }
            let wash = (
                self.renderer.atlas.colour("night"),
                if tile.spent { 0.55 } else { 0.0 },
            );
            self.figure(prop, place.pixel() + FOOT, &Brush { wash, ..brush });
        }
        if let Some(item) = tile.item {
            let lift = (1.0 + pace.wave(BREATH * 1.5, scramble(at))).round() as i32;
            self.shadow(place, 8, clearing.visible);
            self.figure(
                item,
                place.pixel() + FOOT - Point::new(0, lift),
                &Brush {
                    tint: [1.0; 3],
                    ..brush
                },
            );
        }
    }

    fn actor(&mut self, puppet: &Puppet) {
        let width = self.renderer.atlas.image(puppet.actor.sprite).width;
        self.shadow(puppet.place(self.now), width - 4, puppet.opacity(self.now));
        self.body(puppet, 1.0, puppet.actor.halo);
    }

    fn body(&mut self, puppet: &Puppet, opacity: f32, halo: Option<&str>) {
        let Renderer { atlas, pace, .. } = self.renderer;
        let (actor, place, opacity) = (
            &puppet.actor,
            puppet.place(self.now),
            opacity * puppet.opacity(self.now),
        );
        let foot = (place - WorldPoint::new(0.0, puppet.hop(self.now))).pixel() + FOOT;
        let brush = Brush {
            frame: pace.frame(BREATH, actor.id as usize),
            mirror: puppet.faces_left,
            tint: self.lighting.on_figure(place).map(|light| light.max(0.85)),
            wash: (atlas.colour("white"), puppet.whiteness(self.now)),
            squash: puppet.squash(self.now),
            opacity,
            ..Brush::default()
        };
        if let Some(halo) = halo {
            let opacity = opacity * (0.65 + 0.25 * pace.wave(BREATH, 0));
            let glow = Brush {
                wash: (atlas.colour(halo), 1.0),
                opacity,
                ..brush
            };
            for beside in foot.neighbours() {
                self.figure(actor.sprite, beside, &glow);
            }
        }
        self.figure(actor.sprite, foot, &brush);
    }

    /// An actor's health, statuses and intent, which nothing may cover.
    fn marks(&mut self, puppet: &Puppet) {
        let (actor, pace) = (&puppet.actor, self.renderer.pace);
        let foot = puppet.place(self.now).pixel() + FOOT;

        let brush = Brush {
            opacity: puppet.opacity(self.now),
            ..Brush::default()
        };
        if let Some((health, most)) = actor.health.filter(|(health, most)| health < most) {
            self.health_bar(foot, health, most);
        }
        let turn = (self.now / STATUS_TURN) as usize % actor.statuses.len().max(1);
        if let Some(&status) = actor.statuses.get(turn) {
            self.figure(
                status,
                foot + Point::new(if puppet.faces_left { 5 } else { -5 }, 0),
                &brush,
            );
        }
        if let Some(badge) = actor.badge {
            let digits = actor
                .figure
                .map(|figure| figure.to_string())
                .unwrap_or_default();
            let lettering = 2 * digits.len() as i32;
            let bob = pace.frame(PULSE, 0) as i32;
            let foot = foot + self.badge_offset(puppet, lettering + 4) - Point::new(lettering, bob);
            self.figure(badge, foot, &brush);
            self.number(&digits, foot + Point::new(4, -7));
        }
    }

    /// Overhead, or else to a side where nobody stands whom it could seem to belong to, or else at the feet.
    fn badge_offset(&self, puppet: &Puppet, half_width: i32) -> Point {
        let image = self.renderer.atlas.image(puppet.actor.sprite);
        let aside = image.width / 2 - 3 + half_width;
        let behind = if puppet.faces_left { 1 } else { -1 };
        let places = [
            (
                Point::new(0, -image.height / TILE),
                Point::new(0, 3 - image.height),
            ),
            (Point::new(behind, 0), Point::new(behind * aside, -6)),
            (Point::new(-behind, 0), Point::new(-behind * aside, -6)),
        ];
        let is_free = |step: Point| {
            self.renderer
                .scene
                .actors()
                .all(|other| other.at != puppet.actor.at + step)
        };
        places
            .into_iter()
            .find(|(step, _)| is_free(*step))
            .map_or(Point::new(0, 2), |(_, offset)| offset)
    }

    fn health_bar(&mut self, foot: Point, health: i32, most: i32) {
        const LENGTH: i32 = 12;
        let atlas = &self.renderer.atlas;
        let start = foot + Point::new(-LENGTH / 2, -1);
        self.surface
            .fill(start - Point::new(1, 1), (LENGTH + 2, 3), self.ink, 1.0);
        self.surface
            .fill(start, (LENGTH, 1), atlas.colour("wine"), 1.0);
        self.surface.fill(
            start,
            ((LENGTH * health / most).max(1), 1),
            atlas.colour("coral"),
            1.0,
        );
    }

    fn number(&mut self, number: &str, corner: Point) {
        let digits = art::lettering(number, Paint::INK);
        let dots = || {
            digits
                .painted()
                .map(|(x, y, _)| corner + Point::new(x as i32, y as i32))
        };
        let white = self.renderer.atlas.colour("white");
        for dot in dots() {
            self.surface
                .fill(dot - Point::new(1, 1), (3, 3), self.ink, 1.0);
        }
        for dot in dots() {
            self.surface.fill(dot, (1, 1), white, 1.0);
        }
    }

    /// Four corners round the tile that is pointed at.
    fn cursor(&mut self) {
        const ARM: i32 = 4;
        let Some(at) = self.renderer.pointer.tile else {
            return;
        };
        let cream = self.renderer.atlas.colour("cream");
        for edge in [0, TILE - 1] {
            for start in [0, TILE - ARM] {
                self.surface.fill(
                    corner_of(at) + Point::new(start, edge),
                    (ARM, 1),
                    cream,
                    1.0,
                );
                self.surface.fill(
                    corner_of(at) + Point::new(edge, start),
                    (1, ARM),
                    cream,
                    1.0,
                );
            }
        }
    }

    /// The dark draws back from the hero on arriving.
    fn iris(&mut self) {
        let Renderer {
            arrival,
            scene,
            camera,
            ..
        } = self.renderer;
        if arrival.is_over(self.now) {
            return;
        }
        let radius =
            TILE as f32 * 0.6 + arrival.done(self.now).powi(2) * camera.size.length() / 2.0;
        let hero = WorldPoint::centre_of(scene.hero.at).pixel();
        let (origin, width) = (self.surface.origin, self.surface.width);
        for y in origin.y..origin.y + self.surface.height {
            let half = (radius.powi(2) - ((y - hero.y) as f32).powi(2))
                .max(0.0)
                .sqrt() as i32;
            self.surface
                .row(Point::new(origin.x, y), hero.x - half - origin.x)
                .1
                .fill(self.ink);
            self.surface
                .row(Point::new(hero.x + half, y), width)
                .1
                .fill(self.ink);
        }
    }

    fn shadow(&mut self, place: WorldPoint, width: i32, opacity: f32) {
        for (rise, inset) in [(3, 1), (2, 0), (1, 0), (0, 2)] {
            let start = place.pixel() + FOOT + Point::new(inset - width / 2, -rise);
            self.surface
                .fill(start, (width - 2 * inset, 1), self.ink, 0.4 * opacity);
        }
    }

    fn figure(&mut self, sprite: Stamp, foot: Point, brush: &Brush) {
        self.surface
            .figure(self.renderer.atlas.image(sprite), foot, brush);
    }
}
