use input::Taper;

#[test]
fn a_slider_reaches_both_ends_and_gives_short_numbers() {
    let cutoff = Taper::of(&(20.0..=20_000.0), false);
    assert_eq!(
        [0.0, 100.0, 200.0].map(|notch| cutoff.value(notch)),
        [20.0, 2520.0, 20_000.0]
    );
    assert_eq!(cutoff.notch(2520.0), 100.0);
}

#[test]
fn a_whole_slider_has_a_notch_for_each_number() {
    let semitones = Taper::of(&(-48.0..=48.0), true);
    assert!((0..=96_i8).all(|notch| semitones.value(notch.into()) == f32::from(notch - 48)));
}
