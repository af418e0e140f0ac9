//! Scores, and the notes that they hold in each cycle.

mod control;
mod entry;
mod voice;
mod waveform;

use serde::Deserialize;

pub use control::{Control, Knob, Shape, SlowWave};
pub use voice::{Part, Voice};
pub use waveform::Waveform;

use crate::pattern::common_period;
use crate::{Drum, Event, Fraction, SoundError, pitch, within};

/// Beyond this many cycles, nobody will notice that a score has come round.
const LONGEST_LOOP: u64 = 256;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub id: String,
    /// Cycles a minute.
    pub tempo: f32,
    #[serde(default = "unity")]
    pub gain: f32,
    /// Each section's name and its length in cycles.
    #[serde(default)]
    pub form: Vec<(String, u32)>,
    pub voices: Vec<Voice>,
}

fn unity() -> f32 {
    1.0
}

/// One event of a voice, with every control settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Cycles from the start of its cycle.
    pub offset: f64,
    /// In cycles.
    pub duration: f64,
    pub sound: Sound,
    controls: [f32; Knob::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Tone { midi: f32, waveform: Waveform },
    Drum(Drum),
}

impl Note {
    pub fn get(&self, knob: Knob) -> f32 {
        self.controls[knob as usize]
    }
}

impl Score {
    pub const TEMPO: std::ops::RangeInclusive<f32> = 1.0..=240.0;

    /// Reads one table entry.
    pub fn parse(entry: &str) -> Result<Self, SoundError> {
        let score: Self = crate::from_ron(crate::without_comma(entry))?;
        score.validate()?;
        Ok(score)
    }

    pub fn seconds_a_cycle(&self) -> f64 {
        60.0 / f64::from(self.tempo)
    }

    /// The section in which this cycle falls, and how many of the section's cycles come before it.
    pub fn section_at(&self, cycle: u64) -> Option<(&str, u64)> {
        let mut left = cycle.checked_rem(self.form_length())?;
        for (name, length) in &self.form {
            match left.checked_sub(u64::from(*length)) {
                Some(rest) => left = rest,
                None => return Some((name, left)),
            }
        }
        None
    }

    /// The notes that a voice starts in this cycle, in order.
    pub fn notes(&self, voice: &Voice, cycle: u64) -> Vec<Note> {
        let events = self.events(voice, cycle);
        events
            .iter()
            .filter_map(|event| settle(voice, event, cycle))
            .collect()
    }

    /// The fewest cycles after which every voice plays the same notes again.
    pub fn loop_length(&self) -> u64 {
        let throughout = self
            .voices
            .iter()
            .flat_map(|voice| &voice.parts)
            .filter(|part| part.sections.is_empty());
        let periods = throughout
            .map(|part| part.notes.period())
            .chain([Some(self.form_length().max(1))]);
        let sure = common_period(periods)
            .unwrap_or(LONGEST_LOOP)
            .min(LONGEST_LOOP);
        let cycles: Vec<Vec<Vec<Event>>> = (0..sure)
            .map(|cycle| {
                self.voices
                    .iter()
                    .map(|voice| self.events(voice, cycle))
                    .collect()
            })
            .collect();
        let repeats_after = |length: usize| cycles[length..] == cycles[..cycles.len() - length];
        (1..sure)
            .find(|&length| sure.is_multiple_of(length) && repeats_after(length as usize))
            .unwrap_or(sure)
    }

    /// Refuses a score that cannot be played.
    pub fn validate(&self) -> Result<(), SoundError> {
        within("tempo", self.tempo, Self::TEMPO)?;
        within("gain", self.gain, 0.0..=4.0)?;
        for (_, length) in &self.form {
            within(
                "a section's length",
                *length as f32,
                1.0..=LONGEST_LOOP as f32,
            )?;
        }
        for voice in &self.voices {
            let (silent, full) = voice.danger.unwrap_or_default();
            within("danger", silent, 0.0..=1.0)?;
            within("danger", full, 0.0..=1.0)?;
            let mut sections = voice.parts.iter().flat_map(|part| &part.sections);
            if let Some(section) =
                sections.find(|&section| self.form.iter().all(|(name, _)| name != section))
            {
                return Err(SoundError::UnknownSection {
                    voice: voice.name.clone(),
                    section: section.clone(),
                });
            }
        }
        Ok(())
    }

    /// The ways in which a playable score falls short of a theme.
    pub(crate) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let cycles = self.loop_length();
        let seconds = cycles as f64 * self.seconds_a_cycle();
        if seconds < 59.999 {
            faults.push(format!(
                "repeats after {seconds:.0} seconds, which is under a minute"
            ));
        }
        if self.voices.len() < 3 {
            faults.push("has fewer than three voices".to_owned());
        }
        if self.voices.iter().all(|voice| voice.presence(0.0) == 0.0) {
            faults.push("is silent when there is no danger".to_owned());
        }
        for voice in &self.voices {
            if (0..cycles).all(|cycle| self.events(voice, cycle).is_empty()) {
                faults.push(format!("has a voice, `{}`, that never plays", voice.name));
            }
        }
        faults
    }

    /// In cycles, or 0 if the score has no sections.
    pub fn form_length(&self) -> u64 {
        self.form.iter().map(|(_, length)| u64::from(*length)).sum()
    }

    /// A voice's events in this cycle, timed from the cycle's start.
    fn events<'a>(&self, voice: &'a Voice, cycle: u64) -> Vec<Event<'a>> {
        let now = self.section_at(cycle);
        let playing = voice.parts.iter().find_map(|part| match now {
            _ if part.sections.is_empty() => Some((part, cycle)),
            Some((name, within)) if part.sections.iter().any(|section| section == name) => {
                Some((part, within))
            }
            _ => None,
        });
        let Some((part, cycle)) = playing else {
            return Vec::new();
        };
        let origin = Fraction::whole(cycle.into());
        let from_origin = |event: Event<'a>| {
            Some(Event {
                start: event.start.minus(origin).ok()?,
                end: event.end.minus(origin).ok()?,
                ..event
            })
        };
        // A cycle too fine to count is a rest: the music must go on.
        part.notes
            .events(cycle)
            .unwrap_or_default()
            .into_iter()
            .filter_map(from_origin)
            .collect()
    }
}

fn settle(voice: &Voice, event: &Event, cycle: u64) -> Option<Note> {
    let time = event.start.plus(Fraction::whole(cycle.into())).ok()?;
    let controls = Knob::ALL.map(|knob| voice.control_at(knob, time));
    let sound = match Drum::named(event.value) {
        Some(drum) => Sound::Drum(drum),
        None => Sound::Tone {
            midi: pitch::midi(event.value)? + controls[Knob::Transpose as usize],
            waveform: voice.waveform_at(time),
        },
    };
    let offset = event.start.to_f64();
    Some(Note {
        offset,
        duration: event.end.to_f64() - offset,
        sound,
        controls,
    })
}
