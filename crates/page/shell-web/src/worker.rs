//! Work that would outlast a frame, done in a worker that shares the page's compiled module.

use std::cell::RefCell;

use engine::sim::Tally;
use engine::{AnyGame, BadOptions, Options, Rules, Seed};
use js_sys::{Array, Promise};
use leptos::prelude::document;
use serde::{Deserialize, Serialize};
use ui::ScreenEntry;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Url, Worker};

use crate::browser;
use crate::screens::find_screen;

thread_local! {
    static MODULE: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

/// Runs for a bot to play.
#[derive(Serialize, Deserialize)]
pub struct Simulation {
    pub game: String,
    /// `None` for the newest edition.
    pub rules: Option<Rules>,
    pub bot: String,
    pub options: Options,
    pub first: Seed,
    pub runs: u64,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    Report,
    /// The first run's share code.
    Code,
}

pub fn remember_module(module: JsValue) {
    MODULE.set(module);
}

/// The page's side: lines that report on the simulation.
pub async fn simulate(simulation: &Simulation) -> String {
    order(Answer::Report, simulation).await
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
    order(Answer::Code, &simulation).await
}

async fn order(wanted: Answer, simulation: &Simulation) -> String {
    let request = serde_json::to_string(&(wanted, simulation)).expect("a request is plain data");
    let answer = ask(&request).await;
    answer.unwrap_or_else(|error| format!("The worker failed: {}", browser::describe(&error)))
}

async fn ask(request: &str) -> Result<String, JsValue> {
    let script = |id| {
        document()
            .get_element_by_id(id)
            .and_then(|script| script.text_content())
    };
    let source = [script("glue"), script("worker")]
        .map(Option::unwrap_or_default)
        .join("\n");
    let url = browser::blob_url(&source, "text/javascript")?;
    let worker = Worker::new(&url)?;
    let answered = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    worker.post_message(&MODULE.with_borrow(|module| Array::of2(module, &request.into())))?;
    let answer = JsFuture::from(answered).await;
    worker.terminate();
    Url::revoke_object_url(&url)?;
    Ok(answer?
        .unchecked_into::<MessageEvent>()
        .data()
        .as_string()
        .unwrap_or_default())
}

/// The worker's side.
pub fn work(screens: &[ScreenEntry], request: &str) -> String {
    let (wanted, simulation) = serde_json::from_str(request).expect("the page wrote the request");
    let answer = match wanted {
        Answer::Report => tally(screens, &simulation).map(|tally| report(&tally)),
        Answer::Code => code(screens, &simulation),
    };
    answer.unwrap_or_else(|error| error.to_string())
}

fn game_of(
    screens: &[ScreenEntry],
    simulation: &Simulation,
) -> Result<&'static dyn AnyGame, BadOptions> {
    let newest = find_screen(screens, &simulation.game)?.game;
    newest.under(simulation.rules.unwrap_or(newest.rules()))
}

fn code(screens: &[ScreenEntry], simulation: &Simulation) -> Result<String, BadOptions> {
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

fn report(tally: &Tally) -> String {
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
