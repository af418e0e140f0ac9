//! The second edition's boons, in random builds.

use engine::{BotSpec, Game, Options, Seat, Seed};

use super::arena::{SEXTON, ruleset};
use super::scene::EAST;
use crate::content::{Boon, Effect, Stat, Trigger};
use crate::{Crypt, Event, Good};

/// It acts in fights, and not only on numbers that are settled outside them.
fn acts_in_fights(boon: &Boon) -> bool {
    boon.effects.iter().any(|effect| match effect {
        Effect::On(trigger, _) => !matches!(trigger, Trigger::Taken | Trigger::Arrive),
        Effect::Add(stat, _) => !matches!(stat, Stat::GoldFound | Stat::Prices | Stat::Choices),
        Effect::While(..) | Effect::OnIf(..) => true,
    })
}

#[test]
fn every_boon_shows_itself_and_no_build_runs_away() {
    let heroes = ruleset().heroes.ids();
    let mut silent: Vec<_> = ruleset()
        .boons
        .iter()
        .filter(|boon| acts_in_fights(boon))
        .collect();
    for seed in (0..400).map(Seed) {
        if silent.is_empty() && seed.0 >= 30 {
            return;
        }
        let hero = &heroes[seed.0 as usize % heroes.len()];
        let options = Options::default().with("size", "medium").with("hero", hero);
        let mut crypt = Crypt::start(ruleset(), seed, &options).unwrap();
        let mut boons = ruleset().boons.as_slice().to_vec();
        seed.stream("build", 0).shuffle(&mut boons);
        boons.sort_by_key(|boon| !silent.contains(boon));
        for boon in boons.into_iter().take(2 + seed.0 as usize % 30) {
            crypt.receive(Good::Boon(boon));
        }
        crypt.hero.gold = 60;
        assert!(crypt.cheat("floor", "7", &mut Vec::new()));
        let mut bot = (BotSpec::<Crypt>::named("careful").unwrap().make)(seed.stream("bot", 0));
        while crypt.outcome().is_none() && crypt.floor.number == 7 {
            let (action, mut events) =
                (bot.choose(Seat::new(&crypt, 0)).unwrap().action, Vec::new());
            crypt.apply(0, action, &mut events).unwrap();
            assert!(events.len() < 1000, "{seed}");
            for event in events {
                if let Event::Triggered { boon } = event {
                    silent.retain(|other| *other != boon);
                }
            }
        }
    }
    panic!("these never showed themselves: {silent:?}");
}

#[test]
fn two_boons_in_three_change_a_rule_or_a_skill_and_there_are_eight_builds() {
    let is_a_number = |effect: &Effect| match effect {
        Effect::Add(stat, _) | Effect::While(_, stat, _) => {
            use Stat::{Armour, Crossfire, Damage, GoldFound, GroundDamage, Opening, Prices};
            matches!(
                stat,
                Damage | Armour | Opening | GoldFound | Prices | GroundDamage | Crossfire
            )
        }
        Effect::On(trigger, _) => matches!(trigger, Trigger::Taken | Trigger::Arrive),
        Effect::OnIf(..) => false,
    };
    let boons = &ruleset().boons;
    let changers = boons
        .iter()
        .filter(|boon| !boon.effects.iter().all(is_a_number))
        .count();
    assert!(
        boons.len() >= 60 && 3 * changers >= 2 * boons.len(),
        "{changers}"
    );
    assert!(ruleset().builds.len() >= 8);
}

#[test]
fn offers_lean_towards_what_is_held_and_keep_to_the_hero() {
    let kin_offered = |held: &[&str]| {
        let scene = held
            .iter()
            .fold(SEXTON.of("@."), |scene, boon| scene.holding(boon));
        let offers = (0..300).flat_map(|seed| {
            scene
                .crypt
                .draw_boons(3, &mut Seed(seed).stream("offer", 0))
        });
        let is_kin = |good: &Good| {
            let Good::Boon(boon) = good else {
                panic!("{good:?}")
            };
            assert!(boon.hero.is_none_or(|hero| hero.id == "sexton"));
            boon.build.is_some_and(|build| build.id == "trapper")
        };
        offers.filter(is_kin).count()
    };
    assert!(kin_offered(&["hobnails", "tripwire"]) > kin_offered(&["pyre", "leech"]));
}

#[test]
fn a_hasted_kill_takes_no_turn() {
    let mut scene = SEXTON.against(&["rat"]).of("@Ia d..").holding("quickening");
    assert_eq!((scene.play(&[EAST]).living().len(), scene.taken()), (1, 0));
}
