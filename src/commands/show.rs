//! `undercroft show`

use std::io::Write;

use anyhow::Result;
use engine::Seed;
use serde::Serialize;

use crate::arguments::{self, GameArgs};
use crate::runs;

const EXAMPLES: &str = "\
Examples:
  undercroft show crypt --seed 7
  undercroft show crypt --count 100 --set size=large --json";

/// Print a game's starting levels with nothing hidden
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The first seed: a number, a short code or any text
    #[arg(long, default_value = "1", value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Seed,
    /// How many seeds to show, counting up from the first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::count)]
    count: u64,
    /// Print one line of JSON for each seed
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    seed: Seed,
    #[serde(flatten)]
    levels: serde_json::Value,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let (game, options) = (args.game.game()?, args.game.options()?);
    for offset in 0..args.count {
        let seed = args.seed.plus(offset);
        let showing = game.show(seed, &options)?;
        if args.json {
            let levels = showing.json;
            writeln!(out, "{}", serde_json::to_string(&Line { seed, levels })?)?;
        } else {
            let (name, seed) = (game.about().name, runs::seed_text(seed));
            let levels = showing.text.trim_end();
            writeln!(out, "{name}, {seed}\n\n{levels}\n")?;
        }
    }
    Ok(())
}
