//! The controls, on small maps drawn as text.

use engine::Game;
use grid::{Dir, Point};
use input::Press;

use super::{Controls, Intent, Raised, Release, Stride, Walk, Zone, dashboard, due_lessons};
use crate::rules::tests::fixtures::{
    KNIVES, act, corridor, play, room, set_up, target_practice, with_knives,
};
use crate::rules::{Action, Cards, Event, Intent as Move, Tile};
use crate::view::View;

/// A tile of a [`corridor`].
fn at(x: i32) -> Point {
    Point::new(x, 1)
}

fn idle(view: &View) -> Controls<'_> {
    Controls {
        view,
        raised: None,
        looked_at: None,
        is_watching: false,
    }
}

fn raising(view: &View, slot: u8) -> Controls<'_> {
    Controls {
        raised: Raised::from_slot(view, slot),
        ..idle(view)
    }
}

fn aimed(slot: u8, x: i32) -> Raised {
    let target = Some(at(x));
    Raised { slot, target }
}

fn press(controls: Controls<'_>, key: &str) -> Option<Intent> {
    controls.key(&Press::of(key))
}

fn hold(controls: Controls<'_>, key: &str) -> Option<Intent> {
    controls.key(&Press {
        repeat: true,
        ..Press::of(key)
    })
}

/// Follows a walk as the screen does, and gives the stride that it ended on.
fn follow(game: &mut Cards, intent: Intent) -> Stride {
    let Intent::Walk(mut walk, mut stride) = intent else {
        panic!("{intent:?} is no walk");
    };
    while let Stride::Move(dir) = stride {
        let before = game.view();
        act(game, Action::Move(dir));
        let after = game.view();
        let Some(rest) = walk.after(dir, &before, &after) else {
            break;
        };
        let Some(next) = rest.next_stride(&after) else {
            break;
        };
        (walk, stride) = (rest, next);
    }
    stride
}

fn follow_from_here(game: &mut Cards, meaning: impl Fn(Controls<'_>) -> Intent) -> Stride {
    let intent = meaning(idle(&game.view()));
    follow(game, intent)
}

#[test]
fn a_number_raises_its_card_and_then_plays_it() {
    let view = corridor("@..w", KNIVES).view();
    assert_eq!(press(idle(&view), "2"), Some(Intent::Raise(1)));
    assert_eq!(press(raising(&view, 0), "2"), Some(Intent::Raise(1)));
    for key in ["2", "Enter", "Space"] {
        let played = Intent::Play(aimed(1, 4));
        assert_eq!(press(raising(&view, 1), key), Some(played));
    }
    assert_eq!(Raised::from_slot(&view, 8), None);
}

#[test]
fn a_held_key_spends_no_turn_but_a_step() {
    let view = corridor("@..w", KNIVES).view();
    for key in ["1", "Enter", "Space", ".", "E", "X"] {
        assert_eq!(hold(raising(&view, 0), key), Some(Intent::Nothing), "{key}");
    }
    let onward = Intent::KeepWalking(Dir::East);
    assert_eq!(hold(idle(&view), "Right"), Some(onward));
}

#[test]
fn the_other_keys_wait_discard_open_and_stop() {
    let view = corridor("@.", KNIVES).view();
    assert_eq!(press(idle(&view), "Space"), Some(Intent::Wait));
    assert_eq!(press(raising(&view, 2), "."), Some(Intent::Wait));
    assert_eq!(press(raising(&view, 2), "X"), Some(Intent::Discard(2)));
    assert!(matches!(press(idle(&view), "X"), Some(Intent::Refuse(_))));
    assert_eq!(press(idle(&view), "B"), Some(Intent::OpenPiles));
    assert_eq!(press(raising(&view, 2), "Esc"), Some(Intent::Stop));
    for key in ["Enter", "Tab", "M", "0"] {
        assert_eq!(press(idle(&view), key), None, "{key}");
    }
}

#[test]
fn c_and_q_go_round_the_hand_and_skips_its_gaps() {
    let view = corridor("@.", "knife slash").view();
    assert_eq!(press(idle(&view), "Q"), Some(Intent::Raise(0)));
    assert_eq!(press(raising(&view, 0), "Q"), Some(Intent::Raise(1)));
    assert_eq!(press(raising(&view, 1), "C"), Some(Intent::Raise(0)));
}

#[test]
fn on_azerty_q_walks_west_and_c_raises_a_card() {
    let view = corridor(".@.", KNIVES).view();
    let struck = |code: &str, key: &str| {
        let (code, key) = (code.to_owned(), key.to_owned());
        idle(&view).key(&Press {
            code,
            key,
            ..Press::of("A")
        })
    };
    assert_eq!(struck("KeyA", "q"), Some(idle(&view).step(Dir::West)));
    assert_eq!(struck("KeyC", "c"), Some(Intent::Raise(0)));
}

#[test]
fn no_arrow_walks_while_a_card_is_raised() {
    let view = corridor(".@...", &with_knives("buckler")).view();
    for controls in [raising(&view, 0), raising(&view, 1)] {
        assert_eq!(press(controls, "Right"), Some(Intent::Nothing));
        assert_eq!(hold(controls, "Left"), Some(Intent::Nothing));
        assert_eq!(controls.step(Dir::East), Intent::Nothing);
    }
}

#[test]
fn a_tap_on_a_safe_tile_never_steps_onto_a_marked_one() {
    let map = "
        #####
        #@..#
        #...#
        #..e#
        #####";
    let mut game = room(map, KNIVES);
    let goal = Point::new(3, 1);
    game.enemies[0].intent = Move::Barrage(vec![Point::new(2, 1)]);
    let round = Intent::Walk(Walk::To(goal), Stride::Move(Dir::South));
    assert_eq!(idle(&game.view()).tap(goal), round);
    game.enemies[0].intent = Move::Barrage(vec![Point::new(2, 1), Point::new(1, 2)]);
    assert!(matches!(idle(&game.view()).tap(goal), Intent::NoWay(_)));
}

#[test]
fn the_companion_answers_a_prompt_with_the_dialog_s_keys() {
    let mut game = target_practice("@e", KNIVES);
    game.enemies[0].health = 1;
    act(&mut game, play(0, 2, 1));
    let buttons = dashboard(&game.view()).buttons;
    let keys = buttons
        .iter()
        .map(|button| (button.label.as_str(), button.key.as_str()));
    assert!(keys.eq([
        ("Comet", "1"),
        ("Slash", "2"),
        ("Mine", "3"),
        ("Take none", "X")
    ]));
}

#[test]
fn a_second_edition_teaches_chains_and_gathering_as_they_come_up() {
    let due = |game: &Cards| -> Vec<&str> {
        let lessons = due_lessons(&[], &game.view(), false, true);
        lessons.into_iter().map(|(id, _)| id).collect()
    };
    let mut game = target_practice("@.e.", KNIVES);
    assert_eq!(due(&game), ["play"]);
    act(&mut game, play(0, 3, 1));
    game.enemies[0].at = at(4);
    assert_eq!(due(&game), ["play", "chain", "gather"]);
}

#[test]
fn a_raised_card_points_where_it_would_do_most() {
    let view = corridor("i@..w", KNIVES).view();
    assert_eq!(Raised::from_slot(&view, 0), Some(aimed(0, 5)));
}

#[test]
fn arrows_and_tab_aim_a_card_that_has_targets() {
    let view = corridor("i@..w", &with_knives("salve")).view();
    let knife = raising(&view, 1);
    assert_eq!(press(knife, "Left"), Some(Intent::Retarget(at(1))));
    assert_eq!(press(knife, "Right"), Some(Intent::Nothing));
    assert_eq!(press(knife, "Tab"), Some(Intent::Retarget(at(1))));
    let raised = Some(aimed(1, 1));
    let round_again = press(Controls { raised, ..knife }, "Tab");
    assert_eq!(round_again, Some(Intent::Retarget(at(5))));

    let salve = raising(&view, 0);
    assert_eq!(press(salve, "Tab"), None);
}

#[test]
fn i_goes_through_the_enemies_then_the_furnishings_then_the_hero() {
    let view = corridor("$@..w", KNIVES).view();
    let mut controls = idle(&view);
    for x in [5, 1, 2, 5] {
        assert_eq!(press(controls, "I"), Some(Intent::Inspect(at(x))));
        controls.looked_at = Some(at(x));
    }
}

#[test]
fn a_replay_can_be_inspected_and_leaves_its_keys_to_the_page() {
    let view = corridor("@..", KNIVES).view();
    let watching = Controls {
        is_watching: true,
        ..idle(&view)
    };
    for key in ["Right", "Space", ".", "E", "Enter"] {
        assert_eq!(press(watching, key), None, "{key}");
    }
    assert_eq!(press(watching, "1"), Some(Intent::Raise(0)));
    assert_eq!(watching.tap(at(3)), Intent::Inspect(at(3)));
}

#[test]
fn a_tap_inspects_a_figure_or_a_wall_and_plays_a_raised_card() {
    let view = corridor("@..w", KNIVES).view();
    for x in [0, 1, 4] {
        assert_eq!(idle(&view).tap(at(x)), Intent::Inspect(at(x)));
    }
    let played = Intent::PlayOrLower(aimed(0, 2));
    assert_eq!(raising(&view, 0).tap(at(2)), played);
    assert_eq!(raising(&view, 0).long_press(at(4)), Intent::Stop);
    assert_eq!(idle(&view).long_press(at(2)), Intent::Inspect(at(2)));
}

#[test]
fn the_mouse_shows_the_way_or_aims_the_raised_card() {
    let view = corridor("@..w+.", &with_knives("salve")).view();
    let way_to = |x, way| Intent::Hover {
        at: Some(at(x)),
        way,
    };
    assert_eq!(
        idle(&view).hover(Some(at(3))),
        way_to(3, vec![at(2), at(3)])
    );
    assert_eq!(idle(&view).hover(Some(at(0))), way_to(0, Vec::new()));
    assert_eq!(idle(&view).hover(Some(at(6))), Intent::Nothing);
    assert_eq!(raising(&view, 1).hover(Some(at(2))), Intent::PointAt(at(2)));
    assert_eq!(raising(&view, 0).hover(Some(at(2))), Intent::Nothing);
}

#[test]
fn a_dropped_card_is_played_discarded_or_put_back() {
    let view = corridor("@..w", &with_knives("buckler")).view();
    let drop_on = |slot, zone| raising(&view, slot).release(Release::Dropped(zone));
    assert_eq!(drop_on(1, Zone::Tile(at(2))), Intent::Play(aimed(1, 2)));
    let (slot, target) = (0, None);
    let unaimed = Intent::Play(Raised { slot, target });
    assert_eq!(drop_on(0, Zone::Tile(at(2))), unaimed);
    assert_eq!(drop_on(1, Zone::Discards), Intent::Discard(1));
    assert_eq!(drop_on(1, Zone::Nowhere), Intent::Lower);
    let put_back_meanwhile = idle(&view).release(Release::Dropped(Zone::Tile(at(4))));
    assert_eq!(put_back_meanwhile, Intent::Nothing);
}

#[test]
fn a_second_tap_plays_a_card_that_needs_no_target_and_puts_back_one_that_does() {
    let view = corridor("@..w", &with_knives("buckler")).view();
    let (buckler, knife) = (raising(&view, 0), raising(&view, 1));
    let [first, second] = [false, true].map(|was_raised| Release::Tapped { was_raised });
    assert_eq!(buckler.release(first), Intent::Nothing);
    assert_eq!(buckler.release(Release::Held), Intent::Nothing);
    assert!(matches!(buckler.release(second), Intent::Play(_)));
    assert_eq!(knife.release(second), Intent::Lower);
    assert_eq!(knife.tap_discards(), Intent::Discard(1));
    assert_eq!(idle(&view).tap_discards(), Intent::OpenPiles);
}

#[test]
fn a_step_into_a_wall_only_bumps() {
    let view = corridor("@.", KNIVES).view();
    assert_eq!(idle(&view).step(Dir::West), Intent::Bump(at(0)));
}

#[test]
fn a_held_key_follows_a_bend_and_stops_at_a_fork() {
    let map = "
        #####
        #@.##
        ##.##
        #...#
        #####";
    let mut game = set_up(map, KNIVES);
    let paved = |tile: &Tile| if tile.is_open() { Tile::Passage } else { *tile };
    game.map = game.map.map(paved);
    follow_from_here(&mut game, |controls| controls.step(Dir::East));
    assert_eq!(game.hero.at, Point::new(2, 3));
}

#[test]
fn a_held_key_stops_short_of_a_chest_and_a_tap_opens_it() {
    let mut game = corridor("@...$", KNIVES);
    follow_from_here(&mut game, |controls| controls.step(Dir::East));
    assert_eq!((game.hero.at, game.view().finds.len()), (at(4), 0));

    let mut game = corridor("@...$", KNIVES);
    follow_from_here(&mut game, |controls| controls.tap(at(5)));
    assert_eq!((game.hero.at, game.view().finds.len()), (at(4), 1));
}

#[test]
fn a_tap_in_the_dark_leads_to_the_nearest_known_ground() {
    let mut game = corridor("@..+...", KNIVES);
    follow_from_here(&mut game, |controls| controls.tap(at(7)));
    assert_eq!(game.hero.at, at(3));
}

#[test]
fn a_walk_stops_when_an_enemy_or_a_landmark_comes_into_sight() {
    for row in ["@...........w", "@...........&"] {
        let mut game = corridor(row, KNIVES);
        follow_from_here(&mut game, |controls| controls.explore());
        assert_eq!(game.hero.at, at(13 - game.hero.sight), "{row}");
    }
}

#[test]
fn no_walk_climbs_a_ladder_unasked() {
    let mut game = corridor("@..<", KNIVES);
    let last = follow_from_here(&mut game, |controls| controls.tap(at(4)));
    assert_eq!((last, game.ending), (Stride::AskToClimb(Dir::East), None));
    let step = idle(&game.view()).step(Dir::East);
    assert_eq!(step, Intent::Walk(Walk::Onward(Dir::East), last));
}

#[test]
fn exploring_stops_at_the_door_of_the_boss_and_is_refused_in_a_fight() {
    let mut game = corridor("@...!", KNIVES);
    follow_from_here(&mut game, |controls| controls.explore());
    assert_eq!((game.hero.at, game.map[at(5)]), (at(4), Tile::LairDoor));
    assert!(matches!(idle(&game.view()).explore(), Intent::NoWay(_)));

    let mut game = corridor("@...h", KNIVES);
    act(&mut game, Action::Wait);
    assert!(matches!(idle(&game.view()).explore(), Intent::Refuse(_)));
}

#[test]
fn a_lesson_comes_with_its_subject_and_suits_the_input() {
    let ids = |events: &[Event], view: &View, is_stage| -> Vec<&str> {
        let due = due_lessons(events, view, is_stage, false);
        due.into_iter().map(|(id, _)| id).collect()
    };
    let (quiet, opened) = (corridor("@&", KNIVES).view(), [Event::OpenedChest(at(2))]);
    assert_eq!(ids(&opened, &quiet, false), ["move", "explore", "bonfire"]);
    assert_eq!(ids(&opened, &quiet, true), ["move", "bonfire"]);

    let fight = corridor("@..w", KNIVES).view();
    let [(_, by_keys), (_, by_touch)] =
        [false, true].map(|is_touch| due_lessons(&[], &fight, false, is_touch)[1]);
    assert!(by_keys.ends_with("raise it with {C} and press {Enter}."));
    assert!(by_touch.contains("tap the card"));
}

#[test]
fn the_companion_has_a_button_for_each_slot_and_the_controls_take_every_key() {
    let view = corridor("@.", "knife slash").view();
    let shown = dashboard(&view);
    let slots = shown.buttons[..4].iter();
    let enabled: Vec<bool> = slots.map(|slot| slot.enabled).collect();
    assert_eq!(enabled, [true, true, false, false]);
    for button in &shown.buttons {
        let intent = press(raising(&view, 0), &button.key);
        assert!(intent.is_some(), "{}", button.label);
    }
    assert_eq!(shown.advice, "Find the Dealer.");
}
