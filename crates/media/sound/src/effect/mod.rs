//! Effects: recipes of oscillators and noise, rendered to samples and levelled by their role.

mod drum;
mod layer;
mod source;
mod synth;

use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserialize;

pub use drum::Drum;
pub use layer::{DIALS, Dial, Filter, Layer, Source};

use crate::{SoundError, quoted, signal, within, write_fields};

const LONGEST_SECONDS: f32 = 6.0;
/// A limit on the summed lengths of all strikes, which is what rendering costs.
const MOST_STRIKE_SECONDS: f32 = 60.0;
/// Levelling never lifts a sample above this, which leaves room for music and reverb.
const HIGHEST_PEAK: f32 = 0.62;
/// How many decibels that limit may cost an effect before it is too quiet for its role.
const MOST_SHORTFALL: f32 = 3.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub id: String,
    pub role: Role,
    /// Decibels above or below the role's loudness.
    #[serde(default)]
    pub trim: f32,
    /// The most semitones by which one play differs from another.
    #[serde(default = "usual_variation")]
    pub vary: f32,
    #[serde(default = "usual_reverb")]
    pub reverb: f32,
    pub layers: Vec<Layer>,
}

fn usual_variation() -> f32 {
    0.7
}

fn usual_reverb() -> f32 {
    0.1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Role {
    Step,
    Interface,
    Action,
    Impact,
    Fanfare,
}

impl Role {
    pub const ALL: [Self; 5] = [
        Self::Step,
        Self::Interface,
        Self::Action,
        Self::Impact,
        Self::Fanfare,
    ];

    /// In the decibels of [`signal::loudness`].
    pub fn loudness(self) -> f32 {
        match self {
            Self::Step => -35.0,
            Self::Interface => -28.0,
            Self::Action => -23.0,
            Self::Impact => -19.0,
            Self::Fanfare => -18.0,
        }
    }
}

impl Effect {
    pub const TRIM: RangeInclusive<f32> = -3.0..=3.0;
    pub const VARY: RangeInclusive<f32> = 0.0..=12.0;

    /// Reads one table entry.
    pub fn parse(entry: &str) -> Result<Self, SoundError> {
        let effect: Self = crate::from_ron(crate::without_comma(entry))?;
        effect.validate()?;
        Ok(effect)
    }

    pub fn seconds(&self) -> f32 {
        let ends = self.layers.iter().flat_map(|layer| {
            let strikes = layer.strikes().into_iter();
            strikes.map(|strike| strike.at + layer.seconds())
        });
        ends.fold(0.0, f32::max)
    }

    /// The effect in mono, at its role's loudness. Each `take` has other noise.
    pub fn render(&self, sample_rate: f32, take: u32) -> Vec<f32> {
        let mut mix = vec![0.0; (self.seconds() * sample_rate) as usize + 1];
        let mut seed = u64::from(take) << 32;
        for layer in &self.layers {
            for strike in layer.strikes() {
                seed += 1;
                synth::add_strike(&mut mix, layer, strike, sample_rate, seed);
            }
        }
        synth::soften_onset(&mut mix, sample_rate);
        let peak = signal::peak(&mix);
        if peak > 0.0 {
            let wanted = signal::amplitude(self.loudness() - signal::loudness(&mix, sample_rate));
            let gain = wanted.min(HIGHEST_PEAK / peak);
            for sample in mix.iter_mut() {
                *sample *= gain;
            }
        }
        mix
    }

    /// Refuses a recipe that cannot be rendered.
    pub fn validate(&self) -> Result<(), SoundError> {
        within("trim", self.trim, Self::TRIM)?;
        within("vary", self.vary, Self::VARY)?;
        within("reverb", self.reverb, 0.0..=1.0)?;
        self.layers.iter().try_for_each(Layer::validate)?;
        let work = self
            .layers
            .iter()
            .map(|layer| layer.strikes().len() as f32 * layer.seconds())
            .sum();
        within(
            "the seconds of all its notes together",
            work,
            0.0..=MOST_STRIKE_SECONDS,
        )?;
        within(
            "its length in seconds",
            self.seconds(),
            0.0..=LONGEST_SECONDS,
        )
    }

    /// The ways in which a valid recipe would sound wrong.
    pub(crate) fn faults(&self) -> Vec<String> {
        const SAMPLE_RATE: f32 = 44_100.0;
        let samples = self.render(SAMPLE_RATE, 0);
        let shortfall = self.loudness() - signal::loudness(&samples, SAMPLE_RATE);
        if signal::peak(&samples) == 0.0 {
            vec!["is silent".to_owned()]
        } else if shortfall > MOST_SHORTFALL {
            vec![format!(
                "is {shortfall:.1} dB too quiet for its role: it is too short or too deep to be levelled"
            )]
        } else {
            Vec::new()
        }
    }

    fn loudness(&self) -> f32 {
        self.role.loudness() + self.trim
    }
}

/// Its table entry.
impl fmt::Display for Effect {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            id,
            role,
            trim,
            vary,
            reverb,
            layers,
        } = self;
        let id = quoted(id);
        writeln!(
            formatter,
            "(id: {id}, role: {role:?}, trim: {trim}, vary: {vary}, reverb: {reverb}, layers: ["
        )?;
        for layer in layers {
            write!(formatter, "    (")?;
            write_fields(formatter, &layer.fields(), "        ")?;
            writeln!(formatter, "),")?;
        }
        write!(formatter, "]),")
    }
}
