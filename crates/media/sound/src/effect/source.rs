//! The raw sounds that layers are made of.

use std::f32::consts::TAU;

use super::layer::Source;
use crate::signal::Noise;

/// The partials of a struck body: each one's ratio to the pitch, its strength, and how much sooner it dies.
type Modes = &'static [(f32, f32, f32)];

const BELL: Modes = &[
    (1.0, 0.8, 0.0),
    (2.0, 0.22, 2.0),
    (3.01, 0.12, 5.0),
    (4.17, 0.14, 9.0),
    (5.43, 0.07, 14.0),
];
const METAL: Modes = &[
    (1.0, 0.5, 0.0),
    (1.013, 0.2, 0.0),
    (1.59, 0.3, 1.0),
    (2.76, 0.35, 1.5),
    (3.89, 0.2, 3.0),
    (5.4, 0.22, 4.0),
    (8.93, 0.12, 7.0),
];
const CLAY: Modes = &[
    (1.0, 0.7, 2.0),
    (1.47, 0.45, 5.0),
    (2.09, 0.35, 8.0),
    (3.31, 0.25, 14.0),
];

pub(super) struct Generator {
    source: Source,
    sample_rate: f32,
    /// Turns completed since the strike. Not wrapped, since a struck body's partials do not share a period.
    turns: f64,
    noise: Noise,
    /// What the noisy sources carry from one sample to the next.
    memory: f32,
}

impl Generator {
    pub fn new(source: Source, sample_rate: f32, seed: u64) -> Self {
        Self {
            source,
            sample_rate,
            turns: 0.0,
            noise: Noise::new(seed),
            memory: 0.0,
        }
    }

    /// The next sample, `progress` (0 to 1) of the way through the strike.
    pub fn next(&mut self, pitch: f32, progress: f32) -> f32 {
        let step = (pitch / self.sample_rate).min(0.5);
        let phase = self.turns.fract() as f32;
        let sample = match self.source {
            Source::Sine => sine(phase),
            Source::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
            Source::Saw => saw(phase, step),
            Source::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
            Source::Pulse => saw(phase, step) - saw((phase + 0.25).fract(), step),
            Source::Bell => self.struck(BELL, step, progress),
            Source::Metal => self.struck(METAL, step, progress),
            Source::Clay => self.struck(CLAY, step, progress),
            Source::Noise => self.noise.sample(),
            Source::Rumble => self.rumble(),
            Source::Crackle => self.crackle(step),
        };
        self.turns += f64::from(step);
        sample
    }

    fn struck(&self, modes: Modes, step: f32, progress: f32) -> f32 {
        let audible = modes.iter().filter(|(ratio, ..)| ratio * step < 0.45);
        let partials = audible.map(|&(ratio, strength, damping)| {
            let fade = 1.0 + damping * progress;
            sine((self.turns * f64::from(ratio)).fract() as f32) * strength / (fade * fade)
        });
        partials.sum()
    }

    /// Noise that falls away above 180 Hz.
    fn rumble(&mut self) -> f32 {
        let follow = TAU * 180.0 / self.sample_rate;
        self.memory += (self.noise.sample() - self.memory) * follow;
        self.memory / follow.sqrt()
    }

    /// Grains of noise at random moments, each about a millisecond long.
    fn crackle(&mut self, chance: f32) -> f32 {
        self.memory *= 1.0 - 900.0 / self.sample_rate;
        if self.noise.sample().abs() < chance {
            self.memory = 1.5 + self.noise.sample();
        }
        self.memory * self.noise.sample()
    }
}

/// Two parabolas with a correction: within 0.1% of a sine, and several times quicker in wasm.
pub(super) fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A sawtooth whose jump is rounded off over two samples, so that it does not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
