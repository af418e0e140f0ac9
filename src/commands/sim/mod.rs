//! `undercroft sim`

mod bars;
mod chart;
mod json;
mod study;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use engine::sim::{Summary, Tally};
use engine::{AnyGame, BadOptions, Options, Seed};
use indicatif::ProgressBar;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::arguments::{self, GameArgs, ThreadArgs};
use crate::{files, progress, runs};

/// Runs are played a batch at a time, which keeps memory flat and the output in seed order.
const BATCH_PER_THREAD: usize = 128;

const EXAMPLES: &str = "\
The output is the same for any number of threads.

Examples:
  undercroft sim crypt --runs 1000 --set difficulty=hard
  undercroft sim crypt --bot all --chart survival.svg
  undercroft sim crypt --runs 20 --each --records runs
  undercroft sim crypt --bot random --json
  undercroft sim descent --study 500 --chart balance.svg";

/// Let bots play many runs, and report how they fare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many runs each bot plays
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = arguments::count)]
    runs: u64,
    /// The first run's seed; the others count up from it
    #[arg(long, default_value = "1", value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Seed,
    /// Who plays: a bot, several with commas between them, or `all`
    #[arg(long, default_value = "careful", value_delimiter = ',')]
    bot: Vec<String>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Write each run's record into this folder, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Draw the survival chart, and any study, in this file
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// For Descent: measure each relic's effect over this many seeds [default: a tenth of the runs, at most 200]
    #[arg(long, value_name = "N")]
    study: Option<u64>,
    /// Print a line for each run before the report
    #[arg(long)]
    each: bool,
    /// Print JSON: one line for each bot
    #[arg(long)]
    json: bool,
}

/// How one bot fared.
struct Results {
    bot: &'static str,
    tally: Tally,
}

struct Simulation<'a> {
    args: &'a Args,
    game: &'static dyn AnyGame,
    options: Options,
    bots: Vec<&'static str>,
    pool: ThreadPool,
    bar: ProgressBar,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let simulation = Simulation::prepare(&args)?;
    let mut results = Vec::new();
    for bot in &simulation.bots {
        results.push(simulation.play_all(bot, out)?);
    }
    let findings = simulation.play_study()?;
    simulation.bar.finish_and_clear();

    let (game, setting) = (simulation.game, simulation.setting());
    if let Some(path) = &args.chart {
        files::write(
            path,
            chart::draw(game, &setting, &results, findings.as_ref())?,
        )?;
    }
    if args.json {
        for Results { bot, tally } in &results {
            let study = findings
                .as_ref()
                .filter(|_| results.len() == 1 || *bot == study::BOT);
            let line = json::report(
                simulation.label(bot),
                tally,
                &game.sim_figures(tally),
                study,
            )?;
            writeln!(out, "{line}")?;
        }
    } else {
        let gap = if args.each { "\n" } else { "" };
        writeln!(out, "{gap}{}: {setting}\n", game.about().name)?;
        table::write_report(game, &results, out)?;
        if let Some(findings) = &findings {
            table::write_findings(findings, out)?;
        }
    }
    Ok(())
}

impl<'a> Simulation<'a> {
    /// Finds whatever is wrong with the arguments before any time is spent.
    fn prepare(args: &'a Args) -> Result<Self> {
        let (game, options) = (args.game.game()?, args.game.options()?);
        let bots = choose_bots(game, &args.bot)?;
        game.start(args.seed, &options)?;
        if let Some(folder) = &args.records {
            files::make_folder(folder)?;
        }
        if let Some(path) = &args.chart {
            files::check_writable(path)?;
        }
        Ok(Self {
            pool: args.threads.pool()?,
            bar: progress::bar(args.runs.saturating_mul(bots.len() as u64)),
            args,
            game,
            options,
            bots,
        })
    }

    fn play_all(&self, bot: &'static str, out: &mut dyn Write) -> Result<Results> {
        self.bar.set_message(bot);
        let batch_size = BATCH_PER_THREAD * self.pool.current_num_threads();
        let mut seeds = (0..self.args.runs).map(|offset| self.args.seed.plus(offset));
        let mut tally = Tally::default();
        while tally.runs < self.args.runs {
            let batch: Vec<Seed> = seeds.by_ref().take(batch_size).collect();
            // One run a task, since runs differ greatly in length.
            let played = batch
                .into_par_iter()
                .with_max_len(1)
                .map(|seed| self.play_one(bot, seed));
            let summaries: Vec<Summary> = self.pool.install(|| played.collect::<Result<_>>())?;
            summaries.iter().for_each(|summary| tally.add(summary));
            if self.args.each {
                self.bar.suspend(|| self.write_each(bot, &summaries, out))?;
            }
        }
        Ok(Results { bot, tally })
    }

    fn play_one(&self, bot: &str, seed: Seed) -> Result<Summary> {
        let mut run = self.game.start(seed, &self.options)?;
        let summary = run.play_out(bot, None)?;
        if let Some(folder) = &self.args.records {
            let name = format!("{}-{bot}-{seed}.txt", self.game.about().id);
            runs::save(&folder.join(name), &*run)?;
        }
        self.bar.inc(1);
        Ok(summary)
    }

    fn write_each(&self, bot: &str, summaries: &[Summary], out: &mut dyn Write) -> Result<()> {
        for summary in summaries {
            let line = if self.args.json {
                json::run(self.label(bot), summary)?
            } else {
                table::run_line(self.game.about(), self.label(bot), summary)
            };
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    }

    /// Lines name their bot only when there are several.
    fn label<'b>(&self, bot: &'b str) -> Option<&'b str> {
        (self.bots.len() > 1).then_some(bot)
    }

    /// Such as "1000 runs from seed 1, difficulty=normal".
    fn setting(&self) -> String {
        let Args { runs, seed, .. } = self.args;
        let plural = if *runs == 1 { "" } else { "s" };
        format!(
            "{runs} run{plural} from seed {seed}{}",
            runs::options_text(&self.options)
        )
    }
}

/// The bots named, each once, in the order given.
fn choose_bots(game: &dyn AnyGame, names: &[String]) -> Result<Vec<&'static str>, BadOptions> {
    let known: Vec<&str> = game.bots().into_iter().map(|(name, _)| name).collect();
    let mut chosen = Vec::new();
    for name in names {
        let name = name.trim().to_lowercase();
        if name != "all" && !known.contains(&name.as_str()) {
            return Err(BadOptions::unknown(
                "bot",
                &name,
                known.into_iter().chain(["all"]),
            ));
        }
        for bot in &known {
            if (name == "all" || name == *bot) && !chosen.contains(bot) {
                chosen.push(*bot);
            }
        }
    }
    Ok(chosen)
}
