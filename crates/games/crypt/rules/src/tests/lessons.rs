use super::scene::{EAST, Scene, WEST, room};
use crate::controls::due_lessons;

fn due(scene: &Scene) -> Vec<&'static str> {
    let lessons = due_lessons(&scene.view(), &scene.events, false);
    lessons.into_iter().map(|(id, _)| id).collect()
}

#[test]
fn a_lesson_falls_due_when_its_subject_comes_up() {
    let scene = |row| Scene::new(&room(row, 0));
    assert_eq!(due(&scene("@.")), ["move"]);
    assert_eq!(due(&scene("@.d")), ["move", "fight", "wait"]);
    assert_eq!(
        due(&scene("@b").with_health(20)),
        ["move", "marks", "potion", "fight"]
    );
    assert_eq!(
        due(scene(".@b").play(&[WEST])),
        ["move", "fight", "opening"]
    );
    assert_eq!(due(scene("@z").play(&[EAST])), ["move", "inspect"]);
    assert_eq!(due(scene("@rS").play(&[EAST])), ["move", "key", "secret"]);
}

#[test]
fn a_finger_gets_its_own_words_where_it_needs_them() {
    let view = Scene::new(&room("@b", 0)).view();
    let (by_keys, by_touch) = (
        due_lessons(&view, &[], false),
        due_lessons(&view, &[], true),
    );
    assert!(by_keys[0].1.starts_with("Walk") && by_touch[0].1.starts_with("Tap"));
    assert_eq!(by_keys[1], by_touch[1]);
}
