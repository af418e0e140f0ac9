use engine::Options;
use shell::past;

use crate::toy::{FIRST, climbed};

#[test]
fn the_last_moves_are_told_again_oldest_first() {
    let told = |steps, moves| -> Vec<String> {
        let run = climbed(FIRST, 1, &Options::default(), steps);
        let past = past::events(FIRST, &*run, moves).into_iter();
        past.flat_map(|events| *events.downcast::<Vec<String>>().unwrap())
            .collect()
    };
    assert_eq!(told(5, 2), ["Floor 4.", "Floor 5."]);
    assert_eq!(told(1, usize::MAX), ["Floor 1."]);
    assert!(told(0, 2).is_empty());
}
