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
    for (at, encoded) in whole.log().iter() {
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
        assert_eq!(
            (reloaded.check(), reloaded.outcome()),
            (run.check(), run.outcome())
        );
    }
    assert!(boundaries > 14 * 3);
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

#[test]
fn the_health_lost_is_the_sum_of_its_parts() {
    let mut run = DebugRun::at_halt("removals", 1, &[]);
    let is_wrong = |index: &u8| {
        let mut tried = run.clone();
        tried.play(Action::Choose(*index));
        tried.health() < run.health()
    };
    let wrong = (0..3).find(is_wrong).unwrap();
    run.play(Action::Choose(wrong));
    let summary = sim::play_out(&mut run, BotSpec::named("hasty").unwrap(), None);
    let sum = |prefix| -> i64 {
        let stats = summary
            .stats
            .iter()
            .filter(|stat| stat.id.starts_with(prefix));
        stats.map(|stat| stat.value).sum()
    };
    assert!(sum("lost_between") >= 4);
    assert_eq!(sum("health_lost"), sum("lost_"));
}

#[test]
fn the_first_stage_gives_a_choice_of_relics_that_could_all_act() {
    // The Pilgrim's keg sets off none of these.
    let idle = ["candle", "hair_shirt", "kettle", "bedroll"];
    for seed in 0..60 {
        let mut run = DebugRun::new(seed, &[]);
        run.play(Action::Enter(seed as u8 % 3));
        run.cheat("clear", "");
        run.play(Action::Onward);
        let choices = run.halt().choices.into_iter();
        let ids: Vec<_> = choices
            .map(|choice| choice.relic.unwrap().badge.id)
            .collect();
        assert!(
            ids.len() >= 2 && !ids.iter().any(|id| idle.contains(id)),
            "{ids:?}"
        );
    }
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

fn figure(tally: &sim::Tally, key: &str) -> f64 {
    let mut figures = Descent::sim_figures(tally).into_iter();
    figures.find(|figure| figure.key == key).unwrap().value
}

/// The margins allow for so few runs. `undercroft sim` measures the bands themselves.
#[test]
fn a_fair_player_wins_some_runs_in_half_an_hour_and_pays_in_every_game() {
    let hasty = tally("hasty", 30);
    assert_eq!(hasty.stuck, 0);
    assert!((6..=22).contains(&hasty.wins), "{}", hasty.wins);
    let minutes = figure(&hasty, "minutes_a_win");
    assert!((23.0..37.0).contains(&minutes), "{minutes}");
    for game in Kind::ALL {
        let share = figure(&hasty, &format!("harm_{}", game.about().id));
        assert!((4.0..40.0).contains(&share), "{game}: {share}");
    }
}

#[test]
fn the_picky_bot_never_plays_the_game_that_it_avoids() {
    for seed in 1..=5 {
        let mut run = DebugRun::new(seed, &[]);
        let summary = sim::play_out(&mut run, BotSpec::named("picky").unwrap(), Some(8));
        let mut stats = summary.stats.iter().filter(|stat| stat.value == 1);
        let avoided = stats
            .find_map(|stat| stat.id.strip_prefix("avoids_"))
            .unwrap();
        let mut played = run
            .view()
            .path
            .into_iter()
            .filter_map(|step| step.kind.game());
        assert!(played.all(|game| game.about().id != avoided));

        let mut tally = sim::Tally::default();
        tally.add(&sim::Summary {
            won: true,
            ..summary.clone()
        });
        tally.add(&summary);
        assert_eq!(figure(&tally, &format!("wins_without_{avoided}")), 50.0);
    }
}

#[test]
fn no_build_gets_a_run_stuck() {
    for seed in 0..24 {
        let lava = ["clock", "moves"][seed as usize % 2];
        let mut run = DebugRun::with_a_full_pack(seed, &[("lava", lava), ("difficulty", "easy")]);
        if let Some(act) = ["cisterns", "furnace", "gaol"].get(seed as usize / 2 % 4) {
            run.cheat("act", act);
        }
        let bot = ["random", "aimless", "random"][seed as usize % 3];
        let summary = sim::play_out(&mut run, BotSpec::named(bot).unwrap(), None);
        assert!(!summary.stuck, "{bot}, seed {seed}:\n{}", run.view());
    }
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
