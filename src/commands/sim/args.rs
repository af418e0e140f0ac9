//! The flags of `undercroft sim`.

use std::path::PathBuf;

use engine::Seed;

use crate::arguments::{self, GameArgs, ThreadArgs};

const EXAMPLES: &str = "\
The output is the same for any number of threads.

Examples:
  undercroft sim crypt --runs 1000 --set difficulty=hard
  undercroft sim crypt --bot all --chart survival.svg
  undercroft sim crypt --runs 20 --each --records runs
  undercroft sim crypt --bot random --json
  undercroft sim doors --bot careful,random --bot 'exec:python3 bot.py'
  undercroft sim descent --study 500 --chart balance.svg";

/// Let bots play many runs, and report how they fare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// How many runs each bot plays
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = arguments::count)]
    pub runs: u64,
    /// The first run's seed; the others count up from it
    #[arg(long, default_value = "1", value_parser = arguments::seed, allow_negative_numbers = true)]
    pub seed: Seed,
    /// Who plays: a bot, several with commas between them, `all`, or exec:COMMAND for your own; may be repeated
    #[arg(long, default_value = "careful")]
    pub bot: Vec<String>,
    /// Send your own bot lean turns, as `play --json --lean` does
    #[arg(long)]
    pub lean: bool,
    /// How long your own bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub patience: u64,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Write each run's record into this folder, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Draw the survival chart, and any study, in this file
    #[arg(long, value_name = "FILE.svg")]
    pub chart: Option<PathBuf>,
    /// Compare picks, heroes and Descent's relics over this many seeds [default: a tenth of the runs, at most 200]
    #[arg(long, value_name = "N")]
    pub study: Option<u64>,
    /// Print a line for each run before the report
    #[arg(long)]
    pub each: bool,
    /// Print JSON: one line for each bot
    #[arg(long)]
    pub json: bool,
}
