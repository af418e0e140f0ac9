//! Everything that the map remembers between frames, and how scenes, cues and time change it.

use grid::Point;

use super::atlas::Atlas;
use super::camera::Camera;
use super::cast::Cast;
use super::effects::Effects;
use super::geometry::WorldPoint;
use super::light::Fog;
use super::pace::{Pace, Span, easing};
use super::{ActorId, Masonry, Note, Scene, Stamp};
use crate::Beat;

const LUNGE_PIXELS: f32 = 7.0;
const RECOIL_PIXELS: f32 = 4.0;

/// Something to act out. Colours are palette names; an actor that is not on the map is ignored.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// The actor darts at a tile and back.
    Lunge(ActorId, Point),
    /// The actor flashes, flattens, and recoils from a tile.
    Flinch(ActorId, Point),
    /// The actor breaks into its pixels, which fly away from a tile.
    Shatter(ActorId, Point),
    /// The actor puts off its glide, or its leaving, by so many milliseconds.
    Linger(ActorId, f64),
    /// The actor fades in where it is going, and does not glide there.
    Materialise(ActorId),
    /// A sprite that points east is swept from one tile across the next.
    Swipe {
        from: Point,
        to: Point,
        sprite: Stamp,
    },
    Missile {
        from: Point,
        to: Point,
        colour: &'static str,
    },
    /// Sparks on `at`, thrown away from `from`.
    Burst {
        from: Point,
        at: Point,
        colours: &'static [&'static str],
        count: usize,
    },
    /// Motes that drift upwards.
    Rise {
        at: Point,
        colours: &'static [&'static str],
        count: usize,
    },
    /// A whole tile flashes.
    Blast(Point, &'static str),
    /// A moment of coloured light round a tile.
    Flare(Point, &'static str),
    /// The edges of the view flash.
    Wash(&'static str),
    /// The view rings along the line between two tiles, by so many of a sprite's pixels.
    Shake { from: Point, to: Point, pixels: f32 },
    /// The picture freezes for a moment.
    HitStop,
}

/// What the player is pointing at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pointer {
    pub tile: Option<Point>,
    /// The camera keeps the tile in view, as it must for a cursor moved by keys.
    pub leads_camera: bool,
    /// The way that the hero would walk.
    pub route: Vec<Point>,
}

pub struct Renderer {
    pub masonry: Masonry,
    pub scene: Scene,
    pub atlas: Atlas,
    pub pace: Pace,
    pub camera: Camera,
    pub fog: Fog,
    pub cast: Cast,
    pub effects: Effects,
    pub pointer: Pointer,
    pub notes: Vec<Note>,
    /// A new level coming out of the dark.
    pub arrival: Span,
    frozen_for: f64,
}

impl Renderer {
    pub fn new(masonry: Masonry, scene: Scene, pace: Pace) -> Self {
        let mut renderer = Self {
            masonry,
            fog: Fog::over(&scene),
            scene,
            atlas: Atlas::default(),
            pace,
            camera: Camera::default(),
            cast: Cast::default(),
            effects: Effects::default(),
            pointer: Pointer::default(),
            notes: Vec::new(),
            arrival: Span::default(),
            frozen_for: 0.0,
        };
        renderer.cut();
        renderer
    }

    pub fn show(&mut self, scene: Scene) {
        let same_place =
            scene.level == self.scene.level && scene.tiles.bounds() == self.scene.tiles.bounds();
        self.scene = scene;
        self.frozen_for = 0.0;
        if same_place {
            self.cast.recast(&self.scene, self.pace);
        } else {
            self.cut();
            self.arrival = self.pace.begin(Beat::Transition).stretched(2.5);
        }
    }

    /// Lets time pass, and says whether anything is still in motion.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        let frozen = self.frozen_for.min(elapsed);
        self.frozen_for -= frozen;
        let elapsed = elapsed - frozen;
        self.pace.now += elapsed;

        let (pace, cursor) = (
            self.pace,
            self.pointer.tile.filter(|_| self.pointer.leads_camera),
        );
        let in_motion = [
            self.camera.follow(&self.scene, cursor, elapsed, pace),
            self.fog
                .drift(&self.scene, easing(elapsed, (pace.length)(Beat::Pop))),
            self.effects.sweep(pace.now),
            self.cast.is_moving(pace.now),
            !self.arrival.is_over(pace.now),
        ];
        in_motion.contains(&true)
    }

    pub fn play(&mut self, cue: Cue) {
        let Self {
            atlas,
            effects,
            cast,
            pace,
            ..
        } = self;
        let pace = *pace;
        let mixed = |names: &[&str]| {
            names
                .iter()
                .map(|name| atlas.colour(name))
                .collect::<Vec<_>>()
        };
        match cue {
            Cue::Lunge(id, target) => {
                if let Some(puppet) = cast.get_mut(id) {
                    puppet.lunge(target, LUNGE_PIXELS, pace);
                }
            }
            Cue::Flinch(id, from) => {
                if let Some(puppet) = cast.get_mut(id) {
                    puppet.flinch(
                        WorldPoint::heading(from, puppet.actor.at) * RECOIL_PIXELS,
                        pace,
                    );
                }
            }
            Cue::Shatter(id, from) => {
                if let Some(puppet) = cast.get_mut(id) {
                    let push = WorldPoint::heading(from, puppet.actor.at);
                    effects.shatter(
                        atlas.image(puppet.actor.sprite),
                        puppet.place(pace.now),
                        push,
                        pace,
                    );
                    puppet.shatter();
                }
            }
            Cue::Linger(id, millis) => {
                if let Some(puppet) = cast.get_mut(id) {
                    puppet.linger(millis, pace.now);
                }
            }
            Cue::Materialise(id) => {
                if let Some(puppet) = cast.get_mut(id) {
                    puppet.materialise(pace);
                }
            }
            Cue::Swipe { from, to, sprite } => effects.swipe(to, from.facing(to), sprite, pace),
            Cue::Missile { from, to, colour } => {
                effects.missile(from, to, atlas.colour(colour), pace)
            }
            Cue::Burst {
                from,
                at,
                colours,
                count,
            } => {
                effects.burst(
                    at,
                    WorldPoint::heading(from, at),
                    &mixed(colours),
                    count,
                    pace,
                );
            }
            Cue::Rise { at, colours, count } => effects.rise(at, &mixed(colours), count, pace),
            Cue::Blast(at, colour) => effects.blast(at, atlas.colour(colour), pace),
            Cue::Flare(at, colour) => effects.flare(at, atlas.colour(colour), pace),
            Cue::Wash(colour) => effects.wash(atlas.colour(colour), pace),
            Cue::Shake { from, to, pixels } => {
                let way = if from == to {
                    WorldPoint::new(0.0, 1.0)
                } else {
                    WorldPoint::heading(from, to)
                };
                self.camera.shake(way * pixels, pace);
            }
            Cue::HitStop => self.frozen_for = (pace.length)(Beat::HitStop),
        }
    }

    fn cut(&mut self) {
        self.fog = Fog::over(&self.scene);
        self.fog.drift(&self.scene, 1.0);
        self.effects = Effects::default();
        self.cast = Cast::default();
        self.cast.recast(&self.scene, self.pace);
        self.camera.cut_to(&self.scene);
    }
}
