//! Turns one strike of a layer into samples.

use super::layer::{Filter, Layer, Strike};
use super::source::{Generator, sine};
use crate::pitch;
use crate::signal::StateFilter;

/// Pitch, cutoff and envelope are worked out once in this many samples.
const BLOCK: usize = 16;
/// Anything quicker than this, in seconds, is heard as a click.
const SHORTEST_ATTACK: f32 = 0.001;
/// A decay falls by this power of e, and is then brought to exactly zero.
const DECAY_DEPTH: f32 = 5.0;

/// Adds the strike to `mix`.
pub(super) fn add_strike(
    mix: &mut [f32],
    layer: &Layer,
    strike: Strike,
    sample_rate: f32,
    seed: u64,
) {
    let start = ((strike.at * sample_rate) as usize).min(mix.len());
    let end = (start + (layer.seconds() * sample_rate) as usize).min(mix.len());
    let block_seconds = BLOCK as f32 / sample_rate;
    let mut generator = Generator::new(layer.source, sample_rate, seed);
    let mut filter = StateFilter::default();
    let mut level = 0.0;

    for (index, block) in mix[start..end].chunks_mut(BLOCK).enumerate() {
        let time = index as f32 * block_seconds;
        let progress = time / layer.seconds();
        let flutter = sine((time * layer.rate).fract());
        let pitch = strike.pitch
            * sweep(layer.pitch, layer.to, progress)
            * pitch::ratio(layer.vibrato * flutter);
        if layer.filter != Filter::Off {
            let cutoff = layer.cutoff * sweep(layer.cutoff, layer.cutoff_to, progress);
            filter.tune(cutoff, layer.resonance, sample_rate);
        }
        let tremolo = 1.0 - layer.tremolo * (0.5 - 0.5 * flutter);
        let slope = (envelope(layer, time + block_seconds) * tremolo * layer.gain - level)
            / block.len() as f32;

        for sample in block {
            let raw = distort(generator.next(pitch, progress), layer.drive);
            *sample += filter.pass(layer.filter, raw) * level;
            level += slope;
        }
    }
}

/// Eases in the first sound, which the attack may have missed: a crackle's first grain comes when it will.
pub(super) fn soften_onset(mix: &mut [f32], sample_rate: f32) {
    let length = SHORTEST_ATTACK * sample_rate;
    let from_onset = mix.iter_mut().skip_while(|sample| **sample == 0.0);
    for (index, sample) in from_onset.take(length as usize).enumerate() {
        *sample *= index as f32 / length;
    }
}

/// The factor by which a sweep has changed its starting value. It moves by equal musical steps.
fn sweep(from: f32, to: f32, progress: f32) -> f32 {
    if to > 0.0 {
        (to / from).powf(progress)
    } else {
        1.0
    }
}

fn envelope(layer: &Layer, time: f32) -> f32 {
    let rise = (time / layer.attack.max(SHORTEST_ATTACK)).min(1.0);
    let fallen = ((time - layer.attack - layer.hold) / layer.decay).clamp(0.0, 1.0);
    let floor = (-DECAY_DEPTH).exp();
    rise * ((-DECAY_DEPTH * fallen).exp() - floor) / (1.0 - floor)
}

fn distort(sample: f32, drive: f32) -> f32 {
    sample * (1.0 + drive) / (1.0 + drive * sample.abs())
}
