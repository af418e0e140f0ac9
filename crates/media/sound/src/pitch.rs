//! Note names and their frequencies.

/// The MIDI number of a note such as `c4`, `F#2`, `bb1` or `60`, if it is one that can be played.
pub fn midi(name: &str) -> Option<f32> {
    let number = name
        .parse()
        .ok()
        .or_else(|| named(&name.to_ascii_lowercase()))?;
    (0.0..=127.0).contains(&number).then_some(number)
}

fn named(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let semitone = "c.d.ef.g.a.b".find(letter).filter(|_| letter != ".")?;
    let octave = rest.trim_start_matches(['#', 's', 'b', 'f']);
    let accidentals = &rest[..rest.len() - octave.len()];
    let shift: f32 = accidentals
        .chars()
        .map(|sign| if matches!(sign, '#' | 's') { 1.0 } else { -1.0 })
        .sum();
    let octave: i8 = if octave.is_empty() {
        3
    } else {
        octave.parse().ok()?
    };
    Some((f32::from(octave) + 1.0) * 12.0 + semitone as f32 + shift)
}

/// How many times faster a sound vibrates when it is this many semitones higher.
pub fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

pub fn hertz(midi: f32) -> f32 {
    440.0 * ratio(midi - 69.0)
}
