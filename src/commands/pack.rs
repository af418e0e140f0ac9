//! `undercroft pack`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use engine::pack::PackError;
use engine::sim::{Summary, Tally};
use engine::text::counted;
use engine::{AnyGame, BadOptions, Options, Pack, Seed};
use packs::Examined;
use rayon::prelude::*;

use crate::exit::Usage;
use crate::{files, pack_files, progress};

const EXAMPLES: &str = "\
A pack is a folder of tables that add to a game's own, or replace or remove some of their entries.

Examples:
  undercroft pack new crypt my-pack
  undercroft play crypt --pack my-pack
  undercroft pack check my-pack
  undercroft pack build my-pack --out my.pack
  undercroft export my-game.html --pack my-pack";

/// Make, check and build packs of your own enemies, rooms and boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write a small working pack, with comments
    #[command(after_help = EXAMPLES)]
    New {
        game: String,
        /// A folder that is missing or empty
        dir: PathBuf,
    },
    /// List every fault, and then let a bot play it. Exits with 1 on a fault or a stuck run
    #[command(after_help = EXAMPLES)]
    Check {
        #[arg(value_name = "DIR|FILE")]
        pack: String,
        #[arg(long, value_name = "N", default_value_t = 200)]
        runs: u64,
    },
    /// Write it as one file, to send or to open in the page
    #[command(after_help = EXAMPLES)]
    Build {
        dir: String,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Write a pack's file, or a link that holds one, out as a folder again
    #[command(after_help = EXAMPLES)]
    Unpack {
        file: String,
        /// A folder that is missing or empty
        dir: PathBuf,
    },
    /// List a game's tables, or print one, to copy entries from
    #[command(after_help = EXAMPLES)]
    Tables {
        game: String,
        /// Such as enemies.ron
        table: Option<String>,
    },
}

pub fn run(Args { command }: Args, out: &mut dyn Write) -> Result<()> {
    match command {
        Command::New { game, dir } => {
            let example = with_packs(&game)?.example_pack().iter();
            write_folder(
                &dir,
                example.map(|file| (file.name, file.text.to_owned())),
                out,
            )?;
            Ok(writeln!(
                out,
                "Try it: undercroft play {game} --pack {}",
                dir.display()
            )?)
        }
        Command::Check { pack, runs } => check(&pack, runs, out),
        Command::Build { dir, out: file } => build(&dir, &file, out),
        Command::Unpack { file, dir } => {
            write_folder(&dir, pack_files::read(&file)?.unpacked().into_iter(), out)
        }
        Command::Tables { game, table } => tables(with_packs(&game)?, table.as_deref(), out),
    }
}

fn with_packs(id: &str) -> Result<&'static dyn AnyGame> {
    let game = catalog::find(id)?;
    let refusal = Usage(format!("{} takes no packs", game.about().name));
    ensure!(!game.example_pack().is_empty(), refusal);
    Ok(game)
}

fn write_folder<'a>(
    folder: &Path,
    tables: impl Iterator<Item = (&'a str, String)>,
    out: &mut dyn Write,
) -> Result<()> {
    let is_used = folder
        .read_dir()
        .is_ok_and(|mut listing| listing.next().is_some());
    ensure!(
        !is_used,
        "{} is not empty, so nothing was written",
        folder.display()
    );
    for (name, text) in tables {
        let path = folder.join(name);
        files::make_folder(path.parent().unwrap_or(folder))?;
        files::write(&path, text)?;
        writeln!(out, "Wrote {}", path.display())?;
    }
    Ok(())
}

fn tables(game: &dyn AnyGame, wanted: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let files = game.files();
    let Some(wanted) = wanted else {
        return Ok(writeln!(
            out,
            "{}",
            Vec::from_iter(files.names()).join("\n")
        )?);
    };
    let name = format!("{}.ron", wanted.trim_end_matches(".ron"));
    let unknown = || BadOptions::unknown("table", wanted, files.names());
    Ok(write!(
        out,
        "{}",
        files.get(&name).ok_or_else(unknown)?.text
    )?)
}

fn pack_of(examined: &Examined) -> &'static Pack {
    examined.game.pack().expect("a pack has made this edition")
}

fn build(source: &str, file: &Path, out: &mut dyn Write) -> Result<()> {
    let pack = pack_of(&pack_files::open(source)?);
    let code = pack.to_code()? + "\n";
    files::write(file, &code)?;
    let (path, bytes, hash) = (file.display(), code.len(), pack.hash());
    Ok(writeln!(out, "Wrote {path} ({bytes} bytes).\npack={hash}")?)
}

fn check(source: &str, runs: u64, out: &mut dyn Write) -> Result<()> {
    let examined = match pack_files::open(source) {
        Ok(examined) => examined,
        Err(error) => match error.downcast_ref() {
            Some(listed @ PackError::Faults(faults)) => {
                // The verdict must reach the exit status even if nobody reads the list.
                writeln!(out, "{listed}").ok();
                bail!("the pack has {}", counted(faults.len() as u64, "fault"));
            }
            _ => return Err(error),
        },
    };
    let (game, pack) = (examined.game, pack_of(&examined));
    let (name, title) = (&pack.manifest().name, game.about().name);
    writeln!(
        out,
        "{name}, for {title} with rules {}\npack={}",
        game.rules(),
        pack.hash()
    )?;
    for line in packs::changes(pack, &game.outline()?) {
        writeln!(out, "  {line}")?;
    }
    for warning in &examined.warnings {
        writeln!(out, "warning: {warning}")?;
    }
    writeln!(out, "No faults.")?;
    out.flush()?;
    play(game, runs, out)
}

fn play(game: &dyn AnyGame, runs: u64, out: &mut dyn Write) -> Result<()> {
    let (bar, bot) = (progress::bar(runs), game.reference_bot());
    let play_one = |seed| {
        let run = game.start(Seed(seed), &Options::default());
        let mut run = run.with_context(|| format!("seed {seed} does not start"))?;
        bar.inc(1);
        Ok(run.play_out(bot, None)?)
    };
    let summaries: Result<Vec<Summary>> = (1..=runs).into_par_iter().map(play_one).collect();
    bar.finish_and_clear();
    let (summaries, mut tally) = (summaries?, Tally::default());
    for summary in &summaries {
        tally.add(summary);
    }
    let Tally { wins, stuck, .. } = tally;
    let percent = tally.win_rate() * 100.0;
    writeln!(
        out,
        "{} by `{bot}`: {wins} wins ({percent:.0}%), {stuck} stuck.",
        counted(runs, "run")
    )?;
    match summaries.iter().find(|summary| summary.stuck) {
        Some(Summary { seed, depth, .. }) => {
            bail!(
                "the bot cannot finish seed {seed}, at {} {depth}",
                game.about().depth_name
            )
        }
        None => Ok(()),
    }
}
