//! The part of the graph that lasts as long as the context, and whatever is sounding through it.
//!
//! ```text
//! notes → a voice's channel → music bus → duck ─┬→ soft limit → speakers
//!                    effects → effects bus ─────┘
//! ```

use std::collections::BTreeMap;

use sound::mix::{LIMIT_RANGE, limit_curve};
use sound::signal::{self, Noise};
use sound::{Effect, Role, Waveform, pitch};
use web_sys::{AudioBuffer, BaseAudioContext, GainNode, PeriodicWave, PeriodicWaveOptions};

use crate::bus::Bus;
use crate::patch::{Fallible, Patch, glide};

/// Past this many notes and effects at once, new notes are dropped rather than let the sound break up.
const MOST_SOUNDING: usize = 320;
/// Short effects are heard most often, so they are rendered this many times with different noise.
const TAKES: u32 = 3;
const SHORT_EFFECT_SECONDS: f32 = 0.5;
/// Decibels of variation in level for each semitone of variation in pitch.
const LEVEL_VARIATION: f32 = 0.6;
pub const EFFECTS_ROOM: usize = 1;
/// How much of the music is left under a fanfare.
const DUCKED: f32 = 0.3;

pub struct Mixer {
    pub context: BaseAudioContext,
    pub music: Bus,
    pub effects: Bus,
    duck: GainNode,
    _output: Patch,
    waves: BTreeMap<&'static str, PeriodicWave>,
    recordings: BTreeMap<(String, u32), AudioBuffer>,
    /// Each note or effect, and when it ends.
    sounding: Vec<(f64, Patch)>,
    chance: Noise,
    plays: u32,
}

impl Mixer {
    pub fn new(context: &BaseAudioContext) -> Fallible<Self> {
        let mut output = Patch::new(context);
        let limit = output.add(context.create_wave_shaper()?, &context.destination())?;
        limit.set_curve_opt_f32_slice(Some(&mut limit_curve()));
        let sum = output.gain(1.0 / LIMIT_RANGE, &limit)?;
        let duck = output.gain(1.0, &sum)?;
        Ok(Self {
            context: context.clone(),
            music: Bus::new(context, &duck)?,
            effects: Bus::new(context, &sum)?,
            duck,
            _output: output,
            waves: BTreeMap::new(),
            recordings: BTreeMap::new(),
            sounding: Vec::new(),
            chance: Noise::new(0),
            plays: 0,
        })
    }

    pub fn now(&self) -> f64 {
        self.context.current_time()
    }

    /// Keeps a patch plugged in until it has ended.
    pub fn hold(&mut self, patch: Patch, end: f64) {
        self.sounding.push((end, patch));
    }

    pub fn is_full(&self) -> bool {
        self.sounding.len() >= MOST_SOUNDING
    }

    pub fn release_ended(&mut self) {
        let now = self.now();
        self.sounding.retain(|(end, _)| *end > now);
    }

    pub fn wave(&mut self, waveform: Waveform) -> Fallible<PeriodicWave> {
        if let Some(wave) = self.waves.get(waveform.name) {
            return Ok(wave.clone());
        }
        let sines: js_sys::Array = [0.0]
            .into_iter()
            .chain(waveform.harmonics())
            .map(js_sys::Number::from)
            .collect();
        let options = PeriodicWaveOptions::new();
        options.set_imag(&sines);
        options.set_disable_normalization(true);
        let wave = PeriodicWave::new_with_options(&self.context, &options)?;
        self.waves.insert(waveform.name, wave.clone());
        Ok(wave)
    }

    /// An effect's samples, which are rendered when they are first wanted.
    pub fn recording(&mut self, effect: &Effect, take: u32) -> Fallible<AudioBuffer> {
        let key = (effect.id.clone(), take);
        if let Some(recording) = self.recordings.get(&key) {
            return Ok(recording.clone());
        }
        let sample_rate = self.context.sample_rate();
        let samples = effect.render(sample_rate, take);
        let recording = self
            .context
            .create_buffer(1, samples.len() as u32, sample_rate)?;
        recording.copy_to_channel(&samples, 0)?;
        self.recordings.insert(key, recording.clone());
        Ok(recording)
    }

    pub fn forget_recordings(&mut self, id: &str) {
        self.recordings.retain(|(recorded, _), _| recorded != id);
    }

    /// Plays an effect now, a little differently from last time.
    pub fn play_varied(&mut self, effect: &Effect) -> Fallible {
        self.plays = self.plays.wrapping_add(1);
        let take = if effect.seconds() < SHORT_EFFECT_SECONDS {
            self.plays % TAKES
        } else {
            0
        };
        let rate = pitch::ratio(self.chance.sample() * effect.vary);
        let level =
            signal::amplitude(self.chance.sample() * effect.vary.min(2.0) * LEVEL_VARIATION);
        self.play(effect, take, rate, level)
    }

    pub fn play(&mut self, effect: &Effect, take: u32, rate: f32, level: f32) -> Fallible {
        let recording = self.recording(effect, take)?;
        let mut patch = Patch::new(&self.context);
        let dry = patch.gain(level, &self.effects.volume)?;
        let source = patch.add(self.context.create_buffer_source()?, &dry)?;
        if effect.reverb > 0.0 {
            let room = self.effects.room(EFFECTS_ROOM)?;
            let send = patch.gain(effect.reverb, &room)?;
            dry.connect_with_audio_node(&send)?;
        }
        source.set_buffer(Some(&recording));
        source.playback_rate().set_value(rate);
        source.start()?;

        let seconds = recording.duration() / f64::from(rate);
        if effect.role == Role::Fanfare {
            self.duck_music(seconds)?;
        }
        // The sound starts a few milliseconds after the clock was read.
        self.hold(patch, self.now() + seconds + 0.1);
        Ok(())
    }

    /// A fanfare has its own tune, so the music makes way.
    fn duck_music(&self, seconds: f64) -> Fallible {
        let (level, now) = (self.duck.gain(), self.now());
        level.cancel_scheduled_values(now)?;
        glide(&level, DUCKED, now, 0.15)?;
        glide(&level, 1.0, now + seconds * 0.7, 1.5)
    }
}
