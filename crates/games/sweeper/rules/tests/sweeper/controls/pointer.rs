use engine::Game;
use input::popup::Spot;
use sweeper::controls::{Button, Intent, Menu, Pointer};
use sweeper::{Action, Mark};

use super::screen::{HOLD_MILLIS, Screen};
use crate::support::{dealt, drawn, tile};

fn great_hall() -> Screen {
    Screen::upright(dealt(1, "easy"))
}

/// The middle of an entry of the open menu.
fn entry(screen: &Screen, column: u8, row: u8) -> Spot {
    let (left, top) = screen.menu.expect("a menu is open").corner;
    let middle = |index: u8| (f64::from(index) + 0.5) * Menu::ENTRY_PIXELS;
    let origin = screen.geometry.screen;
    (
        origin.x + left + middle(column),
        origin.y + top + middle(row),
    )
}

#[test]
fn every_tile_is_found_under_its_own_centre_either_way_up() {
    for (turned, centre_of_b1) in [(false, (58.5, 129.5)), (true, (19.5, 168.5))] {
        let screen = Screen::new(dealt(1, "easy"), turned);
        let (geometry, shape) = (screen.geometry, screen.game.hall().sight().shape());
        assert_eq!(screen.spot("b1"), centre_of_b1);
        for tile in shape.tiles.iter() {
            assert_eq!(
                geometry.tile_at(shape, geometry.centre_of(shape, tile)),
                Some(tile)
            );
        }
        assert_eq!(geometry.tile_at(shape, (5.0, 109.0)), None);
        assert_eq!(geometry.tile_at(shape, (geometry.board.width, 120.0)), None);
    }
}

#[test]
fn a_tap_presses_and_a_tap_on_a_number_inspects() {
    let mut screen = Screen::upright(drawn(5, ". imp"));
    screen.tap("a1");
    assert_eq!(screen.cursor, None);
    screen.tap("a1");
    assert_eq!(screen.sent, [Action::Press(tile("a1"))]);
    assert_eq!(screen.shown, [Intent::Describe(tile("a1"))]);
}

#[test]
fn a_click_presses_only_if_it_ends_on_its_tile() {
    let mut screen = great_hall();
    screen.down(screen.mouse(screen.spot("a1")), Button::Main);
    screen.up(screen.mouse(screen.spot("b1")));
    screen.down(screen.mouse(screen.spot("a1")), Button::Other);
    screen.up(screen.mouse(screen.spot("a1")));
    assert_eq!(screen.sent, []);

    screen.down(screen.mouse(screen.spot("a1")), Button::Main);
    assert!(!screen.gesture.awaits_hold());
    screen.now += 10.0 * HOLD_MILLIS;
    screen.up(screen.mouse(screen.spot("a1")));
    assert_eq!(screen.sent, [Action::Press(tile("a1"))]);
}

#[test]
fn the_mouse_describes_a_face_up_tile_once() {
    let mut screen = great_hall();
    for name in ["e7", "e7", "a1"] {
        screen.slide(screen.mouse(screen.spot(name)));
    }
    screen.slide(screen.finger(screen.spot("e7")));
    assert_eq!(screen.shown, [Intent::Describe(tile("e7"))]);
    assert_eq!(screen.cursor, Some(tile("a1")));
}

#[test]
fn a_right_click_opens_the_menu_and_the_next_click_only_closes_it() {
    let mut screen = great_hall();
    let mouse = screen.mouse(screen.spot("a1"));
    screen.down(mouse, Button::Menu);
    screen.up(mouse);
    assert_eq!(screen.menu.map(|menu| menu.tile), Some(tile("a1")));
    screen.down(mouse, Button::Main);
    screen.up(mouse);
    assert_eq!((screen.menu, screen.sent.len()), (None, 0));
}

#[test]
fn hold_slide_and_release_marks_a_tile_in_any_corner() {
    let mut screen = great_hall();
    for name in ["a1", "j1", "a13", "j13"] {
        screen.hold(name);
        let under_finger = screen.finger(screen.spot(name));
        screen.slide(under_finger);
        assert_eq!(screen.menu.unwrap().aimed, None);
        let on_seven = screen.finger(entry(&screen, 2, 1));
        screen.slide(on_seven);
        assert_eq!(screen.menu.unwrap().aimed, Some(6));
        screen.up(on_seven);
        assert_eq!(
            (screen.mark_on(name), screen.menu),
            (Some(Mark::Strength(7)), None)
        );
    }
    screen.hold("a1");
    screen.up(screen.finger(entry(&screen, 3, 3)));
    assert_eq!(screen.mark_on("a1"), None);
}

#[test]
fn a_held_menu_stays_if_the_finger_lifts_where_it_began() {
    let mut screen = great_hall();
    screen.hold("a1");
    screen.up(screen.finger(screen.spot("a1")));
    assert!(screen.menu.is_some());
    screen.tap("j13");
    screen.hold("a1");
    screen.up(screen.finger(screen.spot("j13")));
    assert_eq!((screen.menu, screen.sent.len()), (None, 0));
}

#[test]
fn holding_what_cannot_be_marked_inspects_it() {
    let mut screen = great_hall();
    screen.hold("e7");
    screen.up(screen.finger(screen.spot("e7")));
    assert_eq!((screen.menu, screen.sent.len()), (None, 0));
    assert_eq!(screen.shown, [Intent::Describe(tile("e7"))]);
}

#[test]
fn a_long_moved_doubled_or_cancelled_touch_never_presses() {
    let spoilers: [fn(&mut Screen, Pointer, Spot); 5] = [
        |screen, _, _| screen.now += HOLD_MILLIS,
        |screen, _, aside| screen.slide(screen.finger(aside)),
        |screen, finger, aside| {
            screen.feed(|gesture, controls| gesture.slide(controls, finger, &[aside]))
        },
        |screen, finger, _| screen.down(Pointer { id: 3, ..finger }, Button::SecondFinger),
        |screen, _, _| screen.feed(|gesture, _| gesture.cancel()),
    ];
    for (case, spoil) in spoilers.into_iter().enumerate() {
        for name in ["a1", "b1"] {
            let mut screen = Screen::upright(drawn(5, "orb mine"));
            let (x, y) = screen.spot(name);
            let finger = screen.finger((x, y));
            screen.down(finger, Button::Main);
            spoil(&mut screen, finger, (x + 18.0, y));
            screen.up(screen.finger((x, y)));
            assert_eq!(screen.sent, [], "case {case} on {name}");
            assert!(!screen.gesture.is_down());
        }
    }
}

#[test]
fn a_screen_reader_s_click_presses_unless_it_echoes_a_tap() {
    let mut screen = Screen::upright(drawn(5, "imp moth"));
    screen.tap("a1");
    screen.feed(|gesture, controls| gesture.click(controls, tile("a1"), 10.0));
    assert_eq!(screen.game.view().hero().score, 0);
    screen.feed(|gesture, controls| gesture.click(controls, tile("a1"), 500.0));
    assert_eq!(screen.game.view().hero().score, 1);
}
