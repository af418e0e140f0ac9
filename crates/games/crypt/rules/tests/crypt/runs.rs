//! Whole runs.

use crypt::{Action, Crypt, Ruleset, Tile, View};
use engine::{AnyGame, BotSpec, Game, Options, Run, Seat, Seed, harness, sim};

use grid::{BitGrid, reachable};

use crate::{FIRST, HEROES, SECOND, ruleset};

/// Calls `check` with the view before each action, the action, and the run after it. It plays the first edition.
fn watch(bot: &str, seed: u64, mut check: impl FnMut(&View, Action, &Run<Crypt>)) {
    let mut run = Run::<Crypt>::under(FIRST, Seed(seed), &Options::default()).unwrap();
    let mut bot = (BotSpec::<Crypt>::named(bot).unwrap().make)(Seed(seed).stream("bot", 0));
    while run.outcome().is_none() {
        let view = run.game().view();
        let action = bot.choose(Seat::new(run.game(), 0)).unwrap().action;
        run.play(0, action).unwrap();
        check(&view, action, &run);
    }
}

#[test]
fn the_other_heroes_and_sizes_keep_the_engines_promises() {
    for (hero, size) in [("tumbler", "small"), ("lamplighter", "large")] {
        let options = Options::default().with("hero", hero).with("size", size);
        let record = harness::assert_finishes(SECOND, "careful", Seed(u64::MAX), &options);
        harness::assert_replays(SECOND, &record);
        harness::assert_accepts_only_listed_moves(SECOND, &record);
    }
}

#[test]
fn the_tables_have_no_faults() {
    for edition in Crypt::EDITIONS {
        assert_eq!(edition.check_content(), Ok(Vec::new()));
    }
}

/// Whether all known floor, and so each key and the stairs, can still be walked to once the bars have lifted.
fn is_connected(view: &View) -> bool {
    let is_open = |at| {
        !matches!(
            view.tile(at),
            Tile::Unknown | Tile::Wall | Tile::Pit | Tile::Obstacle | Tile::Stairs
        )
    };
    let mut reached = BitGrid::new(view.map.width(), view.map.height());
    reachable(view.hero.at, is_open, &mut reached);
    let mut room = view
        .arena
        .into_iter()
        .flat_map(|arena| arena.grown(1).points());
    room.all(|at| match view.tile(at) {
        Tile::Floor | Tile::Bars => reached.contains(at),
        Tile::Stairs => at.neighbours().iter().any(|near| reached.contains(*near)),
        _ => true,
    }) && view.leads.iter().all(|at| view.tile(*at) == Tile::Floor)
}

#[test]
fn no_digging_and_no_keg_cuts_off_a_key_or_the_stairs() {
    let mut blocked = 0;
    for seed in (0..40).map(Seed) {
        let options = Options::default().resolve(SECOND.spec()).unwrap();
        let mut crypt = Crypt::start(SECOND.ruleset(), seed, &options).unwrap();
        let cheat = |crypt: &mut Crypt, id, argument| crypt.cheat(id, argument, &mut Vec::new());
        for (id, argument) in [
            ("floor", "3"),
            ("skill", "powder"),
            ("room", ["stairs", "hall"][seed.0 as usize % 2]),
        ] {
            assert!(cheat(&mut crypt, id, argument));
        }
        let mut stream = seed.stream("test", 0);
        for _ in 0..80 {
            cheat(&mut crypt, "revive", "");
            cheat(&mut crypt, "recharge", "");
            let action = *stream.pick(&crypt.actions()).unwrap();
            blocked += i32::from(matches!(action, Action::Skill { slot: 1.., .. }));
            crypt.apply(0, action, &mut Vec::new()).unwrap();
            assert!(is_connected(&crypt.view()), "{action}\n{}", crypt.view());
        }
    }
    assert!(blocked > 400, "{blocked}");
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
fn skills_and_position_win_fights() {
    let wins = |bot| {
        let of_hero = |hero| {
            let tally =
                sim::simulate::<Crypt>(bot, &Options::default().with("hero", hero), Seed(0), 8)
                    .unwrap();
            assert_eq!(tally.stuck, 0);
            tally.wins
        };
        HEROES.map(of_hero).iter().sum::<u64>()
    };
    let [careful, plain, reckless] = ["careful", "plain", "reckless"].map(wins);
    assert!(
        careful >= plain + 5 && reckless <= 1,
        "{careful}, {plain} and {reckless} of 24"
    );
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
fn the_second_codex_has_its_own_kinds_and_enough_of_each() {
    let codex = Crypt::codex(SECOND.ruleset());
    let fewest = [
        ("hero", 3),
        ("skill", 12),
        ("terrain", 8),
        ("enemy", 28),
        ("boss", 5),
        ("boon", 60),
        ("weapon", 5),
        ("lock", 10),
        ("challenge", 2),
    ];
    let count = |kind| codex.iter().filter(|entry| entry.kind == kind).count();
    assert!(fewest.iter().all(|(kind, least)| count(*kind) >= *least));
    assert_eq!(
        fewest.map(|(kind, _)| count(kind)).iter().sum::<usize>(),
        codex.len()
    );
}

#[test]
fn the_warden_is_the_one_boss_of_the_first_codex() {
    let codex = Crypt::codex(ruleset());
    let bosses = codex.iter().filter(|entry| entry.kind == "boss");
    let ids: Vec<_> = bosses.map(|entry| entry.id.as_str()).collect();
    assert_eq!(ids, ["enemy.warden"]);
}

#[test]
fn every_cheat_works_and_a_bad_one_changes_nothing() {
    for edition in Crypt::EDITIONS {
        try_every_cheat(edition.ruleset());
    }
}

fn try_every_cheat(ruleset: &'static Ruleset) {
    let fresh =
        || Crypt::start(ruleset, Seed(5), &Options::default().with("size", "medium")).unwrap();
    for cheat in Crypt::cheats(ruleset) {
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
