//! The nodes of one note.

use sound::{Drum, Knob, Note, Sound, Waveform, pitch};
use web_sys::{AudioNode, AudioParam, AudioScheduledSourceNode};

use crate::mixer::Mixer;
use crate::patch::{Fallible, Patch, glide};

/// The amplitude of a tone whose gain is 1. It leaves room for a dozen at once, and for effects above them.
const TONE_LEVEL: f32 = 0.16;
/// Anything quicker than these, in seconds, is heard as a click.
const SHORTEST_ATTACK: f64 = 0.003;
const SHORTEST_FALL: f64 = 0.015;
/// A fall is under a thousandth of its height after this many times its stated length.
const FALL_TO_SILENCE: f64 = 1.75;
const VIBRATO_HERTZ: f32 = 5.3;
/// The detuned oscillator is the quieter, so that the two never cancel and the pitch stays true.
const DETUNED_LEVEL: f32 = 0.45;

/// When a note starts and for how long it is held, in seconds.
#[derive(Clone, Copy)]
pub struct Timing {
    pub start: f64,
    pub held: f64,
}

pub fn play(mixer: &mut Mixer, note: &Note, timing: Timing, into: &AudioNode) -> Fallible {
    let mut patch = Patch::new(&mixer.context);
    let amplifier = patch.gain(0.0, into)?;
    let input = filter(&mut patch, note, timing.start, &amplifier)?;
    let (sources, end) = match note.sound {
        Sound::Drum(drum) => {
            amplifier.gain().set_value(note.get(Knob::Gain));
            let (source, seconds) = strike(mixer, &mut patch, drum, &input)?;
            (vec![source], timing.start + seconds)
        }
        Sound::Tone { midi, waveform } => {
            let sources = oscillators(mixer, &mut patch, note, (midi, waveform), &input)?;
            (sources, envelope(&amplifier.gain(), note, timing)?)
        }
    };
    for source in sources {
        source.start_with_when(timing.start)?;
        source.stop_with_when(end)?;
    }
    mixer.hold(patch, end);
    Ok(())
}

/// Gives the node that the note's sources should feed. A filter that is wide open is left out.
fn filter(patch: &mut Patch, note: &Note, start: f64, into: &AudioNode) -> Fallible<AudioNode> {
    let cutoff = note.get(Knob::Cutoff);
    if cutoff >= Knob::Cutoff.default_value() {
        return Ok(into.clone());
    }
    let opened = cutoff * note.get(Knob::Sweep).exp2();
    let filter = patch.low_pass(opened, note.get(Knob::Resonance), into)?;
    if opened > cutoff {
        glide(
            &filter.frequency(),
            patch.playable(cutoff),
            start,
            fall(note, Knob::Decay),
        )?;
    }
    Ok(filter.into())
}

fn strike(
    mixer: &mut Mixer,
    patch: &mut Patch,
    drum: Drum,
    into: &AudioNode,
) -> Fallible<(AudioScheduledSourceNode, f64)> {
    let recording = mixer.recording(drum.recipe(), 0)?;
    let source = patch.add(mixer.context.create_buffer_source()?, into)?;
    source.set_buffer(Some(&recording));
    Ok((source.into(), recording.duration()))
}

fn oscillators(
    mixer: &mut Mixer,
    patch: &mut Patch,
    note: &Note,
    (midi, waveform): (f32, Waveform),
    into: &AudioNode,
) -> Fallible<Vec<AudioScheduledSourceNode>> {
    let wave = mixer.wave(waveform)?;
    let tuned = |patch: &mut Patch, cents: f32, into: &AudioNode| {
        let oscillator = patch.add(mixer.context.create_oscillator()?, into)?;
        oscillator.set_periodic_wave(&wave);
        oscillator
            .frequency()
            .set_value(patch.playable(pitch::hertz(midi + cents / 100.0)));
        Fallible::Ok(oscillator)
    };
    let main = tuned(patch, 0.0, into)?;
    let mut sources = Vec::new();
    if note.get(Knob::Vibrato) > 0.0 {
        sources.push(
            patch
                .wobble(VIBRATO_HERTZ, note.get(Knob::Vibrato), &main.detune())?
                .into(),
        );
    }
    if note.get(Knob::Detune) > 0.0 {
        let quieter = patch.gain(DETUNED_LEVEL, into)?;
        sources.push(tuned(patch, note.get(Knob::Detune), &quieter)?.into());
    }
    sources.push(main.into());
    Ok(sources)
}

/// Shapes the note's level, and gives the time by which it is silent.
fn envelope(level: &AudioParam, note: &Note, Timing { start, held }: Timing) -> Fallible<f64> {
    let peak = note.get(Knob::Gain) * TONE_LEVEL;
    let attack = f64::from(note.get(Knob::Attack)).max(SHORTEST_ATTACK);
    let (decay, release) = (fall(note, Knob::Decay), fall(note, Knob::Release));
    let held = held.max(SHORTEST_ATTACK);
    let rise = attack.min(held);

    level.set_value_at_time(0.0, start)?;
    level.linear_ramp_to_value_at_time(peak * (rise / attack) as f32, start + rise)?;
    if held > attack {
        glide(level, peak * note.get(Knob::Sustain), start + attack, decay)?;
    }
    glide(level, 0.0, start + held, release)?;

    let released = held + release * FALL_TO_SILENCE;
    let dies_unheld = note.get(Knob::Sustain) == 0.0 && held > attack;
    Ok(start
        + if dies_unheld {
            released.min(attack + decay * FALL_TO_SILENCE)
        } else {
            released
        })
}

fn fall(note: &Note, knob: Knob) -> f64 {
    f64::from(note.get(knob)).max(SHORTEST_FALL)
}
