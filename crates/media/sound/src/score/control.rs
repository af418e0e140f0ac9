//! The controls of a voice: what each is called, what it may be, and how it changes with time.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::{self, value::MapAccessDeserializer};

use crate::{Fraction, Pattern, SoundError, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
pub enum Knob {
    Gain,
    Attack,
    Decay,
    Sustain,
    Release,
    Length,
    Pan,
    Cutoff,
    Resonance,
    Sweep,
    Reverb,
    Size,
    Echo,
    Detune,
    Vibrato,
    Transpose,
}

impl Knob {
    pub const ALL: [Self; 16] = [
        Self::Gain,
        Self::Attack,
        Self::Decay,
        Self::Sustain,
        Self::Release,
        Self::Length,
        Self::Pan,
        Self::Cutoff,
        Self::Resonance,
        Self::Sweep,
        Self::Reverb,
        Self::Size,
        Self::Echo,
        Self::Detune,
        Self::Vibrato,
        Self::Transpose,
    ];

    fn facts(self) -> (&'static str, f32, RangeInclusive<f32>) {
        match self {
            Self::Gain => ("gain", 0.4, 0.0..=2.0),
            Self::Attack => ("attack", 0.005, 0.0..=10.0),
            Self::Decay => ("decay", 0.2, 0.0..=10.0),
            Self::Sustain => ("sustain", 0.7, 0.0..=1.0),
            Self::Release => ("release", 0.1, 0.0..=10.0),
            Self::Length => ("length", 1.0, 0.05..=16.0),
            Self::Pan => ("pan", 0.5, 0.0..=1.0),
            Self::Cutoff => ("cutoff", 20_000.0, 20.0..=20_000.0),
            Self::Resonance => ("resonance", 0.0, 0.0..=20.0),
            Self::Sweep => ("sweep", 0.0, 0.0..=6.0),
            Self::Reverb => ("reverb", 0.2, 0.0..=1.0),
            Self::Size => ("size", 0.5, 0.0..=1.0),
            Self::Echo => ("echo", 0.0, 0.0..=1.0),
            Self::Detune => ("detune", 0.0, 0.0..=50.0),
            Self::Vibrato => ("vibrato", 0.0, 0.0..=100.0),
            Self::Transpose => ("transpose", 0.0, -48.0..=48.0),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn default_value(self) -> f32 {
        self.facts().1
    }

    pub fn range(self) -> RangeInclusive<f32> {
        self.facts().2
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Number(f32),
    Pattern(Pattern),
    Wave(SlowWave),
}

/// Goes from `from` to `to` and back once in so many cycles.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlowWave {
    pub wave: Shape,
    pub from: f32,
    pub to: f32,
    pub cycles: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Shape {
    Sine,
    Triangle,
    Saw,
    Square,
}

impl SlowWave {
    fn at(self, time: f64) -> f32 {
        let phase = (time / f64::from(self.cycles)).fract() as f32;
        let rise = match self.wave {
            Shape::Sine => 0.5 - 0.5 * (phase * std::f32::consts::TAU).cos(),
            Shape::Triangle => 1.0 - (2.0 * phase - 1.0).abs(),
            Shape::Saw => phase,
            Shape::Square => phase.round(),
        };
        self.from + (self.to - self.from) * rise
    }
}

impl Control {
    /// Reads a control as a person types it: a number, a pattern without its quotes, or a wave.
    pub fn parse(knob: Knob, text: &str) -> Result<Self, SoundError> {
        let written = match text.trim().parse() {
            Ok(number) => Written::Number(number),
            Err(_) if text.trim_start().starts_with('(') => crate::from_ron(text)?,
            Err(_) => Written::Pattern(text.to_owned()),
        };
        Self::checked(knob, written)
    }

    pub(super) fn checked(knob: Knob, written: Written) -> Result<Self, SoundError> {
        let range = knob.range();
        match written {
            Written::Number(number) => {
                within(knob.name(), number, range).map(|()| Self::Number(number))
            }
            Written::Pattern(source) => {
                let expected = format!("a number from {} to {}", range.start(), range.end());
                let in_range =
                    |word: &str| word.parse().is_ok_and(|number| range.contains(&number));
                Ok(Self::Pattern(Pattern::parse_of(
                    &source, &expected, in_range,
                )?))
            }
            Written::Wave(wave) => {
                within(knob.name(), wave.from, range.clone())?;
                within(knob.name(), wave.to, range)?;
                within("cycles", wave.cycles, 0.1..=1024.0)?;
                Ok(Self::Wave(wave))
            }
        }
    }

    /// Nothing during a pattern's rests.
    pub fn at(&self, time: Fraction) -> Option<f32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Pattern(pattern) => pattern.value_at(time)?.parse().ok(),
            Self::Wave(wave) => Some(wave.at(time.to_f64())),
        }
    }
}

/// The form that [`Control::parse`] reads.
impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Pattern(pattern) => pattern.source().fmt(formatter),
            Self::Wave(SlowWave {
                wave,
                from,
                to,
                cycles,
            }) => {
                write!(
                    formatter,
                    "(wave: {wave:?}, from: {from}, to: {to}, cycles: {cycles})"
                )
            }
        }
    }
}

/// A control as it stands in a table, before it is checked against its knob.
pub(super) enum Written {
    Number(f32),
    Pattern(String),
    Wave(SlowWave),
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WrittenVisitor)
    }
}

struct WrittenVisitor;

impl<'de> de::Visitor<'de> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .write_str("a number, a pattern in quotes, or (wave: Sine, from: 0, to: 1, cycles: 8)")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Written, E> {
        Ok(Written::Number(number as f32))
    }

    fn visit_str<E: de::Error>(self, source: &str) -> Result<Written, E> {
        Ok(Written::Pattern(source.to_owned()))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Written, A::Error> {
        SlowWave::deserialize(MapAccessDeserializer::new(fields)).map(Written::Wave)
    }
}
