//! Reviews are true of every game: better moves do what is said of them, and a blunder is found.

use engine::review::{Kind, Moment, Review};
use engine::{AnyGame, AnyRun, Choice, Options, Playback, Record, Seed, Stream};
use serde_json::Value;

const MISTAKES: usize = 40;
const BLUNDERS: usize = 20;

fn newest(id: &str) -> &'static dyn AnyGame {
    catalog::find(id).unwrap()
}

fn played(game: &dyn AnyGame, bot: &str, seed: u64) -> Record {
    let mut run = game.start(Seed(seed), &Options::default()).unwrap();
    run.play_out(bot, None).unwrap();
    run.record()
}

fn review(game: &dyn AnyGame, record: &Record) -> Review {
    Review::of(game, record, &mut |_| {}).unwrap()
}

fn after(run: &dyn AnyRun, encoded: &[u8]) -> Box<dyn AnyRun> {
    let mut after = run.duplicate();
    after.act_encoded(run.log().millis(), encoded).unwrap();
    after
}

/// Shows `check` each mistake of a few erring runs, with the run before it. There must be some.
fn each_mistake(game: &dyn AnyGame, mut check: impl FnMut(&Moment, &dyn AnyRun)) {
    let mut checked = 0;
    for (seed, bot) in (0..200).zip(["hasty", "random"].into_iter().cycle()) {
        if checked >= MISTAKES {
            break;
        }
        let record = played(game, bot, seed);
        let playback = Playback::new(game, record.clone()).unwrap();
        for mistake in review(game, &record).of_kind(Kind::Mistake).take(12) {
            let position = record.log.position_after(mistake.action).unwrap();
            check(mistake, &*playback.run_at(position));
            checked += 1;
        }
    }
    assert!(checked > 0, "{} has no mistake to check", game.about().id);
}

fn number_after(text: &str, words: &str) -> Option<u32> {
    let (_, rest) = text.rsplit_once(words)?;
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    Some(digits.parse().unwrap_or(0))
}

fn harm_said(text: &str) -> Option<u32> {
    let is_harmless = text.contains(", and no loss") || text.contains("would have cost no health");
    number_after(text, ", and a loss of ").or(is_harmless.then_some(0))
}

fn health_lost(before: &dyn AnyRun, after: &dyn AnyRun) -> u32 {
    before.vitals().value.saturating_sub(after.vitals().value)
}

#[test]
fn every_better_move_is_legal_and_is_not_itself_a_mistake() {
    let editions = catalog::GAMES.iter().flat_map(|game| game.editions());
    for game in editions {
        each_mistake(game, |mistake, run| {
            assert!(!mistake.better.is_empty() && !mistake.played.is_empty());
            for better in &mistake.better {
                after(run, better);
            }
            let again = run.judge(run.log().millis(), &mistake.better[0]);
            let is_repeated = again.is_some_and(|verdict| {
                verdict.topic == mistake.topic && verdict.weight >= mistake.weight
            });
            assert!(!is_repeated, "{}", mistake.text);
        });
    }
}

#[test]
fn in_a_fight_the_better_move_costs_no_more_than_is_said() {
    for id in ["crypt", "cards", "descent"] {
        let mut fights = 0;
        each_mistake(newest(id), |mistake, run| {
            let Some(said) = harm_said(&mistake.text) else {
                return;
            };
            fights += 1;
            let better = after(run, &mistake.better[0]);
            // A reshuffle is paid for whenever it comes, and is no enemy's doing.
            let reshuffles = better
                .events_text()
                .iter()
                .any(|line| line.contains("shuffle"));
            assert!(
                better.outcome().is_none_or(|outcome| outcome.won),
                "{}",
                mistake.text
            );
            assert!(
                reshuffles || health_lost(run, &*better) <= said,
                "{}\n{:?}",
                mistake.text,
                better.events_text()
            );
        });
        assert!(fights > 0, "{id}");
    }
}

#[test]
fn in_sweeper_no_better_press_kills() {
    for game in newest("sweeper").editions() {
        each_mistake(game, |mistake, run| {
            for better in &mistake.better {
                let outcome = after(run, better).outcome().cloned();
                assert!(
                    outcome.is_none_or(|outcome| outcome.won),
                    "{}",
                    mistake.text
                );
            }
        });
    }
}

/// By the solver alone. `None` outside a chamber, and in a dead end.
fn moves_to_go(run: &dyn AnyRun) -> Option<u32> {
    let view = run.view_any().downcast::<temple::View>().ok()?;
    rush::Solver::new().fewest_moves(&view.chamber()?.board)
}

#[test]
fn in_temple_the_better_slide_leaves_the_moves_that_are_said() {
    for game in newest("temple").editions() {
        each_mistake(game, |mistake, run| {
            let said = number_after(&mistake.text, "would have left ").unwrap();
            let better = after(run, &mistake.better[0]);
            // The last slide is the sarcophagus's own.
            match said {
                0 | 1 => assert!(
                    better.events_text().join(" ").contains("Cleared"),
                    "{:?}",
                    better.events_text()
                ),
                _ => assert_eq!(moves_to_go(&*better), Some(said), "{}", mistake.text),
            }
        });
    }
}

fn door(run: &dyn AnyRun, action: &Value) -> Option<Value> {
    Some(run.view_json()["doors"][action.get("open")?.as_u64()? as usize].clone())
}

#[test]
fn in_doors_the_better_door_shows_the_odds_that_are_said() {
    for game in newest("doors").editions() {
        each_mistake(game, |mistake, run| {
            let better = door(run, &run.action_json(&mistake.better[0]).unwrap()).unwrap();
            let percent = (better["odds"]["win"].as_f64().unwrap() * 100.0 + 1e-4) as u32;
            assert_eq!(number_after(&mistake.text, "stood at "), Some(percent));
        });
    }
}

/// Whether `choice` is plainly worse than `careful`, by what really comes of them and not by the review's reckoning.
type IsBlunder = fn(run: &dyn AnyRun, careful: &[u8], choice: &Choice) -> bool;

/// A step or a wait into harm, where `careful` steps or strikes and takes none.
fn walks_into_harm(run: &dyn AnyRun, careful: &[u8], choice: &Choice) -> bool {
    let is_plain = |text: &str| text.contains("move") || text.contains("wait");
    if !is_plain(&choice.text) || !is_plain(&run.action_json(careful).unwrap().to_string()) {
        return false;
    }
    let (blundered, kept) = (after(run, &choice.encoded), after(run, careful));
    let has_struck = blundered
        .events_text()
        .iter()
        .any(|line| line.starts_with("You hit") || line.starts_with("You strike"));
    health_lost(run, &*blundered) >= 3 && health_lost(run, &*kept) == 0 && !has_struck
}

fn presses_death(run: &dyn AnyRun, _: &[u8], choice: &Choice) -> bool {
    choice.text.starts_with("press")
        && after(run, &choice.encoded)
            .outcome()
            .is_some_and(|outcome| !outcome.won)
}

fn slides_away(run: &dyn AnyRun, _: &[u8], choice: &Choice) -> bool {
    let is_slide = choice.json.get("slide").is_some();
    let slid = after(run, &choice.encoded);
    is_slide && slid.depth() == run.depth() && moves_to_go(&*slid) > moves_to_go(run)
}

/// A door with worse odds than `careful` takes, for no more pay and no more valuable a prize.
fn opens_a_worse_door(run: &dyn AnyRun, careful: &[u8], choice: &Choice) -> bool {
    let (Some(taken), Some(other)) = (
        door(run, &run.action_json(careful).unwrap()),
        door(run, &choice.json),
    ) else {
        return false;
    };
    let view = run.view_any().downcast::<doors::View>().unwrap();
    let terms = |door: &Value| {
        let prize = view.ruleset.items.named(door["prize"].as_str()?)?;
        let against_boss = view.boss_odds_with(prize).map_or(0.0, |odds| odds.win);
        Some((
            door["odds"]["win"].as_f64()?,
            [door["pot"].as_f64()?, prize.price.into(), against_boss],
        ))
    };
    terms(&taken)
        .zip(terms(&other))
        .is_some_and(|((win, pay), (other_win, other_pay))| {
            other_win < win - 0.02
                && other_pay
                    .iter()
                    .zip(pay)
                    .all(|(other, taken)| *other <= taken)
        })
}

/// `careful`'s run up to a blunder at a random place, and on from there. With the blunder's number.
fn blundered(
    game: &dyn AnyGame,
    seed: u64,
    is_blunder: IsBlunder,
    stream: &mut Stream,
) -> Option<(Record, usize)> {
    let record = played(game, "careful", seed);
    let playback = Playback::new(game, record.clone()).unwrap();
    let mut actions: Vec<_> = record.log.actions().into_iter().enumerate().collect();
    stream.shuffle(&mut actions);
    actions.into_iter().find_map(|(number, position)| {
        let (run, (_, careful)) = (playback.run_at(position), record.log.get(position)?);
        run.action_json(careful)?;
        let mut choices = run.choices();
        stream.shuffle(&mut choices);
        let blunder = choices
            .iter()
            .find(|choice| is_blunder(&*run, careful, choice))?;
        let mut rest = after(&*run, &blunder.encoded);
        rest.play_out("careful", None).unwrap();
        Some((rest.record(), number))
    })
}

#[test]
fn nine_blunders_in_ten_are_found() {
    let games: [(&str, IsBlunder); 6] = [
        ("crypt", walks_into_harm),
        ("cards", walks_into_harm),
        ("doors", opens_a_worse_door),
        ("sweeper", presses_death),
        ("temple", slides_away),
        ("descent", walks_into_harm),
    ];
    let wanted =
        std::env::var("UNDERCROFT_BLUNDERS").map_or(BLUNDERS, |count| count.parse().unwrap());
    let check = |id: &str, is_blunder: IsBlunder| {
        let (game, stream) = (newest(id), &mut Seed(1).stream("blunders", 0));
        let runs =
            (0..50 * wanted as u64).filter_map(|seed| blundered(game, seed, is_blunder, stream));
        let (mut found, mut among_few) = (0, 0);
        for (record, action) in runs.take(wanted) {
            let is_it = |moment: &Moment| moment.action == action && moment.kind == Kind::Mistake;
            let review = review(game, &record);
            found += usize::from(review.moments.iter().any(is_it));
            among_few += usize::from(review.decisive().into_iter().any(is_it));
        }
        println!("{id}: {found} of {wanted} are found, and {among_few} are among the moments");
        assert!(10 * found >= 9 * wanted, "{id}");
    };
    std::thread::scope(|scope| {
        for (id, is_blunder) in games {
            scope.spawn(move || check(id, is_blunder));
        }
    });
}

#[test]
fn a_win_has_three_to_five_moments_in_order_and_a_run_with_no_mistake_is_told_so() {
    for game in catalog::GAMES {
        let mut runs = (0..).map(|seed| played(*game, "careful", seed));
        let win = runs
            .find(|record| record.outcome.as_ref().unwrap().won)
            .unwrap();
        let review = review(*game, &win);
        let moments = review.decisive();
        assert!((3..=5).contains(&moments.len()), "{}", game.about().id);
        assert!(moments.is_sorted_by_key(|moment| moment.action));
        assert!(
            moments.iter().any(|moment| moment.kind == Kind::Best),
            "{}",
            game.about().id
        );
    }
    let unplayed = newest("crypt").start(Seed(1), &Options::default()).unwrap();
    assert!(
        review(newest("crypt"), &unplayed.record())
            .headline()
            .contains("no mistake")
    );
}

#[test]
fn a_run_that_is_taken_over_is_practice_and_never_ranks() {
    for game in catalog::GAMES.iter().flat_map(|game| game.editions()) {
        let record = played(game, "careful", 2);
        let mut run = game.take_over(&record, 9).unwrap();
        let position = record.log.position_after(9).unwrap();
        let watched = Playback::new(game, record.clone())
            .unwrap()
            .run_at(position);
        assert_eq!((run.log(), run.vitals()), (watched.log(), watched.vitals()));

        run.play_out("careful", None).unwrap();
        let reopened = catalog::open(&run.record().to_code()).unwrap();
        assert!(reopened.is_practice());
        let boards = ranking::Attempt::of(game, &*reopened).boards();
        assert_eq!(boards, Err(ranking::Unranked::Practice));
        let again = game.take_over(&reopened.record(), 12).unwrap();
        assert_eq!(again.options().practice_from(), Some(9));

        let length = record.log.actions().len();
        let error = game.take_over(&record, length + 1).err().unwrap();
        assert!(
            error
                .to_string()
                .ends_with(&format!("only {length} actions"))
        );
    }
}
