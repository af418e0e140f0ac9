use grid::{Dir, Point};
use input::Press;

use super::scene::{Scene, controls, room};
use crate::View;
use crate::controls::{Controls, Highlight, Intent, Subject, Walk, spoken};

fn view() -> View {
    Scene::new(&room("z..@.z$+.", 0)).view()
}

fn at(x: i32) -> Point {
    Point::new(x, 1)
}

fn press(cursor: Option<Point>, key: &str) -> Option<Intent> {
    let (view, subject) = (view(), cursor.map(Subject::Cursor));
    let controls = Controls {
        subject: subject.as_ref(),
        ..controls(&view)
    };
    controls.key(&Press::of(key))
}

#[test]
fn the_cursor_visits_enemies_from_the_nearest_then_items_then_the_hero() {
    let stops = [
        None,
        Some(at(6)),
        Some(at(1)),
        Some(at(7)),
        Some(at(4)),
        None,
    ];
    for pair in stops.windows(2) {
        assert_eq!(press(pair[0], "I"), Some(Intent::MoveCursor(pair[1])));
    }
}

#[test]
fn with_a_cursor_arrows_and_escape_cost_no_turn_and_enter_travels() {
    let moves_to = |x| Some(Intent::MoveCursor(Some(at(x))));
    assert_eq!(press(Some(at(2)), "Right"), moves_to(3));
    assert_eq!(press(Some(at(0)), "Left"), moves_to(0));
    assert_eq!(press(Some(at(2)), "Esc"), Some(Intent::MoveCursor(None)));
    let travel = Some(Intent::Travel(Walk::To(at(2)), Dir::West));
    assert_eq!(press(Some(at(2)), "Enter"), travel);
    assert_eq!(press(Some(at(2)), "Space"), travel);
}

#[test]
fn the_mouse_yields_to_the_cursor_and_a_second_pin_lets_go() {
    let view = view();
    let with = |subject| Controls {
        subject: Some(subject),
        ..controls(&view)
    };
    let (cursor, pinned) = (Subject::Cursor(at(2)), Subject::Pinned(at(2)));
    assert_eq!(with(&cursor).hover(Some(at(3))), Intent::Ignore);
    assert_eq!(with(&pinned).hover(Some(at(3))), Intent::Hover(Some(at(3))));
    assert_eq!(with(&pinned).pin(at(2)), Intent::Pin(None));
    assert_eq!(with(&pinned).pin(at(3)), Intent::Pin(Some(at(3))));
    assert!(!Intent::Hover(None).stops_walking());
}

#[test]
fn a_route_is_drawn_only_where_a_click_would_lead() {
    let view = view();
    assert_eq!(
        Subject::Hovered(at(1)).highlight(&view).route,
        [at(3), at(2)]
    );
    for subject in [Subject::Pinned(at(1)), Subject::Hovered(Point::new(2, 0))] {
        let highlight = subject.highlight(&view);
        assert!(
            highlight.tile.is_some() && highlight.route.is_empty(),
            "{subject:?}"
        );
    }
}

#[test]
fn only_the_cursor_shows_in_the_dark() {
    let (view, dark) = (view(), at(9));
    assert_eq!(
        Subject::Hovered(dark).highlight(&view),
        Highlight::default()
    );
    assert_eq!(Subject::Cursor(dark).highlight(&view).tile, Some(dark));
    assert_eq!(Subject::Cursor(dark).inspection(&view), None);
    assert_eq!(spoken(&view, dark), "Unexplored.");
}

#[test]
fn the_cursor_tells_an_enemys_intent_and_numbers_aloud() {
    let told = spoken(&view(), at(6));
    let start = "Rat. Asleep until it hears a fight: an opening. Health 8 of 8.";
    assert!(told.starts_with(start), "{told}");
    assert!(
        told.contains("Your blow would deal 13, and kill."),
        "{told}"
    );
}
