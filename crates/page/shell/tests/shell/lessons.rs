use std::collections::BTreeSet;

use shell::lessons::LessonQueue;

#[test]
fn lessons_come_in_order_once_each_and_stay_to_be_read() {
    let taught = BTreeSet::from(["tower/old".to_owned()]);
    let mut queue = LessonQueue::new("tower");
    let offers = ["walk", "old", "walk", "climb"].map(|id| queue.offer(id, "A line.", &taught));
    assert_eq!(offers, [true, false, false, true]);

    assert_eq!(queue.wait(100.0), 0.0);
    assert_eq!(queue.show_next(100.0).unwrap().id, "tower/walk");
    assert_eq!(queue.wait(600.0), 3000.0);
    assert_eq!(queue.show_next(3600.0).unwrap().id, "tower/climb");
    assert_eq!(queue.show_next(7100.0), None);
    assert!(!queue.is_stale());
}

#[test]
fn a_lesson_whose_subject_has_gone_is_withdrawn() {
    let (mut queue, mut taught) = (LessonQueue::new("tower"), BTreeSet::new());
    queue.offer("walk", "A line.", &taught);
    queue.offer("duck", "A line.", &taught);
    taught.insert(queue.show_next(0.0).unwrap().id);

    queue.note_move(500.0);
    queue.offer("walk", "A line.", &taught);
    assert_eq!(queue.show_next(3500.0), None);
    assert!(!queue.is_stale());

    queue.note_move(4000.0);
    assert!(queue.is_stale());
    assert!(queue.offer("duck", "A line.", &taught));
}

#[test]
fn a_lesson_that_is_always_due_goes_at_a_later_move() {
    let (mut queue, mut taught) = (LessonQueue::new("tower"), BTreeSet::new());
    queue.offer("walk", "A line.", &taught);
    taught.insert(queue.show_next(0.0).unwrap().id);
    for (now, is_stale) in [(9000.0, false), (9001.0, true)] {
        queue.note_move(now);
        queue.offer("walk", "A line.", &taught);
        assert_eq!(queue.is_stale(), is_stale);
    }
}

#[test]
fn a_lesson_that_is_hidden_holds_up_no_other() {
    let mut queue = LessonQueue::new("tower");
    queue.offer("walk", "A line.", &BTreeSet::new());
    queue.show_next(0.0);
    queue.note_hidden();
    assert_eq!(queue.wait(1.0), 0.0);
}

#[test]
fn skipping_ends_one_games_lessons_for_good() {
    let (mut queue, mut taught) = (LessonQueue::new("tower"), BTreeSet::new());
    queue.offer("walk", "A line.", &taught);
    queue.skip_all(&mut taught);
    assert_eq!(queue.show_next(0.0), None);
    assert!(!LessonQueue::new("tower").offer("climb", "A line.", &taught));
    assert!(LessonQueue::new("crypt").offer("climb", "A line.", &taught));
}
