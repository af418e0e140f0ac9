//! The strip that all of one voice's notes pass through: its level, its place, and its sends.

use sound::mix::{ROOM_SECONDS, room_blend};
use sound::{Knob, Note};
use web_sys::{AudioNode, AudioParam, GainNode, StereoPannerNode};

use crate::mixer::Mixer;
use crate::patch::{Fallible, Patch, glide};

/// A change of pan or send is spread over this many seconds, since earlier notes may still be ringing.
const SMOOTHING: f64 = 0.02;

/// A parameter that is touched only when its value changes.
struct Setting {
    parameter: AudioParam,
    value: f32,
}

impl Setting {
    fn at_zero(parameter: AudioParam) -> Self {
        Self {
            parameter,
            value: 0.0,
        }
    }

    fn change(&mut self, value: f32, time: f64, seconds: f64) -> Fallible {
        if value == self.value {
            return Ok(());
        }
        self.value = value;
        glide(&self.parameter, value, time, seconds)
    }
}

pub struct Channel {
    patch: Patch,
    pub input: GainNode,
    level: Setting,
    pan: Setting,
    /// One for each room, then one for the echo. Each is made when it is first wanted.
    sends: [Option<Setting>; ROOM_SECONDS.len() + 1],
    /// When the last fade to nothing will be over.
    silent_from: f64,
}

impl Channel {
    /// Starts silent.
    pub fn new(mixer: &Mixer) -> Fallible<Self> {
        let mut patch = Patch::new(&mixer.context);
        let panner: StereoPannerNode =
            patch.add(mixer.context.create_stereo_panner()?, &mixer.music.volume)?;
        let input = patch.gain(0.0, &panner)?;
        let (level, pan) = (
            Setting::at_zero(input.gain()),
            Setting::at_zero(panner.pan()),
        );
        Ok(Self {
            patch,
            input,
            level,
            pan,
            sends: Default::default(),
            silent_from: 0.0,
        })
    }

    pub fn fade_to(&mut self, level: f32, now: f64, seconds: f64) -> Fallible {
        if level > 0.0 {
            self.silent_from = f64::INFINITY;
        } else {
            self.silent_from = self.silent_from.min(now + seconds);
        }
        self.level.change(level, now, seconds)
    }

    pub fn is_heard_at(&self, time: f64) -> bool {
        time < self.silent_from
    }

    /// Sets the pan and the sends for a note that starts at `time`.
    pub fn prepare(
        &mut self,
        mixer: &mut Mixer,
        note: &Note,
        time: f64,
        echo: &AudioNode,
    ) -> Fallible {
        // The change must be over before the note's attack, by which the ear places it.
        let time = (time - SMOOTHING * 2.0).max(0.0);
        self.pan
            .change(note.get(Knob::Pan) * 2.0 - 1.0, time, SMOOTHING)?;
        let rooms = room_blend(note.get(Knob::Size)).map(|share| share * note.get(Knob::Reverb));
        for (index, amount) in rooms.into_iter().chain([note.get(Knob::Echo)]).enumerate() {
            if amount > 0.0 && self.sends[index].is_none() {
                let into = if index < rooms.len() {
                    mixer.music.room(index)?.into()
                } else {
                    echo.clone()
                };
                let send = self.patch.gain(0.0, &into)?;
                self.input.connect_with_audio_node(&send)?;
                self.sends[index] = Some(Setting::at_zero(send.gain()));
            }
            if let Some(send) = &mut self.sends[index] {
                send.change(amount, time, SMOOTHING)?;
            }
        }
        Ok(())
    }
}
