//! Whole runs: reloading them, telling of them, and their balance.

use descent::{Action, Descent, Kind, Scene};
use engine::{AnyGame, BotSpec, Edition, Game, Move, Options, Record, Run, Seed, sim};

use crate::support::DebugRun;

fn won_run() -> Run<Descent> {
    let mut runs = (1..).map(|seed| {
        let mut run = Run::new(Seed(seed), &Options::default()).unwrap();
        sim::play_out(&mut run, BotSpec::named("careful").unwrap(), None);
        run
    });
    runs.find(|run| run.outcome().unwrap().won).unwrap()
}

fn is_in_stage(run: &Run<Descent>) -> bool {
    matches!(run.game().view().scene, Scene::Stage(stage) if stage.result.is_none())
}

#[test]
fn a_reload_at_any_boundary_neither_repeats_nor_skips_a_reward() {
    let whole = won_run();
    let mut run = Run::<Descent>::new(whole.seed(), whole.options()).unwrap();
    let mut boundaries = 0;
    for (done, (at, encoded)) in (1..).zip(whole.log().iter()) {
        let next = Move::<Action>::decode(encoded).unwrap();
        let was_in_stage = is_in_stage(&run);
        run.act(at, next).unwrap();
        if was_in_stage && is_in_stage(&run) {
            continue;
        }
        boundaries += 1;
        let saved = Record::from_code(&run.record().to_code()).unwrap();
        let mut reloaded = Edition::<Descent>::newest().resume(&saved).unwrap();
        assert_eq!(reloaded.view_text(), run.game().view().to_string());
        // The move that ended a stage cannot be made again, to be paid again.
        assert!(!was_in_stage || reloaded.act_encoded(at, encoded).is_err());
        for (at, encoded) in whole.log().iter().skip(done) {
            reloaded.act_encoded(at, encoded).unwrap();
        }
        assert_eq!(
            (reloaded.check(), reloaded.outcome()),
            (whole.check(), whole.outcome())
        );
    }
    assert!(boundaries > 14 * 3);
}

#[test]
fn relics_are_counted_alike_in_play_and_at_the_end() {
    let mut run = DebugRun::new(1, &[("hero", "sexton")]);
    for (relic, count) in [("heartstone", 0), ("lantern", 1), ("mirror", 2)] {
        run.cheat("relic", relic);
        let mut stats = run.game().report().stats.into_iter();
        let stat = stats.find(|stat| stat.id == "relics").unwrap();
        assert_eq!((run.view().relic_count, stat.value), (count, count.into()));
        assert!(run.view().share.contains(&format!("Relics: {count}.")));
    }
}

#[test]
fn a_win_is_told_without_spoiling_the_seed() {
    let run = won_run();
    let (view, report) = (run.game().view(), run.game().report());
    assert!(
        view.share
            .starts_with("Undercroft: the Pilgrim defeated the Warden on normal.\nHealth: ")
    );
    let games = Kind::ALL.map(|kind| kind.about().name);
    let relics = view.relics.iter().map(|relic| relic.badge.name);
    let places = view.path.iter().map(|step| step.badge.name);
    assert!(
        relics
            .chain(places)
            .chain(games)
            .all(|secret| !view.share.contains(secret))
    );
    assert!(
        ["guardian", "gaol", "win"]
            .iter()
            .all(|id| report.achievements.contains(id))
    );
    assert!(!report.achievements.contains(&"win_hard"));
}

fn tally(bot: &str, runs: u64) -> sim::Tally {
    sim::simulate::<Descent>(bot, &Options::default(), Seed(1), runs).unwrap()
}

/// In percent, by game.
fn deaths(tally: &sim::Tally) -> Vec<(&'static str, f64)> {
    let figures = Descent::sim_figures(tally).into_iter();
    figures
        .filter_map(|figure| Some((figure.key.strip_prefix("deaths_")?, figure.value)))
        .collect()
}

#[test]
fn choices_on_the_map_decide_runs_and_only_a_proved_hall_never_kills() {
    let (careful, aimless) = (tally("careful", 100), tally("aimless", 30));
    assert_eq!((careful.stuck, aimless.stuck), (0, 0));
    assert!((30..=60).contains(&careful.wins), "{}", careful.wins);
    assert!(aimless.wins <= 4, "{}", aimless.wins);
    let deaths = deaths(&careful);
    assert_eq!(deaths.len(), 5);
    for (game, share) in &deaths {
        assert_eq!(*share == 0.0, *game == "sweeper", "{deaths:?}");
    }
    assert!((deaths.iter().map(|(_, share)| share).sum::<f64>() - 100.0).abs() < 1e-9);
}

/// `random` keeps the stage's own cause, and the other bots put a heading in its place.
#[test]
fn a_death_is_counted_in_its_game_however_it_is_worded() {
    for bot in ["random", "aimless"] {
        for kind in Kind::ALL {
            let mut run = DebugRun::new(1, &[]);
            run.cheat("health", "1");
            run.enter_stage(kind);
            let summary = sim::play_out(&mut run, BotSpec::<Descent>::named(bot).unwrap(), None);
            assert!(!summary.stuck, "{bot} in {kind}");
            let mut tally = sim::Tally::default();
            tally.add(&summary);
            let last = run.stage().kind.about().id;
            for (game, share) in deaths(&tally) {
                let is_fatal = game == last && !summary.won;
                assert_eq!(share > 0.0, is_fatal, "{game}: {}", summary.ending);
            }
        }
    }
}

#[test]
fn misreading_a_hall_can_kill() {
    let deaths = deaths(&tally("hasty", 40));
    let in_sweeper = deaths.iter().find(|(game, _)| *game == "sweeper");
    assert!(in_sweeper.unwrap().1 > 0.0, "{deaths:?}");
}
