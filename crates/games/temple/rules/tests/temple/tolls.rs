//! The second edition as a stage of a journey.

use engine::{
    BotSpec, Game, KitPiece, Millis, Modifiers, Moment, Seat, Seed, StageEntry, StageExit, Staged,
    Verb,
};
use rush::Solver;
use temple::{Action, Event, Lava, Refusal, Target, Temple};

use crate::support::{SECOND, chamber, solution};

/// The depth and the `boss` of each visit, on five journeys.
const JOURNEYS: [[(u32, i32); 4]; 5] = [
    [(1, 0), (5, 1), (8, 0), (13, 0)],
    [(2, 0), (6, 0), (10, 2), (14, 0)],
    [(3, 0), (7, 0), (11, 0), (14, 3)],
    [(4, 0), (9, 0), (12, 0), (15, 4)],
    [(1, 0), (5, 0), (10, 0), (15, 0)],
];

fn entry(depth: u32, modifiers: &[(&str, i32)]) -> StageEntry {
    let add = |all: Modifiers, (name, amount): &(&str, i32)| all.with(name, *amount);
    StageEntry {
        health: 40,
        max_health: 50,
        length: 1,
        depth,
        modifiers: modifiers.iter().fold(Modifiers::default(), add),
        ..StageEntry::default()
    }
}

fn start(seed: u64, entry: &StageEntry) -> Temple {
    Temple::start_stage(SECOND.ruleset(), Seed(seed), entry)
}

fn kit(ids: &[&str]) -> Vec<KitPiece> {
    let piece = |id: &&str| KitPiece {
        id: (*id).to_owned(),
        traits: Vec::new(),
    };
    ids.iter().map(piece).collect()
}

fn act(game: &mut Temple, action: Action) -> Vec<Moment> {
    let mut events = Vec::new();
    game.apply(game.view().now, action, &mut events).unwrap();
    game.moments(&events)
}

fn perform(game: &mut Temple, verb: Verb) -> Vec<Event> {
    let (target, mut events) = (game.targets(verb).unwrap()[0].id, Vec::new());
    Staged::perform(game, game.view().now, verb, target, &mut events);
    events
}

fn burn(game: &mut Temple) -> Vec<Moment> {
    let mut events = Vec::new();
    game.reach_deadline(&mut events);
    game.moments(&events)
}

fn clear(game: &mut Temple) -> Vec<Moment> {
    let slides = solution(game).into_iter();
    slides.flat_map(|slide| act(game, slide)).collect()
}

/// `between` is called before each of the bot's moves.
fn play_out(
    mut game: Temple,
    name: &str,
    seed: u64,
    mut between: impl FnMut(&mut Temple),
) -> (StageExit, Millis) {
    let mut bot = (BotSpec::<Temple>::named(name).unwrap().make)(Seed(seed).stream("bot", 0));
    let mut now = 0;
    loop {
        between(&mut game);
        if let Some(exit) = game.stage_exit() {
            return (exit, now);
        }
        let decision = bot.choose(Seat::new(&game, now)).unwrap();
        now += decision.delay;
        match game.deadline() {
            Some(deadline) if deadline <= now => {
                now = deadline;
                burn(&mut game);
            }
            _ => game.apply(now, decision.action, &mut Vec::new()).unwrap(),
        }
    }
}

/// The health lost, the seconds and the gold of each visit, summed over journeys that keep their kit.
fn chained(journey: [(u32, i32); 4], name: &str, budget: i32, seeds: u64) -> [[u32; 3]; 4] {
    let mut sums = [[0; 3]; 4];
    for seed in 0..seeds {
        let mut kit = Vec::new();
        for ((depth, boss), sum) in journey.into_iter().zip(&mut sums) {
            let entry = StageEntry {
                kit,
                length: if boss > 0 { 3 } else { 1 + seed as u32 % 2 },
                ..entry(depth, &[("boss", boss), ("move_budget", budget)])
            };
            let seed = seed * 100 + u64::from(depth);
            let (exit, millis) = play_out(start(seed, &entry), name, seed, |_| {});
            *sum = [
                sum[0] + 40 - exit.health,
                sum[1] + millis / 1000,
                sum[2] + exit.gold,
            ];
            kit = exit.kit;
        }
    }
    sums
}

#[test]
#[ignore = "prints the figures by which `stage.ron` is tuned"]
fn figures() {
    const SEEDS: u32 = 60;
    for (name, budget) in [("hasty", 0), ("careful", 0), ("hasty", 1), ("careful", 1)] {
        let began = std::time::Instant::now();
        println!("{name}, move_budget {budget}: health, seconds and gold by depth and boss");
        for journey in JOURNEYS {
            let sums = chained(journey, name, budget, SEEDS.into());
            for ((depth, boss), sum) in journey.into_iter().zip(sums) {
                let [lost, seconds, gold] = sum.map(|sum| f64::from(sum) / f64::from(SEEDS));
                print!("{depth:4}/{boss}: {lost:4.1} {seconds:3.0} {gold:2.0}");
            }
            println!();
        }
        println!("{:?} a stage", began.elapsed() / (20 * SEEDS));
    }
}

#[test]
fn a_hasty_player_with_a_kit_pays_tolls_and_keeps_most_of_its_health() {
    for budget in [0, 1] {
        let visits = JOURNEYS.map(|journey| chained(journey, "hasty", budget, 2));
        let lost: u32 = visits.iter().flatten().map(|sum| sum[0]).sum();
        assert!((1..40 * 20).contains(&lost), "{lost} in 40 stages");
    }
}

#[test]
fn every_stage_ends_whatever_the_twists_and_the_verbs() {
    for seed in 0..24 {
        let mut stream = Seed(seed).stream("test", 0);
        let twists = Temple::MODIFIERS
            .iter()
            .skip_while(|id| **id != "move_budget");
        let mut modifiers: Vec<_> = twists.map(|id| (*id, stream.roll(-1..=1))).collect();
        modifiers.push(("boss", stream.roll(-6..=4)));
        let game = start(seed, &entry(1 + seed as u32 % 15, &modifiers));
        let (exit, _) = play_out(game, "novice", seed, |game| {
            let verb = *stream.pick(Temple::VERBS).unwrap();
            if stream.percent(15) && game.targets(verb).is_ok() {
                assert!(!perform(game, verb).is_empty());
            }
        });
        assert_eq!(exit.cleared, exit.health > 0);
    }
}

#[test]
fn a_flawless_stage_costs_nothing_by_the_clock_or_by_moves() {
    for budget in [0, 1] {
        let mut game = start(3, &entry(15, &[("boss", 4), ("move_budget", budget)]));
        assert_eq!(game.deadline().is_none(), budget == 1);
        while game.outcome().is_none() {
            match game.view() {
                view if view.gates().is_some() => act(&mut game, Action::Enter { gate: 1 }),
                view if view.shop().is_some() => act(&mut game, Action::Leave),
                _ => {
                    assert_eq!(clear(&mut game)[..2], [Moment::Clear, Moment::Flawless]);
                    continue;
                }
            };
        }
        let exit = game.stage_exit().unwrap();
        assert_eq!((exit.health, exit.cleared, exit.leaks), (40, true, false));
    }
}

#[test]
fn the_lava_takes_a_ward_and_then_its_toll_until_no_health_is_left() {
    let toll = 2 * start(1, &entry(8, &[])).view().stage.unwrap().toll;
    let mut entry = entry(8, &[("pressure", 100)]);
    (entry.health, entry.max_health) = (2 * toll + 1, 2 * toll + 1);
    let mut game = start(1, &entry);
    perform(&mut game, Verb::Ward);
    assert_eq!(
        (burn(&mut game), game.stage_health()),
        (vec![Moment::Warded], entry.health)
    );
    assert!(chamber(&game).hint.is_some() && game.deadline() > Some(game.view().now));
    for health in [toll + 1, 1, 0] {
        assert_eq!(game.stage_exit(), None);
        assert_eq!(game.redacted().view().stage.unwrap().toll, toll);
        assert_eq!(
            (burn(&mut game), game.stage_health()),
            (vec![Moment::Harm], health)
        );
    }
    let exit = game.stage_exit().unwrap();
    assert!(!exit.cleared && exit.leaks);
}

#[test]
fn a_spent_budget_burns_and_time_gained_adds_moves() {
    let mut game = start(1, &entry(8, &[("move_budget", 1)]));
    let budget = |game: &Temple| match game.view().lava {
        Lava::Counting { moves_left } => moves_left,
        _ => panic!("the lava goes by the clock"),
    };
    let (before, first) = (budget(&game), solution(&game)[0]);
    perform(&mut game, Verb::Stall);
    let mut timed = start(1, &entry(8, &[]));
    let deadline = timed.deadline().unwrap();
    perform(&mut timed, Verb::Stall);
    let gained = timed.deadline().unwrap() - deadline;
    assert!(gained > 0);
    assert_eq!(budget(&game), before + gained / 5000);
    for _ in 1..budget(&game) {
        assert!(act(&mut game, first).is_empty());
        act(&mut game, Action::Undo);
    }
    assert_eq!(act(&mut game, first), [Moment::Harm]);
    assert!(!clear(&mut game).contains(&Moment::Harm));
}

#[test]
fn par_is_true_after_a_stone_is_destroyed_or_the_chamber_dealt_again() {
    for seed in 0..12 {
        let mut game = start(seed, &entry(14, &[]));
        for verb in [Verb::Redeal, Verb::Destroy] {
            let before = chamber(&game).board;
            let events = perform(&mut game, verb);
            assert!(!game.moments(&events).contains(&Moment::Opening));
            if let Some(after) = game.view().chamber() {
                assert_ne!(after.board, before);
                assert_eq!(Solver::new().fewest_moves(&after.board), Some(after.par));
            }
        }
    }
}

#[test]
fn the_kit_comes_back_and_picks_are_gifts_before_play() {
    let entry = StageEntry {
        kit: kit(&["hare", "no_such_thing", "hare", "flask"]),
        picks: 1,
        ..entry(8, &[])
    };
    let mut game = start(1, &entry);
    assert_eq!(game.deadline(), None);
    let (ware, replacing) = (0, None);
    act(&mut game, Action::Buy { ware, replacing });
    let view = game.view();
    assert_eq!((view.mana, view.blessings.len()), (3, 2));
    assert!(view.shop().unwrap().wares.iter().all(|ware| ware.price > 0));
    act(&mut game, Action::Leave);

    let (tool, target) = (0, Target::Chamber);
    act(&mut game, Action::Use { tool, target });
    perform(&mut game, Verb::Refresh);
    assert!(game.targets(Verb::Refresh).is_err());
    while game.outcome().is_none() {
        burn(&mut game);
    }
    let kept = kit(&["hare", &view.blessings[1].id, "flask"]);
    assert_eq!(game.stage_exit().unwrap().kit, kept);
}

#[test]
fn twists_change_the_rules() {
    let with = |id| start(1, &entry(8, &[(id, 1)]));
    assert!(chamber(&with("stalker")).par > chamber(&with("gold")).par);
    assert!(chamber(&with("glow")).glowing.is_some());
    let mut steep = with("steep");
    assert!(clear(&mut steep).contains(&Moment::Opening));
    for (id, action) in [("no_undo", Action::Undo), ("no_oracle", Action::Oracle)] {
        let refusal = with(id).apply(0, action, &mut Vec::new());
        assert!(matches!(refusal, Err(Refusal::Twisted(_))));
    }

    let all: Vec<_> = Temple::MODIFIERS.iter().map(|id| (*id, 1)).collect();
    let named = Temple::MODIFIERS
        .iter()
        .skip_while(|id| **id != "move_budget");
    let view = start(1, &entry(1, &all)).view();
    assert!(
        view.twists()
            .iter()
            .map(|twist| twist.id.as_str())
            .eq(named.copied())
    );
}
