//! Whole Strudel programs, as scores.

use sound::strudel::{self, Imported, MAX_BYTES};
use sound::{Knob, Score};

const PROGRAM: &str = r#"// A cellar, at night.
setcpm(96 / 4)

const low = "<d2 bb1>"

$: note(low).s("sawtooth")
  .lpf(sine.range(260, 520).slow(8)).lpq(4)
  .gain(".14 .09") /* and a tail */
  .attack(.02).decay(0.3).sustain(.4).release(1).room(.6).size(.8)

_$: s("cp*4")

drums: stack(
  s("bd ~"), // the kick
  sound('hh*2').pan(0.2),
).gain(0.5).fast(2);
"#;

fn import(program: &str) -> Imported {
    strudel::import(program, "test.theme").unwrap()
}

fn remarks(program: &str) -> Vec<String> {
    import(program)
        .remarks
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn refusal(program: &str) -> String {
    strudel::import(program, "test.theme")
        .unwrap_err()
        .to_string()
}

#[test]
fn a_whole_program_is_the_score_that_would_be_written_for_it() {
    let written = r#"(id: "test.theme", tempo: 24, voices: [
        (name: "voice 1", wave: "sawtooth", notes: "<d2 bb1>", cutoff: (wave: Sine, from: 260, to: 520, cycles: 8),
            resonance: 4, gain: ".14 .09", attack: 0.02, decay: 0.3, sustain: 0.4, release: 1, reverb: 0.6, size: 0.8),
        (name: "drums 2", notes: "[bd ~]*2", gain: 0.5),
        (name: "drums 3", notes: "[hh*2]*2", gain: 0.5, pan: 0.2),
    ])"#;
    let Imported { score, remarks } = import(PROGRAM);
    assert_eq!(
        (&score, &remarks[..]),
        (&Score::parse(written).unwrap(), &[][..])
    );
    assert_eq!(Score::parse(&score.to_string()).unwrap(), score);
    assert_eq!(score.notes(&score.voices[2], 0).len(), 4);
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    for ending in ["\r\n", "\r"] {
        let saved = format!("\u{feff}{}", PROGRAM.replace('\n', ending));
        assert_eq!(import(&saved), import(PROGRAM));
    }
}

#[test]
fn with_no_label_only_the_last_pattern_plays_and_a_later_control_wins() {
    let score = import("setcps(1)\ns('bd')\n`c e\ng`.note().lpf(100).lpf(200)").score;
    assert_eq!((score.tempo, score.voices.len()), (60.0, 1));
    let notes = score.notes(&score.voices[0], 0);
    assert_eq!((notes.len(), notes[0].get(Knob::Cutoff)), (3, 200.0));
}

#[test]
fn every_other_function_is_named_with_its_line() {
    let program = "await samples({ a: 'b' })\n$: s('bd')\n  .sometimes(x => x.speed(2))\n  .lpf(perlin.range(1, 2))\n$: n('0 2').scale('C:minor').gain(1)";
    let named = [
        (1, "samples"),
        (3, "sometimes"),
        (4, "perlin"),
        (5, "n"),
        (5, "scale"),
    ];
    let expected = named
        .map(|(line, name)| format!("line {line}: `{name}` is not supported, and is left out"));
    assert_eq!(remarks(program), expected);
    assert_eq!(import(program).score.voices.len(), 1);
}

#[test]
fn what_our_voices_cannot_play_is_told() {
    let told = remarks("$: note('c').s('piano').size(4)\n$: s(`bd\n ride`)");
    assert!(
        told[0].starts_with("line 1: size cannot be 4, so it is 1"),
        "{told:?}"
    );
    assert!(told[1].starts_with("line 1: this sound is left out") && told[1].contains("`piano`"));
    assert!(told[2].starts_with("line 3: this voice is left out") && told[2].contains("`ride`"));
}

#[test]
fn a_program_that_cannot_be_read_is_refused_with_its_line() {
    let doubling = "let a = s('bd')\n".to_owned() + &"let a = stack(a, a)\n".repeat(40);
    let cases = [
        ("s('bd')\n.gain(1", "line 2: this `(` is never closed"),
        ("\ns(\"bd)\n", "line 2: this string is never closed"),
        ("s(“bd”)", "straight quote"),
        ("setcpm(1/0)", "from 1 to 240"),
        ("", "no voice"),
        ("arrange([1, a])", "line 1: `arrange`"),
        (&"(".repeat(5000), "nested over"),
        (&doubling, "line 7: there are over 32 voices"),
        (&format!("s('bd'){}", ".slow(1)".repeat(5000)), "calls"),
        (&" ".repeat(MAX_BYTES + 1), "bytes long"),
    ];
    for (program, cause) in cases {
        assert!(refusal(program).contains(cause), "{}", refusal(program));
    }
}

#[test]
fn whatever_is_cut_from_a_program_it_is_refused_or_gives_a_sound_score() {
    for start in 0..PROGRAM.len() {
        for length in [1, 2, 7, PROGRAM.len()] {
            let cut = format!(
                "{}{}",
                &PROGRAM[..start],
                PROGRAM.get(start + length..).unwrap_or("")
            );
            if let Ok(Imported { score, .. }) = strudel::import(&cut, "test.theme") {
                assert_eq!(
                    Score::parse(&score.to_string()).as_ref(),
                    Ok(&score),
                    "{cut}"
                );
            }
        }
    }
}
