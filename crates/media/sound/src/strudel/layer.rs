//! One of a program's patterns with its controls, and the voice that it becomes.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::remark::Remark;
use crate::{Control, Knob, Part, Pattern, PatternError, SlowWave, Voice};

/// Strudel's names for each control.
const CONTROLS: [(Knob, &[&str]); 14] = [
    (Knob::Gain, &["gain"]),
    (Knob::Attack, &["attack", "att"]),
    (Knob::Decay, &["decay", "dec"]),
    (Knob::Sustain, &["sustain", "sus"]),
    (Knob::Release, &["release", "rel"]),
    (Knob::Length, &["clip", "legato"]),
    (Knob::Pan, &["pan"]),
    (Knob::Cutoff, &["lpf", "cutoff", "lp"]),
    (Knob::Resonance, &["lpq", "resonance"]),
    (Knob::Sweep, &["lpenv"]),
    (Knob::Reverb, &["room"]),
    (Knob::Size, &["size", "roomsize", "rsize"]),
    (Knob::Echo, &["delay"]),
    (Knob::Transpose, &["transpose"]),
];

pub fn knob_called(name: &str) -> Option<Knob> {
    let found = CONTROLS.iter().find(|(_, names)| names.contains(&name));
    found.map(|(knob, _)| *knob)
}

/// A string in mini-notation, which has yet to be parsed.
#[derive(Clone, Debug)]
pub struct Notation {
    pub source: Rc<str>,
    line: usize,
    /// Apart, so that thirds stay exact.
    slower: f32,
    faster: f32,
}

#[derive(Clone, Debug)]
pub enum Setting {
    Number(f32),
    Notation(Notation),
    Wave(SlowWave),
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub label: Option<String>,
    pub notes: Option<Notation>,
    pub sound: Option<Notation>,
    /// Each with its line.
    pub controls: BTreeMap<Knob, (Setting, usize)>,
}

/// `slow` or `fast`, and by how much.
#[derive(Clone, Copy)]
pub enum Pace {
    Slow(f32),
    Fast(f32),
}

impl Notation {
    pub fn new(source: &str, line: usize) -> Self {
        Self {
            source: source.trim_end().into(),
            line,
            slower: 1.0,
            faster: 1.0,
        }
    }

    fn change(&mut self, pace: Pace) {
        match pace {
            Pace::Slow(times) => self.slower *= times,
            Pace::Fast(times) => self.faster *= times,
        }
    }

    /// It is parsed as it was written first, so that a fault's column is the composer's own.
    fn parse<T, E>(&self, parse: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
        parse(&self.source)?;
        let mut paced = self.source.to_string();
        for (sign, times) in [('/', self.slower), ('*', self.faster)] {
            if times != 1.0 {
                paced = format!("[{paced}]{sign}{times}");
            }
        }
        parse(&paced)
    }

    fn read(
        &self,
        parse: fn(&str) -> Result<Pattern, PatternError>,
        so: &str,
    ) -> Result<Pattern, Remark> {
        self.parse(parse).map_err(|error| {
            let below = error.place().map_or(0, |place| place.line - 1);
            Remark::new(self.line + below, format!("{so}: in its pattern, {error}"))
        })
    }
}

impl Setting {
    pub fn change(&mut self, pace: Pace) {
        match (self, pace) {
            (Self::Number(_), _) => {}
            (Self::Notation(notation), _) => notation.change(pace),
            (Self::Wave(wave), Pace::Slow(times)) => wave.cycles *= times,
            (Self::Wave(wave), Pace::Fast(times)) => wave.cycles /= times,
        }
    }

    /// A number or a wave beyond the knob's range is brought within it.
    fn into_control(self, knob: Knob, line: usize, remarks: &mut Vec<Remark>) -> Option<Control> {
        let (name, range) = (knob.name(), knob.range());
        let mut clamped = |value: f32| {
            let nearest = value.clamp(*range.start(), *range.end());
            if nearest != value {
                remarks.push(Remark::new(
                    line,
                    format!("{name} cannot be {value}, so it is {nearest}"),
                ));
            }
            nearest
        };
        let parse = |text: &str| Control::parse(knob, text);
        let control = match self {
            Self::Number(number) => parse(&clamped(number).to_string()),
            Self::Notation(notation) => notation.parse(parse),
            Self::Wave(wave) => {
                let (from, to) = (clamped(wave.from), clamped(wave.to));
                parse(&Control::Wave(SlowWave { from, to, ..wave }).to_string())
            }
        };
        let fault = |error| remarks.push(Remark::new(line, format!("{name} is left out: {error}")));
        control.map_err(fault).ok()
    }
}

impl Layer {
    pub fn change(&mut self, pace: Pace) {
        for notation in self.notes.iter_mut().chain(&mut self.sound) {
            notation.change(pace);
        }
        for (setting, _) in self.controls.values_mut() {
            setting.change(pace);
        }
    }

    /// With notes, its sound is a waveform. Without, it is drums.
    pub fn into_voice(self, number: usize, remarks: &mut Vec<Remark>) -> Option<Voice> {
        let (notes, wave) = match self.notes {
            Some(notes) => (notes, self.sound),
            None => (self.sound?, None),
        };
        let mut noted =
            |read: Result<Pattern, Remark>| read.map_err(|remark| remarks.push(remark)).ok();
        let notes = noted(notes.read(Voice::parse_notes, "this voice is left out"))?;
        let wave =
            wave.and_then(|wave| noted(wave.read(Voice::parse_wave, "this sound is left out")));
        let mut controls = BTreeMap::new();
        for (knob, (setting, line)) in self.controls {
            controls.extend(
                setting
                    .into_control(knob, line, remarks)
                    .map(|control| (knob, control)),
            );
        }
        let sections = Vec::new();
        Some(Voice {
            name: format!("{} {number}", self.label.as_deref().unwrap_or("voice")),
            parts: vec![Part { sections, notes }],
            wave,
            controls,
            danger: None,
        })
    }
}
