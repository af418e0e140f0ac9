//! Bots' runs, played in a worker.

use engine::sim::Tally;
use engine::{AnyGame, BadOptions, Options, Seed};
use js_sys::Promise;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::errand::{Errand, Job, News, Simulation};
use crate::screens::find_screen;

/// The page's side: lines that report on the simulation.
pub async fn simulate(simulation: &Simulation) -> String {
    order(&Job::Report(simulation.clone())).await
}

/// The code of a bot's run in the newest edition, or else words that say why there is none.
pub async fn bot_run(game: &str, bot: &str, seed: Seed, options: Options) -> String {
    let simulation = Simulation {
        game: game.to_owned(),
        rules: None,
        bot: bot.to_owned(),
        options,
        first: seed,
        runs: 1,
    };
    order(&Job::Code(simulation)).await
}

async fn order(job: &Job) -> String {
    let mut errand = None;
    let answered = Promise::new(&mut |resolve, _| {
        errand = Errand::start(job, move |news| {
            let answer = match news {
                News::Percent(_) => return,
                News::Answer(answer) => answer,
                News::Failure(cause) => format!("The worker failed: {cause}"),
            };
            let _ = resolve.call1(&JsValue::NULL, &answer.into());
        });
    });
    let answer = JsFuture::from(answered).await.ok();
    drop(errand);
    answer
        .and_then(|answer| answer.as_string())
        .unwrap_or_default()
}

/// These two are the worker's side.
pub(super) fn report(screens: &[ScreenEntry], simulation: &Simulation) -> String {
    tally(screens, simulation).map_or_else(|error| error.to_string(), |tally| words(&tally))
}

pub(super) fn code(screens: &[ScreenEntry], simulation: &Simulation) -> String {
    play(screens, simulation).unwrap_or_else(|error| error.to_string())
}

fn game_of(
    screens: &[ScreenEntry],
    simulation: &Simulation,
) -> Result<&'static dyn AnyGame, BadOptions> {
    let newest = find_screen(screens, &simulation.game)?.game;
    newest.under(simulation.rules.unwrap_or(newest.rules()))
}

fn play(screens: &[ScreenEntry], simulation: &Simulation) -> Result<String, BadOptions> {
    let game = game_of(screens, simulation)?;
    let mut run = game.start(simulation.first, &simulation.options)?;
    run.play_out(&simulation.bot, None)?;
    Ok(run.record().to_code())
}

fn tally(screens: &[ScreenEntry], simulation: &Simulation) -> Result<Tally, BadOptions> {
    let game = game_of(screens, simulation)?;
    let mut tally = Tally::default();
    for offset in 0..simulation.runs {
        let mut run = game.start(simulation.first.plus(offset), &simulation.options)?;
        tally.add(&run.play_out(&simulation.bot, None)?);
    }
    Ok(tally)
}

fn words(tally: &Tally) -> String {
    let (low, high) = tally.win_interval();
    let mut endings: Vec<_> = tally.endings.iter().collect();
    endings.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let mut lines = vec![format!(
        "Won {} of {} (95% interval {:.0}–{:.0}%)",
        tally.wins,
        tally.runs,
        low * 100.0,
        high * 100.0
    )];
    lines.extend(
        endings
            .iter()
            .map(|(ending, count)| format!("{count} {ending}")),
    );
    lines.join("\n")
}
