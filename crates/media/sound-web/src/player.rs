//! Keeps what is sounding in step with what the page has asked for.

use std::collections::BTreeMap;

use gloo_timers::callback::Interval;
use sound::{Bank, Effect, Score};
use web_sys::{AudioContext, AudioContextState};

use crate::mixer::Mixer;
use crate::patch::{Fallible, glide};
use crate::performance::Performance;

const TICK_MILLISECONDS: u32 = 100;
const CROSS_FADE: f64 = 1.4;
const SEEK_FADE: f64 = 0.15;
const VOLUME_FADE: f64 = 0.08;
/// The same effect twice within this many seconds would only be louder.
const SAME_MOMENT: f64 = 0.03;

/// What the page wants. It is kept even while there is no device to play it on.
pub struct Player {
    bank: Bank,
    /// A pack's sounds, which come before ours.
    overlay: Bank,
    /// Tables are not read until a sound is wanted, which keeps the page quick to start.
    unread: Vec<&'static str>,
    pub music: Option<String>,
    pub danger: f32,
    pub music_volume: f32,
    pub effects_volume: f32,
    pub hidden: bool,
    device: Option<Device>,
    ticker: Option<Interval>,
}

struct Device {
    context: AudioContext,
    mixer: Mixer,
    playing: Option<Performance>,
    is_playing_pack: bool,
    /// Scores that are fading out, and when each can be dropped.
    leaving: Vec<(f64, Performance)>,
    last_played: BTreeMap<String, f64>,
}

impl Player {
    pub fn new() -> Self {
        Self {
            bank: Bank::default(),
            overlay: Bank::default(),
            unread: sound::COMMON.to_vec(),
            music: None,
            danger: 0.0,
            music_volume: 1.0,
            effects_volume: 1.0,
            hidden: false,
            device: None,
            ticker: None,
        }
    }

    pub fn load(&mut self, tables: &[&'static str]) {
        self.unread.extend(tables);
    }

    pub fn bank(&mut self) -> &Bank {
        for table in self.unread.drain(..) {
            // The content checks report a faulty table. Here it only means silence.
            self.bank.add(table).ok();
        }
        &self.bank
    }

    pub fn wake(&mut self) -> Fallible {
        if self.device.is_none() {
            self.device = Some(Device::open(self.music_volume, self.effects_volume)?);
        }
        self.follow_visibility()
    }

    /// Stopping the audio clock while the tab is hidden pauses the music exactly where it is.
    pub fn follow_visibility(&mut self) -> Fallible {
        let Some(Device { context, .. }) = &self.device else {
            return Ok(());
        };
        if self.hidden == self.ticker.is_some() {
            let start = || Interval::new(TICK_MILLISECONDS, || crate::attempt(Player::tick));
            self.ticker = (!self.hidden).then(start);
        }
        // The state lags behind requests, so it cannot be used to skip one.
        let change = if self.hidden {
            context.suspend()?
        } else {
            context.resume()?
        };
        wasm_bindgen_futures::spawn_local(async move {
            // A refusal means silence until the next gesture tries again.
            wasm_bindgen_futures::JsFuture::from(change).await.ok();
        });
        Ok(())
    }

    pub fn follow_volumes(&self) -> Fallible {
        let Some(Device { mixer, .. }) = &self.device else {
            return Ok(());
        };
        glide(
            &mixer.music.volume.gain(),
            loudness(self.music_volume),
            mixer.now(),
            VOLUME_FADE,
        )?;
        glide(
            &mixer.effects.volume.gain(),
            loudness(self.effects_volume),
            mixer.now(),
            VOLUME_FADE,
        )
    }

    pub fn effect(&mut self, id: &str) -> Fallible {
        if self.device.is_none() || self.hidden || self.effects_volume == 0.0 {
            return Ok(());
        }
        self.bank();
        let effect = self.overlay.effect(id).or(self.bank.effect(id));
        let (Some(device), Some(effect)) = (&mut self.device, effect) else {
            return Ok(());
        };
        let now = device.mixer.now();
        if device
            .last_played
            .get(id)
            .is_some_and(|last| now - last < SAME_MOMENT)
        {
            return Ok(());
        }
        device.last_played.insert(id.to_owned(), now);
        device.mixer.play_varied(effect)
    }

    pub fn tick(&mut self) -> Fallible {
        self.bank();
        let Some(device) = &mut self.device else {
            return Ok(());
        };
        if device.context.state() != AudioContextState::Running {
            return Ok(());
        }
        // Muted music is not played at all, which spares the battery.
        let wanted = self
            .music
            .as_deref()
            .filter(|_| self.music_volume > 0.0)
            .and_then(|id| self.overlay.score(id).or(self.bank.score(id)));
        let is_from_pack = wanted.is_some_and(|score| self.overlay.contains(&score.id));
        let is_same =
            wanted.map(|score| score.id.as_str()) == device.playing.as_ref().map(Performance::id);
        if !is_same || is_from_pack != device.is_playing_pack {
            device.is_playing_pack = is_from_pack;
            device.change_score(wanted, 0, self.danger, CROSS_FADE)?;
        }
        device.advance(self.danger)
    }

    pub fn position(&self) -> Option<f64> {
        let device = self.device.as_ref()?;
        Some(
            device
                .playing
                .as_ref()?
                .position(device.mixer.now())
                .max(0.0),
        )
    }

    pub fn seek(&mut self, cycle: u64) -> Fallible {
        let Some(device) = &mut self.device else {
            return Ok(());
        };
        let score = self.music.as_deref().and_then(|id| self.bank.score(id));
        device.change_score(score, cycle, self.danger, SEEK_FADE)
    }

    pub fn replace_score(&mut self, score: Score) -> Fallible {
        self.bank();
        self.bank.set_score(score.clone());
        match &mut self.device {
            Some(Device {
                mixer,
                playing: Some(playing),
                ..
            }) if playing.id() == score.id => playing.revise(mixer, score, self.danger),
            _ => Ok(()),
        }
    }

    pub fn dress(&mut self, bank: Bank) {
        if let Some(device) = &mut self.device {
            for effect in self.overlay.effects().chain(bank.effects()) {
                device.mixer.forget_recordings(&effect.id);
            }
        }
        self.overlay = bank;
    }

    pub fn replace_effect(&mut self, effect: Effect) {
        self.bank();
        if let Some(device) = &mut self.device {
            device.mixer.forget_recordings(&effect.id);
        }
        self.bank.set_effect(effect);
    }
}

impl Device {
    fn open(music_volume: f32, effects_volume: f32) -> Fallible<Self> {
        let context = AudioContext::new()?;
        let mixer = Mixer::new(&context)?;
        mixer.music.volume.gain().set_value(loudness(music_volume));
        mixer
            .effects
            .volume
            .gain()
            .set_value(loudness(effects_volume));

        Ok(Self {
            context,
            mixer,
            playing: None,
            is_playing_pack: false,
            leaving: Vec::new(),
            last_played: BTreeMap::new(),
        })
    }

    fn change_score(
        &mut self,
        score: Option<&Score>,
        cycle: u64,
        danger: f32,
        fade: f64,
    ) -> Fallible {
        let now = self.mixer.now();
        if let Some(mut old) = self.playing.take() {
            old.fade_out(now, fade)?;
            self.leaving.push((now + fade * 2.0, old));
        }
        self.playing = score
            .map(|score| Performance::start(&self.mixer, score.clone(), cycle, danger))
            .transpose()?;
        self.advance(danger)
    }

    fn advance(&mut self, danger: f32) -> Fallible {
        let now = self.mixer.now();
        self.mixer.release_ended();
        self.leaving.retain(|(silent, _)| *silent > now);
        let Some(playing) = &mut self.playing else {
            return Ok(());
        };
        playing.set_danger(danger, now)?;
        playing.schedule(&mut self.mixer)
    }
}

/// The ear hears ratios, so half way along a slider should be well under half the amplitude.
fn loudness(volume: f32) -> f32 {
    volume * volume.sqrt()
}
