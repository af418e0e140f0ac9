use sound::{Bank, COMMON, Control, Drum, Knob, Note, Score, Sound, Waveform};

fn entry(settings: &str, voices: &str) -> String {
    format!(r#"(id: "test.tune", tempo: 30, {settings} voices: [{voices}])"#)
}

fn score(settings: &str, voices: &str) -> Score {
    Score::parse(&entry(settings, voices)).unwrap()
}

fn notes(score: &Score, cycles: u64) -> Vec<Note> {
    (0..cycles)
        .flat_map(|cycle| score.notes(&score.voices[0], cycle))
        .collect()
}

fn pitches(score: &Score, cycles: u64) -> Vec<f32> {
    let pitch = |note: &Note| match note.sound {
        Sound::Tone { midi, .. } => midi,
        Sound::Drum(_) => panic!("a drum has no pitch"),
    };
    notes(score, cycles).iter().map(pitch).collect()
}

#[test]
fn the_common_tables_pass_the_checks() {
    assert_eq!(Bank::parse(COMMON).unwrap().check(), [""; 0]);
}

#[test]
fn a_control_is_a_number_a_pattern_or_a_slow_wave() {
    let voice = r#"(
        notes: "c c", gain: 1, pan: "0.25 <1 ~>", cutoff: (wave: Triangle, from: 100, to: 500, cycles: 2),
    )"#;
    let notes = notes(&score("", voice), 2);
    let values = |knob| notes.iter().map(|note| note.get(knob)).collect::<Vec<_>>();
    assert_eq!(values(Knob::Gain), [1.0; 4]);
    assert_eq!(
        values(Knob::Pan),
        [0.25, 1.0, 0.25, Knob::Pan.default_value()]
    );
    assert_eq!(values(Knob::Cutoff), [100.0, 300.0, 500.0, 300.0]);
}

#[test]
fn every_knob_is_read_by_its_name() {
    for knob in Knob::ALL {
        let top = *knob.range().end();
        let score = score("", &format!(r#"(notes: "c", {}: {top})"#, knob.name()));
        assert_eq!(notes(&score, 1)[0].get(knob), top);
    }
}

#[test]
fn a_voice_plays_tones_and_drums() {
    let score = score(
        "",
        r#"(notes: "a4@2 BD c4", wave: "saw organ", transpose: -12)"#,
    );
    let tone = |midi, name| Sound::Tone {
        midi,
        waveform: Waveform::named(name).unwrap(),
    };
    let heard: Vec<_> = notes(&score, 1)
        .iter()
        .map(|note| (note.offset, note.duration, note.sound))
        .collect();
    let drum = Sound::Drum(Drum::named("bd").unwrap());
    assert_eq!(
        heard,
        [
            (0.0, 0.5, tone(57.0, "saw")),
            (0.5, 0.25, drum),
            (0.75, 0.25, tone(48.0, "organ"))
        ]
    );
}

#[test]
fn a_section_starts_its_pattern_afresh_and_a_voice_rests_where_it_has_none() {
    let score = score(
        r#"form: [("A", 2), ("B", 1), ("C", 1)],"#,
        r#"(notes: {"A C": "<1 2 3>"})"#,
    );
    assert_eq!(pitches(&score, 6), [1.0, 2.0, 1.0, 1.0, 2.0]);
    assert_eq!(score.loop_length(), 4);
}

#[test]
fn the_loop_is_as_short_as_it_sounds() {
    assert_eq!(score("", r#"(notes: "<a b a b a b>")"#).loop_length(), 2);
    assert_eq!(
        score("", r#"(notes: "<a b>"), (notes: "<a b c>")"#).loop_length(),
        6
    );
}

#[test]
fn layers_come_and_go_with_danger() {
    let score = score(
        "",
        r#"(notes: "c", danger: (0.25, 0.75)), (notes: "c", danger: (1, 0)), (notes: "c")"#,
    );
    let presence = |danger| {
        score
            .voices
            .iter()
            .map(|voice| voice.presence(danger))
            .collect::<Vec<_>>()
    };
    assert_eq!(presence(0.0), [0.0, 1.0, 1.0]);
    assert_eq!(presence(0.5), [0.5, 0.5, 1.0]);
    assert_eq!(presence(1.0), [1.0, 0.0, 1.0]);
}

#[test]
fn every_waveform_is_strongest_at_its_pitch() {
    for waveform in Waveform::ALL {
        let harmonics = waveform.harmonics();
        assert!(
            harmonics[1..]
                .iter()
                .all(|harmonic| harmonic.abs() < harmonics[0]),
            "{}",
            waveform.name
        );
    }
}

#[test]
fn a_faulty_score_is_refused_with_the_cause() {
    let cases = [
        (
            r#"(notes: "c4 h4")"#,
            "in `notes`, column 4: expected a note",
        ),
        (
            r#"(notes: "c", wave: "kazoo")"#,
            "expected one of triangle, sine",
        ),
        (r#"(notes: "c", pan: 2)"#, "pan must be from 0 to 1, not 2"),
        (
            r#"(notes: "c", gain: "1 NaN")"#,
            "in `gain`, column 3: expected a number from 0 to 2",
        ),
        (
            r#"(notes: "c", pan: (wave: Sine, from: 0, to: 1, cycles: 0))"#,
            "cycles must be from",
        ),
        (r#"(notes: "c", cutof: 1)"#, "pan, cutoff"),
        (
            r#"(name: "bass", notes: {"B": "c"})"#,
            "`bass` plays in a section `B`",
        ),
        (r#"(name: "bass")"#, "`notes`"),
    ];
    for (voice, words) in cases {
        let message = Score::parse(&entry("", voice)).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_checks_ask_for_a_theme() {
    let table = format!(
        "(scores: [{}])",
        entry("", r#"(name: "hush", notes: "~", danger: (0, 1))"#)
    );
    let report = Bank::parse(&[&table]).unwrap().check().join("\n");
    for words in [
        "repeats after 2 seconds",
        "fewer than three voices",
        "silent when there is no danger",
        "`hush`",
    ] {
        assert!(report.contains(words), "{report}");
    }
    assert_eq!(
        Bank::parse(&[&table, &table]).unwrap_err().to_string(),
        "`test.tune` is defined twice"
    );
}

#[test]
fn an_entry_reads_back_as_it_was_written() {
    let bank = Bank::parse(COMMON).unwrap();
    let layered = score("", r#"(name: "a \"b\"", notes: "c", danger: (0.1, 0.2))"#);
    for score in bank.scores().chain([&layered]) {
        assert_eq!(&Score::parse(&score.to_string()).unwrap(), score);
        for (knob, control) in score.voices.iter().flat_map(|voice| &voice.controls) {
            assert_eq!(
                &Control::parse(*knob, &control.to_string()).unwrap(),
                control
            );
        }
    }
}

#[test]
fn a_table_may_come_from_windows() {
    let table = format!("\u{feff}{}", COMMON[0].replace('\n', "\r\n"));
    let (windows, plain) = (
        Bank::parse(&[&table]).unwrap(),
        Bank::parse(COMMON).unwrap(),
    );
    assert_eq!(
        notes(windows.score("ui.menu").unwrap(), 16),
        notes(plain.score("ui.menu").unwrap(), 16)
    );
}
