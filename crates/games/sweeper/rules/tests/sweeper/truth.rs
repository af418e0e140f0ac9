//! On careful and foolish play of both editions: nothing shown is false, and nothing hidden shows.

use std::sync::Arc;

use engine::harness::assert_redaction_keeps_the_view;
use engine::{BotSpec, Difficulty, Game, Seat, Seed, Stream};
use sweeper::controls::Question;
use sweeper::planner::next_step;
use sweeper::proof::{Terms, lay_out};
use sweeper::{Action, Deducer, Depth, Event, Face, Hall, Hint, Sweeper, Tile, route};

use crate::audit::assert_hint_is_true;
use crate::deducer::{assert_true_of, blunder};
use crate::support::{Play, dealt, newest, run, tables};

const FOLLIES: [u32; 4] = [0, 5, 30, 100];

/// An unproved hall of any size and families.
fn any_hall(seed: Seed) -> Hall {
    let mut stream = seed.stream("test", 0);
    let size = *stream.pick(&tables().tuning.halls).unwrap();
    let door = route::custom(tables(), seed, size, Vec::new());
    let plan = Arc::new(tables().plan(&door, Difficulty::Normal, &[]).unwrap());
    let terms = Terms {
        hearts: stream.roll(4..=20) as u8,
        ..Terms::of(Difficulty::Hard)
    };
    (0..)
        .find_map(|board| lay_out(&plan, &plan, &terms, seed, board).ok())
        .unwrap()
}

#[test]
fn no_deduction_and_no_sentence_of_a_hint_is_false_in_a_delve_s_hall() {
    for seed in 0..160 {
        let mut hall = any_hall(Seed(seed));
        let plan = hall.sight().plan.clone();
        let mut stream = Seed(seed).stream("folly", 0);
        let folly = FOLLIES[seed as usize % 4];
        let depth = *stream.pick(&[Depth::Tells, Depth::Overlaps]).unwrap();
        let mut follower = Deducer::new(plan.clone(), depth);
        let mut blind = Deducer::ignoring(plan.clone(), depth, plan.kin);
        while hall.ending().is_none() {
            for deducer in [&mut follower, &mut blind] {
                deducer.study(hall.sight());
                assert_true_of(&hall, deducer);
            }
            let newcomer = Deducer::traced(hall.sight(), depth);
            for tile in plan.shape.tiles.iter() {
                assert_eq!(
                    newcomer.could(tile),
                    follower.could(tile),
                    "seed {seed} at {tile}"
                );
            }
            assert_hint_is_true(&hall, &Hint::new(hall.sight(), depth));
            if let Some(step) = next_step(hall.sight(), &mut follower)
                && !stream.percent(folly)
            {
                step.take(&mut hall, &mut Vec::new()).unwrap();
            } else if !blunder(&mut hall, &mut stream) {
                break;
            }
        }
    }
}

#[test]
fn following_the_hints_clears_every_hall_of_a_delve() {
    for (seed, difficulty) in (0..).zip(["easy", "normal", "hard"].repeat(2)) {
        let mut game = run(seed, &[("difficulty", difficulty)]).game().clone();
        while game.outcome().is_none() {
            let action = match game.attempt(Action::Hint) {
                Ok(_) => game.view().hint.unwrap().action.unwrap(),
                Err(_) => game.actions()[0],
            };
            game.attempt(action).unwrap();
        }
        let ledger = &game.delve().unwrap().ledger;
        assert_eq!(ledger.iter().filter_map(|hall| hall.spare).count(), 3);
    }
}

/// Shows `visit` each position of a run in which `careful` now and then gives way to any action that it survives.
fn stumble_through(
    mut game: Sweeper,
    folly: u32,
    mut stream: Stream,
    mut visit: impl FnMut(&Sweeper),
) {
    let careful = BotSpec::<Sweeper>::named("careful").unwrap();
    while game.outcome().is_none() {
        visit(&game);
        let mut action = (careful.make)(stream.clone())
            .choose(Seat::new(&game, 0))
            .unwrap()
            .action;
        if stream.percent(folly) || matches!(action, Action::Mark { .. }) {
            let mut actions = game.actions();
            let (hall, means) = (game.hall(), game.view().hero().means());
            actions.retain(|action| match action {
                Action::Press(tile) => hall.true_cost(*tile) <= means,
                Action::Mark { .. } => false,
                _ => true,
            });
            action = *stream.pick(&actions).unwrap();
        }
        game.attempt(action).unwrap();
    }
    visit(&game);
}

/// A press on what is showing does what was foreseen, and is asked about if it would kill.
fn assert_foresight_holds(game: &Sweeper, tile: Tile) {
    let view = game.view();
    let foreseen = view.foresee(Action::Press(tile));
    let happened = game
        .clone()
        .attempt(Action::Press(tile))
        .unwrap_or_default();
    let is_asked_about = |event: &&Event| {
        matches!(
            event,
            Event::Fought { .. }
                | Event::Killed { .. }
                | Event::Spared { .. }
                | Event::Healed { .. }
                | Event::Won { .. }
        )
    };
    assert_eq!(
        foreseen.first().filter(is_asked_about),
        happened.first().filter(is_asked_about)
    );
    let title = Question::about(&view, tile).map(|question| question.title);
    let kills = matches!(happened.first(), Some(Event::Killed { .. }));
    assert_eq!(title == Some("This would kill you"), kills);
}

#[test]
fn what_is_foreseen_happens_and_the_redacted_copy_looks_the_same() {
    let with_tools = |seed, tools: &[&str]| {
        let mut game = run(seed, &[("difficulty", "easy")]).game().clone();
        for tool in tools {
            game.cheat("tool", tool, &mut Vec::new());
        }
        game
    };
    let games = [
        dealt(1, "easy"),
        dealt(2, "hard"),
        with_tools(3, &["plumb", "cork", "rod"]),
        with_tools(4, &["charm", "flare", "sling", "spyglass"]),
        with_tools(5, &["tongs", "fork", "banner", "lodestone"]),
        run(6, &[("lesson", "on")]).game().clone(),
        run(7, &[("hall", "puzzle"), ("number", "30")])
            .game()
            .clone(),
    ];
    for (seed, game) in (0..).zip(games) {
        let mut stream = Seed(seed).stream("pick", 0);
        stumble_through(game, [0, 10][seed as usize % 2], stream.clone(), |game| {
            let sight = game.hall().sight();
            if stream.percent(25) {
                assert_redaction_keeps_the_view(game);
            }
            if game.hall().ending().is_some() {
                return;
            }
            assert_hint_is_true(game.hall(), &Hint::new(sight, game.view().depth));
            let is_known = |tile| match sight.face(tile) {
                Face::Standing(_) => !sight.is_in_doubt(tile),
                _ => sight.tiles[tile].sounded.is_some(),
            };
            let known: Vec<Tile> = sight.shape().tiles.filter(is_known).iter().collect();
            if let Some(tile) = stream.pick(&known) {
                assert_foresight_holds(game, *tile);
            }
        });
    }
}

#[test]
fn shuffling_what_is_hidden_changes_nothing_in_the_redacted_copy_and_no_verdict() {
    let mut judged = 0;
    for seed in (0..20).map(Seed) {
        let mut hall = any_hall(seed);
        let (plan, hearts) = (hall.sight().plan.clone(), hall.sight().hero.hearts);
        let light = hall.sight().item(&sweeper::Effect::Scry).unwrap();
        let mut layout = hall.layout().clone();
        hall.press(light, &mut Vec::new()).unwrap();
        // Those that no number counts, and that nothing faces, can change places unseen.
        let (sight, shape) = (hall.sight(), &plan.shape);
        let is_unseen = |tile| {
            (shape.beside(tile) - sight.hidden).is_empty() && !matches!(&*layout[tile].id, "idol")
        };
        let unseen: Vec<Tile> = sight.hidden.filter(is_unseen).iter().collect();
        let mut kinds: Vec<_> = unseen.iter().map(|tile| layout[*tile]).collect();
        seed.stream("shuffle", 0).shuffle(&mut kinds);
        for (tile, kind) in unseen.iter().zip(kinds) {
            layout[*tile] = kind;
        }
        let mut shuffled = Hall::new(plan.clone(), layout, hearts, &mut seed.stream("luck", 0));
        shuffled.press(light, &mut Vec::new()).unwrap();
        assert_ne!(shuffled.layout(), hall.layout());

        let copy = |hall, seed| {
            let game = Sweeper::new(
                newest(),
                hall,
                seed,
                Terms::of(Difficulty::Hard),
                Difficulty::Hard,
            );
            let known = game.redacted();
            let presses = unseen.iter().map(|tile| Action::Press(*tile));
            let verdicts: Vec<_> = presses.map(|press| known.judge(0, Some(&press))).collect();
            (format!("{:?}", known.hall()), verdicts)
        };
        let own = copy(hall, seed);
        assert!(own == copy(shuffled, seed.plus(1)));
        judged += own.1.iter().flatten().count();
    }
    assert!(judged > 0);
}
