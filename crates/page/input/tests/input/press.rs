use input::Press;

#[test]
fn the_digits_from_1_pick_places_from_0() {
    let indices = ["1", "9", "0", "A"].map(|name| Press::of(name).index());
    assert_eq!(indices, [Some(0), Some(8), None, None]);
}
