//! The newest edition as a stage of a journey.

use engine::{
    BotSpec, Difficulty, Game, KitPiece, Modifiers, Moment, Seat, Seed, StageEntry, Staged, Verb,
};
use sweeper::controls::Question;
use sweeper::{Action, Event, Face, Mark, Refusal, Sweeper, Tile};

use crate::audit::assert_hint_is_true;
use crate::support::{DIFFICULTIES, Play, newest, tables};

fn entry(modifiers: &[(&str, i32)]) -> StageEntry {
    let with = |all: Modifiers, &(name, amount): &(&str, i32)| all.with(name, amount);
    StageEntry {
        health: 30,
        max_health: 40,
        length: 2,
        depth: 1,
        difficulty: Difficulty::Normal,
        modifiers: modifiers.iter().fold(Modifiers::default(), with),
        ..StageEntry::default()
    }
}

/// With its picks made, none of which adds hearts.
fn begun(seed: u64, entry: &StageEntry) -> Sweeper {
    let mut game = Sweeper::start_stage(newest(), Seed(seed), entry);
    while let Some(landing) = game.view().landing() {
        let mut tools = landing.tools.iter();
        let harmless = tools.position(|tool| tool.id != "cork");
        game.attempt(Action::Take(harmless.unwrap() as u8)).unwrap();
    }
    game
}

fn hidden(game: &Sweeper, id: &str) -> Tile {
    let hall = game.hall();
    let holding = hall
        .sight()
        .hidden
        .filter(|tile| hall.layout()[tile].id == id);
    holding.first().unwrap()
}

fn perform(game: &mut Sweeper, verb: Verb, target: u32) -> Vec<Event> {
    assert!(
        game.targets(verb)
            .unwrap()
            .iter()
            .any(|listed| listed.id == target)
    );
    let mut events = Vec::new();
    game.perform(0, verb, target, &mut events);
    events
}

/// Gives all the moments that there were. `between` comes before each move.
fn play_out(game: &mut Sweeper, bot: &str, mut between: impl FnMut(&mut Sweeper)) -> Vec<Moment> {
    let mut bot = (BotSpec::<Sweeper>::named(bot).unwrap().make)(Seed(0).stream("bot", 0));
    let mut moments = Vec::new();
    while game.outcome().is_none() {
        assert_eq!(game.stage_exit(), None);
        between(game);
        let action = bot.choose(Seat::new(game, 0)).unwrap().action;
        let events = game.attempt(action).unwrap();
        moments.extend(game.moments(&events));
    }
    moments
}

#[test]
fn every_stage_is_proved_under_any_twists_and_a_flawless_one_is_free() {
    for seed in 0..120 {
        let mut stream = Seed(seed).stream("entry", 0);
        let share = [0, 40, 100][seed as usize % 3];
        let mut entry = entry(&[("boss", stream.below(8) as i32 - 3)]);
        for twist in tables().twists.iter().filter(|_| stream.percent(share)) {
            entry.modifiers = entry.modifiers.with(&twist.id, 1);
        }
        (entry.length, entry.depth) = (stream.below(5), stream.below(17));
        entry.difficulty = stream.pick(&DIFFICULTIES).unwrap().1;
        let mut game = Sweeper::start_stage(newest(), Seed(seed), &entry);
        let moments = play_out(&mut game, "careful", |_| {});
        let exit = game.stage_exit().unwrap();
        assert_eq!(
            (exit.health, exit.cleared, exit.leaks),
            (30, true, true),
            "seed {seed}"
        );
        assert!(
            moments.ends_with(&[Moment::Clear, Moment::Flawless])
                && moments.contains(&Moment::Kill)
        );
    }
}

#[test]
fn each_boss_is_its_own_master() {
    let master = |boss| {
        let game = begun(1, &entry(&[("boss", boss)]));
        game.delve().unwrap().takings().door.master.id.clone()
    };
    assert_eq!(
        [1, 2, 3, 4].map(master),
        ["ogre", "gorgon", "golem", "dragon"]
    );
}

#[test]
fn the_kit_comes_back_with_the_picks_and_changes_no_board() {
    let piece = |id: &str| KitPiece {
        id: id.to_owned(),
        traits: Vec::new(),
    };
    let mut late = entry(&[("dowser", 1)]);
    (late.kit, late.picks) = (vec![piece("tool.cork"), piece("tool.unheard_of")], 2);
    let mut game = begun(4, &late);
    assert_eq!(game.hall().layout(), begun(4, &entry(&[])).hall().layout());
    assert_eq!(game.delve().unwrap().belt.len(), 5);
    play_out(&mut game, "careful", |_| {});
    let kit = game.stage_exit().unwrap().kit;
    assert!(kit.len() == 4 && kit[0] == piece("tool.cork") && !kit.contains(&piece("tool.rod")));

    late.picks = u32::MAX;
    let mut game = Sweeper::start_stage(newest(), Seed(4), &late);
    play_out(&mut game, "careful", |_| {});
    assert_eq!(
        game.stage_exit().unwrap().kit.len(),
        tables().stage.tools.len() - 1
    );
}

#[test]
fn a_deadly_press_costs_the_toll_that_was_shown_until_health_runs_out() {
    let toll = u32::from(tables().stage.tier(1).toll);
    let health = 2 * toll + 1;
    let mut game = begun(
        1,
        &StageEntry {
            health,
            ..entry(&[])
        },
    );
    let cost = |health: u32| format!("cost {health} health.");
    let master = game.hall().sight().shape().centre();
    let warning = |game: &Sweeper| Question::about(&game.view(), master).unwrap().text;
    perform(&mut game, Verb::Ward, 0);
    for (shown, moment, health) in [
        ("use up a ward.".to_owned(), Moment::Warded, health),
        (cost(toll), Moment::Harm, toll + 1),
        (cost(toll), Moment::Harm, 1),
        (cost(1), Moment::Harm, 0),
    ] {
        assert!(warning(&game).ends_with(&shown) && game.outcome().is_none());
        let events = game.attempt(Action::Press(master)).unwrap();
        assert_eq!(
            (game.moments(&events), game.stage_health()),
            (vec![moment], health)
        );
    }
    assert!(!game.stage_exit().unwrap().cleared);
}

#[test]
fn hints_and_leaving_have_their_tolls_and_pressure_scales_them() {
    let tuning = &tables().stage;
    let mut game = begun(
        1,
        &StageEntry {
            health: u32::from(tuning.hint_toll) + 1,
            ..entry(&[])
        },
    );
    game.attempt(Action::Hint).unwrap();
    game.attempt(Action::Hint).unwrap();
    let action = game.view().hint.unwrap().action.unwrap();
    game.attempt(action).unwrap();
    assert_eq!(game.attempt(Action::Hint), Err(Refusal::TooWeak));
    let moments = play_out(&mut game, "careful", |_| {});
    assert!(
        game.stage_health() == 1 && moments.ends_with(&[Moment::Clear]) && !game.report().assisted
    );

    let toll = u32::from(tuning.tier(1).toll);
    for (pressure, toll) in [(-50, toll.div_ceil(2)), (0, toll), (100, 2 * toll)] {
        let mut entry = entry(&[("pressure", pressure)]);
        (entry.health, entry.max_health) = (100, 100);
        let health = 100 - toll * u32::from(tuning.presses_for_leaving);
        let mut game = begun(1, &entry);
        assert_eq!(game.view().stage().unwrap().tolls.leaving, 100 - health);
        game.cheat("scenario", "stalled", &mut Vec::new());
        game.attempt(Action::Retire).unwrap();
        let exit = game.stage_exit().unwrap();
        assert_eq!(
            (exit.health, exit.cleared, exit.leaks),
            (health, false, false)
        );
    }
}

#[test]
fn each_verb_does_what_it_says() {
    let mut start = entry(&[]);
    start.kit = vec![KitPiece {
        id: "tool.plumb".to_owned(),
        traits: Vec::new(),
    }];
    start.health = 39;
    let mut game = begun(1, &start);
    let [mine, rat, moth] = ["mine", "rat", "moth"].map(|id| hidden(&game, id));
    assert!(game.targets(Verb::Refresh).is_err());
    game.attempt(Action::Use {
        tool: 0,
        tile: mine,
    })
    .unwrap();
    perform(&mut game, Verb::Refresh, 0);
    assert_eq!(game.delve().unwrap().belt[0].uses, Some(3));

    perform(&mut game, Verb::Reveal, moth.id());
    assert!(matches!(game.hall().sight().face(moth), Face::Standing(_)));
    let xp = game.view().hero().xp;
    let mut events = perform(&mut game, Verb::Destroy, mine.id());
    events.extend(perform(&mut game, Verb::Destroy, rat.id()));
    let hero = game.view().hero();
    assert_eq!(
        (hero.hearts, hero.xp - xp),
        (hero.max_hearts, 3 + 1),
        "{events:?}"
    );
    assert!(!game.hall().sight().hidden.contains(mine));

    perform(&mut game, Verb::Heal, 0);
    assert!(game.stage_health() == 40 && game.targets(Verb::Heal).is_err());
}

#[test]
fn relics_tell_no_secret_spare_the_master_and_leave_hints_true() {
    let mut cleared = 0;
    for seed in 0..30 {
        let deep = StageEntry {
            depth: 12,
            length: 3,
            ..entry(&[("lava", seed as i32 % 2)])
        };
        let mut game = Sweeper::start_stage(newest(), Seed(seed), &deep);
        let mut stream = Seed(seed).stream("relics", 0);
        play_out(&mut game, "careful", |game| {
            let verb = *stream.pick(Sweeper::VERBS).unwrap();
            assert_eq!(game.targets(verb), game.redacted().targets(verb));
            if let Ok(targets) = game.targets(verb)
                && stream.percent(20)
            {
                let events = perform(game, verb, stream.pick(&targets).unwrap().id);
                let is_master = |event: &Event| matches!(event, Event::Destroyed { kind, .. } if kind.keeps_prize());
                assert!(!events.iter().any(is_master));
            }
            let mut asked = game.clone();
            if asked.attempt(Action::Hint).is_ok() {
                assert_hint_is_true(asked.hall(), &asked.view().hint.unwrap());
            }
        });
        cleared += u32::from(game.stage_exit().unwrap().cleared);
    }
    assert_eq!(cleared, 30);
}

#[test]
fn a_hall_that_relics_have_changed_is_still_cleared_for_nothing() {
    let mut amends = 0;
    for seed in 0..300 {
        let mut entry = entry(&[("restless", seed as i32 % 2), ("bare_hands", 1)]);
        (entry.length, entry.difficulty) = (1 + seed as u32 % 3, Difficulty::Hard);
        let mut game = begun(seed, &entry);
        for verb in [Verb::Destroy, Verb::Reveal, Verb::Destroy] {
            let target = game.targets(verb).unwrap()[0].id;
            amends += u32::from(perform(&mut game, verb, target).contains(&Event::Heartened));
        }
        play_out(&mut game, "careful", |_| {});
        let exit = game.stage_exit().unwrap();
        assert_eq!((exit.cleared, exit.health), (true, 30), "seed {seed}");
    }
    assert!((1..90).contains(&amends), "{amends}");
}

#[test]
fn each_twist_changes_its_rule() {
    let twisted = |id| begun(2, &entry(&[(id, 1)]));
    hidden(&twisted("stalker"), "stalker");
    hidden(&twisted("liars"), "bullfrog");
    assert!(twisted("bare_hands").delve().unwrap().belt.is_empty());
    assert_eq!(twisted("stout").view().hero().reserve, 4);

    let mut game = twisted("wet_slate");
    let (tile, mark) = (hidden(&game, "mine"), Some(Mark::Mine));
    for action in [Action::Hint, Action::Mark { tile, mark }] {
        assert!(!game.actions().contains(&action));
        assert_eq!(game.attempt(action), Err(Refusal::NoAids));
    }

    let mut game = twisted("lucky");
    game.attempt(Action::Press(hidden(&game, "mine"))).unwrap();
    assert_eq!(game.stage_health(), 30);

    play_out(&mut twisted("restless"), "careful", |game| {
        assert!(!game.view().hero().can_level_up() || game.hall().sight().monsters == 0);
    });

    let mut game = twisted("lava");
    play_out(&mut game, "careful", |_| {});
    let sight = game.hall().sight();
    let shape = sight.shape();
    let last_row = shape.tiles.filter(|tile| tile.y() + 1 == shape.height) - sight.occupied;
    assert!(!last_row.is_empty() && last_row.iter().all(|tile| sight.face(tile) == Face::Fog));
}
