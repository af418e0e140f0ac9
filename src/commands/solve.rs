//! `undercroft solve`

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::{iter, thread};

use anyhow::{Context, Result, bail};
use rush::{Board, LineError, Reader, Solver, batch};

use crate::arguments::ThreadArgs;
use crate::exit;
use crate::input::{self, Lines};

/// The most boards that are solved at once, and the most that are read ahead: this keeps memory flat.
const BATCH: usize = 8192;

const DETAILS: &str = "\
A board is 36 cells, row by row: `A` for the primary piece, other letters for other pieces, `x` for a wall, and `o`
or `.` for an empty cell. Give one on each line, alone or in a row of Fogleman's database, or as six lines of six.
`X` or `R` for the primary piece, `#` for a wall, and `_`, `-` or `0` for an empty cell are read too. Frames, titles,
blank lines and `#` comments are skipped.

Special stones follow the cells, on the same line:
  ice=BC         B and C always slide as far as they can
  ratchet=D+,E-  D slides only right or down, and E only left or up
  yoke=FG        F and G slide together, as one move
  plate=14,20    these cells, counted from 0, must end under stones other than A

Prints `MOVES BOARD` for each, in order; MOVES is -1 if there is no solution. In a solution, `B+2` slides piece B two
cells right or down. A bad board is reported, the others are solved, and the exit status is 1.

Examples:
  undercroft solve boards.txt
  echo ooooooooooBoAAooBooooooooooooooooooo | undercroft solve --moves
  echo ooooooooBCooAABCoooooooooooooooooooo yoke=BC | undercroft solve
  undercroft boards list --moves 45.. | undercroft solve";

/// Solve sliding-block (Rush Hour) boards in the fewest moves
#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// The boards; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print a shortest solution after each board
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// A board, or the report on a line that is not one.
type Entry = Result<Board, String>;

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let lines = Lines::new(input::open(&args.file)?);
    let pool = args.threads.pool()?;

    // Reading has a thread to itself, so that what has come is answered without waiting for a full batch.
    let (sender, receiver) = mpsc::sync_channel(BATCH);
    let reading = thread::spawn(move || read(lines, &sender));
    let mut faults = 0_u64;
    while let Ok(first) = receiver.recv() {
        let entries: Vec<Entry> = iter::once(first)
            .chain(receiver.try_iter())
            .take(BATCH)
            .collect();
        let answer = |solver: &mut Solver, entry: &Entry| {
            entry
                .clone()
                .map(|board| answer(solver, &board, args.moves))
        };
        for answer in pool.install(|| batch::map(&entries, answer)) {
            match answer {
                Ok(line) => writeln!(out, "{line}")?,
                Err(report) => {
                    faults += 1;
                    out.flush()?;
                    exit::note(&report);
                }
            }
        }
        out.flush()?;
    }

    let read = reading.join().expect("reading does not panic");
    read.with_context(|| format!("cannot read {}", args.file.display()))?;
    if faults > 0 {
        bail!("some of the input was not solved; faults: {faults}");
    }
    Ok(())
}

fn read(lines: Lines, entries: &SyncSender<Entry>) -> Result<()> {
    let send = |entry: Result<Board, LineError>| -> Result<()> {
        Ok(entries.send(entry.map_err(|error| error.to_string()))?)
    };
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(lines) {
        match line? {
            Ok(text) => reader.feed(number, &text).try_for_each(send)?,
            Err(fault) => {
                reader.finish().try_for_each(send)?;
                entries.send(Err(format!("line {number}: {fault}")))?;
            }
        }
    }
    reader.finish().try_for_each(send)
}

fn answer(solver: &mut Solver, board: &Board, with_moves: bool) -> String {
    let solved = if with_moves {
        solver.solve(board).map(|solution| {
            let start = format!("{} {board}", solution.len());
            solution
                .iter()
                .fold(start, |line, &slide| line + " " + &board.describe(slide))
        })
    } else {
        solver
            .fewest_moves(board)
            .map(|moves| format!("{moves} {board}"))
    };
    solved.unwrap_or_else(|| format!("-1 {board}"))
}
