//! What each tool does, and that none can spoil a proof.

use engine::{BotSpec, Game, Seat, Seed};
use sweeper::{Action, Event, Face, Gift, Kind, Mark, Refusal, Sweeper, Tile};

use crate::delve::go_on;
use crate::support::{Play, run, tables};

fn carrying(tool: &str) -> Sweeper {
    let mut game = run(1, &[]).game().clone();
    game.cheat("tool", tool, &mut Vec::new());
    game
}

fn hidden(game: &Sweeper, test: impl Fn(Kind) -> bool) -> Tile {
    let hall = game.hall();
    hall.sight()
        .hidden
        .filter(|tile| test(hall.layout()[tile]))
        .first()
        .unwrap()
}

fn find(game: &Sweeper, id: &str) -> Tile {
    hidden(game, |kind| kind.id == id)
}

fn gifts(events: &[Event]) -> Vec<Gift> {
    let gift = |event: &Event| match event {
        Event::Worked { gift, .. } => Some(*gift),
        _ => None,
    };
    events.iter().filter_map(gift).collect()
}

fn fight(game: &mut Sweeper, id: &str) -> Vec<Gift> {
    let tile = find(game, id);
    gifts(&game.attempt(Action::Press(tile)).unwrap())
}

#[test]
fn a_sounding_tells_what_a_tile_holds_and_leaves_it_face_down() {
    let mut game = carrying("plumb");
    let aim = |game: &mut Sweeper, tile| game.attempt(Action::Use { tool: 0, tile }).map(drop);
    let tiles = ["mine", "rat", "moth", "heal"].map(|id| find(&game, id));
    aim(&mut game, tiles[0]).unwrap();
    let seen = game.view().sight.tiles[tiles[0]];
    assert!(seen.face == Face::Hidden && seen.sounded.unwrap().is_mine());
    assert_eq!(
        tiles.map(|tile| aim(&mut game, tile)),
        [
            Err(Refusal::BadAim),
            Ok(()),
            Ok(()),
            Err(Refusal::ToolSpent)
        ]
    );
    go_on(&mut game, 0, 0);
    assert_eq!(game.delve().unwrap().belt[0].uses, Some(3));
}

#[test]
fn the_charm_forgives_one_slip_a_hall() {
    let mut game = carrying("charm");
    assert!(matches!(fight(&mut game, "mine")[..], [Gift::Forgave(_)]));
    assert_eq!(game.outcome(), None);
    fight(&mut game, "mine");
    assert_eq!(game.outcome().unwrap().cause, "stepped on a mine");
}

#[test]
fn the_reserve_keeps_what_a_refill_would_waste_and_pays_last() {
    let mut game = carrying("cork");
    game.cheat("experience", "5", &mut Vec::new());
    assert_eq!(
        gifts(&game.attempt(Action::LevelUp).unwrap()),
        [Gift::Reserve(2)]
    );
    fight(&mut game, "spider");
    fight(&mut game, "spider");
    let hero = game.view().hero();
    assert_eq!((hero.hearts, hero.reserve, game.outcome()), (0, 1, None));
}

#[test]
fn the_flask_carries_spare_hearts_over() {
    let mut game = carrying("flask");
    go_on(&mut game, 0, 0);
    let spare = game.delve().unwrap().ledger[0].spare.unwrap();
    assert_eq!(u32::from(game.view().hero().reserve), spare.min(6));
}

#[test]
fn the_sling_slays_for_free_and_the_tongs_lift_a_mine() {
    for (tool, id, score) in [
        ("sling", "ooze", 5),
        ("tongs", "mine", 3 + 40),
        ("tongs", "ooze", 0),
    ] {
        let mut game = carrying(tool);
        let tile = find(&game, id);
        game.attempt(Action::Use { tool: 0, tile }).unwrap();
        assert_eq!(
            (game.view().hero().hearts, game.view().score),
            (5, score),
            "{tool} on {id}"
        );
    }
    let mut game = carrying("sling");
    let tile = game.hall().sight().shape().centre();
    assert_eq!(
        game.attempt(Action::Use { tool: 0, tile }),
        Err(Refusal::BadAim)
    );
}

#[test]
fn feats_score_only_when_they_are_done() {
    let points = |tool, fights: &[&str]| {
        let mut game = carrying(tool);
        let gifts = fights.iter().map(|id| fight(&mut game, id).len());
        gifts.collect::<Vec<_>>()
    };
    assert_eq!(points("glove", &["moth", "spider"]), [0, 1]);
    assert_eq!(points("whetstone", &["rat", "moth", "rat"]), [0, 1, 0]);
    assert_eq!(points("scales", &["rat", "rat", "moth"]), [0, 1, 0]);

    let mut game = carrying("chalk");
    for (id, expected) in [("moth", vec![Gift::Points(3)]), ("rat", Vec::new())] {
        let (tile, mark) = (find(&game, id), Some(Mark::Strength(2)));
        game.attempt(Action::Mark { tile, mark }).unwrap();
        assert_eq!(fight(&mut game, id), expected);
    }
}

#[test]
fn the_horn_finds_kin_the_bell_mines_and_the_bellows_a_heart() {
    let mut game = carrying("bellows");
    fight(&mut game, "moth");
    assert_eq!(fight(&mut game, "spider"), [Gift::Reserve(1)]);

    for tool in ["horn", "bell"] {
        let mut game = carrying(tool);
        let mut bot =
            (BotSpec::<Sweeper>::named("careful").unwrap().make)(Seed(0).stream("bot", 0));
        let (events, tiles) = loop {
            let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
            let events = game.attempt(action).unwrap();
            if let Some(Gift::Sounded(tiles)) = gifts(&events).first() {
                break (events, *tiles);
            }
        };
        let (sight, found) = (
            game.hall().sight(),
            game.hall().layout()[tiles.first().unwrap()],
        );
        if tool == "bell" {
            let is_mine = |tile| game.hall().layout()[tile].is_mine();
            assert!(found.is_mine() && sight.unsounded().filter(is_mine).is_empty());
        } else {
            let mut families = sight.plan.families.iter().map(|family| family.kinds());
            let kin = families.find(|kinds| kinds.contains(found)).unwrap();
            let is_kin = |event: &Event| matches!(event, Event::Collected { kind, .. } if kin.contains(*kind));
            assert!(tiles.len() == 1 && events.iter().any(is_kin));
        }
    }
}

/// It also shows that no tools feed each other for ever.
#[test]
fn careful_wins_with_any_build_and_every_tool_that_it_can_use_works() {
    let mut idle = tables().tools.ids();
    for seed in 0..12 {
        let mut game = run(seed, &[("difficulty", "hard")]).game().clone();
        let mut stream = Seed(seed).stream("build", 0);
        for tool in tables().tools.iter().filter(|_| stream.percent(40)) {
            game.cheat("tool", &tool.id, &mut Vec::new());
        }
        let mut bot = (BotSpec::<Sweeper>::named("careful").unwrap().make)(stream);
        while game.outcome().is_none() {
            let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
            for event in game.attempt(action).unwrap() {
                if let Event::Worked { tool, .. } = event {
                    idle.retain(|id| *id != tool.id);
                }
            }
        }
        assert!(game.outcome().unwrap().won, "seed {seed}");
    }
    assert_eq!(idle, ["plumb", "flare", "charm"]);
}
