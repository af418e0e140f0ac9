//! Delves and custom halls: how they are dealt, what is promised of them, and how they are scored.

use std::collections::BTreeSet;

use engine::harness::watch_bot;
use engine::sim::simulate;
use engine::{Difficulty, Game, Options, Run, Seed};
use sweeper::planner::{Step, next_step};
use sweeper::route::{self, Dealt};
use sweeper::{Action, Deducer, Door, Event, Family, Hall, KindSet, Refusal, Sweeper};

use crate::plain::{Board, halls, laws};
use crate::support::{DIFFICULTIES, Play, newest, options, run, tables};

/// The hall behind each door of a seed.
fn every_hall(seed: u64, difficulty: Difficulty) -> Vec<(Door, Dealt)> {
    let mut halls = Vec::new();
    for (hall, doors) in route::doors(tables(), Seed(seed)).into_iter().enumerate() {
        for (position, door) in (0..).zip(doors) {
            let (seed, terms) = (
                route::seed_of(Seed(seed), hall, position),
                route::terms(tables(), &door, difficulty),
            );
            let dealt = route::deal(tables(), &door, seed, difficulty, terms).unwrap();
            halls.push((door, dealt));
        }
    }
    halls
}

/// Wins the present hall, and takes these of the tools and doors.
pub fn go_on(game: &mut Sweeper, tool: u8, door: u8) {
    assert!(game.cheat("win", "", &mut Vec::new()));
    game.attempt(Action::Take(tool)).unwrap();
    game.attempt(Action::Enter(door)).unwrap();
}

pub fn last_hall(seed: u64) -> Sweeper {
    let mut game = run(seed, &[]).game().clone();
    go_on(&mut game, 0, 0);
    go_on(&mut game, 0, 0);
    game
}

#[test]
fn every_hall_passes_the_plain_checker() {
    for (_, difficulty) in DIFFICULTIES {
        for (door, dealt) in (0..20).flat_map(|seed| every_hall(seed, difficulty)) {
            assert_eq!(halls::faults(&door, &dealt), [""; 0], "{door:?}");
            assert!(dealt.deal.spare >= dealt.terms.spare);
        }
    }
}

#[test]
fn the_plain_checker_notices_each_placing_law_being_broken() {
    let (mut kept, mut noticed) = (BTreeSet::new(), BTreeSet::new());
    for (door, dealt) in (0..40).flat_map(|seed| every_hall(seed, Difficulty::Easy)) {
        let hall = &dealt.deal.hall;
        let tiles = hall.sight().shape().tiles;
        let mut kinds: Vec<_> = tiles.iter().map(|tile| hall.layout()[tile]).collect();
        Seed(0)
            .stream("shuffle", kept.len() as u32)
            .shuffle(&mut kinds);
        let mut board = Board::of(hall);
        for (tile, kind) in tiles.iter().zip(kinds) {
            board.put(crate::plain::point(tile), &kind.get().id);
        }
        let places =
            |family: &&Family| !family.rule.has_aftermath() && !family.rule.laws.is_empty();
        let families = door
            .families
            .iter()
            .filter(places)
            .map(|family| family.id.clone());
        for law in families
            .chain([door.master.id.clone()])
            .chain(dealt.stranger.map(|law| law.id.clone()))
        {
            if !laws::keeps(&board, &law) {
                noticed.insert(law.clone());
            }
            kept.insert(law);
        }
    }
    assert_eq!((noticed.len(), noticed), (9 + 6 + 8, kept));
}

/// Whether the proof makes a press that it could not make without the family's law, or profits by a fall in it.
fn matters(family: Family, hall: &Hall, depth: sweeper::Depth) -> bool {
    let mut hall = hall.clone();
    let plan = hall.sight().plan.clone();
    let [mut aware, mut unaware] = [KindSet::EMPTY, family.kinds()]
        .map(|ignored| Deducer::ignoring(plan.clone(), depth, ignored));
    let mut events = Vec::new();
    while hall.ending().is_none() {
        let sight = hall.sight();
        let step = next_step(sight, &mut aware).unwrap();
        unaware.study(sight);
        if matches!(step, Step::Press(tile) if unaware.costs(sight, tile).worst() > sight.hero.hearts)
        {
            return true;
        }
        step.take(&mut hall, &mut events).unwrap();
    }
    events.iter().any(
        |event| matches!(event, Event::Followed { kind, .. } if family.kinds().contains(*kind)),
    )
}

#[test]
fn above_easy_every_family_matters() {
    let idle_families = |difficulty| {
        let halls = (0..8).flat_map(|seed| every_hall(seed, difficulty));
        let idle = |(door, dealt): (Door, Dealt)| {
            let is_idle =
                |family: &&Family| !matters(**family, &dealt.deal.hall, dealt.terms.depth);
            door.families.iter().filter(is_idle).count()
        };
        halls.map(idle).sum::<usize>()
    };
    assert!(idle_families(Difficulty::Easy) > 0);
    assert_eq!(
        [Difficulty::Normal, Difficulty::Hard].map(idle_families),
        [0, 0]
    );
}

#[test]
fn careful_and_aimless_clear_every_hall_and_the_others_mostly_fail() {
    let tally = |bot, difficulty, runs| {
        simulate::<Sweeper>(bot, &options(difficulty), Seed(0), runs).unwrap()
    };
    for (name, _) in DIFFICULTIES {
        for bot in ["careful", "aimless"] {
            let tally = tally(bot, name, 15);
            assert_eq!(
                (tally.wins, tally.mean("halls_cleared")),
                (15, 3.0),
                "{bot} on {name}"
            );
        }
    }
    let (blind, random) = (tally("blind", "normal", 30), tally("random", "normal", 20));
    assert!(blind.wins <= 6 && random.wins == 0 && blind.stuck + random.stuck == 0);
}

#[test]
fn a_delve_shows_a_part_of_the_families_and_seeds_differ() {
    let mut last_sets = BTreeSet::new();
    for seed in 0..100 {
        let route = route::doors(tables(), Seed(seed));
        let sizes: Vec<Vec<usize>> = route
            .iter()
            .map(|doors| doors.iter().map(|door| door.families.len()).collect())
            .collect();
        assert_eq!(sizes, [vec![2], vec![3, 3], vec![4, 4]]);
        for pair in &route[1..] {
            let families = pair.iter().flat_map(|door| &door.families);
            let families: BTreeSet<_> = families.map(|family| family.index()).collect();
            assert_eq!(families.len(), 2 * pair[0].families.len());
            assert!(pair[0].gilded != pair[1].gilded && pair[0].master != pair[1].master);
        }
        last_sets.insert(BTreeSet::from_iter(
            route[2][0].families.iter().map(|family| family.index()),
        ));
    }
    assert!(last_sets.len() >= 60);
    assert!((2 + 3 + 4) * 100 <= 70 * tables().families.len());
}

#[test]
fn no_pick_changes_a_board() {
    let last_board = |tool, door| {
        let mut game = run(5, &[]).game().clone();
        go_on(&mut game, tool, door);
        go_on(&mut game, 2 - tool, 0);
        game.hall().layout().clone()
    };
    assert_eq!(last_board(0, 0), last_board(1, 1));
    let shown = Sweeper::show(newest(), Seed(5), run(5, &[]).options())
        .unwrap()
        .json;
    let game = last_hall(5);
    let frame = game.hall().sight().shape().frame;
    for (tile, shown) in frame
        .iter()
        .zip(shown["halls"][2]["tiles"].as_array().unwrap())
    {
        assert_eq!(
            shown["kind"],
            Board::of(game.hall()).at(crate::plain::point(tile))
        );
    }
    assert_eq!(shown["tiles"], shown["halls"][0]["tiles"]);
    assert_eq!(shown["halls"][2]["families"].as_array().unwrap().len(), 4);
}

#[test]
fn between_halls_the_tool_comes_first_and_nothing_else_is_accepted() {
    let mut game = run(1, &[]).game().clone();
    assert_eq!(game.attempt(Action::Take(0)), Err(Refusal::NotOffered));
    game.cheat("win", "", &mut Vec::new());
    assert_eq!(
        (game.outcome(), game.actions()),
        (None, [0, 1, 2].map(Action::Take).to_vec())
    );
    assert_eq!(game.attempt(Action::Enter(0)), Err(Refusal::NotOffered));
    assert_eq!(game.attempt(Action::LevelUp), Err(Refusal::BetweenHalls));
    game.attempt(Action::Take(1)).unwrap();
    assert_eq!(game.actions(), [0, 1].map(Action::Enter));
    game.attempt(Action::Enter(1)).unwrap();
    assert_eq!(
        (game.view().hero().level, game.report().build.len()),
        (1, 1)
    );
}

#[test]
fn the_score_is_what_the_events_announced_and_thrift_sets_two_clears_apart() {
    let (mut announced, mut score) = (0, 0);
    watch_bot(run(2, &[]), "careful", usize::MAX, |_, _, events, after| {
        for event in events {
            announced += match *event {
                Event::Collected { kind, .. } => kind.xp.into(),
                Event::Swept { points, .. }
                | Event::Gilded { points }
                | Event::Named { points, .. } => points,
                Event::Worked {
                    gift: sweeper::Gift::Points(points),
                    ..
                } => points,
                _ => 0,
            };
        }
        score = after.view().score;
        assert_eq!(score, announced);
    });
    assert!(score > 0);

    let first_hall = |wastes_a_heal: bool| {
        let mut game = run(2, &[("difficulty", "easy")]).game().clone();
        game.cheat("face", "heal", &mut Vec::new());
        let heal = game.hall().sight().item(&sweeper::Effect::Heal).unwrap();
        if wastes_a_heal {
            game.attempt(Action::Press(heal)).unwrap();
        }
        assert!(game.cheat("win", "", &mut Vec::new()));
        game.delve().unwrap().takings().clone()
    };
    let (thrifty, wasteful) = (first_hall(false), first_hall(true));
    assert!(thrifty.experience == wasteful.experience && thrifty.thrift > wasteful.thrift);
}

#[test]
fn one_of_three_pictures_is_the_strangers_law_and_naming_it_pays_once() {
    for seed in 0..10 {
        let game = last_hall(seed);
        let riddle = game.view().open_riddle().unwrap().clone();
        assert_eq!((riddle.laws.len(), riddle.answer), (3, None));
        let board = Board::of(game.hall());
        for (position, law) in (0..).zip(&riddle.laws) {
            let mut game = game.clone();
            let before = game.view().score;
            game.attempt(Action::Name(position)).unwrap();
            let prize = if laws::keeps(&board, &law.id) { 39 } else { 0 };
            assert_eq!(game.view().score - before, prize);
            assert_eq!(game.attempt(Action::Name(0)), Err(Refusal::NotOffered));
        }
        let known = &game.hall().sight().plan.laws;
        assert!(known.bonds.iter().all(|bond| bond.each.id != "stranger"));
        assert!(known.zones.iter().all(|(kind, ..)| kind.id != "stranger"));
    }
}

#[test]
fn a_custom_hall_has_the_size_and_families_asked_for() {
    let asked = [
        ("hall", "custom"),
        ("size", "Large"),
        ("families", "Serpent, hive,serpent"),
    ];
    let mut game = run(3, &asked).game().clone();
    let door = game.delve().unwrap().takings().door.clone();
    assert_eq!(
        format!("{:?} {:?}", door.size, door.families),
        "large [serpent, hive]"
    );
    game.cheat("win", "", &mut Vec::new());
    assert!(game.outcome().unwrap().won && game.report().achievements.is_empty());
    assert!(Sweeper::is_practice(run(3, &asked).options()));
}

#[test]
fn options_that_cannot_be_dealt_are_refused_by_name() {
    let refusal = |pairs: &[(&str, &str)]| {
        let options: Options = pairs.iter().copied().collect();
        Run::<Sweeper>::new(Seed(1), &options)
            .err()
            .unwrap()
            .to_string()
    };
    let custom = |families| {
        refusal(&[
            ("hall", "custom"),
            ("size", "small"),
            ("families", families),
        ])
    };
    assert!(
        custom("twins,wolves,cult,lamplighters").ends_with("these do not fit: cult, lamplighters")
    );
    assert!(
        custom("twins,dragons").starts_with("unknown family `dragons`; choose from: serpent, ")
    );
    assert_eq!(
        refusal(&[("families", "twins")]),
        "bad value for `families`: it needs `hall=custom`"
    );
    assert!(refusal(&[("hall", "puzzle"), ("number", "0")]).contains("numbered from 1 to "));
}

#[test]
fn a_custom_hall_whose_laws_cannot_be_kept_names_the_family() {
    let cornered = (
        "families.ron",
        r#"Stands("crab", Rim)"#,
        r#"Stands("crab", Centre)"#,
    );
    let edition = engine::harness::next_edition::<Sweeper>(&[cornered]);
    let options = Options::from_iter([("hall", "custom"), ("families", "twins,crabs")]);
    let refusal = Run::under(edition, Seed(1), &options)
        .err()
        .unwrap()
        .to_string();
    assert!(refusal.ends_with("these do not fit: crabs"), "{refusal}");
}

#[test]
fn the_codex_has_families_masters_and_tools() {
    let codex = Sweeper::codex(newest());
    let count = |kind| codex.iter().filter(|entry| entry.kind == kind).count();
    assert_eq!(["family", "boss", "tool"].map(count), [14, 7, 22]);
}

#[test]
fn seed_catalogue() {
    let shown = |seed| {
        Sweeper::show(newest(), Seed(seed), run(0, &[]).options())
            .unwrap()
            .text
    };
    insta::assert_snapshot!([0, u64::MAX].map(shown).join("\n\n"));
}
