//! The second edition as a stage.

use crypt::{Action, Crypt, Event, Status};
use engine::{
    BotSpec, Digest, Game, KitPiece, Modifiers, Moment, Seat, Seed, StageEntry, StageExit, Staged,
    Verb,
};

use crate::SECOND;

const MOST_ACTIONS: usize = 2000;

fn entry(depth: u32, modifiers: &[(&str, i32)]) -> StageEntry {
    let add = |all: Modifiers, (name, amount): &(&str, i32)| all.with(name, *amount);
    StageEntry {
        health: 35,
        max_health: 40,
        length: 1,
        depth,
        modifiers: modifiers.iter().fold(Modifiers::default(), add),
        ..StageEntry::default()
    }
}

fn start(seed: u64, entry: &StageEntry) -> Crypt {
    Crypt::start_stage(SECOND.ruleset(), Seed(seed), entry)
}

fn act(stage: &mut Crypt, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    stage.apply(0, action, &mut events).unwrap();
    events
}

/// On the first target.
fn perform(stage: &mut Crypt, verb: Verb) -> Vec<Event> {
    let (target, mut events) = (stage.targets(verb).unwrap()[0].id, Vec::new());
    stage.perform(0, verb, target, &mut events);
    events
}

/// `careful` plays to the end. `meddle` may act before each of its moves.
fn finish(
    mut stage: Crypt,
    mut meddle: impl FnMut(&mut Crypt) -> Vec<Event>,
) -> (StageExit, Vec<Event>) {
    let mut bot = (BotSpec::<Crypt>::named("careful").unwrap().make)(Seed(0).stream("bot", 0));
    let mut events = Vec::new();
    for _ in 0..MOST_ACTIONS {
        events.extend(meddle(&mut stage));
        if let Some(exit) = stage.stage_exit() {
            assert_eq!(exit.cleared, exit.health > 0);
            return (exit, events);
        }
        let action = bot.choose(Seat::new(&stage, 0)).unwrap().action;
        events.extend(act(&mut stage, action));
    }
    panic!("the stage does not end:\n{}", stage.view())
}

fn play(seed: u64, entry: &StageEntry) -> (StageExit, Vec<Event>) {
    finish(start(seed, entry), |_| Vec::new())
}

fn count(events: &[Event], wanted: Moment) -> usize {
    let moments = start(0, &entry(1, &[])).moments(events);
    moments
        .into_iter()
        .filter(|moment| *moment == wanted)
        .count()
}

fn digest(stage: &Crypt) -> u64 {
    let mut digest = Digest::default();
    stage.digest(&mut digest);
    digest.finish()
}

#[test]
fn a_stage_begins_in_a_fight_on_the_journeys_health() {
    for seed in 0..200 {
        let boss = seed as i32 % 5;
        let stage = start(seed, &entry(1 + seed as u32 % 15, &[("boss", boss)]));
        let view = stage.view();
        assert_eq!(
            (stage.stage_health(), view.hero.health, view.hero.max_health),
            (35, 35, 40)
        );
        assert!(view.arena.is_some() && !view.enemies.is_empty(), "{view}");
    }
}

#[test]
fn each_fight_is_one_clear_and_each_later_one_an_opening() {
    let numbers = SECOND.ruleset().stage.as_ref().unwrap();
    for (length, shape) in (0..).zip(numbers.lengths) {
        let (fights, picks) = (usize::from(shape.fights), usize::from(shape.picks));
        let (exit, events) = play(
            1,
            &StageEntry {
                length,
                ..entry(1, &[("damage", 3)])
            },
        );
        assert!(exit.cleared);
        assert_eq!(count(&events, Moment::Clear), fights);
        assert_eq!(count(&events, Moment::Opening), fights - 1);
        assert_eq!(
            events
                .iter()
                .filter(|event| **event == Event::OfferOpened)
                .count(),
            picks
        );
        assert_eq!(
            count(&events, Moment::Flawless) == fights,
            count(&events, Moment::Harm) == 0
        );
    }
}

#[test]
fn the_kit_comes_back_whole_and_grows() {
    let mut kit = Vec::new();
    for depth in 1..=4 {
        let entry = StageEntry {
            kit: kit.clone(),
            picks: 1,
            ..entry(depth, &[("hero", 2)])
        };
        let mut dying = start(
            9,
            &StageEntry {
                health: 1,
                picks: 0,
                ..entry.clone()
            },
        );
        while dying.outcome().is_none() {
            act(&mut dying, Action::Wait);
        }
        assert!(kit.is_empty() || dying.stage_exit().unwrap().kit == kit);
        let grown = play(depth.into(), &entry).0.kit;
        assert_ne!(grown, kit);
        kit = grown;
    }
    let ids: Vec<&str> = kit.iter().map(|piece| piece.id.as_str()).collect();
    assert_eq!(ids[..2], ["skill.spark", "skill.oil"]);
    assert!(
        ids[2].starts_with("skill.") && ids[3].starts_with("weapon."),
        "{ids:?}"
    );
}

#[test]
fn a_piece_that_is_unknown_doubled_or_unfit_is_skipped() {
    let piece = |id: &str| KitPiece {
        id: id.to_owned(),
        traits: vec!["+2".to_owned()],
    };
    let kit = [
        "boon.nothing",
        "boon.pyre",
        "boon.pyre",
        "boon.ox_heart",
        "weapon.axe",
        "skill.shove",
    ]
    .map(piece);
    let hero = start(
        1,
        &StageEntry {
            kit: kit.to_vec(),
            ..entry(1, &[])
        },
    )
    .view()
    .hero;
    assert_eq!(
        (hero.boons.len(), hero.skills.len(), hero.max_health),
        (1, 2, 40)
    );
    assert_eq!(hero.weapon.to_string(), "Axe +2");
}

#[test]
fn early_picks_come_before_play() {
    let mut stage = start(
        1,
        &StageEntry {
            picks: 2,
            ..entry(6, &[])
        },
    );
    for _ in 0..2 {
        assert!(stage.apply(0, Action::Wait, &mut Vec::new()).is_err());
        act(&mut stage, Action::Choose(0));
    }
    let view = stage.view();
    assert_eq!(
        (view.hero.boons.len(), view.hero.skills.len(), view.offer),
        (1, 3, None)
    );
}

#[test]
fn a_boss_ends_its_stage_and_cannot_be_destroyed() {
    for (boss, id) in (1..).zip(["rat_queen", "abbot", "wyrm", "warden"]) {
        let stage = start(1, &entry(8, &[("boss", boss), ("damage", 12)]));
        let (exit, events) = finish(stage, |stage| match stage.targets(Verb::Destroy) {
            Ok(_) => perform(stage, Verb::Destroy),
            Err(_) => Vec::new(),
        });
        let wounds = events.iter().filter_map(|event| match event {
            Event::EnemyHurt { foe, wound, .. } if foe.kind.id == id => Some(*wound),
            _ => None,
        });
        let wounds: Vec<_> = wounds.collect();
        assert!(exit.cleared && !exit.leaks);
        assert!(!wounds.is_empty() && !wounds.contains(&crypt::Wound::Destroyed));
    }
}

#[test]
fn a_ward_cancels_one_whole_harm() {
    let mut stage = start(1, &entry(1, &[]));
    let bare = digest(&stage);
    perform(&mut stage, Verb::Ward);
    assert_ne!(digest(&stage), bare);
    perform(&mut stage, Verb::Ward);
    assert_eq!(stage.redacted().view().hero.status(Status::Warded), 2);
    let mut moments = Vec::new();
    while stage.stage_health() == 35 {
        let events = act(&mut stage, Action::Wait);
        moments.extend(stage.moments(&events));
    }
    moments.retain(|moment| matches!(moment, Moment::Warded | Moment::Harm));
    assert_eq!(moments[..3], [Moment::Warded, Moment::Warded, Moment::Harm]);
}

#[test]
fn verbs_do_what_they_say_and_are_refused_when_they_cannot() {
    let mut stage = start(
        1,
        &StageEntry {
            health: 39,
            ..entry(1, &[])
        },
    );
    assert_eq!(
        stage.targets(Verb::Refresh).unwrap_err(),
        "Every skill is ready."
    );
    let skill = stage.actions().pop().unwrap();
    act(&mut stage, skill);
    for verb in [Verb::Refresh, Verb::Heal, Verb::Reveal, Verb::Stall] {
        perform(&mut stage, verb);
        assert!(stage.targets(verb).is_err(), "{verb:?}");
        let view = stage.view();
        match verb {
            Verb::Reveal => assert!(
                view.enemies
                    .iter()
                    .all(|enemy| enemy.blow.opening || enemy.blow.blocked)
            ),
            Verb::Stall => {
                assert!(view.marks.is_empty() && view.costs.iter().all(|cost| !cost.struck))
            }
            _ => {}
        }
    }
    let before = digest(&stage);
    stage.perform(0, Verb::Destroy, 999, &mut Vec::new());
    assert_eq!(digest(&stage), before);
}

#[test]
fn the_fugitive_gets_away_when_its_count_ends_but_not_while_stunned() {
    let count_of = |stage: &Crypt| {
        stage
            .view()
            .enemies
            .iter()
            .find_map(|enemy| enemy.escapes_in())
    };
    let mut has_waited = false;
    let stage = start(2, &entry(1, &[("armour", 9)]));
    let (exit, events) = finish(stage, |stage| {
        let Some(turns) = count_of(stage).filter(|_| stage.view().arena.is_some() && !has_waited)
        else {
            return Vec::new();
        };
        has_waited = true;
        perform(stage, Verb::Stall);
        act(stage, Action::Wait);
        assert_eq!(count_of(stage), Some(turns));
        (0..turns).flat_map(|_| act(stage, Action::Wait)).collect()
    });
    assert!(
        exit.leaks
            && events
                .iter()
                .any(|event| matches!(event, Event::Escaped { .. }))
    );
}

#[test]
fn every_modifier_of_room_fights_changes_the_stage() {
    let results = |seed, modifiers: &[(&str, i32)]| {
        let entry = StageEntry {
            picks: 1,
            ..entry(6, modifiers)
        };
        (start(seed, &entry).view().offer, play(seed, &entry))
    };
    for name in Crypt::MODIFIERS.iter().skip_while(|name| **name != "hero") {
        let amount = if *name == "pressure" { 100 } else { 1 };
        let boss = ("boss", i32::from(*name == "retinue"));
        let differs = |seed| results(seed, &[boss, (name, amount)]) != results(seed, &[boss]);
        assert!((1..40).any(differs), "{name}");
    }
}

#[test]
fn with_any_twists_and_verbs_a_stage_ends_and_each_move_costs_what_was_shown() {
    for seed in 0..24 {
        let mut chance = Seed(seed).stream("test", 0);
        let mut modifiers = vec![("hero", seed as i32 % 3), ("boss", seed as i32 % 8 - 3)];
        for twist in &SECOND.ruleset().twists {
            modifiers.push((&twist.get().id, chance.percent(25).into()));
        }
        let stage = start(
            seed,
            &StageEntry {
                picks: 3,
                ..entry(1 + chance.below(15), &modifiers)
            },
        );
        finish(stage, |stage| {
            let verb = *chance.pick(Crypt::VERBS).unwrap();
            assert_eq!(stage.redacted().targets(verb), stage.targets(verb));
            if chance.percent(20) && stage.targets(verb).is_ok() {
                perform(stage, verb);
            }
            for cost in stage
                .view()
                .costs
                .iter()
                .filter(|_| stage.outcome().is_none())
            {
                let events = act(&mut stage.clone(), cost.action);
                let lost = |event: &Event| match event {
                    Event::HeroHurt { amount, .. } | Event::HeroHarmed { amount, .. } => *amount,
                    _ => 0,
                };
                assert_eq!(
                    events.iter().map(lost).sum::<i32>(),
                    cost.health,
                    "{}",
                    stage.view()
                );
            }
            Vec::new()
        });
    }
}
