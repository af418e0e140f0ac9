//! One instrument of a score, and how it is read from a table.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de;

use super::{Control, Knob, Waveform};
use crate::{Drum, Fraction, Pattern, PatternError, pitch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub name: String,
    pub parts: Vec<Part>,
    pub wave: Option<Pattern>,
    pub controls: BTreeMap<Knob, Control>,
    /// The danger at which the voice is silent, and the danger at which it is full.
    pub danger: Option<(f32, f32)>,
}

/// What a voice plays in some sections or, with none named, throughout.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub sections: Vec<String>,
    pub notes: Pattern,
}

impl Voice {
    pub fn parse_notes(source: &str) -> Result<Pattern, PatternError> {
        let playable = |word: &str| Drum::named(word).is_some() || pitch::midi(word).is_some();
        Pattern::parse_of(
            source,
            "a note such as `f#4` or a drum such as `bd`",
            playable,
        )
    }

    pub fn parse_wave(source: &str) -> Result<Pattern, PatternError> {
        let expected = format!(
            "one of {}",
            Waveform::ALL.map(|waveform| waveform.name).join(", ")
        );
        Pattern::parse_of(source, &expected, |word| Waveform::named(word).is_some())
    }

    /// How much of the voice is heard at this danger, from 0 to 1.
    pub fn presence(&self, danger: f32) -> f32 {
        match self.danger {
            None => 1.0,
            Some((silent, full)) if silent == full => f32::from(danger >= full),
            Some((silent, full)) => ((danger - silent) / (full - silent)).clamp(0.0, 1.0),
        }
    }

    pub(super) fn control_at(&self, knob: Knob, time: Fraction) -> f32 {
        self.controls
            .get(&knob)
            .and_then(|control| control.at(time))
            .unwrap_or(knob.default_value())
    }

    pub(super) fn waveform_at(&self, time: Fraction) -> Waveform {
        let name = self.wave.as_ref().and_then(|wave| wave.value_at(time));
        name.and_then(Waveform::named).unwrap_or(Waveform::DEFAULT)
    }
}

impl<'de> Deserialize<'de> for Voice {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Voice", &[], VoiceVisitor)
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Name,
    Notes,
    Wave,
    Danger,
    Knob(Knob),
}

struct VoiceVisitor;

impl<'de> de::Visitor<'de> for VoiceVisitor {
    type Value = Voice;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a voice")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut fields: A) -> Result<Voice, A::Error> {
        let mut voice = Voice::default();
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Name => voice.name = fields.next_value()?,
                Field::Notes => voice.parts = fields.next_value_seed(PartsVisitor)?,
                Field::Danger => voice.danger = Some(fields.next_value()?),
                Field::Wave => {
                    let source: String = fields.next_value()?;
                    voice.wave = Some(Voice::parse_wave(&source).map_err(fault_in("wave"))?);
                }
                Field::Knob(knob) => {
                    let control = Control::checked(knob, fields.next_value()?)
                        .map_err(fault_in(knob.name()))?;
                    voice.controls.insert(knob, control);
                }
            }
        }
        if voice.parts.is_empty() {
            return Err(de::Error::missing_field("notes"));
        }
        Ok(voice)
    }
}

fn fault_in<Cause: fmt::Display, E: de::Error>(field: &str) -> impl Fn(Cause) -> E {
    move |cause| E::custom(format_args!("in `{field}`, {cause}"))
}

struct PartsVisitor;

fn part<E: de::Error>(sections: &str, source: &str) -> Result<Part, E> {
    let sections = sections.split_whitespace().map(str::to_owned).collect();
    Ok(Part {
        sections,
        notes: Voice::parse_notes(source).map_err(fault_in("notes"))?,
    })
}

impl<'de> de::DeserializeSeed<'de> for PartsVisitor {
    type Value = Vec<Part>;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Vec<Part>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for PartsVisitor {
    type Value = Vec<Part>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a pattern in quotes, or a map from sections to patterns")
    }

    fn visit_str<E: de::Error>(self, source: &str) -> Result<Vec<Part>, E> {
        Ok(vec![part("", source)?])
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Vec<Part>, A::Error> {
        let mut parts = Vec::new();
        while let Some((sections, source)) = entries.next_entry::<String, String>()? {
            parts.push(part(&sections, &source)?);
        }
        Ok(parts)
    }
}
