//! Raising and aiming a skill, and the signs on the map.

use grid::Dir;
use input::Press;

use super::arena::{SEXTON, at, damage_of, skill};
use super::scene::controls;
use crate::View;
use crate::controls::{Aim, Controls, Intent, Sign, signs};

fn aiming(view: &View, slot: u8, x: i32, y: i32) -> Controls<'_> {
    Controls {
        aim: Some(Aim { slot, at: at(x, y) }),
        ..controls(view)
    }
}

fn aim(slot: u8, x: i32, y: i32) -> Option<Intent> {
    Some(Intent::Aim(Some(Aim { slot, at: at(x, y) })))
}

#[test]
fn one_tap_raises_a_skill_and_a_second_uses_it() {
    let view = SEXTON.of("..... .d@d. .....").view();
    assert_eq!(Some(controls(&view).skill(0)), aim(0, 1, 1));
    let raised = aiming(&view, 0, 1, 1);
    assert_eq!(raised.tap(at(3, 1)), Intent::Act(skill(0, 3, 1)));
    assert_eq!(Some(raised.pin(at(3, 1))), aim(0, 3, 1));
    assert_eq!(Some(raised.hover(Some(at(3, 1)))), aim(0, 3, 1));
    assert_eq!(
        [raised.tap(at(2, 1)), raised.skill(0)],
        [Intent::Aim(None); 2]
    );
}

#[test]
fn keys_aim_and_never_walk_while_a_skill_is_raised() {
    let view = SEXTON.of("..... .d@d. .....").view();
    let key = |name| aiming(&view, 0, 1, 1).key(&Press::of(name));
    assert_eq!(controls(&view).key(&Press::of("1")), aim(0, 1, 1));
    assert_eq!(key("Right"), aim(0, 3, 1));
    assert_eq!(key("Up"), Some(Intent::Ignore));
    assert_eq!(key("Enter"), Some(Intent::Act(skill(0, 1, 1))));
    assert_eq!(key("Esc"), Some(Intent::Aim(None)));
    assert!(matches!(
        key("F"),
        Some(Intent::Aim(Some(Aim { slot: 1, .. })))
    ));
}

#[test]
fn arrows_reach_every_target() {
    let view = SEXTON.of("...... .O.... ..@d.. ...I.. ......").view();
    let targets = view.targets(1);
    let mut reached = vec![targets[0]];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        for dir in Dir::ALL {
            let controls = Controls {
                aim: Some(Aim { slot: 1, at: from }),
                ..controls(&view)
            };
            if let Intent::Aim(Some(aim)) = controls.step(dir)
                && !reached.contains(&aim.at)
            {
                reached.push(aim.at);
            }
        }
    }
    assert_eq!(reached.len(), targets.len());
}

#[test]
fn a_skill_with_no_target_goes_to_the_rules_for_its_reason() {
    let view = SEXTON.of("@..d").view();
    assert_eq!(controls(&view).skill(0), Intent::Act(skill(0, 0, 0)));
}

#[test]
fn aiming_shows_knock_on_effects() {
    let view = SEXTON.against(&["rat"]).of("@d0..a").view();
    let shown = signs(
        &view,
        Some(Aim {
            slot: 0,
            at: at(1, 0),
        }),
        None,
    );
    let roll = Sign::Moved {
        from: at(2, 0),
        to: at(4, 0),
        sprite: None,
    };
    for sign in [roll, Sign::Swept(at(5, 0)), Sign::Dies(at(5, 0))] {
        assert!(shown.contains(&sign), "{sign:?} in {shown:?}");
    }
}

#[test]
fn each_tile_that_can_be_acted_on_shows_its_cost() {
    let scene = SEXTON.against(&["archer"]).of("... .@. .^. .a.");
    let (arrow, view) = (scene.enemy(0).damage, scene.view());
    let cost = |x, y| {
        signs(&view, None, None)
            .into_iter()
            .find_map(|sign| match sign {
                Sign::Cost {
                    at: tile, health, ..
                } if tile == at(x, y) => Some(health),
                _ => None,
            })
    };
    let spikes = damage_of("spikes");
    assert_eq!(
        [cost(1, 1), cost(1, 0), cost(0, 1), cost(1, 2), cost(0, 0)],
        [
            Some(arrow),
            Some(arrow),
            Some(0),
            Some(arrow + spikes),
            None
        ]
    );
}
