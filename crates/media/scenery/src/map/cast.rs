//! The actors in motion.

use grid::Point;

use super::geometry::WorldPoint;
use super::pace::{Pace, Span};
use super::{Actor, ActorId, Scene};
use crate::Beat;

const HOP_PIXELS: f32 = 2.5;
const SQUASH: f32 = 0.2;

/// An actor, and whatever it is in the middle of.
pub struct Puppet {
    pub actor: Actor,
    pub faces_left: bool,
    from: WorldPoint,
    glide: Span,
    /// A dart and return, by this much.
    jolt: (Span, WorldPoint),
    squash: Span,
    flash: Span,
    /// Coming into sight, or going out of it.
    fade: Span,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Here,
    Leaving,
    /// Broken into sparks. A dead hero stays in the scene, and must not be drawn.
    Shattered,
}

impl Puppet {
    fn new(actor: Actor, fade: Span) -> Self {
        Self {
            from: WorldPoint::centre_of(actor.at),
            actor,
            faces_left: false,
            glide: Span::default(),
            jolt: Default::default(),
            squash: Span::default(),
            flash: Span::default(),
            fade,
            presence: Presence::Here,
        }
    }

    /// The middle of the ground that it stands on.
    pub fn place(&self, now: f64) -> WorldPoint {
        let eased = 1.0 - self.glide.left(now).powi(2);
        let (jolt, by) = self.jolt;
        self.from
            .towards(WorldPoint::centre_of(self.actor.at), eased)
            + by * jolt.swing(now)
    }

    /// How far it is off the ground.
    pub fn hop(&self, now: f64) -> f32 {
        4.0 * self.glide.done(now) * self.glide.left(now) * HOP_PIXELS
    }

    /// It stretches as it steps, and flattens when struck.
    pub fn squash(&self, now: f64) -> f32 {
        SQUASH * (self.squash.swing(now) - 0.4 * self.glide.swing(now))
    }

    pub fn whiteness(&self, now: f64) -> f32 {
        (self.flash.left(now) * 1.6).min(1.0)
    }

    pub fn opacity(&self, now: f64) -> f32 {
        match self.presence {
            Presence::Here => self.fade.done(now),
            Presence::Leaving => (self.fade.left(now) * 3.0).min(1.0),
            Presence::Shattered => 0.0,
        }
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    pub fn lunge(&mut self, target: Point, pixels: f32, pace: Pace) {
        self.face(target);
        self.jolt = (
            pace.begin(Beat::Recoil),
            WorldPoint::heading(self.actor.at, target) * pixels,
        );
    }

    pub fn flinch(&mut self, push: WorldPoint, pace: Pace) {
        // Its own blow, if it is in the middle of one, matters more than the recoil.
        if self.jolt.0.done(pace.now) > 0.5 {
            self.jolt = (pace.begin(Beat::Recoil), push);
        }
        self.squash = pace.begin(Beat::Squash);
        self.flash = pace.begin(Beat::Flash);
    }

    pub fn linger(&mut self, millis: f64, now: f64) {
        self.glide = self.glide.delayed(millis, now);
        if self.presence == Presence::Leaving {
            self.fade = self.fade.delayed(millis, now);
        }
    }

    pub fn materialise(&mut self, pace: Pace) {
        (self.glide, self.fade) = (Span::default(), pace.begin(Beat::Pop));
    }

    pub fn shatter(&mut self) {
        self.presence = Presence::Shattered;
    }

    fn face(&mut self, target: Point) {
        if target.x != self.actor.at.x {
            self.faces_left = target.x < self.actor.at.x;
        }
    }

    fn update(&mut self, actor: &Actor, pace: Pace) {
        if actor.at != self.actor.at {
            self.face(actor.at);
            self.from = self.place(pace.now);
            self.glide = pace.begin(Beat::Glide);
        }
        self.actor.clone_from(actor);
        if self.presence != Presence::Here {
            (self.presence, self.fade) = (Presence::Here, Span::default());
        }
    }

    fn is_moving(&self, now: f64) -> bool {
        [self.glide, self.jolt.0, self.squash, self.flash, self.fade]
            .iter()
            .any(|span| !span.is_over(now))
    }
}

/// In drawing order, from north to south.
#[derive(Default)]
pub struct Cast(Vec<Puppet>);

impl Cast {
    pub fn recast(&mut self, scene: &Scene, pace: Pace) {
        self.0.retain(Puppet::is_here);
        for puppet in &mut self.0 {
            if scene.actors().all(|actor| actor.id != puppet.actor.id) {
                (puppet.presence, puppet.fade) = (Presence::Leaving, pace.begin(Beat::Recoil));
            }
        }
        for actor in scene.actors() {
            match self.get_mut(actor.id) {
                Some(puppet) => puppet.update(actor, pace),
                None => self
                    .0
                    .push(Puppet::new(actor.clone(), pace.begin(Beat::Glide))),
            }
            if let (Some(puppet), Some(target)) = (self.get_mut(actor.id), actor.watching) {
                puppet.face(target);
            }
        }
        self.0
            .sort_by_key(|puppet| (puppet.actor.at.y, puppet.actor.id == scene.hero.id));
    }

    pub fn get(&self, id: ActorId) -> Option<&Puppet> {
        self.0.iter().find(|puppet| puppet.actor.id == id)
    }

    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Puppet> {
        self.0.iter_mut().find(|puppet| puppet.actor.id == id)
    }

    pub fn puppets(&self) -> &[Puppet] {
        &self.0
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.0.iter().any(|puppet| puppet.is_moving(now))
    }
}
