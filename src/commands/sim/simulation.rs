//! Playing the runs, on all cores.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::sim::{CAREFUL, Summary, Tally};
use engine::{AnyGame, Options, Seed};
use indicatif::ProgressBar;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::args::Args;
use super::entrants::Entrants;
use crate::gym::Program;
use crate::{files, progress, runs};

/// Runs are played a batch at a time, which keeps memory flat and the output in seed order.
const BATCH_PER_THREAD: usize = 128;
/// Unless told otherwise, a comparison plays this share of the seeds, up to a limit.
const RUNS_A_COMPARISON: u64 = 10;
const MOST_COMPARISONS_UNASKED: u64 = 200;

/// How one bot fared.
pub struct Results {
    pub bot: &'static str,
    pub tally: Tally,
}

pub struct Simulation<'a> {
    pub args: &'a Args,
    pub game: &'static dyn AnyGame,
    pub options: Options,
    pub bots: Vec<&'static str>,
    /// Those of the bots that are not ours, by name.
    programs: BTreeMap<&'static str, Program>,
    pub pool: ThreadPool,
    pub bar: ProgressBar,
}

impl<'a> Simulation<'a> {
    /// Finds whatever is wrong with the arguments before any time is spent.
    pub fn prepare(args: &'a Args) -> Result<Self> {
        let (game, options) = (args.game.game()?, args.game.options()?);
        let Entrants { bots, programs } = Entrants::of(game, args)?;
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
            programs,
        })
    }

    /// `on_batch` is given every run, in seed order.
    pub fn play_all(
        &self,
        bot: &'static str,
        mut on_batch: impl FnMut(&[Summary]) -> Result<()>,
    ) -> Result<Results> {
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
            for summary in &summaries {
                tally.add(summary);
            }
            on_batch(&summaries)?;
        }
        Ok(Results { bot, tally })
    }

    fn play_one(&self, bot: &str, seed: Seed) -> Result<Summary> {
        let mut run = self.game.start(seed, &self.options)?;
        let summary;
        match self.programs.get(bot) {
            Some(program) => (run, summary) = program.play(run)?,
            None => summary = run.play_out(bot, None)?,
        }
        if let Some(folder) = &self.args.records {
            let name = format!("{}-{bot}-{seed}.txt", self.game.about().id);
            runs::save(&folder.join(name), &*run)?;
        }
        self.bar.inc(1);
        Ok(summary)
    }

    /// The bot whose signs and study are measured: the game's reference bot, unless only `careful` of the two plays.
    pub fn judged_bot(&self) -> &'static str {
        let reference = self.game.reference_bot();
        let mut candidates = [reference, CAREFUL].into_iter();
        candidates
            .find(|bot| self.bots.contains(bot))
            .unwrap_or(reference)
    }

    /// How many seeds a comparison plays with each of its sides.
    pub fn comparison_runs(&self) -> u64 {
        let usual = (self.args.runs / RUNS_A_COMPARISON).min(MOST_COMPARISONS_UNASKED);
        self.args.study.unwrap_or(usual)
    }

    /// Such as "1000 runs from seed 1, difficulty=normal".
    pub fn setting(&self) -> String {
        let Args { runs, seed, .. } = self.args;
        let plural = if *runs == 1 { "" } else { "s" };
        format!(
            "{runs} run{plural} from seed {seed}{}",
            runs::options_text(&self.options)
        )
    }
}
