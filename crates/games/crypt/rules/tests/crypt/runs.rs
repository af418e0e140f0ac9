//! Whole runs.

use crypt::{Action, Crypt, Event, View};
use engine::{BotSpec, Edition, Game, Options, Run, Seat, Seed, TerminalGame, harness, sim};

use crate::ruleset;

/// Calls `check` with the view before each action, the action, and the run after it.
fn watch(bot: &str, seed: u64, mut check: impl FnMut(&View, Action, &Run<Crypt>)) {
    let mut run = Run::<Crypt>::new(Seed(seed), &Options::default()).unwrap();
    let mut bot = (BotSpec::<Crypt>::named(bot).unwrap().make)(Seed(seed).stream("bot", 0));
    while run.outcome().is_none() {
        let view = run.game().view();
        let action = bot.choose(Seat::new(run.game(), 0)).unwrap().action;
        run.play(0, action).unwrap();
        check(&view, action, &run);
    }
}

#[test]
fn the_other_sizes_keep_the_engines_promises() {
    for size in ["small", "large"] {
        harness::assert_keeps_promises(
            Edition::<Crypt>::newest(),
            &Options::default().with("size", size),
        );
    }
}

#[test]
fn the_tables_have_no_faults() {
    assert_eq!(Edition::<Crypt>::newest().check_content(), Ok(Vec::new()));
}

#[test]
fn no_hit_comes_unannounced_and_no_blow_differs_from_its_forecast() {
    let mut hits = 0;
    for (bot, seed) in
        (0..8).flat_map(|seed| ["careful", "reckless", "random"].map(|bot| (bot, seed)))
    {
        watch(bot, seed, |before, _, run| {
            for event in run.events() {
                let shown = |id| before.enemies.iter().find(|enemy| enemy.id == id);
                match event {
                    Event::HeroHurt {
                        at, by: Some(foe), ..
                    } => {
                        let marked = before
                            .marks
                            .iter()
                            .any(|mark| mark.by == foe.id && mark.at == *at);
                        let provoked = run.events().contains(&Event::Blocked { foe: *foe });
                        let struck = shown(foe.id).is_some_and(|enemy| {
                            enemy.strikes(*at) || provoked && enemy.blow.blocked
                        });
                        assert!(marked || struck, "{event}\n{before}");
                        hits += 1;
                    }
                    Event::EnemyHurt {
                        foe,
                        amount,
                        wound: crypt::Wound::Blow | crypt::Wound::Opening,
                    } => {
                        assert_eq!(shown(foe.id).map(|enemy| enemy.blow.damage), Some(*amount));
                    }
                    _ => {}
                }
            }
        });
    }
    assert!(hits > 300);
}

#[test]
fn how_one_floor_is_played_never_changes_the_next() {
    let arrivals = |bot| {
        let mut arrivals = Vec::new();
        watch(bot, 3, |before, _, run| {
            let view = run.game().view();
            if view.floor != before.floor {
                arrivals.push((
                    view.hero.at,
                    view.theme,
                    view.map[view.hero.at.step(grid::Dir::North)],
                ));
            }
        });
        arrivals
    };
    let reckless = arrivals("reckless");
    assert!(!reckless.is_empty() && arrivals("careful").starts_with(&reckless));
}

#[test]
fn position_wins_fights() {
    let play = |bot| sim::simulate::<Crypt>(bot, &Options::default(), Seed(0), 40).unwrap();
    let (careful, reckless) = (play("careful"), play("reckless"));
    assert_eq!(careful.stuck + reckless.stuck, 0);
    assert!(
        (10..=28).contains(&careful.wins),
        "careful won {} of 40",
        careful.wins
    );
    assert!(reckless.wins < 4, "reckless won {} of 40", reckless.wins);
}

#[test]
fn aimless_plays_as_careful_does_until_it_picks_otherwise() {
    let actions = |bot| {
        let mut actions = Vec::new();
        watch(bot, 2, |_, action, _| actions.push(action));
        actions
    };
    let mut pairs = actions("careful").into_iter().zip(actions("aimless"));
    let difference = pairs.find(|(careful, aimless)| careful != aimless);
    assert!(
        matches!(difference, Some((Action::Choose(_), Action::Choose(_)))),
        "{difference:?}"
    );
}

#[test]
fn the_warden_is_the_one_boss_of_the_codex() {
    let codex = Crypt::codex(ruleset());
    let bosses = codex.iter().filter(|entry| entry.kind == "boss");
    let ids: Vec<_> = bosses.map(|entry| entry.id.as_str()).collect();
    assert_eq!(ids, ["enemy.warden"]);
}

#[test]
fn every_cheat_works_and_a_bad_one_changes_nothing() {
    let fresh = || {
        Crypt::start(
            ruleset(),
            Seed(5),
            &Options::default().with("size", "medium"),
        )
        .unwrap()
    };
    for cheat in Crypt::cheats(ruleset()) {
        let mut arguments = cheat.arguments;
        let mut refused = fresh();
        if arguments.is_empty() {
            arguments.push(String::new());
        } else {
            assert!(!refused.cheat(cheat.id, "nonsense", &mut Vec::new()));
            let json = |crypt: &Crypt| serde_json::to_value(crypt.view()).unwrap();
            assert_eq!(json(&refused), json(&fresh()));
        }
        for argument in arguments {
            assert!(
                fresh().cheat(cheat.id, &argument, &mut Vec::new()),
                "{} {argument}",
                cheat.id
            );
        }
    }
}
