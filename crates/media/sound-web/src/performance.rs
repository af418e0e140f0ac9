//! A score being played: it hands notes to the audio clock well before they are due.

use sound::{Knob, Note, Score};
use web_sys::{DelayNode, GainNode};

use crate::channel::Channel;
use crate::mixer::Mixer;
use crate::note::{self, Timing};
use crate::patch::{Fallible, Patch, glide};

/// The page can stall for nearly this many seconds before a note is missed.
pub const LOOK_AHEAD: f64 = 1.2;
/// The first note waits this long, so that it is not already late.
pub const LEAD_IN: f64 = 0.1;
const FADE_IN: f64 = 0.6;
/// How long a layer takes to follow the danger.
const LAYER_FADE: f64 = 1.6;
/// In seconds. A slip such as `c3/1000` must not drone on long after it is put right.
const LONGEST_NOTE: f64 = 40.0;
const ECHO_CYCLES: f64 = 3.0 / 16.0;
const LONGEST_ECHO: f64 = 1.5;
const ECHO_FEEDBACK: f32 = 0.35;
const ECHO_CUTOFF: f32 = 2400.0;

pub struct Performance {
    score: Score,
    channels: Vec<Channel>,
    echo: DelayNode,
    echo_level: GainNode,
    _echo_patch: Patch,
    /// When cycle 0 began, or would have at this tempo.
    origin: f64,
    /// Every note before this point, in cycles, has been handed over.
    scheduled_to: f64,
    /// The notes of the cycle last looked at, voice by voice.
    upcoming: Option<(u64, Vec<Vec<Note>>)>,
}

impl Performance {
    /// Fades in, from the start of a cycle.
    pub fn start(mixer: &Mixer, score: Score, cycle: u64, danger: f32) -> Fallible<Self> {
        let mut patch = Patch::new(&mixer.context);
        let echo_level = patch.gain(1.0, &mixer.music.volume)?;
        let dulled = patch.low_pass(ECHO_CUTOFF, -3.0, &echo_level)?;
        let echo = patch.add(
            mixer
                .context
                .create_delay_with_max_delay_time(LONGEST_ECHO)?,
            &dulled,
        )?;
        echo.delay_time().set_value(echo_seconds(&score));
        let feedback = patch.gain(ECHO_FEEDBACK, &echo)?;
        dulled.connect_with_audio_node(&feedback)?;

        let mut performance = Self {
            channels: score
                .voices
                .iter()
                .map(|_| Channel::new(mixer))
                .collect::<Fallible<_>>()?,
            echo,
            echo_level,
            _echo_patch: patch,
            origin: mixer.now() + LEAD_IN - cycle as f64 * score.seconds_a_cycle(),
            scheduled_to: cycle as f64,
            upcoming: None,
            score,
        };
        performance.set_levels(danger, mixer.now(), FADE_IN)?;
        Ok(performance)
    }

    pub fn id(&self) -> &str {
        &self.score.id
    }

    /// The point in the score, in cycles, that sounds at this time.
    pub fn position(&self, time: f64) -> f64 {
        (time - self.origin) / self.score.seconds_a_cycle()
    }

    pub fn set_danger(&mut self, danger: f32, now: f64) -> Fallible {
        self.set_levels(danger, now, LAYER_FADE)
    }

    /// Goes on from the same point with an edited score.
    pub fn revise(&mut self, mixer: &Mixer, score: Score, danger: f32) -> Fallible {
        self.origin += self.scheduled_to * (self.score.seconds_a_cycle() - score.seconds_a_cycle());
        while self.channels.len() < score.voices.len() {
            self.channels.push(Channel::new(mixer)?);
        }
        glide(
            &self.echo.delay_time(),
            echo_seconds(&score),
            mixer.now(),
            FADE_IN,
        )?;
        self.score = score;
        self.upcoming = None;
        self.set_levels(danger, mixer.now(), FADE_IN)
    }

    pub fn fade_out(&mut self, now: f64, seconds: f64) -> Fallible {
        glide(&self.echo_level.gain(), 0.0, now, seconds)?;
        self.channels
            .iter_mut()
            .try_for_each(|channel| channel.fade_to(0.0, now, seconds))
    }

    /// Hands over the notes that start in the next [`LOOK_AHEAD`] seconds. Any that are already late are skipped.
    pub fn schedule(&mut self, mixer: &mut Mixer) -> Fallible {
        let now = mixer.now();
        let from = self.scheduled_to.max(self.position(now));
        let to = self.position(now + LOOK_AHEAD).max(from);
        self.scheduled_to = to;
        for cycle in from as u64..to.ceil() as u64 {
            let voices = self.take_notes(cycle);
            for (voice, notes) in voices.iter().enumerate() {
                let placed = notes.iter().map(|note| (cycle as f64 + note.offset, note));
                for (position, note) in placed.filter(|(position, _)| (from..to).contains(position))
                {
                    self.play(mixer, voice, note, position)?;
                }
            }
            self.upcoming = Some((cycle, voices));
        }
        Ok(())
    }

    fn take_notes(&mut self, cycle: u64) -> Vec<Vec<Note>> {
        match self.upcoming.take() {
            Some((known, voices)) if known == cycle => voices,
            _ => self
                .score
                .voices
                .iter()
                .map(|voice| self.score.notes(voice, cycle))
                .collect(),
        }
    }

    fn play(&mut self, mixer: &mut Mixer, voice: usize, note: &Note, position: f64) -> Fallible {
        let cycle_seconds = self.score.seconds_a_cycle();
        let start = self.origin + position * cycle_seconds;
        let held = note.duration * f64::from(note.get(Knob::Length)) * cycle_seconds;
        let channel = &mut self.channels[voice];
        if !channel.is_heard_at(start) || note.get(Knob::Gain) == 0.0 || mixer.is_full() {
            return Ok(());
        }
        channel.prepare(mixer, note, start, &self.echo)?;
        note::play(
            mixer,
            note,
            Timing {
                start,
                held: held.min(LONGEST_NOTE),
            },
            &channel.input,
        )
    }

    fn set_levels(&mut self, danger: f32, now: f64, seconds: f64) -> Fallible {
        for (index, channel) in self.channels.iter_mut().enumerate() {
            let presence = self
                .score
                .voices
                .get(index)
                .map_or(0.0, |voice| voice.presence(danger));
            channel.fade_to(presence * self.score.gain, now, seconds)?;
        }
        Ok(())
    }
}

fn echo_seconds(score: &Score) -> f32 {
    (score.seconds_a_cycle() * ECHO_CYCLES).min(LONGEST_ECHO) as f32
}
