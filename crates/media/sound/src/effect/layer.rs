//! One strand of an effect's recipe.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};

use crate::{Pattern, PatternError, SoundError, pitch, quoted, within};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub source: Source,
    pub pitch: f32,
    /// Where the pitch sweeps to; 0 for no sweep.
    pub to: f32,
    #[serde(deserialize_with = "read_notes")]
    pub notes: Option<Pattern>,
    pub span: f32,
    pub at: f32,
    pub attack: f32,
    pub hold: f32,
    pub decay: f32,
    pub gain: f32,
    pub filter: Filter,
    pub cutoff: f32,
    /// Where the cutoff sweeps to; 0 for no sweep.
    pub cutoff_to: f32,
    pub resonance: f32,
    pub repeat: f32,
    pub every: f32,
    pub tremolo: f32,
    pub vibrato: f32,
    pub rate: f32,
    pub drive: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            source: Source::Sine,
            pitch: 440.0,
            to: 0.0,
            notes: None,
            span: 0.5,
            at: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay: 0.2,
            gain: 1.0,
            filter: Filter::Off,
            cutoff: 1000.0,
            cutoff_to: 0.0,
            resonance: 0.7,
            repeat: 1.0,
            every: 0.1,
            tremolo: 0.0,
            vibrato: 0.0,
            rate: 12.0,
            drive: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Source {
    Sine,
    Triangle,
    Square,
    Saw,
    Pulse,
    Bell,
    Metal,
    Clay,
    Noise,
    Rumble,
    Crackle,
}

impl Source {
    pub const ALL: [Self; 11] = [
        Self::Sine,
        Self::Triangle,
        Self::Square,
        Self::Saw,
        Self::Pulse,
        Self::Bell,
        Self::Metal,
        Self::Clay,
        Self::Noise,
        Self::Rumble,
        Self::Crackle,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Filter {
    Off,
    Low,
    High,
    Band,
}

impl Filter {
    pub const ALL: [Self; 4] = [Self::Off, Self::Low, Self::High, Self::Band];
}

/// One of a layer's numbers, for code that checks, writes or edits them all alike.
pub struct Dial {
    pub name: &'static str,
    pub range: RangeInclusive<f32>,
    pub get: fn(&Layer) -> f32,
    pub set: fn(&mut Layer, f32),
}

macro_rules! dial {
    ($field:ident, $range:expr) => {
        Dial {
            name: stringify!($field),
            range: $range,
            get: |layer| layer.$field,
            set: |layer, value| layer.$field = value,
        }
    };
}

pub static DIALS: [Dial; 17] = [
    dial!(pitch, 1.0..=16_000.0),
    dial!(to, 0.0..=16_000.0),
    dial!(span, 0.01..=5.0),
    dial!(at, 0.0..=5.0),
    dial!(attack, 0.0..=3.0),
    dial!(hold, 0.0..=5.0),
    dial!(decay, 0.001..=5.0),
    dial!(gain, 0.0..=10.0),
    dial!(cutoff, 20.0..=16_000.0),
    dial!(cutoff_to, 0.0..=16_000.0),
    dial!(resonance, 0.1..=40.0),
    dial!(repeat, 1.0..=32.0),
    dial!(every, 0.001..=3.0),
    dial!(tremolo, 0.0..=1.0),
    dial!(vibrato, 0.0..=12.0),
    dial!(rate, 0.1..=200.0),
    dial!(drive, 0.0..=10.0),
];

/// One sounding of a layer.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    /// Seconds into the effect.
    pub at: f32,
    pub pitch: f32,
}

impl Layer {
    pub fn parse_notes(source: &str) -> Result<Pattern, PatternError> {
        Pattern::parse_of(source, "a note such as `f#4`", |word| {
            pitch::midi(word).is_some()
        })
    }

    /// How long one strike lasts.
    pub(super) fn seconds(&self) -> f32 {
        self.attack + self.hold + self.decay
    }

    pub(super) fn strikes(&self) -> Vec<Strike> {
        let once = match &self.notes {
            None => vec![Strike {
                at: 0.0,
                pitch: self.pitch,
            }],
            Some(notes) => {
                let events = notes.events(0).unwrap_or_default();
                let strikes = events.iter().filter_map(|event| {
                    let pitch = pitch::hertz(pitch::midi(event.value)?);
                    Some(Strike {
                        at: event.start.to_f64() as f32 * self.span,
                        pitch,
                    })
                });
                strikes.collect()
            }
        };
        let starts = (0..self.repeat as u32).map(|time| self.at + time as f32 * self.every);
        starts
            .flat_map(|start| {
                once.iter().map(move |strike| Strike {
                    at: start + strike.at,
                    ..*strike
                })
            })
            .collect()
    }

    pub(super) fn validate(&self) -> Result<(), SoundError> {
        DIALS
            .iter()
            .try_for_each(|dial| within(dial.name, (dial.get)(self), dial.range.clone()))
    }

    /// The fields of its table entry, without those that are at their defaults.
    pub(super) fn fields(&self) -> Vec<String> {
        let mut fields = vec![format!("source: {:?}", self.source)];
        fields.extend(
            self.notes
                .iter()
                .map(|notes| format!("notes: {}", quoted(notes.source()))),
        );
        if self.filter != Filter::Off {
            fields.push(format!("filter: {:?}", self.filter));
        }
        let changed = DIALS
            .iter()
            .filter(|dial| (dial.get)(self) != (dial.get)(&Self::default()));
        fields.extend(changed.map(|dial| format!("{}: {}", dial.name, (dial.get)(self))));
        fields
    }
}

fn read_notes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Pattern>, D::Error> {
    let source = String::deserialize(deserializer)?;
    Layer::parse_notes(&source)
        .map(Some)
        .map_err(|error| de::Error::custom(format_args!("in `notes`, {error}")))
}
