//! Small tools for samples: noise, a filter, meters and a room.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Filter;

/// Seeded white noise.
pub struct Noise(Pcg32);

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}

/// A two-pole state-variable filter, which stays stable while its cutoff sweeps.
#[derive(Default)]
pub(crate) struct StateFilter {
    tangent: f32,
    damping: f32,
    scale: f32,
    band_state: f32,
    low_state: f32,
}

impl StateFilter {
    pub fn tune(&mut self, cutoff: f32, resonance: f32, sample_rate: f32) {
        self.tangent = (PI * (cutoff / sample_rate).min(0.47)).tan();
        self.damping = 1.0 / resonance;
        self.scale = 1.0 / (1.0 + self.tangent * (self.tangent + self.damping));
    }

    pub fn pass(&mut self, filter: Filter, input: f32) -> f32 {
        let high =
            (input - (self.damping + self.tangent) * self.band_state - self.low_state) * self.scale;
        let band = self.tangent * high + self.band_state;
        let low = self.tangent * band + self.low_state;
        self.band_state = band + self.tangent * high;
        self.low_state = low + self.tangent * band;
        match filter {
            Filter::Off => input,
            Filter::Low => low,
            Filter::High => high,
            // A narrow band holds little of a noise, so it is lifted to stay about as loud.
            Filter::Band => band * 2.0 * self.damping.sqrt(),
        }
    }
}

pub fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The level of the loudest 100 ms, in decibels below full scale. Bass under 100 Hz counts for less, as to the ear.
pub fn loudness(samples: &[f32], sample_rate: f32) -> f32 {
    let mut ear = StateFilter::default();
    ear.tune(100.0, FRAC_1_SQRT_2, sample_rate);
    let powers: Vec<f32> = samples
        .iter()
        .map(|&sample| ear.pass(Filter::High, sample).powi(2))
        .collect();
    let window = (sample_rate / 10.0) as usize;
    let (mut energy, mut most) = (0.0_f32, 0.0_f32);
    for (index, power) in powers.iter().enumerate() {
        energy += power
            - index
                .checked_sub(window)
                .map_or(0.0, |oldest| powers[oldest]);
        most = most.max(energy);
    }
    10.0 * (most / window as f32).log10()
}

/// The level in a band about a sixth of an octave wide, in decibels, for comparing with other bands.
pub fn band_level(samples: &[f32], hertz: f32, sample_rate: f32) -> f32 {
    // One filter alone would let a strong tone show in bands octaves away.
    let mut filters: [StateFilter; 3] = Default::default();
    for filter in filters.iter_mut() {
        filter.tune(hertz, 4.0, sample_rate);
    }
    let mut in_band = |sample| {
        filters
            .iter_mut()
            .fold(sample, |sample, filter| filter.pass(Filter::Band, sample))
    };
    let energy: f32 = samples.iter().map(|&sample| in_band(sample).powi(2)).sum();
    10.0 * (energy / samples.len() as f32).log10()
}

/// What one ear hears of a clap in a stone room that rings for `seconds`: noise that dies away, highs first.
/// Only the first lap is given. The whole has an energy of 1, so that a large room is no louder than a small one.
pub fn room_response(seconds: f32, sample_rate: f32, seed: u64) -> Vec<f32> {
    const FIRST_REFLECTION: f32 = 0.012;
    let length = (seconds * sample_rate) as usize;
    let fade = amplitude(-60.0 / length as f32);
    let dulling = 0.15_f32.powf(1.0 / length as f32);
    let mut brightness = (2.0 * PI * 4500.0 / sample_rate).min(1.0);
    let mut noise = Noise::new(seed);
    let (mut level, mut smoothed) = (1.0, 0.0);

    let mut response = vec![0.0; length];
    for sample in response
        .iter_mut()
        .skip((FIRST_REFLECTION * sample_rate) as usize)
    {
        smoothed += (noise.sample() - smoothed) * brightness;
        *sample = smoothed * level;
        level *= fade;
        brightness *= dulling;
    }
    let size = response
        .iter()
        .map(|sample| sample * sample)
        .sum::<f32>()
        .sqrt();
    response.truncate(((FIRST_REFLECTION + crate::mix::LAP_SECONDS) * sample_rate) as usize);
    response.iter().map(|sample| sample / size).collect()
}
