use sound::mix::{ROOM_SECONDS, lap_level};
use sound::signal::{band_level, loudness, peak, room_response};
use sound::{Bank, COMMON, Drum, Effect, Role, Source};

const RATE: f32 = 44_100.0;

fn entry(role: Role, layers: &str) -> String {
    format!(r#"(id: "test.sound", role: {role:?}, layers: [{layers}])"#)
}

fn render(layers: &str) -> Vec<f32> {
    Effect::parse(&entry(Role::Action, layers))
        .unwrap()
        .render(RATE, 0)
}

/// The frequency of a plain tone, from how often it crosses zero.
fn hertz(samples: &[f32]) -> f32 {
    let rises = samples
        .windows(2)
        .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
    rises.count() as f32 * RATE / samples.len() as f32
}

#[test]
fn every_source_is_levelled_to_its_role_and_starts_and_ends_in_silence() {
    for source in Source::ALL {
        for role in Role::ALL {
            let effect = Effect::parse(&entry(
                role,
                &format!("(source: {source:?}, pitch: 900, hold: 0.1)"),
            ));
            let samples = effect.unwrap().render(RATE, 0);
            let error = loudness(&samples, RATE) - role.loudness();
            assert!(
                (-3.0..0.01).contains(&error),
                "{source:?} as {role:?} is out by {error} dB"
            );
            let onset = samples.iter().position(|&sample| sample != 0.0).unwrap();
            assert!(
                peak(&samples[onset..onset + 2]) < peak(&samples) * 0.05,
                "{source:?}"
            );
            assert!(peak(&samples[samples.len() - 8..]) < 0.001);
        }
    }
}

#[test]
fn the_meter_reads_a_full_sine_as_three_decibels_down() {
    let sine: Vec<f32> = (0..8820)
        .map(|at| (at as f32 * 1000.0 / RATE * std::f32::consts::TAU).sin())
        .collect();
    assert!((loudness(&sine, RATE) + 3.01).abs() < 0.05);
}

#[test]
fn pitch_follows_notes_and_sweeps() {
    let tune = render(r#"(notes: "a4 a5", span: 2, hold: 0.9, decay: 0.098)"#);
    let (first, second) = tune.split_at(tune.len() / 2);
    assert!((hertz(first) - 440.0).abs() < 2.0 && (hertz(second) - 880.0).abs() < 2.0);

    let sweep = render("(pitch: 4000, to: 250, hold: 1.9, decay: 0.098)");
    let middle = sweep.len() / 2;
    assert!((hertz(&sweep[middle - 2000..middle + 2000]) - 1000.0).abs() < 20.0);
}

#[test]
fn a_tone_stands_out_in_its_own_band() {
    let tone = render("(pitch: 1000, hold: 0.2)");
    let [below, at, above] = [700.0, 1000.0, 1400.0].map(|hertz| band_level(&tone, hertz, RATE));
    assert!(at > below.max(above) + 12.0);
}

#[test]
fn filters_colour_noise() {
    let brightness = |filter| {
        hertz(&render(&format!(
            "(source: Noise, filter: {filter}, cutoff: 800, hold: 0.3)"
        )))
    };
    assert!(brightness("Low") < 1200.0 && brightness("High") > 8000.0);
}

#[test]
fn noise_is_seeded_and_differs_between_takes() {
    let effect = Effect::parse(&entry(Role::Step, "(source: Noise)")).unwrap();
    assert_eq!(effect.render(RATE, 1), effect.render(RATE, 1));
    assert_ne!(effect.render(RATE, 1), effect.render(RATE, 2));
}

#[test]
fn every_drum_of_the_manual_sounds() {
    for name in [
        "bd", "sd", "hh", "oh", "cp", "rim", "lt", "mt", "ht", "sh", "cr", "gong",
    ] {
        let recipe = Drum::named(name).unwrap().recipe();
        assert_eq!(recipe.validate(), Ok(()));
        assert!(peak(&recipe.render(RATE, 0)) > 0.05, "{name}");
    }
}

#[test]
fn a_rooms_laps_add_up_to_the_same_energy_at_any_size() {
    for seconds in ROOM_SECONDS {
        let response = room_response(seconds, RATE, 1);
        let first_lap: f32 = response.iter().map(|sample| sample * sample).sum();
        let all_laps = first_lap / (1.0 - lap_level(seconds).powi(2));
        assert!((0.95..1.2).contains(&all_laps), "{seconds} s: {all_laps}");
    }
}

#[test]
fn a_faulty_recipe_is_refused_with_the_cause() {
    let cases = [
        ("(decay: 0)", "decay must be from 0.001 to 5, not 0"),
        ("(pitch: NaN)", "pitch must be from"),
        (
            "(at: 5, decay: 5)",
            "its length in seconds must be from 0 to 6",
        ),
        (r#"(notes: "c*4096", decay: 2)"#, "all its notes together"),
        (r#"(notes: "c bd")"#, "in `notes`, column 3"),
        ("(source: Kazoo)", "Rumble, Crackle"),
    ];
    for (layers, words) in cases {
        let message = Effect::parse(&entry(Role::Action, layers))
            .unwrap_err()
            .to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_checks_find_an_effect_that_cannot_fill_its_role() {
    let report = |layers| {
        Bank::parse(&[&format!("(effects: [{}])", entry(Role::Impact, layers))])
            .unwrap()
            .check()
    };
    assert_eq!(report("(gain: 0)"), ["effect `test.sound` is silent"]);
    assert!(report("(decay: 0.004)")[0].contains("too quiet for its role"));
}

#[test]
fn an_entry_reads_back_as_it_was_written() {
    for effect in Bank::parse(COMMON).unwrap().effects() {
        assert_eq!(&Effect::parse(&effect.to_string()).unwrap(), effect);
    }
}
