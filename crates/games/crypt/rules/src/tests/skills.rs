//! Using and recharging skills.

use engine::{Digest, Game};
use grid::Point;

use super::arena::{SEXTON, TUMBLER, at, damage_of, skill};
use super::scene::{EAST, NORTH, SOUTH, Scene, WAIT};
use crate::content::{Recharge, Target};
use crate::{Action, Intent, Refusal};

const BLOW: i32 = 6;

fn digest(scene: &Scene) -> u64 {
    let mut digest = Digest::default();
    scene.crypt.digest(&mut digest);
    digest.finish()
}

#[test]
fn a_refusal_gives_its_reason_and_costs_nothing() {
    let mut scene = SEXTON.of("@d.... ...... ......");
    scene.play(&[skill(0, 1, 0)]);
    let before = digest(&scene);
    let far_off = Action::Skill {
        slot: 1,
        at: Point::new(i32::MIN, i32::MAX),
    };
    for (action, refusal) in [
        (skill(0, 1, 0), Refusal::NotReady(Recharge::Kill)),
        (skill(1, 5, 2), Refusal::BadAim(Target::Empty)),
        (far_off, Refusal::BadAim(Target::Empty)),
        (skill(2, 1, 0), Refusal::NoSuchSkill),
    ] {
        assert_eq!(scene.attempt(action), Err(refusal));
        assert_eq!(digest(&scene), before);
    }
    assert_eq!(
        SEXTON.of("@..d").attempt(skill(0, 1, 0)),
        Err(Refusal::BadAim(Target::Solid))
    );
    assert_eq!(
        SEXTON.of("@..").attempt(skill(1, 1, 0)),
        Err(Refusal::NoFight)
    );
}

#[test]
fn digging_takes_no_turn_and_never_closes_a_way() {
    let mut scene = SEXTON.of("..... .@d.. .....");
    scene.play(&[skill(1, 3, 1)]);
    assert_eq!(
        (scene.ground(3, 1), scene.crypt.ledger.turns, scene.taken()),
        ("pit", 0, 0)
    );
    // A passage, a threshold, a key, and the only way to the stairs.
    for (rows, x) in [
        ("@..d", 1),
        (".@.d ....", 0),
        ("@r.d ....", 1),
        ("@.> ..O d..", 1),
    ] {
        assert_eq!(
            SEXTON.of(rows).attempt(skill(1, x, 0)),
            Err(Refusal::WouldBlock),
            "{rows}"
        );
    }
}

#[test]
fn a_kill_recharges_and_waiting_never_does() {
    let mut scene = SEXTON.against(&["rat"]).of("@d... a....");
    scene.play(&[skill(0, 1, 0), WAIT, WAIT, WAIT]);
    assert_eq!(scene.charges(0), 0);
    assert_eq!(scene.play(&[SOUTH]).charges(0), 1);
}

#[test]
fn each_enemy_recharges_once() {
    let mut scene = TUMBLER
        .against(&["watcher"])
        .of("@...... ....... ....... ......a");
    scene.crypt.hero.skills[0].charges = 0;
    assert_eq!(scene.play(&[SOUTH]).charges(0), 1);
    scene.crypt.hero.skills[0].charges = 0;
    while scene.enemy(0).marks.is_empty() {
        scene.play(&[WAIT]);
    }
    scene.play(&[NORTH]);
    assert_eq!((scene.crypt.ledger.dodges, scene.charges(0)), (2, 0));
}

#[test]
fn a_vault_strikes_those_under_it_and_clears_a_pit() {
    let mut scene = TUMBLER.of("@d.O.");
    scene.play(&[skill(0, 2, 0)]);
    assert_eq!((scene.crypt.hero.at, scene.dealt(0)), (at(2, 0), BLOW / 2));
    assert!(TUMBLER.of("@O.d").attempt(skill(0, 2, 0)).is_ok());
    assert!(TUMBLER.of("@..d").attempt(skill(0, 1, 0)).is_err());
}

#[test]
fn a_swap_puts_each_on_the_others_ground_and_fails_on_the_heavy() {
    let mut scene = TUMBLER.of("@^..d");
    scene.play(&[EAST, skill(1, 3, 0)]);
    assert_eq!(
        (scene.crypt.hero.at, scene.dealt(0)),
        (at(3, 0), damage_of("spikes"))
    );
    assert!(
        TUMBLER
            .against(&["golem"])
            .of("@.a")
            .attempt(skill(1, 2, 0))
            .is_err()
    );
}

#[test]
fn each_common_skill_does_what_it_says() {
    let used = |id, rows, (x, y)| {
        let mut scene = SEXTON.of(rows).knowing(id);
        scene.play(&[skill(2, x, y)]);
        scene
    };
    assert!(used("hook", "@.Od", (3, 0)).living().is_empty());
    assert!(used("charge", "@..dO", (3, 0)).living().is_empty());
    assert!(used("clap", "Od@dO", (2, 0)).living().is_empty());
    let whirled = used("whirl", "d.. .@. ..d", (1, 1));
    assert!(whirled.dealt(0) > BLOW && whirled.dealt(1) > BLOW);
    assert_eq!(used("powder", "@...d .....", (2, 0)).ground(2, 0), "keg");
    let frozen = used("frost", "@..d.", (3, 0));
    assert_eq!(
        (frozen.enemy(0).intent, frozen.ground(4, 0)),
        (Intent::Recover, "ice")
    );
    assert_eq!(used("knife", "@O..d", (4, 0)).dealt(0), BLOW);
    assert!(
        SEXTON
            .of("@d.d")
            .knowing("knife")
            .attempt(skill(2, 3, 0))
            .is_err()
    );
}

#[test]
fn the_build_holds_the_found_skill_and_not_the_heros_own() {
    let scene = SEXTON
        .of("@.")
        .knowing("hook")
        .knowing("bolt")
        .holding("pyre");
    assert_eq!(scene.crypt.report().build, ["boon.pyre", "skill.bolt"]);
}

#[test]
fn the_terminal_aims_by_steps() {
    let scene = SEXTON.of("..... .@..d");
    assert_eq!(scene.crypt.shortcut("2 dw"), Some(skill(1, 2, 0)));
    assert_eq!(scene.crypt.shortcut("d"), Some(EAST));
    for nonsense in ["0", "2 x", "dd", ""] {
        assert_eq!(scene.crypt.shortcut(nonsense), None, "{nonsense}");
    }
}
