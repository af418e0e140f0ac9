//! The kinds of animation, and how long each takes.

/// A kind of animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Glide,
    Squash,
    Recoil,
    /// The moment for which a heavy blow freezes the picture.
    HitStop,
    Shake,
    Flash,
    Pop,
    Particle,
    /// A number rising from where it happened.
    Float,
    /// A gain flying to the HUD.
    Fly,
    Camera,
    /// One screen or level giving way to the next.
    Transition,
}

/// What becomes of a beat under reduced motion.
#[derive(PartialEq)]
pub enum Calm {
    Dropped,
    /// It tells the player something, and can do so without moving.
    Kept,
}

/// Each beat's CSS name (`--t-NAME`) and milliseconds at normal speed, in the order of [`Beat`].
pub const TIMINGS: [(&str, f64, Calm); 12] = [
    ("glide", 110.0, Calm::Dropped),
    ("squash", 140.0, Calm::Dropped),
    ("recoil", 160.0, Calm::Dropped),
    ("hit-stop", 45.0, Calm::Dropped),
    ("shake", 220.0, Calm::Dropped),
    ("flash", 150.0, Calm::Dropped),
    ("pop", 200.0, Calm::Dropped),
    ("particle", 480.0, Calm::Dropped),
    ("float", 850.0, Calm::Kept),
    ("fly", 460.0, Calm::Dropped),
    ("camera", 240.0, Calm::Dropped),
    ("transition", 260.0, Calm::Dropped),
];
