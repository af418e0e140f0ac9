//! What was shown is what happened, and nothing that is shown owes anything to what is hidden.

use doors::{Action, Command, Door, Doors, Event, Hero, Verdict, View};
use engine::{Game, Rules, harness};

use crate::support::second::verdict;
use crate::support::{after_cheats, cheat, edition, hero, item, play, run, set_up};

fn watch(rules: Rules, mut visit: impl FnMut(&Doors, Command, &[Event], &Doors)) {
    for (bot, seeds) in [("careful", 1..=1), ("aimless", 2..=3), ("random", 4..=9)] {
        for seed in seeds {
            let class = ["knight", "wizard", "rogue", "berserker"][seed as usize % 4];
            harness::watch_bot(
                run(rules, seed, &[("class", class)]),
                bot,
                150,
                |before, action, events, after| {
                    visit(
                        before,
                        action.resolve(edition(rules).ruleset()).unwrap(),
                        events,
                        after,
                    );
                },
            );
        }
    }
}

#[test]
fn no_figure_depends_on_the_seed() {
    for rules in [1, 2] {
        watch(rules, |game, _, _, _| {
            harness::assert_redaction_keeps_the_view(game)
        });
        // Two seeds, cheated into the same room, cannot be told apart.
        let shown = |seed| {
            let cheats = [
                ("scenario", "last_door"),
                ("face", "crate_mimic"),
                ("scenario", "starving"),
            ];
            let game = after_cheats(run(rules, seed, &[]).game().clone(), &cheats);
            let mut copy = game.redacted();
            let sentences: Vec<String> = play(&mut copy, Command::Open(0))
                .iter()
                .map(Event::to_string)
                .collect();
            (
                serde_json::to_value(game.view()).unwrap()["doors"].take(),
                sentences[1].clone(),
            )
        };
        assert_eq!(shown(1), shown(2));
    }
}

#[test]
fn a_preview_is_what_the_action_then_does() {
    let figures = |hero: &Hero| {
        (
            hero.fighting_stats(),
            hero.coins,
            hero.pot,
            hero.inventory.clone(),
        )
    };
    for rules in [1, 2] {
        let mut previews = 0;
        watch(rules, |before, command, _, after| {
            let (Some(shown), after) = (before.view().preview(command), after.view()) else {
                return;
            };
            assert_eq!(figures(&shown.hero), figures(&after.hero), "{command:?}");
            if !shown.room.doors.is_empty() && shown.location.step == after.location.step {
                let odds = |view: &View| {
                    view.room
                        .doors
                        .iter()
                        .map(|door| view.odds(door))
                        .collect::<Vec<_>>()
                };
                assert_eq!(
                    (odds(&shown), shown.boss_odds()),
                    (odds(&after), after.boss_odds())
                );
            }
            previews += 1;
        });
        assert!(previews > 60, "{previews}");
    }
}

#[test]
fn a_door_does_what_it_showed() {
    for rules in [1, 2] {
        watch(rules, |before, command, events, after| {
            let Command::Open(index) = command else {
                return;
            };
            let view = before.view();
            let door = view.room.doors[usize::from(index)];
            let (odds, has_died) = (
                view.odds(&door),
                after.outcome().is_some_and(|end| !end.won),
            );
            assert!(
                if has_died {
                    odds.death > 0.0
                } else {
                    odds.death < 1.0
                },
                "{door}"
            );
            let (mut grown, mut learned, mut banked, mut healed) = (0, 0, 0, 0);
            for event in events {
                match event {
                    Event::Fought { fight, .. } => {
                        assert_eq!(doors::Odds::of(&fight.matchup).win, odds.win)
                    }
                    Event::PotGrew { by, .. } => grown += by,
                    Event::Learned(amount) => learned += amount,
                    Event::Banked(coins) => banked += coins,
                    Event::Camped { healed: amount, .. } => healed += amount,
                    _ => {}
                }
            }
            match (door, verdict(events)) {
                (Door::Foe(foe), None | Some(Verdict::Won)) => {
                    assert_eq!(
                        (grown, learned),
                        (view.pays(&door), view.experience_from(&foe))
                    );
                }
                (Door::Camp, _) => assert_eq!(
                    (banked, healed),
                    (view.camp_terms().banks, view.camp_terms().heals)
                ),
                _ => assert_eq!(grown, 0),
            }
        });
    }
}

#[test]
fn a_prize_does_for_the_boss_what_its_door_promised() {
    let mut wins = 0;
    for seed in 1..=25 {
        let start = after_cheats(
            run(2, seed, &[]).game().clone(),
            &[("item", "dragon_scale"), ("item", "horseshoe")],
        );
        let view = start.view();
        for (index, door) in (0..).zip(&view.room.doors) {
            let mut game = start.clone();
            if verdict(&play(&mut game, Command::Open(index))) == Some(Verdict::Won)
                && game.view().prompt().is_none()
            {
                let promised = view.boss_odds_behind(door);
                assert!(
                    promised.is_none() || promised == game.view().boss_odds(),
                    "{door}"
                );
                wins += u32::from(promised.is_some());
            }
        }
    }
    assert!(wins > 20);
}

#[test]
fn a_free_door_that_thirst_makes_fatal_says_so() {
    let mut game = set_up(&[("scenario", "boss"), ("preset", "titan")]);
    play(&mut game, Command::Open(0));
    cheat(&mut game, "scenario", "starving");
    let (view, health) = (game.view(), hero(&game).health);
    let shown = view.odds(&view.room.doors[0]);
    let mut walked = game.clone();
    play(&mut walked, Command::Open(0));
    assert_eq!(
        (shown.death, shown.loss),
        (0.0, f64::from(health - hero(&walked).health))
    );
    assert!(shown.loss > 0.0);

    cheat(&mut game, "scenario", "last_gasp");
    let json = serde_json::to_value(game.view()).unwrap();
    assert_eq!(
        json["doors"][0]["odds"],
        serde_json::json!({ "win": 1.0, "death": 1.0, "loss": 1.0 })
    );
    play(&mut game, Command::Open(0));
    assert_eq!(game.outcome().unwrap().cause, "lack of food");
}

#[test]
fn the_chance_to_die_at_a_fight_counts_thirst_theft_and_what_may_drop() {
    const TRIES: u32 = 2500;
    // The first may drop provisions, and the second steals the last of the food.
    for (monster, held) in [("cask_spider", "pie"), ("pantry_goblin", "apple")] {
        let cheats = [("scenario", "starving"), ("face", monster)];
        let at_door = |seed: u32| {
            let mut game = after_cheats(
                run(1, seed.into(), &[("class", "rogue")]).game().clone(),
                &cheats,
            );
            for (id, argument) in [("scenario", "last_gasp"), ("item", "salve"), ("item", held)] {
                cheat(&mut game, id, argument);
            }
            // A rest uses up all of an apple but one food.
            let heal = if held == "apple" {
                Command::Rest
            } else {
                Command::Use(item("salve"))
            };
            play(&mut game, heal);
            game
        };
        let view = at_door(0).view();
        let odds = view.odds(&view.room.doors[0]);
        let mut starved = 0;
        for mut game in (0..TRIES).map(at_door) {
            game.apply(0, Action::Open(0), &mut Vec::new()).unwrap();
            starved += u32::from(
                game.outcome()
                    .is_some_and(|end| end.cause.starts_with("lack")),
            );
        }
        let expected = odds.starvation() * f64::from(TRIES);
        assert!(expected > 50.0, "{monster}: {expected}");
        assert!(
            (f64::from(starved) - expected).abs() < 3.5 * expected.sqrt(),
            "{monster}: {starved} for {expected}"
        );
    }
}

#[test]
fn slipping_past_lists_only_the_prize() {
    let mut game = set_up(&[("item", "hush_scroll"), ("face", "gaol_hound")]);
    play(&mut game, Command::Use(item("hush_scroll")));
    let json = serde_json::to_value(game.view()).unwrap();
    assert_eq!(json["doors"][0]["experience"], 0);
    assert_eq!(json["doors"][0]["loot"], serde_json::json!([]));
}

#[test]
fn a_book_that_is_owned_is_shown_as_the_coin_that_it_gives() {
    let mut game = set_up(&[("scenario", "stand_off")]);
    let is_book = |door: &Door| {
        door.prize()
            .is_some_and(|prize| prize.kind == doors::Kind::Book)
    };
    let index = loop {
        match game
            .view()
            .room
            .doors
            .iter()
            .position(|door| door.foe().is_none() && is_book(door))
        {
            Some(index) => break index,
            None if game.view().location.step < 5 => drop(play(&mut game, Command::Open(0))),
            None => cheat(&mut game, "deal", ""),
        }
        cheat(&mut game, "revive", "");
    };
    let book = game.view().room.doors[index].prize().unwrap();
    cheat(&mut game, "item", &book.id);
    assert_eq!(
        game.view().room.doors[index].prize(),
        Some(item("gold_coin"))
    );
    let coins = hero(&game).coins;
    play(&mut game, Command::Open(index as u8));
    assert_eq!(hero(&game).coins, coins + item("gold_coin").price);
}

#[test]
fn the_reckoning_of_luck_is_fair_however_the_player_flees() {
    let (mut wins, mut expected, mut fights) = (0.0, 0.0, 0.0);
    for seed in 1..=150 {
        let mut run = run(2, seed, &[]);
        engine::sim::play_out(&mut run, engine::BotSpec::named("random").unwrap(), None);
        let luck = run.game().view().luck();
        wins += f64::from(luck.wins);
        expected += luck.expected;
        fights += f64::from(luck.fights);
    }
    assert!(
        fights > 500.0 && (wins - expected).abs() < 1.5 * f64::sqrt(fights),
        "{wins} for {expected}"
    );
}
